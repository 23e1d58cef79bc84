// Two principles of Berlekamp, Conway and Guy (1982) give the value. By fusion, the vertices of a
// cycle may be made one, so that its edges are loops, each of value 1. By the colon principle, a
// bridge under something of value v has the value v + 1. What meets at a vertex adds by XOR.
#include "games/bush.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace boyi {

Bush::Bush(const Data& graph, Word root, Words cut, Budget& budget)
    : budget_(budget), nodes_(1, &budget), chords_(&budget) {
  if (graph.place_of(root)) grow(graph, root, cut);
  for (const Chord& chord : chords_) {
    nodes_[chord.below].reach = std::min(nodes_[chord.below].reach, chord.above);
    nodes_[chord.below].value ^= 1;
  }
  for (auto node = static_cast<Index>(nodes_.size()); node-- > 1;) {
    const Node& own = nodes_[node];
    Node& parent = nodes_[own.parent];
    parent.reach = std::min(parent.reach, own.reach);
    parent.value ^= is_bridge(node) ? own.value + 1 : own.value ^ 1;
  }
}

void Bush::grow(const Data& graph, Word root, Words cut) {
  constexpr Index unmet = ~Index{0};
  constexpr Work work_per_end = 20;
  Counted<Index> node_at(graph.place_count(), unmet, &budget_);
  std::vector<bool> is_used(graph.edge_count());
  for (const Word edge : cut) is_used[edge] = true;
  Counted<std::pair<Index, Words>> path(&budget_);  // A node, and its neighbours that are left.
  path.emplace_back(node_at[*graph.place_of(root)] = 0, graph.neighbours(root));
  while (!path.empty()) {
    auto& [node, left] = path.back();
    if (left.empty()) {
      path.pop_back();
      continue;
    }
    budget_.spend(work_per_end);
    const Word& next = std::exchange(left, left.subspan(1)).front();
    const auto edge = static_cast<Index>(graph.edge_to(next));
    if (is_used[edge]) continue;
    is_used[edge] = true;
    Index& other = node_at[*graph.place_of(next)];
    if (other != unmet) {
      chords_.push_back({node, other, edge});
      continue;
    }
    other = static_cast<Index>(nodes_.size());
    nodes_.push_back({node, edge, other});
    path.emplace_back(other, graph.neighbours(next));
  }
}

std::vector<Word> Bush::edges() const {
  std::vector<Word> found;
  found.reserve(nodes_.size() + chords_.size());
  for (const Node& node : std::span(nodes_).subspan(1)) found.push_back(node.edge);
  for (const Chord& chord : chords_) found.push_back(chord.edge);
  return found;
}

std::size_t Bush::bridge_count() const {
  std::size_t count = 0;
  for (Index node = 0; node < nodes_.size(); ++node) count += is_bridge(node) ? 1 : 0;
  return count;
}

// The value that each fused piece must get is passed on from the root, bridge by bridge.
void Bush::for_each_cut_to(Word wanted, FunctionRef<void(Word)> visit) const {
  Counted<Index> top(nodes_.size(), &budget_);
  Counted<Word> aim(nodes_.size(), wanted, &budget_);  // Of a top. It is negative if there is none.
  for (Index node = 1; node < nodes_.size(); ++node) {
    const Index above = top[nodes_[node].parent];
    top[node] = is_bridge(node) ? node : above;
    if (!is_bridge(node)) continue;
    const Word with_bridge = aim[above] ^ nodes_[above].value ^ (nodes_[node].value + 1);
    aim[node] = aim[above] < 0 ? -1 : with_bridge - 1;
    if (aim[above] >= 0 && with_bridge == 0) visit(nodes_[node].edge);
  }
  for_each_ring([&](const Ring& ring, Index node) {
    const Index own = top[node];
    if (aim[own] >= 0) find_cuts_in(ring, aim[own] ^ nodes_[own].value, visit);
  });
}

/// For each node: how many chords have its edge on their cycle.
Counted<Word> Bush::chords_over_edges() const {
  Counted<Word> counts(nodes_.size(), &budget_);
  for (const Chord& chord : chords_) {
    ++counts[chord.below];
    --counts[chord.above];
  }
  for (std::size_t node = nodes_.size(); node-- > 1;) counts[nodes_[node].parent] += counts[node];
  return counts;
}

// Edges of the tree are in one ring if the same chords pass over them. For that it is enough that
// their counts agree, and that so does the chord that ends lowest (Johnson, Pearson and Pingali,
// 1994). A chord is in the ring of the edges that it alone passes over.
void Bush::for_each_ring(FunctionRef<void(const Ring&, Index)> visit) const {
  constexpr Work work_per_edge = 100;
  const Counted<Word> counts = chords_over_edges();
  Counted<Chord> chords(chords_, &budget_);
  std::ranges::sort(chords, std::greater<>(), &Chord::above);
  Counted<Index> skip(nodes_.size(), &budget_);  // Leads up to an edge that no chord has had yet.
  std::iota(skip.begin(), skip.end(), 0);
  const auto unclaimed = [&](Index node) {
    while (skip[node] != node) node = skip[node] = skip[skip[node]];
    return node;
  };

  for (const Chord& chord : chords) {
    std::map<Word, std::vector<Index>> by_count = {{1, {}}};  // Each from the lowest node up.
    for (Index node = unclaimed(chord.below); node > chord.above; node = unclaimed(node)) {
      by_count[counts[node]].push_back(node);
      skip[node] = nodes_[node].parent;
    }
    for (const auto& [count, nodes] : by_count) {
      budget_.spend(work_per_edge * (1 + nodes.size()));
      Ring ring;
      Index below = 0;
      if (count == 1) ring.edges.push_back(chord.edge);
      for (const Index node : nodes) {
        if (!ring.edges.empty()) ring.pieces.push_back(nodes_[node].value ^ below ^ 1);
        ring.edges.push_back(nodes_[node].edge);
        below = nodes_[node].value;
      }
      visit(ring, chord.below);
    }
  }
}

// A cut leaves two stalks of pieces, which stand on the rest.
void Bush::find_cuts_in(const Ring& ring, Word change, FunctionRef<void(Word)> visit) const {
  const auto on_bridge = [](Index stalk, Index piece) { return (stalk ^ piece) + 1; };
  const std::vector<Index>& pieces = ring.pieces;
  const auto parity = static_cast<Index>(ring.edges.size() % 2);
  const Index fused = std::reduce(pieces.begin(), pieces.end(), parity, std::bit_xor<>());
  for (Word i = 0; i < std::ssize(ring.edges); ++i) {
    budget_.spend(ring.edges.size());
    const Index one = std::accumulate(pieces.rend() - i, pieces.rend(), Index{0}, on_bridge);
    const Index other = std::accumulate(pieces.begin() + i, pieces.end(), Index{0}, on_bridge);
    if ((fused ^ one ^ other) == change) visit(ring.edges[i]);
  }
}

}  // namespace boyi
