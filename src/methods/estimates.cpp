#include "methods/estimates.hpp"

#include <algorithm>

#include "model/exact_moves.hpp"
#include "model/selection.hpp"

namespace boyi {
namespace {

constexpr double least_work_per_position = 20;
/// To list the moves of a larger position would cost more than the estimate is worth.
constexpr Work longest_count_of_moves = 100 * microsecond;

Number largest_constant(const Expr& expr) {
  Number largest = abs(expr.value);
  for (const Expr& arg : expr.args) largest = std::max(largest, largest_constant(arg));
  return largest;
}

/// How often the move could be made in a row before a number comes down to `floor`. 0 if it raises
/// one, as then there is no telling.
double repeats(const Position& from, const Position& to, const Number& floor) {
  std::optional<Number> times;
  for (std::size_t i = 0; i < from.size(); ++i) {
    if (to[i] > from[i]) return 0;
    if (to[i] == from[i]) continue;
    const Number fits = (from[i] - floor) / (from[i] - to[i]);
    times = std::min(fits, times.value_or(fits));
  }
  return static_cast<double>(std::max<Word>(clamp_to_word(times.value_or(0)), 0));
}

}  // namespace

Position corner_of(const Goal& goal) {
  if (const auto* one = goal.in<OnePosition>()) return {one->numbers.begin(), one->numbers.end()};
  return goal.in<Box>()->corner;
}

double cells_below(const Position& position, bool sorted) {
  constexpr double beyond_all_hope = 1e30;
  double cells = 1;
  for (std::size_t i = 0; i < position.size() && cells < beyond_all_hope; ++i) {
    const double place = sorted ? static_cast<double>(i + 1) : 1;
    cells *= (roughly(position[i]) + place) / place;
  }
  return cells;
}

// The first move of each rule is taken to be open again and again, down to where the rules' own
// constants might interfere. Such moves on different numbers multiply.
double least_search(const Game& game, const Position& position, Budget& budget) {
  if (game.ruleset().written() == nullptr) return 0;
  const RuleFile& file = *game.ruleset().written();
  Number floor = 0;
  file.for_each_expr([&](const Expr& expr) { floor = std::max(floor, largest_constant(expr)); });
  std::vector<double> alone(position.size(), 1);
  double longest = 1;
  const auto note = [&](const Option& to) {
    if (to.empty() || to.back().size() != position.size()) return false;
    const Position& rest = to.back();
    const double times = repeats(position, rest, floor);
    longest = std::max(longest, times);
    const std::size_t i = std::ranges::mismatch(position, rest).in1 - position.begin();
    if (times > 0 && std::equal(&position[i] + 1, &position.back() + 1, &rest[i] + 1))
      alone[i] = std::max(alone[i], times);
    return false;
  };
  for (const Rule& rule : file.rules) {
    try {
      budget.within(millisecond + 2 * microsecond * position.size(), [&] {
        for_each_option(file, {rule, file.width()}, position, budget, note);
      });
    } catch (const InputError&) {
      // Search reports the fault if it comes to it.
    }
  }
  double box = 1;
  for (const double times : alone) box *= times;
  return least_work_per_position * std::max(longest, box);
}

double count_of_moves(const Game& game, const Position& position, Budget& budget) {
  double moves = 0;
  if (game.ruleset().written() == nullptr) return moves;
  try {
    budget.within(longest_count_of_moves, [&] {
      game.ruleset().rules().for_each_move(to_words(position), budget,
                                           [&](Packed /*to*/) { return ++moves > 0; });
    });
  } catch (const InputError&) {
    // Search reports the fault if it comes to it.
  }
  return moves;
}

Cost cost_of_table(HeapTable& table, const Goal& goal) {
  // For each heap. The rates vary tenfold between games, which the planner finds out.
  constexpr double work_to_split = 200;
  constexpr double work_to_subtract = 4;
  constexpr double work_for_a_bit = 1;
  constexpr double work_for_most_periods = 10 * millisecond;

  const double heaps = roughly(corner_of(goal)[0]) + 1 - static_cast<double>(table.values().size());
  if (heaps <= 0 || table.periodicity()) return Cost::sure();
  double each = table.rules().splits() ? work_to_split : work_to_subtract;
  if (table.values().holds_bits()) each = work_for_a_bit;
  if (!table.may_prove_period()) return Cost::sure(each * heaps);
  const double for_period =
      std::max(work_for_most_periods, 2 * each * roughly(*table.rules().reach()));
  return Cost::sure(std::min(each * heaps, for_period));
}

}  // namespace boyi
