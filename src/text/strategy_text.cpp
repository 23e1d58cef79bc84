#include "text/strategy_text.hpp"

#include "base/text.hpp"
#include "language/printer.hpp"
#include "text/words.hpp"

namespace boyi {

std::vector<StrategyCase> strategy_cases(const RuleFile& rules, const Plays& plays,
                                         std::size_t free) {
  const std::vector<std::string> names = names_in_plays(rules.names);
  std::vector<StrategyCase> cases;
  for (std::size_t i = 0; i < plays.size(); ++i) {
    StrategyCase& one = cases.emplace_back(StrategyCase{
        .when = to_text(plays[i].when, names), .words = play_phrase(rules, plays, i).spelled()});
    for (const std::vector<Expr>& part : plays[i].parts) {
      std::vector<std::string>& numbers = one.parts.emplace_back();
      for (const Expr& number : part) numbers.push_back(to_text(number, names));
      const auto end = numbers.begin() + static_cast<std::ptrdiff_t>(rules.given());
      numbers.erase(end - static_cast<std::ptrdiff_t>(free), end);
    }
    if (!rules.splits() && one.parts.size() == 1) one.to = std::exchange(one.parts, {})[0];
  }
  return cases;
}

std::string case_lines(const std::vector<StrategyCase>& cases) {
  std::string text;
  for (const StrategyCase& one : cases) text += fmt::format("  {}\n", printable(one.words));
  return text;
}

std::string strategy_heading(const Strategy& strategy) {
  if (strategy.plays.empty()) return tr("No position has a winning move.");
  if (!strategy.grundy) return tr("How to win:");
  return tr(
      "How to play a sum: the player to move wins if the XOR s of the parts' values is not 0. Then "
      "some part has a value g with (g xor s) < g.\nLet {} be g xor s, and in that part:",
      value_name(strategy.rules.names));
}

}  // namespace boyi
