#include "heaps/amount_range.hpp"

#include <algorithm>

namespace boyi {
namespace {

class RangeValues final : public GrundyTheory {
 public:
  RangeValues(const AmountRange& range, Budget& budget)
      : least_(range.low), round_(range.low + range.high), budget_(budget) {}

  Number grundy(const Position& position) override { return position[0] % round_ / least_; }

  // The options are fewer than a round, so they meet at most two stretches that have the value.
  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    const Number first = std::max<Number>(position[0] - (round_ - least_), 0);
    const Number last = position[0] - least_;
    for (Number lap = first - first % round_; lap <= last; lap += round_) {
      const Number from = std::max<Number>(first, lap + value * least_);
      const Number end = std::min<Number>({last + 1, lap + (value + 1) * least_, lap + round_});
      list_run({{from}}, {{1}}, end - from, moves, budget_);
    }
  }

  std::string reason(const Position& position) override {
    return fmt::format("⌊({} mod {}) / {}⌋ = {}", position[0], round_, least_, grundy(position));
  }

 private:
  Number least_;
  Number round_;
  Budget& budget_;
};

/// In every round, `length` heaps in a row from `start`.
class RangeLosing final : public LosingSequence {
 public:
  RangeLosing(const AmountRange& range, bool misere)
      : start_(misere ? range.low : 0), length_(range.low), round_(range.low + range.high) {}

  Number count_upto(const Number& bound) override {
    const Number heaps = bound + 1;
    return heaps / round_ * length_ + std::clamp<Number>(heaps % round_ - start_, 0, length_);
  }

  Position nth(const Number& index) override {
    return {index / length_ * round_ + start_ + index % length_};
  }

  std::optional<Number> sum_first(const Number& count) override {
    const Number laps = count / length_;
    const Number extra = count % length_;
    const auto below = [](const Number& n) { return Number(n * (n - 1) / 2); };
    return count * start_ + laps * below(length_) + below(extra) +
           round_ * (length_ * below(laps) + extra * laps);
  }

 private:
  Number start_;
  Number length_;
  Number round_;
};

}  // namespace

std::unique_ptr<GrundyTheory> range_values(const AmountRange& range, Budget& budget) {
  return std::make_unique<RangeValues>(range, budget);
}

std::unique_ptr<LosingSequence> range_losing(const AmountRange& range, bool misere) {
  return std::make_unique<RangeLosing>(range, misere);
}

}  // namespace boyi
