// The lists and graphs of `GameOptions::data`, as the values of parameters.
#pragma once

#include "language/rule_file.hpp"

namespace boyi {

struct GivenValues {
  Settings settings;
  DataSettings data;
};

/// A graph or a long list stays data. Anything else becomes text, as if it had been typed. A name
/// that is not among `kinds` is left for the game to refuse. Throws InputError.
GivenValues given_values(const GameOptions& options,
                         const std::map<std::string, ParameterKind>& kinds, Budget& budget);

}  // namespace boyi
