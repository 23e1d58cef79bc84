// The statements that give moves: `move`, `take` and `split`.
#pragma once

#include "language/expression_parser.hpp"

namespace boyi {

/// What follows `word` on its line. The scope has the position.
Rule parse_rule(Tokens& tokens, const Token& word, NameScope scope);

/// Reads a name that the scope does not have yet.
std::string new_name(Tokens& tokens, const NameScope& scope);

}  // namespace boyi
