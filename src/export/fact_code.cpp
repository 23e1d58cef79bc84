#include "export/fact_code.hpp"

#include <fmt/ranges.h>

#include "language/parser.hpp"
#include "language/printer.hpp"
#include "text/discovery_text.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

using DeciderKind = Decider::Kind;

/// A program lists no more losing heaps than this.
constexpr int most_spelled_out = 2000;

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

}  // namespace

std::optional<Decider> FactWriter::write(const Goal& goal, const Fact& fact) {
  if (fact.is<Pattern>()) patterns_[goal.quantity] = fact.share<Pattern>();
  const Finding finding = {.pattern = patterns_[goal.quantity],
                           .grundy = goal.is_about_values(),
                           .free = goal.game->ruleset().free};
  if (fact.is<GeneralStatement>()) return by_statement(fact.as<GeneralStatement>());
  if (fact.is<Pattern>()) return by_pattern(fact, finding);
  if (fact.is<Periodic>()) return by_period(fact.as<Periodic>());
  if (fact.is<AutomatonClaim>()) return by_proved_set(fact, finding);
  if (fact.is<Certificate>()) return by_cases(fact, finding);
  return by_few_losing(fact, finding);
}

Decider FactWriter::by_statement(const GeneralStatement& statement) {
  const bool is_list = shape_.names.empty();
  const Names names = is_list ? Names{"h"} : shape_.names;
  const Names read = job_.parameter_names();
  RuleFile scope{.names = names, .has_list = is_list};
  for (const auto& [name, value] : statement.parameters) {
    if (std::ranges::count(read, name) == 0)
      scope.parameters.push_back({name, 0, Expr::constant(value)});
  }
  theorem_ = fmt::format(
      "A theorem ({}): {} {}.", game_.ruleset().theorem.source,
      statement.is_value ? "the Grundy value is" : "the player to move loses exactly when",
      statement.text);
  return by_formula(parse_expression(budget_, statement.text, game_.name(), scope, read),
                    statement.is_value, names, is_list);
}

std::optional<Decider> FactWriter::by_pattern(const Fact& fact, const Finding& finding) {
  const Pattern& pattern = *finding.pattern;
  if (!pattern.condition && !fact.conjecture) return std::nullopt;
  if (fact.basis == Basis::theorem && finding.grundy && finding.free.empty()) {
    theorem_ = fmt::format("A theorem ({}): the Grundy value is {}.",
                           game_.ruleset().theorem.source, pattern.formula());
    return by_formula(*pattern.condition, true, pattern.names);
  }

  head_with(finding, fact.conjecture != nullptr);
  if (std::holds_alternative<AllLengths>(fact.scope))
    return by_formula(*pattern.condition, false, shape_.list_names, true);

  const std::size_t width = width_of(fact.scope) - finding.free.size();
  const Names names = Space(game_, width).names();
  if (pattern.automaton) return by_automaton(*pattern.automaton, names);
  if (pattern.sequence)
    return by_terms(*terms_of(*pattern.sequence, budget_), *pattern.condition, names);

  // In a family the parameters stand before the numbers with a default.
  std::vector<Expr> slots = variable_row(width);
  const std::vector<Expr> parameters = variable_row(finding.free.size(), width);
  slots.insert(slots.begin() + static_cast<Word>(shape_.given()), parameters.begin(),
               parameters.end());
  return by_formula(pattern.condition->with_variables(slots), finding.grundy, names);
}

Decider FactWriter::by_period(const Periodic& period) {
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

Decider FactWriter::by_proved_set(const Fact& fact, Finding finding) {
  const AutomatonClaim& claim = fact.as<AutomatonClaim>();
  finding.names = Space(game_, width_of(fact.scope)).names();
  finding.proof = proof_of(fact.certificate);
  if (!finding.grundy) finding.starts = claim.losing;
  head_with(finding);
  return finding.grundy ? by_graph(claim, finding.names)
                        : by_automaton(claim.losing, finding.names);
}

// Each case's automaton holds only positions that meet its guard, so together they make one.
Decider FactWriter::by_cases(const Fact& fact, Finding finding) {
  finding.proof = proof_of(fact.share<Certificate>());
  AutomatonClaim all = finding.proof->cases()->front().claim;
  for (const Case& one : *finding.proof->cases()) {
    if (shape_.defaults > 0 || !one.divisions.empty() || one.claim.track != all.track ||
        one.claim.losing.numeration != all.losing.numeration)
      throw Error(phrase("the proof for every value of these parameters has no formula"));
    all.losing = Automata(all.losing.numeration, budget_).either(all.losing, one.claim.losing);
  }
  head_with(finding);
  return all.track == Track::none ? by_automaton(all.losing, shape_.names)
                                  : by_graph(all, shape_.names);
}

std::optional<Decider> FactWriter::by_few_losing(const Fact& fact, const Finding& finding) {
  PositionSet& losing = fact.as<PositionSet>();
  if (!finding.pattern || losing.count({job_.bound()}) > most_spelled_out) return std::nullopt;
  head_with(finding);
  return by_terms(losing, {}, {shape_.names[0]});
}

// The formula's variables are the names and then the parameters that are read.
Decider FactWriter::by_formula(const Expr& formula, bool is_value, const Names& names,
                               bool has_list) {
  std::vector<Expr> slots = variable_row(names.size());
  for (const Expr& parameter : variable_row(job_.parameters().size(), EmitJob::parameter_slot))
    slots.push_back(parameter);
  const Expr own = formula.with_variables(slots);
  return function(is_value ? DeciderKind::grundy : DeciderKind::loses, names, has_list, [&] {
    if (!is_value) return "return " + cpp_.condition(own) + ";";
    const CppExpression value = cpp_.value(own);
    const bool is_wide = value.high > largest_cpp_number();
    result_type_ = is_wide ? cpp_.use("Wide") : "Number";
    if (is_wide) return "return " + value.code + ";";
    return "return " + cpp_.narrow({value.code, 0, value.high, value.type}).code + ";";
  });
}

Decider FactWriter::by_terms(PositionSet& heaps, const Expr& otherwise, const Names& names) {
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

Decider FactWriter::by_automaton(const Automaton& losing, const Names& names) {
  Decider made = function(DeciderKind::loses, names, false, [&] {
    return "return accepts({" + arguments(names.size()).first + "});";
  });
  made.code.insert(0, automaton_code(losing, arguments(names.size()).second));
  return made;
}

// Values that are bounded, or grow like a logarithm, are tried in turn.
Decider FactWriter::by_graph(const AutomatonClaim& graph, const Names& names) {
  const Automata automata(graph.losing.numeration, budget_);
  Automaton taken = graph.losing;
  while (taken.tracks.size() > 1) taken = automata.projected(taken, taken.tracks[0]);
  const bool by_powers = graph.track == Track::power;
  if (!by_powers && !members_of(taken, false, budget_)->size())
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

void FactWriter::head_with(const Finding& finding, bool is_conjecture) {
  is_conjecture_ = is_conjecture;
  theorem_ = fmt::format("{}: {}", is_conjecture ? "A CONJECTURE, not proved" : "Proved",
                         in_english([&] { return statement_of(finding); }));
}

Decider FactWriter::function(DeciderKind kind, const Names& names, bool has_list,
                             const std::function<std::string()>& result,
                             const std::string& before) {
  const std::string declared = job_.declare_start(cpp_, names, has_list);
  const std::string code = result();
  std::vector<std::string> lines = {fmt::format("{} {}({}) {{",
                                                kind == DeciderKind::loses ? "bool" : result_type_,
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

// The arguments, and the type that holds them all.
std::pair<std::string, std::string> FactWriter::arguments(std::size_t width) {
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

}  // namespace boyi
