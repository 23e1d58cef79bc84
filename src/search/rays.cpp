// A rule becomes rays in four steps.
//   1. Loops over constants are unrolled.
//   2. The others are made to count from 0, from the end at which the amounts do not depend on the
//      position. A condition on the position must follow from the move being open, and is dropped.
//   3. Of two such loops, the second must be bounded, or stay near the first. It is unrolled too.
//   4. What is left is linear in the one variable, on each residue class and from some value on.
//      Each class is then a ray, and the values before it are single steps.
#include "search/rays.hpp"

#include <algorithm>

#include "language/bounds.hpp"
#include "language/rule_plan.hpp"

namespace boyi {
namespace {

// A sieve looks at every ray and step in each row.
constexpr std::size_t most_rays = 64;
constexpr std::size_t most_steps = 2000;
constexpr int most_unrolled = 64;
constexpr int longest_period = 64;
constexpr int largest_amount = 1 << 20;
/// A sieve takes about so many bits for each row and ray.
constexpr int largest_slope = 1 << 10;
/// Rules that take longer to read have too many cases anyway.
constexpr Work work_to_read_rays = 20 * millisecond;

/// slope · turn + start
struct Tail {
  Number slope;
  Number start;
};

/// Follows expressions along `variable`, from the turn on at which no comparison changes any more.
struct TailReader {
  int sign(const Tail& tail) {
    if (tail.slope == 0) return sgn(tail.start);
    from = std::max<Number>(from, abs(tail.start) / abs(tail.slope) + 1);
    return sgn(tail.slope);
  }

  std::optional<Tail> of(const Expr& expr) {
    if (expr.is_constant()) return Tail{0, expr.value};
    if (expr.op == Op::variable) return variable;
    if (!is_scalar(expr.op) && expr.op != Op::choice) return std::nullopt;
    const std::optional<Tail> a = of(expr.args[0]);
    if (a && expr.op == Op::choice) return of(expr.args[sign(*a) != 0 ? 1 : 2]);
    const std::optional<Tail> b = expr.args.size() > 1 ? of(expr.args[1]) : a;
    return a && b ? combined(expr.op, *a, *b) : std::nullopt;
  }

  std::optional<Tail> combined(Op op, const Tail& a, const Tail& b) {
    const Tail difference = {a.slope - b.slope, a.start - b.start};
    if (role(op) == Role::comparison) return Tail{0, apply(op, sign(difference), 0)};
    if (role(op) == Role::connective) return Tail{0, apply(op, sign(a), sign(b))};
    if (op == Op::add) return Tail{a.slope + b.slope, a.start + b.start};
    if (op == Op::subtract) return difference;
    if (op == Op::abs) return Tail{sign(a) * a.slope, sign(a) * a.start};
    if (op == Op::min || op == Op::max) return (sign(difference) < 0) == (op == Op::min) ? a : b;
    if (op == Op::multiply && (a.slope == 0 || b.slope == 0))
      return Tail{a.slope * b.start + a.start * b.slope, a.start * b.start};
    if (b.slope != 0 || b.start == 0 || a.slope % b.start != 0) return std::nullopt;
    if (op == Op::divide) return Tail{a.slope / b.start, floor_divide(a.start, b.start)};
    if (op == Op::remainder) return Tail{0, modulo(a.start, b.start)};
    return std::nullopt;
  }

  Tail variable;
  Number from = 0;
};

/// After so many values of its variable, every quotient in the expression has grown by a whole.
Number period_in(const Expr& expr) {
  Number period = 1;
  for (const Expr& arg : expr.args) period = lcm(period, period_in(arg));
  const bool divides = expr.op == Op::divide || expr.op == Op::remainder;
  return divides && expr.args[1].value != 0 ? Number(period * abs(expr.args[1].value)) : period;
}

/// Assumes the condition. Where that is `abs(x) < c`, both x and −x are below c.
void assume_both_signs(const Expr& condition, Bounds& bounds) {
  const bool is_order = condition.op == Op::less || condition.op == Op::less_equal;
  if (!is_order || condition.args[0].op != Op::abs) return bounds.assume(condition);
  for (const int sign : {1, -1}) {
    const Expr signed_value = Sum().add(condition.args[0].args[0], sign).expr();
    bounds.assume(Expr::make(condition.op, signed_value, condition.args[1]));
  }
}

/// Moves that depend on some variables, each of which may be any natural number.
struct MoveFamily {
  MoveFamily with(const std::vector<Expr>& values) const {
    MoveFamily found = {amounts, condition.with_variables(values)};
    for (Expr& amount : found.amounts) amount = amount.with_variables(values);
    return found;
  }

  std::vector<Expr> amounts;
  Expr condition;
};

/// Its methods return whether the moves have the form.
class RayReader {
 public:
  RayReader(std::size_t width, Budget& budget) : width_(width), budget_(budget) {}

  bool add(const Rule& rule) {
    budget_.spend(5 * microsecond);
    for (std::size_t loop = 0; loop < rule.loops.size(); ++loop) {
      if (const auto values = constants_in(rule.loops[loop], most_unrolled)) {
        return for_each_instance(rule, width_, loop, *values,
                                 [&](const Rule& instance) { return add(instance); });
      }
    }
    const std::size_t loops = rule.loops.size();
    if (rule.condition.is_constant(0)) return true;
    if (loops > 2) return false;
    for (unsigned backwards = 0; backwards < 1U << loops; ++backwards) {
      if (const std::optional<MoveFamily> family = counted_from_zero(rule, backwards))
        return loops == 2 ? add_pairs(*family) : add_tails(*family);
    }
    return false;
  }

  Rays found;

 private:
  /// `backwards` has a bit for each loop that is counted from its upper end.
  std::optional<MoveFamily> counted_from_zero(const Rule& rule, unsigned backwards) const {
    std::vector<Expr> values = variable_row(width_ + rule.loops.size());
    std::vector<Expr> conditions;
    for (std::size_t loop = 0; loop < rule.loops.size(); ++loop) {
      const Expr& range = rule.loops[loop];
      const bool is_backwards = (backwards >> loop & 1) != 0;
      if (range.op != Op::span || (is_backwards && range.endless)) return std::nullopt;
      const Expr low = range.args[0].with_variables(values);
      const Expr high = range.args[1].with_variables(values);
      Expr& value = values[width_ + loop];
      if (!range.endless)
        conditions.push_back(Expr::make(Op::less_equal, value, Sum::of(high).add(low, -1).expr()));
      value = Sum::of(is_backwards ? high : low).add(value, is_backwards ? -1 : 1).expr();
    }
    for (Expr& conjunct : conjuncts_of(rule.condition.with_variables(values)))
      conditions.push_back(std::move(conjunct));

    Bounds::Tally tally;
    Bounds if_open(budget_, tally);
    MoveFamily family;
    for (std::size_t i = 0; i < width_; ++i) {
      const Expr left = rule.targets[0][i].with_variables(values);
      family.amounts.push_back(Sum::of(Expr::variable(i)).add(left, -1).expr());
      if (family.amounts[i].uses(0, width_) || !cannot_fail(left)) return std::nullopt;
      if_open.assume(Expr::make(Op::less_equal, family.amounts[i], Expr::variable(i)));
    }
    const auto is_on_position = [&](const Expr& condition) { return condition.uses(0, width_); };
    for (const Expr& condition : conditions) {
      if (!cannot_fail(condition)) return std::nullopt;
      if (is_on_position(condition) && if_open.truth_of(condition) != true) return std::nullopt;
    }
    std::erase_if(conditions, is_on_position);
    family.condition = Expr::fold(Op::both, std::move(conditions), 1);
    return family;
  }

  bool add_pairs(const MoveFamily& family) {
    std::vector<Expr> values = variable_row(width_ + 2);
    const Expr second = values.back();
    for (const Expr& base : {Expr::constant(0), values[width_]}) {
      Bounds::Tally tally;
      Bounds bounds(budget_, tally);
      for (const Expr& conjunct : conjuncts_of(family.condition))
        assume_both_signs(conjunct, bounds);
      const Sum distance = Sum::of(second).add(base, -1);
      if (!bounds.reaches(distance.expr(), -most_unrolled) ||
          !bounds.reaches(Sum().add(distance, -1).expr(), -most_unrolled))
        continue;
      for (int offset = -most_unrolled; offset <= most_unrolled; ++offset) {
        values.back() = Expr::make(Op::add, base, Expr::constant(offset));
        MoveFamily one = family.with(values);
        one.condition = Expr::make(Op::both, Expr::make(Op::less_equal, {}, values.back()),
                                   std::move(one.condition));
        if (!add_tails(one)) return false;
      }
      return true;
    }
    return false;
  }

  bool add_tails(const MoveFamily& family) {
    Number period = period_in(family.condition);
    for (const Expr& amount : family.amounts) period = lcm(period, period_in(amount));
    if (period > longest_period) return false;
    for (Number residue = 0; residue < period; ++residue) {
      TailReader reader = {{period, residue}};
      const std::optional<Tail> allowed = reader.of(family.condition);
      if (!allowed) return false;
      if (reader.sign(*allowed) != 0 && !add_ray(family, reader)) return false;
      if (reader.from > most_steps) return false;
      for (Number turn = 0; turn < reader.from; ++turn) {
        if (!add_step(family, period * turn + residue)) return false;
      }
    }
    return found.rays.size() <= most_rays && found.steps.size() <= most_steps;
  }

  bool add_ray(const MoveFamily& family, TailReader& reader) {
    std::vector<Tail> tails;
    for (const Expr& amount : family.amounts) {
      const std::optional<Tail> tail = reader.of(amount);
      if (!tail) return false;
      tails.push_back(*tail);
    }
    Ray ray;
    for (const auto& [slope, start] : tails) {
      if (abs(slope) > largest_slope) return false;
      if (!append(start + slope * reader.from, ray.first) || !append(slope, ray.step)) return false;
    }
    if (ray.step == Amounts(width_)) {
      found.steps.insert(ray.first);
    } else {
      found.rays.insert(std::move(ray));
    }
    return true;
  }

  bool add_step(const MoveFamily& family, const Number& value) {
    budget_.spend(microsecond);
    const MoveFamily move = family.with(std::vector(width_ + 1, Expr::constant(value)));
    if (!move.condition.is_constant()) return false;
    if (move.condition.is_constant(0)) return true;
    Amounts step;
    for (const Expr& amount : move.amounts) {
      if (!amount.is_constant() || !append(amount.value, step)) return false;
    }
    found.steps.insert(std::move(step));
    return true;
  }

  static bool append(const Number& amount, Amounts& amounts) {
    amounts.push_back(clamp_to_word(amount));
    return abs(amount) <= largest_amount;
  }

  std::size_t width_;
  Budget& budget_;
};

Amounts moved_by(Amounts amounts, const Amounts& step, Word times) {
  for (std::size_t i = 0; i < amounts.size(); ++i) amounts[i] += times * step[i];
  return amounts;
}

/// Each ray takes in the single steps that lead up to it.
Rays with_longest_rays(const Rays& moves) {
  Rays found = {.steps = moves.steps};
  for (Ray ray : moves.rays) {
    while (moves.steps.contains(moved_by(ray.first, ray.step, -1))) {
      ray.first = moved_by(ray.first, ray.step, -1);
      found.steps.erase(ray.first);
    }
    found.rays.insert(std::move(ray));
  }
  return found;
}

}  // namespace

bool Rays::is_symmetric() const {
  for (std::size_t i = 1; i < rays.begin()->step.size(); ++i) {
    const auto swapped = [&](Amounts amounts) {
      std::swap(amounts[i - 1], amounts[i]);
      return amounts;
    };
    for (const auto& [first, step] : rays) {
      if (!rays.contains({swapped(first), swapped(step)})) return false;
    }
    for (const Amounts& step : steps) {
      if (!steps.contains(swapped(step))) return false;
    }
  }
  return true;
}

bool Rays::only_lowers(std::size_t number) const {
  const auto lowers = [&](const Amounts& amounts) { return amounts[number] >= 0; };
  return std::ranges::all_of(steps, lowers) && std::ranges::all_of(rays, lowers, &Ray::first) &&
         std::ranges::all_of(rays, lowers, &Ray::step);
}

std::optional<Rays> Rays::between_rows() const {
  const auto is_in_row = [](const Amounts& amounts) {
    return std::all_of(amounts.begin(), amounts.end() - 1, [](Word n) { return n == 0; });
  };
  Rays found;
  for (const Amounts& step : steps) {
    if (is_in_row(step) && step.back() <= 0) return std::nullopt;
    if (!is_in_row(step)) found.steps.insert(step);
  }
  for (const auto& [first, step] : rays) {
    if (is_in_row(first) && first.back() <= 0) return std::nullopt;
    if (is_in_row(step) && step.back() <= 0) return std::nullopt;
    if (!is_in_row(first)) {
      found.rays.insert({first, step});
    } else if (!is_in_row(step)) {
      found.rays.insert({moved_by(first, step, 1), step});
    }
  }
  return found;
}

std::optional<Rays> rays_of(const RuleFile& file, Budget& budget) {
  assert(file.is_regular());
  if (!file.endings.empty() || !file.requirements.empty() || file.splits()) return std::nullopt;
  RayReader reader(file.width(), budget);
  bool has_form = false;
  budget.within(work_to_read_rays, [&] {
    has_form = std::ranges::all_of(file.rules, [&](const Rule& rule) { return reader.add(rule); });
  });
  if (!has_form) return std::nullopt;

  Rays found = with_longest_rays(reader.found);
  for (std::size_t i = 0; i < file.width(); ++i) {
    Amounts one(file.width());
    one[i] = 1;
    if (!found.rays.contains({one, one})) return std::nullopt;
  }
  return found;
}

}  // namespace boyi
