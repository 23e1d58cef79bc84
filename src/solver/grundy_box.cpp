#include "solver/grundy_box.hpp"

#include "boyi/error.hpp"
#include "solver/long_run.hpp"

namespace boyi {

GrundyBox::GrundyBox(const Game& game, const Number& upto, const TableOptions& options)
    : game_(game),
      engine_(options.limits),
      names_(game.ruleset().shape().names),
      top_(clamp_to_word(upto)) {
  if (upto < 0) throw InputError("the bound is negative");
  if (game.misere()) throw InputError("Grundy values are for normal play; 'losing' takes --misere");
  if (top_ == word_limit) throw LimitError(fmt::format("no table goes up to {}", brief(upto)));
  const HeapRules* rules = game.ruleset().heap_rules();
  if (rules == nullptr) {
    if (!options.checkpoint.empty())
      throw InputError("--checkpoint is for subtraction and octal games");
    return;
  }
  table_.emplace(*rules, engine_.budget(), false, usable_threads(options));
  reach_with_checkpoint(*table_, top_ + 1, options, engine_.budget());
}

void GrundyBox::for_each(const std::function<void(Words, std::uint64_t)>& visit) {
  Budget& budget = engine_.budget();
  if (table_) {
    for (Word heap = 0; heap <= top_; ++heap) {
      budget.spend(16);
      visit({&heap, 1}, (*table_)[heap]);
    }
    return;
  }
  GrundyTheory& theory = engine_.values(game_);
  std::vector<Word> numbers(names_.size());
  Position position(names_.size());
  do {
    budget.spend(64);
    position.assign(numbers.begin(), numbers.end());
    if (!game_.ruleset().has(position)) continue;
    game_.ruleset().complete(position);
    visit(numbers, theory.grundy(position).get_ui());
  } while (next_in_box(numbers, top_));
}

void for_each_grundy(const Game& game, const Number& upto,
                     const std::function<void(const Position&, const Number&)>& visit,
                     const TableOptions& options) {
  GrundyBox(game, upto, options).for_each([&](Words position, std::uint64_t value) {
    visit(to_position(position), from_unsigned(value));
  });
}

}  // namespace boyi
