// Each rule must be one of three kinds: it takes a fixed amount, perhaps only from the heap of that
// size or only from larger ones; it takes any amount of a span or a sequence; or it takes a fixed
// amount and splits the rest in every way. Loops over constants are written out until one is left.
#include "language/recognise.hpp"

#include <algorithm>

#include "language/evaluator.hpp"

namespace boyi {
namespace {

/// constant + n·heap + i·loop, for the variables of a rule with one loop.
Linear form(const Number& constant, int heap, int loop) {
  return Linear{constant}.add({0, {{0, heap}, {1, loop}}});
}

/// k, if the expression is form(−k, 1, loop).
std::optional<Number> taken(const Expr& expr, int loop) {
  const std::optional<Linear> found = linear_form(expr);
  if (!found || *found != form(found->constant, 1, loop)) return std::nullopt;
  return -found->constant;
}

/// Whether a condition on the heap is sure to have one truth value for all heaps above `k`.
bool settled_above(const Expr& condition, const Number& k) {
  if (condition.is_constant()) return true;
  const auto settled = [&](const Expr& arg) { return settled_above(arg, k); };
  if (role(condition.op) == Role::connective)
    return std::all_of(condition.args.begin(), condition.args.end(), settled);
  if (role(condition.op) != Role::comparison) return false;
  const std::optional<Linear> gap = linear_form(Expr::make(Op::subtract, condition.args));
  if (!gap) return false;
  // The two sides move apart from heap k + 1 on, and being level there makes no difference.
  const int drift = sgn(gap->factor(0));
  const int side = sgn(gap->constant + gap->factor(0) * (k + 1));
  return drift == 0 || side == drift ||
         (side == 0 && condition.op == (drift > 0 ? Op::less : Op::less_equal));
}

AmountRanges merged(AmountRanges ranges) {
  std::sort(ranges.begin(), ranges.end(),
            [](const auto& a, const auto& b) { return a.low < b.low; });
  AmountRanges apart;
  for (AmountRange& range : ranges) {
    if (apart.empty() || range.low > apart.back().high + 1) {
      apart.push_back(std::move(range));
    } else if (range.high > apart.back().high) {
      apart.back().high = range.high;
    }
  }
  return apart;
}

class Recogniser {
 public:
  explicit Recogniser(Budget& budget) : budget_(budget) {}

  bool add(const Rule& rule) {
    budget_.spend(microsecond);
    if (++instances_ > max_instances || !rule.has_fixed_parts()) return false;
    if (rule.condition.is_constant(0)) return true;
    if (rule.loops.size() == 1 && (rule.targets.size() == 1 ? add_amounts(rule) : add_split(rule)))
      return true;
    if (rule.loops.empty()) return rule.targets.size() == 1 && add_take(rule);
    for (std::size_t loop = 0; loop < rule.loops.size(); ++loop) {
      if (rule.loops[loop].uses(0) || rule.loops[loop].op == Op::subsets) continue;
      std::vector<Expr> values;
      const bool few = Evaluator(budget_).for_each(rule.loops[loop], [&](const Number& n) {
        values.push_back(Expr::constant(n));
        return values.size() <= max_instances;
      });
      return few && for_each_instance(rule, 1, loop, values, [&](const Rule& r) { return add(r); });
    }
    return false;
  }

  std::optional<HeapRules> result() {
    if (sequence_) {
      if (!spelling_.empty() || !ranges_.empty()) return std::nullopt;
      return HeapRules{*sequence_};
    }
    if (spelling_.empty() && !ranges_.empty()) return HeapRules{merged(std::move(ranges_))};
    for (const AmountRange& range : ranges_) {
      for (Number k = range.low; k <= range.high; ++k) {
        if (!allow(k, Octal::nothing | Octal::one_heap)) return std::nullopt;
      }
    }
    if (unequal_) {
      if (spelling_ != std::vector{0}) return std::nullopt;
      return HeapRules{Octal{{Octal::two_heaps}, {Octal::two_heaps}, true}};
    }
    while (!spelling_.empty() && spelling_.back() == 0) spelling_.pop_back();
    if (spelling_.empty()) spelling_ = {0};
    std::vector<int> digits = spelling_;
    for (int& digit : digits) digit = (digit & Octal::empty_part) != 0 ? 7 : digit;
    return HeapRules{Octal{digits, spelling_}};
  }

 private:
  static constexpr std::size_t max_instances = 200'000;  // Twice the largest set.

  bool allow(const Number& k, int bits) {
    if (k < 0 || k > Octal::max_digits || (k == 0 && (bits & ~Octal::two_heaps) != 0)) return false;
    spelling_.resize(std::max(spelling_.size(), k.get_ui() + 1));
    spelling_[k.get_ui()] |= bits;
    return true;
  }

  bool add_take(const Rule& rule) {
    const std::optional<Number> k = taken(rule.targets[0][0], 0);
    if (!k || *k < 1 || !settled_above(rule.condition, *k)) return false;
    const auto holds = [&](const Number& heap) {
      return Evaluator(budget_, {heap}).value(rule.condition) != 0;
    };
    if (!holds(*k) || !holds(*k + 1)) {
      return allow(*k, (holds(*k) ? Octal::nothing : 0) | (holds(*k + 1) ? Octal::one_heap : 0));
    }
    ranges_.push_back({*k, *k});
    return true;
  }

  /// A whole span or sequence of amounts, however long.
  bool add_amounts(const Rule& rule) {
    const Expr& range = rule.loops[0];
    const std::optional<Number> extra = taken(rule.targets[0][0], -1);
    if (!extra || !rule.condition.is_constant() ||
        (range.op != Op::span && role(range.op) != Role::sequence) || !range.args[0].is_constant())
      return false;
    const Number& first = range.args[0].value;
    if (role(range.op) == Role::sequence && *extra == 0 &&
        linear_form(range.args[1]) == form(0, 1, 0) && first >= 2 && is_small(first) &&
        !sequence_) {
      sequence_ = sequence_of(range.op, to_word(first));
      return true;
    }
    // An end of min(m, n) is as good as m, since nothing can be taken that is not there.
    const Expr* end = &range.args[1];
    for (std::size_t i = 0; end->op == Op::min && i < 2 && *extra >= 0; ++i) {
      if (linear_form(end->args[i]) == form(0, 1, 0)) end = &end->args[1 - i];
    }
    if (range.op != Op::span || !end->is_constant() || first + *extra < 1) return false;
    if (first <= end->value) ranges_.push_back({first + *extra, end->value + *extra});
    return true;
  }

  /// (i) and (n − k − i), for i from 0 or 1 to the far end or to the middle.
  bool add_split(const Rule& rule) {
    const Expr& range = rule.loops[0];
    if (rule.targets.size() != 2 || range.op != Op::span) return false;
    const std::size_t own = linear_form(rule.targets[0][0]) == form(0, 0, 1) ? 0 : 1;
    const std::optional<Number> k = taken(rule.targets[1 - own][0], -1);
    const Expr& low = range.args[0];
    if (!k || linear_form(rule.targets[own][0]) != form(0, 0, 1) || !low.is_constant() ||
        low.value < 0 || low.value > 1)
      return false;

    const Expr& high = range.args[1];
    const bool halved = high.op == Op::divide && linear_form(high.args[1]) == Linear{2};
    const std::optional<Number> short_by = taken(halved ? high.args[0] : high, 0);
    if (!short_by) return false;
    const Number spare =
        *short_by - *k;  // The least that the range leaves between the parts, or to the other.
    bool unequal = halved && spare == 1;
    if (!rule.condition.is_constant()) {
      const Op op = rule.condition.op;
      if (op != Op::less && op != Op::less_equal && op != Op::not_equal) return false;
      const std::optional<Linear> gap = linear_form(Expr::make(Op::subtract, rule.condition.args));
      if (gap != form(*k, -1, 2) && (op != Op::not_equal || gap != form(-*k, 1, -2))) return false;
      unequal = unequal || op != Op::less_equal;
    }
    const bool complete = halved           ? spare == 0 || spare == 1
                          : low.value == 1 ? spare == 1
                                           : spare <= 0;
    if (!complete || (unequal && (*k != 0 || low.value == 0))) return false;
    unequal_ = unequal_ || unequal;
    return allow(*k, unequal ? 0 : Octal::two_heaps | (low.value == 0 ? Octal::empty_part : 0));
  }

  Budget& budget_;
  std::size_t instances_ = 0;
  AmountRanges ranges_;
  std::optional<Sequence> sequence_;
  std::vector<int> spelling_;
  bool unequal_ = false;
};

}  // namespace

std::optional<HeapRules> recognise_heap_game(const RuleFile& file, Budget& budget) {
  if (file.width() != 1 || !file.is_regular() || !file.endings.empty() ||
      !file.requirements.empty())
    return std::nullopt;
  Recogniser recogniser(budget);
  try {
    for (const Rule& rule : file.rules) {
      if (!recogniser.add(rule)) return std::nullopt;
    }
  } catch (const ArithmeticFault&) {
    return std::nullopt;  // Search meets the same fault, and knows the position.
  } catch (const LimitError& error) {
    if (error.cause() == LimitError::Cause::size) return std::nullopt;
    throw;
  }
  return recogniser.result();
}

}  // namespace boyi
