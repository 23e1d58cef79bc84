// A cover, held against all the examples, and then made fit to read.
#pragma once

#include <map>

#include "guess/cover.hpp"
#include "model/pattern.hpp"

namespace boyi {

class Polisher {
 public:
  Polisher(const Examples& examples, const std::vector<Term>& terms,
           const std::vector<std::string>& names, Budget& budget)
      : examples_(examples), terms_(terms), names_(names), budget_(budget) {}

  /// The examples that the cover gets wrong.
  std::vector<std::size_t> mistakes(const Cover& cover);

  /// The formula, without idle atoms. The cover makes no mistakes.
  Pattern polished(Cover cover);

 private:
  struct Column {
    std::vector<std::uint16_t> buckets;  // At each example.
    Term::Mask met;
  };

  const Column& column(std::size_t term);
  /// How many clauses hold at each example.
  std::vector<int> holding(const std::vector<Clause>& clauses);

  void simplify(Cover& cover);
  bool drop_idle_atoms(Clause& clause, const std::vector<bool>& allowed);
  static bool merge_two(std::vector<Clause>& clauses);

  Expr formula(const std::vector<Clause>& clauses, bool negated);
  Expr formula(Atom atom, bool negated);
  Expr listing(const std::vector<std::size_t>& examples, bool negated) const;
  Expr joined(std::vector<Expr> parts, bool disjunction);

  const Examples& examples_;
  const std::vector<Term>& terms_;
  const std::vector<std::string>& names_;
  Budget& budget_;
  std::map<std::size_t, Column> columns_;
  int penalty_ = 0;  // Of the formula that is being put together.
};

}  // namespace boyi
