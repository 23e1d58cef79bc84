// With n = q·M + r, a product of two variables seems to appear. But beyond J·M the rules repeat
// with period M, which is a linear statement and is proved like any other. So the moves from n are
// those from its stand-in min(q, J)·M + r, and for each of the J + 1 cases that is linear.
#include "check/family.hpp"

#include <algorithm>

#include "base/phrase.hpp"

namespace boyi {
namespace {

constexpr std::size_t max_rules = 2000;

Expr number(int n) { return Expr::constant(n); }
Expr both(Expr x, Expr y) { return Expr::make(Op::both, std::move(x), std::move(y)); }
Expr negated(Expr x) { return Expr::make(Op::equal, std::move(x), {}); }
/// x + times · modulus
Expr plus(Expr x, int times, const Expr& modulus) {
  if (times == 0) return x;
  const int size = std::abs(times);
  Expr multiple = size == 1 ? modulus : Expr::make(Op::multiply, number(size), modulus);
  return Expr::make(times > 0 ? Op::add : Op::subtract, std::move(x), std::move(multiple));
}

/// The expression with another in place of one variable, and the later ones moved up.
Expr replaced(const Expr& expr, std::size_t slot, const Expr& by, std::size_t shift) {
  return expr.with_leaves([&](const Expr& leaf) {
    return leaf.slot == slot ? by : leaf.in_slot(leaf.slot + (leaf.slot > slot ? shift : 0));
  });
}

/// That the condition holds on so many naturals, and so do the requirements on parameters.
Formula with_fixed_requirements(Translator& translator, const RuleFile& rules,
                                const Expr& condition, std::size_t width) {
  assert(width >= rules.width());
  Formula all = Formula::all({translator.condition(condition, variables(width))});
  for (const Condition& one : rules.requirements) {
    if (is_fixed(rules, one.test))
      all.parts.push_back(translator.condition(one.test, variables(width)));
  }
  return all;
}

/// Whether the condition holds on so many naturals, given the requirements on parameters.
bool always(const RuleFile& rules, const Expr& condition, std::size_t width, Budget& budget) {
  Translator translator(width, budget);
  const Formula fails = with_fixed_requirements(translator, rules, negated(condition), width);
  return compile(fails, Automata({2, 0}, budget)).empty();
}

/// That from `reach` moduli on, the expression is the same so many moduli further.
Expr repeats(const Expr& expr, const Division& by, int reach, int moduli) {
  const Expr n = Expr::variable(by.slot);
  return Expr::make(
      Op::either, Expr::make(Op::less, n, plus({}, reach, by.modulus)),
      Expr::make(Op::equal, expr, replaced(expr, by.slot, plus(n, moduli, by.modulus), 0)));
}

/// Requires the numbers to ascend, and gives each part of each move in every order.
void spell_out_order(RuleFile& rules) {
  assert(rules.unordered);
  if (!rules.defaults.empty()) throw OutsideProver(phrase("an unordered position with defaults"));
  rules.unordered = false;
  for (std::size_t i = 1; i < rules.width(); ++i) {
    rules.requirements.insert(
        rules.requirements.begin(),
        {rules.position_line,
         Expr::make(Op::less_equal, Expr::variable(i - 1), Expr::variable(i))});
  }
  for (std::size_t part = 0; part < RuleFile::max_width; ++part) {
    for (std::size_t i = rules.rules.size(); i-- > 0;) {
      std::vector<std::size_t> order = variables(rules.width());
      while (part < rules.rules[i].targets.size() && std::ranges::next_permutation(order).found) {
        if (rules.rules.size() > max_rules)
          throw OutsideProver(phrase("so many orders of the numbers"));
        Rule rule = rules.rules[i];
        for (std::size_t k = 0; k < order.size(); ++k)
          rule.targets[part][k] = rules.rules[i].targets[part][order[k]];
        rules.rules.push_back(std::move(rule));
      }
    }
  }
}

/// Puts q and r into a formula. While it works, they stand after the rules' own numbers.
class FormulaDivider {
 public:
  FormulaDivider(const RuleFile& rules, const Division& by, Budget& budget)
      : rules_(rules), by_(by), budget_(budget) {}

  Expr divide(const Expr& expr) {
    if (!expr.is_plain()) throw OutsideProver(phrase("a list whose length varies"));
    std::vector<Expr> slots = variable_row(rules_.width() + 1);
    slots.erase(slots.begin() + static_cast<std::ptrdiff_t>(by_.slot) + 1);
    slots.insert(slots.end(), {Expr::variable(by_.slot), Expr::variable(by_.slot + 1)});
    return by_cases(walk(expr)).with_variables(slots);
  }

 private:
  static constexpr int reach = 4;         // From so many moduli on, a formula must repeat,
  static constexpr int most_moduli = 30;  // with a period of at most so many.

  bool uses_n(const Expr& expr) const { return expr.uses(by_.slot, by_.slot + 1); }
  bool holds(const Expr& condition) const {
    return always(rules_, condition, rules_.width() + 2, budget_);
  }

  Expr walk(const Expr& expr) {
    if (!uses_n(expr) || expr.op == Op::variable) return expr;
    const bool divides = expr.op == Op::divide || expr.op == Op::remainder;
    if (divides && linear_form(expr.args[1]) &&
        linear_form(expr.args[1]) == linear_form(by_.modulus)) {
      std::optional<Linear> rest = linear_form(expr.args[0]);
      if (rest && rest->factor(by_.slot) == 1)
        return near_n(expr.op, Expr::sum(rest->add(variable(by_.slot), -1)));
    }
    std::vector<Expr> args;
    args.reserve(expr.args.size());
    for (const Expr& arg : expr.args) args.push_back(walk(arg));
    const Expr made = Expr::make(expr.op, std::move(args));
    return role(expr.op) == Role::comparison ? by_cases(made) : made;
  }

  /// The quotient or the remainder of n + offset.
  Expr near_n(Op op, const Expr& offset) {
    assert((op == Op::divide || op == Op::remainder) && !uses_n(offset));
    if (offset.is_constant(0)) return op == Op::divide ? q_ : r_;
    if (!holds(Expr::make(Op::less_equal, Expr::make(Op::abs, {offset}), by_.modulus)))
      throw OutsideProver(phrase("an offset beyond the modulus"));
    const Expr sum = Expr::make(Op::add, r_, offset);
    const auto carried = [&](int carry) {
      return op == Op::divide ? plus(q_, carry, number(1)) : plus(sum, -carry, by_.modulus);
    };
    return Expr::choice(
        Expr::make(Op::less, sum, {}), carried(-1),
        Expr::choice(Expr::make(Op::less, sum, by_.modulus), carried(0), carried(1)));
  }

  Number divisors_lcm(const Expr& expr) const {
    Number found = 1;
    if (expr.op == Op::remainder && uses_n(expr) && expr.args[1].value > 0)
      found = expr.args[1].value;
    for (const Expr& arg : expr.args) found = lcm(found, divisors_lcm(arg));
    return found;
  }

  /// Where n itself is left, a stand-in takes its place: one for each small q, and one for each
  /// remainder of the others.
  Expr by_cases(const Expr& expr) {
    if (!uses_n(expr)) return expr;
    const auto cycle =
        static_cast<int>(std::min<Word>(clamp_to_word(divisors_lcm(expr)), most_moduli));
    if (!holds(repeats(expr, by_, reach, cycle)))
      throw OutsideProver(phrase("a formula that does not repeat with the modulus"));
    const auto at = [&](int q) { return replaced(expr, by_.slot, plus(r_, q, by_.modulus), 0); };
    Expr found = at(reach + cycle - 1);
    const Expr in_cycle = Expr::make(Op::remainder, q_, number(cycle));
    for (int q = reach + cycle - 1; q-- > 0;) {
      const Expr is_case = q < reach ? Expr::make(Op::equal, q_, number(q))
                                     : Expr::make(Op::equal, in_cycle, number(q % cycle));
      found = Expr::choice(is_case, at(q), found);
    }
    return found;
  }

  const RuleFile& rules_;
  const Division& by_;
  Budget& budget_;
  Expr q_ = Expr::variable(rules_.width());
  Expr r_ = Expr::variable(rules_.width() + 1);
};

/// Whether no move raises n, or lowers it by more than `reach` moduli.
bool moves_are_in_reach(const RuleFile& rules, const Division& by, Budget& budget) {
  const Expr n = Expr::variable(by.slot);
  const Expr after = Expr::variable(rules.width() + by.slot);
  const Expr rises = Expr::make(Op::less, n, after);
  const Expr falls_far = Expr::make(Op::less, plus(after, by.reach, by.modulus), n);
  return Checker(rules, Automata({2, 0}, budget))
      .no_move_is(Expr::make(Op::either, rises, falls_far));
}

/// Whether, from `reach` moduli on, each requirement and ending says of n + M what it says of n.
bool conditions_repeat(const RuleFile& rules, const Division& by, Budget& budget) {
  const auto is_periodic = [&](const Condition& one) {
    return always(rules, repeats(negated(one.test), by, by.reach, 1), rules.width(), budget);
  };
  return std::ranges::all_of(rules.requirements, is_periodic) &&
         std::ranges::all_of(rules.endings, is_periodic);
}

/// Whether, from `reach` moduli on, the moves from n + M with M taken off again are those from n.
bool moves_repeat(const RuleFile& rules, const Division& by, Budget& budget) {
  const std::size_t slot = by.slot;
  const std::size_t width = rules.width();
  const Expr n = Expr::variable(slot);
  RuleFile further = rules;
  further.transform(
      [&](const Expr& expr) { return replaced(expr, slot, plus(n, 1, by.modulus), 0); });
  for (Rule& rule : further.rules)
    rule.targets[0][slot] = plus(rule.targets[0][slot], -1, by.modulus);

  Translator translator(width, budget);
  const Expr is_far = Expr::make(Op::less_equal, plus({}, by.reach, by.modulus), n);
  const Formula context = with_fixed_requirements(translator, rules, is_far, width);
  const auto lands = [&](const Formula::Variables& to) {
    Formula same = context;
    for (std::size_t i = 0; i < width; ++i) {
      if (!is_fixed(rules, Expr::variable(i)))
        same.parts.push_back(Formula::equal(variable(to[i]), variable(width + i)));
    }
    return same;
  };
  const Automata automata({2, 0}, budget);
  const Automaton near_moves = compile(translator.some_move(rules, lands), automata);
  const Automaton far_moves = compile(translator.some_move(further, lands), automata);
  return automata.differing(near_moves, far_moves).empty();
}

/// Whether `divided` can rewrite these rules at all.
bool has_form_to_divide(const RuleFile& rules, const Division& by) {
  if (by.slot >= rules.given() || by.reach < 1 || by.reach > Division::max_reach) return false;
  if (rules.splits() || rules.width() == RuleFile::max_width || rules.rules.size() > max_rules)
    return false;
  const auto uses_n = [&](const Expr& expr) { return expr.uses(by.slot, by.slot + 1); };
  return std::ranges::none_of(rules.defaults, uses_n) && is_fixed(rules, by.modulus) &&
         !is_fixed(rules, Expr::variable(by.slot));
}

/// The names, with new ones for q and r in place of that in `slot`.
std::vector<std::string> divided_names(std::vector<std::string> names, std::size_t slot) {
  std::string name = names[slot];
  while (std::ranges::count(names, name + "_q") + std::ranges::count(names, name + "_r") > 0)
    name += "_";
  names[slot] = name + "_q";
  names.insert(names.begin() + static_cast<std::ptrdiff_t>(slot) + 1, name + "_r");
  return names;
}

}  // namespace

RuleFile family_of(const Syntax& syntax, const Settings& settings,
                   const std::vector<std::string>& free, Budget& budget) {
  Syntax lifted = syntax;
  RuleFile& rules = lifted.file;
  if (rules.width() + free.size() > RuleFile::max_width)
    throw OutsideProver(phrase("more than 16 numbers"));
  if (rules.unordered) spell_out_order(rules);

  // Make room in the position, and let every move keep the new numbers.
  const std::size_t first = rules.given();
  rules.transform([&](const Expr& expr) {
    return expr.with_leaves([&](const Expr& leaf) {
      return leaf.is_variable() && leaf.slot >= first ? leaf.in_slot(leaf.slot + free.size())
                                                      : leaf;
    });
  });
  const std::vector<Expr> kept = variable_row(free.size(), first);
  for (Rule& rule : rules.rules) {
    for (std::vector<Expr>& target : rule.targets)
      target.insert(target.begin() + static_cast<std::ptrdiff_t>(first), kept.begin(), kept.end());
  }
  rules.names.insert(rules.names.begin() + static_cast<std::ptrdiff_t>(first), free.begin(),
                     free.end());

  // Each free parameter has its number for a value.
  Settings fixed = settings;
  for (std::size_t i = 0; i < free.size(); ++i) {
    const auto found = std::ranges::find(rules.parameters, free[i], &Parameter::name);
    if (found == rules.parameters.end() || found->kind != ParameterKind::number ||
        found->value.op == Op::variable)
      throw InputError(phrase("'{}' is not a parameter of one number, or is named twice", free[i]));
    found->value = kept[i];
    fixed.erase(free[i]);
  }
  return bind_parameters(lifted, fixed, budget);
}

bool is_fixed(const RuleFile& rules, const Expr& expr) {
  for (std::size_t slot = 0; slot < rules.width(); ++slot) {
    if (!expr.uses(slot, slot + 1)) continue;
    for (const Rule& rule : rules.rules) {
      for (const std::vector<Expr>& target : rule.targets) {
        if (target[slot] != Expr::variable(slot)) return false;
      }
    }
  }
  return !rules.unordered && !expr.uses(rules.width());
}

RuleFile restricted(RuleFile rules, const Expr& guard) {
  if (!guard.is_constant(1)) rules.requirements.push_back({rules.position_line, guard});
  return rules;
}

RuleFile divided(const RuleFile& rules, const Division& division) {
  const std::size_t slot = division.slot;
  const int reach = division.reach;
  const auto uses_n = [&](const Expr& expr) { return expr.uses(slot, slot + 1); };
  if (!has_form_to_divide(rules, division))
    throw OutsideProver(phrase("dividing these rules by this modulus"));
  const Expr q = Expr::variable(slot);
  const Expr r = Expr::variable(slot + 1);
  const Expr modulus = replaced(division.modulus, slot, {}, 1);
  const auto at = [&](const Expr& expr, int turns) {
    return replaced(expr, slot, plus(r, turns, modulus), 1);
  };
  const auto is_case = [&](int turns) {
    return Expr::make(turns < reach ? Op::equal : Op::less_equal, number(turns), q);
  };

  RuleFile found = rules;
  found.names = divided_names(rules.names, slot);
  found.parameters.clear();
  found.rules.clear();
  found.transform([&](const Expr& expr) {
    Expr cases = at(expr, reach);
    for (int turns = reach; uses_n(expr) && turns-- > 0;)
      cases = Expr::choice(is_case(turns), at(expr, turns), cases);
    return cases;
  });
  found.requirements.push_back({rules.position_line, Expr::make(Op::less, r, modulus)});

  // The stand-in is in turn `from` of the modulus, and lands in turn `to`. Of all these rules, the
  // requirement on r keeps the one that has it right.
  for (const Rule& rule : rules.rules) {
    for (int from = 0; from <= reach; ++from) {
      const bool keeps_n = rule.targets[0][slot] == Expr::variable(slot);
      for (int to = keeps_n ? from : 0; to <= from; ++to) {
        Rule& made = found.rules.emplace_back(rule);
        made.transform([&](const Expr& expr) { return at(expr, from); });
        made.condition = both(is_case(from), std::move(made.condition));
        std::vector<Expr>& target = made.targets[0];
        const auto own = target.begin() + static_cast<std::ptrdiff_t>(slot);
        *own = plus(std::move(*own), -to, modulus);
        target.insert(own, plus(q, to - from, number(1)));
      }
    }
  }
  return found;
}

bool can_divide(const RuleFile& rules, const Division& division, Budget& budget) {
  assert(division.slot < rules.width());
  const Expr is_positive = Expr::make(Op::less, {}, division.modulus);
  return always(rules, is_positive, rules.width(), budget) &&
         moves_are_in_reach(rules, division, budget) &&
         conditions_repeat(rules, division, budget) && moves_repeat(rules, division, budget);
}

Expr simplified(const Expr& expr, const RuleFile& rules, Budget& budget) {
  if (expr.args.empty() || role(expr.op) == Role::aggregate) return expr;
  if (is_condition(expr.op) && is_fixed(rules, expr)) {
    if (always(rules, expr, rules.width(), budget)) return number(1);
    if (always(rules, negated(expr), rules.width(), budget)) return number(0);
  }
  std::vector<Expr> args;
  args.reserve(expr.args.size());
  for (const Expr& arg : expr.args) args.push_back(simplified(arg, rules, budget));
  if (role(expr.op) == Role::connective && args[1].is_constant()) std::swap(args[0], args[1]);
  return Expr::make(expr.op, std::move(args));
}

Expr divided(const Expr& expr, const RuleFile& rules, const Division& division, Budget& budget) {
  return FormulaDivider(rules, division, budget).divide(expr);
}

}  // namespace boyi
