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
  Number least;  ///< With `at_most`, the other end.
};

/// One bound for each track. Where a track is free, the tuples must still be finitely many.
class Slice {
 public:
  Slice(const Automaton& automaton, const std::vector<Bound>& bounds, Budget& budget);

  Number count() const { return totals(Summed::nothing).first; }
  /// Of all numbers of all tuples.
  Number sum() const { return totals(Summed::all).second; }
  /// Of one number of all tuples.
  Number sum_of(std::size_t track) const { return totals(Summed::one, track).second; }

  /// In ascending order, until `visit` returns false.
  bool for_each(const std::function<bool(const Position&)>& visit) const;

 private:
  /// A state, and two bits for each track: whether it has so far kept level with its lower bound,
  /// and with its upper bound.
  using Node = std::uint64_t;
  using Nodes = std::vector<Node>;
  enum class Summed { nothing, one, all };

  /// Calls `visit(node, digit of the watched track, sum of digits)` for each column that may come.
  template <class Visit>
  void successors(std::size_t level, Node node, std::size_t watched, const Visit& visit) const;
  bool accepts(Node node) const { return automaton_.accepts[node >> 2 * kinds_.size()] != 0; }
  Node start() const;
  std::pair<Number, Number> totals(Summed summed, std::size_t track = 0) const;
  std::vector<Nodes> useful_nodes() const;

  const Automaton& automaton_;
  Budget& budget_;
  int dead_;
  std::size_t length_ = 0;
  std::vector<Bound::Kind> kinds_;
  std::vector<Digits> digits_;
  std::vector<Digits> least_;  // Empty where a track has no lower bound.
  Position values_;
};

}  // namespace boyi
