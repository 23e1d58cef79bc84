// Wherever the automaton of the losing positions comes from, a selection is cut from it by
// complement and intersection, and a total is summed along its paths. Only a condition or a total
// that is not linear makes its members be listed.
#include <algorithm>

#include "base/words.hpp"
#include "guess/describe.hpp"
#include "language/parser.hpp"
#include "model/sums_by_value.hpp"
#include "model/totals.hpp"
#include "queries/attempt.hpp"
#include "queries/set_question.hpp"

namespace boyi {
namespace {

/// For a period that would turn a count into arithmetic.
constexpr Work quick_period = 300 * millisecond;
/// For an automaton that is one hope among others, and for one that is the last.
constexpr Work short_compilation = one_second;
constexpr Work long_compilation = 10 * one_second;
/// A search that is longer than this waits for a thorough proof of the Grundy values.
constexpr double long_listing = 4.0 * one_second;
/// So many heaps are tallied one by one as soon as a proof is found.
constexpr int few_heaps_to_tally = 1'000'000;
/// To find the next members of an automaton that share their largest number.
constexpr double work_per_shell = 50 * microsecond;
constexpr Numeration binary_numerals = {2, 0};

}  // namespace

bool GamePlanner::SetQuestion::by_own_automaton() {
  const bool has_values = space_.is_sum() && !space_.game().misere();
  const bool has_formula = space_.is_usual() && !planner_.known().losing_formula.empty();
  if (!has_values && !has_formula) return false;
  const bool tallied = is_counted_by_value();
  if (tallied && *selection_.extent.upto <= few_heaps_to_tally) return false;
  const double work = likely_work();
  if (has_values && work > static_cast<double>(quick_period) && by_period()) return true;
  // Where no proof about the sum itself is to come, search gets longer than its moment.
  const auto search = [this] { by_search(); };
  if (work <= static_cast<double>(probe) &&
      (inquiry() == nullptr ? budget_.within(probe, search) : planner_.search_briefly(search)))
    return true;
  if (has_formula) return by_formula();
  if (by_values(Effort::quick)) return true;
  const double longest =
      tallied ? static_cast<double>(clamp_to_word(*selection_.extent.upto)) * work_per_look : work;
  return inquiry() == nullptr && longest > long_listing && by_values(Effort::thorough);
}

// Heaps with periodic values make an automaton without any further proof.
bool GamePlanner::SetQuestion::by_period() {
  const Periodic* values = is_counted_by_value() ? nullptr : planner_.period(quick_period);
  if (values == nullptr || pattern_declined_) return false;
  const Automata automata(binary_numerals, budget_);
  const std::optional<Automaton> set = attempt(
      budget_, short_compilation, [&] { return balanced_heaps(*values, width(), automata); });
  const auto takes = [&] {
    const AutomatonClaim graph{values->graph(automata), {}, Track::value};
    return winning_takes(*space_.game().ruleset().file(), graph, width(), automata);
  };
  return set && by_members(
                    *set, [&] { return automata.everything(set->tracks); }, takes);
}

bool GamePlanner::SetQuestion::by_values(Effort effort) {
  Inquiry* const values = planner_.own_inquiry(true);
  if (values == nullptr || pattern_declined_ || !values->prove(effort)) return false;
  if (const AutomatonClaim* graph = values->proof()->certificate()) return by_graph(*graph);
  // With a period each verdict is quick, so a plain list is best made by search.
  return (selection_.purpose != Purpose::list || selection_.where) && by_period();
}

bool GamePlanner::SetQuestion::by_graph(const AutomatonClaim& values) {
  assert(values.track != Track::none && space_.shape().separate);
  const auto tallies = [&](const Number& bound) { return tally(values, bound, budget_); };
  if (is_counted_by_value() &&
      budget_.within(long_compilation, [&] { answer(counted_by_value(tallies)); }))
    return true;
  const Automata automata(values.losing.numeration, budget_);
  const std::optional<Automaton> set = attempt(budget_, short_compilation, [&] {
    Translator translator(width(), budget_);
    return compile(are_balanced(translator, values, variables(width())), automata,
                   variables(width()));
  });
  const auto positions = [&] {
    const Automaton heap = automata.projected(values.losing, 1);
    Automaton all = heap;
    for (std::size_t i = 1; i < width(); ++i) all = automata.both(all, automata.renamed(heap, {i}));
    return all;
  };
  const RuleFile& rules = *space_.game().ruleset().file();
  return set && by_members(*set, positions,
                           [&] { return winning_takes(rules, values, width(), automata); });
}

bool GamePlanner::SetQuestion::by_formula() {
  const RuleFile& rules = *space_.game().ruleset().file();
  const Expr formula = parse_expression(planner_.known().losing_formula, "a theorem", rules);
  const Automata automata(numeration_for(formula, rules), budget_);
  return by_automaton(rules, Checker(rules, automata).positions_where(formula));
}

bool GamePlanner::SetQuestion::by_proof(Inquiry& inquiry) {
  if (pattern_declined_) return false;
  // Whether a split wins depends on the values of its parts.
  if (needs_takes() && inquiry.rules().splits() && space_.shape().separate && !inquiry.misere()) {
    const AutomatonClaim* graph = inquiry.proof()->certificate();
    if (graph != nullptr ? by_graph(*graph) : by_period()) return true;
  }
  return !pattern_declined_ && by_automaton(inquiry.rules(), inquiry.losing_automaton());
}

bool GamePlanner::SetQuestion::by_automaton(const RuleFile& rules,
                                            const std::optional<Automaton>& all) {
  if (!all) return false;
  const Automata automata(all->numeration, budget_);
  Checker checker(rules, automata);
  const std::optional<Automaton> starts =
      all->tracks.size() == width()
          ? all
          : attempt(budget_, long_compilation, [&] { return checker.starts(*all, width()); });
  return starts && by_members(
                       *starts, [&] { return checker.starts_where(Expr::constant(1), width()); },
                       [&] { return winning_takes(rules, *all, width(), automata); });
}

Expr GamePlanner::SetQuestion::on_tracks(const Expr& expr) const {
  if (expr.uses(selection_.sorted_slot())) throw OutsideProver(tr("a list in any order"));
  if (width() == selection_.take_slot()) return expr;
  return at_defaults(expr, *space_.game().ruleset().written(), width());
}

bool GamePlanner::SetQuestion::by_members(const Automaton& losing, const Maker& positions,
                                          const Maker& takes) {
  const Automata automata(losing.numeration, budget_);
  const Formula::Variables numbers = variables(width());
  const std::optional<Automaton> chosen = attempt(budget_, long_compilation, [&] {
    const Automaton set =
        selection_.winning ? automata.both(positions(), automata.complement(losing)) : losing;
    return is_sorted() ? automata.both(set, compile(ascending(numbers), automata)) : set;
  });
  pattern_declined_ = !chosen;
  if (!chosen) return false;
  const auto narrow = [&] {
    const Formula holds =
        Translator(width(), budget_).condition(on_tracks(*selection_.where), numbers);
    return automata.both(*chosen, compile(holds, automata));
  };
  const std::optional<Automaton> narrowed =
      selection_.where ? attempt(budget_, long_compilation, narrow) : chosen;
  const Automaton& set = narrowed ? *narrowed : *chosen;
  const Set members = members_from(set, selection_.from, budget_);
  const std::optional<Number>& upto = selection_.extent.upto;
  const std::optional<Number>& most = selection_.extent.most;
  const bool lists =
      !narrowed || selection_.total || (selection_.purpose == Purpose::list && !most);
  double listing = lists ? work_to_list(*members) : 0;
  if (listing > 0 && width() > 1 && upto && selection_.purpose != Purpose::list) {
    const Number shells =
        std::min<Number>(*upto - selection_.from, members->count(selection_.extent));
    listing += work_per_shell * static_cast<double>(clamp_to_word(shells));
  }

  if (narrowed && selection_.total) {
    // It is not worth much more than the list that it saves.
    const double worth =
        selection_.where && most ? long_compilation : 4 * listing + short_compilation;
    const auto add_up = [&] {
      return summands_of(on_tracks(*selection_.total), set, takes, automata);
    };
    if (auto summands = attempt(
            budget_, static_cast<Work>(std::min<double>(worth, long_compilation)), add_up)) {
      ask_(*members_from(set, selection_.from, budget_, std::move(summands)));
      return true;
    }
  }
  // Where verdicts are quick and members are dense, it is faster to test each position.
  const bool needs_each = !narrowed || selection_.total;
  if (lists && !most && (planner_.known().outcomes || planner_.known().values)) {
    const double testing = likely_work();
    pattern_declined_ = 0 < testing && testing <= listing && (needs_each || testing < one_second);
    if (pattern_declined_) return false;
  }
  if (needs_each) budget_.require_work(listing);
  answer(members, narrowed.has_value());
  return true;
}

}  // namespace boyi
