// A user's own formula: proved, refuted, or tested as far as search goes.
#include <fmt/ranges.h>

#include "base/words.hpp"
#include "guess/describe.hpp"
#include "guess/measures.hpp"
#include "guess/value_formula.hpp"
#include "language/evaluator.hpp"
#include "queries/discover.hpp"

namespace boyi {
namespace {

using Status = Discovery::Status;

constexpr Work longest_comparison = 10 * one_second;

/// The same with 2 for each divisor that varies, as a family's proof divides such a modulus out.
Expr with_constant_divisors(const Expr& expr) {
  std::vector<Expr> args;
  args.reserve(expr.args.size());
  for (const Expr& arg : expr.args) args.push_back(with_constant_divisors(arg));
  if (expr.op == Op::divide || expr.op == Op::remainder) args[1] = Expr::constant(2);
  return args.empty() ? expr : expr.with_args(std::move(args));
}

}  // namespace

void Discoverer::note_if_uncovered(const Expr& claim) {
  const Setback::Kind kind = found_.setback.kind;
  if (kind == Setback::Kind::not_linear || kind == Setback::Kind::function) return;
  if (found_.grundy && logarithm_base(claim)) return;
  Budget own;
  try {
    const std::size_t width = found_.names.size();
    Translator(width, own)
        .condition(family_ ? with_constant_divisors(claim) : claim, variables(width));
  } catch (const OutsideProver& error) {
    found_.setback = {Setback::Kind::not_comparable, error.what()};
  } catch (const ArithmeticFault& fault) {
    found_.setback = {Setback::Kind::not_comparable, fault.what()};
  }
}

const Finding& Discoverer::claim(const std::string& text) {
  const Expr claim = space_.parse(text, "`claim`");
  const std::size_t width = claim.uses(space_.width()) ? space_.all_names().size() : space_.width();
  found_.is_claim = true;
  found_.status = Status::conjectured;
  found_.pattern = {.words = text, .formula = text, .condition = claim};
  found_.names.assign(space_.all_names().begin(),
                      space_.all_names().begin() + static_cast<std::ptrdiff_t>(width));
  until_time_is_up([&] {
    family_ ? test_family_claim(claim) : test_claim(claim, width);
    if (found_.status == Status::proved && wants_proof_) state_in_proof();
  });
  if (found_.status == Status::conjectured) note_if_uncovered(claim);
  return found_;
}

// Each step returns whether it has settled the claim.
void Discoverer::test_claim(const Expr& claim, std::size_t width) {
  list_by_search(width, 10 * millisecond);
  if (test_by_search(claim, width, 10 * millisecond)) return;
  const std::optional<Pattern> theorem =
      width == space_.width() ? catalogue_theorem() : std::nullopt;
  if (theorem && theorem->condition == claim && !wants_proof_) {
    found_.status = Status::proved;
    return;
  }
  // A counterexample from the theorem stands, unless the prover finds the least.
  if (theorem && !found_.grundy && test_on_theorem(claim) &&
      test_by_search(claim, width, 50 * millisecond))
    return;
  if (inquiry_ != nullptr && inquiry_->prove(Effort::quick) && compare_with_proof(claim, width))
    return;
  if (found_.status == Status::refuted) return;
  if (inquiry_ != nullptr) {
    // The claim may itself be the guess that no box was large enough to suggest.
    if (width == inquiry_->rules().width() && settle(inquiry_->test(claim))) return;
    if (!found_.proof && inquiry_->prove(Effort::thorough) && compare_with_proof(claim, width))
      return;
  }
  if (theorem && theorem->condition == claim) {
    found_.status = Status::proved;
  } else if (!test_by_search(claim, width, budget().scaled(3 * one_second)) &&
             (theorem || found_.proof)) {
    found_.setback = {Setback::Kind::not_comparable};
  }
}

void Discoverer::test_family_claim(const Expr& claim) {
  const std::size_t width = found_.names.size();
  list_by_search(width, 10 * millisecond);
  if (test_by_search(claim, width, 20 * millisecond) || settle(family_->test(claim))) return;
  if (!test_by_search(claim, width, budget().scaled(3 * one_second)) && family_->proof())
    found_.setback = {Setback::Kind::not_comparable};
}

bool Discoverer::settle(const Trial& trial) {
  if (trial.counterexample) return refute(*trial.counterexample, false);
  if (!trial.proved) return false;
  found_.status = Status::proved;
  if (family_) {
    found_.proof = family_->proof();
  } else {
    note_proof();
  }
  return true;
}

bool Discoverer::refute(Position counterexample, bool is_least) {
  found_.status = Status::refuted;
  found_.counterexample = std::move(counterexample);
  found_.is_least = is_least;
  return true;
}

Number Discoverer::claimed(const Expr& claim, const Position& position) {
  try {
    const Number value = Evaluator(budget(), position).value(claim);
    return found_.grundy ? value : Number(value == 0 ? 1 : 0);
  } catch (const ArithmeticFault& fault) {
    throw InputError(tr("`claim`: {} in position {}{}", fault.what(), brief(position),
                        family_ ? tr(", which is {}", fmt::join(found_.names, " ")) : ""));
  }
}

bool Discoverer::test_by_search(const Expr& claim, std::size_t width, Work allowance) {
  const Word reached = scan(width, allowance, [&](Words numbers, Word truth) {
    const Position position = to_position(numbers);
    if (claimed(claim, position) != to_number(truth)) return !refute(position, true);
    found_.checked_upto = std::max(found_.checked_upto, std::ranges::max(numbers) - 1);
    return true;
  });
  found_.checked_upto = std::max(found_.checked_upto, reached);
  return found_.is_least;
}

// The first losing positions and their neighbours, and then ever larger ones.
bool Discoverer::test_on_theorem(const Expr& claim) {
  const auto is_wrong_at = [&](const Position& position) {
    try {
      return (claimed(claim, position) == 0) ==
                 (planner_.outcome(space_.game(), position) == Outcome::first) &&
             refute(position, false);
    } catch (const InputError&) {
      return false;  // There is no such position, or the claim has no value there.
    }
  };
  const auto is_wrong_near = [&](Position position) {
    if (is_wrong_at(position) || is_wrong_at({position.rbegin(), position.rend()})) return true;
    ++position.back();
    return is_wrong_at(position);
  };
  PositionSet* set = game_.losing_by_theorem(space_);
  if (set == nullptr) return false;
  budget().within(50 * millisecond, [&] {
    set->for_each(std::nullopt, [&](const Position& member) { return !is_wrong_near(member); });
  });
  budget().within(50 * millisecond, [&] {
    for (Number index = 1; found_.status != Status::refuted; index += index / 3 + 1) {
      const auto [count, member] = set->last({.most = index});
      budget().spend(microsecond);
      if (count < index || is_wrong_near(member)) break;
    }
  });
  return found_.status == Status::refuted;
}

bool Discoverer::compare_with_proof(const Expr& claim, std::size_t width) {
  if (found_.grundy) return settle(inquiry_->test(claim));
  note_proof();
  const std::optional<Automaton> set =
      found_.automaton ? inquiry_->starts(*found_.automaton, width) : std::nullopt;
  if (!set) return false;
  const Automata automata(set->numeration, budget());
  std::optional<Automaton> wrong;
  try {
    budget().within(budget().scaled(longest_comparison), [&] {
      wrong =
          automata.differing(*set, Checker(inquiry_->rules(), automata).starts_where(claim, width));
    });
  } catch (const OutsideProver&) {
    return false;
  }
  if (!wrong) return false;
  if (!wrong->empty())
    return refute(members_of(*wrong, is_sorted_space(width), budget())->nth(0), true);
  found_.status = Status::proved;
  return true;
}

}  // namespace boyi
