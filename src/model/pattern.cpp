#include "model/pattern.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "automata/regex.hpp"
#include "base/words.hpp"
#include "language/evaluator.hpp"
#include "model/aimed_moves.hpp"

namespace boyi {
namespace {

OptionTest is_lost(Outcomes& outcomes) {
  return [&](const Option& to) {
    if (to.size() > 1) throw LimitError(tr("a conjecture on one part says nothing of a split"));
    return !outcomes.wins(to[0]);
  };
}

class ProvedOutcomes final : public Outcomes {
 public:
  ProvedOutcomes(const RuleFile& rules, Automaton losing, Budget& budget)
      : rules_(rules),
        losing_(std::move(losing)),
        budget_(budget),
        moves_(rules, losing_, budget) {}

  bool wins(const Position& position) override { return !losing_.contains(position, budget_); }

  void winning_moves(const Position& position, MoveList& moves) override {
    moves_.add(position, std::nullopt, is_lost(*this), moves);
  }

  Basis basis() const override { return Basis::proved; }

  Explanation explain(const Position& position) override {
    Explanation steps = {tr("It is proved that a position loses exactly when {}.",
                            after_a_word(Pattern::of_automaton(losing_, rules_.names).words))};
    for (const Number& n : position)
      steps.push_back(
          tr("{} is written {}.", n,
             n == 0 ? "0" : fmt::to_string(fmt::join(losing_.numeration.digits(n, budget_), ""))));
    steps.push_back(tr("The automaton {} this. 'boyi discover' tells more of the pattern.",
                       wins(position) ? tr("rejects") : tr("accepts")));
    return steps;
  }

 private:
  const RuleFile& rules_;
  Automaton losing_;
  Budget& budget_;
  AimedMoves moves_;
};

class ConjecturedOutcomes final : public Outcomes {
 public:
  ConjecturedOutcomes(const RuleFile& rules, Pattern pattern, Budget& budget)
      : rules_(rules), pattern_(std::move(pattern)), budget_(budget) {}

  bool wins(const Position& position) override { return !pattern_.holds(position, budget_); }

  void winning_moves(const Position& position, MoveList& moves) override {
    try_some_moves(rules_, position, is_lost(*this), moves, budget_);
  }

  Basis basis() const override { return Basis::conjectured; }

  Explanation explain(const Position& /*position*/) override {
    return {
        tr("Small positions suggest, without proof, that the player to move loses exactly when {}.",
           after_a_word(pattern_.words))};
  }

 private:
  const RuleFile& rules_;
  Pattern pattern_;
  Budget& budget_;
};

}  // namespace

Pattern Pattern::of_automaton(Automaton set, const std::vector<std::string>& names) {
  constexpr std::size_t longest_regex = 60;
  std::string words = tr("an automaton of {} states accepts the position, written in {}",
                         set.size(), set.numeration.name());
  if (const auto regex = names.size() == 1 ? to_regex(set, longest_regex) : std::nullopt) {
    words = tr("{}the digits of {} in {} match the regular expression {}",
               set.accepts[0] != 0 ? tr("{} is 0, or ", names[0]) : "", names[0],
               set.numeration.name(), *regex);
  }
  return {.words = words, .automaton = std::move(set)};
}

bool Pattern::holds(const Position& position, Budget& budget) const {
  if (automaton) return automaton->contains(position, budget);
  return Evaluator(budget, position).value(*condition) != 0 ||
         (sequence && sequence->has(position[0], budget));
}

std::shared_ptr<Outcomes> proved_outcomes(const RuleFile& rules, Automaton losing, Budget& budget) {
  return std::make_shared<ProvedOutcomes>(rules, std::move(losing), budget);
}

std::shared_ptr<Outcomes> conjectured_outcomes(const RuleFile& rules, Pattern pattern,
                                               Budget& budget) {
  return std::make_shared<ConjecturedOutcomes>(rules, std::move(pattern), budget);
}

std::string clause(const std::string& words, bool grundy) {
  if (grundy) return tr("the Grundy value is {}", words);
  if (words == Pattern::always) return tr("the player to move loses in every position");
  if (words == Pattern::never) return tr("the player to move wins in every position");
  return tr("the player to move loses exactly when {}", after_a_word(words));
}

}  // namespace boyi
