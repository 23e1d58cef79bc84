// The margins of a game with scores. The ruleset must outlive what these return.
#pragma once

#include "model/ruleset.hpp"
#include "model/scores.hpp"

namespace boyi {

/// By a search of the positions in reach.
std::shared_ptr<Scores> search_scores(const Ruleset& game, Budget& budget);

/// Row by row, for two numbers that each rule changes by small constants. Null for other rules.
std::shared_ptr<Scores> sweep_scores(const Ruleset& game, Budget& budget);

}  // namespace boyi
