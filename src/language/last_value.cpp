// A condition is taken apart into inequalities, and each is solved for the variable: its other
// terms are replaced by their limits, and the operators round the variable are undone one by one.
// Where either of two things may hold the larger bound counts, and where both hold the smaller.
#include "language/last_value.hpp"

#include <algorithm>

namespace boyi {
namespace {

using Last = std::optional<Expr>;

Expr plus(const Expr& x, int n) { return Sum{n}.add(x, 1).expr(); }
Expr not_below(const Expr& x, int least) { return Expr::make(Op::max, x, Expr::constant(least)); }

/// The bound where all the things hold that gave these.
Last least(const std::vector<Last>& bounds) {
  std::vector<Expr> found;
  for (const Last& bound : bounds) {
    if (bound) found.push_back(*bound);
  }
  return found.empty() ? Last() : extreme_of(Op::min, found);
}

/// The bound where one of them holds.
Last greatest(const std::vector<Last>& bounds) {
  std::vector<Expr> found;
  for (const Last& bound : bounds) {
    if (!bound) return std::nullopt;
    found.push_back(*bound);
  }
  return found.empty() ? Last() : extreme_of(Op::max, found);
}

class InequalitySolver {
 public:
  InequalitySolver(Bounds place, Expr variable)
      : place_(std::move(place)), variable_(std::move(variable)) {}

  /// Where the condition has this truth value.
  Last where(const Expr& condition, bool truth) const {
    const auto [core, negated] = without_negations(condition);
    truth = truth != negated;
    if (role(core->op) == Role::connective) {
      const std::vector sides = {where(core->args[0], truth), where(core->args[1], truth)};
      return truth == (core->op == Op::both) ? least(sides) : greatest(sides);
    }
    if (!place_.step(*core) || !place_.is_hidden(*core)) return std::nullopt;
    if (core->op == Op::any_of) return truth ? where_any(core->args[0]) : std::nullopt;
    if (core->op == Op::choice)
      return greatest({where(core->args[1], truth), where(core->args[2], truth)});
    if (role(core->op) != Role::comparison)
      return where(Expr::make(Op::not_equal, *core, {}), truth);

    const Expr& left = core->args[0];
    const Expr& right = core->args[1];
    if (core->op == Op::less || core->op == Op::less_equal) {
      const int strict = core->op == Op::less ? 1 : 0;
      return truth ? below(left, right, strict) : below(right, left, 1 - strict);
    }
    if (truth == (core->op == Op::equal)) return least({below(left, right), below(right, left)});
    std::vector<Last> cases;
    if (!place_.reaches(Expr::make(Op::subtract, left, right), 0))
      cases.push_back(below(left, right, 1));
    if (!place_.reaches(Expr::make(Op::subtract, right, left), 0))
      cases.push_back(below(right, left, 1));
    return greatest(cases);
  }

 private:
  /// Where some number of the list is not 0.
  Last where_any(const Expr& list) const {
    if (list.op == Op::list && list.args.size() == 1) return where(list.args[0], true);
    if (list.op != Op::comprehension) return std::nullopt;
    InequalitySolver inside = *this;
    inside.place_.enter({{.op = Op::local, .slot = list.slot}, list.args[0]});
    return least({inside.where(list.args[1], true), inside.where_any(list.args[2])});
  }

  /// Where left + gap ≤ right.
  Last below(const Expr& left, const Expr& right, int gap = 0) const {
    const Sum excess = Sum{gap}.add(left, 1).add(right, -1);
    std::vector<Last> bounds;
    for (std::size_t i = 0; i < excess.terms.size(); ++i) {
      const auto& [factor, atom] = excess.terms[i];
      if (!place_.step(atom) || !place_.is_hidden(atom)) continue;
      // factor · atom ≤ room
      const Last room = place_.limit(Sum().add(excess.without(i), -1), Side::upper);
      if (!room) continue;
      const Expr share =
          abs(factor) == 1 ? *room : Expr::make(Op::divide, *room, Expr::constant(abs(factor)));
      bounds.push_back(factor > 0 ? at_most(atom, share)
                                  : at_least(atom, Sum().add(share, -1).expr()));
    }
    return least(bounds);
  }

  Last at_most(const Expr& atom, const Expr& top) const {
    if (atom == variable_) return top;
    if (Last found = undone(atom, top)) return found;
    return by_edges(atom, Side::lower, top);
  }

  Last at_least(const Expr& atom, const Expr& floor) const {
    // A quotient of naturals is 0 once the divisor exceeds the dividend.
    const bool is_quotient = atom.op == Op::divide && place_.reaches(atom.args[0], 0);
    if (is_quotient && place_.reaches(floor, 1)) {
      if (Last found = below(atom.args[1], atom.args[0])) return found;
    }
    return by_edges(atom, Side::upper, floor);
  }

  Last by_edges(const Expr& atom, Side side, const Expr& bound) const {
    const EdgeSet edges = place_.edges(atom, side);
    std::vector<Last> bounds;
    bounds.reserve(edges.options.size());
    for (const Expr& edge : edges.options)
      bounds.push_back(side == Side::lower ? below(edge, bound) : below(bound, edge));
    return edges.is_one_of ? greatest(bounds) : least(bounds);
  }

  /// Where atom ≤ top, for the operators that have an inverse.
  Last undone(const Expr& atom, const Expr& top) const {
    if (!is_scalar(atom.op)) return std::nullopt;
    const Expr& x = atom.args[0];
    const Expr& y = atom.args.back();
    const auto root = [&] { return Expr::make(Op::isqrt, {not_below(top, 0)}); };
    const auto bits = [&] {
      return Expr::make(Op::digit_count, not_below(top, 0), Expr::constant(2));
    };
    switch (atom.op) {
      case Op::multiply:  // Both factors cannot exceed the root.
        return greatest({below(x, root()), below(y, root())});
      case Op::divide: {
        const Last divisor = place_.reaches(y, 0) ? place_.limit(y, Side::upper) : std::nullopt;
        if (!divisor) return std::nullopt;
        const Expr steps = y.is_constant() ? plus(top, 1) : not_below(plus(top, 1), 0);
        return below(x, Expr::make(Op::multiply, steps, *divisor), 1);
      }
      case Op::remainder:  // A divisor beyond the dividend leaves it whole.
        if (!place_.reaches(x, 0) || !place_.reaches(Expr::make(Op::subtract, x, top), 1))
          return std::nullopt;
        return below(y, x);
      case Op::power:
        if (place_.reaches(x, 2)) {
          if (Last found = below(y, bits())) return found;
        }
        if (Last found = greatest({below(x, Expr::constant(1)), below(y, bits())})) return found;
        return place_.reaches(y, 2) ? below(x, root()) : std::nullopt;
      case Op::shift_left:
        return place_.reaches(x, 1) ? below(y, bits()) : std::nullopt;
      case Op::shift_right:
        if (!y.is_constant() || y.value < 0 || y.value > longest_shift) return std::nullopt;
        return undone(Expr::make(Op::divide, x, Expr::make(Op::power, Expr::constant(2), y)), top);
      case Op::isqrt:
        if (as_square(x)) return std::nullopt;  // Its edge is linear, which the prover needs.
        return below(x, Expr::make(Op::multiply, plus(top, 1), plus(top, 1)), 1);
      default:
        return std::nullopt;
    }
  }

  static constexpr int longest_shift = 1000;

  Bounds place_;
  Expr variable_;
};

}  // namespace

std::optional<Expr> last_value(const Expr& condition, std::size_t loop, Bounds place) {
  assert(loop < place.loops().size());
  place.hide_from(loop);
  place.assume(condition);
  Expr variable = place.loops()[loop].variable;
  return InequalitySolver(std::move(place), std::move(variable)).where(condition, true);
}

}  // namespace boyi
