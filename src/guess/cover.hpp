// A formula in disjunctive form that fits a few thousand examples.
#pragma once

#include "guess/terms.hpp"

namespace boyi {

/// That a term's value lies in these buckets.
struct Atom {
  bool operator==(const Atom&) const = default;

  std::size_t term = 0;
  Term::Mask mask;
};

using Clause = std::vector<Atom>;

/// Holds where a clause does, apart from the examples `removed`, and at the examples `added`.
struct Cover {
  bool of_losing = true;  ///< Otherwise it describes the winning positions.
  std::vector<Clause> clauses;
  std::vector<std::size_t> removed;
  std::vector<std::size_t> added;
};

/// Some of the examples, with the bucket of every term at each.
class Workbench {
 public:
  Workbench(const Examples& examples, const std::vector<Term>& terms, Budget& budget);

  void add(std::size_t example);

  /// `patience` is the cost that a clause has for being there at all: the larger, the fewer and
  /// longer the clauses. Nothing if the cover would cost more than `most`.
  std::optional<Cover> cover(bool of_losing, int patience, int most) const;

 private:
  class Search;

  const Examples& examples_;
  const std::vector<Term>& terms_;
  Budget& budget_;
  std::vector<std::size_t> chosen_;
  std::vector<bool> is_chosen_;
  std::vector<std::vector<std::uint16_t>> buckets_;  // For each term, of each chosen example.
};

}  // namespace boyi
