#include "queries/table.hpp"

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

void for_each_grundy(const Game& game, const Number& upto,
                     const std::function<void(const Position&, const Number&)>& visit,
                     const TableOptions& options) {
  GrundyBox(game, upto, options).for_each([&](Words position, Word value) {
    visit(to_position(position), to_number(value));
  });
}

}  // namespace boyi
