// A game that a user wrote down.
#pragma once

#include "language/syntax.hpp"
#include "model/ruleset.hpp"

namespace boyi {

Game rule_game(RuleFile file, bool misere);

}  // namespace boyi
