#include "model/pattern_theory.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "automata/slice.hpp"
#include "check/translate.hpp"
#include "language/evaluator.hpp"

namespace boyi {
namespace {

class ProvedOutcomes final : public OutcomeTheory {
 public:
  ProvedOutcomes(const Proof& proof, Budget& budget)
      : rules_(proof.rules), losing_(*proof.losing), budget_(budget) {}

  bool wins(const Position& position) override {
    // A conversion cannot be interrupted, so it must stay a matter of seconds.
    constexpr std::size_t million_digits = 3'321'929;
    if (losing_.numeration.b > 0 &&
        bit_length(*std::max_element(position.begin(), position.end())) > million_digits) {
      throw LimitError("a proof in this numeration answers for numbers of up to 1,000,000 digits");
    }
    return !losing_.contains(position);
  }

  void winning_moves(const Position& position, MoveList& moves) override {
    if (!winning_moves_) winning_moves_ = relation();
    std::vector<Bound> bounds(2 * position.size());
    for (std::size_t i = 0; i < position.size(); ++i) bounds[i] = {Bound::Kind::equal, position[i]};
    const Slice targets(*winning_moves_, bounds, budget_);
    const Number before = moves.count();
    const bool all = targets.for_each([&](const Position& both) {
      Option option(1, Position(both.begin() + std::ssize(position), both.end()));
      moves.afford(option, budget_);
      moves.add(std::move(option));
      return !moves.full();
    });
    if (!all && moves.counting()) moves.add_unlisted(targets.count() - (moves.count() - before));
  }

  Basis basis(const Position& /*position*/) override { return Basis::proved; }

  Explanation explain(const Position& position) override {
    Explanation steps = {fmt::format("It is proved that a position loses exactly when {}.",
                                     automaton_fit(losing_).words)};
    for (const Number& n : position)
      steps.push_back(
          fmt::format("{} is written {}.", n,
                      n == 0 ? "0" : fmt::to_string(fmt::join(losing_.numeration.digits(n), ""))));
    steps.push_back(fmt::format("The automaton {} this. 'boyi discover' tells more of the pattern.",
                                wins(position) ? "rejects" : "accepts"));
    return steps;
  }

 private:
  /// The pairs of a position and a losing one that a move leads to.
  Automaton relation() const {
    const Automata automata(losing_.numeration, budget_);
    const std::size_t width = rules_.width();
    const Formula::Variables target = variables(width, width);
    Translator translator(width);
    Formula::Variables order = variables(width);
    Formula moves = Formula::any({});
    do {
      moves.parts.push_back(translator.some_move(rules_, [&](const Formula::Variables& to) {
        Formula reaches = Formula::all(
            {Formula::member(losing_, target), rules_.unordered ? ascending(target) : Formula()});
        for (std::size_t i = 0; i < width; ++i)
          reaches.parts.push_back(Formula::equal(variable(to[order[i]]), variable(target[i])));
        return reaches;
      }));
    } while (rules_.unordered && std::next_permutation(order.begin(), order.end()));
    return compile(Formula::all({moves, Formula::negation(translator.ended(rules_, false))}),
                   automata, variables(2 * width));
  }

  const RuleFile& rules_;
  const Automaton& losing_;
  Budget& budget_;
  std::optional<Automaton> winning_moves_;
};

class GuessedOutcomes final : public OutcomeTheory {
 public:
  GuessedOutcomes(const RuleFile& rules, const Fit& fit, Budget& budget)
      : rules_(rules), fit_(fit), budget_(budget) {}

  bool wins(const Position& position) override { return !fit_.loses(position); }

  void winning_moves(const Position& position, MoveList& moves) override {
    if (ending_of(rules_, position, budget_)) return;
    std::vector<Option> options;
    const auto consider = [&](Option to) {
      complete_position(rules_, to[0]);
      if (!wins(to[0])) moves.afford(options.emplace_back(to), budget_, options.size());
      return true;
    };
    try {
      for (const Rule& rule : rules_.rules) {
        at_rule(rules_, rule.line, position,
                [&] { return Evaluator(budget_, position).for_each_move(rule, consider); });
      }
    } catch (const LimitError&) {
      // A formula gives verdicts only. With too many moves to try, say that there are unlisted
      // ones.
      if (moves.counting()) throw;
      return moves.add_unlisted(moves.room());
    }
    moves.add_all(std::move(options));
  }

  Basis basis(const Position& /*position*/) override { return Basis::conjectured; }

  Explanation explain(const Position& /*position*/) override {
    return {fmt::format(
        "Small positions suggest, without proof, that the player to move loses exactly when {}.",
        fit_.words)};
  }

 private:
  const RuleFile& rules_;
  const Fit& fit_;
  Budget& budget_;
};

}  // namespace

std::unique_ptr<OutcomeTheory> proved_outcomes(const Proof& proof, Budget& budget) {
  return std::make_unique<ProvedOutcomes>(proof, budget);
}

std::unique_ptr<OutcomeTheory> guessed_outcomes(const RuleFile& rules, const Fit& fit,
                                                Budget& budget) {
  return std::make_unique<GuessedOutcomes>(rules, fit, budget);
}

Automaton losing_starts(const RuleFile& rules, const Automaton& losing, const Automata& automata) {
  const std::size_t given = rules.width() - rules.defaults.size();
  Translator translator(rules.width());
  std::vector<Formula> facts = {Formula::member(losing, losing.tracks)};
  for (std::size_t i = given; i < rules.width(); ++i) {
    facts.push_back(translator.condition(
        Expr::make(Op::equal, {Expr::variable(i), rules.defaults[i - given]})));
  }
  return compile(Formula::exists(variables(rules.defaults.size(), given), facts), automata,
                 variables(given));
}

}  // namespace boyi
