#include "queries/verify.hpp"

#include <set>

#include "base/text.hpp"
#include "games/written.hpp"
#include "language/printer.hpp"
#include "model/count_down.hpp"
#include "plan/common_goals.hpp"

namespace boyi {
namespace {

/// The rules as lines in one spelling. Only the endings keep their order, as the first one counts.
std::pair<std::set<std::string>, std::string> canonical(RuleFile file) {
  for (std::size_t i = 0; i < file.width(); ++i) file.names[i] = fmt::format("x{}", i);
  file.misere = false;
  const std::string text = to_text(file);
  const std::vector<std::string_view> lines = split(text, '\n');
  file.rules.clear();
  file.requirements.clear();
  return {{lines.begin(), lines.end()}, to_text(file)};
}

}  // namespace

bool is_about(Planner& planner, const Proof& proof, const Game& game) {
  const Ruleset& ruleset = game.ruleset();
  const std::size_t width = proof.rules.width();
  if (proof.misere != game.misere()) return false;
  if (!proof.free.empty()) {
    try {
      const Game& family = family_of(planner, game, proof.free);
      if (canonical(*family.ruleset().file()) == canonical(proof.rules)) return true;
      const auto other = planner.find_as<CountDown>(distance_goal(family));
      return other && other->family != nullptr &&
             canonical(*other->family->ruleset().file()) == canonical(proof.rules);
    } catch (const InputError&) {
      return false;
    }
  }
  if (ruleset.file() != nullptr && ruleset.file()->width() == width)
    return canonical(*ruleset.file()) == canonical(proof.rules);
  const bool is_sum = ruleset.shape.separate && width > 1 && ruleset.can_be_added(game.misere());
  if (!is_sum && !ruleset.shape.names.empty()) return false;
  const std::optional<RuleFile> spelled = Space(game, width).as_rules(planner.budget());
  return spelled && canonical(*spelled) == canonical(proof.rules);
}

Verdict verify_with_tables(Planner& planner, const Proof& proof) {
  const auto tabulate = [&](const HeapRules& /*rules*/, std::size_t count) {
    const Game game = game_of(proof.rules, false);
    const Box heaps = {{to_number(static_cast<Word>(count) - 1)}, static_cast<double>(count)};
    std::vector<std::uint32_t> values;
    planner.answer(Goal::of<Values>(game, Quantity::value, heaps, Basis::search), [&](const Fact&
                                                                                          fact) {
      for (Word heap = std::ssize(values); values.size() < count; ++heap)
        values.push_back(static_cast<std::uint32_t>(fact.as<Values>().grundy_small({&heap, 1})));
    });
    return values;
  };
  return verify(proof, planner.budget(), {.tabulate = tabulate});
}

}  // namespace boyi
