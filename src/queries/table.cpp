#include "queries/table.hpp"

#include <cmath>

#include "base/words.hpp"

namespace boyi {

GrundyBox::GrundyBox(const Game& game, const Number& upto, const TableOptions& options)
    : space_(game, options.heaps),
      planner_(options.limits),
      game_(planner_.of(game)),
      top_(clamp_to_word(upto)) {
  if (upto < 0) throw InputError(tr("the bound is negative"));
  if (game.misere())
    throw InputError(tr("Grundy values are for normal play; 'losing' takes `misere`"));
  game.ruleset().check_has_values();
  if (top_ == word_limit) throw LimitError(tr("no table goes up to {}", brief(upto)));
  values_ = &game_.values_upto(space_, top_, options);
}

void GrundyBox::for_each(const std::function<void(Words, Word)>& visit) {
  std::vector<Word> numbers(space_.width());
  do {
    if (const std::optional<Word> value = game_.value_small(*values_, numbers))
      visit(numbers, *value);
  } while (next_in_box(numbers, top_));
}

std::vector<std::int32_t> GrundyBox::array(std::size_t cells) {
  Budget& budget = planner_.budget();
  budget.charge(cells * sizeof(std::int32_t));
  std::vector<std::int32_t> values;
  values.reserve(cells);

  // After the first period of one heap, the rest is copies.
  const bool is_one_heap = space_.width() == 1 && space_.shape().as_typed;
  const Periodic* periodic = is_one_heap ? game_.period(0, cells) : nullptr;
  const std::size_t distinct =
      periodic != nullptr ? clamp_to_word(periodic->preperiod + periodic->period) : cells;
  std::vector<Word> numbers(space_.width());
  while (values.size() < std::min(cells, distinct)) {
    const Word value = game_.value_small(*values_, numbers).value_or(-1);
    if (value > INT32_MAX) throw LimitError(tr("the values of an array must be below 2^31"));
    values.push_back(static_cast<std::int32_t>(value));
    budget.reached("positions", values.size(), cells);
    next_in_box(numbers, top_);
  }
  if (values.size() == cells) return values;
  // The distance to copy from is a multiple of the period, and doubles until the copies are long.
  constexpr std::size_t long_copy = 1 << 12;
  for (std::size_t distance = to_word(periodic->period); values.size() < cells;) {
    const std::size_t done = values.size();
    const std::size_t count = std::min(distance, cells - done);
    budget.reached("positions", done, cells);
    budget.spend(count);
    values.resize(done + count);
    std::copy_n(&values[done - distance], count, &values[done]);
    if (distance < long_copy) distance *= 2;
  }
  return values;
}

GrundyTable grundy_table(const Game& game, const Number& upto, const TableOptions& options) {
  const std::size_t width = Space(game, options.heaps).width();
  const auto side = static_cast<double>(std::max<Word>(clamp_to_word(upto), 0) + 1);
  const double cells = std::pow(side, static_cast<double>(width));
  Budget(options.limits).require_memory(cells * sizeof(std::int32_t));
  return {width, GrundyBox(game, upto, options).array(std::llround(cells))};
}

void for_each_grundy(const Game& game, const Number& upto,
                     const std::function<void(const Position&, const Number&)>& visit,
                     const TableOptions& options) {
  GrundyBox(game, upto, options).for_each([&](Words position, Word value) {
    visit(to_position(position), to_number(value));
  });
}

}  // namespace boyi
