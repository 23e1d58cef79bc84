// Any selection can be had by testing each position in turn. Most need less: a closed form or a
// sieve lists the losing positions alone, the winning ones are the rest of the box, and several
// heaps are counted by their Grundy values.
#include "queries/set_question.hpp"

#include <algorithm>

#include "model/derived_sets.hpp"
#include "model/sums_by_value.hpp"
#include "search/searched_set.hpp"

namespace boyi {
namespace {

constexpr double work_per_member = 500;
/// To list the winning moves of a position, where a theorem gives them.
constexpr double work_per_takes = 2 * microsecond;
constexpr double longest_by_verdicts = 10.0 * one_second;
constexpr Work longest_take_totals = 3 * one_second;
/// So many positions are soon passed over in a list.
constexpr int near_start = 100'000;
/// A table of this length shows a short period, by which a list may end.
constexpr int short_table = 1000;

double roughly(const Number& n) { return static_cast<double>(clamp_to_word(n)); }

}  // namespace

GamePlanner::SetQuestion::SetQuestion(GamePlanner& planner, const Selection& selection,
                                      const std::function<void(PositionSet&)>& ask)
    : planner_(planner),
      budget_(planner.budget_),
      selection_(selection),
      space_(selection.space),
      ask_(ask),
      closed_(planner.losing_by_theorem(space_)) {}

bool GamePlanner::SetQuestion::is_plain() const {
  return !selection_.winning && !selection_.reordered && selection_.from == 0;
}

bool GamePlanner::SetQuestion::needs_takes() const {
  return selection_.total &&
         selection_.total->uses(selection_.take_slot(), selection_.sorted_slot());
}

bool GamePlanner::SetQuestion::is_tally() const {
  const Purpose purpose = selection_.purpose;
  return !selection_.where && !selection_.total && !selection_.extent.most &&
         (purpose == Purpose::count || purpose == Purpose::sum);
}

bool GamePlanner::SetQuestion::is_counted_by_value() const {
  const bool few = selection_.from > 0 && cells() < roughly(selection_.from);
  return space_.is_sum() && planner_.adds_by_value() && is_tally() && !few;
}

bool GamePlanner::SetQuestion::is_counted_as_rest() const {
  return selection_.winning && is_tally() && is_all_decided();
}

bool GamePlanner::SetQuestion::is_all_decided() const {
  const Shape& shape = space_.shape();
  if (shape.draws || space_.unordered_tail()) return false;
  if (shape.as_typed) return true;
  const RuleFile* file = space_.game().ruleset().written();
  const auto on_position = [](const Condition& requirement) { return requirement.test.uses(0); };
  // A default can be negative, though not in a game of the catalogue.
  return file != nullptr && std::ranges::none_of(file->requirements, on_position) &&
         (shape.defaults == 0 || closed_ != nullptr);
}

bool GamePlanner::SetQuestion::is_far_window() const {
  return selection_.from > near_start && cells() < roughly(selection_.from);
}

bool GamePlanner::SetQuestion::is_chain() const {
  IndexedSet* const set = closed_ != nullptr && width() > 1 ? closed_->indexed(0) : nullptr;
  return set != nullptr && set->is_chain();
}

bool GamePlanner::SetQuestion::is_listed() const {
  if (selection_.where || selection_.total || selection_.reordered) return true;
  if (width() == 1) return selection_.winning && !is_all_decided();
  return (selection_.winning && !is_counted_as_rest()) || (selection_.from > 0 && !is_chain());
}

bool GamePlanner::SetQuestion::is_settled() {
  if (closed_ == nullptr || is_listed()) return false;
  if (planner_.by_table_) return planner_.table().may_prove_period() && !budget_.limits().guess;
  return selection_.purpose != Purpose::sum || !closed_->lists_to_sum();
}

double GamePlanner::SetQuestion::cells() const {
  const auto& [upto, most] = selection_.extent;
  const double side = upto ? std::max(roughly(*upto - selection_.from) + 1, 0.0) : 1;
  double box = 1;
  for (std::size_t i = 1; upto && i <= width(); ++i)
    box *= side / static_cast<double>(is_sorted() ? i : 1);
  return !most ? box : upto ? std::min(box, roughly(*most)) : roughly(*most);
}

double GamePlanner::SetQuestion::work_to_list(PositionSet& set) const {
  const bool ends_early = selection_.where && selection_.extent.most;
  const double each = needs_takes() ? work_per_takes : work_per_member;
  return ends_early ? 0 : each * roughly(set.count(selection_.extent));
}

std::optional<std::vector<Word>> GamePlanner::SetQuestion::corner() const {
  const auto& [upto, most] = selection_.extent;
  if (!upto || most || !is_small(*upto) || !is_sievable()) return std::nullopt;
  return std::vector(width(), to_word(*upto));
}

double GamePlanner::SetQuestion::likely_work() {
  const bool tests_each = is_far_window() || (selection_.winning && !is_counted_as_rest());
  if (closed_ != nullptr && !planner_.by_table_) {
    if (const Set set = indexed(selection_.winning && (width() == 1 || !is_counted_as_rest()))) {
      const bool adds_each =
          width() > 1 && selection_.purpose == Purpose::sum && closed_->lists_to_sum();
      return is_listed() || adds_each ? work_to_list(*set) : 0;
    }
    if (!tests_each) return is_settled() ? 0 : work_to_list(*closed_);
  } else if (closed_ != nullptr && !selection_.total && planner_.table().may_prove_period()) {
    return 0;
  }
  if (is_counted_by_value()) return 0;
  const bool sieved =
      !tests_each && (closed_ != nullptr || (planner_.sieve() != nullptr && corner()));
  if (sieved) return cells();
  return cells() * (needs_takes() ? work_per_takes : work_per_look);
}

auto GamePlanner::SetQuestion::tested(const std::function<bool(Words)>& small,
                                      const PositionSet::Visit& large) -> Set {
  const Number& from = selection_.from;
  const std::size_t tail = space_.unordered_tail().value_or(width());
  if (from == 0 && tail == width())
    return tested_positions(width(), is_sorted(), small, nullptr, budget_);

  const auto test = [=, &from, numbers = std::vector<Word>()](Words offsets) mutable {
    if (!std::ranges::is_sorted(offsets.subspan(tail))) return false;
    if (from == 0) return small(offsets);
    if (const Word start = clamp_to_word(from); start < word_limit / 2) {
      numbers.assign(offsets.begin(), offsets.end());
      for (Word& n : numbers) n += start;
      return small(numbers);
    }
    Position position = to_position(offsets);
    for (Number& n : position) n += from;
    return large(position);
  };
  const Set offsets = tested_positions(width(), is_sorted(), test, nullptr, budget_);
  return from == 0 ? offsets : shifted(offsets, from);
}

auto GamePlanner::SetQuestion::searched(bool winning) -> Set {
  return tested(planner_.decider(width(), winning), [this, winning](const Position& numbers) {
    return planner_.is_decided(numbers, winning);
  });
}

auto GamePlanner::SetQuestion::from_start(Set set) const -> Set {
  if (selection_.from == 0) return set;
  return filtered(std::move(set), [this](const Position& member) {
    return std::ranges::all_of(member, [&](const Number& n) { return n >= selection_.from; });
  });
}

auto GamePlanner::SetQuestion::losing() -> Set {
  Set set = indexed(false);
  if (!set && is_far_window()) return searched(false);
  if (!set && closed_ != nullptr) set = from_start(planner_.known().losing);
  if (set) return selection_.reordered ? permuted(set, budget_) : set;
  Sieve* const sieve = is_sievable() && !selection_.reordered ? planner_.sieve() : nullptr;
  if (sieve == nullptr) return searched(false);
  const auto loses = [this](Words numbers) { return planner_.is_decided(numbers, false); };
  return from_start(tested_positions(width(), is_sorted(), loses, sieve, budget_));
}

auto GamePlanner::SetQuestion::indexed(bool winning) -> Set {
  const Number& from = selection_.from;
  if (closed_ == nullptr || (!winning && from == 0)) return nullptr;
  if (width() > 1 ? winning || !is_chain() : winning && !is_all_decided()) return nullptr;
  const auto& [upto, most] = selection_.extent;
  IndexedSet* const set =
      closed_->indexed(upto ? *upto : Number(from + most.value_or(0) + short_table));
  if (set == nullptr) return nullptr;
  return winning ? gaps_in(*set, from, budget_) : tail_of(*set, from, budget_);
}

auto GamePlanner::SetQuestion::counted_by_value(std::function<Tallies(const Number&)> tallies)
    -> Set {
  return sums_by_value(
      searched(selection_.winning),
      {width(), space_.game().misere(), selection_.winning, selection_.reordered, selection_.from},
      std::move(tallies), budget_);
}

void GamePlanner::SetQuestion::by_search() {
  if (Set heaps = selection_.winning ? indexed(true) : nullptr) return answer(std::move(heaps));
  if (is_counted_by_value())
    return answer(
        counted_by_value([this](const Number& bound) { return planner_.tallies(bound); }));
  if (is_counted_as_rest())
    return answer(all_but(losing(), {width(), is_sorted(), selection_.from}, searched(true)));
  answer(selection_.winning ? searched(true) : losing());
}

bool GamePlanner::SetQuestion::by_shortcut() {
  return by_take_totals() || by_own_automaton() || by_verdicts();
}

bool GamePlanner::SetQuestion::by_take_totals() {
  const auto& totals = planner_.known().take_totals;
  if (!totals || !needs_takes() || selection_.where) return false;
  const std::size_t least = selection_.take_slot();
  const std::optional<Linear> form = linear_form(*selection_.total);
  const Set heaps = form && !selection_.total->uses(1, least) ? indexed(true) : nullptr;
  const auto total = [&](PositionSet& set, const Extent& extent) -> Number {
    const Number count = set.count(extent);
    if (count == 0) return 0;
    const auto upto = totals(extent.most ? set.last(extent).second[0] : *extent.upto);
    const auto below = totals(selection_.from - 1);
    const Number own = form->factor(0) == 0 ? Number(0) : set.sum(extent);
    return form->constant * count + form->factor(0) * own +
           form->factor(least) * (upto.first - below.first) +
           form->factor(least + 1) * (upto.second - below.second);
  };
  return heaps && budget_.within(budget_.scaled(longest_take_totals),
                                 [&] { ask_(*with_total(heaps, total)); });
}

bool GamePlanner::SetQuestion::by_verdicts() {
  const Knowledge& known = planner_.known();
  const bool by_value = known.values && planner_.adds_by_value() && !planner_.by_table_;
  const bool is_sure =
      selection_.extent.most ? selection_.winning && !selection_.where : !is_counted_by_value();
  if ((!known.outcomes && !by_value) || !is_sure) return false;
  const double work = likely_work();
  if (work > longest_by_verdicts) return false;
  if (work <= static_cast<double>(probe) && planner_.search_briefly([this] { by_search(); }))
    return true;
  Inquiry* const own = inquiry();
  if (own == nullptr || !own->prove(Effort::quick) || !by_proof(*own)) by_search();
  return true;
}

bool GamePlanner::SetQuestion::by_conjecture(Inquiry& inquiry, const Pattern& pattern) {
  if (by_automaton(inquiry.rules(), inquiry.automaton_of(pattern, width()))) return true;
  const bool sorts = selection_.reordered && inquiry.rules().unordered;
  const auto fits = [&](Position position) {
    if (sorts) std::sort(position.begin(), position.end());
    return pattern.holds(position, budget_) != selection_.winning;
  };
  Set set = tested(
      [&](Words numbers) { return planner_.completed(numbers) && fits(to_position(numbers)); },
      [&](const Position& numbers) { return planner_.parts_if_any(numbers) && fits(numbers); });
  const bool is_sequence = pattern.sequence && pattern.condition->is_constant(0);
  if (is_sequence && (!selection_.winning || is_counted_as_rest())) {
    const Set terms = from_start(terms_of(*pattern.sequence, budget_));
    set = selection_.winning ? all_but(terms, {width(), is_sorted(), selection_.from}, set) : terms;
  } else {
    budget_.require_work(cells() * work_per_look);
  }
  answer(std::move(set));
  return true;
}

void GamePlanner::SetQuestion::answer(Set set, bool narrowed) {
  if (selection_.where && !narrowed) {
    set = filtered(std::move(set), [this](const Position& member) {
      return planner_.value_at(selection_, *selection_.where, "`where`", member) != 0;
    });
  }
  if (selection_.total) {
    set = with_total(set, [this](PositionSet& members, const Extent& extent) {
      Number total = 0;
      members.list(extent, [&](const Position& member) {
        total += planner_.total_at(selection_, *selection_.total, member);
      });
      return total;
    });
  }
  ask_(*set);
}

}  // namespace boyi
