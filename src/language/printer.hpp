// The core form as text of the rule language, written as a person would write it. It reads back
// with the same meaning.
#pragma once

#include "language/rule_file.hpp"

namespace boyi {

/// `names` stand for the variables. Each may be any text that needs no brackets, such as a number.
std::string to_text(const Expr& expr, const std::vector<std::string>& names);

/// What `to_text` joins by `or` at the top. `x in {1, 2}` is one case.
std::vector<Expr> cases_of(const Expr& condition);

/// Rules that mean the same, with the parameters' values written in. Loops get fresh names.
/// The rules must be regular.
std::string to_text(const RuleFile& file);

}  // namespace boyi
