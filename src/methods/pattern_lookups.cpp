#include "methods/pattern_lookups.hpp"

#include "automata/slice.hpp"
#include "base/phrase.hpp"
#include "language/evaluator.hpp"
#include "model/aimed_moves.hpp"
#include "search/program.hpp"

namespace boyi {
namespace {

OptionTest is_lost(Outcomes& outcomes) {
  return [&](const Option& to) {
    if (to.size() > 1) throw LimitError(phrase("a conjecture on one part says nothing of a split"));
    return !outcomes.wins(to[0]);
  };
}

class ProvedOutcomes final : public Outcomes {
 public:
  ProvedOutcomes(const RuleFile& rules, const Automaton& losing, Budget& budget)
      : rules_(rules), losing_(losing), budget_(budget), moves_(rules, losing_, budget) {}

  bool wins(const Position& position) override { return !losing_.contains(position, budget_); }

  void winning_moves(const Position& position, MoveList& moves) override {
    moves_.add(position, std::nullopt, is_lost(*this), moves);
  }

  Basis basis() const override { return Basis::proved; }

  Explanation explain(const Position& position) override {
    Explanation steps = {
        phrase("It is proved that a position loses exactly when {}.",
               after_a_word(Pattern::of_automaton(losing_, rules_.names).wording()))};
    for (const Number& n : position)
      steps.push_back(phrase(
          "{} is written {}.", n,
          n == 0 ? "0" : fmt::to_string(fmt::join(losing_.numeration.digits(n, budget_), ""))));
    steps.push_back(phrase("The automaton {} this. 'boyi discover' tells more of the pattern.",
                           wins(position) ? phrase("rejects") : phrase("accepts")));
    return steps;
  }

 private:
  const RuleFile& rules_;
  const Automaton& losing_;
  Budget& budget_;
  AimedMoves moves_;
};

class ConjecturedOutcomes final : public Outcomes {
 public:
  ConjecturedOutcomes(const RuleFile& rules, std::shared_ptr<const Pattern> pattern, Budget& budget)
      : rules_(rules), pattern_(std::move(pattern)), budget_(budget) {}

  bool wins(const Position& position) override { return !pattern_->holds(position, budget_); }

  void winning_moves(const Position& position, MoveList& moves) override {
    try_some_moves(rules_, position, is_lost(*this), moves, budget_);
  }

  Basis basis() const override { return Basis::conjectured; }

  Explanation explain(const Position& /*position*/) override {
    return {phrase(
        "Small positions suggest, without proof, that the player to move loses exactly when {}.",
        after_a_word(pattern_->wording()))};
  }

 private:
  const RuleFile& rules_;
  std::shared_ptr<const Pattern> pattern_;
  Budget& budget_;
};

OptionTest has_value(Values& values, const Number& value) {
  return [&](const Option& to) {
    Number sum = 0;
    for (const Position& part : to) sum ^= values.grundy(part);
    return sum == value;
  };
}

class ProvedValues final : public Values {
 public:
  ProvedValues(const RuleFile& rules, const AutomatonClaim& graph,
               std::shared_ptr<const Pattern> formula, Budget& budget)
      : graph_(graph),
        formula_(std::move(formula)),
        budget_(budget),
        moves_(rules, graph_.losing, budget),
        program_(rules.width()) {
    assert(graph_.track != Track::none);
    if (formula_) block_ = program_.compile({*formula_->condition});
  }

  Word grundy_small(Words position) override {
    Program::Registers registers;
    program_.start(position, registers);
    const bool fits = formula_ && program_.usable() && program_.run(block_, registers);
    return fits ? registers[block_.results[0]] : Values::grundy_small(position);
  }

  Number grundy(const Position& position) override {
    if (formula_) return Evaluator(budget_, position).value(*formula_->condition);
    std::vector<Bound> bounds;
    for (const Number& n : position) bounds.push_back({Bound::Kind::equal, n});
    bounds.emplace_back();
    Number held;
    Slice(graph_.losing, bounds, budget_).for_each([&](const Position& tuple) {
      held = tuple.back();
      return false;
    });
    return graph_.track == Track::power ? apply(Op::valuation, held, base()) : held;
  }

  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    // No number that boyi can hold has a logarithm as large as this.
    constexpr int longest_power = 100'000'000;
    const bool by_power = graph_.track == Track::power;
    if (by_power && value > longest_power) return;
    moves_.add(position, by_power ? apply(Op::power, base(), value, SIZE_MAX) : value,
               has_value(*this, value), moves);
  }

  Basis basis(const Position& /*position*/) override { return Basis::proved; }
  Phrase reason(const Position& /*position*/) override {
    return formula_ ? phrase("it is proved to be {}", formula_->formula())
                    : phrase("by a proved automaton of {} states", graph_.losing.size());
  }

 private:
  Number base() const { return graph_.losing.numeration.a; }

  const AutomatonClaim& graph_;
  std::shared_ptr<const Pattern> formula_;
  Budget& budget_;
  AimedMoves moves_;
  Program program_;
  Program::Block block_;
};

class ConjecturedValues final : public Values {
 public:
  ConjecturedValues(const RuleFile& rules, std::shared_ptr<const Pattern> formula, Budget& budget)
      : rules_(rules), formula_(std::move(formula)), budget_(budget) {}

  Number grundy(const Position& position) override {
    return Evaluator(budget_, position).value(*formula_->condition);
  }
  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    if (value == grundy(position)) return;
    // It says nothing of the positions after a move.
    if (formula_->is_of_starts) return moves.omit();
    try_some_moves(rules_, position, has_value(*this, value), moves, budget_);
  }
  Basis basis(const Position& /*position*/) override { return Basis::conjectured; }
  Phrase reason(const Position& /*position*/) override {
    return phrase("small positions suggest, without proof, that it is {}", formula_->formula());
  }

 private:
  const RuleFile& rules_;
  std::shared_ptr<const Pattern> formula_;
  Budget& budget_;
};

}  // namespace

std::shared_ptr<Outcomes> proved_outcomes(const RuleFile& rules, const Automaton& losing,
                                          Budget& budget) {
  return std::make_shared<ProvedOutcomes>(rules, losing, budget);
}

std::shared_ptr<Values> proved_values(const RuleFile& rules, const AutomatonClaim& graph,
                                      std::shared_ptr<const Pattern> formula, Budget& budget) {
  return std::make_shared<ProvedValues>(rules, graph, std::move(formula), budget);
}

std::shared_ptr<Outcomes> conjectured_outcomes(const RuleFile& rules,
                                               std::shared_ptr<const Pattern> pattern,
                                               Budget& budget) {
  return std::make_shared<ConjecturedOutcomes>(rules, std::move(pattern), budget);
}

std::shared_ptr<Values> conjectured_values(const RuleFile& rules,
                                           std::shared_ptr<const Pattern> formula, Budget& budget) {
  return std::make_shared<ConjecturedValues>(rules, std::move(formula), budget);
}

}  // namespace boyi
