// What `batch` refuses of a case that is well formed: parameters that the game does not allow, and
// positions that it does not have. The rest of a program may then rely on every `require`.
#pragma once

#include "emit/draft.hpp"

namespace boyi {

/// Whether some `require` is about the position.
bool restricts_positions(const RuleFile& rules);

/// Returns from a function of a complete position whether that meets every `require`.
void give_requirements(Draft& draft, Block& block);

/// Defines a function for each preset, of the numbers before it and the parameters. Each gives a
/// call of it that lacks its operands.
std::map<std::size_t, Code> define_presets(Draft& draft);

// These define a function and give its name, unless any numbers will do.

/// It takes the parameters that are read.
std::optional<std::string> define_parameter_check(Draft& draft);
/// It takes what the decider does, or a whole list.
std::optional<std::string> define_start_check(Draft& draft, const Decider& decider);

}  // namespace boyi
