// Rows go by blocks. A block of small numbers takes the game's word arithmetic if it has any, and
// every other row is a question for the planner.
#include "queries/rows.hpp"

#include <numeric>

#include "base/words.hpp"

namespace boyi {
namespace {

/// Few enough to stay in the first cache between the test of their size and the verdicts.
constexpr std::size_t numbers_per_block = 2048;
constexpr Work work_per_row = 100;

bool are_small(std::span<const std::uint64_t> numbers) {
  return std::reduce(numbers.begin(), numbers.end(), std::uint64_t{0}, std::bit_or<>()) <
         std::uint64_t{word_limit};
}

}  // namespace

void decide_rows(Planner& planner, const Game& game, std::span<const std::uint64_t> numbers,
                 std::size_t width, std::span<bool> verdicts) {
  static_assert(sizeof(bool) == sizeof(std::uint8_t));
  game.ruleset().check_count(width);
  if (numbers.size() != width * verdicts.size())
    throw InputError(tr("there must be one verdict for each row of numbers"));
  Budget& budget = planner.budget();
  const QuickVerdicts& quick = planner.of(game).quick_verdicts();
  const std::size_t rows_per_block = 1 + numbers_per_block / std::max<std::size_t>(width, 1);
  Position position(width);
  for (std::size_t row = 0; row < verdicts.size();) {
    const std::size_t end = std::min(row + rows_per_block, verdicts.size());
    const auto block = numbers.subspan(row * width, (end - row) * width);
    budget.reached("rows", row, verdicts.size());
    budget.spend(block.size());
    if (quick && are_small(block)) {
      quick(block, width, reinterpret_cast<std::uint8_t*>(&verdicts[row]));
      row = end;
    }
    for (; row < end; ++row) {
      budget.spend(work_per_row);
      for (std::size_t i = 0; i < width; ++i) {
        mpz_import(position[i].get_mpz_t(), 1, 1, sizeof(std::uint64_t), 0, 0,
                   &numbers[row * width + i]);
      }
      try {
        verdicts[row] = planner.outcome(game, position) == Outcome::first;
      } catch (const InputError& error) {
        throw InputError(tr("row {}: {}", row, error.what()));
      }
    }
  }
}

}  // namespace boyi
