// Wherever the automaton of the losing positions comes from, a selection is cut from it by
// complement and intersection, and a total is summed along its paths. Only a condition or a total
// that is not linear is left to a listing of its members.
#include <algorithm>

#include "base/phrase.hpp"
#include "methods/prover.hpp"
#include "methods/selections.hpp"
#include "model/sums_by_value.hpp"
#include "model/totals.hpp"

namespace boyi {
namespace {

/// For an automaton that is one hope among others, and for one that is the last.
constexpr Work short_compilation = one_second;
constexpr Work long_compilation = 10 * one_second;
/// To find the next members of an automaton that share their largest number.
constexpr double work_per_shell = 50 * microsecond;

/// Automata on the numbers of a space.
struct SpaceAutomata {
  Automaton losing;
  std::function<Automaton()> positions;  ///< All that exist.
  std::function<Automaton()> takes;      ///< Each with its winning takes.
};

/// Takes need the losing positions by all their numbers. Otherwise those of the space will do.
SpaceAutomata from_losing(const RuleFile& rules, const Automaton& losing, std::size_t width,
                          bool needs_takes, Budget& budget) {
  const Automata automata(losing.numeration, budget);
  return {needs_takes ? Checker(rules, automata).starts(losing, width) : losing,
          [=, &rules] { return Checker(rules, automata).starts_where(Expr::constant(1), width); },
          [=, &rules, &losing] { return winning_takes(rules, losing, width, automata); }};
}

SpaceAutomata from_period(const RuleFile& rules, const Periodic& values, std::size_t heaps,
                          Budget& budget) {
  const Automata automata({2, 0}, budget);
  const auto takes = [=, &rules, &values] {
    return winning_takes(rules, {values.graph(automata), {}, Track::value}, heaps, automata);
  };
  return {balanced_heaps(values, heaps, automata),
          [=] { return automata.everything(variables(heaps)); }, takes};
}

SpaceAutomata from_graph(const RuleFile& rules, const AutomatonClaim& values, std::size_t heaps,
                         Budget& budget) {
  const Automata automata(values.losing.numeration, budget);
  const auto positions = [=, &values] {
    const Automaton heap = automata.projected(values.losing, 1);
    Automaton all = heap;
    for (std::size_t i = 1; i < heaps; ++i) all = automata.both(all, automata.renamed(heap, {i}));
    return all;
  };
  Translator translator(heaps, budget);
  return {compile(are_balanced(translator, values, variables(heaps)), automata, variables(heaps)),
          positions,
          [=, &rules, &values] { return winning_takes(rules, values, heaps, automata); }};
}

class CutAutomaton final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override { return goal.wants<SelectedAutomaton>(); }

  std::vector<Goal> sources(const Goal& goal) override {
    const Selection& selection = *goal.in<Selected>()->selection;
    const Goal values = goal.about(Quantity::value).over(AllPositions{1});
    const bool has_values = shape().separate && !game().misere();
    // Whether a split wins depends on the values of its parts.
    const bool needs_values = has_values && shape().splits && selection.needs_takes();

    std::vector<Goal> goals;
    if (has_values && (needs_values || selection.space.is_sum()))
      goals = {values.as<Periodic>(), values.as<AutomatonClaim>()};
    // A move may lead to any position, and not only to one at its defaults.
    const std::size_t width =
        selection.needs_takes() ? selection.space.all_names().size() : goal.width();
    if (!needs_values) goals.push_back(goal.as<AutomatonClaim>().over(AllPositions{width}));
    return goals;
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& /*source*/) override {
    return Cost::attempt(next_step);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const Selection& selection = *goal.in<Selected>()->selection;
    const RuleFile& own = *source.game->ruleset().file();
    const std::size_t width = goal.width();
    const bool of_values = source.quantity == Quantity::value;
    const auto all = try_proving(budget(), of_values ? short_compilation : long_compilation, [&] {
      if (source.is<Periodic>()) return from_period(own, source.as<Periodic>(), width, budget());
      if (of_values) return from_graph(own, source.as<AutomatonClaim>(), width, budget());
      const Automaton& losing = source.as<AutomatonClaim>().losing;
      return from_losing(own, losing, width, selection.needs_takes(), budget());
    });
    const auto wanted =
        all ? try_proving(budget(), long_compilation, [&] { return chosen(selection, *all); })
            : std::nullopt;
    if (!wanted) return std::nullopt;
    return fact_for(goal, std::make_shared<SelectedAutomaton>(refined(selection, *wanted, *all)));
  }

 private:
  Automaton chosen(const Selection& selection, const SpaceAutomata& all) const {
    const Automata automata(all.losing.numeration, budget());
    Automaton set = all.losing;
    if (selection.winning) set = automata.both(all.positions(), automata.complement(set));
    if (!selection.is_sorted()) return set;
    return automata.both(set, compile(ascending(variables(selection.space.width())), automata));
  }

  /// The expression on the numbers of the space, and the two takes.
  Expr on_tracks(const Selection& selection, const Expr& expr) const {
    if (expr.uses(selection.sorted_slot())) throw OutsideProver(phrase("a list in any order"));
    if (selection.space.width() == selection.take_slot()) return expr;
    return at_defaults(expr, *game().ruleset().written(), selection.space.width());
  }

  /// With `where` and `total`, as far as they are linear.
  SelectedAutomaton refined(const Selection& selection, Automaton set, const SpaceAutomata& all) {
    const Automata automata(set.numeration, budget());
    const std::size_t width = selection.space.width();
    const auto narrow = [&] {
      const Expr condition = on_tracks(selection, *selection.where);
      return automata.both(
          set,
          compile(Translator(width, budget()).condition(condition, variables(width)), automata));
    };
    const auto narrowed = selection.where ? try_proving(budget(), long_compilation, narrow) : set;
    set = narrowed.value_or(set);

    SelectedAutomaton found = {members_from(set, selection.from, budget()), narrowed.has_value()};
    found.cost = cost_of_members(selection, found);
    if (!narrowed || !selection.total) return found;

    // It is not worth much more than the list that it saves.
    const double worth =
        selection.where && selection.extent.most
            ? long_compilation
            : std::min<double>(4 * found.cost.work + short_compilation, long_compilation);
    auto summands = try_proving(budget(), static_cast<Work>(worth), [&] {
      return summands_of(on_tracks(selection, *selection.total), set, all.takes, automata);
    });
    if (!summands) return found;
    return {members_from(set, selection.from, budget(), std::move(summands)), true, true};
  }

  static Cost cost_of_members(const Selection& selection, const SelectedAutomaton& set) {
    const auto& [upto, most] = selection.extent;
    const bool needs_each = !set.is_narrowed || selection.total;
    const bool is_list = selection.purpose == Selection::Purpose::list;
    if (!needs_each && (!is_list || most)) return Cost::sure();

    const Number count = set.members->count(selection.extent);
    Cost cost = cost_of_listing(selection, count);
    if (selection.space.width() > 1 && upto && !is_list && cost.kind == Cost::Kind::sure)
      cost = cost.plus(work_per_shell * roughly(std::min<Number>(*upto - selection.from, count)));
    if (!needs_each) cost.least = 0;  // Each member of a plain list is an answer of its own.
    return cost;
  }
};

}  // namespace

extern const MethodMaker by_cut_automaton = make_method<CutAutomaton>;

}  // namespace boyi
