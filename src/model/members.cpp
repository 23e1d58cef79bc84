// The members of an automaton in the order of losing positions, found by counting. Those
// with one largest number make a shell; a search by halves finds the shell of an index.
#include <algorithm>

#include "automata/slice.hpp"

#include "model/pattern.hpp"

namespace boyi {
namespace {

class Members final : public IndexedSet {
 public:
  Members(Automaton set, Budget& budget) : IndexedSet(budget), set_(std::move(set)) {}

  // A member with more digits than there are states could be pumped, and then so could a short one.
  std::optional<Number> size() override {
    if (!size_) {
      const auto longest = [&](std::size_t digits) {
        return Number(set_.numeration.value(one_then_zeros(digits), budget()) - 1);
      };
      const Number count = count_upto(longest(set_.size()));
      size_.emplace(count == count_upto(longest(2 * set_.size())) ? std::optional(count)
                                                                  : std::nullopt);
    }
    return *size_;
  }

  Number count_upto(const Number& bound) override {
    return bound < 0 ? 0 : Slice(set_, within(bound), budget()).count();
  }

  Position nth(const Number& index) override {
    if (index < before_ || index >= through_) find_shell(index);
    return shell_.empty() ? by_counting(index - before_) : shell_[to_word(index - before_)];
  }

  std::optional<Number> sum_first(const Number& count) override {
    if (count == 0) return 0;
    const Position last = nth(count - 1);
    Number sum = top_ == 0 ? Number(0) : Slice(set_, within(top_ - 1), budget()).sum();
    for (std::size_t i = 0; i < last.size(); ++i) {
      // Those of the last shell that agree with `last` before number i, and are smaller there.
      const Number bound = last[i] - (i + 1 < last.size() ? 1 : 0);
      sum += in_shell(last, i, bound, &Slice::sum);
    }
    return sum;
  }

 private:
  static constexpr int most_listed = 1000;  // A larger shell is indexed by counting.

  static Digits one_then_zeros(std::size_t zeros) {
    Digits digits(zeros + 1);
    digits[0] = 1;
    return digits;
  }

  std::vector<Bound> within(const Number& top) const {
    return {set_.tracks.size(), {Bound::Kind::at_most, top}};
  }

  /// The least n ≥ low that passes a test which, once passed, stays so.
  template <class Test>
  static Number least(Number low, Test test) {
    Number step = 1;
    for (; !test(low + step - 1); step *= step < 16 ? Number(2) : step) low += step;
    for (Number high = low + step - 1; low < high;) {
      const Number middle = (low + high) / 2;
      test(middle) ? high = middle : low = middle + 1;
    }
    return low;
  }

  /// A total over the members whose largest number is `top_`, that start as `start` does, and whose
  /// number at `place` is at most `bound`.
  Number in_shell(const Position& start, std::size_t place, const Number& bound,
                  Number (Slice::*total)() const) const {
    const auto upto = [&](const Number& top) -> Number {
      std::vector<Bound> bounds = within(top);
      for (std::size_t i = 0; i < place; ++i) bounds[i] = {Bound::Kind::equal, start[i]};
      bounds[place].value = std::min(top, bound);
      const auto fits = [&](const Bound& one) { return one.value >= 0 && one.value <= top; };
      return std::all_of(bounds.begin(), bounds.end(), fits)
                 ? (Slice(set_, bounds, budget()).*total)()
                 : 0;
    };
    return upto(top_) - upto(top_ - 1);
  }

  void find_shell(const Number& index) {
    const Number from = index >= through_ ? Number(top_ + 1) : Number(0);
    before_ = through_ = 0;  // Until the shell is whole, in case the budget runs out.
    top_ = -1;
    const Number top = least(from, [&](const Number& bound) { return count_upto(bound) > index; });
    Number before = count_upto(top - 1);
    Number through = count_upto(top);
    shell_ = through - before > most_listed ? std::vector<Position>() : shell(top);
    top_ = top;
    before_ = std::move(before);
    through_ = std::move(through);
  }

  std::vector<Position> shell(const Number& top) const {
    std::vector<Position> members;
    std::vector<Bound> bounds = within(top);
    for (std::size_t i = 0; i < bounds.size(); ++i) {  // The first number that is `top`.
      bounds[i].kind = Bound::Kind::equal;
      Slice(set_, bounds, budget()).for_each([&](const Position& member) {
        members.push_back(member);
        return true;
      });
      if (top == 0) break;
      bounds[i] = {Bound::Kind::at_most, top - 1};
    }
    std::sort(members.begin(), members.end());
    return members;
  }

  Position by_counting(Number index) const {
    Position found;
    for (std::size_t i = 0; i < set_.tracks.size(); ++i) {
      const auto count = [&](const Number& bound) {
        return in_shell(found, i, bound, &Slice::count);
      };
      const Number n = least(0, [&](const Number& bound) { return count(bound) > index; });
      index -= count(n - 1);
      found.push_back(n);
    }
    return found;
  }

  Automaton set_;

  std::optional<std::optional<Number>> size_;
  // The members numbered before_..through_-1 have the largest number `top_`; `shell_` lists a few.
  Number top_ = -1;
  Number before_;
  Number through_;
  std::vector<Position> shell_;
};

}  // namespace

std::shared_ptr<IndexedSet> members_of(const Automaton& set, bool sorted, Budget& budget) {
  const Automata automata(set.numeration, budget);
  return std::make_shared<Members>(
      sorted ? automata.both(set, compile(ascending(set.tracks), automata)) : set, budget);
}

}  // namespace boyi
