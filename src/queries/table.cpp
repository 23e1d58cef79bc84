#include "queries/table.hpp"

#include <algorithm>
#include <cmath>

#include "base/phrase.hpp"
#include "base/system.hpp"
#include "methods/table.hpp"

namespace boyi {
namespace {

double cells_upto(Word top, std::size_t width) {
  return std::pow(static_cast<double>(std::max<Word>(top, 0) + 1), static_cast<double>(width));
}

/// The distance to copy from is a multiple of the period, and doubles until the copies are long.
void repeat_period(std::vector<std::int32_t>& values, std::size_t period, std::size_t cells,
                   Budget& budget) {
  constexpr std::size_t long_copy = 1 << 12;
  for (std::size_t distance = period; values.size() < cells;) {
    const std::size_t done = values.size();
    const std::size_t count = std::min(distance, cells - done);
    budget.reached("positions", done, cells);
    budget.spend(count);
    values.resize(done + count);
    std::copy_n(&values[done - distance], count, &values[done]);
    if (distance < long_copy) distance *= 2;
  }
}

}  // namespace

GrundyBox::GrundyBox(const Game& game, const Number& upto, TableOptions options)
    : space_(game, options.heaps),
      options_(std::move(options)),
      planner_(options_.limits, method_table()),
      top_(clamp_to_word(upto)) {
  if (upto < 0) throw InputError(phrase("the bound is negative"));
  if (game.misere())
    throw InputError(phrase("Grundy values are for normal play; 'losing' takes `misere`"));
  if (!game.has_scores()) game.ruleset().check_has_values();
  if (top_ == word_limit) throw LimitError(phrase("no table goes up to {}", brief(upto)));
  if (!options_.checkpoint.empty() &&
      (!space_.is_usual() || game.ruleset().heap_rules(planner_.budget()) == nullptr))
    throw InputError(phrase("`checkpoint` is for subtraction and octal games"));
  with_values([](Lookup& /*values*/) {});
}

void GrundyBox::with_values(FunctionRef<void(Lookup&)> use) {
  const Box box = {Position(space_.width(), to_number(top_)), cells_upto(top_, space_.width()),
                   false, &options_, usable_threads(options_.threads)};
  const Game& game = space_.game();
  planner_.answer(game.has_scores()
                      ? Goal::of<Scores>(game, Quantity::score, box)
                      : Goal::of<Values>(game, Quantity::value, box_of_one_part(game, box)),
                  [&](const Fact& fact) {
                    Lookup values(game, fact, planner_.budget());
                    // A theorem's own table is then made at its full size, or refused, at once.
                    if (fact.basis == Basis::theorem) values(to_words(box.corner));
                    use(values);
                  });
}

std::shared_ptr<Periodic> GrundyBox::period(Work effort) {
  if (space_.width() > 1 || space_.game().has_scores()) return nullptr;
  return planner_.find_as<Periodic>(
      Goal::of<Periodic>(space_.game(), Quantity::value, AllPositions{1}).with_effort(effort));
}

void GrundyBox::for_each(FunctionRef<void(Words, Word)> visit) {
  std::vector<Word> numbers(space_.width());
  with_values([&](Lookup& values) {
    do {
      if (const std::optional<Word> value = values(numbers)) visit(numbers, *value);
    } while (next_in_box(numbers, top_));
  });
}

std::vector<std::int32_t> GrundyBox::array() {
  Budget& budget = planner_.budget();
  const std::size_t cells = std::llround(cells_upto(top_, space_.width()));
  budget.charge(cells * sizeof(std::int32_t));
  std::vector<std::int32_t> found;
  found.reserve(cells);

  // After the first period of one heap, the rest is copies.
  const std::shared_ptr<Periodic> periodic = period(0);
  const std::size_t distinct =
      periodic ? std::min<Word>(clamp_to_word(periodic->preperiod + periodic->period), top_ + 1)
               : cells;
  std::vector<Word> numbers(space_.width());
  with_values([&](Lookup& values) {
    while (found.size() < distinct) {
      const Word value = values(numbers).value_or(-1);
      if (value > INT32_MAX) throw LimitError(phrase("the values of an array must be below 2^31"));
      found.push_back(static_cast<std::int32_t>(value));
      budget.reached("positions", found.size(), cells);
      next_in_box(numbers, top_);
    }
  });
  if (distinct < cells) repeat_period(found, to_word(periodic->period), cells, budget);
  return found;
}

GrundyTable grundy_table(const Game& game, const Number& upto, const TableOptions& options) {
  game.ruleset().check_has_values();
  const std::size_t width = Space(game, options.heaps).width();
  Budget(options.limits)
      .require_memory(cells_upto(clamp_to_word(upto), width) * sizeof(std::int32_t));
  return {width, GrundyBox(game, upto, options).array()};
}

ScoreTable score_table(const Game& game, const Number& upto, const TableOptions& options) {
  if (!game.has_scores()) throw InputError(phrase("{} has no scores", game.name()));
  ScoreTable table = {Space(game, options.heaps).width()};
  const double cells = cells_upto(clamp_to_word(upto), table.width);
  Budget(options.limits).require_memory(cells * sizeof(Word));
  GrundyBox box(game, upto, options);
  table.values.assign(std::llround(cells), ScoreTable::no_position);
  box.for_each([&, side = to_word(upto) + 1](Words position, Word margin) {
    Word cell = 0;
    for (const Word n : position) cell = cell * side + n;
    table.values[cell] = margin;
  });
  return table;
}

void for_each_grundy(const Game& game, const Number& upto,
                     const std::function<void(const Position&, const Number&)>& visit,
                     const TableOptions& options) {
  GrundyBox(game, upto, options).for_each([&](Words position, Word value) {
    visit(to_position(position), to_number(value));
  });
}

}  // namespace boyi
