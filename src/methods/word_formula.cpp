// A theorem for all parameters, as code on machine words, so that a stream needs no game for each
// of its cases.
#include "model/pattern.hpp"
#include "plan/method.hpp"
#include "search/program.hpp"

namespace boyi {
namespace {

class CompileToWords final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.wants<WordFormula>() && rules() != nullptr && goal.width() == rules()->width();
  }

  std::vector<Goal> sources(const Goal& goal) override {
    const Goal whole = goal.as<Pattern>();
    const bool is_about_starts = shape().defaults > 0 && !goal.is_about_values();
    return {is_about_starts ? whole.over(AllParameters{rules()->given()}) : whole};
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& source) override {
    return source.fact.as<Pattern>().is_formula() ? std::optional(Cost::attempt()) : std::nullopt;
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    // A row has only the numbers with no default.
    std::vector<Expr> numbers = variable_row(rules()->given());
    std::vector<Expr> tests;
    for (const Expr& start : rules()->defaults) {
      numbers.push_back(start.with_variables(numbers));
      tests.push_back(Expr::make(Op::less_equal, {}, numbers.back()));
    }
    for (const Condition& one : rules()->requirements)
      tests.push_back(one.test.with_variables(numbers));
    const Expr formula = source.as<Pattern>().condition->with_variables(numbers);
    Program program(rules()->given());
    const Program::Block exists = program.compile({Expr::fold(Op::both, std::move(tests), 1)});
    const Program::Block value =
        program.compile({goal.is_about_values() ? formula : Expr::make(Op::equal, formula, {})});
    if (!program.usable()) return std::nullopt;

    const auto at = [program, exists, value](Words position) -> std::optional<Word> {
      Program::Registers registers;
      program.start(position, registers);
      if (!program.run(exists, registers) || registers[exists.results[0]] == 0) return std::nullopt;
      if (!program.run(value, registers)) return std::nullopt;
      return registers[value.results[0]];
    };
    return fact_for(goal, std::make_shared<WordFormula>(WordFormula{at}));
  }
};

}  // namespace

extern const MethodMaker by_word_formula = make_method<CompileToWords>;

}  // namespace boyi
