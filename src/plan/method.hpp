// A method is one way to get a fact. Each game has its own object of each method, which may keep
// tables, or remember how far it has come.
#pragma once

#include <optional>

#include "model/ruleset.hpp"
#include "plan/goal.hpp"

namespace boyi {

class Planner;

struct Cost {
  enum class Kind {
    /// It answers, in about that work. None at all means that nothing could do better.
    sure,
    /// It answers in the end, but there is no telling when.
    open,
    /// The same, and with luck it takes less than `least`.
    lucky,
    /// It may fail, and is worth a try once so much has gone into the others. What it finds is
    /// kept. It is tried again only if its cost grows, as it does with each stage of a method.
    attempt
  };

  static Cost sure(double work = 0, double least = 0) { return {Kind::sure, work, least}; }
  static Cost attempt(Work work = 0) { return {Kind::attempt, static_cast<double>(work)}; }

  /// With so much more work, which is certain.
  Cost plus(double more) const { return {kind, work + more, least + more}; }

  Kind kind = Kind::sure;
  double work = 0;
  double least = 0;  ///< If this is plainly more than the time allows, the goal is refused.
};

/// A fact, and what it costs to meet a goal by it.
struct Offer {
  Fact fact;
  Cost cost;
};

class Method {
 public:
  Method(Planner& planner, const Game& game, Budget& budget)
      : planner_(planner), game_(game), budget_(budget) {}
  virtual ~Method() = default;

  virtual bool applies(const Goal& goal) = 0;

  /// A conversion needs a fact for one of these goals. Other methods have none, and get an empty
  /// source below.
  virtual std::vector<Goal> sources(const Goal& /*goal*/) { return {}; }

  /// With that of the source. Nothing if the source does not serve, or there is no more to try.
  /// Unless a method says otherwise, it is an attempt that is worth making at once.
  virtual std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) {
    return Cost::attempt();
  }

  /// An attempt does its work here, and may be broken off. Any other method returns at once, and
  /// works when its fact is prepared or used. Both may ask the planner for other facts.
  virtual std::optional<Fact> run(const Goal& goal, const Fact& source) = 0;

 protected:
  Planner& planner() const { return planner_; }
  Budget& budget() const { return budget_; }
  const Game& game() const { return game_; }
  const Shape& shape() const { return game_.ruleset().shape; }
  /// Null unless the rules are written, have one width, and allow no draw.
  const RuleFile* rules() const { return game_.ruleset().file(); }

 private:
  Planner& planner_;
  const Game& game_;
  Budget& budget_;
};

/// A mistake in the user's claim. Unlike one in the rules, it ends the goal in any attempt.
class ClaimFault : public InputError {
 public:
  using InputError::InputError;
};

using MethodMaker = std::unique_ptr<Method> (*)(Planner& planner, const Game& game, Budget& budget);

template <class Kind>
std::unique_ptr<Method> make_method(Planner& planner, const Game& game, Budget& budget) {
  return std::make_unique<Kind>(planner, game, budget);
}

/// A row of the table of methods.
struct MethodRow {
  std::string_view name;
  Basis basis;  ///< Its facts have this, or their source's if that is weaker.
  const MethodMaker* make;
};

/// The fact that the goal asks for.
template <class Content>
Fact fact_for(const Goal& goal, std::shared_ptr<Content> content) {
  assert(goal.wants<std::remove_const_t<Content>>());
  return Fact::of(goal.quantity, goal.scope, std::move(content));
}

/// The same for all positions that have the goal's width.
template <class Content>
Fact fact_everywhere(const Goal& goal, std::shared_ptr<Content> content) {
  return fact_for(goal.over(AllPositions{goal.width()}), std::move(content));
}

}  // namespace boyi
