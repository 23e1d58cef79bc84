// The statement of a theorem in the catalogue, as a pattern.
#include "language/parser.hpp"
#include "model/pattern.hpp"
#include "model/space.hpp"
#include "plan/method.hpp"

namespace boyi {
namespace {

/// That heaps with these Grundy values lose.
Expr loses_by_value(const Expr& nim_sum, const std::vector<Expr>& values, bool misere) {
  Expr wanted = Expr::constant(misere ? 1 : 0);
  if (misere && values.size() > 1)
    wanted = Expr::make(Op::less_equal, Expr::fold(Op::max, values, 0), wanted);
  return Expr::make(Op::equal, nim_sum, wanted);
}

class CatalogueStatement final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    const Theorem& theorem = game().ruleset().theorem;
    if (goal.wants<GeneralStatement>()) return theorem.general != nullptr;
    return goal.wants<Pattern>() && goal.in<AllPositions>() != nullptr && theorem.statement &&
           goal.width() <= Space::max_named;
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    const Theorem& theorem = game().ruleset().theorem;
    if (goal.wants<GeneralStatement>()) {
      const std::optional<GeneralStatement> general = theorem.general(game().misere());
      if (!general || (goal.is_about_values() && !general->is_value)) return std::nullopt;
      return fact_for(goal, std::make_shared<GeneralStatement>(*general));
    }

    const Space space(game(), goal.width());
    const std::optional<Statement> statement = theorem.statement(game().misere(), space.names());
    if (!statement || (goal.is_about_values() && statement->value.empty())) return std::nullopt;
    Pattern pattern = {.names = space.names()};
    if (!goal.is_about_values() && !statement->words.empty()) pattern.words = statement->words;
    if (!goal.is_about_values() && !statement->losing.empty()) {
      pattern.condition = space.parse(budget(), statement->losing, game().name());
    } else if (!statement->value.empty()) {
      pattern.condition = from_values(statement->value, goal);
    }
    return fact_for(goal, std::make_shared<Pattern>(std::move(pattern)));
  }

 private:
  Expr from_values(const std::string& text, const Goal& goal) const {
    const Expr value =
        parse_expression(budget(), text, game().name(), shape().names, rules()->parameters);
    std::vector<Expr> values;
    for (const Expr& heap : variable_row(goal.width()))
      values.push_back(value.with_variables({heap}));
    const Expr nim_sum = Expr::fold(Op::bit_xor, values, 0);
    return goal.is_about_values() ? nim_sum : loses_by_value(nim_sum, values, game().misere());
  }
};

}  // namespace

extern const MethodMaker by_statement = make_method<CatalogueStatement>;

}  // namespace boyi
