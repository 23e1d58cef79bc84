// The Grundy value of a position of green Hackenbush, and the cuts that change it to another.
#pragma once

#include "base/budget.hpp"
#include "base/function_ref.hpp"
#include "language/data.hpp"

namespace boyi {

/// What hangs on the root of a graph, once some edges are cut.
class Bush {
 public:
  /// The graph must outlive the bush. It takes linear time.
  Bush(const Data& graph, Word root, Words cut, Budget& budget);

  Word value() const { return nodes_[0].value; }
  /// The edges that still hang on the root, in no order.
  std::vector<Word> edges() const;
  /// How many of those lie on no cycle.
  std::size_t bridge_count() const;

  /// Visits each edge whose cut leaves that value, in no order. An edge on a cycle takes a step for
  /// each edge that its cut makes a bridge, and all else takes about linear time.
  void for_each_cut_to(Word wanted, FunctionRef<void(Word edge)> visit) const;

 private:
  using Index = std::uint32_t;

  /// A vertex in the tree of a depth-first search. They are numbered as they are met.
  struct Node {
    Index parent = 0;
    Index edge = 0;   ///< To it.
    Index reach = 0;  ///< The earliest node that an edge outside the tree joins to its subtree.
    Index value = 0;  ///< Of its subtree, with the cycles fused into loops at their top.
  };
  /// An edge outside the tree. It leads from a node to itself, or to one above it.
  struct Chord {
    Index below;
    Index above;
    Index edge;
  };
  /// Edges of which any two together cut the graph apart. They lie in a ring, and between each and
  /// the next is a piece that stays fused. So is the rest, between the last and the first.
  struct Ring {
    std::vector<Index> edges;
    std::vector<Index> pieces;  ///< Their values. The rest is left out.
  };

  bool is_bridge(Index node) const { return node > 0 && nodes_[node].reach == node; }
  void grow(const Data& graph, Word root, Words cut);
  /// Each comes with one of its nodes.
  void for_each_ring(FunctionRef<void(const Ring&, Index node)> visit) const;
  Counted<Word> chords_over_edges() const;
  /// Visits the edges whose cut changes the value of what is fused with them by this XOR.
  void find_cuts_in(const Ring& ring, Word change, FunctionRef<void(Word)> visit) const;

  Budget& budget_;
  Counted<Node> nodes_;
  Counted<Chord> chords_;
};

}  // namespace boyi
