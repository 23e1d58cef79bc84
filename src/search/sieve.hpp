// Where every move takes amounts that do not depend on the position, work forwards: the first
// position that nothing has marked loses, and marks all those that can reach it.
#pragma once

#include "search/solved_box.hpp"

namespace boyi {

/// For normal play. It answers for the positions that it covers.
class Sieve final : public SolvedBox {
 public:
  /// Whether the rules have the form; `cover` may still decline.
  static bool suits(const RuleFile& file);

  Sieve(const Ruleset& game, Budget& budget)
      : SolvedBox(game, budget), wins_(&budget), losing_(&budget) {}

  std::vector<Word> corner() const override { return filled_ ? corner_ : std::vector<Word>(); }
  bool covers(Words corner) const override;
  std::optional<double> work_to_cover(Words corner) const override;
  bool cover(Words corner) override;
  void visit_losing(Word top, Visit visit) const override;
  bool wins_small(Words position) override;

 private:
  /// The amounts step·k for k in first..last.
  struct Stretch {
    std::vector<Word> step;
    Word first;
    Word last;
  };
  class Marker;

  bool find_stretches(Word top);
  void fill();

  bool declined_ = false;
  bool filled_ = false;
  std::vector<Stretch> stretches_;
  std::vector<Word> corner_;
  std::vector<Word> strides_;
  Counted<std::uint64_t> wins_;
  Counted<Word> losing_;  // Their numbers, one position after another.
};

}  // namespace boyi
