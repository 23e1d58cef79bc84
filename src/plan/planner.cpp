// Most goals are like the last: one more position of the same game. So the fact that answered then
// is asked first, and only if that takes long does a `Pursuit` look at the methods.
#include "plan/planner.hpp"

#include <algorithm>

#include "base/phrase.hpp"
#include "model/pattern.hpp"
#include "plan/pursuit.hpp"
#include "plan/trace.hpp"

namespace boyi {
namespace {

/// About what it takes to look at the methods.
constexpr Work first_look = 30 * microsecond;

}  // namespace

Planner::Planner(Limits limits, std::span<const MethodRow> table)
    : budget_(std::move(limits)), table_(table) {}

Planner::~Planner() = default;

Planner::Record& Planner::record_of(const Game& game) {
  std::unique_ptr<Record>& record = records_[{&game.ruleset(), game.misere()}];
  if (!record) {
    record = std::make_unique<Record>(Record{game});
    record->methods.resize(table_.size());
  }
  return *record;
}

bool Planner::answer_as_last_time(const Goal& goal, Use use) {
  if (goal.in<OnePosition>() == nullptr || budget_.limits().trace) return false;
  const std::shared_ptr<const Kept> last = record_of(*goal.game).last[goal.quantity];
  if (!last || !goal.is_met_by(last->fact)) return false;
  const Fact& fact = last->fact;
  if (fact.basis == Basis::search) return budget_.within(first_look, [&] { use(fact); });
  use(fact);
  return true;
}

void Planner::answer(const Goal& goal, Use use) {
  if (answer_as_last_time(goal, use) || Pursuit(*this, goal, use, true).run()) return;
  throw LimitError(
      phrase("that is far beyond search, and no closed form or proved pattern answers it"));
}

std::optional<Fact> Planner::find(const Goal& goal) {
  std::optional<Fact> found;
  const auto take = [&](const Fact& fact) { found = fact; };
  Pursuit(*this, goal, take, false).run();
  return found;
}

std::optional<Fact> Planner::find(const Goal& goal, FunctionRef<void(Work effort)> meanwhile) {
  assert(!goal.is_quick());
  for (const Work effort : {quick_effort, goal.effort}) {
    if (std::optional<Fact> found = find(goal.with_effort(effort))) return found;
    meanwhile(effort);
    if (std::optional<Fact> found = find(goal.with_effort(0))) return found;
  }
  return std::nullopt;
}

std::optional<Fact> Planner::find_within(const Goal& goal, Work allowance) {
  assert(is_general(goal.scope));
  Work& too_little = record_of(*goal.game).too_little[{goal.form, goal.quantity, goal.width()}];
  if (allowance <= too_little) return in_hand(goal);
  std::optional<Fact> found;
  if (!budget_.within(allowance, [&] { found = find(goal); })) too_little = allowance;
  return found;
}

bool Planner::may_find(const Goal& goal) {
  const auto ignore = [](const Fact& /*fact*/) {};
  return Pursuit(*this, goal, ignore, false).has_hope();
}

std::optional<Fact> Planner::in_hand(const Goal& goal) {
  std::optional<Fact> best;
  for (const auto& [method, fact] : record_of(*goal.game).facts) {
    if (goal.is_met_by(fact) && (!best || fact.basis < best->basis)) best = fact;
  }
  return best;
}

void Planner::keep(const Game& game, Fact fact) {
  assert(is_general(fact.scope) && (fact.basis != Basis::proved || fact.certificate));
  Record& record = record_of(game);
  if (fact.game == nullptr) fact.game = &record.game;
  record.facts.push_back({"by the way", std::move(fact)});
}

void Planner::withdraw(const Conjecture& conjecture) {
  for (auto& [key, record] : records_) {
    const auto rests_on_it = [&](const Kept& one) {
      return one.fact.conjecture.get() == &conjecture;
    };
    std::ranges::copy_if(record->facts, std::back_inserter(record->withdrawn), rests_on_it);
    std::erase_if(record->facts, rests_on_it);
  }
}

void Planner::announce(const Fact& fact) {
  Conjecture* conjecture = fact.conjecture.get();
  if (conjecture == nullptr || std::exchange(conjecture->is_announced, true)) return;
  budget_.limits().guess(
      clause(*conjecture->pattern, conjecture->quantity == Quantity::value).spelled());
}

void Planner::note(Obstacle obstacle) {
  using enum Obstacle::Kind;
  // A later stage may find its box too large, or its guess wrong, and then that is what counts.
  const auto rank = [](Obstacle::Kind kind) {
    if (kind == small_boxes) return nothing_fits;
    return kind == guess_failed ? guess_too_dear : kind;
  };
  if (rank(obstacle.kind) >= rank(obstacle_.kind)) obstacle_ = std::move(obstacle);
}

void Planner::forget_games() {
  assert(depth_ == 0);
  std::erase_if(records_, [](const auto& entry) { return !entry.first.first->is_of_family; });
}

}  // namespace boyi
