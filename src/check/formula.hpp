// First-order statements about natural numbers, and the automata that decide them.
#pragma once

#include "automata/automaton.hpp"
#include "language/expr.hpp"

namespace boyi {

/// Something that the prover does not cover, at least in this numeration.
class OutsideProver : public Error {
 public:
  using Error::Error;
};

struct Formula {
  using Variables = std::vector<std::size_t>;
  /// Makes a relation on the tracks 0, 1, ...
  using Relation = std::function<Automaton(const Automata&)>;
  enum class Kind { at_most_zero, zero, all, any, negation, exists, relation };

  static Formula at_most(Linear left, const Linear& right) {
    return {Kind::at_most_zero, left.add(right, -1)};
  }
  static Formula less(Linear left, const Linear& right) { return at_most(left.add({1}), right); }
  static Formula equal(Linear left, const Linear& right) {
    return {Kind::zero, left.add(right, -1)};
  }
  static Formula all(std::vector<Formula> parts) { return {Kind::all, {}, std::move(parts)}; }
  static Formula any(std::vector<Formula> parts) { return {Kind::any, {}, std::move(parts)}; }
  static Formula negation(Formula part) { return {Kind::negation, {}, {std::move(part)}}; }
  static Formula exists(Variables bound, std::vector<Formula> parts) {
    return {Kind::exists, {}, std::move(parts), std::move(bound)};
  }
  static Formula related(Relation relation, Variables arguments) {
    return {Kind::relation, {}, {}, std::move(arguments), std::move(relation)};
  }
  /// The automaton must outlive the formula.
  static Formula member(const Automaton& set, Variables arguments) {
    return related([&set](const Automata&) { return set; }, std::move(arguments));
  }

  Kind kind = Kind::all;
  Linear linear;
  std::vector<Formula> parts;
  Variables variables;  ///< No variable is bound twice in one formula.
  Relation relation;
};

inline Linear variable(std::size_t index) { return {0, {{index, 1}}}; }

/// first, first + 1, ...
Formula::Variables variables(std::size_t count, std::size_t first = 0);

/// That the variables are in ascending order.
Formula ascending(const Formula::Variables& names);

/// Whether "exists" may drop several variables at once there. It is then quicker for each fact
/// inside it about the free variables, which elsewhere would only cost time.
inline bool projects_at_once(const Numeration& numeration) { return numeration.degree() == 3; }

/// The values of `tracks` and of the other free variables that make the formula true.
Automaton compile(const Formula& formula, const Automata& automata,
                  const Formula::Variables& tracks = {});

}  // namespace boyi
