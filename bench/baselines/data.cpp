// The usual contest solutions of games on data. Each reads its case from the standard input.
//   data ends | walk | hackenbush | geography
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

namespace {

using Graph = std::vector<std::vector<int>>;

int read() {
  int n = 0;
  return std::scanf("%d", &n) == 1 ? n : 0;
}

/// The margin of taking from the ends of a row, by a table of all its pieces.
void ends() {
  const int n = read();
  std::vector<long long> a(n);
  for (long long& value : a) value = read();
  std::vector margin(n + 1, std::vector<long long>(n + 1));
  for (int i = n - 1; i >= 0; --i) {
    for (int j = i + 1; j <= n; ++j)
      margin[i][j] = std::max(a[i] - margin[i + 1][j], a[j - 1] - margin[i][j - 1]);
  }
  std::printf("%lld\n", margin[0][n]);
}

Graph read_graph(int vertices, int edges) {
  Graph graph(vertices + 1);
  for (int i = 0; i < edges; ++i) {
    const int u = read();
    const int v = read();
    graph[u].push_back(v);
    graph[v].push_back(u);
  }
  return graph;
}

bool walk_wins(const Graph& tree, int u, int back) {
  return std::ranges::any_of(tree[u], [&](int v) { return v != back && !walk_wins(tree, v, u); });
}

/// Green Hackenbush, by one search that finds the bridges.
struct Bush {
  /// The value of what hangs on the vertex. An edge on a cycle counts as a loop.
  int visit(int u, int parent) {
    order[u] = low[u] = ++visited;
    int value = 0;
    int loop_ends = 0;
    for (const int v : graph[u]) {
      if (v == parent) {
        parent = 0;  // A second edge to it is on a cycle.
      } else if (v == u) {
        ++loop_ends;
      } else if (order[v] == 0) {
        const int above = visit(v, u);
        low[u] = std::min(low[u], low[v]);
        value ^= low[v] > order[u] ? above + 1 : above ^ 1;
      } else if (order[v] < order[u]) {
        low[u] = std::min(low[u], order[v]);
        value ^= 1;
      }
    }
    return value ^ (loop_ends / 2 % 2);
  }

  Graph graph;
  std::vector<int> order = std::vector<int>(graph.size());
  std::vector<int> low = order;
  int visited = 0;
};

/// Bipartite geography, by Kuhn's augmenting paths.
struct Matching {
  bool augment(int u, int turn) {
    if (seen[u] == turn) return false;
    seen[u] = turn;
    for (const int v : left[u]) {
      if (mate[v] != 0 && !augment(mate[v], turn)) continue;
      mate[v] = u;
      return true;
    }
    return false;
  }

  Graph left;
  std::vector<int> mate = std::vector<int>(left.size());
  std::vector<int> seen = mate;
};

void geography() {
  const int n = read();
  Matching matching = {Graph(n + 1)};
  for (int edges = read(); edges > 0; --edges) {
    const int u = read();
    matching.left[u].push_back(read());
  }
  std::vector<int> missed;
  for (int u = 1; u <= n; ++u) {
    if (!matching.augment(u, u)) missed.push_back(u);
  }
  // No path augments now, so these searches only mark what some maximum matching misses.
  for (const int u : missed) matching.augment(u, n + 1);
  for (int u = 1; u <= n; ++u) std::puts(matching.seen[u] == n + 1 ? "0" : "1");
}

}  // namespace

int main(int argc, char** argv) {
  const std::string task = argc > 1 ? argv[1] : "";
  if (task == "ends") ends();
  if (task == "geography") geography();
  if (task == "walk") {
    const int n = read();
    const Graph tree = read_graph(n, n - 1);
    std::puts(walk_wins(tree, read(), 0) ? "1" : "0");
  }
  if (task == "hackenbush") {
    const int n = read();
    std::printf("%d\n", Bush{read_graph(n, read())}.visit(1, 0));
  }
}
