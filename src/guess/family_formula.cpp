// A case is solved with a number n split into a quotient q and a remainder r. Its formula gets
// `n / M` and `n % M` back for those, and a bound on q becomes one on n: `q < 2` is `n < 2 * M`.
#include "guess/family_formula.hpp"

#include "guess/formula_parts.hpp"
#include "language/printer.hpp"

namespace boyi {
namespace {

/// The condition as a bound on n, if it is a bound on q.
std::optional<Expr> as_bound(const Expr& test, const Division& division) {
  const std::optional<Linear> modulus = linear_form(division.modulus);
  if (role(test.op) != Role::comparison || !modulus) return std::nullopt;
  const Expr n = Expr::variable(division.slot);  // q has the slot that n had.
  const auto times = [&](const Number& count) { return Expr::sum(Linear().add(*modulus, count)); };
  const Expr& left = test.args[0];
  const Expr& right = test.args[1];
  if (left == n && right.is_constant()) {
    if (test.op == Op::less) return Expr::make(Op::less, n, times(right.value));
    if (test.op == Op::less_equal || (test.op == Op::equal && right.value == 0))
      return Expr::make(Op::less, n, times(right.value + 1));
  }
  if (left.is_constant() && right == n) {
    if (test.op == Op::less) return Expr::make(Op::less_equal, times(left.value + 1), n);
    if (test.op == Op::less_equal) return Expr::make(Op::less_equal, times(left.value), n);
  }
  return std::nullopt;
}

/// The formula on the numbers before the division.
Expr undivided(const Expr& formula, const Division& division) {
  if (std::optional<Expr> bound = as_bound(formula, division)) return std::move(*bound);
  // `q in {0, 2}` stays whole, and so does `q not in {0, 2}`.
  std::vector<Expr> parts = formula.op == Op::either ? cases_of(formula) : formula.args;
  if (parts.size() > 1 && (role(formula.op) == Role::connective || formula.op == Op::choice)) {
    for (Expr& part : parts) part = undivided(part, division);
    return formula.op == Op::choice ? formula.with_args(parts) : Expr::fold(formula.op, parts, 0);
  }
  return formula.with_leaves([&](const Expr& leaf) {
    if (leaf.slot < division.slot) return leaf;
    if (leaf.slot > division.slot + 1) return leaf.in_slot(leaf.slot - 1);
    return Expr::make(leaf.slot == division.slot ? Op::divide : Op::remainder,
                      Expr::variable(division.slot), division.modulus);
  });
}

Expr in_own_names(const CaseFormula& one) {
  Expr formula = one.formula;
  for (std::size_t i = one.divisions.size(); i-- > 0;)
    formula = undivided(formula, one.divisions[i]);
  return formula;
}

Pattern value_by_cases(const std::vector<CaseFormula>& cases,
                       const std::vector<std::string>& names) {
  std::vector<std::pair<Expr, Expr>> values;
  std::vector<Phrase> lines;
  for (const CaseFormula& one : cases) {
    const Expr& value = values.emplace_back(one.guard, in_own_names(one)).second;
    lines.push_back(phrase("if {}: {}", to_text(one.guard, names), to_text(value, names)));
  }
  const Expr last = values.back().second;
  values.pop_back();
  Pattern pattern = Pattern::of_formula(by_cases(values, last), names);
  pattern.words_have_lines = cases.size() > 1;
  if (pattern.words_have_lines)
    pattern.words = phrase("as follows:\n  {}", joined(lines, Phrase("\n  ")));
  return pattern;
}

}  // namespace

Pattern family_formula(const std::vector<CaseFormula>& cases, const std::vector<std::string>& names,
                       bool grundy) {
  assert(!cases.empty());
  if (grundy) return value_by_cases(cases, names);
  std::vector<Expr> losing;
  for (const CaseFormula& one : cases) {
    const std::optional<bool> truth = constant_truth(one.formula);
    if (truth == false) continue;
    std::vector<Expr> parts;
    if (!one.guard.is_constant(1)) parts.push_back(one.guard);
    if (!truth) parts.push_back(in_own_names(one));
    losing.push_back(Expr::fold(Op::both, std::move(parts), 1));
  }
  const Expr any = Expr::fold(Op::either, std::move(losing), 0);
  return Pattern::of_formula(any.is_constant() ? constant_condition(any.value != 0) : any, names);
}

}  // namespace boyi
