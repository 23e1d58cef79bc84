// The checker of periods.
#pragma once

#include "check/verify.hpp"

namespace boyi {

/// The verdict has no certificate.
Verdict check_period(const Proof& proof, Budget& budget, const Aids& aids);

}  // namespace boyi
