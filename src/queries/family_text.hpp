// The formulas of a family's cases, put together in the user's own names.
#pragma once

#include "check/family.hpp"
#include "model/pattern.hpp"

namespace boyi {

struct CaseText {
  std::string guard;
  Pattern pattern;
};

/// Writes `n / M` and `n % M` for the two names that the division brought in.
void spell_out(Pattern& pattern, const Division& division, const std::vector<std::string>& before,
               const std::vector<std::string>& after);

/// The words and the formula: a disjunction, or for Grundy values a choice.
Pattern join_cases(const std::vector<CaseText>& cases, bool grundy);

}  // namespace boyi
