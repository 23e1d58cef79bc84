// The planner's work on Grundy values, and on a game as one member of a family. The ladder is that
// of game_planner.cpp: a moment of search, a quick proof, more search, a thorough proof,
// a conjecture.
#include "model/pattern_values.hpp"
#include "queries/family.hpp"
#include "queries/question.hpp"

namespace boyi {
namespace {

/// From here on a parameter makes the game's own automaton large, and then its table long.
constexpr int large_parameter = 32;
constexpr int huge_parameter = 20'000;

Names parameters_from(const RuleFile* file, int least) {
  Names names;
  for (std::size_t i = 0; file != nullptr && i < file->parameters.size(); ++i) {
    if (file->parameters[i].value.value >= least) names.push_back(file->parameters[i].name);
  }
  return names;
}

}  // namespace

bool GamePlanner::search_briefly(const std::function<void()>& step) {
  const Work before = budget_.spent();
  const bool done = budget_.within(std::max(moment_left_, glance), step);
  moment_left_ -= std::min(moment_left_, budget_.spent() - before);
  return done;
}

double GamePlanner::patience() const {
  constexpr double share_of_time = 0.2;
  const double seconds = budget_.limits().max_seconds.value_or(*Limits().max_seconds);
  return share_of_time * seconds * one_second;
}

// The questions of a batch share the allowance, or each would wait for it in turn.
bool GamePlanner::search_before_guess(double likely_work, const std::function<void()>& step) {
  const bool needs_luck = likely_work > patience();
  Work& used = needs_luck ? searched_for_luck_ : searched_before_guess_;
  const Work whole = std::min(static_cast<Work>(patience()), needs_luck ? probe : ~Work{0});
  const Work before = budget_.spent();
  const bool done = used < whole && budget_.within(whole - used, step);
  if (!done) used += budget_.spent() - before;
  return done;
}

const Pattern* GamePlanner::conjecture_after_proof(Inquiry* inquiry, std::size_t width) {
  if (inquiry == nullptr) return nullptr;
  if (tried_before_guess_.insert(inquiry).second)
    budget_.within(static_cast<Work>(patience()), [&] { inquiry->prove(Effort::thorough); });
  if (inquiry->proof() && inquiry->losing_automaton()) return nullptr;
  inquiry->conjecture(width, Effort::quick);
  return inquiry->conjecture(width, Effort::thorough);
}

bool GamePlanner::has_large_parameter() {
  if (!has_large_parameter_)
    has_large_parameter_ =
        families_ != nullptr && !parameters_from(game_.ruleset().file(), large_parameter).empty();
  return *has_large_parameter_;
}

bool GamePlanner::needs_family() {
  const bool is_closed = known().outcomes || (known().values && !by_table_);
  return !is_closed && !parameters_from(game_.ruleset().file(), huge_parameter).empty();
}

Family* GamePlanner::family(bool grundy, const std::function<void()>& search, bool& searched) {
  const RuleFile* file = game_.ruleset().file();
  searched = search_briefly(search);
  if (searched) return nullptr;
  if (Family* known = families_->proved_for(game_, grundy)) return known;
  Family* found = families_->of(game_, parameters_from(file, large_parameter), grundy);
  if (found == nullptr || found->prove(Effort::quick)) return found;
  if (parameters_from(file, huge_parameter).empty()) return nullptr;
  searched = budget_.within(probe, search);
  return !searched && found->prove(Effort::thorough) ? found : nullptr;
}

bool GamePlanner::answer_by_family(const std::vector<Part>& alone, const Ask& ask) {
  if (!has_large_parameter()) return false;
  bool searched = false;
  if (!family_outcomes_) {
    if (Family* found = family(
            false, [&] { search(alone, ask); }, searched))
      family_outcomes_ = found->outcomes_of(*game_.ruleset().file());
  }
  if (family_outcomes_) ask_outcomes(*family_outcomes_, alone[0].position, ask);
  return searched || family_outcomes_;
}

Values& GamePlanner::values_for(const Position& position) {
  Values& exhaustive = values();
  if (known().values && !by_table_) return exhaustive;
  if (pattern_values_ != nullptr) return *pattern_values_;
  const auto search = [&] { exhaustive.grundy(position); };
  // Under misère play the values are those of the normal game, which only its table gives.
  if (game_.misere()) return exhaustive;
  bool searched = false;
  if (Family* found = has_large_parameter() ? family(true, search, searched) : nullptr) {
    kept_values_ = found->values_of(*game_.ruleset().file());
    return *(pattern_values_ = kept_values_.get());
  }
  const auto& accept_guess = budget_.limits().guess;
  if (searched || (by_table_ && table().may_prove_period()) || search_briefly(search))
    return exhaustive;
  if (is_small(position) && is_soon_tabled(to_words(position), search)) return exhaustive;

  Inquiry* const inquiry = own_inquiry(true);
  const auto is_proved = [&](Effort effort) {
    if (inquiry != nullptr && inquiry->prove(effort)) pattern_values_ = &inquiry->proved_values();
    return pattern_values_ != nullptr;
  };
  if (is_proved(Effort::quick)) return *pattern_values_;
  if (accept_guess) {
    if (is_small(position) && search_before_guess(likely_work(position), search)) return exhaustive;
    const Pattern* pattern = conjecture_after_proof(inquiry, position.size());
    if (is_proved(Effort::quick)) return *pattern_values_;
    if (pattern != nullptr) {
      inquiry->announce(*pattern);
      if (!kept_values_) kept_values_ = conjectured_values(inquiry->rules(), *pattern, budget_);
      return *kept_values_;
    }
  }
  if (is_small(position) && budget_.within(probe, search)) return exhaustive;
  if (is_proved(Effort::thorough)) return *pattern_values_;
  mentioning_conjecture(inquiry, position.size(), [&] {
    if (!by_table_) budget_.require_work(likely_work(position));
    search();
  });
  return exhaustive;
}

void GamePlanner::mentioning_conjecture(Inquiry* inquiry, std::size_t width,
                                        const std::function<void()>& step) {
  try {
    step();
  } catch (const LimitError& error) {
    if (budget_.limits().guess || inquiry == nullptr || error.cause() == LimitError::Cause::stop)
      throw;
    if (error.cause() != LimitError::Cause::time) inquiry->conjecture(width, Effort::quick);
    if (!inquiry->has_conjecture(width)) throw;
    throw LimitError(error.what() + conjecture_hint(), error.cause());
  }
}

}  // namespace boyi
