// The planner's work on many positions at once: sets of losing positions, boxes and tables.
#include <algorithm>
#include <cmath>

#include "language/evaluator.hpp"
#include "model/periodic_set.hpp"
#include "model/sums_by_value.hpp"
#include "queries/long_run.hpp"
#include "queries/question.hpp"
#include "search/searched_set.hpp"

namespace boyi {
namespace {

/// For a period that would turn a count into arithmetic.
constexpr Work quick_period = 300 * millisecond;
/// To look at a position at all, whatever its verdict then costs.
constexpr Work work_per_look = 30;

}  // namespace

class GamePlanner::SetQuestion final : public Question {
 public:
  SetQuestion(GamePlanner& planner, const Selection& selection,
              const std::function<void(PositionSet&)>& ask)
      : planner_(planner),
        budget_(planner.budget_),
        selection_(selection),
        space_(selection.space),
        ask_(ask),
        closed_(planner.losing_by_theorem(space_)) {}

  /// Whether nothing could do better than what is known outright.
  bool is_settled() {
    if (closed_ == nullptr || selection_.where) return false;
    return planner_.by_table_ ? planner_.table().may_prove_period() && !budget_.limits().guess
                              : !is_listed();
  }

  void by_search() override {
    if (closed_ != nullptr) return answer(planner_.known().losing);
    std::shared_ptr<PositionSet> set = planner_.searched_set(space_);
    if (is_counted_by_value()) {
      const auto tallies = [this](const Number& bound) { return planner_.tallies(bound); };
      set = sums_by_value(std::move(set), space_.width(), space_.game().misere(), tallies, budget_);
    }
    answer(std::move(set));
  }

  bool by_proof(Inquiry& inquiry) override {
    return by_automaton(inquiry, [&] { return inquiry.losing_automaton(); });
  }

  bool by_conjecture(Inquiry& inquiry, const Pattern& pattern) override {
    const auto compiled = [&] { return inquiry.automaton_of(pattern, space_.width()); };
    if (by_automaton(inquiry, compiled)) return true;
    if (pattern.sequence && pattern.condition->is_constant(0)) {
      answer(terms_of(*pattern.sequence, budget_));
      return true;
    }
    budget_.require_work(cells() * work_per_look);
    const auto loses = [&](Words numbers) {
      return planner_.completed(numbers) && pattern.holds(to_position(numbers), budget_);
    };
    answer(tested_positions(space_.width(), space_.interchangeable(), loses, nullptr, budget_));
    return true;
  }

  /// Heaps with periodic values make an automaton without any further proof.
  bool by_period() {
    const bool suits = space_.is_sum() && !space_.game().misere() && !is_counted_by_value();
    const Periodic* values = suits ? planner_.period(quick_period) : nullptr;
    if (values == nullptr) return false;
    const Automata automata({2, 0}, budget_);
    std::optional<Automaton> set;
    budget_.within(one_second, [&] { set = balanced_heaps(*values, space_.width(), automata); });
    if (!set) return false;
    const auto narrow = [&](const Expr& where) {
      Translator translator(space_.width(), budget_);
      return automata.both(*set, compile(translator.condition(where, set->tracks), automata));
    };
    answer_with_members(*set, narrow);
    return true;
  }

  Inquiry* inquiry() override { return planner_.inquiry(space_); }
  std::size_t width() const override { return space_.width(); }
  std::optional<std::vector<Word>> corner() const override {
    const auto& [upto, most] = selection_.extent;
    if (!upto || most || !is_small(*upto) || !is_sievable(space_)) return std::nullopt;
    return std::vector(space_.width(), to_word(*upto));
  }

  double likely_work() override {
    if (closed_ != nullptr && !planner_.by_table_) return is_listed() ? work_to_list(*closed_) : 0;
    if (closed_ != nullptr && planner_.table().may_prove_period()) return 0;
    if (is_counted_by_value()) return 0;
    const bool sieved = closed_ != nullptr || (planner_.sieve() != nullptr && corner());
    return cells() * (sieved ? 1 : work_per_look);
  }
  bool is_work_certain() const override { return true; }

  static bool is_sievable(const Space& space) {
    return space.width() == space.shape().names.size();
  }

 private:
  using Purpose = Selection::Purpose;

  bool is_counted_by_value() const {
    const Purpose purpose = selection_.purpose;
    return space_.is_sum() && planner_.adds_by_value() && !selection_.where &&
           !selection_.extent.most && (purpose == Purpose::count || purpose == Purpose::sum);
  }

  /// Whether a closed form would have to be gone through.
  bool is_listed() const {
    return selection_.where || (selection_.purpose == Purpose::sum && closed_->lists_to_sum());
  }

  /// Of going through the wanted members of a set that can count them.
  double work_to_list(PositionSet& set) const {
    const bool ends_early = selection_.where && selection_.extent.most;
    return ends_early ? 0 : 500 * static_cast<double>(clamp_to_word(set.count(selection_.extent)));
  }

  /// How many positions a search must look at, at least.
  double cells() const {
    const auto& [upto, most] = selection_.extent;
    const auto count = [](const Number& n) { return static_cast<double>(clamp_to_word(n)); };
    double box = 1;
    for (std::size_t i = 1; upto && i <= space_.width(); ++i)
      box *= (count(*upto) + 1) / static_cast<double>(space_.interchangeable() ? i : 1);
    return !most ? box : upto ? std::min(box, count(*most)) : count(*most);
  }

  /// `make` gives the losing positions, on all the numbers or on those of the space.
  bool by_automaton(Inquiry& inquiry, const std::function<std::optional<Automaton>()>& make) {
    const std::optional<Automaton> set = make();
    const std::optional<Automaton> starts =
        set ? inquiry.starts(*set, space_.width()) : std::nullopt;
    if (!starts) return false;
    answer_with_members(*starts, [&](const Expr& where) {
      const Automata automata(set->numeration, budget_);
      Checker checker(inquiry.rules(), automata);
      return automata.both(*starts, checker.starts(checker.positions_where(where), space_.width()));
    });
    return true;
  }

  /// A linear condition is intersected with the set. Any other is tested on each member.
  void answer_with_members(const Automaton& set,
                           const std::function<Automaton(const Expr&)>& narrow) {
    std::optional<Automaton> narrowed;
    try {
      if (selection_.where)
        budget_.within(budget_.scaled(10 * one_second),
                       [&] { narrowed = narrow(*selection_.where); });
    } catch (const OutsideProver&) {
      narrowed.reset();
    }
    const auto members = members_of(narrowed.value_or(set), space_.interchangeable(), budget_);
    if (narrowed) return ask_(*members);
    if (selection_.where) budget_.require_work(work_to_list(*members));
    answer(members);
  }

  void answer(std::shared_ptr<PositionSet> set) {
    const auto wanted = [this](const Position& position) {
      Evaluator evaluator(budget_, position);
      if (position.size() < space_.all_names().size())
        space_.game().ruleset().complete(evaluator.values(), budget_);
      try {
        return evaluator.value(*selection_.where) != 0;
      } catch (const ArithmeticFault& fault) {
        throw InputError(fmt::format("`where`: {} in position {}", fault.what(), brief(position)));
      }
    };
    ask_(*(selection_.where ? filtered(std::move(set), wanted) : set));
  }

  GamePlanner& planner_;
  Budget& budget_;
  const Selection& selection_;
  const Space& space_;
  const std::function<void(PositionSet&)>& ask_;
  PositionSet* closed_;
};

PositionSet* GamePlanner::losing_by_theorem(const Space& space) {
  if (!space.is_usual()) return nullptr;
  std::shared_ptr<PositionSet>& losing = known().losing;
  if (losing || heap_rules() == nullptr || !adds_by_value()) return losing.get();
  const int lost = game_.misere() ? 1 : 0;
  if (const std::optional<Periodic> closed = Periodic::closed_form(*heap_rules())) {
    losing = std::make_shared<PeriodicSet>(*closed, lost, budget_);
  } else if (heap_rules()->is_subtraction() && !game_.misere()) {
    losing = table_heaps(outcome_table_.emplace(*heap_rules(), budget_, true), lost, budget_);
  } else {
    losing = table_heaps(table(), lost, budget_);
  }
  return losing.get();
}

void GamePlanner::select(const Selection& selection, const std::function<void(PositionSet&)>& ask) {
  SetQuestion question(*this, selection, ask);
  if (question.is_settled()) return question.by_search();
  if (question.likely_work() > static_cast<double>(quick_period) && question.by_period()) return;
  climb(question);
}

std::shared_ptr<PositionSet> GamePlanner::searched_set(const Space& space) {
  const auto loses = [this](Words numbers) { return wins_small(numbers) == false; };
  return tested_positions(space.width(), space.interchangeable(), loses,
                          SetQuestion::is_sievable(space) ? sieve() : nullptr, budget_);
}

/// One part with its defaults and in order, until the next call.
std::optional<Words> GamePlanner::completed(Words numbers) {
  if (shape_.as_typed) return numbers;
  const Rules& rules = game_.ruleset().rules();
  if (numbers.size() < shape_.names.size() || shape_.has_list()) {
    budget_.spend(100 * numbers.size());
    Position position = to_position(numbers);
    if (rules.complete(position, budget_)) return std::nullopt;
    return scratch_ = to_words(position);
  }
  if (shape_.separate) {
    const auto exists = [&](const Word& heap) { return rules.exists({&heap, 1}, budget_); };
    return std::ranges::all_of(numbers, exists) ? std::optional(numbers) : std::nullopt;
  }
  if (!std::ranges::is_sorted(numbers) && game_.ruleset().written()->unordered) {
    scratch_.assign(numbers.begin(), numbers.end());
    std::ranges::sort(scratch_);
    numbers = scratch_;
  }
  return rules.exists(numbers, budget_) ? std::optional(numbers) : std::nullopt;
}

std::optional<bool> GamePlanner::wins_small(Words numbers) {
  budget_.spend(work_per_look);
  const std::optional<Words> position = completed(numbers);
  if (!position) return std::nullopt;
  if (shape_.draws) return !backward()->fate(*position).loses();
  const std::size_t each = shape_.separate ? 1 : position->size();
  if (Outcomes* own = each == position->size() ? outcomes() : nullptr) {
    const bool sieved = sieve() != nullptr && sieve()->covers(*position);
    return (sieved ? sieve() : own)->wins_small(*position);
  }
  NimSum<Word> sum;
  std::vector<Part> parts;
  for (std::size_t at = 0; at == 0 || at < position->size(); at += std::max<std::size_t>(each, 1)) {
    if (adds_by_value()) {
      sum.add(values().grundy_small(position->subspan(at, each)));
    } else {
      parts.push_back({game_, to_position(position->subspan(at, each))});
    }
  }
  return adds_by_value() ? sum.wins(game_.misere()) : sums_.wins(parts);
}

Sample GamePlanner::solve_box(std::size_t width, Word side, bool grundy) {
  std::vector<Word> numbers(width, side - 1);
  const double cells = std::pow(static_cast<double>(side), static_cast<double>(width));
  budget_.require_memory((grundy ? 10 : 2) * cells);
  if (!grundy && sieve() != nullptr && width == shape_.names.size() && sieve()->cover(numbers) &&
      shape_.as_typed) {
    const auto count = static_cast<std::size_t>(std::llround(cells));
    budget_.spend(count / 2);
    Sample sample{width, side, std::vector<std::uint8_t>(count), std::vector<bool>(count)};
    for (Words rest = sieve()->losing(); !rest.empty(); rest = rest.subspan(width)) {
      if (std::ranges::max(rest.first(width)) < side)
        sample.members[sample.index(rest.first(width))] = 1;
    }
    return sample;
  }
  if (known().values && by_table_) cover(table(), to_number(side), budget_);
  Sample sample{width, side};
  numbers.assign(width, 0);
  do {
    grundy ? sample.add_value(value_small(numbers)) : sample.add(wins_small(numbers));
  } while (next_in_box(numbers, side - 1));
  return sample;
}

Tallies GamePlanner::tallies(const Number& bound) {
  if (known().values && by_table_) cover(table(), bound, budget_);
  if (const Periodic* periodic = period(0)) return tally(*periodic, bound, budget_);
  budget_.require_work(static_cast<double>(clamp_to_word(bound)) * work_per_look);
  Tallies found;
  for (Word heap = 0, last = to_word(bound); heap <= last; ++heap) {
    const std::optional<Word> value = value_small(values(), {&heap, 1});
    if (!value) continue;
    budget_.require_memory(400.0 * static_cast<double>(*value));
    found.resize(std::max<std::size_t>(found.size(), *value + 1));
    ++found[*value].count;
    found[*value].sum += to_number(heap);
  }
  return found;
}

Values& GamePlanner::values_upto(const Space& space, Word top, const TableOptions& options) {
  if (space.is_usual() && heap_rules() != nullptr) {
    // Even where there is a closed form, the table is the quicker for all heaps in a row.
    assert(!known_);
    table_.emplace(*heap_rules(), budget_, false, usable_threads(options));
    reach_with_checkpoint(*table_, top + 1, options, budget_);
    return *(searched_values_ = table_values(*table_, budget_));
  }
  if (!options.checkpoint.empty())
    throw InputError("`checkpoint` is for subtraction and octal games");
  // The far corner first, so that a theorem's table is made at its full size, or refused, at once.
  if (known().values) value_small(values(), std::vector(space.width(), top));
  return values();
}

std::optional<Word> GamePlanner::value_small(Values& values, Words numbers) {
  budget_.spend(work_per_look);
  const std::optional<Words> position = completed(numbers);
  if (!position) return std::nullopt;
  if (!shape_.separate) return values.grundy_small(*position);
  Word sum = 0;
  for (const Word& heap : *position) sum ^= values.grundy_small({&heap, 1});
  return sum;
}

}  // namespace boyi
