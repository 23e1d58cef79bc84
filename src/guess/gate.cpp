// Lengths are in bits. That of the data is their entropy: what it takes to say which of the
// positions has which verdict or value. Floating point only decides what is worth a mention.
#include "guess/gate.hpp"

#include <cmath>

#include "guess/describe.hpp"
#include "guess/value_formula.hpp"

namespace boyi {
namespace {

/// Nothing is fitted to a smaller box.
constexpr Word least_side = 4;
/// A description may be this part of its data,
constexpr double share_of_data = 0.25;
/// and so much longer, which lets `n == 0 or n == 2` describe two losing positions.
constexpr double free_bits = 30;
constexpr double bits_per_state = 4;

/// How many positions have each verdict or value.
using Frequencies = std::map<Word, double>;

Frequencies frequencies_in(const Sample& sample, const RuleFile& rules, Budget& budget) {
  Frequencies counts;
  sample.for_each(rules.unordered && sample.width == rules.width(), [&](Words position) {
    budget.spend(10);
    const std::size_t cell = sample.index(position);
    ++counts[sample.values.empty() ? sample.members[cell] : sample.values[cell]];
    return true;
  });
  return counts;
}

double bits_of(const Frequencies& counts) {
  double total = 0;
  for (const auto& [value, count] : counts) total += count;
  double bits = 0;
  for (const auto& [value, count] : counts) bits += count * std::log2(total / count);
  return bits;
}

/// A part that stands in the formula several times is paid for once, unless it is a constant.
double bits_of(const Expr& expr, std::vector<const Expr*>& seen) {
  if (expr.is_constant()) return 2 + static_cast<double>(bit_length(expr.value));
  if (std::ranges::any_of(seen, [&](const Expr* other) { return *other == expr; })) return 1;
  seen.push_back(&expr);
  double bits = 1;
  for (const Expr& arg : expr.args) bits += bits_of(arg, seen);
  return bits;
}

bool is_concise(const Pattern& pattern, const Frequencies& counts) {
  std::vector<const Expr*> seen;
  double bits = pattern.condition ? bits_of(*pattern.condition, seen) : 0;
  if (pattern.automaton)
    bits += pattern.bits.value_or(bits_per_state * static_cast<double>(pattern.automaton->size()));
  for (std::size_t i = 0; pattern.sequence && i < pattern.sequence->first.size(); ++i)
    bits += 2 + std::log2(pattern.sequence->first[i] + 1);
  return bits <= free_bits + share_of_data * bits_of(counts);
}

}  // namespace

std::optional<Pattern> earn_conjecture(const Sample& known, const RuleFile& rules, bool linear,
                                       Budget& budget) {
  const Word near_side = (known.side + 1) / 2;
  if (near_side < least_side) return std::nullopt;
  std::optional<Frequencies> counts;  // Of a large box, so only once there is a pattern to judge.
  const auto passes = [&](const Pattern& pattern) {
    if (!counts) counts = frequencies_in(known, rules, budget);
    return is_concise(pattern, *counts) && agrees(pattern, known, rules, budget);
  };

  const Sample near = known.corner(near_side);
  if (known.values.empty()) {
    std::optional<Pattern> found = fit_pattern(near, rules, linear, budget, passes);
    if (found || !linear || known.width > 2) return found;
    // Linear rules can have losing positions on a curve.
    const std::optional<Pattern> curve = fit_formula(near, rules, false, budget);
    return curve && passes(*curve) ? curve : std::nullopt;
  }
  std::optional<Pattern> found = fit_values(near, rules, linear, budget);
  if (found && passes(*found)) return found;
  // Linear rules can have values that no automaton gives, such as when half may be taken.
  found = linear ? fit_values(near, rules, false, budget) : std::nullopt;
  return found && passes(*found) ? found : std::nullopt;
}

std::optional<Pattern> earn_conjecture(const ListSample& fitted, const ListSample& known,
                                       const RuleFile& rules, Budget& budget) {
  ListSample near = fitted;
  std::erase_if(near.entries, [&](const ListSample::Entry& entry) {
    return 2 * (entry.position.size() + 1 - rules.width()) > known.longest;
  });
  Frequencies counts;
  for (const ListSample::Entry& entry : known.entries) ++counts[entry.loses ? 1 : 0];
  std::optional<Pattern> found = fit_list_formula(near, rules, budget);
  const bool passes = found && is_concise(*found, counts) && agrees(*found, known, budget);
  return passes ? found : std::nullopt;
}

}  // namespace boyi
