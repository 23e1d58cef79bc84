// A decider from what boyi knows. Each form of a fact has its own code, and they are asked for in
// the order in which they make the best program: a formula, a period, an automaton, a list.
#include <fmt/ranges.h>

#include "export/decider.hpp"
#include "language/parser.hpp"
#include "language/printer.hpp"
#include "methods/table.hpp"
#include "text/discovery_text.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

using DeciderKind = Decider::Kind;

/// Where a table will do, the search for something better gets so much.
constexpr Work work_before_table = 4 * one_second;
/// Where verdicts will do, a proof of the Grundy values gets so much.
constexpr Work work_for_optional_values = one_second;

/// For words that end up in the program, which is the same in every language.
template <class Step>
auto in_english(const Step& step) {
  const LanguageScope scope(Language::english);
  return step();
}

template <class Value>
std::string rows(std::span<const Value> values, std::size_t length, const char* opening,
                 const char* closing) {
  std::string text;
  for (std::size_t i = 0; i < values.size(); i += length) {
    text += fmt::format("    {}{}{},\n", opening,
                        fmt::join(values.subspan(i, std::min(length, values.size() - i)), ", "),
                        closing);
  }
  return text;
}

std::string automaton_code(const Automaton& set, const std::string& type) {
  const Numeration& numeration = set.numeration;
  return fmt::format(R"(// The automaton reads the numbers side by side, highest place first, in {}.
const int next_state[][{}] = {{
{}}};
const bool is_final[] = {{{}}};

bool accepts(std::vector<{type}> numbers) {{
  const {type} largest = *std::max_element(numbers.begin(), numbers.end());
  {type} places[190] = {{1, {digits}}};
  int length = largest < {digits} ? 1 : 2;
  for (; length > 1 && places[length - 1] <= (largest - {b} * places[length - 2]) / {a}; ++length)
    places[length] = {a} * places[length - 1] + {b} * places[length - 2];
  int state = 0;
  while (length-- > 0) {{
    int column = 0;
    for ({type}& n : numbers) {{
      int digit = 0;
      for (; n >= places[length]; n -= places[length]) ++digit;
      column = column * {digits} + digit;
    }}
    state = next_state[state][column];
  }}
  return is_final[state];
}}

)",
                     in_english([&] { return numeration.name(); }), set.letters,
                     rows<int>(set.next, set.letters, "{", "}"), fmt::join(set.accepts, ", "),
                     fmt::arg("type", type), fmt::arg("a", numeration.a),
                     fmt::arg("b", numeration.b), fmt::arg("digits", numeration.digit_count()));
}

class PatternWriter {
 public:
  PatternWriter(const EmitJob& job, CppWriter& cpp, bool may_guess)
      : job_(job),
        cpp_(cpp),
        game_(job.game),
        shape_(game_.ruleset().shape),
        may_guess_(may_guess),
        planner_(job.options.batch.limits, method_table()) {}

  Decider write() {
    if (shape_.draws) throw Error(phrase("no pattern is proved for a game with draws"));
    const bool is_list = shape_.names.empty() && !job_.options.heaps;
    if (std::optional<Decider> found = by_general_statement(is_list)) return *found;
    const Goal goal = is_list ? goal_for_list() : goal_for_part();

    std::optional<Decider> found;
    planner_.budget().within(job_.options.upto ? work_before_table : unlimited,
                             [&] { found = by_exact_fact(goal); });
    if (found) return *found;
    if (job_.options.upto && !may_guess_) throw Error(phrase("no pattern can be proved"));
    if (unwritten_) throw Inexpressible(*unwritten_);
    return by_conjecture(goal);
  }

 private:
  Goal goal_for_list() const {
    if (!shape_.has_list() || !game_.ruleset().theorem.source.empty()) {
      throw Error(phrase("{} has no formula for every count of numbers; say how many with `heaps`",
                         game_.name()));
    }
    if (job_.needs_values || !job_.parameters().empty())
      throw Error(
          phrase("a formula for a list is found only for one part, with its parameters fixed"));
    return Goal::of<Pattern>(game_, Quantity::outcome, AllLengths{});
  }

  Goal goal_for_part() {
    const Quantity quantity = job_.needs_values ? Quantity::value : Quantity::outcome;
    const std::size_t width = job_.needs_values && !shape_.names.empty()
                                  ? shape_.names.size()
                                  : Space(game_, heaps()).width();
    Goal goal = Goal::of<Pattern>(game_, quantity, AllPositions{width});
    if (!job_.parameters().empty()) {
      if (std::ranges::any_of(job_.parameters(), &Layout::Field::is_list) ||
          game_.ruleset().file() == nullptr || job_.rules() == nullptr)
        throw Error(phrase("no pattern is known for every value of these parameters"));
      if (!job_.needs_values && width > shape_.given())
        throw Error(phrase(
            "the proof for every value of these parameters has no formula for these numbers"));
      goal = goal.on(family_of(planner_, game_, with_parameters({})))
                 .over(AllParameters{width + job_.parameters().size()});
    }
    if (job_.needs_values && game_.misere() && (!job_.parameters().empty() || !has_values(goal)))
      throw Error(phrase("under misère play these parts do not add by their values"));
    return goal;
  }

  bool has_values(const Goal& goal) {
    return planner_.may_find(goal.about(Quantity::value).by(Basis::conjectured));
  }

  std::optional<Decider> by_exact_fact(const Goal& goal) {
    // Lines may have several heaps, which a program serves if it can.
    const bool likes_values = job_.layout.is_sum && !job_.options.heaps && shape_.separate &&
                              job_.parameters().empty() &&
                              game_.ruleset().can_be_added(game_.misere());
    const Goal values = goal.about(Quantity::value);
    std::optional<Decider> found;
    if (job_.needs_values || likes_values) found = by_theorem_on_values(values);
    if (found) return found;

    found = by_any_form(goal);
    if (found && found->kind == DeciderKind::loses && likes_values) {
      planner_.budget().within(work_for_optional_values, [&] {
        if (std::optional<Decider> better = by_any_form(values)) found = std::move(better);
      });
    }
    return found;
  }

  std::optional<Decider> by_theorem_on_values(const Goal& values) {
    if (const std::optional<Fact> theorem = planner_.find(values.by(Basis::theorem))) {
      const Pattern& value = theorem->as<Pattern>();
      theorem_ = fmt::format("A theorem ({}): the Grundy value is {}.",
                             game_.ruleset().theorem.source, value.formula());
      return by_formula(*value.condition, true, value.names);
    }
    const auto period = planner_.find_as<Periodic>(values.with_effort(quick_effort));
    return period ? std::optional(by_period(*period)) : std::nullopt;
  }

  std::optional<Decider> by_any_form(const Goal& goal) {
    const std::optional<Fact> pattern = planner_.find(goal);
    Finding finding = {.grundy = goal.is_about_values(), .free = goal.game->ruleset().free};
    if (pattern) finding.pattern = pattern->share<Pattern>();
    try {
      if (pattern && finding.pattern->condition) return by_pattern(*pattern, finding);
    } catch (const Inexpressible& error) {
      unwritten_ = error.words();  // An automaton needs no arithmetic.
    }

    if (const auto period = planner_.find_as<Periodic>(goal.about(Quantity::value)))
      return by_period(*period);
    try {
      if (goal.in<AllParameters>() != nullptr) return by_cases(goal, finding);
      if (const std::optional<Fact> automaton = planner_.find(goal.as<AutomatonClaim>()))
        return by_automaton_fact(*automaton, finding);
    } catch (const Inexpressible& error) {
      unwritten_ = error.words();
    }
    return pattern ? by_few_losing(goal, finding) : std::nullopt;
  }

  Decider by_conjecture(const Goal& goal) {
    std::optional<Fact> fact;
    Finding finding = {.grundy = goal.is_about_values(), .free = goal.game->ruleset().free};
    finding.obstacle =
        until_time_is_up(planner_, [&] { fact = planner_.find(goal.by(Basis::conjectured)); });
    if (!fact) fact = planner_.in_hand(goal.by(Basis::conjectured));
    if (!fact) {
      if (goal.in<AllLengths>() != nullptr) finding.obstacle = {Obstacle::Kind::no_list_formula};
      throw Error(
          phrase("there is no pattern to write. {} {}", statement_of(finding), method_of(finding)));
    }
    finding.pattern = fact->share<Pattern>();
    if (fact->conjecture && !may_guess_) {
      throw Error(phrase("the pattern is only a conjecture, which `guess` accepts: {}",
                         clause(*finding.pattern, finding.grundy).spelled()));
    }
    planner_.announce(*fact);
    planner_.budget().restart();
    return by_pattern(*fact, finding);
  }

  void head_with(const Finding& finding, bool is_conjecture = false) {
    is_conjecture_ = is_conjecture;
    theorem_ = fmt::format("{}: {}", is_conjecture ? "A CONJECTURE, not proved" : "Proved",
                           in_english([&] { return statement_of(finding); }));
  }

  /// The width that a pattern must speak of.
  std::optional<std::size_t> heaps() const {
    if (shape_.names.empty() || (shape_.separate && job_.layout.by_lines))
      return job_.options.heaps;
    const bool is_whole = job_.layout.width > shape_.given() || job_.needs_moves ||
                          (job_.layout.by_lines && shape_.defaults > 0);
    return is_whole ? std::optional(shape_.names.size()) : std::nullopt;
  }

  Decider function(DeciderKind kind, const Names& names, bool has_list,
                   const std::function<std::string()>& result, const std::string& before = "") {
    const std::string declared = job_.declare_start(cpp_, names, has_list);
    const std::string code = result();
    std::vector<std::string> lines = {
        fmt::format("{} {}({}) {{", kind == DeciderKind::loses ? "bool" : result_type_,
                    Decider{kind}.name(), declared)};
    lines.push_back(job_.tidying(cpp_, names.size(), has_list));
    lines.insert(lines.end(), {code, "}"});
    return {.kind = kind,
            .theorem = theorem_,
            .code = before + indented(lines),
            .width = names.size(),
            .takes_list = has_list,
            .is_wide = kind == DeciderKind::grundy && result_type_ == "Wide",
            .is_conjecture = is_conjecture_};
  }

  /// The formula's variables are the names and then the parameters that are read.
  Decider by_formula(const Expr& formula, bool is_value, const Names& names,
                     bool has_list = false) {
    std::vector<Expr> slots = variable_row(names.size());
    for (const Expr& parameter : variable_row(job_.parameters().size(), EmitJob::parameter_slot))
      slots.push_back(parameter);
    const Expr own = formula.with_variables(slots);
    return function(is_value ? DeciderKind::grundy : DeciderKind::loses, names, has_list, [&] {
      if (!is_value) return "return " + cpp_.condition(own) + ";";
      const CppExpression value = cpp_.value(own);
      result_type_ = value.high > largest_cpp_number() ? cpp_.use("Wide") : "Number";
      return "return " +
             (value.high > largest_cpp_number()
                  ? value
                  : cpp_.narrow({value.code, 0, value.high, value.type}))
                 .code +
             ";";
    });
  }

  Names with_parameters(Names names) const {
    for (const Layout::Field& field : job_.parameters()) names.push_back(field.name);
    return names;
  }

  std::optional<Decider> by_general_statement(bool is_list) {
    if (is_list != shape_.names.empty() || (!is_list && job_.parameters().empty()))
      return std::nullopt;
    const auto statement = planner_.find_as<GeneralStatement>(Goal::of<GeneralStatement>(
        game_, job_.needs_values ? Quantity::value : Quantity::outcome, AllParameters{0}));
    if (!statement) return std::nullopt;
    const Names names = is_list ? Names{"h"} : shape_.names;
    RuleFile scope{.names = names, .has_list = is_list};
    for (const auto& [name, value] : statement->parameters) {
      if (std::ranges::count(job_.parameters(), name, &Layout::Field::name) == 0)
        scope.parameters.push_back({name, 0, Expr::constant(value)});
    }
    theorem_ = fmt::format(
        "A theorem ({}): {} {}.", game_.ruleset().theorem.source,
        statement->is_value ? "the Grundy value is" : "the player to move loses exactly when",
        statement->text);
    return by_formula(parse_expression(planner_.budget(), statement->text, game_.name(), scope,
                                       with_parameters({})),
                      statement->is_value, names, is_list);
  }

  Decider by_pattern(const Fact& fact, const Finding& finding) {
    head_with(finding, fact.conjecture != nullptr);
    const Pattern& pattern = *finding.pattern;
    if (std::holds_alternative<AllLengths>(fact.scope))
      return by_formula(*pattern.condition, false, shape_.list_names, true);

    const std::size_t width = width_of(fact.scope) - finding.free.size();
    const Names names = Space(game_, width).names();
    if (pattern.automaton) return by_automaton(*pattern.automaton, names);
    if (pattern.sequence)
      return by_terms(*terms_of(*pattern.sequence, planner_.budget()), *pattern.condition, names);

    // In a family the parameters stand before the numbers with a default.
    std::vector<Expr> slots = variable_row(width);
    const std::vector<Expr> parameters = variable_row(finding.free.size(), width);
    slots.insert(slots.begin() + static_cast<Word>(shape_.given()), parameters.begin(),
                 parameters.end());
    return by_formula(pattern.condition->with_variables(slots), finding.grundy, names);
  }

  Decider by_automaton_fact(const Fact& fact, Finding finding) {
    const AutomatonClaim& claim = fact.as<AutomatonClaim>();
    finding.names = Space(game_, width_of(fact.scope)).names();
    finding.proof = proof_of(fact.certificate);
    if (!finding.grundy) finding.starts = claim.losing;
    head_with(finding);
    return finding.grundy ? by_graph(claim, finding.names)
                          : by_automaton(claim.losing, finding.names);
  }

  /// Each case's automaton holds only positions that meet its guard, so together they make one.
  std::optional<Decider> by_cases(const Goal& goal, Finding finding) {
    const std::size_t width = goal.game->ruleset().shape.names.size();
    finding.proof = proof_of(planner_.find_as<Certificate>(goal.over(AllParameters{width})));
    if (!finding.proof) return std::nullopt;
    AutomatonClaim all = finding.proof->cases()->front().claim;
    for (const Case& one : *finding.proof->cases()) {
      if (shape_.defaults > 0 || !one.divisions.empty() || one.claim.track != all.track ||
          one.claim.losing.numeration != all.losing.numeration)
        throw Error(phrase("the proof for every value of these parameters has no formula"));
      all.losing =
          Automata(all.losing.numeration, planner_.budget()).either(all.losing, one.claim.losing);
    }
    head_with(finding);
    return all.track == Track::none ? by_automaton(all.losing, shape_.names)
                                    : by_graph(all, shape_.names);
  }

  std::optional<Decider> by_few_losing(const Goal& goal, const Finding& finding) {
    constexpr int most_spelled_out = 2000;
    const auto losing = planner_.find_as<PositionSet>(goal.by(Basis::theorem));
    if (!losing || goal.width() > 1 || losing->count({job_.bound()}) > most_spelled_out) {
      if (!unwritten_)
        unwritten_ = phrase("this theorem has no form that a program could be written from");
      return std::nullopt;
    }
    head_with(finding);
    return by_terms(*losing, {}, {shape_.names[0]});
  }

  Decider by_period(const Periodic& period) {
    const std::string& heap = shape_.names[0];
    theorem_ = fmt::format("Proved: the Grundy values have period {} from heap {}.", period.period,
                           period.preperiod);
    if (period.values.empty()) {
      // Beyond the range a modulus or a divisor makes no further difference.
      const Periodic within = {.period = std::min<Number>(period.period, job_.bound() + 1),
                               .stair = std::min<Number>(period.stair, job_.bound() + 1)};
      return by_formula(within.closed_value(), true, {heap});
    }
    const std::string table = fmt::format(
        "const Number preperiod = {}, period = {};\nconst unsigned values[] = {{\n{}}};\n\n",
        period.preperiod, period.period, rows<std::uint32_t>(period.values, 20, "", ""));
    return function(
        DeciderKind::grundy, {heap}, false,
        [&] {
          return fmt::format(
              "return values[{0} < preperiod ? {0} : preperiod + ({0} - preperiod) % period];",
              cpp_.variables.at(0).code);
        },
        table);
  }

  Decider by_terms(PositionSet& heaps, const Expr& otherwise, const Names& names) {
    Position terms;
    heaps.list({job_.bound()}, [&](const Position& heap) { terms.push_back(heap[0]); });
    const std::string table = fmt::format("const {} terms = {{\n{}}};\n\n", cpp_.use("List"),
                                          rows<Number>(terms, 6, "", ""));
    return function(
        DeciderKind::loses, names, false,
        [&] {
          return fmt::format(
              "return std::binary_search(terms.begin(), terms.end(), {}){};",
              cpp_.variables.at(0).code,
              otherwise.is_constant(0) ? "" : " || (" + cpp_.condition(otherwise) + ")");
        },
        table);
  }

  /// The arguments, and the type that holds them all.
  std::pair<std::string, std::string> arguments(std::size_t width) {
    Names codes;
    bool is_wide = false;
    for (std::size_t i = 0; i < width; ++i) {
      codes.push_back(cpp_.variables.at(i).code);
      is_wide = is_wide || cpp_.variables.at(i).type == CppExpression::Type::wide;
    }
    for (std::size_t i = 0; i < job_.parameters().size(); ++i)
      codes.push_back(cpp_.variables.at(EmitJob::parameter_slot + i).code);
    return {fmt::to_string(fmt::join(codes, ", ")), is_wide ? "Wide" : "Number"};
  }

  Decider by_automaton(const Automaton& losing, const Names& names) {
    Decider made = function(DeciderKind::loses, names, false, [&] {
      return "return accepts({" + arguments(names.size()).first + "});";
    });
    made.code.insert(0, automaton_code(losing, arguments(names.size()).second));
    return made;
  }

  /// Values that are bounded, or grow like a logarithm, are tried in turn.
  Decider by_graph(const AutomatonClaim& graph, const Names& names) {
    Budget& budget = planner_.budget();
    const Automata automata(graph.losing.numeration, budget);
    Automaton taken = graph.losing;
    while (taken.tracks.size() > 1) taken = automata.projected(taken, taken.tracks[0]);
    const bool by_powers = graph.track == Track::power;
    if (!by_powers && !members_of(taken, false, budget)->size())
      throw Inexpressible(phrase("the values are proved, but have no formula for a program"));
    Decider made = function(DeciderKind::grundy, names, false, [&] {
      return fmt::format(
          "Number value = 0;\nfor ({} word = {}; !accepts({{{}, word}}); {}) ++value;\nreturn "
          "value;",
          cpp_.use("Wide"), by_powers ? 1 : 0, arguments(names.size()).first,
          by_powers ? fmt::format("word *= {}", automata.numeration().a) : "++word");
    });
    made.code.insert(0, automaton_code(graph.losing, "Wide"));
    return made;
  }

  const EmitJob& job_;
  CppWriter& cpp_;
  const Game& game_;
  const Shape& shape_;
  bool may_guess_;
  Planner planner_;
  std::optional<Phrase> unwritten_;  // Why a fact that is known has given no program.
  std::string theorem_;
  bool is_conjecture_ = false;
  std::string result_type_ = "Number";
};

}  // namespace

Decider decider_by_pattern(const EmitJob& job, CppWriter& cpp, bool may_guess) {
  return PatternWriter(job, cpp, may_guess).write();
}

}  // namespace boyi
