// The positions of a space that `losing` wants, and what for.
#pragma once

#include "model/space.hpp"

namespace boyi {

struct Selection {
  enum class Purpose { list, last, count, sum };

  /// In an expression, the least and the largest winning take follow the position's numbers. Then
  /// come the same numbers in ascending order.
  std::size_t take_slot() const { return space.all_names().size(); }
  std::size_t sorted_slot() const { return take_slot() + 2; }
  bool needs_takes() const { return total && total->uses(take_slot(), sorted_slot()); }

  /// Whether only ascending positions count.
  bool is_sorted() const { return space.interchangeable() && !reordered; }
  /// Whether a count or a sum of all the positions up to a bound is all that is wanted.
  bool is_tally() const;
  /// The positions that would be looked at if each were tested, at least.
  Box box() const;

  const Space& space;
  std::optional<Expr> where;
  Extent extent;
  Purpose purpose = Purpose::list;
  bool winning = false;       ///< Otherwise the losing ones.
  bool reordered = false;     ///< The space has interchangeable numbers, and every order counts.
  Number from;                ///< No number is less.
  std::optional<Expr> total;  ///< What the set's `sum` adds up, instead of the numbers.
  unsigned threads = 1;
  std::optional<Number> mod;  ///< A count or a sum need only be right modulo this.
};

/// The selected positions. With `Selection::total`, that is what their `sum` adds up.
struct SelectedSet {
  static constexpr std::string_view form = "selected set";
  std::function<std::shared_ptr<PositionSet>()> make;
};

/// For estimates of work.
inline double roughly(const Number& n) { return static_cast<double>(clamp_to_word(n)); }

}  // namespace boyi
