// The planner says which moves win, in its own order. A walk through the rules, aimed at just those
// moves, then meets each for the first time in the judge's order, with the values of its loops.
#include "contest/move_order.hpp"

#include <map>

#include "model/exact_moves.hpp"
#include "queries/solve.hpp"

namespace boyi {
namespace {

/// The first moves of the list that are in one part.
std::span<const Move> of_first_part(std::span<const Move> moves) {
  const auto is_later = [&](const Move& move) { return move.part != moves[0].part; };
  return {moves.begin(), std::ranges::find_if(moves, is_later)};
}

}  // namespace

void MoveOrder::walk(const Part& part, std::size_t index, const Option* aim, Visit visit) {
  const RuleFile& rules = *part.game.ruleset().written();
  if (!planned_ || &planned_->ruleset() != &part.game.ruleset()) {
    plans_ = plans_of(rules);
    planned_ = part.game;
  }
  for (const RulePlan& plan : plans_) {
    const auto pass_on = [&](const Option& to, const Choice& choice) {
      ListedMove listed = {{index, to, clamp_to_word(choice.gain()), plan.rule.again},
                           Position(output_.loops.size())};
      for (std::size_t loop = 0; loop < plan.rule.loop_names.size(); ++loop) {
        const auto name = std::ranges::find(output_.loops, plan.rule.loop_names[loop]);
        if (name != output_.loops.end())
          listed.loops[name - output_.loops.begin()] = choice.loops[loop];
      }
      return visit(std::move(listed));
    };
    if (!for_each_choice(rules, plan, part.position, planner_.budget(), pass_on, aim)) return;
  }
}

void MoveOrder::add_in_order(const Part& part, std::span<const Move> moves,
                             std::vector<ListedMove>& list) {
  const Ruleset& game = part.game.ruleset();
  const bool is_lone = moves.size() == 1 && !output_.move_uses(output_.loop_slot());
  if (is_lone || game.written() == nullptr) {
    const std::optional<Option> own =
        game.theorem.first_move ? game.theorem.first_move(part.position, part.game.misere())
                                : std::nullopt;
    if (own) list.push_back({{moves[0].part, *own}});
    for (const Move& move : moves) {
      if (move.to != own) list.push_back({move, Position(output_.loops.size())});
    }
    return;
  }

  std::map<Option, const Move*> waiting;
  Option aim;
  for (const Move& move : moves) {
    waiting[move.to] = &move;
    aim.insert(aim.end(), move.to.begin(), move.to.end());
  }
  const auto add = [&](ListedMove listed) {
    const auto found = waiting.find(listed.move.to);
    if (found == waiting.end() || *found->second != listed.move) return true;
    waiting.erase(found);
    list.push_back(std::move(listed));
    return !waiting.empty();
  };
  walk(part, moves[0].part, &aim, add);
  assert(waiting.empty());
}

std::vector<ListedMove> MoveOrder::all(const Answer& answer) {
  if (answer.winner != Player::first && !answer.score) return {};
  if (answer.truncated) throw LimitError(phrase("the winning moves are too many to list"));
  std::vector<ListedMove> list;
  for (std::span<const Move> rest = answer.moves; !rest.empty();) {
    const std::span<const Move> own = of_first_part(rest);
    add_in_order(answer.parts[own[0].part], own, list);
    rest = rest.subspan(own.size());
  }
  return list;
}

std::optional<ListedMove> MoveOrder::first(const Answer& answer) {
  if ((answer.winner != Player::first && !answer.score) ||
      (answer.moves.empty() && !answer.truncated))
    return std::nullopt;
  const std::span<const Move> own = of_first_part(answer.moves);
  const bool is_whole =
      !answer.truncated || (!answer.moves_omitted && own.size() < answer.moves.size());
  if (is_whole || (!own.empty() && answer.parts[own[0].part].game.ruleset().written() == nullptr)) {
    std::vector<ListedMove> list;
    add_in_order(answer.parts[own[0].part], own, list);
    return std::move(list.at(0));
  }

  // Where so many moves win, one is likely to come soon.
  std::optional<ListedMove> found;
  for (std::size_t i = 0; !found && i < answer.parts.size(); ++i) {
    if (answer.parts[i].game.ruleset().written() == nullptr || !output_.is_usual)
      throw LimitError(phrase("the winning moves are too many to list"));
    walk(answer.parts[i], i, nullptr, [&](ListedMove listed) {
      const std::vector<Part> rest = after(answer.parts, listed.move);
      const bool wins = rest.empty() ? !answer.parts[i].game.misere()
                                     : winner_of(planner_, rest) == Player::second;
      if (wins) found = std::move(listed);
      return !wins;
    });
  }
  return found;
}

}  // namespace boyi
