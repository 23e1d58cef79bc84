// Where every move takes amounts that do not depend on the position, work forwards: the first
// position that nothing has marked loses, and marks all those that can reach it.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

/// For normal play. It answers for the positions that it covers.
class Sieve final : public Outcomes {
 public:
  /// Whether the rules have the form; `cover` may still decline.
  static bool suits(const RuleFile& file);

  Sieve(const Ruleset& game, Budget& budget)
      : game_(game), file_(*game.file()), budget_(budget), wins_(&budget), losing_(&budget) {}

  /// Whether it is sure of the positions that are nowhere larger than `corner`.
  bool covers(Words corner) const;
  Words corner() const { return corner_; }

  /// About the work of `cover`. Nothing if it has declined, or the box would not fit the memory.
  std::optional<double> work_to_cover(Words corner) const;
  /// Returns false if the amounts do not allow it.
  bool cover(Words corner);

  /// The numbers of the losing positions, one after another.
  const Counted<Word>& losing() const { return losing_; }

  bool wins(const Position& position) override { return wins_small(to_words(position)); }
  bool wins_small(Words position) override;
  void winning_moves(const Position& position, MoveList& moves) override;
  Basis basis() const override { return Basis::search; }
  Explanation explain(const Position& position) override;

 private:
  /// The amounts step·k for k in first..last.
  struct Ray {
    std::vector<Word> step;
    Word first;
    Word last;
  };
  class Marker;

  std::vector<Word> grown_to(Words corner) const;
  bool find_rays(Word top);
  void fill();

  const Ruleset& game_;
  const RuleFile& file_;
  Budget& budget_;
  bool declined_ = false;
  bool filled_ = false;
  std::vector<Ray> rays_;
  std::vector<Word> corner_;
  std::vector<Word> strides_;
  Counted<std::uint64_t> wins_;
  Counted<Word> losing_;
};

}  // namespace boyi
