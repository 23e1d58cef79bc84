// Guessing an automaton from the small members of a set. Nothing here proves anything.
#pragma once

#include <optional>

#include "check/proof.hpp"
#include "language/rule_file.hpp"
#include "model/sample.hpp"

namespace boyi {

/// An automaton that agrees with the whole sample, learnt from the numbers below `side`.
std::optional<Automaton> learn(const Sample& sample, Word side, const Automata& automata);

/// The likeliest first. Bases above 10 are there if the rules' constants suggest them.
std::vector<Numeration> numerations_for(const RuleFile& rules, std::size_t width);

/// Those of degree 3 that are worth a try.
std::vector<Numeration> cubic_numerations();

/// Adds a guess for each numeration in which an automaton foretells the outer part of the sample.
/// Of a sample with values, the graph is learnt from a box of so many cells.
void learn_automata(const Sample& sample, const RuleFile& rules, double cells, Budget& budget,
                    std::vector<AutomatonClaim>& guesses);

}  // namespace boyi
