#include "text/list_words.hpp"

#include <fmt/ranges.h>

#include <set>

#include "model/exact_moves.hpp"
#include "model/ruleset.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

/// The first move that keeps the count of numbers and passes the test, as its rule has it.
std::optional<Position> find_untidied(const RuleFile& rules, const Position& from,
                                      const Option& aim, Budget& budget,
                                      const std::function<bool(const Position&)>& test) {
  std::optional<Position> found;
  const auto look = [&](const Option& to) {
    budget.spend(100 * from.size());
    if (to.size() == 1 && to[0].size() == from.size() && test(to[0])) found = to[0];
    return !found;
  };
  for (const RulePlan& plan : plans_of(rules)) {
    at_rule(rules, plan.rule.line, from,
            [&] { for_each_raw_option(rules, plan, from, budget, look, &aim); });
    if (found) break;
  }
  return found;
}

/// The numbers after the move, each in the place that it had.
std::optional<Position> untidied(const RuleFile& rules, const Position& from, const Option& to) {
  constexpr Work longest_search = 5 * millisecond;  // There may be a hundred moves to describe.
  if (!rules.unordered && to[0].size() == from.size()) return to[0];
  Budget budget;
  std::optional<Position> found;
  const auto leads_there = [&](Position position) {
    return !complete_position(rules, position, budget) && position == to[0];
  };
  budget.within(longest_search,
                [&] { found = find_untidied(rules, from, to, budget, leads_there); });
  if (found || !rules.positive) return found;
  // The rule may have left whole heaps out.
  Position kept = from;
  auto next = to[0].begin();
  for (Number& n : kept) n = next != to[0].end() && *next == n ? *next++ : 0;
  return next == to[0].end() ? std::optional(kept) : std::nullopt;
}

}  // namespace

std::string describe_list_move(const RuleFile& rules, const Position& from, const Option& to) {
  constexpr std::size_t most_named = 4;
  const std::optional<Position> after = to.size() == 1 ? untidied(rules, from, to) : std::nullopt;
  const std::size_t first = rules.width() - 1;
  std::set<Number> amounts;
  Phrase text;
  Names additions;
  std::size_t changes = 0;
  for (std::size_t i = 0; after && i < from.size(); ++i) {
    const Number taken = from[i] - (*after)[i];
    amounts.insert(taken);
    if (taken == 0 || ++changes > most_named) continue;
    const std::string heap =
        i < first ? rules.names[i] : numbered("heap", fmt::to_string(i - first + 1));
    if (taken > 0) add_take(text, taken, heap);
    if (taken < 0) additions.push_back(tr("add {} to {}", -taken, heap));
  }
  if (first == 0 && changes > 1 && amounts.size() == 1 && *amounts.begin() > 0)
    return tr("take {} from each heap", *amounts.begin());
  if (changes == 0 || changes > most_named) return tr("move to {}", parts_phrase(to));
  for (const std::string& addition : additions)
    text += text.empty() ? addition : tr(" and {}", addition);
  return text.spelled();
}

Position meant_list_move(const RuleFile& rules, const Position& from, const Position& changed,
                         Budget& budget) {
  Position plain = changed;
  const auto is_same = [&](Position to) {
    return !complete_position(rules, to, budget) && to == plain;
  };
  const auto fits = [&](const Position& to) {
    for (std::size_t i = 0; i < from.size(); ++i) {
      const bool free = i + 1 < rules.width() || to[i] > from[i];
      if (to[i] != changed[i] && (changed[i] != from[i] || !free)) return false;
    }
    return true;
  };
  if (!complete_position(rules, plain, budget) &&
      find_untidied(rules, from, {changed}, budget, is_same))
    return changed;
  return find_untidied(rules, from, {changed}, budget, fits).value_or(changed);
}

}  // namespace boyi
