// A formula that is too long to take in, as numbered cases and names for what it repeats.
#pragma once

#include "base/phrase.hpp"
#include "language/expr.hpp"

namespace boyi {

/// In characters.
inline constexpr std::size_t longest_plain_formula = 200;

/// Several lines that complete "... exactly when" or "the Grundy value is".
Phrase in_named_cases(Expr formula, std::vector<std::string> names);

}  // namespace boyi
