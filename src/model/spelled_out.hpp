// A game with a list of heaps, for one count of numbers, as a game of fixed width. In a `positive`
// list a 0 stands for no heap, so the shorter lists are there too.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

/// Names for so many numbers: those before the list, and then letters that the rules do not use.
Names spelled_out_names(const RuleFile& rules, std::size_t width);

/// The expression on so many numbers. A variable that follows the position's stands for a heap:
/// the first for the first, and so on.
Expr spelled_out(const Expr& expr, const RuleFile& rules, std::size_t width, Budget& budget);

/// Nothing if the rules would be too many, or a move may leave a list that does not fit. They
/// have no source.
std::optional<RuleFile> spelled_out_rules(const RuleFile& rules, const Names& names,
                                          Budget& budget);

/// Outcomes of that game, with their moves as the list game has them. It must outlive them.
std::shared_ptr<Outcomes> tidied_outcomes(Outcomes& spelled, const RuleFile& rules, Budget& budget);

}  // namespace boyi
