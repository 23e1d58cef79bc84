// From the text of rules to their syntax. Mistakes throw InputError, as a compiler reports them.
#pragma once

#include "boyi/batch.hpp"
#include "language/rule_file.hpp"

namespace boyi {

/// The text in UTF-8, with LF. Refuses more than `RuleFile::max_bytes`.
std::string read_rule_text(const Reader& read, std::string_view name);

Syntax parse_rules(std::string_view text, const std::string& name);

/// These two are for a proof file, whose texts boyi may have printed. They accept `x or 0`.
Syntax parse_stored_rules(std::string_view text, const std::string& name);
Expr parse_stored_expression(Budget& budget, std::string_view text, const std::string& origin,
                             const RuleFile& rules);

/// What a user gave as the parameter's value. It may use the earlier parameters.
Expr parse_setting(std::string_view text, const Parameter& parameter,
                   std::span<const Parameter> earlier);

/// An expression on these names, with the values of these parameters. Messages call it `origin`.
Expr parse_expression(Budget& budget, std::string_view text, const std::string& origin,
                      const std::vector<std::string>& names,
                      const std::vector<Parameter>& parameters = {});

/// The same on the names, the parameters and the definitions of these rules. Any `more_names`
/// follow.
Expr parse_expression(Budget& budget, std::string_view text, const std::string& origin,
                      const RuleFile& rules, std::span<const std::string> more_names = {});

}  // namespace boyi
