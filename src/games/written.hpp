// Games that are stated in the rule language, by a user or by the catalogue.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

Shape shape_of(const RuleFile& file);

/// Rules that boyi has rewritten.
Game game_of(RuleFile file, bool misere);
/// The same for a sum or a list that is spelled out,
Game spelled_out_game(RuleFile file, bool misere);
/// and for a family with these parameters free or, with none, one of its cases.
Game family_game(RuleFile file, bool misere, Names free);

std::map<std::string, ParameterKind> kinds_of(const Syntax& syntax);

/// A user's rules. Throws InputError if they or the settings are faulty.
Game users_game(const Syntax& syntax, const GameOptions& options);

/// The catalogue's own rules, which are known to be sound and are bound only when needed. The
/// values are those of the parameters, in order.
std::shared_ptr<Ruleset> written_game(const std::string& name, std::shared_ptr<const Syntax> syntax,
                                      Position values = {});
std::shared_ptr<const Syntax> syntax_of(const std::string& name, std::string_view text);

}  // namespace boyi
