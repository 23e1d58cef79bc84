// The search goes by stages, each with a larger box and more work than the last. A stage learns
// automata from its box and checks them, the smallest first. Failing that it fits a formula, which
// is checked as a guess in its own right.
#include "queries/inquiry.hpp"

#include <cmath>

#include "check/verify.hpp"
#include "guess/describe.hpp"
#include "guess/gate.hpp"
#include "guess/learn.hpp"
#include "guess/measures.hpp"
#include "guess/value_formula.hpp"
#include "language/evaluator.hpp"
#include "model/pattern_values.hpp"
#include "queries/attempt.hpp"
#include "queries/game_planner.hpp"
#include "queries/inquiry_stages.hpp"

namespace boyi {
namespace {

using Kind = Setback::Kind;

constexpr Word least_side_to_guess = 4;
/// No less than `discover` spends on its list, so that a conjecture is tested on all of that.
constexpr Work quick_test = 60 * millisecond;
constexpr Work thorough_test = 400 * millisecond;

}  // namespace

Inquiry::Inquiry(GamePlanner& planner, bool grundy, Budget& budget)
    : planner_(planner),
      budget_(budget),
      rules_(*planner.game().ruleset().file()),
      misere_(planner.game().misere()),
      grundy_(grundy) {}

Inquiry::Inquiry(GamePlanner& planner, const RuleFile& outline, bool grundy, Budget& budget)
    : planner_(planner),
      budget_(budget),
      rules_(outline),
      misere_(planner.game().misere()),
      grundy_(grundy),
      setback_{Kind::function},
      linear_(false) {
  assert(planner.game().ruleset().is_function && outline.rules.empty());
}

bool Inquiry::solve_box(std::size_t width, Word side, Work allowance) {
  const Work start = budget_.spent();
  Box box;
  const auto solve = [&] {
    box.sample = planner_.solve_box(width, side, grundy_);
    box.work = budget_.spent() - start;
  };
  if (!budget_.within(allowance, solve)) return false;
  const Pattern* conjecture = known_conjecture(width);
  if (conjecture != nullptr && !agrees(*conjecture, box.sample, rules_, budget_))
    conjectures_.erase(width);
  boxes_[width] = std::move(box);
  return true;
}

// The work of a box grows with its cells, or with their square where moves are many. So each box is
// as large as what is left would allow in the worse case.
const Sample* Inquiry::sample(std::size_t width, double cells, Work allowance) {
  constexpr double first_cells = 8;
  const Work end = budget_.spent() + allowance;
  const auto side_for = [&](double count) {
    return std::max<Word>(std::lround(std::pow(count, 1 / static_cast<double>(width))), 2);
  };
  while (budget_.spent() < end) {
    const Work start = budget_.spent();
    Word side = side_for(first_cells);
    if (const auto last = boxes_.find(width); last != boxes_.end()) {
      const Box& box = last->second;
      const double room = static_cast<double>(end - start) / static_cast<double>(box.work + 1);
      const auto had = static_cast<double>(box.sample.members.size());
      if (room < 3 || box.sample.side >= side_for(cells)) break;
      side = std::max(side_for(std::min(cells, had * std::max(std::sqrt(room), 2.0))),
                      box.sample.side + 1);
    }
    if (solve_box(width, side, end - start)) continue;
    // Search keeps what it has solved, so a box short of that one may now be cheap.
    const Work last = budget_.spent() + allowance / 2;
    while (boxes_.contains(width) && budget_.spent() < last) {
      const Word next = boxes_.at(width).sample.side * 3 / 2;
      if (next >= side || !solve_box(width, next, last - budget_.spent())) break;
    }
    break;
  }
  return boxes_.contains(width) ? &boxes_.at(width).sample : nullptr;
}

bool Inquiry::is_linear() {
  if (linear_) return *linear_;
  try {
    Translator translator(rules_.width(), budget_);
    translator.required(rules_, variables(rules_.width()));
    translator.ended(rules_, false);
    translator.some_move(
        rules_, [](const Formula::Variables& /*to*/) { return Formula(); }, grundy_);
    linear_ = true;
  } catch (const OutsideProver& error) {
    if (setback_.kind == Kind::none) setback_ = {Kind::not_linear, error.what()};
    linear_ = false;
  }
  return *linear_;
}

bool Inquiry::prove_period(Effort effort) {
  if (period_sought_ >= effort || !planner_.adds_by_value() || !planner_.may_have_period())
    return false;
  const Periodic* period = planner_.period(
      effort == Effort::quick ? 300 * millisecond : budget_.scaled(12 * one_second));
  period_sought_ = effort;
  if (period != nullptr) proof_ = {rules_, misere_, *period, "", grundy_};
  if (period == nullptr) setback_ = {Kind::no_period};
  return period != nullptr;
}

const std::vector<Expr>* Inquiry::measures(const Automata& automata) {
  if (!measures_) measures_ = find_measures(rules_, automata);
  return *measures_ ? &**measures_ : nullptr;
}

bool Inquiry::prove_guess(const AutomatonClaim& guess, Effort effort) {
  assert(guess.losing.tracks.size() == rules_.width() + (grundy_ ? 1 : 0));
  if (!is_linear() || std::ranges::count(refuted_, guess.losing) > 0) return false;
  const Automata automata(guess.losing.numeration, budget_);
  const auto check = [&] {
    if (!Checker(rules_, automata).equation_holds(guess.losing, misere_, guess.track)) {
      refuted_.push_back(guess.losing);
      setback_ = {Kind::guess_failed};
    } else if (measures(automata) == nullptr) {
      setback_ = {Kind::endless};
      next_stage_ = stages.size();  // No other guess would fare better.
    } else {
      proof_ = {rules_, misere_, AutomatonClaim{guess.losing, *measures(automata), guess.track}, "",
                grundy_};
      return true;
    }
    return false;
  };
  bool proved = false;
  try {
    if (budget_.within(budget_.scaled(check_allowance(effort)), [&] { proved = check(); }))
      return proved;
    setback_ = {Kind::guess_too_dear};
    if (effort == Effort::quick) deferred_.push_back(guess);
  } catch (const OutsideProver& error) {
    setback_ = {Kind::not_linear, error.what()};  // Not in this numeration, at least.
  }
  return false;
}

// A wrong guess can be far dearer to check than the right one. So a guess gets a thorough check
// only once a larger box has suggested it again.
bool Inquiry::try_guess(const AutomatonClaim& guess, Effort effort) {
  const auto is_same = [&](const AutomatonClaim& old) { return old.losing == guess.losing; };
  if (std::ranges::none_of(deferred_, is_same)) return prove_guess(guess, Effort::quick);
  if (effort == Effort::quick) return false;
  std::erase_if(deferred_, is_same);
  return prove_guess(guess, effort);
}

void Inquiry::guess_from(const Sample& sample, Work allowance) {
  Guess& guess = guesses_[sample.width];
  if (sample.side <= guess.side || sample.side < least_side_to_guess) return;
  if (guess.pattern && !agrees(*guess.pattern, sample, rules_, budget_)) guess.pattern.reset();
  const auto fit = [&] {
    guess.pattern = grundy_ ? fit_values(sample, rules_, true, budget_)
                            : fit_pattern(sample, rules_, true, budget_);
  };
  if (!guess.pattern) budget_.within(allowance, fit);
  // The rules can refute what fits every box.
  const std::optional<AutomatonClaim> set =
      guess.pattern && sample.width == rules_.width() && !refuted_.empty()
          ? as_guess(*guess.pattern)
          : std::nullopt;
  if (set && std::ranges::count(refuted_, set->losing) > 0) guess.pattern.reset();
  guess.side = sample.side;
}

bool Inquiry::try_stage(std::size_t index) {
  const Stage& stage = stages.at(index);
  const std::size_t width = rules_.width();
  const Work work = budget_.scaled(stage.work);
  const double cells = cells_of(stage, width, grundy_);
  const Sample* box = sample(width, cells, work);
  const bool whole = box != nullptr && static_cast<double>(box->members.size()) > cells / 2;
  if (setback_.kind == Kind::none || setback_.kind == Kind::small_boxes ||
      setback_.kind == Kind::nothing_fits)
    setback_ = {whole ? Kind::nothing_fits : Kind::small_boxes};
  if (box == nullptr || box->side == learnt_side_) return false;

  std::vector<AutomatonClaim> guesses;
  budget_.within(work, [&] { learn_automata(*box, rules_, stage.cells, budget_, guesses); });
  std::ranges::stable_sort(guesses, {},
                           [](const AutomatonClaim& guess) { return guess.losing.next.size(); });
  const std::size_t deferred = deferred_.size();
  for (const AutomatonClaim& guess : guesses) {
    if (try_guess(guess, stage.effort)) return true;
    if (next_stage_ == stages.size()) return false;
    if (deferred_.size() > deferred) break;  // The others are larger still.
  }
  if (index < conjecture_stages) guess_from(*box, work);
  learnt_side_ = box->side;
  std::optional<Pattern>& pattern = guesses_[width].pattern;
  const std::optional<AutomatonClaim> set = pattern ? as_guess(*pattern) : std::nullopt;
  if (set && try_guess(*set, stage.effort)) {
    descriptions_[width].best = pattern;
    return true;
  }
  if (set && std::ranges::count(refuted_, set->losing) > 0) pattern.reset();
  return false;
}

bool Inquiry::prove_by_values(Effort effort) {
  Inquiry& values = *planner_.own_inquiry(true);
  values.period_sought_ = period_sought_;
  if (values.prove(effort)) proof_ = {rules_, misere_, values.proof_->claim};
  if (values.setback_.kind != Kind::none && setback_.kind != Kind::no_period)
    setback_ = values.setback_;
  return proof_.has_value();
}

bool Inquiry::may_yet_prove() {
  if (!proof_ && !grundy_ && rules_.splits() && !misere_)
    return planner_.own_inquiry(true)->may_yet_prove();
  return !proof_ && (planner_.may_have_period() ||
                     (is_linear() && (next_stage_ < stages.size() || !deferred_.empty())));
}

bool Inquiry::prove(Effort effort) {
  if (proof_ || prove_period(effort)) return true;
  if (!grundy_ && rules_.splits() && !misere_) return prove_by_values(effort);
  if (!is_linear()) return false;
  try {
    while (next_stage_ < stages.size() && stages.at(next_stage_).effort <= effort) {
      if (try_stage(next_stage_)) return true;
      next_stage_ = std::min(next_stage_ + 1, stages.size());
    }
    if (effort == Effort::thorough && !deferred_.empty() && setback_.kind != Kind::endless)
      return prove_guess(std::exchange(deferred_, {}).back(), effort);
  } catch (const InputError& error) {
    // A proof is about all positions, even those that no game from a start comes to.
    setback_ = {Kind::faulty, error.what()};
    next_stage_ = stages.size();
  }
  return false;
}

std::optional<Automaton> Inquiry::automaton_of(const Pattern& pattern, std::size_t width) {
  if (pattern.automaton || pattern.sequence) return pattern.automaton;
  return attempt(budget_, check_allowance(Effort::quick), [&] {
    Checker checker(rules_, Automata(numeration_for(*pattern.condition, rules_), budget_));
    return checker.starts_where(*pattern.condition, width);
  });
}

std::optional<AutomatonClaim> Inquiry::as_guess(const Pattern& pattern) {
  if (pattern.automaton) return AutomatonClaim{*pattern.automaton};
  if (pattern.sequence) return std::nullopt;
  const Expr& formula = *pattern.condition;
  const std::optional<int> base = grundy_ ? logarithm_base(formula) : std::nullopt;
  const Track track = base ? Track::power : grundy_ ? Track::value : Track::none;
  Checker checker(rules_,
                  Automata(base ? Numeration{*base, 0} : numeration_for(formula, rules_), budget_));
  std::optional<AutomatonClaim> guess;
  const auto make = [&] {
    guess = {
        grundy_ ? checker.graph_of(formula, track) : checker.positions_where(formula), {}, track};
  };
  try {
    if (!budget_.within(budget_.scaled(check_allowance(Effort::quick)), make))
      setback_ = {Kind::guess_too_dear};
  } catch (const OutsideProver&) {
    return std::nullopt;
  } catch (const ArithmeticFault&) {
    return std::nullopt;  // A negative logarithm.
  }
  return guess;
}

std::optional<Position> Inquiry::counterexample_to(const AutomatonClaim& guess) {
  if (std::ranges::count(refuted_, guess.losing) == 0) return std::nullopt;
  const Automata automata(guess.losing.numeration, budget_);
  const auto find = [&]() -> std::optional<Position> {
    if (measures(automata) == nullptr) return std::nullopt;
    const Automaton failures =
        Checker(rules_, automata).failures(guess.losing, misere_, guess.track);
    return last_in_play(automata.projected(failures, rules_.width()), *measures(automata),
                        automata);
  };
  return attempt(budget_, check_allowance(Effort::thorough), find).value_or(std::nullopt);
}

// A formula that fails the equation is wrong at a failing position from which no other failing one
// can be reached.
Trial Inquiry::test(const Expr& formula) {
  if (const std::optional<AutomatonClaim> known = proof_ ? certificate() : std::nullopt) {
    const auto compare = [&] { return mistakes_of(formula, grundy_, rules_, *known, budget_); };
    if (const std::optional<Automaton> wrong =
            attempt(budget_, check_allowance(Effort::thorough), compare)) {
      if (wrong->empty()) return {true};
      return {false, members_of(*wrong, rules_.unordered && wrong->tracks.size() == rules_.width(),
                                budget_)
                         ->nth(0)};
    }
  }
  if (!grundy_ && rules_.given() < rules_.width() && !formula.uses(rules_.given())) return {};
  const std::optional<AutomatonClaim> guess =
      is_linear() ? as_guess({.condition = formula}) : std::nullopt;
  if (!guess) return {};
  if (prove_guess(*guess, Effort::thorough)) return {true};
  return {false, counterexample_to(*guess)};
}

const Pattern* Inquiry::known_conjecture(std::size_t width) const {
  const auto found = conjectures_.find(width);
  return found != conjectures_.end() ? &*found->second.pattern : nullptr;
}

bool Inquiry::holds_beyond(Guess& guess, std::size_t width, Work allowance) {
  bool is_right = true;
  const auto test = [&](Words numbers) {
    const Position position = to_position(numbers);
    if (grundy_) {
      const std::optional<Word> value = planner_.value_small(numbers);
      is_right = !value ||
                 Evaluator(budget_, position).value(*guess.pattern->condition) == to_number(*value);
    } else {
      is_right = planner_.wins_small(numbers) != guess.pattern->holds(position, budget_);
    }
    return is_right;
  };
  std::vector<Word> numbers(width);
  const bool sorted = rules_.unordered && width == rules_.width();
  try {
    budget_.within(allowance, [&] {
      while (visit_shell(numbers, 0, guess.side, sorted, test)) ++guess.side;
    });
  } catch (const ArithmeticFault&) {
    return false;
  }
  return is_right;
}

bool Inquiry::survives_check(const Pattern& pattern, std::size_t width, Effort effort) {
  if (proof_ || width != rules_.width() || !is_linear()) return true;
  const std::optional<AutomatonClaim> set = as_guess(pattern);
  if (set && try_guess(*set, effort)) descriptions_[width].best = pattern;
  return !set || std::ranges::count(refuted_, set->losing) == 0;
}

const Pattern* Inquiry::conjecture(std::size_t width, Effort effort) {
  if (conjectured_.contains(width) && conjectured_.at(width) >= effort)
    return known_conjecture(width);
  try {
    const Stage& stage = stages.at(effort == Effort::quick ? 1 : conjecture_stages - 1);
    const Sample* box = sample(width, cells_of(stage, width, grundy_), budget_.scaled(stage.work));
    Guess found = conjectures_.contains(width) ? conjectures_.at(width) : Guess();
    if (box != nullptr && !found.pattern) {
      budget_.within(budget_.scaled(3 * stage.work),
                     [&] { found.pattern = earn_conjecture(*box, rules_, is_linear(), budget_); });
    }
    if (box != nullptr) found.side = std::max(found.side, box->side);
    const bool passes =
        found.pattern &&
        holds_beyond(found, width, effort == Effort::quick ? quick_test : thorough_test) &&
        survives_check(*found.pattern, width, effort);
    conjectures_.erase(width);
    if (passes) conjectures_[width] = std::move(found);
  } catch (const InputError& error) {
    // The fault is in a position that a question may never come to.
    setback_ = {Kind::faulty, error.what()};
    conjectures_.erase(width);
  }
  conjectured_[width] = effort;
  return known_conjecture(width);
}

void Inquiry::announce(const Pattern& pattern) {
  if (!announced_) budget_.limits().guess(clause(pattern.words, grundy_));
  announced_ = true;
}

}  // namespace boyi
