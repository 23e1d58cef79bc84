#include "emit/fact_code.hpp"

#include "emit/search_code.hpp"
#include "language/parser.hpp"
#include "text/discovery_text.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

/// A program lists no more losing heaps than this.
constexpr int most_spelled_out = 2000;

/// It is the same in every language.
Decider headed(Decider decider, const Finding& finding, bool is_conjecture = false) {
  const LanguageScope scope(Language::english);
  decider.is_conjecture = is_conjecture;
  decider.theorem = fmt::format("{}: {}", is_conjecture ? "A CONJECTURE, not proved" : "Proved",
                                statement_of(finding));
  return decider;
}

Decider by_function(Draft& draft, bool is_value, const Names& names, bool has_list,
                    FunctionRef<Code(Block&)> result) {
  Function made = draft.begin(is_value ? "grundy" : "loses", Code::Type::truth, names, has_list);
  draft.tidy(made.body, names.size(), has_list);
  const double steps_before = draft.steps;
  Code found = result(made.body);
  draft.demand.seconds += (draft.steps - steps_before) * draft.job.printer.seconds_per_move;
  if (is_value && found.high <= largest_plain_number())
    found = converted(found, Code::Type::number);
  made.body.give(found);
  made.result = found.type;
  return {.kind = is_value ? Decider::Kind::grundy : Decider::Kind::loses,
          .name = draft.define(std::move(made)),
          .result = found.type,
          .high = std::max<Number>(found.high, 1),
          .width = names.size(),
          .takes_list = has_list};
}

void require_bound(const Draft& draft) {
  if (draft.bound > largest_plain_number())
    throw Inexpressible(phrase("the range is too large for a table; `upto` gives a smaller one"));
}

Decider by_statement(Draft& draft, const GeneralStatement& statement, Budget& budget) {
  using enum GeneralStatement::Algorithm;
  const EmitJob& job = draft.job;
  const std::string& source = job.game.ruleset().theorem.source;
  const Names read = job.parameter_names();
  const auto k = [&] {
    return read.empty() ? Expr::constant(statement.parameters.at("k"))
                        : Expr::variable(EmitJob::parameter_slot);
  };
  if (statement.algorithm == fusion || statement.algorithm == matching) {
    Decider made =
        statement.algorithm == fusion ? decider_by_fusion(draft) : decider_by_matching(draft);
    made.theorem = fmt::format("A theorem ({}): {}", source, made.theorem);
    draft.demand.depends_on_data = true;
    return made;
  }
  if (statement.algorithm == greedy_terms) {
    Decider made = decider_by_greedy_terms(draft, k());
    made.theorem = fmt::format(
        "A theorem ({}): write the heap greedily as a sum of the losing starts.\n"
        "The player to move wins exactly when the smallest term may be taken.",
        source);
    return made;
  }

  const bool is_list = job.shape().names.empty();
  const Names names = is_list ? Names{"h"} : job.shape().names;
  RuleFile scope{.names = names, .has_list = is_list};
  for (const auto& [name, value] : statement.parameters) {
    if (std::ranges::count(read, name) == 0)
      scope.parameters.push_back({name, 0, Expr::constant(value)});
  }
  const Expr formula =
      parse_expression(budget, statement.text, job.game.name(), scope, read)
          .with_leaves([&](const Expr& leaf) {
            return leaf.slot < names.size()
                       ? leaf
                       : leaf.in_slot(leaf.slot - names.size() + EmitJob::parameter_slot);
          });
  if (statement.algorithm == binary_columns) require_bound(draft);
  Decider made = decider_by_formula(draft, formula, statement.is_value, names, is_list);
  if (statement.algorithm == binary_columns) made.first_result = define_move_by_columns(draft, k());
  made.theorem = fmt::format(
      "A theorem ({}): {} {}.", source,
      statement.is_value ? "the Grundy value is" : "the player to move loses exactly when",
      statement.text);
  return made;
}

Decider by_terms(Draft& draft, PositionSet& heaps, const Expr& otherwise, const Names& names) {
  require_bound(draft);
  Position all;
  heaps.list({draft.bound}, [&](const Position& heap) { all.push_back(heap[0]); });
  const Code terms = draft.table("terms", std::move(all));
  return by_function(draft, false, names, false, [&](Block& body) {
    const Code& heap = draft.variables.at(0);
    const Code rank =
        body.declare(draft.local("below"), Code::call("rank", Code::Type::number, {terms, heap}));
    return any_holds(
        {all_hold({rank > 0, is_equal(terms[rank - 1], heap)}), draft.condition(otherwise)});
  });
}

std::optional<Decider> by_pattern(Draft& draft, const Fact& fact, const Finding& finding,
                                  Budget& budget) {
  const EmitJob& job = draft.job;
  const Pattern& pattern = *finding.pattern;
  if (!pattern.condition && !fact.conjecture) return std::nullopt;
  if (fact.basis == Basis::theorem && finding.grundy && finding.free.empty()) {
    Decider made = decider_by_formula(draft, *pattern.condition, true, pattern.names);
    made.theorem = fmt::format("A theorem ({}): the Grundy value is {}.",
                               job.game.ruleset().theorem.source, pattern.formula());
    return made;
  }
  const auto with_heading = [&](Decider made) {
    return headed(std::move(made), finding, fact.conjecture != nullptr);
  };
  if (std::holds_alternative<AllLengths>(fact.scope))
    return with_heading(
        decider_by_formula(draft, *pattern.condition, false, job.shape().list_names, true));

  const std::size_t width = width_of(fact.scope) - finding.free.size();
  const Names names = Space(job.game, width).names();
  if (pattern.automaton)
    return with_heading(decider_by_automaton(draft, {*pattern.automaton}, names, budget));
  if (pattern.sequence)
    return with_heading(
        by_terms(draft, *terms_of(*pattern.sequence, budget), *pattern.condition, names));
  return with_heading(decider_by_formula(
      draft, pattern.condition->with_variables(job.family_slots(width)), finding.grundy, names));
}

/// The values up to `last`, found from the rules as the program runs.
Decider recomputed(Draft& draft, const Number& last) {
  if (draft.job.rules() == nullptr)
    throw Inexpressible(phrase("the program would be over 64 KB; `upto` gives a smaller range"));
  const auto outer = std::tuple(std::exchange(draft.bound, last),
                                std::exchange(draft.reach, std::nullopt), draft.exists);
  Decider search = values_by_search(draft, "first_values");
  std::tie(draft.bound, draft.reach, draft.exists) = outer;
  return search;
}

Decider by_table_of_values(Draft& draft, const Periodic& period) {
  const Number last = std::min<Number>(period.values.size() - 1, draft.bound);
  Position values(period.values.begin(), period.values.begin() + to_word(last) + 1);
  const Number highest = std::ranges::max(values);
  const bool is_short = fits_in_program(values);
  const Code table = is_short ? draft.table("values", std::move(values)) : Code();
  const Decider search = is_short ? Decider() : recomputed(draft, last);
  return by_function(draft, true, draft.job.shape().names, false, [&](Block& /*body*/) {
    const Code& heap = draft.variables.at(0);
    const Code start = Code::constant(period.preperiod);
    const Code in_period = (heap - start) % Code::constant(period.period) + start;
    const Code reduced = start.is_constant(0) ? in_period : chosen(heap < start, heap, in_period);
    return (is_short ? table[reduced] : search({reduced})).within(0, highest);
  });
}

Decider by_period(Draft& draft, const Periodic& period) {
  // Beyond the range a modulus or a divisor makes no further difference.
  const Periodic within = {.period = std::min<Number>(period.period, draft.bound + 1),
                           .stair = std::min<Number>(period.stair, draft.bound + 1)};
  const Expr closed =
      period.values.empty() ? (draft.bound < no_bound() ? within : period).closed_value() : Expr();
  Decider made = period.values.empty()
                     ? decider_by_formula(draft, closed, true, draft.job.shape().names)
                     : by_table_of_values(draft, period);
  made.theorem = fmt::format("Proved: the Grundy values have period {} from heap {}.",
                             period.period, period.preperiod);
  return made;
}

Decider by_proved_set(Draft& draft, const Fact& fact, Finding finding, Budget& budget) {
  AutomatonClaim claim = fact.as<AutomatonClaim>();
  finding.names = Space(draft.job.game, width_of(fact.scope)).names();
  finding.proof = proof_of(fact.certificate);
  if (!finding.grundy) finding.starts = claim.losing;
  if (!finding.grundy) claim.track = Track::none;
  return headed(decider_by_automaton(draft, claim, finding.names, budget), finding);
}

// Each case's automaton holds only positions that meet its guard, so together they make one.
Decider by_cases(Draft& draft, const Fact& fact, Finding finding, Budget& budget) {
  finding.proof = proof_of(fact.share<Certificate>());
  AutomatonClaim all = finding.proof->cases()->front().claim;
  for (const Case& one : *finding.proof->cases()) {
    if (draft.job.shape().defaults > 0 || !one.divisions.empty() || one.claim.divisor ||
        one.claim.track != all.track || one.claim.losing.numeration != all.losing.numeration)
      throw Error(phrase("the proof for every value of these parameters has no formula"));
    all.losing = Automata(all.losing.numeration, budget).either(all.losing, one.claim.losing);
  }
  return headed(decider_by_automaton(draft, all, draft.job.shape().names, budget), finding);
}

/// Variables for a place value and those below it, which the recurrence moves up and down.
class PlaceValues {
 public:
  PlaceValues(Draft& draft, const Numeration& numeration, Code::Type type, Block& body)
      : numeration_(numeration) {
    constexpr std::array names = {"place", "lower", "lowest"};
    const std::size_t count = std::max(numeration.degree(), 2);
    for (std::size_t i = 0; i < count; ++i) {
      const Number start = to_number(numeration.small_places()[count - 1 - i]);
      places_.push_back(body.declare(draft.local(names.at(i), type), Code::constant(start)));
    }
  }

  const Code& own() const { return places_[0]; }

  /// It does not overflow.
  Code next_is_at_most(Code bound) const {
    for (std::size_t i = 1; i < places_.size(); ++i) {
      if (!factor(i).is_constant(0)) bound = bound - factor(i) * places_[i];
    }
    return own() <= bound / factor(0);
  }

  void step_up(Block& block) const {
    Code next = factor(0) * own();
    for (std::size_t i = 1; i < places_.size(); ++i) {
      if (!factor(i).is_constant(0)) next = next + factor(i) * places_[i];
    }
    block.assign(places_.back(), next);
    for (std::size_t i = places_.size() - 1; i > 0; --i) block.exchange(places_[i - 1], places_[i]);
  }

  void step_down(Block& block) const {
    Code rest = own();
    for (std::size_t i = 1; i < places_.size(); ++i) {
      if (!factor(i - 1).is_constant(0)) rest = rest - factor(i - 1) * places_[i];
    }
    block.assign(
        own(), numeration_.is_base() ? places_[1] / factor(0) : rest / factor(places_.size() - 1));
    for (std::size_t i = 1; i < places_.size(); ++i) block.exchange(places_[i - 1], places_[i]);
  }

 private:
  Code factor(std::size_t i) const {
    return Code::constant(numeration_.factor(static_cast<int>(i)));
  }

  Numeration numeration_;
  Codes places_;
};

/// Defines a function that says whether the automaton accepts so many numbers of one type.
std::string define_acceptor(Draft& draft, const Automaton& set, Code::Type type) {
  const LanguageScope scope(Language::english);
  const Numeration& numeration = set.numeration;
  const Code next = draft.table("next_state", Position(set.next.begin(), set.next.end()),
                                "For each state, the next one for each column of digits.");
  const Code is_final = draft.table("is_final", Position(set.accepts.begin(), set.accepts.end()));
  Function accepts = {
      .comment =
          fmt::format("The automaton reads the numbers side by side, highest place first, in {}.",
                      numeration.name()),
      .name = draft.names.fresh("accepts"),
      .result = Code::Type::truth};
  for (std::size_t i = 1; i <= set.tracks.size(); ++i)
    accepts.parameters.push_back(draft.local(fmt::format("x{}", i), type));

  Block& body = accepts.body;
  const Code digits = Code::constant(numeration.digit_count());
  const Code largest = body.declare(draft.local("largest", type), accepts.parameters[0]);
  for (const Code& x : std::span(accepts.parameters).subspan(1))
    body.when(largest < x).assign(largest, x);
  PlaceValues places(draft, numeration, type, body);
  const Code length = body.declare(draft.local("length"), std::max(numeration.degree(), 2));
  Block& up = body.repeat_while(places.next_is_at_most(largest));
  places.step_up(up);
  up.update(length, Op::add, 1);

  const Code state = body.declare(draft.local("state"));
  Block& down = body.repeat_times(length);
  for (const Code& x : accepts.parameters) {
    down.assign(state, state * digits + converted(x / places.own(), Code::Type::number));
    down.update(x, Op::remainder, places.own());
  }
  down.assign(state, next[state]);
  places.step_down(down);
  body.give(differs(is_final[state], 0));
  return draft.define(std::move(accepts));
}

}  // namespace

Decider decider_by_formula(Draft& draft, const Expr& formula, bool is_value, const Names& names,
                           bool has_list) {
  return by_function(draft, is_value, names, has_list, [&](Block& /*body*/) {
    return is_value ? draft.value(formula) : draft.condition(formula);
  });
}

// Values that are bounded, or grow like a logarithm, are tried in turn.
Decider decider_by_automaton(Draft& draft, const AutomatonClaim& claim, const Names& names,
                             Budget& budget) {
  const Automata automata(claim.losing.numeration, budget);
  const bool by_powers = claim.track == Track::power;
  if (claim.track == Track::value) {
    Automaton taken = claim.losing;
    while (taken.tracks.size() > 1) taken = automata.projected(taken, taken.tracks[0]);
    if (!members_of(taken, false, budget)->size())
      throw Inexpressible(phrase("the values are proved, but have no formula for a program"));
  }
  return by_function(draft, claim.track != Track::none, names, false, [&](Block& body) {
    Codes args = concatenated(draft.numbers(names.size()),
                              draft.job.varies() ? draft.parameters() : Codes());
    // An automaton relates a power to numbers of about as many digits: one more for each state.
    Number largest = std::ranges::max(args, {}, &Code::high).high;
    if (by_powers)
      largest *= apply(Op::power, automata.numeration().a, claim.losing.accepts.size() + 1);
    const bool is_wide = largest > largest_plain_number() && !draft.job.printer.has_big_integers;
    const Code::Type type = is_wide ? Code::Type::wide : Code::Type::number;
    const std::string accepts = define_acceptor(draft, claim.losing, type);
    if (claim.track == Track::none) return Code::call(accepts, Code::Type::truth, args);

    const Code value = body.declare(draft.local("value"));
    args.push_back(by_powers ? body.declare(draft.local("word", type), 1) : value);
    Block& turn = body.repeat_while(negation(Code::call(accepts, Code::Type::truth, args)));
    turn.update(value, Op::add, 1);
    if (by_powers) turn.update(args.back(), Op::multiply, Code::constant(automata.numeration().a));
    return value.within(0, INT32_MAX);
  });
}

std::optional<Decider> decider_from(Draft& draft, const Fact& fact, Finding finding,
                                    Budget& budget) {
  if (fact.is<GeneralStatement>()) return by_statement(draft, fact.as<GeneralStatement>(), budget);
  if (fact.is<Pattern>()) return by_pattern(draft, fact, finding, budget);
  if (fact.is<Periodic>()) return by_period(draft, fact.as<Periodic>());
  if (fact.is<AutomatonClaim>()) return by_proved_set(draft, fact, std::move(finding), budget);
  if (fact.is<Certificate>()) return by_cases(draft, fact, std::move(finding), budget);
  require_bound(draft);
  PositionSet& losing = fact.as<PositionSet>();
  if (!finding.pattern || losing.count({draft.bound}) > most_spelled_out) return std::nullopt;
  return headed(by_terms(draft, losing, {}, {draft.job.shape().names[0]}), finding);
}

}  // namespace boyi
