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

  /// The words and the formula, without idle atoms. The cover makes no mistakes.
  Pattern polished(Cover cover);

 private:
  struct Column {
    std::vector<std::uint16_t> buckets;  // At each example.
    Term::Mask met;
  };
  /// A formula, and its outermost connective.
  struct Phrase {
    std::string text;
    Level level = Level::comparison;
    std::vector<std::string> cases;  // Of a disjunction.
    int oddity = 0;
  };

  const Column& column(std::size_t term);
  /// How many clauses hold at each example.
  std::vector<int> holding(const std::vector<Clause>& clauses);

  void simplify(Cover& cover);
  bool drop_idle_atoms(Clause& clause, const std::vector<bool>& allowed);
  static bool merge_two(std::vector<Clause>& clauses);

  Phrase phrase(const std::vector<Clause>& clauses, bool negated);
  Phrase phrase(Atom atom, bool negated);
  Phrase listing(const std::vector<std::size_t>& examples, bool negated) const;
  static Phrase joined(const std::vector<Phrase>& parts, bool disjunction);

  const Examples& examples_;
  const std::vector<Term>& terms_;
  const std::vector<std::string>& names_;
  Budget& budget_;
  std::map<std::size_t, Column> columns_;
};

/// "(0, 1)", or one number alone.
std::string tuple_text(const std::vector<std::string>& items);
/// The condition that the names are, or are not, one of the positions.
std::string one_of(const std::vector<std::string>& names,
                   const std::vector<std::vector<Word>>& positions, bool negated = false);

}  // namespace boyi
