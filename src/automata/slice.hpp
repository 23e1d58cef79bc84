// The tuples of an automaton within bounds, counted and listed digit by digit.
#pragma once

#include <map>
#include <optional>

#include "automata/automaton.hpp"

namespace boyi {

struct Bound {
  enum class Kind { free, equal, at_most };

  Kind kind = Kind::free;
  Number value;
};

/// One bound for each track. Where a track is free, the tuples must still be finitely many.
class Slice {
 public:
  Slice(const Automaton& automaton, const std::vector<Bound>& bounds, Budget& budget);

  Number count() const { return totals(false).first; }
  /// Of all numbers of all tuples.
  Number sum() const { return totals(true).second; }

  /// In ascending order, until `visit` returns false.
  bool for_each(const std::function<bool(const Position&)>& visit) const;

 private:
  /// A state, and a bit for each track that has so far kept level with its upper bound.
  using Node = std::uint64_t;
  using Nodes = std::vector<Node>;

  /// Calls `visit(node, digit of the watched track, sum of digits)` for each column that may come.
  template <class Visit>
  void successors(std::size_t level, Node node, std::size_t watched, const Visit& visit) const;
  bool accepts(Node node) const { return automaton_.accepts[node >> kinds_.size()] != 0; }
  Node start() const { return (Node{1} << kinds_.size()) - 1; }
  std::pair<Number, Number> totals(bool with_sum) const;
  std::vector<Nodes> useful_nodes() const;

  const Automaton& automaton_;
  Budget& budget_;
  int dead_;
  std::size_t length_ = 0;
  std::vector<Bound::Kind> kinds_;
  std::vector<Digits> digits_;
  Position values_;
};

}  // namespace boyi
