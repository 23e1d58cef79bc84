// A set of one number as a regular expression.
#pragma once

#include "automata/automaton.hpp"

namespace boyi {

/// Matches the numerals of the positive members, without leading zeros. Nothing if there are none,
/// or it would be longer than so many characters.
std::optional<std::string> to_regex(const Automaton& set, std::size_t longest);

}  // namespace boyi
