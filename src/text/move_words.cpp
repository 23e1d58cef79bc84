#include "text/move_words.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "text/list_words.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

std::string describe_one_heap(const Number& heap, const Option& to) {
  if (to.empty()) return tr("leave nothing");
  if (to.size() == 1) return tr("take {}", heap - to[0][0]);
  const Number taken = heap - to[0][0] - to[1][0];
  return taken == 0 ? tr("split into {} and {}", to[0][0], to[1][0])
                    : tr("take {} and leave {} and {}", taken, to[0][0], to[1][0]);
}

std::string describe_two_heaps(const Number& first, const Number& second) {
  if (first == second) return tr("take {} from both heaps", first);
  if (second == 0) return tr("take {} from the first heap", first);
  if (first == 0) return tr("take {} from the second heap", second);
  return tr("take {} from the first heap and {} from the second", first, second);
}

}  // namespace

std::string describe_move(const Ruleset& game, const Position& from, const Option& to) {
  if (game.wording.describe) return game.wording.describe(from, to).spelled();
  if (game.shape.has_list()) return describe_list_move(*game.written(), from, to);
  Number left = 0;
  for (const Position& part : to) left += part[0];
  if (from.size() == 1 && to.size() <= 2 && left <= from[0]) return describe_one_heap(from[0], to);
  if (from.size() == 1 && left == from[0]) return tr("split into {}", parts_phrase(to));
  if (to.size() == 1 && game.shape.given() == 1 && left < from[0])
    return describe_one_heap(from[0], to);
  const bool two_heaps = from.size() == 2 && game.shape.defaults == 0 &&
                         (game.is_function || !game.written()->unordered);
  if (two_heaps && to.size() == 1 && to[0][0] <= from[0] && to[0][1] <= from[1])
    return describe_two_heaps(from[0] - to[0][0], from[1] - to[0][1]);
  return tr("move to {}", parts_phrase(to));
}

std::string score_words(const Game& game, const Move& move) {
  if (!game.has_scores()) return "";
  return move.again ? tr(", score {} and move again", move.score) : tr(", score {}", move.score);
}

std::string objection(const Ruleset& game, const Position& from, const Option& to, Budget& budget) {
  constexpr std::size_t most_shown = 6;
  const Rules& rules = game.rules();
  if (rules.find_move(
          from, budget, [&](const Option& move) { return move == to; }, &to))
    return "";
  if (to.size() > 1 && !game.shape.splits) return tr("nothing can be split in this game");

  std::vector<std::string> others;
  rules.some_moves(from, nullptr, budget, [&](const Option& move) {
    const std::string text = parts_phrase(move).spelled();
    if (std::ranges::count(others, text) == 0) others.push_back(text);
    return others.size() <= most_shown;
  });
  if (others.empty()) return tr("there is no move from {}", brief(from));
  if (!game.wording.rule.empty()) return tr("the rule is to {}", game.wording.rule);
  if (!is_small(from)) return tr("no rule allows it");
  return tr("from {} the rules lead to {}{}", brief(from), fmt::join(others, tr(", or ")),
            others.size() > most_shown ? tr(" and the like") : "");
}

Position meant_move(const Ruleset& game, const Position& from, const Position& changed,
                    Budget& budget) {
  if (game.shape.has_list()) return meant_list_move(*game.written(), from, changed, budget);
  const Option aim = {changed};
  for (const bool may_rise : {false, true}) {
    const auto fits = [&](const Option& to) {
      if (to.size() != 1 || to[0].size() != from.size()) return false;
      for (std::size_t i = 0; i < from.size(); ++i) {
        const bool free = has_default(game.shape, i) || (may_rise && to[0][i] > from[i]);
        if (to[0][i] != changed[i] && (changed[i] != from[i] || !free)) return false;
      }
      return true;
    };
    if (auto to = game.rules().find_move(from, budget, fits, &aim)) return std::move(to->front());
  }
  return changed;
}

}  // namespace boyi
