// A member of a family that counts up is answered by the member of the game on the distance.
#include "language/evaluator.hpp"
#include "language/printer.hpp"
#include "methods/member.hpp"
#include "model/count_down.hpp"

namespace boyi {
namespace {

class DistanceLookup final : public Outcomes, public Values {
 public:
  /// `by` is on the member's own numbers. `falling` has the form `Outcomes` or `Values`.
  DistanceLookup(Distance by, Names names, Game game, Fact falling, Budget& budget)
      : by_(std::move(by)),
        names_(std::move(names)),
        game_(std::move(game)),
        falling_(std::move(falling)),
        budget_(budget) {}

  bool wins(const Position& position) override {
    return falling_.as<Outcomes>().wins(distance_of(position));
  }
  void winning_moves(const Position& position, MoveList& moves) override {
    pass_on(position, moves, [&](MoveList& own) {
      falling_.as<Outcomes>().winning_moves(distance_of(position), own);
    });
  }
  Basis basis() const override { return Basis::proved; }
  Explanation explain(const Position& position) override {
    Explanation steps = falling_.as<Outcomes>().explain(distance_of(position));
    steps.insert(steps.begin(),
                 phrase("The game is proved to be one on the distance {}, which is {} here.",
                        to_text(by_.left(), names_), distance_of(position)[0]));
    return steps;
  }

  Number grundy(const Position& position) override {
    return falling_.as<Values>().grundy(distance_of(position));
  }
  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    pass_on(position, moves, [&](MoveList& own) {
      falling_.as<Values>().moves_to(distance_of(position), value, own);
    });
  }
  Basis basis(const Position& /*position*/) override { return Basis::proved; }
  Phrase reason(const Position& /*position*/) override {
    return phrase("it is proved to be that of the distance {}", to_text(by_.left(), names_));
  }

 private:
  Position distance_of(const Position& position) const {
    return {Evaluator(budget_, position).value(by_.at_least_zero())};
  }

  void pass_on(const Position& position, MoveList& moves, FunctionRef<void(MoveList&)> find) {
    MoveList own(moves.room(), moves.counting(), budget_);
    find(own);
    std::vector<Option> options;
    for (const Move& move : own.take_moves()) {
      options.push_back({position});
      options.back()[0][by_.slot] += distance_of(position)[0] - move.to.at(0).at(0);
    }
    std::ranges::sort(options);
    moves.add_least(std::move(options), own.count());
    if (own.has_omitted()) moves.omit();
  }

  Distance by_;
  Names names_;
  Game game_;  // The fact is about it.
  Fact falling_;
  Budget& budget_;
};

class MemberByDistance final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return (goal.wants<Outcomes>() || goal.wants<Values>()) && is_about_own_rules(goal) &&
           !sources(goal).empty();
  }

  std::vector<Goal> sources(const Goal& goal) override {
    std::vector<Goal> goals =
        goals_on_families(planner(), goal.over(AllPositions{rules()->width()}));
    for (Goal& own : goals) own = distance_goal(*own.game).with_effort(own.effort);
    // Once it is known, it serves the members with small parameters too.
    if (!goals.empty() || game().ruleset().is_of_family) return goals;
    for (const Game& family : planner().families()) {
      if (planner().in_hand(distance_goal(family)) && is_member(game(), family))
        goals.push_back(distance_goal(family));
    }
    return goals;
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const std::vector<Expr> slots = slots_in_member(game(), *source.game);
    const CountDown& own = source.as<CountDown>();
    GameOptions options = {.misere = game().misere()};
    for (std::size_t i = 0; i < own.free.size(); ++i) {
      const Expr& value = slots[own.distance.kept[i]];
      if (!value.is_constant()) return std::nullopt;
      options.settings[own.free[i]] = value.value.get_str();
    }
    const Game falling = Game::from_rules(own.distance.rules, options);
    const Goal on_distance = goal.on(falling).over(AllPositions{1}).by(Basis::proved);
    const std::optional<Fact> known = planner().find(on_distance);
    // A theorem may answer for that game, and has no certificate to show.
    const std::optional<Fact> proof =
        known && !known->certificate ? planner().find(on_distance.as<Certificate>()) : known;
    if (!proof) return std::nullopt;

    const Distance by = {slots[own.distance.slot].slot, own.distance.target.with_variables(slots)};
    const auto lookup =
        std::make_shared<DistanceLookup>(by, rules()->names, falling, *known, budget());
    Fact fact = goal.wants<Values>() ? fact_everywhere<Values>(goal, lookup)
                                     : fact_everywhere<Outcomes>(goal, lookup);
    fact.certificate = proof->certificate;
    fact.work_each = microsecond;
    return fact;
  }
};

}  // namespace

extern const MethodMaker by_member_by_distance = make_method<MemberByDistance>;

}  // namespace boyi
