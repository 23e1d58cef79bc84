// Periods are measured for a grid of parameters. The larger of those are sorted into classes by
// their remainders, with as few classes as will do, and in each the period must be bounded or
// divide a small linear form. Small parameters that do not follow suit get cases of their own.
#include "guess/moduli.hpp"

#include <numeric>

#include "base/shell.hpp"
#include "check/formula.hpp"
#include "guess/formula_parts.hpp"
#include "guess/value_formula.hpp"

namespace boyi {
namespace {

using Moduli = std::map<std::size_t, Linear>;

/// A period that stays below this for large parameters does not grow with them.
constexpr Word bounded_period = 24;
constexpr std::size_t most_irregular = 12;

struct Observation {
  std::vector<Word> parameters;
  std::vector<Word> periods;  ///< Along each number. 0 if none was seen.
};

std::optional<Observation> observe(Words parameters, std::size_t axes, const FamilyOracle& oracle) {
  const Word size = std::accumulate(parameters.begin(), parameters.end(), Word{4});
  std::vector<Word> position(axes);
  position.insert(position.end(), parameters.begin(), parameters.end());
  bool exists = false;
  for (Word n = 0; n <= 2 * size && !exists; ++n) {
    std::fill_n(position.begin(), axes, n);
    exists = oracle(position).has_value();
  }
  if (!exists) return std::nullopt;

  Observation found{{parameters.begin(), parameters.end()}};
  for (std::size_t axis = 0; axis < axes; ++axis) {
    std::fill_n(position.begin(), axes, axes > 1 ? 1 : 0);
    std::vector<Word> line;
    std::optional<Word> period;
    for (Word length = 8 * size + 6 * bounded_period;
         !period && length <= 100 * size + 24 * bounded_period; length *= 2) {
      for (position[axis] = std::ssize(line); position[axis] < length; ++position[axis])
        line.push_back(oracle(position).value_or(-1));
      period = arithmetic_period(line);
    }
    found.periods.push_back(period.value_or(0));
  }
  return found;
}

Word value_at(const Linear& form, const Observation& one) {
  Number value = form.constant;
  for (const auto& [slot, factor] : form.factors)
    value += factor * to_number(one.parameters[slot - one.periods.size()]);
  return to_word(value);
}

bool suits(const Linear& modulus, const Observation& one, std::size_t axis) {
  return one.periods[axis] > 0 && value_at(modulus, one) > 0 &&
         value_at(modulus, one) % one.periods[axis] == 0;
}

/// The least form that all the periods along the axis divide.
std::optional<Linear> fit_modulus(const std::vector<const Observation*>& group, std::size_t axis) {
  constexpr Word most_factor = 8;
  constexpr Word most_constant = 40;
  Word common = 1;
  for (const Observation* one : group)
    common = common > bounded_period ? common : std::lcm(common, one->periods[axis]);
  if (common == 0) return std::nullopt;
  if (common <= bounded_period) return Linear{to_number(common)};

  const Observation& last = *group.back();
  std::optional<Linear> best;
  for (std::vector<Word> factors(last.parameters.size());
       next_in_box(factors, factors.size() < 3 ? most_factor : 2);) {
    Linear form;
    for (std::size_t i = 0; i < factors.size(); ++i)
      form.add(variable(last.periods.size() + i), to_number(factors[i]));
    const Word plain = value_at(form, last);
    for (Word constant = -most_constant; constant <= most_constant && last.periods[axis] > 0;
         ++constant) {
      if ((plain + constant) % last.periods[axis] != 0 ||
          (best && value_at(*best, last) <= plain + constant))
        continue;
      form.constant = to_number(constant);
      if (std::ranges::all_of(group,
                              [&](const Observation* one) { return suits(form, *one, axis); }))
        best = form;
    }
  }
  return best;
}

/// For each set of moduli, the remainders that have it.
using Classes = std::vector<std::pair<Moduli, std::vector<std::vector<Word>>>>;

std::vector<Word> remainders(std::vector<Word> parameters, Word divisor) {
  for (Word& n : parameters) n %= divisor;
  return parameters;
}

/// Whether the modulus is no needless multiple: it is constant, or mostly the period itself.
bool is_tight(const Linear& modulus, const std::vector<const Observation*>& group,
              std::size_t axis) {
  const auto is_period = [&](const Observation* one) {
    return value_at(modulus, *one) == one->periods[axis];
  };
  return modulus.factors.empty() || 2 * std::ranges::count_if(group, is_period) > std::ssize(group);
}

std::optional<Classes> fit_classes(std::span<const Observation> large, Word divisor, bool tight) {
  constexpr std::size_t least_evidence = 3;
  std::map<std::vector<Word>, std::vector<const Observation*>> groups;
  for (const Observation& one : large) groups[remainders(one.parameters, divisor)].push_back(&one);
  Classes classes;
  for (const auto& [key, group] : groups) {
    Moduli moduli;
    for (std::size_t axis = 0; axis < group[0]->periods.size(); ++axis) {
      const std::optional<Linear> modulus = fit_modulus(group, axis);
      if (!modulus || group.size() < least_evidence) return std::nullopt;
      if (tight && !is_tight(*modulus, group, axis)) return std::nullopt;
      moduli[axis] = *modulus;
    }
    auto same = std::ranges::find(classes, moduli, &Classes::value_type::first);
    if (same == classes.end()) same = classes.insert(same, {moduli, {}});
    same->second.push_back(key);
  }
  return classes;
}

std::vector<PeriodCase> period_cases(const Classes& classes, Word divisor,
                                     std::span<const Observation> small,
                                     const std::vector<Expr>& parameters) {
  std::vector<Expr> residues;
  residues.reserve(parameters.size());
  for (const Expr& parameter : parameters)
    residues.push_back(with(Op::remainder, parameter, divisor));
  std::vector<PeriodCase> cases;
  std::vector<std::vector<Word>> earlier;
  for (const auto& [moduli, keys] : classes) {
    std::vector<std::vector<Word>> irregular;
    for (const Observation& one : small) {
      const auto fits = [&](const auto& along) { return suits(along.second, one, along.first); };
      if (std::ranges::count(keys, remainders(one.parameters, divisor)) > 0 &&
          !std::ranges::all_of(moduli, fits))
        irregular.push_back(one.parameters);
    }
    if (irregular.size() + cases.size() > most_irregular) irregular.clear();
    for (const std::vector<Word>& one : irregular) cases.push_back({one_of(parameters, {one})});

    // The last class takes in the remainders that were never seen.
    const bool is_last = &keys == &classes.back().second;
    const bool all_seen =
        parameters.size() == 1 && std::ssize(earlier) + std::ssize(keys) == divisor;
    const bool by_others = is_last && (!all_seen || earlier.size() < keys.size());
    std::vector<Expr> guard;
    if (classes.size() > 1)
      guard.push_back(one_of(residues, by_others ? earlier : keys, by_others));
    if (!irregular.empty()) guard.push_back(one_of(parameters, irregular, true));
    earlier.insert(earlier.end(), keys.begin(), keys.end());
    cases.push_back({Expr::fold(Op::both, guard, 1), moduli});
    std::erase_if(cases.back().moduli,
                  [](const auto& along) { return along.second.factors.empty(); });
  }
  return cases;
}

}  // namespace

std::vector<PeriodCase> guess_moduli(const RuleFile& family, std::size_t count,
                                     const FamilyOracle& oracle) {
  constexpr Word farthest = 300;  // A `require` may rule the first values out.
  const std::size_t axes = family.given() - count;
  std::vector<Observation> seen;
  std::vector<Word> parameters(count);
  Word top = 0;
  // A small grid shows most moduli. Many classes need a larger one.
  for (const auto& [wanted, most_classes] :
       count == 1 ? std::vector{std::pair(42U, 6), {100U, 16}} : std::vector{std::pair(150U, 2)}) {
    for (; seen.size() < wanted && top < farthest; ++top) {
      visit_shell(parameters, 0, top, false, [&](Words values) {
        if (std::optional<Observation> one = observe(values, axes, oracle))
          seen.push_back(std::move(*one));
        return true;
      });
    }
    const std::size_t small = seen.size() * 2 / 5;
    for (const bool tight : {true, false}) {
      for (Word divisor = 1; divisor <= most_classes && !seen.empty(); ++divisor) {
        if (const auto classes = fit_classes(std::span(seen).subspan(small), divisor, tight))
          return period_cases(*classes, divisor, std::span(seen).first(small),
                              variable_row(count, axes));
      }
    }
    if (std::ranges::any_of(std::span(seen).subspan(small),
                            [](const Observation& one) { return one.periods[0] == 0; }))
      break;
  }
  return {PeriodCase()};
}

}  // namespace boyi
