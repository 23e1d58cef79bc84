#include "guess/formula_parts.hpp"

#include <algorithm>
#include <utility>

namespace boyi {
namespace {

/// `2 * a * b` and not `2 * (a * b)`.
Expr times(Word factor, const Expr& x) {
  if (factor == 1) return x;
  if (x.op == Op::multiply) return Expr::make(x.op, times(factor, x.args[0]), x.args[1]);
  return Expr::make(Op::multiply, Expr::constant(to_number(factor)), x);
}

}  // namespace

Expr with(Op op, Expr x, Word n) {
  if (op == Op::add && n == 0) return x;
  if (op == Op::add && n < 0) return with(Op::subtract, std::move(x), -n);
  return Expr::make(op, std::move(x), Expr::constant(to_number(n)));
}

Expr weighted_sum(const std::vector<std::pair<Word, Expr>>& terms, Word constant) {
  Expr total;
  for (const Word sign : {1, -1}) {
    for (const auto& [factor, term] : terms) {
      const Word size = factor * sign;
      if (size <= 0) continue;
      Expr multiple = times(size, term);
      if (sign < 0 || !total.is_constant(0))
        multiple = Expr::make(sign > 0 ? Op::add : Op::subtract, total, multiple);
      total = std::move(multiple);
    }
    // A constant goes last, unless a minus sign would then come first.
    if (sign < 0 || (constant > 0 && total.is_constant(0)))
      total = with(Op::add, std::move(total), std::exchange(constant, 0));
  }
  return total;
}

Expr by_cases(const std::vector<std::pair<Expr, Expr>>& cases, Expr otherwise) {
  for (std::size_t i = cases.size(); i-- > 0;)
    otherwise = Expr::choice(cases[i].first, cases[i].second, std::move(otherwise));
  return otherwise;
}

Expr one_of(const std::vector<Expr>& subjects, const std::vector<std::vector<Word>>& tuples,
            bool negated) {
  assert(!tuples.empty() && tuples[0].size() == subjects.size());
  const std::vector<Word>& first = tuples[0];
  if (tuples.size() == 1 && subjects.size() == 1)
    return with(negated ? Op::not_equal : Op::equal, subjects[0], first[0]);
  // One tuple of equal numbers is a chain: a == b == 0.
  const bool is_chain =
      !negated && tuples.size() == 1 && std::ranges::count(first, first[0]) == std::ssize(first);
  std::vector<Expr> cases;
  for (const std::vector<Word>& tuple : tuples) {
    std::vector<Expr> tests;
    for (std::size_t i = 0; i < subjects.size(); ++i) {
      tests.push_back(is_chain && i + 1 < subjects.size()
                          ? Expr::make(Op::equal, subjects[i], subjects[i + 1])
                          : with(Op::equal, subjects[i], tuple[i]));
    }
    cases.push_back(Expr::fold(Op::both, std::move(tests), 1));
  }
  const Expr any = Expr::fold(Op::either, std::move(cases), 0);
  return negated ? with(Op::equal, any, 0) : any;
}

}  // namespace boyi
