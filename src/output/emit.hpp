// Stand-alone C++17 programs that decide a game, and drawings of automata.
#pragma once

#include "check/proof.hpp"
#include "discover/shapes.hpp"
#include "heaps/heap_rules.hpp"

namespace boyi {

/// `heading` becomes a comment, whatever it holds.
std::string emit_period(const std::string& heading, const HeapRules& rules,
                        const PeriodClaim& claim, bool misere);

/// The fit is about the first `width` numbers of a position.
std::string emit_fit(const std::string& heading, const RuleFile& rules, const Fit& fit,
                     std::size_t width);

/// Graphviz text. The state from which nothing is accepted is left out.
std::string to_dot(const Automaton& automaton, const std::vector<std::string>& names);

}  // namespace boyi
