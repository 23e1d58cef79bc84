#include "methods/member.hpp"

#include <algorithm>

namespace boyi {
namespace {

/// From here on a parameter makes the game's own automaton large,
constexpr int large_parameter = 32;
/// and from here on its table long, so that the family is worth a thorough effort.
constexpr int huge_parameter = 20'000;
constexpr std::size_t most_families = 16;

Names parameters_from(const RuleFile& file, int least) {
  Names names;
  for (const Parameter& parameter : file.parameters) {
    if (parameter.value.value >= least) names.push_back(parameter.name);
  }
  return names;
}

}  // namespace

std::vector<Goal> goals_on_families(Planner& planner, const Goal& goal) {
  const Game& member = *goal.game;
  if (member.ruleset().is_of_family || !is_about_own_rules(goal)) return {};
  const RuleFile& rules = *member.ruleset().file();
  const Names large = parameters_from(rules, large_parameter);
  if (large.empty()) return {};
  try {
    if (planner.families().size() < most_families) family_of(planner, member, large);
  } catch (const InputError&) {
    // These parameters cannot be left free.
  }

  const Work own_effort = parameters_from(rules, huge_parameter).empty() ? quick_effort : unlimited;
  std::vector<Goal> goals;
  for (const Game& family : planner.families()) {
    if (!is_member(member, family)) continue;
    const Names& free = family.ruleset().free;
    // Any other family serves only if it is proved already.
    goals.push_back(goal.on(family)
                        .over(AllParameters{goal.width() + free.size()})
                        .by(Basis::proved)
                        .with_effort(free == large ? std::min(goal.effort, own_effort) : 0));
  }
  return goals;
}

Position parameters_of(const Game& member, const Game& family) {
  const std::vector<Parameter>& all = member.ruleset().file()->parameters;
  Position values;
  for (const std::string& name : family.ruleset().free)
    values.push_back(std::ranges::find(all, name, &Parameter::name)->value.value);
  return values;
}

std::vector<Expr> slots_in_member(const Game& member, const Game& family) {
  const RuleFile& rules = *member.ruleset().file();
  std::vector<Expr> slots = variable_row(rules.width() + 1);
  auto place = slots.begin() + static_cast<std::ptrdiff_t>(rules.given());
  for (const Number& value : parameters_of(member, family))
    place = slots.insert(place, Expr::constant(value)) + 1;
  return slots;
}

}  // namespace boyi
