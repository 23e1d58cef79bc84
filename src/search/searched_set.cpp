#include "search/searched_set.hpp"

#include <algorithm>

#include "base/shell.hpp"

namespace boyi {
namespace {

/// A set of small positions. It makes no exact numbers of those that it only counts or adds up.
class SmallSet : public PositionSet {
 public:
  explicit SmallSet(std::size_t width) : width_(width) {}

  void for_each(const std::optional<Number>& upto, const Visit& visit) final {
    SparePosition spare;
    in_order(top_of(upto), [&](Words numbers) { return visit(spare.of(numbers)); });
  }

  Number count(const Extent& extent) final {
    Word found = 0;
    in_any_order(extent, [&](Words /*numbers*/) { ++found; });
    return to_number(found);
  }

  Number sum(const Extent& extent) final {
    Number total = 0;
    Word part = 0;
    in_any_order(extent, [&](Words numbers) {
      for (const Word n : numbers) {
        part += n;
        if (part >= word_limit) total += to_number(std::exchange(part, 0));
      }
    });
    return total + to_number(part);
  }

  std::pair<Number, Position> last(const Extent& extent) final {
    Word found = 0;
    std::vector<Word> latest;
    first_ones(extent, [&](Words numbers) {
      ++found;
      latest.assign(numbers.begin(), numbers.end());
    });
    return {to_number(found), to_position(latest)};
  }

 protected:
  std::size_t width() const { return width_; }
  /// These visit the members with no number above `top`, until `visit` returns false.
  virtual void in_order(Word top, SolvedBox::Visit visit) = 0;
  virtual void all_upto(Word top, SolvedBox::Visit visit) { in_order(top, visit); }

 private:
  static Word top_of(const std::optional<Number>& upto) {
    return upto ? clamp_to_word(*upto) : word_limit;
  }

  template <class Take>
  void first_ones(const Extent& extent, const Take& take) {
    Word left = top_of(extent.most);
    if (left == 0) return;
    in_order(top_of(extent.upto), [&](Words numbers) {
      take(numbers);
      return --left > 0;
    });
  }

  template <class Take>
  void in_any_order(const Extent& extent, const Take& take) {
    if (extent.most) return first_ones(extent, take);
    all_upto(top_of(extent.upto), [&](Words numbers) {
      take(numbers);
      return true;
    });
  }

  std::size_t width_;
};

class TestedPositions final : public SmallSet {
 public:
  TestedPositions(std::size_t width, bool sorted, std::function<bool(Words)> test)
      : SmallSet(width), sorted_(sorted), test_(std::move(test)) {}

 private:
  void in_order(Word top, SolvedBox::Visit visit) override {
    std::vector<Word> numbers(width());
    const auto offer = [&](Words position) { return !test_(position) || visit(position); };
    for (Word shell = 0; shell <= top && visit_shell(numbers, 0, shell, sorted_, offer);) ++shell;
  }

  bool sorted_;
  std::function<bool(Words)> test_;
};

class LosingInBox final : public SmallSet {
 public:
  LosingInBox(std::shared_ptr<SolvedBox> box, std::size_t width)
      : SmallSet(width), box_(std::move(box)) {}

 private:
  void in_order(Word top, SolvedBox::Visit visit) override {
    constexpr Word first_side = 16;
    for (Word from = 0; from <= top;) {
      std::vector<Word> corner(width(), top);
      if (!box_->covers(corner))
        corner.assign(width(), std::min(top, from + from / 2 + first_side));
      box_->require_cover(corner);
      if (!box_->visit_in_order(from, corner[0], visit)) return;
      from = corner[0] + 1;
    }
  }

  void all_upto(Word top, SolvedBox::Visit visit) override {
    if (top < 0) return;
    box_->require_cover(std::vector(width(), top));
    box_->visit_losing(top, visit);
  }

  std::shared_ptr<SolvedBox> box_;
};

}  // namespace

std::shared_ptr<PositionSet> tested_positions(std::size_t width, bool sorted,
                                              std::function<bool(Words)> test) {
  return std::make_shared<TestedPositions>(width, sorted, std::move(test));
}

std::shared_ptr<PositionSet> losing_in(std::shared_ptr<SolvedBox> box, std::size_t width) {
  return std::make_shared<LosingInBox>(std::move(box), width);
}

}  // namespace boyi
