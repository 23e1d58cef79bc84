#pragma once

#include <optional>

#include "base/budget.hpp"
#include "check/formula.hpp"

namespace boyi {

/// The result of a step of the prover, unless that needs more work or lies outside what it covers.
template <class Step>
auto attempt(Budget& budget, Work allowance, const Step& step) -> std::optional<decltype(step())> {
  std::optional<decltype(step())> result;
  try {
    budget.within(budget.scaled(allowance), [&] { result = step(); });
  } catch (const OutsideProver&) {
    return std::nullopt;
  }
  return result;
}

}  // namespace boyi
