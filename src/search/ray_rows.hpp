// The losing positions (a, b) of a game of rays, row by row. Row a has one at most, since any
// amount may be taken from b.
//
// A losing position shuts out the rest of each ray that leads to it. That lies on a line, which
// meets every later row that it can in one place. So a row's losing position is the least b that is
// on no line in use, and is found by jumping over those of each direction in turn.
#pragma once

#include "search/jump_set.hpp"
#include "search/rays.hpp"

namespace boyi {

class RayRows {
 public:
  /// Of a row with no losing position.
  static constexpr Word none = UINT32_MAX;
  static constexpr Word most_rows = INT32_MAX;

  /// `moves` lead between rows, and never raise a. With `folds`, the rules see the two numbers in
  /// ascending order only, and are not symmetric.
  RayRows(const Rays& moves, bool misere, bool folds, Budget& budget);

  Word size() const { return size_; }
  /// The b at which row a loses.
  Word operator[](Word a) const { return losing_[a]; }
  /// No later row loses at a smaller b.
  Word first_open_column() const { return first_open_column_; }

  Work work_per_row() const;
  double bytes_per_row() const;
  /// Makes room for so many rows in all.
  void reserve(Word rows);
  /// If this throws, the rows so far stay good.
  void extend(Word rows);

 private:
  /// The amounts of a single step, or the first ones of a ray.
  struct Offset {
    Word a;
    Word b;
  };

  /// The lines of the step (p, q). That through (a, b) is number b − q·⌊a/p⌋ of class a mod p.
  struct Direction {
    Word p;
    Word q;
    std::vector<Offset> starts;
    std::vector<JumpSet> lines;  ///< Those in use, by class.
    // For the row in hand:
    JumpSet* own = nullptr;
    Word shift = 0;  ///< From b to the number of its line.
  };

  /// A ray along which only b changes. It shuts a residue class of one row.
  struct Upright {
    Offset start;
    Word q;
  };

  Word reached_by(Offset offset) const;
  void mark_lines();
  Word least_open(Word b);
  Word least_on_no_line(Word b);
  Word past_interleaved(Word b);
  Word shut_from() const;
  void record(Word b);

  Budget& budget_;
  bool misere_;
  bool folds_;
  std::vector<Direction> directions_;  // The columns come first.
  std::vector<Offset> steps_;
  std::vector<Upright> uprights_;
  Word upright_period_ = 1;
  std::vector<BitRow> scanned_;
  Counted<std::uint32_t> losing_;  // With `folds`, it has the mirror images in later rows too.
  Word size_ = 0;
  Word first_open_column_ = 0;
};

}  // namespace boyi
