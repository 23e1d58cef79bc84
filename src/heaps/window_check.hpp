// The check that makes guesses exact: each rare value below a guess is that of some option.
#pragma once

#include "heaps/window_rule.hpp"

namespace boyi {

/// Most rare values are found by *witnesses*, smaller parts that are tried on many heaps at once.
/// For each *gap* that they leave, all parts of the head are scanned. The part that would have
/// closed the most gaps becomes the next witness: a greedy cover, which for 0.106 is a fifth as
/// long as the parts in their order. Only the speed depends on the witnesses.
class WindowCheck {
 public:
  /// `head` holds the indexes of the first heaps, which are the smaller parts that may be tried.
  WindowCheck(const WindowRule& rule, Counted<std::uint8_t> head);

  std::size_t depth() const { return head_.size(); }

  /// How many guesses in a row are right, of the `count` at `row`, the first of which is for
  /// `heap`. The row must go on for `window_lanes` more, and back for `depth() + rule.reach()`
  /// common heaps that are all beyond the head.
  std::size_t confirm(const std::uint8_t* row, std::uint64_t heap, std::size_t count);

 private:
  struct Group {
    std::vector<IndexProbe> witnesses;
    std::vector<std::uint8_t> votes;  // For each count to take, the candidates backwards.
    unsigned gaps = 0;                // Those that have voted.
  };

  void forget(unsigned group);
  /// The first of `window_lanes` guesses that lacks an index of this group, else `window_lanes`.
  std::size_t first_lacking(const std::uint8_t* row, const std::uint8_t* needs, unsigned group);
  bool scan(const std::uint8_t* row, unsigned index) const;
  std::size_t candidates() const;
  void vote(const std::uint8_t* row, unsigned index);
  void elect(unsigned group);

  const WindowRule* rule_;
  Counted<std::uint8_t> head_;  // Backwards, so that both parts of a split move the same way.
  std::array<Group, index_count / index_group> groups_;
};

}  // namespace boyi
