#include "model/pattern_values.hpp"

#include "automata/slice.hpp"
#include "base/words.hpp"
#include "language/evaluator.hpp"
#include "model/aimed_moves.hpp"

namespace boyi {
namespace {

OptionTest has_value(Values& values, const Number& value) {
  return [&](const Option& to) {
    Number sum = 0;
    for (const Position& part : to) sum ^= values.grundy(part);
    return sum == value;
  };
}

class ProvedValues final : public Values {
 public:
  ProvedValues(const RuleFile& rules, AutomatonClaim certificate, std::optional<Pattern> formula,
               Budget& budget)
      : certificate_(std::move(certificate)),
        formula_(std::move(formula)),
        budget_(budget),
        moves_(rules, certificate_.losing, budget) {
    assert(certificate_.track != Track::none);
  }

  Number grundy(const Position& position) override {
    if (formula_) return Evaluator(budget_, position).value(*formula_->condition);
    std::vector<Bound> bounds;
    for (const Number& n : position) bounds.push_back({Bound::Kind::equal, n});
    bounds.emplace_back();
    Number held;
    Slice(certificate_.losing, bounds, budget_).for_each([&](const Position& tuple) {
      held = tuple.back();
      return false;
    });
    return certificate_.track == Track::power ? apply(Op::valuation, held, base()) : held;
  }

  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    // No number that boyi can hold has a logarithm as large as this.
    constexpr int longest_power = 100'000'000;
    const bool by_power = certificate_.track == Track::power;
    if (by_power && value > longest_power) return;
    moves_.add(position, by_power ? apply(Op::power, base(), value, SIZE_MAX) : value,
               has_value(*this, value), moves);
  }

  Basis basis(const Position& /*position*/) override { return Basis::proved; }
  std::string reason(const Position& /*position*/) override {
    return formula_ ? tr("it is proved to be {}", formula_->formula)
                    : tr("by a proved automaton of {} states", certificate_.losing.size());
  }

 private:
  Number base() const { return certificate_.losing.numeration.a; }

  AutomatonClaim certificate_;
  std::optional<Pattern> formula_;
  Budget& budget_;
  AimedMoves moves_;
};

class ConjecturedValues final : public Values {
 public:
  ConjecturedValues(const RuleFile& rules, Pattern formula, Budget& budget)
      : rules_(rules), formula_(std::move(formula)), budget_(budget) {}

  Number grundy(const Position& position) override {
    return Evaluator(budget_, position).value(*formula_.condition);
  }
  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    if (value != grundy(position))
      try_some_moves(rules_, position, has_value(*this, value), moves, budget_);
  }
  Basis basis(const Position& /*position*/) override { return Basis::conjectured; }
  std::string reason(const Position& /*position*/) override {
    return tr("small positions suggest, without proof, that it is {}", formula_.formula);
  }

 private:
  const RuleFile& rules_;
  Pattern formula_;
  Budget& budget_;
};

}  // namespace

std::shared_ptr<Values> proved_values(const RuleFile& rules, AutomatonClaim certificate,
                                      std::optional<Pattern> formula, Budget& budget) {
  return std::make_shared<ProvedValues>(rules, std::move(certificate), std::move(formula), budget);
}

std::shared_ptr<Values> conjectured_values(const RuleFile& rules, Pattern formula, Budget& budget) {
  return std::make_shared<ConjecturedValues>(rules, std::move(formula), budget);
}

}  // namespace boyi
