#include "queries/grundy_box.hpp"

#include "boyi/error.hpp"
#include "queries/long_run.hpp"

namespace boyi {

GrundyBox::GrundyBox(const Game& game, const Number& upto, const TableOptions& options)
    : space_(game, options.heaps), engine_(options.limits), top_(clamp_to_word(upto)) {
  if (upto < 0) throw InputError("the bound is negative");
  if (game.misere()) throw InputError("Grundy values are for normal play; 'losing' takes --misere");
  if (!game.ruleset().can_be_added(false))
    throw InputError("a game that ends by 'win if' has no Grundy values");
  if (top_ == word_limit) throw LimitError(fmt::format("no table goes up to {}", brief(upto)));
  const HeapRules* rules = space_.is_usual() ? game.ruleset().heap_rules() : nullptr;
  if (rules == nullptr) {
    if (!options.checkpoint.empty())
      throw InputError("--checkpoint is for subtraction and octal games");
    return;
  }
  table_.emplace(*rules, engine_.budget(), false, usable_threads(options));
  reach_with_checkpoint(*table_, top_ + 1, options, engine_.budget());
}

std::optional<Periodicity> GrundyBox::look_further(std::size_t count) {
  if (!table_ || !table_->may_prove_period()) return std::nullopt;
  const double end = engine_.budget().seconds() + 2;
  try {
    table_->reach(count, [&] {
      if (engine_.budget().seconds() > end) throw LimitError("long enough");
    });
  } catch (const LimitError&) {
    return std::nullopt;
  }
  return periodicity();
}

void GrundyBox::for_each(const std::function<void(Words, Word)>& visit) {
  Budget& budget = engine_.budget();
  if (table_) {
    for (Word heap = 0; heap <= top_; ++heap) {
      budget.spend(16);
      visit({&heap, 1}, (*table_)[heap]);
    }
    return;
  }
  GrundyTheory& theory = engine_.values(space_.game());
  std::vector<Part> parts;
  // The far corner first, so that a table is made at its full size, or refused, at once.
  std::vector<Word> numbers(space_.width(), top_);
  if (space_.game().ruleset().rule_file() == nullptr && space_.place(numbers, parts))
    theory.grundy(parts[0].position);
  numbers.assign(numbers.size(), 0);
  do {
    budget.spend(64);
    if (const std::optional<Word> value =
            space_.is_usual() ? theory.known_value(numbers) : std::nullopt) {
      visit(numbers, *value);
    } else if (space_.place(numbers, parts)) {
      Word sum = 0;
      for (const Part& part : parts) sum ^= theory.grundy(part.position).get_si();
      visit(numbers, sum);
    }
  } while (next_in_box(numbers, top_));
}

void for_each_grundy(const Game& game, const Number& upto,
                     const std::function<void(const Position&, const Number&)>& visit,
                     const TableOptions& options) {
  GrundyBox(game, upto, options).for_each([&](Words position, Word value) {
    visit(to_position(position), value);
  });
}

}  // namespace boyi
