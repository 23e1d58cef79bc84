// The formulas of a family's cases, put together in the user's own names.
#pragma once

#include "check/family.hpp"
#include "model/pattern.hpp"

namespace boyi {

struct CaseFormula {
  Expr guard;  ///< On the family's names. It is 1 for the only case.
  std::vector<Division> divisions;
  Expr formula;  ///< On the numbers after the divisions.
};

/// A disjunction, or for Grundy values a choice. The guards cover every member of the family.
Pattern family_formula(const std::vector<CaseFormula>& cases, const std::vector<std::string>& names,
                       bool grundy);

}  // namespace boyi
