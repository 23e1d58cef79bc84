// The vocabulary of formulas for Grundy values.
#pragma once

#include "language/expr.hpp"
#include "model/sample.hpp"

namespace boyi {

struct ValueTerms {
  std::vector<Expr> leads;  ///< They take care of steady growth. The first is 0,
  std::vector<Expr> terms;  ///< and so is the first of these.
};

/// Unless `linear`, some are beyond the prover.
ValueTerms value_terms(const Sample& sample, bool linear);

}  // namespace boyi
