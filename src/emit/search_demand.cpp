// What a search needs is its positions times the turns of the rules' loops at a usual one. The
// positions are those of the whole box, unless a trial from the top of the range meets only a few.
#include <cmath>
#include <numbers>

#include "emit/rule_code.hpp"
#include "emit/search_code.hpp"
#include "model/exact_moves.hpp"

namespace boyi {
namespace {

/// So many cells are no burden, however few of them are used,
constexpr double small_array = 1e6;
/// and more than this are worth it only if all may be.
constexpr double large_array = 6e7;
/// A game of more numbers is seldom asked about with all of them large.
constexpr std::size_t widest_filled_box = 3;

constexpr double seconds_per_look_up = 4e-7;
constexpr double bytes_per_entry = 150;

constexpr int sampled_positions = 8;
constexpr Work longest_trial = 300 * millisecond;

/// A number between 0 and `high`. Successive indexes spread evenly.
Number sample_below(const Number& high, std::size_t index) {
  constexpr int scale = 1000;
  const double share = std::fmod(static_cast<double>(index + 1) * std::numbers::phi, 1.0);
  return high * static_cast<int>(share * scale) / scale;
}

/// The turns of the rules' loops at one position, on average over the box.
double usual_steps(const Draft& draft) {
  const RuleFile& rules = *draft.job.rules();
  const std::vector<RulePlan> plans = plans_of(rules);
  Draft trial = draft;
  trial.steps = 0;
  for (std::size_t sample = 0; sample < sampled_positions; ++sample) {
    Function scratch = trial.begin("trial", Code::Type::none, rules.names, rules.has_list);
    for (auto& [slot, number] : trial.variables) {
      const Number own = slot < rules.width()
                             ? sample_below(number.high, sample * (slot + 1) + slot)
                             : std::min<Number>(number.high, usual_size);
      number = number.within(own, own);
    }
    for (const RulePlan& plan : plans)
      for_each_option(trial, scratch.body, plan,
                      [](Block& /*block*/, const OptionCode& /*option*/) {});
  }
  return trial.steps / sampled_positions + static_cast<double>(plans.size());
}

/// Throws InputError if there is no such start.
void explore(const Ruleset& game, Position start, std::set<Position>& met, Budget& budget) {
  const RuleFile& rules = *game.written();
  const std::vector<RulePlan> plans = plans_of(rules);
  game.complete(start, budget);
  for (std::vector<Position> waiting = {start}; !waiting.empty();) {
    const Position position = std::move(waiting.back());
    waiting.pop_back();
    if (ending_of(rules, position, budget)) continue;
    const auto meet = [&](const Option& option) {
      budget.spend(microsecond * option.size());
      std::ranges::copy_if(option, std::back_inserter(waiting),
                           [&](const Position& part) { return met.insert(part).second; });
      return true;
    };
    for (const RulePlan& plan : plans) for_each_option(rules, plan, position, budget, meet);
  }
}

/// From a few starts at the top of the range. Nothing if they are too many to go through quickly.
std::optional<double> positions_in_reach(const Draft& draft) {
  const EmitJob& job = draft.job;
  if (job.rules()->has_list || !job.parameters().empty()) return std::nullopt;
  Budget budget({.max_seconds = std::nullopt, .stop = job.options.batch.limits.stop});
  std::optional<double> most;
  for (std::size_t sample = 0; sample < 3; ++sample) {
    Position start(job.layout.by_lines ? job.rules()->given() : job.layout.width, draft.bound);
    for (std::size_t i = 0; sample > 0 && i < start.size(); ++i)
      start[i] -= sample_below(draft.bound / 2, sample + i);
    std::set<Position> met;
    try {
      if (!budget.within(longest_trial, [&] { explore(job.game.ruleset(), start, met, budget); }))
        return std::nullopt;
      most = std::max(most.value_or(1), static_cast<double>(met.size()));
    } catch (const InputError&) {
      // The program stops there too.
    } catch (const TooManyParts&) {
      return std::nullopt;
    }
  }
  return most;
}

/// Infinite where the numbers may grow, or a list may have any length.
double cells_in_box(const Draft& draft) {
  if (std::ranges::count(draft.reach->may_outgrow, true) > 0) return HUGE_VAL;
  if (draft.job.rules()->has_list) {
    const std::optional<std::size_t>& heaps = draft.job.options.heaps;
    return heaps ? std::pow(draft.reach->highs.back().get_d() + 1, static_cast<double>(*heaps))
                 : HUGE_VAL;
  }
  double cells = 1;
  for (const Number& high : draft.reach->highs) cells *= high.get_d() + 1;
  return cells;
}

}  // namespace

bool choose_store(Draft& draft) {
  const RuleFile& rules = *draft.job.rules();
  const Printer& printer = draft.job.printer;
  const double cells = cells_in_box(draft);
  std::optional<double> few;
  if (cells > small_array) few = positions_in_reach(draft);
  if (rules.has_list && cells <= small_array) few = cells;
  const bool is_filled =
      rules.defaults.empty() && rules.width() <= widest_filled_box && std::isfinite(cells);
  const bool is_array = !few && !rules.has_list && (is_filled || cells <= large_array);

  Demand& demand = draft.demand;
  if (is_array) {
    demand.seconds += cells * usual_steps(draft) * printer.seconds_per_move;
    // With one number, a line of play may be as long as the array.
    demand.bytes += cells * printer.bytes_per_cell * (rules.width() == 1 ? 2 : 1);
  } else if (few) {
    demand.seconds += *few * std::min(usual_steps(draft), *few) *
                      (printer.seconds_per_move + seconds_per_look_up);
    demand.bytes += *few * bytes_per_entry;
  } else {
    demand.is_open = true;
  }
  return is_array;
}

}  // namespace boyi
