// The planner holds the facts found and the failures met. It meets a goal by a fact in hand, or
// else by the methods of its table. It knows no method, game or command by name.
#pragma once

#include <array>
#include <deque>
#include <map>

#include "plan/method.hpp"

namespace boyi {

class Planner {
 public:
  /// It may be broken off, and then be called again with another fact.
  using Use = FunctionRef<void(const Fact&)>;

  /// The table must outlive the planner.
  Planner(Limits limits, std::span<const MethodRow> table);
  ~Planner();

  Budget& budget() { return budget_; }

  /// The weakest basis that the user accepts for an answer.
  Basis accepted() const { return budget_.limits().guess ? Basis::conjectured : Basis::proved; }

  /// Meets the goal, and uses the fact. The user hears of a conjecture that it rests on. Throws
  /// LimitError if no method comes to an end.
  void answer(const Goal& goal, Use use);

  /// The fact, or nothing if no method applies or all attempts fail. It says nothing to the user.
  std::optional<Fact> find(const Goal& goal);
  template <class Content>
  std::shared_ptr<Content> find_as(const Goal& goal) {
    const std::optional<Fact> found = find(goal.as<Content>());
    return found ? found->share<Content>() : nullptr;
  }

  /// The same in two rounds: with a quick effort, and with the goal's own. After a round that
  /// fails, `meanwhile` is called with its effort. It may state lesser goals, so that something is
  /// in hand if the time does not last, and what they find may meet this one too.
  std::optional<Fact> find(const Goal& goal, FunctionRef<void(Work effort)> meanwhile);

  /// The same for a general goal that the caller can do without. If the allowance does not suffice,
  /// it is not spent on that goal again.
  std::optional<Fact> find_within(const Goal& goal, Work allowance);

  /// Whether there is a method for the goal, or one still to try.
  bool may_find(const Goal& goal);

  /// The strongest fact for the goal that attempts have found so far.
  std::optional<Fact> in_hand(const Goal& goal);

  /// For what a method finds on its way. The fact's scope is general, and its basis is set.
  void keep(const Game& game, Fact fact);

  /// Drops all that rests on a conjecture which has turned out wrong.
  void withdraw(const Conjecture& conjecture);

  /// Tells the user, once, of the conjecture that the fact rests on.
  void announce(const Fact& fact);

  void note(Obstacle obstacle);
  /// Of those that were noted, the one that tells most.
  const Obstacle& obstacle() const { return obstacle_; }

  /// Frees what is known of single games. What is known of their families stays.
  void forget_games();
  /// The families that have been met, each as one game. They stay where they are.
  std::deque<Game>& families() { return families_; }

 private:
  class Pursuit;
  struct Record;

  Record& record_of(const Game& game);
  bool answer_as_last_time(const Goal& goal, Use use);

  Budget budget_;
  std::span<const MethodRow> table_;
  std::deque<Game> families_;
  std::map<std::pair<const Ruleset*, bool>, std::unique_ptr<Record>> records_;
  Obstacle obstacle_;
  bool has_advised_ = false;
  int depth_ = 0;  // Of the goal in hand, below the command's.
};

}  // namespace boyi
