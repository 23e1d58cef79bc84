// The members of an automaton in the order of losing positions, found by counting. Those
// with one largest number make a shell; a search by halves finds the shell of an index.
#include "model/members.hpp"

#include <algorithm>

#include "automata/slice.hpp"

namespace boyi {
namespace {

/// Whether no cycle leads to acceptance but that of the leading zeros. States without a way in are
/// taken away one by one, which leaves some only if there is a cycle.
bool has_few_members(const Automaton& set, Budget& budget) {
  const int dead = set.dead_state();
  const auto for_each_step = [&](int state, const auto& visit) {
    budget.spend(2 * set.letters);
    for (std::size_t letter = state == 0 ? 1 : 0; letter < set.letters; ++letter) {
      if (const int to = set.step(state, letter); to != dead) visit(to);
    }
  };
  std::vector<std::size_t> ways_in(set.size());
  for (int state = 0; state < std::ssize(ways_in); ++state)
    for_each_step(state, [&](int to) { ++ways_in[to]; });
  std::vector<int> open(ways_in[0] == 0 ? 1 : 0, 0);
  while (!open.empty()) {
    const int state = open.back();
    open.pop_back();
    for_each_step(state, [&](int to) {
      if (--ways_in[to] == 0) open.push_back(to);
    });
  }
  return std::ranges::max(ways_in) == 0;
}

/// A set that holds the members with no number below `from`, and is finite if they are few. It is
/// cut only where that matters, since that takes a state for each way to read part of `from` on
/// each track.
Automaton finite_if_cut(const Automaton& set, const Number& from, Budget& budget) {
  const Automata automata(set.numeration, budget);
  const auto none_below = [&](const Linear& low) {
    Formula holds = Formula::all({Formula::member(set, set.tracks)});
    for (const std::size_t track : set.tracks)
      holds.parts.push_back(Formula::at_most(low, variable(track)));
    return holds;
  };
  const Automaton lows =
      compile(Formula::exists(set.tracks, {none_below(variable(set.tracks.back() + 1))}), automata,
              {set.tracks.back() + 1});
  if (!has_few_members(lows, budget)) return set;
  return compile(lows.contains({from}, budget) ? none_below({from}) : Formula::any({}), automata);
}

class Members final : public IndexedSet {
 public:
  Members(Automaton set, Number from, std::optional<std::vector<Summand>> summands, Budget& budget)
      : IndexedSet(budget),
        set_(std::move(set)),
        from_(std::move(from)),
        summands_(std::move(summands)) {}

  // A member with more digits than there are states could be pumped.
  std::optional<Number> size() override {
    if (size_) return *size_;
    const Automaton set = from_ > 0 ? finite_if_cut(set_, from_, budget()) : set_;
    if (!has_few_members(set, budget())) return size_.emplace();
    return size_.emplace(count_upto(set.numeration.value(one_then_zeros(set.size()), budget())));
  }

  // Heaps come from a slice in the right order, much faster than each from its index.
  void for_each(const std::optional<Number>& upto, const Visit& visit) override {
    if (set_.tracks.size() > 1) return IndexedSet::for_each(upto, visit);
    const std::optional<Number> end = upto ? count_upto(*upto) : size();
    for (Number done = 0, last = -1; !end || done < *end;) {
      const Number top = upto ? *upto : Number(2 * nth(done)[0]);
      const bool goes_on = Slice(set_, within(top), budget()).for_each([&](const Position& heap) {
        if (heap[0] <= last) return true;
        ++done;
        return visit(heap);
      });
      if (!goes_on) return;
      last = top;
    }
  }

  Number count_upto(const Number& bound) override {
    return bound < from_ ? 0 : count_within(within(bound));
  }

  Position nth(const Number& index) override {
    if (index < before_ || index >= through_) find_shell(index);
    return shell_.empty() ? by_counting(index - before_) : shell_[to_word(index - before_)];
  }

  Number sum(const Extent& extent) override {
    return extent.upto && !extent.most ? sum_within(within(*extent.upto)) : IndexedSet::sum(extent);
  }

  std::optional<Number> sum_first(const Number& count) override {
    if (count == 0) return 0;
    const Position last = nth(count - 1);
    Number total = top_ == 0 ? Number(0) : sum_within(within(top_ - 1));
    for (std::size_t i = 0; i < last.size(); ++i) {
      // Those of the last shell that agree with `last` before number i, and are smaller there.
      const Number bound = last[i] - (i + 1 < last.size() ? 1 : 0);
      total += in_shell(last, i, bound, &Members::sum_within);
    }
    return total;
  }

 private:
  // A larger shell is indexed by counting. The second is for one that follows the last in a list.
  static constexpr int most_listed = 1000;
  static constexpr int most_listed_in_turn = 100'000;

  static Digits one_then_zeros(std::size_t zeros) {
    Digits digits(zeros + 1);
    digits[0] = 1;
    return digits;
  }

  std::vector<Bound> within(const Number& top) const {
    return {set_.tracks.size(), {Bound::Kind::at_most, top, from_}};
  }

  Number count_within(const std::vector<Bound>& bounds) const {
    return Slice(set_, bounds, budget()).count();
  }

  Number sum_within(const std::vector<Bound>& bounds) const {
    if (!summands_) return Slice(set_, bounds, budget()).sum();
    Number total = 0;
    for (const auto& [factor, tuples, track] : *summands_) {
      std::vector<Bound> all = bounds;
      all.resize(tuples.tracks.size());
      const Slice slice(tuples, all, budget());
      total += factor * (track ? slice.sum_of(*track) : slice.count());
    }
    return total;
  }

  /// A total over the members whose largest number is `top_`, that start as `start` does, and whose
  /// number at `place` is at most `bound`.
  Number in_shell(const Position& start, std::size_t place, const Number& bound,
                  Number (Members::*total)(const std::vector<Bound>&) const) const {
    const auto upto = [&](const Number& top) -> Number {
      std::vector<Bound> bounds = within(top);
      for (std::size_t i = 0; i < place; ++i) bounds[i] = {Bound::Kind::equal, start[i]};
      bounds[place].value = std::min(top, bound);
      const auto fits = [&](const Bound& one) { return one.value >= 0 && one.value <= top; };
      return std::all_of(bounds.begin(), bounds.end(), fits) ? (this->*total)(bounds) : 0;
    };
    return upto(top_) - upto(top_ - 1);
  }

  void find_shell(const Number& index) {
    const Number from = index >= through_ ? Number(top_ + 1) : Number(0);
    const int most = index > 0 && index == through_ ? most_listed_in_turn : most_listed;
    before_ = through_ = 0;  // Until the shell is whole, in case the budget runs out.
    top_ = -1;
    const Number top =
        least_passing(from, [&](const Number& bound) { return count_upto(bound) > index; });
    Number before = count_upto(top - 1);
    Number through = count_upto(top);
    shell_ = through - before > most ? std::vector<Position>() : shell(top);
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
      bounds[i] = {Bound::Kind::at_most, top - 1, from_};
    }
    std::sort(members.begin(), members.end());
    return members;
  }

  Position by_counting(Number index) const {
    Position found;
    for (std::size_t i = 0; i < set_.tracks.size(); ++i) {
      const auto count = [&](const Number& bound) {
        return in_shell(found, i, bound, &Members::count_within);
      };
      const Number n = least_passing(0, [&](const Number& bound) { return count(bound) > index; });
      index -= count(n - 1);
      found.push_back(n);
    }
    return found;
  }

  Automaton set_;
  Number from_;
  std::optional<std::vector<Summand>> summands_;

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
  return members_from(sorted ? automata.both(set, compile(ascending(set.tracks), automata)) : set,
                      0, budget);
}

std::shared_ptr<IndexedSet> members_from(Automaton set, Number from, Budget& budget,
                                         std::optional<std::vector<Summand>> summands) {
  return std::make_shared<Members>(std::move(set), std::move(from), std::move(summands), budget);
}

}  // namespace boyi
