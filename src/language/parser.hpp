// From the text of rules to a `RuleFile`. Mistakes throw InputError, as a compiler reports them.
#pragma once

#include "boyi/batch.hpp"
#include "language/syntax.hpp"

namespace boyi {

/// The text in UTF-8, with LF. Refuses more than `RuleFile::max_bytes`.
std::string read_rule_text(const Reader& read, std::string_view name);

std::vector<std::string> parameter_names(std::string_view source, const std::string& name);

RuleFile parse_rules(std::string_view source, const std::string& name,
                     const Settings& settings = {});

/// A condition on these names, and on the parameters of `file` if there is one.
Expr parse_condition(std::string_view text, const std::string& origin,
                     const std::vector<std::string>& names, const RuleFile* file);

}  // namespace boyi
