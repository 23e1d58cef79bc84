#include "queries/patterns.hpp"

#include "check/formula.hpp"
#include "heaps/heap_rules.hpp"

namespace boyi {

bool Patterns::suit(const Ruleset& rules) {
  return rules.rule_file() != nullptr && !rules.shape().splits &&
         (rules.heap_rules() == nullptr || rules.heap_rules()->sequence);
}

// By the size of the box below the position. One number has as many moves as it is large, or may.
Patterns::Reach Patterns::reach_of(const Position& corner) {
  std::size_t bits = 0;
  for (const Number& n : corner) bits += bit_length(n);
  return bits <= 18 - (corner.size() == 1 ? 4 : 0) ? Reach::easy
         : bits <= (corner.size() == 1 ? 24 : 32)  ? Reach::hard
                                                   : Reach::beyond;
}

const Fit* Patterns::guess(std::size_t width) {
  if (!budget_.limits().guess) return nullptr;
  if (!fits_.contains(width)) {
    std::optional<Fit>& fit = fits_[width];
    try {
      fit = finder_.conjecture(width);
    } catch (const InputError&) {
      return nullptr;  // The fault is in a position that this question may never come to.
    }
    if (fit) budget_.limits().guess("the player to move loses exactly when " + fit->words);
  }
  return fits_[width] ? &*fits_[width] : nullptr;
}

OutcomeTheory* Patterns::theory_for(const Position& position) {
  const Reach reach = reach_of(position);
  if (reach == Reach::easy) return nullptr;
  if (!proved_ && finder_.prove_automaton(reach == Reach::beyond))
    proved_ = proved_outcomes(*finder_.proof(), budget_);
  if (proved_) return proved_.get();
  const Fit* fit = reach == Reach::beyond ? guess(position.size()) : nullptr;
  if (fit != nullptr && !guessed_) guessed_ = guessed_outcomes(finder_.rules(), *fit, budget_);
  return fit != nullptr ? guessed_.get() : nullptr;
}

std::unique_ptr<LosingSequence> Patterns::losing(const std::optional<Number>& upto) {
  const RuleFile& rules = finder_.rules();
  const std::size_t width = rules.width() - rules.defaults.size();
  const Reach reach = upto ? reach_of(Position(width, *upto)) : Reach::hard;
  if (reach == Reach::easy) return nullptr;
  const bool sorted = rules.unordered && rules.defaults.empty();
  if (finder_.prove_automaton(reach == Reach::beyond)) {
    const Automaton& set = *finder_.proof()->losing;
    try {
      return members_in_order(losing_starts(rules, set, Automata(set.numeration, budget_)), sorted,
                              budget_);
    } catch (const OutsideProver&) {
      return nullptr;
    }
  }
  const Fit* fit = reach == Reach::beyond ? guess(width) : nullptr;
  return fit != nullptr && fit->automaton ? members_in_order(*fit->automaton, sorted, budget_)
                                          : nullptr;
}

}  // namespace boyi
