#include "contest/members.hpp"

namespace boyi {

void Members::expect(Names varying, std::size_t width, bool is_sum) {
  const auto is_number = [&](const std::string& name) {
    return family_.kind_of(name) == ParameterKind::number;
  };
  const Shape shape = varying.empty() ? Shape() : family_.shape();
  theorem_sought_ = varying.empty() || !std::ranges::all_of(varying, is_number) ||
                    !shape.is_usual() || !shape.presets.empty();
  varying_ = std::move(varying);
  width_ = width;
  is_sum_ = is_sum;
}

void Members::share_rules() {
  if (varying_.empty() || !family_.gives_only_start(varying_)) return;
  try {
    shared_ = family_.make(options_.game);
  } catch (const InputError&) {
    // The rules' own values make no game, so each case keeps its own.
  }
}

const Game& Members::game(Settings settings, SharedData data) {
  std::pair key(std::move(settings), std::move(data));
  if (const auto known = recent_.find(key); known != recent_.end()) return known->second;
  // Tables are kept for the games of the last cases only, so that memory stays bounded.
  constexpr std::size_t most_games = 16;
  if (recent_.size() >= (key.second.empty() ? most_games : 1)) {
    recent_.clear();
    if (!shared_) planner_.forget_games();
  }
  GameOptions chosen = options_.game;
  chosen.limits = options_.limits;
  for (const auto& [name, value] : key.first) {
    chosen.settings[name] = value;
    chosen.data.erase(name);
  }
  for (const auto& [name, numbers] : key.second) chosen.data[name] = {*numbers};
  const Game& made = recent_.emplace(std::move(key), family_.make(chosen)).first->second;
  if (!theorem_sought_) seek_theorem(made);
  return made;
}

// One theorem for all is worth as much as the single games have cost so far. The goal is stated
// anew whenever that has doubled.
void Members::seek_theorem(const Game& game) {
  constexpr Work work_to_make_game = 10 * microsecond;
  const Work worth = planner_.budget().spent() + ++games_made_ * work_to_make_game;
  if (worth < 2 * last_worth_) return;
  last_worth_ = worth;
  theorem_sought_ = worth >= quick_effort;
  try {
    const Goal goal =
        Goal::of<Certificate>(family_of(planner_, game, varying_),
                              is_sum_ ? Quantity::value : Quantity::outcome,
                              AllParameters{game.ruleset().shape.names.size() + varying_.size()})
            .with_effort(quick_effort);
    // Where no formula serves, the proof still answers for each game.
    if (!planner_.find(distance_goal(*goal.game)) &&
        !planner_.find(goal.with_effort(std::min(worth, quick_effort))))
      return;
    theorem_sought_ = true;
    if (width_ == game.ruleset().shape.given()) theorem_ = planner_.find_as<WordFormula>(goal);
  } catch (const InputError&) {
    theorem_sought_ = true;  // These parameters cannot be left free.
  }
}

}  // namespace boyi
