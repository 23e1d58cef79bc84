// Where every move takes amounts that do not depend on the position, work forwards: the first
// position that nothing has marked loses, and marks all those that can reach it.
#pragma once

#include "language/syntax.hpp"
#include "model/ruleset.hpp"

namespace boyi {

class Sieve {
 public:
  /// Whether the rules have the form; `cover` may still decline.
  static bool suits(const RuleFile& file);

  Sieve(const RuleFile& file, Budget& budget)
      : file_(file), budget_(budget), wins_(&budget), losing_(&budget) {}

  /// Makes sure of the positions that are nowhere larger than `corner`, under normal play. Returns
  /// false if the amounts or the size of the box do not allow it.
  bool cover(Words corner);

  bool wins(Words position) const;

  /// The numbers of the losing positions, one after another.
  const Counted<Word>& losing() const { return losing_; }

 private:
  /// The amounts step·k for k in first..last.
  struct Ray {
    std::vector<Word> step;
    Word first;
    Word last;
  };
  class Marker;

  bool find_rays(Word top);
  void fill();

  const RuleFile& file_;
  Budget& budget_;
  bool declined_ = false;
  std::vector<Ray> rays_;
  std::vector<Word> corner_;
  std::vector<Word> strides_;
  Counted<std::uint64_t> wins_;
  Counted<Word> losing_;
};

}  // namespace boyi
