// The helpers of programs that have lists, words and graphs as data, in both languages. None
// recurses.
#include "emit/printer.hpp"

namespace boyi {

static_assert(largest_program_vertex == 2'000'000, "the helpers have this number");

std::vector<Helper> cpp_data_helpers() {
  return {
      {"read_signed", "read_number", R"(Number read_signed(Number largest) {
  if (!has_word() || ahead != '-') return read_number(largest);
  advance();
  if (!at_digit()) stop("a word is not a number in plain digits");
  return -read_number(largest);
}
)"},
      {"read_letters", "List has_word stop", R"(void read_letters(List& codes) {
  if (!has_word()) stop("a word is missing");
  for (; at_word(); advance()) {
    if (ahead < '!' || ahead > '~') stop("a word is not in ASCII");
    codes.push_back(ahead);
  }
}
)"},
      {"add_edge", "Lists stop", R"(// A graph has the neighbours of each vertex.
void add_edge(Lists& graph, Number u, Number v, bool leads_back) {
  if (std::max(u, v) > 2000000) stop("a vertex is beyond the range of this program");
  if (std::max(u, v) >= Number(graph.size())) graph.resize(std::max(u, v) + 1);
  graph[u].push_back(v);
  if (leads_back && u != v) graph[v].push_back(u);
}
)"},
      {"graph_of", "add_edge", R"(Lists graph_of(const List& ends, bool leads_back, Number shift) {
  Lists graph;
  for (std::size_t i = 0; i < ends.size(); i += 2) {
    if (shift > 0 && (ends[i] > shift || ends[i + 1] == 0)) stop("an edge does not join the two sides");
    add_edge(graph, ends[i], ends[i + 1] + shift, leads_back);
  }
  return graph;
}
)"},
      {"neighbours", "Lists", R"(const List& neighbours(const Lists& graph, Number u) {
  static const List none;
  return u >= 0 && u < Number(graph.size()) ? graph[u] : none;
}
)"},
      {"sliced", "item_at", R"(List sliced(const List& list, Number first, Number last) {
  if (last < first) return List();
  item_at(list, first);
  item_at(list, last);
  return List(list.begin() + first, list.begin() + last + 1);
}
)"},
      {"without", "item_at", R"(List without(List list, Number i) {
  item_at(list, i);
  list.erase(list.begin() + i);
  return list;
}
)"},
      {"fit_signed", "Wide stop", R"(Number fit_signed(Wide n) {
  if (n > 9223372036854775807LL || n < -9223372036854775807LL) stop("play has reached too large a number");
  return Number(n);
}
)"},
      {"added", "stop", R"(Number added(Number score, Number margin) {
  const Number limit = Number(1) << 62;
  if (score >= limit || score <= -limit || score + margin >= limit || score + margin <= -limit)
    stop("a total is too large");
  return score + margin;
}
)"},
      {"with_heat", "", R"(// Of two sets of parts together. -1 stands for no parts.
Number with_heat(Number x, Number y) { return x < 0 ? y : x < 2 || y < 2 ? std::min(x, y) : 2 + ((x - 2) ^ (y - 2)); }
)"},
      {"Memo", "",
       R"(// A hash table for positions of up to four numbers. Those that nearly agree share a page.
struct Memo {
  struct Page {
    Number key[4];
    Number cells[16];
  };
  std::deque<Page> pages;
  std::vector<Page*> slots;

  void clear() { pages.clear(), slots.clear(); }
  Page*& slot(const Number* key) {
    unsigned long long hash = 0;
    for (int i = 0; i < 4; ++i) hash = (hash + key[i]) * 0x9E3779B97F4A7C15ULL;
    for (std::size_t at = std::size_t(hash >> 32);; ++at) {
      Page*& page = slots[at & (slots.size() - 1)];
      if (page == 0 || std::equal(key, key + 4, page->key)) return page;
    }
  }
  Number& cell(Number a, Number b, Number c, Number d) {
    if (2 * pages.size() >= slots.size()) {
      slots.assign(std::max<std::size_t>(2 * slots.size(), 64), static_cast<Page*>(0));
      for (std::size_t i = 0; i < pages.size(); ++i) slot(pages[i].key) = &pages[i];
    }
    const Number key[4] = {a >> 4, b, c, d};
    Page*& page = slot(key);
    if (page == 0) {
      pages.push_back(Page());
      page = &pages.back();
      std::copy(key, key + 4, page->key);
      std::fill(page->cells, page->cells + 16, -1);
    }
    return page->cells[a & 15];
  }
};
)"},
      {"recall", "Memo",
       "Number recall(Memo& memo, Number a, Number b = 0, Number c = 0, Number d = 0) { return "
       "memo.cell(a, b, c, d); }\n"},
      {"keep", "Memo",
       "void keep(Memo& memo, Number n, Number a, Number b = 0, Number c = 0, Number d = 0) { "
       "memo.cell(a, b, c, d) = n; }\n"},
      {"bush_value", "graph_of",
       R"(// By a depth-first search. An edge of its tree is a bridge unless some other edge leads past it.
Number bush_value(const List& ends, Number root) {
  const Lists graph = graph_of(ends, true, 0);
  if (root >= Number(graph.size())) return 0;
  List depth(graph.size()), reach(graph.size()), value(graph.size()), done(graph.size()), path(1, root);
  std::vector<bool> has_met_parent(graph.size());
  depth[root] = reach[root] = 1;
  while (true) {
    const Number u = path.back();
    if (done[u] == Number(graph[u].size())) {
      path.pop_back();
      if (path.empty()) return value[root];
      value[path.back()] ^= reach[u] == depth[u] ? value[u] + 1 : value[u] ^ 1;
      reach[path.back()] = std::min(reach[path.back()], reach[u]);
      continue;
    }
    const Number v = graph[u][done[u]++];
    if (depth[v] == 0) {
      depth[v] = reach[v] = depth[u] + 1;
      path.push_back(v);
    } else if (depth[v] == depth[u] - 1 && !has_met_parent[u]) {
      has_met_parent[u] = true;
    } else if (depth[v] <= depth[u]) {
      value[u] ^= 1;
      reach[u] = std::min(reach[u], depth[v]);
    }
  }
}
)"},
      {"sides_of", "Lists stop",
       R"(// 1 or 2 for each vertex, so that every edge but a loop joins the two.
List sides_of(const Lists& graph) {
  List side(graph.size());
  for (std::size_t start = 0; start < graph.size(); ++start) {
    if (side[start] != 0) continue;
    side[start] = 1;
    for (List waiting(1, Number(start)); !waiting.empty();) {
      const Number u = waiting.back();
      waiting.pop_back();
      for (std::size_t i = 0; i < graph[u].size(); ++i) {
        const Number v = graph[u][i];
        if (v != u && side[v] == side[u]) stop("the graph is not bipartite");
        if (side[v] == 0) side[v] = 3 - side[u], waiting.push_back(v);
      }
    }
  }
  return side;
}
)"},
      {"mates_of", "sides_of",
       R"(// A maximum matching, by paths that alternate. A vertex that it leaves out has -1.
List mates_of(const Lists& graph) {
  const List side = sides_of(graph);
  List mate(graph.size(), -1), before(graph.size()), seen_at(graph.size(), -1);
  Number size = 0;
  for (std::size_t start = 0; start < graph.size(); ++start) {
    Number end = -1;
    List queue(side[start] == 1, Number(start));
    for (std::size_t at = 0; at < queue.size() && end < 0; ++at) {
      const Number u = queue[at];
      for (std::size_t i = 0; i < graph[u].size() && end < 0; ++i) {
        const Number v = graph[u][i];
        if (v == u || seen_at[v] == size) continue;
        seen_at[v] = size, before[v] = u;
        if (mate[v] < 0) end = v;
        else queue.push_back(mate[v]);
      }
    }
    if (end >= 0) ++size;
    while (end >= 0) {
      const Number u = mate[end] = before[end];
      std::swap(mate[u], end);
    }
  }
  return mate;
}
)"},
      {"always_matched", "graph_of mates_of",
       R"(// For each vertex: 1 if every maximum matching covers it, and 0 if not.
List always_matched(const List& ends, Number shift) {
  const Lists graph = graph_of(ends, true, shift);
  const List mate = mates_of(graph);
  List always(graph.size(), 1), spare;
  for (std::size_t u = 0; u < graph.size(); ++u) {
    if (mate[u] < 0) always[u] = 0, spare.push_back(Number(u));
  }
  for (std::size_t at = 0; at < spare.size(); ++at) {
    const Number u = spare[at];
    for (std::size_t i = 0; i < graph[u].size(); ++i) {
      const Number freed = mate[graph[u][i]];
      if (graph[u][i] != u && always[freed] == 1) always[freed] = 0, spare.push_back(freed);
    }
  }
  return always;
}
)"}};
}

std::vector<Helper> python_data_helpers() {
  return {
      {"read_signed", "read_number", R"(def read_signed(largest):
    if not has_word() or not words[words_read].startswith(b"-"):
        return read_number(largest)
    words[words_read] = words[words_read][1:]
    return -read_number(largest)
)"},
      {"read_letters", "has_word stop", R"(def read_letters(codes):
    global words_read
    if not has_word():
        stop("a word is missing")
    if not re.fullmatch(rb"[!-~]+", words[words_read]):
        stop("a word is not in ASCII")
    codes.extend(words[words_read])
    words_read += 1
)"},
      {"add_edge", "stop", R"(# A graph has the neighbours of each vertex.
def add_edge(graph, u, v, leads_back):
    if max(u, v) > 2000000:
        stop("a vertex is beyond the range of this program")
    while len(graph) <= max(u, v):
        graph.append([])
    graph[u].append(v)
    if leads_back and u != v:
        graph[v].append(u)
)"},
      {"graph_of", "add_edge", R"(def graph_of(ends, leads_back, shift):
    graph = []
    for u, v in zip(ends[::2], ends[1::2]):
        if shift > 0 and (u > shift or v == 0):
            stop("an edge does not join the two sides")
        add_edge(graph, u, v + shift, leads_back)
    return graph
)"},
      {"neighbours", "",
       "def neighbours(graph, u):\n    return graph[u] if 0 <= u < len(graph) else []\n"},
      {"sliced", "item_at", R"(def sliced(numbers, first, last):
    if last < first:
        return []
    item_at(numbers, first)
    item_at(numbers, last)
    return numbers[first:last + 1]
)"},
      {"without", "item_at",
       "def without(numbers, i):\n    item_at(numbers, i)\n    return numbers[:i] + numbers[i + "
       "1:]\n"},
      {"added", "stop", R"(def added(score, margin):
    if abs(score) >= 2**62 or abs(score + margin) >= 2**62:
        stop("a total is too large")
    return score + margin
)"},
      {"with_heat", "", R"(# Of two sets of parts together. -1 stands for no parts.
def with_heat(x, y):
    return y if x < 0 else min(x, y) if x < 2 or y < 2 else 2 + ((x - 2) ^ (y - 2))
)"},
      {"recall", "", "def recall(memo, *key):\n    return memo.get(key, -1)\n"},
      {"keep", "", "def keep(memo, n, *key):\n    memo[key] = n\n"},
      {"bush_value", "graph_of",
       R"(# By a depth-first search. An edge of its tree is a bridge unless some other edge leads past it.
def bush_value(ends, root):
    graph = graph_of(ends, True, 0)
    if root >= len(graph):
        return 0
    depth, reach, value, has_met_parent = ([0] * len(graph) for _ in range(4))
    depth[root] = reach[root] = 1
    path = [root]
    while True:
        u = path[-1]
        if not graph[u]:
            path.pop()
            if not path:
                return value[root]
            value[path[-1]] ^= value[u] + 1 if reach[u] == depth[u] else value[u] ^ 1
            reach[path[-1]] = min(reach[path[-1]], reach[u])
            continue
        v = graph[u].pop()
        if depth[v] == 0:
            depth[v] = reach[v] = depth[u] + 1
            path.append(v)
        elif depth[v] == depth[u] - 1 and not has_met_parent[u]:
            has_met_parent[u] = 1
        elif depth[v] <= depth[u]:
            value[u] ^= 1
            reach[u] = min(reach[u], depth[v])
)"},
      {"sides_of", "stop", R"(# 1 or 2 for each vertex, so that every edge but a loop joins the two.
def sides_of(graph):
    side = [0] * len(graph)
    for start in range(len(graph)):
        queue = [] if side[start] else [start]
        side[start] = side[start] or 1
        for u in queue:
            for v in graph[u]:
                if v != u and side[v] == side[u]:
                    stop("the graph is not bipartite")
                if side[v] == 0:
                    side[v] = 3 - side[u]
                    queue.append(v)
    return side
)"},
      {"mates_of", "sides_of",
       R"(# A maximum matching, by paths that alternate. A vertex that it leaves out has -1.
def mates_of(graph):
    side = sides_of(graph)
    mate = [-1] * len(graph)
    before = {}
    for start in range(len(graph)):
        end = -1
        queue = [start] if side[start] == 1 else []
        for u in queue:
            for v in graph[u]:
                if v != u and v not in before and end < 0:
                    before[v] = u
                    queue.append(mate[v])
                    end = v if mate[v] < 0 else -1
            if end >= 0:
                break
        if end >= 0:
            while end >= 0:
                u = mate[end] = before[end]
                mate[u], end = end, mate[u]
            before = {}
    return mate
)"},
      {"always_matched", "graph_of mates_of",
       R"(# For each vertex: 1 if every maximum matching covers it, and 0 if not.
def always_matched(ends, shift):
    graph = graph_of(ends, True, shift)
    mate = mates_of(graph)
    always = [int(v >= 0) for v in mate]
    spare = [u for u in range(len(graph)) if mate[u] < 0]
    for u in spare:
        for v in graph[u]:
            if v != u and always[mate[v]]:
                always[mate[v]] = 0
                spare.append(mate[v])
    return always
)"}};
}

}  // namespace boyi
