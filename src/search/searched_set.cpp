#include "search/searched_set.hpp"

#include <algorithm>

#include "base/function_ref.hpp"
#include "base/shell.hpp"

namespace boyi {
namespace {

class TestedPositions final : public PositionSet {
 public:
  TestedPositions(std::size_t width, bool sorted, std::function<bool(Words)> test, Sieve* sieve,
                  Budget& budget)
      : sorted_(sorted), test_(std::move(test)), sieve_(sieve), budget_(budget), position_(width) {}

  void for_each(const std::optional<Number>& upto, const Visit& visit) override {
    for_each_small(upto, [&](Words numbers) {
      for (std::size_t i = 0; i < numbers.size(); ++i) position_[i] = to_number(numbers[i]);
      return visit(position_);
    });
  }

  Number count(const Extent& extent) override {
    const Word most = extent.most ? clamp_to_word(*extent.most) : word_limit;
    Word found = 0;
    if (most > 0) for_each_small(extent.upto, [&](Words /*numbers*/) { return ++found < most; });
    return to_number(found);
  }

 private:
  void for_each_small(const std::optional<Number>& upto, FunctionRef<bool(Words)> pass_on) {
    const Word last = upto ? clamp_to_word(*upto) : word_limit;
    std::vector<Word> numbers(position_.size());
    Word top = 0;
    while (sieve_ != nullptr && top <= last) {
      numbers.assign(numbers.size(), last);
      if (!sieve_->covers(numbers)) numbers.assign(numbers.size(), std::min(last, 2 * top + 15));
      if (!sieve_->cover(numbers)) break;
      if (!visit_sieved(top, numbers[0], pass_on)) return;
      top = numbers[0] + 1;
    }
    const auto offer = [&](Words position) { return !test_(position) || pass_on(position); };
    while (top <= last && visit_shell(numbers, 0, top, sorted_, offer)) ++top;
  }

  /// Visits the sieve's losing positions whose largest number is in from..to.
  bool visit_sieved(Word from, Word to, FunctionRef<bool(Words)> visit) const {
    const Words losing = sieve_->losing();
    const std::size_t width = position_.size();
    Counted<std::pair<Word, std::size_t>> order(&budget_);
    for (std::size_t at = 0; at < losing.size(); at += width) {
      const Word largest = std::ranges::max(losing.subspan(at, width));
      if (from <= largest && largest <= to) order.emplace_back(largest, at);
    }
    std::sort(order.begin(), order.end());
    return std::ranges::all_of(order, [&](const auto& entry) {
      budget_.spend(50);
      return visit(losing.subspan(entry.second, width));
    });
  }

  bool sorted_;
  std::function<bool(Words)> test_;
  Sieve* sieve_;
  Budget& budget_;
  Position position_;
};

}  // namespace

std::shared_ptr<PositionSet> tested_positions(std::size_t width, bool sorted,
                                              std::function<bool(Words)> test, Sieve* sieve,
                                              Budget& budget) {
  return std::make_shared<TestedPositions>(width, sorted, std::move(test), sieve, budget);
}

}  // namespace boyi
