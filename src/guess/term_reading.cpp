// A term's values as a mathematician would put them: `a == b + 1` and not `a - b == 1`.
#include "guess/formula_parts.hpp"
#include "guess/terms.hpp"
#include "language/printer.hpp"

namespace boyi {
namespace {

/// The parts that have this sign, without it; or with `sign` 0, all the parts as they are.
Expr side_of(const Term& term, int sign, Word constant = 0) {
  std::vector<std::pair<Word, Expr>> parts;
  for (const auto& [factor, x] : term.parts) {
    if (factor * sign >= 0) parts.emplace_back(sign == 0 ? factor : factor * sign, x->expr);
  }
  return weighted_sum(parts, constant);
}

Expr whole_of(const Term& term) {
  return term.modulus == 0 ? side_of(term, 0) : with(Op::remainder, side_of(term, 0), term.modulus);
}

bool has_two_sides(const Term& term) {
  return term.modulus == 0 &&
         std::ranges::any_of(term.parts, [](const auto& part) { return part.first < 0; });
}

/// What stands on the left and on the right when the term is compared with the constant.
std::pair<Expr, Expr> sides_of(const Term& term, Word constant) {
  if (!has_two_sides(term)) return {whole_of(term), Expr::constant(to_number(constant))};
  return {side_of(term, 1, std::max<Word>(-constant, 0)),
          side_of(term, -1, std::max<Word>(constant, 0))};
}

/// `a % 3 == b % 3` and not `(a - b) % 3 == 0`.
Expr compared(const Term& term, Op op, Word constant) {
  const bool is_congruence = term.modulus > 0 && constant == 0 && term.parts.size() == 2 &&
                             term.parts[0].first == 1 &&
                             (term.parts[1].first == -1 || term.modulus == 2) &&
                             about(term.parts[0].second->expr.op).level == Level::atom;
  if (is_congruence) {
    return Expr::make(op, with(Op::remainder, term.parts[0].second->expr, term.modulus),
                      with(Op::remainder, term.parts[1].second->expr, term.modulus));
  }
  if (term.parts.size() == 1 && term.parts[0].second->expr.op == Op::is_prime) {
    const Expr& is_prime = term.parts[0].second->expr;
    return (op == Op::equal) == (constant == 1) ? is_prime : with(Op::equal, is_prime, 0);
  }
  const auto [left, right] = sides_of(term, constant);
  return Expr::make(op, left, right);
}

/// The one of two ways to put a bound that has the constant nearer to 0.
Expr bounded(const Term& term, bool above, Word last) {
  const Word beyond = above ? last - 1 : last + 1;
  const bool strict = std::abs(beyond) < std::abs(last) || (!above && !has_two_sides(term));
  auto [lower, upper] = sides_of(term, strict ? beyond : last);
  if (above) std::swap(lower, upper);
  return Expr::make(strict ? Op::less : Op::less_equal, lower, upper);
}

Expr listed(const Term& term, const std::vector<Word>& values, bool negated) {
  if (values.size() == 1 && term.modulus == 2)
    return compared(term, Op::equal, negated ? 1 - values[0] : values[0]);
  if (values.size() == 1) return compared(term, negated ? Op::not_equal : Op::equal, values[0]);
  std::vector<std::vector<Word>> tuples;
  tuples.reserve(values.size());
  for (const Word value : values) tuples.push_back({value});
  return one_of({whole_of(term)}, tuples, negated);
}

Expr between(const Term& term, Word least, Word most) {
  const Expr from = Expr::make(Op::less_equal, Expr::constant(to_number(least)), whole_of(term));
  return Expr::make(Op::both, from, with(Op::less_equal, whole_of(term), most));
}

}  // namespace

Term::Reading Term::reading(const Mask& mask, const Mask& met,
                            const std::vector<std::string>& names) const {
  std::vector<Word> in;
  std::vector<Word> out;
  for (std::size_t i = 0; i < bucket_count(); ++i) {
    if (met[i]) (mask[i] ? in : out).push_back(low + static_cast<Word>(i));
  }
  assert(!in.empty() && !out.empty());
  const auto has_tail = [&](const std::vector<Word>& values) {
    return is_tail(values.front() - low) || is_tail(values.back() - low);
  };
  std::vector<Reading> ways;
  const auto add_list = [&](const std::vector<Word>& values, bool negated) {
    ways.push_back({listed(*this, values, negated),
                    penalty(values == std::vector<Word>{0}, static_cast<int>(values.size()))});
  };
  const int plain = penalty(false, 1);
  if (!has_tail(in)) add_list(in, false);
  if (!has_tail(out) && (in.size() > 1 || ways.empty())) add_list(out, true);
  if (in.size() > 1 || ways.empty()) {
    const Word most = is_tail(in.back() - low) ? out.front() - 1 : in.back();
    const Word least = is_tail(in.front() - low) ? out.back() + 1 : in.front();
    if (in.back() < out.front()) ways.push_back({bounded(*this, false, most), plain});
    if (in.front() > out.back()) ways.insert(ways.begin(), {bounded(*this, true, least), plain});
  }
  const auto lies_inside = [&](Word value) { return in.front() < value && value < in.back(); };
  if (!has_tail(in) && in.size() > 1 && std::ranges::none_of(out, lies_inside))
    ways.push_back({between(*this, in.front(), in.back()), plain});
  const auto length = [&](const Reading& way) { return to_text(way.condition, names).size(); };
  if (!ways.empty()) return std::ranges::min(ways, {}, length);

  // One tail is in, and the other out.
  const bool upper = in.back() > out.back();
  const Word edge = upper ? out.back() + 1 : out.front() - 1;
  std::erase_if(in, [&](Word value) { return upper ? value >= edge : value <= edge; });
  return {Expr::make(Op::either, listed(*this, in, false), bounded(*this, upper, edge)), plain};
}

}  // namespace boyi
