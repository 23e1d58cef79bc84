// A formula that boyi finds names only the numbers of a position. One that a user gave, as a claim
// or in a proof, may also use what the rules declare, and so is parsed and written out in full.
#include <fmt/ranges.h>

#include <algorithm>
#include <cassert>

#include "base/text.hpp"
#include "boyi/formula.hpp"
#include "check/proof.hpp"
#include "input/text_input.hpp"
#include "language/evaluator.hpp"
#include "language/parser.hpp"
#include "language/printer.hpp"
#include "model/space.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

/// For a list of every length.
void read_as_list(PositionFormula& formula, const RuleFile& rules, bool is_claim, Budget& budget) {
  formula.has_list = true;
  formula.positive = rules.positive;
  if (rules.unordered) {
    formula.unordered_from = rules.width() - 1;
    formula.unordered_to = SIZE_MAX;
  }
  if (is_claim)
    formula.text = to_text(parse_expression(budget, formula.text, "`claim`", rules), rules.names);
}

/// For every value of the `free` parameters, which follow the numbers that have no default.
void read_as_family(PositionFormula& formula, const RuleFile& member, const Names& free,
                    bool is_claim, Budget& budget) {
  if (member.unordered && member.defaults.empty()) formula.unordered_to = member.width();
  if (!is_claim) return;
  const Syntax syntax = parse_rules(member.source->text, member.source->name);
  const RuleFile family = family_of(syntax, member.settings, free, budget);
  formula.text = to_text(parse_expression(budget, formula.text, "`claim`", family), family.names);
}

void read_in_space(PositionFormula& formula, const Space& space, bool is_claim, Budget& budget) {
  if (space.interchangeable() || space.unordered_tail()) {
    formula.unordered_from = space.unordered_tail().value_or(0);
    formula.unordered_to = space.width();
  }
  if (is_claim)
    formula.text = to_text(space.parse(budget, formula.text, "`claim`"), space.all_names());
}

void check_count_for(const PositionFormula& formula, std::size_t count) {
  const std::size_t fixed = formula.names.size() - (formula.has_list ? 1 : 0);
  if (count == fixed || (formula.has_list && count > fixed)) return;
  throw InputError(phrase("the formula is about {}{}, and cannot take {}",
                          fmt::join(formula.names, ", "), formula.has_list ? "[]" : "",
                          plural(count, "number")));
}

/// The position as the rules see it.
void tidy_for(const PositionFormula& formula, Position& position) {
  const auto place = [&](std::size_t index) {
    return position.begin() + static_cast<std::ptrdiff_t>(std::min(index, position.size()));
  };
  if (formula.has_list && formula.positive)
    position.erase(std::remove(place(formula.names.size() - 1), position.end(), 0), position.end());
  if (formula.unordered_from < formula.unordered_to)
    std::sort(place(formula.unordered_from), place(formula.unordered_to));
}

}  // namespace

std::optional<PositionFormula> formula_of(const Discovery& found, const Game& game,
                                          const DiscoverOptions& options) {
  if (!found.formula) return std::nullopt;
  PositionFormula formula{
      .text = *found.formula, .names = found.names, .is_condition = !options.grundy};
  const Ruleset& rules = game.ruleset();
  const bool is_claim = options.claim.has_value();
  Budget budget(options.limits);
  if (!found.parameters.empty()) {
    assert(rules.file() != nullptr);
    read_as_family(formula, *rules.file(), found.parameters, is_claim, budget);
  } else if (rules.shape.has_list() && !options.heaps) {
    read_as_list(formula, *rules.written(), is_claim, budget);
  } else {
    read_in_space(formula, Space(game, found.names.size()), is_claim, budget);
  }
  return formula;
}

std::optional<PositionFormula> formula_of_proof(std::string_view proof, const Limits& limits) {
  Budget budget(limits);
  const Proof stated = read_proof(text_reader(proof), budget);
  if (!stated.formula) return std::nullopt;
  const RuleFile& rules = stated.rules;
  PositionFormula formula{
      .text = stated.formula_as_read, .names = rules.names, .is_condition = !stated.grundy};
  if (!rules.parameters.empty()) formula.text = to_text(*stated.formula, rules.names);
  if (!stated.grundy && !stated.formula->uses(rules.given())) formula.names.resize(rules.given());
  // A family's rules no longer say that they are unordered, but their source does.
  const RuleFile member = parse_rules(rules.source->text, rules.source->name).file;
  if (member.unordered && formula.names.size() == member.width() + stated.free.size() &&
      (stated.free.empty() || member.defaults.empty()))
    formula.unordered_to = member.width();
  return formula;
}

Number evaluate(const PositionFormula& formula, Position position, const Limits& limits) {
  if (formula.names.empty()) throw InputError(phrase("a formula needs the names of its numbers"));
  check_count_for(formula, position.size());
  tidy_for(formula, position);
  const RuleFile scope{.names = formula.names, .has_list = formula.has_list};
  Budget budget(limits);
  const Expr expr = parse_expression(budget, formula.text, "formula", scope);
  const Number value = Evaluator(budget, std::move(position)).value(expr);
  return formula.is_condition ? Number(value != 0 ? 1 : 0) : value;
}

std::string note_for_python(std::string_view formula) {
  const bool differs = formula.find_first_of("^/") != std::string_view::npos ||
                       formula.find(" xor ") != std::string_view::npos;
  if (!differs) return "";
  return tr(
      "This is not Python: for ^, / and xor, Python has **, // and ^. A `Formula` can be "
      "called as it is.\n");
}

}  // namespace boyi
