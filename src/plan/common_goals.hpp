// Goals that both commands and methods state.
#pragma once

#include "model/lookup.hpp"
#include "model/sample.hpp"
#include "model/selection.hpp"
#include "plan/planner.hpp"

namespace boyi {

/// Throws InputError unless the parts can be played together.
void check_sum(const std::vector<Part>& parts);

/// `parts` are complete.
void analyse(Planner& planner, const std::vector<Part>& parts, Ask ask);

/// In a game of one heap, the values of several heaps are those of one. So this is the box that
/// values must be known in.
Box box_of_one_part(const Game& game, Box box);

/// The outcomes or the values of small positions of so many numbers, by a theorem or by search.
Lookup small_positions(Planner& planner, const Game& game, Quantity quantity, std::size_t width);

/// The largest box solved so far, after growing it as the scope says. Null if there is none.
std::shared_ptr<const Sample> sample_of(Planner& planner, const Game& game, Quantity quantity,
                                        SmallPositions size);

/// How much the move changes the sum of the numbers that have no default, upwards or downwards.
Number take_of(const Part& part, const Move& move);

/// The value of an expression at one of the selected positions. Messages call it `origin`.
Number value_at(Planner& planner, const Selection& selection, const Expr& expr,
                std::string_view origin, const Position& numbers);

/// The game for all values of these parameters, which follow the numbers without a default. It is
/// one game for all its members. Throws InputError if they cannot be left free.
const Game& family_of(Planner& planner, const Game& member, const Names& free);

/// What keeps rules from being usual.
Phrase beyond_prover(const RuleFile& rules);

/// That the family is a game on the distance to a target.
Goal distance_goal(const Game& family);

/// Whether the game with these rules is a member of the family.
bool is_member(const Game& member, const Game& family);

}  // namespace boyi
