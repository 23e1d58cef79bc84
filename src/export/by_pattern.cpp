// A decider from what boyi knows: a formula where there is one, else a period, a list of the losing
// heaps or an automaton.
#include <fmt/ranges.h>

#include "base/words.hpp"
#include "export/decider.hpp"
#include "language/parser.hpp"
#include "language/printer.hpp"
#include "text/discovery_text.hpp"

namespace boyi {
namespace {

using DeciderKind = Decider::Kind;

/// Where a table will do, the search for something better gets this long.
constexpr double seconds_before_table = 4;
/// Where verdicts will do, a proof of the Grundy values gets this long.
constexpr double seconds_for_optional_values = 1;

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
        limits_(job.options.batch.limits) {
    if (!may_guess) limits_.guess = nullptr;
    if (job.options.upto)
      limits_.max_seconds =
          std::min(limits_.max_seconds.value_or(seconds_before_table), seconds_before_table);
  }

  Decider write() {
    if (shape_.draws) throw Error(tr("no pattern is proved for a game with draws"));
    const bool is_list = shape_.names.empty() && !job_.options.heaps;
    if (std::optional<Decider> found = by_general_statement(is_list)) return *found;
    if (job_.options.upto && !limits_.guess && !may_be_proved(is_list))
      throw Error(tr("no pattern can be proved"));
    if (is_list) return by_list_formula();
    if (!job_.parameters().empty()) return by_family();
    // Lines may have several heaps, which a program serves if it can.
    const bool likes_values = job_.needs_values || (job_.layout.is_sum && !job_.options.heaps);
    std::optional<Decider> verdicts;
    if (!job_.needs_values || shape_.separate) {
      try {
        verdicts = by_discovery(false, likes_values);
        if (!likes_values || verdicts->kind == DeciderKind::grundy) return *verdicts;
      } catch (const Inexpressible&) {
        if (!job_.needs_values) throw;
      }
    }
    try {
      if (game_.misere() || !game_.ruleset().can_be_added(false))
        throw Error(tr("under misère play these parts do not add by their values"));
      if (!job_.needs_values) {
        limits_.max_seconds = seconds_for_optional_values;
        limits_.guess = nullptr;
      }
      return by_discovery(true, true);
    } catch (const Error&) {
      if (job_.needs_values) throw;
      return *verdicts;
    }
  }

 private:
  bool may_be_proved(bool is_list) const {
    if (is_list || game_.ruleset().theorem.statement) return !is_list;
    Planner planner(limits_);
    Inquiry* inquiry = planner.of(game_).inquiry(Space(game_, heaps()), job_.needs_values);
    return inquiry != nullptr && inquiry->may_yet_prove();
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
    const Theorem& theorem = game_.ruleset().theorem;
    if (!theorem.general || is_list != shape_.names.empty() ||
        (!is_list && job_.parameters().empty()))
      return std::nullopt;
    const std::optional<GeneralStatement> statement = theorem.general(game_.misere());
    if (!statement || (job_.needs_values && !statement->is_value)) return std::nullopt;
    const Names names = is_list ? Names{"h"} : shape_.names;
    RuleFile scope{.names = names, .has_list = is_list};
    for (const auto& [name, value] : statement->parameters) {
      if (std::ranges::count(job_.parameters(), name, &Layout::Field::name) == 0)
        scope.parameters.push_back({name, 0, Expr::constant(value)});
    }
    theorem_ = fmt::format(
        "A theorem ({}): {} {}.", theorem.source,
        statement->is_value ? "the Grundy value is" : "the player to move loses exactly when",
        statement->text);
    return by_formula(parse_expression(statement->text, game_.name(), scope, with_parameters({})),
                      statement->is_value, names, is_list);
  }

  void accept(const Finding& found) {
    if (found.status == Discovery::Status::none)
      throw Error(tr("there is no pattern to write. {} {}", statement_of(found), method_of(found)));
    is_conjecture_ = found.status != Discovery::Status::proved;
    Finding unfixed = found;
    unfixed.fixed.clear();  // The program's heading names them.
    theorem_ = fmt::format("{}: {}", is_conjecture_ ? "A CONJECTURE, not proved" : "Proved",
                           in_english([&] { return statement_of(unfixed); }));
    if (!is_conjecture_) return;
    // The pattern's words were made in English, for the program. Its formula suits any language.
    const Pattern& pattern = *found.pattern;
    const bool suits = current_language() == Language::english || pattern.formula.empty();
    const std::string conjecture = clause(suits ? pattern.words : pattern.formula, found.grundy);
    if (!limits_.guess)
      throw Error(tr("the pattern is only a conjecture, which `guess` accepts: {}", conjecture));
    limits_.guess(conjecture);
  }

  Decider by_list_formula() {
    if (!shape_.has_list())
      throw Error(tr("{} has no formula for every count of numbers; say how many with `heaps`",
                     game_.name()));
    if (job_.needs_values || !job_.parameters().empty())
      throw Error(tr("a formula for a list is found only for one part, with its parameters fixed"));
    const Finding found = in_english([&] { return discover_list(game_, {.limits = limits_}); });
    accept(found);
    return by_formula(*found.pattern->condition, false, shape_.list_names, true);
  }

  Decider by_family() {
    if (std::ranges::any_of(job_.parameters(), &Layout::Field::is_list) ||
        game_.ruleset().file() == nullptr || job_.rules() == nullptr)
      throw Error(tr("no pattern is known for every value of these parameters"));
    if (job_.needs_values && game_.misere())
      throw Error(tr("under misère play these parts do not add by their values"));
    Discoverer discoverer(
        game_, {.limits = limits_, .parameters = with_parameters({}), .grundy = job_.needs_values});
    const Finding& found = *in_english([&] { return &discoverer.pattern(); });
    accept(found);
    if (!found.pattern && shape_.defaults == 0) return by_cases(found, discoverer.budget());
    const bool is_whole = found.names.size() == with_parameters(shape_.names).size();
    if (!found.pattern || !found.pattern->condition || (heaps() && !is_whole))
      throw Error(
          tr("the proof for every value of these parameters has no formula for these numbers"));
    // In a family the parameters stand before the numbers with a default.
    const std::size_t width = is_whole ? shape_.names.size() : shape_.given();
    std::vector<Expr> slots = variable_row(width);
    const std::vector<Expr> parameters = variable_row(job_.parameters().size(), width);
    slots.insert(slots.begin() + static_cast<Word>(shape_.given()), parameters.begin(),
                 parameters.end());
    return by_formula(found.pattern->condition->with_variables(slots), found.grundy,
                      {shape_.names.begin(), shape_.names.begin() + static_cast<Word>(width)});
  }

  /// Each case's automaton holds only positions that meet its guard, so together they make one.
  Decider by_cases(const Finding& found, Budget& budget) {
    budget.restart();
    const std::vector<Case>& cases = *found.proof->cases();
    AutomatonClaim all = cases[0].certificate;
    for (const Case& one : cases) {
      const AutomatonClaim& own = one.certificate;
      if (!one.divisions.empty() || own.losing.numeration != all.losing.numeration ||
          own.track != all.track)
        throw Error(tr("the proof for every value of these parameters has no formula"));
      all.losing = Automata(all.losing.numeration, budget).either(all.losing, own.losing);
    }
    return all.track == Track::none ? by_automaton(all.losing, shape_.names)
                                    : by_graph(&all, shape_.names, budget);
  }

  Decider by_discovery(bool grundy, bool likes_values) {
    // Where a theorem gives the program, the prover is not asked.
    if (Discoverer::has_theorem(Space(game_, heaps()))) {
      Discoverer by_theorem(
          game_, {.limits = limits_, .heaps = heaps(), .proof = false, .grundy = grundy});
      try {
        return by_finding(by_theorem, likes_values);
      } catch (const Inexpressible&) {
        // An automaton needs no arithmetic.
      }
    }
    Discoverer discoverer(game_, {.limits = limits_, .heaps = heaps(), .grundy = grundy});
    return by_finding(discoverer, likes_values);
  }

  Decider by_finding(Discoverer& discoverer, bool likes_values) {
    constexpr int most_spelled_out = 2000;
    const Finding& found = *in_english([&] { return &discoverer.pattern(); });
    discoverer.budget().restart();
    if (!found.grundy && job_.needs_values && !found.value &&
        !(found.proof && found.proof->period() != nullptr))
      throw Inexpressible(tr("only the losing positions are known"));
    accept(found);
    const Pattern* pattern = found.pattern ? &*found.pattern : nullptr;
    const Periodic* period = found.proof ? found.proof->period() : nullptr;
    const bool has_formula = pattern != nullptr && pattern->condition && !pattern->sequence;
    if (found.value && (likes_values || !has_formula)) {
      theorem_ = fmt::format("A theorem ({}): the Grundy value is {}.", found.source,
                             to_text(*found.value, shape_.names));
      return by_formula(*found.value, true, shape_.names);
    }
    if (period != nullptr && (likes_values || !has_formula) && !(found.grundy && has_formula))
      return by_period(*period);
    try {
      if (has_formula) return by_formula(*pattern->condition, found.grundy, found.names);
    } catch (const Inexpressible&) {
      if (!found.automaton || found.grundy) throw;
    }
    if (found.grundy)
      return by_graph(found.proof ? found.proof->certificate() : nullptr, found.names,
                      discoverer.budget());
    if (pattern != nullptr && pattern->sequence) {
      std::vector<Position> terms;
      terms_of(*pattern->sequence, discoverer.budget())
          ->list({job_.bound()}, [&](const Position& n) { terms.push_back(n); });
      return by_terms(terms, *pattern->condition, found.names);
    }
    if (found.starts) return by_automaton(*found.starts, found.names);
    if (found.automaton) return by_automaton(*found.automaton, found.automaton_names);
    if (const auto few = discoverer.few_losing(job_.bound(), most_spelled_out))
      return by_terms(*few, {}, found.names);
    throw Inexpressible(tr("this theorem has no form that a program could be written from"));
  }

  Decider by_period(const Periodic& period) {
    const std::string& heap = shape_.names[0];
    theorem_ = fmt::format("Proved: the Grundy values have period {} from heap {}.", period.period,
                           period.preperiod);
    if (period.values.empty()) {
      // Beyond the range a modulus or a divisor makes no further difference.
      const Periodic within = {.period = std::min<Number>(period.period, job_.bound() + 1),
                               .stair = std::min<Number>(period.stair, job_.bound() + 1)};
      return by_formula(parse_expression(within.closed_value(heap), "a formula", Names{heap}), true,
                        {heap});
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

  Decider by_terms(const std::vector<Position>& heaps, const Expr& otherwise, const Names& names) {
    Position terms;
    for (const Position& heap : heaps) terms.push_back(heap[0]);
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
  Decider by_graph(const AutomatonClaim* graph, const Names& names, Budget& budget) {
    if (graph == nullptr)
      throw Inexpressible(tr("the values have no form that a program could be written from"));
    const Automata automata(graph->losing.numeration, budget);
    Automaton taken = graph->losing;
    while (taken.tracks.size() > 1) taken = automata.projected(taken, taken.tracks[0]);
    const bool by_powers = graph->track == Track::power;
    if (!by_powers && !members_of(taken, false, budget)->size())
      throw Inexpressible(tr("the values are proved, but have no formula for a program"));
    Decider made = function(DeciderKind::grundy, names, false, [&] {
      return fmt::format(
          "Number value = 0;\nfor ({} word = {}; !accepts({{{}, word}}); {}) ++value;\nreturn "
          "value;",
          cpp_.use("Wide"), by_powers ? 1 : 0, arguments(names.size()).first,
          by_powers ? fmt::format("word *= {}", automata.numeration().a) : "++word");
    });
    made.code.insert(0, automaton_code(graph->losing, "Wide"));
    return made;
  }

  const EmitJob& job_;
  CppWriter& cpp_;
  const Game& game_;
  const Shape& shape_;
  Limits limits_;
  std::string theorem_;
  bool is_conjecture_ = false;
  std::string result_type_ = "Number";
};

}  // namespace

Decider decider_by_pattern(const EmitJob& job, CppWriter& cpp, bool may_guess) {
  return PatternWriter(job, cpp, may_guess).write();
}

}  // namespace boyi
