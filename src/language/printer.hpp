// The core form as text of the rule language, with no more brackets than it needs.
#pragma once

#include "language/rule_file.hpp"

namespace boyi {

/// `names` are those of the variables.
std::string to_text(const Expr& expr, const std::vector<std::string>& names);

/// Rules that mean the same, with the parameters' values written in. Loops get fresh names.
/// The rules must be regular.
std::string to_text(const RuleFile& file);

}  // namespace boyi
