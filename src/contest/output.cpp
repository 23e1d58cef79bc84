// A template is text with fields in braces. A field is a word such as `case`, or else an expression
// of the rule language, which may have braces of its own.
#include "contest/output.hpp"

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "contest/line_formats.hpp"
#include "language/parser.hpp"

namespace boyi {
namespace {

using FieldWords = std::map<std::string, Printed::Field, std::less<>>;

/// With `\n`, `\t` and `\\` read. Any other backslash stands for itself.
std::string unescaped(std::string_view text) {
  constexpr std::string_view letters = "nt\\";
  constexpr std::string_view meanings = "\n\t\\";
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool may_escape = text[i] == '\\' && i + 1 < text.size();
    const std::size_t escape = may_escape ? letters.find(text[i + 1]) : letters.npos;
    plain += escape == letters.npos ? text[i] : meanings[escape];
    if (escape != letters.npos) ++i;
  }
  return plain;
}

class TemplateParser {
 public:
  TemplateParser(std::string origin, FieldWords words, const RuleFile& scope, Names more_names,
                 Budget& budget)
      : origin_(std::move(origin)),
        words_(std::move(words)),
        scope_(scope),
        more_names_(std::move(more_names)),
        budget_(budget) {}

  Template parse(std::string_view text) const {
    Template pieces;
    for (std::size_t at = 0; at < text.size();) {
      const bool is_doubled = text.substr(at, 2) == "{{" || text.substr(at, 2) == "}}";
      if (text[at] == '{' && !is_doubled) {
        const std::size_t end = end_of_field(text, at);
        pieces.push_back(field(text, at, text.substr(at + 1, end - at - 1)));
        at = end + 1;
        continue;
      }
      if (pieces.empty() || pieces.back().field != Printed::Field::text) pieces.emplace_back();
      pieces.back().text += text[at];
      at += is_doubled ? 2 : 1;
    }
    for (Printed& piece : pieces) piece.text = unescaped(piece.text);
    return pieces;
  }

 private:
  [[noreturn]] void fail(std::string_view text, std::size_t column, const Phrase& message) const {
    throw InputError(Tokens(origin_, std::string(text)).pointing_at(column, message));
  }

  std::size_t end_of_field(std::string_view text, std::size_t start) const {
    int depth = 0;
    for (std::size_t at = start; at < text.size(); ++at) {
      if (text[at] == '{') ++depth;
      if (text[at] == '}' && --depth == 0) return at;
    }
    fail(text, start, phrase("this brace is never closed; write {{ for a brace that is printed"));
  }

  bool is_known(std::string_view name) const {
    return std::ranges::count(scope_.names, name) + std::ranges::count(more_names_, name) +
               std::ranges::count(scope_.parameters, name, &Parameter::name) >
           0;
  }

  Printed field(std::string_view text, std::size_t start, std::string_view inside) const {
    const std::string plain = plain_text(inside);
    const std::string_view word = trim(plain);
    if (const auto found = words_.find(word); found != words_.end()) return {found->second};
    if (word.empty() || (std::ranges::all_of(word, is_letter) && !is_known(word))) {
      Names known = scope_.names;
      known.insert(known.end(), more_names_.begin(), more_names_.end());
      std::erase(known, "");
      for (const auto& [own, kind] : words_) known.push_back(own);
      for (std::string& name : known) name = fmt::format("{{{}}}", name);
      fail(text, start + 1,
           phrase("there is no field {}; there are {}, and expressions", quote(word),
                  fmt::join(known, ", ")));
    }
    if (const std::size_t comment = inside.find('#'); comment != inside.npos)
      fail(text, start + 1 + comment, phrase("a field cannot have a comment"));
    return {.field = Printed::Field::expression,
            .expression = parse_expression(budget_, word, origin_, scope_, more_names_)};
  }

  std::string origin_;
  FieldWords words_;
  const RuleFile& scope_;
  Names more_names_;
  Budget& budget_;
};

/// Each once, in the order of the rules. A loop over subsets has no number for a value.
Names loop_names_of(const Game& game) {
  Names names;
  const RuleFile* rules = game.ruleset().written();
  for (std::size_t i = 0; rules != nullptr && i < rules->rules.size(); ++i) {
    const Rule& rule = rules->rules[i];
    for (std::size_t loop = 0; loop < rule.loop_names.size(); ++loop) {
      if (rule.loops[loop].op != Op::subsets &&
          std::ranges::count(names, rule.loop_names[loop]) == 0)
        names.push_back(rule.loop_names[loop]);
    }
  }
  return names;
}

}  // namespace

Output::Output(const GameFamily& family, const BatchOptions& options, const Layout& layout)
    : line{{Printed::Field::verdict}},
      move{{Printed::Field::after}},
      between(unescaped(options.between)),
      verdicts{unescaped(options.say_first), unescaped(options.say_second),
               unescaped(options.say_draw)} {
  using enum Printed::Field;
  if (options.join) join = unescaped(*options.join);
  if (options.json && (options.print || options.print_lost || options.join))
    throw InputError(phrase("`json` excludes `print`, `print_lost` and `join`"));

  const Shape shape = family.shape();
  RuleFile scope = {.names = position_names(shape), .has_list = shape.names.empty()};
  width = scope.width();
  has_list = scope.has_list;
  shown = options.input || has_list ? layout.width : shape.given();
  if (layout.width == 0) shown = width;
  is_usual = !shape.has_scores && shape.joining == Joining::side_by_side;
  parameters = family.parameters;
  Names more = parameters;  // A name is empty where its slot is no number.
  for (std::size_t i = 0; i < more.size(); ++i) {
    const ParameterKind kind = family.kind_of(more[i]);
    if (kind != ParameterKind::number)
      scope.parameters.push_back({std::exchange(more[i], ""),
                                  0,
                                  {.op = Op::data_variable, .slot = parameter_slot() + i},
                                  kind});
  }
  const bool is_named_score = std::ranges::count(parameters, "score") > 0;
  more.emplace_back(shape.has_scores && !is_named_score ? "score" : "");

  Budget budget(options.limits);
  const FieldWords of_case = {{"case", number}, {"verdict", verdict}, {"grundy", grundy},
                              {"moves", moves}, {"least", least},     {"most", most},
                              {"first", first}, {"all", all}};
  const auto read = [&](const std::string& text, const char* origin) {
    return TemplateParser(origin, of_case, scope, more, budget).parse(text);
  };
  if (options.print) line = read(*options.print, "`print`");
  if (options.print_lost) lost_line = read(*options.print_lost, "`print_lost`");
  if (!options.move) return;

  if (!shows_moves()) throw InputError(phrase("`move` needs {first} or {all} in `print`"));
  loops = loop_names_of(family.make(member_options(family, options, layout)));
  more.back().clear();
  more.insert(more.end(), {"take", "part"});
  more.insert(more.end(), loops.begin(), loops.end());
  move = TemplateParser("`move`", {{"after", after}}, scope, more, budget).parse(*options.move);
}

bool Output::has(Printed::Field field) const {
  const auto is_in = [&](const Template& pieces) {
    return std::ranges::count(pieces, field, &Printed::field) > 0;
  };
  if (field == Printed::Field::after) return shows_moves() && is_in(move);
  return is_in(line) || (lost_line && is_in(*lost_line));
}

bool Output::needs_moves() const {
  using enum Printed::Field;
  return shows_moves() || has(moves) || has(least) || has(most);
}

bool Output::move_uses(std::size_t from, std::size_t to) const {
  return std::ranges::any_of(move,
                             [&](const Printed& piece) { return piece.expression.uses(from, to); });
}

bool Output::uses(std::size_t from, std::size_t to) const {
  const auto is_in = [&](const Template& pieces) {
    return std::ranges::any_of(
        pieces, [&](const Printed& piece) { return piece.expression.uses(from, to); });
  };
  return is_in(line) || is_in(move) || (lost_line && is_in(*lost_line));
}

GameOptions member_options(const GameFamily& family, const BatchOptions& options,
                           const Layout& layout) {
  GameOptions chosen = options.game;
  chosen.limits = options.limits;
  if (layout.fields.size() == layout.width) return chosen;
  try {
    family.make(chosen);
  } catch (const InputError&) {
    for (const Layout::Field& field : std::span(layout.fields).subspan(layout.width))
      chosen.settings.try_emplace(field.name, field.some_value());
  }
  return chosen;
}

// A theorem knows them without making the rules.
std::vector<Parameter> parameters_of(const Game& game) {
  const Ruleset& ruleset = game.ruleset();
  if (!ruleset.parameters.empty()) return ruleset.parameters;
  const auto general =
      ruleset.theorem.general ? ruleset.theorem.general(game.misere()) : std::nullopt;
  if (!general)
    return ruleset.written() != nullptr ? ruleset.written()->parameters : std::vector<Parameter>();
  std::vector<Parameter> parameters;
  for (const auto& [name, value] : general->parameters)
    parameters.push_back({name, 0, Expr::constant(value)});
  return parameters;
}

}  // namespace boyi
