// A goal is met in rounds. In each, the cheapest way gets an allowance; once that is used up, the
// cheapest attempt is made, and may open a better way. Attempts come in stages of growing cost, so
// the allowances grow too. Nothing is wasted on a later round: a way keeps what it has solved, and
// an attempt what it has found. All of it is counted in work, so no choice depends on the clock.
#include "plan/pursuit.hpp"

#include <algorithm>
#include <cmath>

#include "base/phrase.hpp"
#include "plan/trace.hpp"

namespace boyi {
namespace {

/// About what the simplest proofs take. No attempt comes before a way that is sure to be quicker.
constexpr double first_round = 20 * millisecond;
/// Before a sure way, attempts get this part of its work,
constexpr double share_of_attempts = 1.0 / 8;
/// and up to so much besides.
constexpr double head_start = 50 * millisecond;
/// For a way that has no hope but luck, before it is given up,
constexpr Work time_for_luck = 400 * millisecond;
/// and before a conjecture is used in its place.
constexpr Work luck_before_guess = 20 * millisecond;
/// Before a longer way a conjecture is sought, so that a refusal can say whether one would help.
constexpr double long_way = 4.0 * one_second;
/// An exact answer is worth this part of the time, before a conjecture is used.
constexpr double share_before_guess = 0.2;
/// An estimate is seldom too high by this factor.
constexpr double far_too_long = 1e9;

Work as_work(double work) {
  return static_cast<Work>(std::clamp(work, 0.0, static_cast<double>(unlimited) / 2));
}

Work less(Work whole, Work used) { return whole - std::min(whole, used); }

/// What attempts may take in all, before a sure way of so much work.
double worth_before(double work) {
  return work < first_round ? 0 : std::min(work, head_start) + share_of_attempts * work;
}

}  // namespace

Planner::Pursuit::Pursuit(Planner& planner, const Goal& goal, Use use, bool announces)
    : planner_(planner),
      budget_(planner.budget_),
      goal_(goal),
      record_(planner.record_of(*goal.game)),
      use_(use),
      announces_(announces) {
  if (planner_.depth_++ == 0) planner_.has_advised_ = false;
}

bool Planner::Pursuit::has_hope() {
  stops_at_cheap_way_ = true;
  survey(goal_);
  return !ways_.empty() || !attempts_.empty();
}

bool Planner::Pursuit::run() {
  trace_goal(budget_, planner_.depth_, goal_);
  const Goal exact = goal_.by(std::min(goal_.weakest, Basis::proved));

  // Step 1. Most goals are small, or have a theorem.
  if (by_first_cheap_way(exact)) return true;

  // Step 2. Where a conjecture will do, an exact answer gets a share of the time, and then that.
  if (goal_.weakest == Basis::conjectured) {
    if (by_exact_ways(exact, is_general(goal_.scope)) || by_conjecture(exact)) return true;
  }

  // Step 3. An exact answer, however long it takes.
  try {
    if (by_exact_ways(exact, true)) return true;
    if (!refusal_) return false;
    seek_conjecture(goal_, true);
    budget_.require_work(refusal_->second);
    throw LimitError(refusal_->first);
  } catch (const LimitError& error) {
    refuse(error);
  }
}

bool Planner::Pursuit::by_first_cheap_way(const Goal& exact) {
  stops_at_cheap_way_ = true;
  survey(exact);
  stops_at_cheap_way_ = false;
  if (ways_.empty() || ways_[0].offer.cost.work > cheap_way) return false;
  const Cost& cost = ways_[0].offer.cost;
  const bool is_best = cost.kind == Cost::Kind::sure && cost.work == 0;
  return follow(ways_[0], is_best ? unlimited : as_work(10 * cheap_way));
}

bool Planner::Pursuit::by_exact_ways(const Goal& exact, bool is_patient) {
  while (true) {
    survey(exact);
    const auto [next, attempt_allowance] = next_attempt(is_patient);
    const Work allowance = ways_.empty() ? 0 : allowance_of(ways_[0], next, is_patient);
    const Work start = budget_.spent();

    if (allowance == unlimited) {
      if (as_last_resort(Way(ways_[0]))) return true;
    } else if (allowance > 0) {
      const bool is_gamble = needs_luck(ways_[0].offer.cost);
      if (follow(ways_[0], allowance)) return true;
      Work& waited = is_gamble ? record_.out_of_luck : record_.unanswered;
      if (!is_patient) waited += budget_.spent() - start;
    } else if (attempt_allowance > 0) {
      make(*next, attempt_allowance);
      if (!is_patient) record_.before_guess += budget_.spent() - start;
    } else {
      return false;
    }
  }
}

/// The allowance is 0 if the attempt is not yet worth it.
auto Planner::Pursuit::next_attempt(bool is_patient) -> std::pair<const Attempt*, Work> {
  Work allowance = is_patient ? unlimited : less(patience(), record_.before_guess);
  const auto is_sure = [](const Way& way) { return way.offer.cost.kind == Cost::Kind::sure; };
  const auto sure = std::ranges::find_if(ways_, is_sure);
  const Work worth = sure == ways_.end() ? unlimited : as_work(worth_before(expected(*sure)));
  allowance = std::min(allowance, less(worth, speculated_));

  const auto needs = [&](const Attempt& attempt) {
    return std::max(as_work(attempt.cost), 2 * tried(attempt).broken_at);
  };
  const auto next = std::ranges::min_element(attempts_, {}, needs);
  if (next == attempts_.end()) return {nullptr, 0};
  // What costs nothing only puts a fact into another form.
  if (needs(*next) == 0) return {&*next, std::max(allowance, time_for_luck)};
  return {&*next, needs(*next) < allowance ? allowance : 0};
}

/// How long the cheapest way is followed before anything else is done.
Work Planner::Pursuit::allowance_of(const Way& way, const Attempt* next, bool is_patient) {
  const Cost& cost = way.offer.cost;
  const Work spent = followed_[way.path].spent;
  const bool is_sure = cost.kind == Cost::Kind::sure;
  const bool is_attempt_due = next != nullptr && next_attempt(is_patient).second > 0;

  Work allowance = unlimited;
  if (is_sure && cost.work == 0) return allowance;
  if (is_attempt_due && is_sure) return 0;
  if (is_attempt_due) {
    // The dearer an attempt, the less likely it is to succeed, and the longer a batch waits for it.
    const double for_batch = next->cost * std::max(next->cost / first_round, 1.0);
    allowance =
        std::min(less(as_work(next->cost), spent), less(as_work(for_batch), record_.searched));
    if (cost.work * share_of_attempts < next->cost)
      allowance = std::max(allowance, less(as_work(3 * cost.work), spent));
    if (cost.least > long_way) allowance = std::min(allowance, less(time_for_luck, spent));
  } else if (next != nullptr || ways_.size() > 1) {
    // It goes on until it is clear that its cost was put too low.
    double rival = ways_.size() > 1 ? expected(ways_[1]) * share_of_attempts : HUGE_VAL;
    if (next != nullptr && is_sure)
      rival = std::min(rival, (static_cast<double>(speculated_) + next->cost) / share_of_attempts);
    const double own = is_sure ? expected(way) / share_of_attempts : 0;
    if (std::max(rival, own) < static_cast<double>(budget_.scaled(30 * one_second)))
      allowance = std::max({less(as_work(rival), spent), as_work(own), millisecond});
  }

  if (!is_patient) {
    allowance = std::min(allowance, needs_luck(cost) ? less(luck_before_guess, record_.out_of_luck)
                                                     : less(patience(), record_.unanswered));
  }
  const bool can_end =
      cost.kind == Cost::Kind::lucky || cost.least <= static_cast<double>(allowance);
  if (can_end) return allowance;
  return is_attempt_due || !is_patient ? 0 : unlimited;
}

bool Planner::Pursuit::as_last_resort(const Way& way) {
  const Cost& cost = way.offer.cost;
  if (cost.least > long_way) {
    const Work luck = less(time_for_luck, followed_[way.path].spent);
    if (cost.kind == Cost::Kind::lucky && luck > 0) return follow(way, luck);
  }
  if (cost.work > long_way) seek_conjecture(goal_, true);
  return follow(way, unlimited);
}

bool Planner::Pursuit::by_conjecture(const Goal& exact) {
  // Exact attempts that are left have had their share.
  for (const Attempt& attempt : attempts_) set_aside_.push_back(attempt.path);
  seek_conjecture(goal_, false);
  // The checker has seen the conjecture, and may have proved it.
  bool is_met = by_exact_ways(exact, is_general(goal_.scope));
  if (!is_met) survey(goal_);
  for (const Way& way : std::exchange(ways_, {})) {
    if (!is_met && way.offer.fact.basis == Basis::conjectured) is_met = follow(way, unlimited);
  }
  set_aside_.clear();
  return is_met;
}

void Planner::Pursuit::seek_conjecture(const Goal& goal, bool only_for_advice) {
  if (only_for_advice) {
    // No conjecture tells more than a proof.
    const bool could_guess = announces_ && goal.weakest == Basis::proved && !met_proof_;
    if (!could_guess || std::exchange(sought_advice_, true)) return;
  }
  const Goal loose =
      goal.by(Basis::conjectured)
          .with_effort(std::min(goal.effort, only_for_advice ? quick_effort : unlimited));
  const auto is_final = [](const Way& way) {
    const auto& [fact, cost] = way.offer;
    if (!fact.conjecture) return cost.kind == Cost::Kind::sure && cost.work == 0;
    return fact.conjecture->is_fully_tested && cost.work <= long_way;
  };
  for (survey(loose); !attempts_.empty() && std::ranges::none_of(ways_, is_final); survey(loose)) {
    if (only_for_advice && met_conjecture_) return;
    make(attempts_[0], unlimited);
  }
}

bool Planner::Pursuit::follow(const Way& way, Work allowance) {
  const auto& [fact, cost] = way.offer;
  const Work start = budget_.spent();
  const std::optional<LimitError> failure = budget_.failure_within(allowance, [&] {
    if (allowance == unlimited) budget_.require_work(way.offer.cost.least);
    if (announces_) planner_.announce(way.offer.fact);
    if (way.offer.fact.prepare) way.offer.fact.prepare();
    use_(way.offer.fact);
  });
  const Work spent = budget_.spent() - start;
  if (cost.kind != Cost::Kind::sure) record_.searched += spent;

  if (failure) {
    Followed& followed = followed_[way.path];
    followed = {followed.spent + spent, spent < allowance};
    if (followed.has_ended && !refusal_) refusal_.emplace(*failure, cost.least);
    trace_step(budget_, planner_.depth_, way.path, spent,
               followed.has_ended ? Ending::refused : Ending::broken_off);
    return false;
  }
  trace_step(budget_, planner_.depth_, way.path, spent, Ending::used, &fact);
  if (goal_.in<OnePosition>() != nullptr && fact.basis != Basis::conjectured)
    record_.last[goal_.quantity] = std::make_shared<const Kept>(Kept{way.path.back().name, fact});
  return true;
}

void Planner::Pursuit::make(const Attempt& attempt, Work allowance) {
  const Work start = budget_.spent();
  // It counts as made from now on, so that no goal of its own comes back to it.
  Tried& own = tried(attempt);
  const double cost_before = std::exchange(own.cost, attempt.cost);
  std::optional<Fact> found;
  bool has_ended = true;
  try {
    has_ended = budget_.within(allowance, [&] {
      if (attempt.source.prepare) attempt.source.prepare();
      found = attempt.method->run(attempt.goal, attempt.source);
    });
  } catch (const ClaimFault&) {
    throw;
  } catch (const InputError& error) {
    // An attempt is about all positions, even those that this goal never comes to.
    planner_.note({Obstacle::Kind::faulty, error.words()});
  } catch (...) {
    own.cost = cost_before;
    throw;
  }

  const Work spent = budget_.spent() - start;
  speculated_ += spent;
  if (!has_ended && spent >= allowance) {
    own = {cost_before, std::max(own.broken_at, spent)};
    return trace_step(budget_, planner_.depth_, attempt.path, spent, Ending::broken_off);
  }
  own.broken_at = 0;
  if (!found) return trace_step(budget_, planner_.depth_, attempt.path, spent, Ending::failed);

  Kept kept = {attempt.row->name,
               completed(std::move(*found), *attempt.row, attempt.goal, attempt.source)};
  kept.fact.prepare = nullptr;
  if (kept.fact.certificate) speculated_ = 0;  // It has paid off, so what builds on it starts anew.
  trace_step(budget_, planner_.depth_, attempt.path, spent, Ending::found, &kept.fact);
  Record& owner = planner_.record_of(*attempt.goal.game);
  if (covers(kept.fact.scope, attempt.goal.scope)) {
    owner.facts.push_back(std::move(kept));
  } else {
    own_facts_.emplace_back(&owner, std::move(kept));
  }
}

void Planner::Pursuit::refuse(const LimitError& error) {
  if (planner_.has_advised_ || error.cause() == LimitError::Cause::stop) throw;
  if (!sought_advice_ || !met_conjecture_) throw;
  planner_.has_advised_ = true;
  throw LimitError(
      error.words() +
          phrase(". Small positions suggest a pattern; `guess` tests it further, and uses "
                 "it if it holds up"),
      error.cause());
}

/// Whether only luck would end the way before a conjecture is used.
bool Planner::Pursuit::needs_luck(const Cost& cost) const {
  const auto limit = static_cast<double>(patience());
  return cost.least > limit || cost.work > far_too_long * limit;
}

Work Planner::Pursuit::patience() const {
  const double seconds = budget_.limits().max_seconds.value_or(*Limits().max_seconds);
  return as_work(share_before_guess * seconds * one_second);
}

}  // namespace boyi
