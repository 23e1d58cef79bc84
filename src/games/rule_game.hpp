// A game that a user wrote down.
#pragma once

#include "core/ruleset.hpp"
#include "rules/syntax.hpp"

namespace boyi {

Game rule_game(RuleFile file, bool misere);

}  // namespace boyi
