// A proof for all values of the parameters answers for each member. A position is divided by the
// moduli of the member's case, and is then looked up in that case's proof.
#include <algorithm>

#include "automata/slice.hpp"
#include "base/phrase.hpp"
#include "language/evaluator.hpp"
#include "methods/member.hpp"

namespace boyi {
namespace {

/// A member's place in its family.
struct Membership {
  Position divided(Position position) const {
    position.insert(position.begin() + first, parameters.begin(), parameters.end());
    return divided_position(std::move(position), *own_case, *budget);
  }

  Position undivided(Position position) const {
    position = undivided_position(std::move(position), own_case->divisions, *budget);
    position.erase(position.begin() + first, position.begin() + first + std::ssize(parameters));
    return position;
  }

  Position parameters;
  std::ptrdiff_t first;  ///< Their place in a position of the family.
  const CaseGame* own_case;
  Budget* budget;
};

class MemberLookup final : public Outcomes, public Values {
 public:
  /// `in_case` has the form `Outcomes` or `Values`, and `theorem` is the goal for the family's.
  MemberLookup(Membership place, Fact in_case, Planner& planner, Goal theorem)
      : place_(std::move(place)),
        in_case_(std::move(in_case)),
        planner_(planner),
        theorem_(std::move(theorem)) {}

  bool wins(const Position& position) override {
    return in_case_.as<Outcomes>().wins(place_.divided(position));
  }
  void winning_moves(const Position& position, MoveList& moves) override {
    pass_on(moves, [&](MoveList& own) {
      in_case_.as<Outcomes>().winning_moves(place_.divided(position), own);
    });
  }
  Basis basis() const override { return Basis::proved; }
  Explanation explain(const Position& position) override {
    return {
        phrase("It is proved for every {} {}.", free_names(), theorem()),
        phrase("So the {} player wins here.", wins(position) ? phrase("first") : phrase("second"))};
  }

  Number grundy(const Position& position) override {
    return in_case_.as<Values>().grundy(place_.divided(position));
  }
  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    pass_on(moves, [&](MoveList& own) {
      in_case_.as<Values>().moves_to(place_.divided(position), value, own);
    });
  }
  Basis basis(const Position& /*position*/) override { return Basis::proved; }
  Phrase reason(const Position& /*position*/) override {
    return phrase("it is proved for every {} {}", free_names(), theorem());
  }

 private:
  Phrase free_names() const {
    const Names& free = theorem_.game->ruleset().free;
    return joined({free.begin(), free.end()}, phrase(" and "));
  }

  Phrase theorem() {
    const auto found = planner_.find_as<Pattern>(theorem_);
    if (!found) return phrase("by an automaton");
    return theorem_.is_about_values()
               ? phrase("to be {}", found->formula())
               : phrase("that the player to move loses exactly when {}", found->formula());
  }

  // Dividing keeps the order of positions, so the least moves stay the least.
  void pass_on(MoveList& moves, FunctionRef<void(MoveList&)> find) {
    MoveList own(moves.room(), moves.counting(), planner_.budget());
    find(own);
    std::vector<Option> options;
    for (Move& move : own.take_moves()) {
      for (Position& part : move.to) part = place_.undivided(std::move(part));
      options.push_back(std::move(move.to));
    }
    moves.add_least(std::move(options), own.count());
    if (own.has_omitted()) moves.omit();
  }

  Membership place_;
  Fact in_case_;
  Planner& planner_;
  Goal theorem_;
};

/// The heaps q · modulus + r, for the pairs (q, r) of an automaton.
class DividedHeaps final : public IndexedSet {
 public:
  DividedHeaps(Automaton pairs, Number modulus, Budget& budget)
      : IndexedSet(budget), pairs_(std::move(pairs)), modulus_(std::move(modulus)) {}

  std::optional<Number> size() override { return members_of(pairs_, false, budget())->size(); }

  Number count_upto(const Number& bound) override {
    Number count = 0;
    for (const Slice& slice : slices_upto(bound)) count += slice.count();
    return count;
  }

  Position nth(const Number& index) override {
    return {least_passing(0, [&](const Number& bound) { return count_upto(bound) > index; })};
  }

  std::optional<Number> sum_first(const Number& count) override {
    Number sum = 0;
    for (const Slice& slice : slices_upto(count == 0 ? Number(-1) : nth(count - 1)[0]))
      sum += modulus_ * slice.sum_of(0) + slice.sum_of(1);
    return sum;
  }

 private:
  /// The last turn of the modulus, and the whole ones before it.
  std::vector<Slice> slices_upto(const Number& bound) const {
    using enum Bound::Kind;
    std::vector<Slice> slices;
    const Number turns = bound / modulus_;
    if (bound >= 0)
      slices.push_back({pairs_, {{equal, turns}, {at_most, bound % modulus_}}, budget()});
    if (bound >= modulus_)
      slices.push_back({pairs_, {{at_most, turns - 1}, {at_most, modulus_ - 1}}, budget()});
    return slices;
  }

  Automaton pairs_;
  Number modulus_;
};

class MemberOfFamily final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    const bool is_of_heaps = goal.wants<PositionSet>() && shape().separate;
    const bool is_by_values = shape().splits && !game().misere();
    const bool has_form =
        goal.wants<Values>() || ((goal.wants<Outcomes>() || is_of_heaps) && !is_by_values);
    return has_form && is_about_own_rules(goal) && !sources(goal).empty();
  }

  std::vector<Goal> sources(const Goal& goal) override {
    return goals_on_families(planner(),
                             goal.as<Certificate>().over(AllPositions{rules()->width()}));
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    constexpr double work_to_divide = 2 * microsecond;
    const Game& family = *source.game;
    const Goal of_family = goal.on(family).by(Basis::proved).with_effort(quick_effort);
    const Membership place = place_in(family, *planner().find_as<CaseGames>(cases_for(of_family)));
    const Goal in_case = goal_in_case(of_family, *place.own_case);
    if (goal.wants<PositionSet>()) return losing_heaps(goal, place, in_case);

    const std::optional<Fact> divided = planner().find(in_case);
    if (!divided) return std::nullopt;
    const std::size_t width = goal.is_about_values() ? family.ruleset().file()->width()
                                                     : family.ruleset().file()->given();
    const auto lookup = std::make_shared<MemberLookup>(place, *divided, planner(),
                                                       of_family.over(AllParameters{width}));
    Fact fact = goal.wants<Values>() ? fact_everywhere<Values>(goal, lookup)
                                     : fact_everywhere<Outcomes>(goal, lookup);
    fact.work_each = work_to_divide;
    return fact;
  }

 private:
  Membership place_in(const Game& family, const CaseGames& cases) const {
    Membership place = {parameters_of(game(), family),
                        static_cast<std::ptrdiff_t>(rules()->given()), nullptr, &budget()};
    Position any(rules()->width());
    any.insert(any.begin() + place.first, place.parameters.begin(), place.parameters.end());
    place.own_case = &*std::ranges::find_if(cases.all, [&](const CaseGame& one) {
      return Evaluator(budget(), any).value(one.guard) != 0;
    });
    return place;
  }

  std::optional<Fact> losing_heaps(const Goal& goal, const Membership& place, const Goal& in_case) {
    const auto claim = planner().find_as<AutomatonClaim>(in_case);
    if (!claim) return std::nullopt;
    Automaton set = claim->losing;
    const Automata automata(set.numeration, budget());
    const std::vector<Division>& divisions = place.own_case->divisions;
    for (std::size_t i = 0; i < place.parameters.size(); ++i) {
      const std::size_t track = 1 + divisions.size() + i;
      set = automata.projected(automata.both(set, automata.pinned(track, place.parameters[i])),
                               track);
    }
    if (divisions.empty())
      return fact_everywhere<PositionSet>(goal, members_of(set, false, budget()));
    Position numbers = place.parameters;
    numbers.emplace(numbers.begin());
    const Number modulus = Evaluator(budget(), numbers).value(divisions.at(0).modulus);
    return fact_everywhere<PositionSet>(goal,
                                        std::make_shared<DividedHeaps>(set, modulus, budget()));
  }
};

}  // namespace

extern const MethodMaker by_member_of_family = make_method<MemberOfFamily>;

}  // namespace boyi
