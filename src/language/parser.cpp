#include "language/parser.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "boyi/error.hpp"
#include "input/text_input.hpp"
#include "language/endless.hpp"
#include "language/lowering.hpp"
#include "language/rule_parser.hpp"

namespace boyi {
namespace {

std::vector<std::string> plain_lines(std::string_view source) {
  std::vector<std::string> lines;
  TextInput input(text_reader(source));
  while (const auto line = input.next_line())
    lines.push_back(line->starts_with("```") ? "" : plain_text(*line));
  return lines;
}

/// What the value that comes next shows its parameter to be.
ParameterKind kind_of_value(const Tokens& tokens) {
  using enum ParameterKind;
  const std::string& first = tokens.peek().text;
  if ((first == "edges" || first == "arcs") && tokens.peek(1).text == "{")
    return first == "edges" ? edges : arcs;
  return first == "{" ? set : first == "[" ? list : number;
}

/// A parameter's value up to the end of the line: a number, or numbers and spans, or pairs.
Expr parameter_value(Tokens& tokens, const NameScope& scope, ParameterKind kind) {
  ExpressionParser parser(tokens, scope);
  if (kind == ParameterKind::number) return parser.expression();
  if (is_graph(kind)) tokens.accept(kind == ParameterKind::edges ? "edges" : "arcs");
  std::vector<Expr> items;
  const std::string_view closing = tokens.accept("{") ? "}" : tokens.accept("[") ? "]" : "";
  if (!closing.empty() && tokens.accept(closing)) return Expr::make(Op::list, {});
  do {
    const bool is_pair = is_graph(kind) && tokens.accept("(");
    Expr& item = items.emplace_back(parser.expression());
    if (is_pair) {
      tokens.expect(",");
      items.push_back(parser.expression());
      tokens.expect(")");
    } else if (tokens.accept("..")) {
      item = Expr::make(Op::span, item, parser.expression());
    }
  } while (tokens.accept(","));
  if (!closing.empty()) tokens.expect(closing);
  return Expr::make(Op::list, std::move(items));
}

NameScope scope_of(const RuleFile& file) {
  NameScope scope = {file.parameters, file.names, file.width(), {}, file.definitions};
  if (file.has_list) scope.lists = {file.width() - 1};
  return scope;
}

Expr whole_expression(Budget& budget, std::string_view text, const std::string& origin,
                      const NameScope& scope, const RuleFile& rules) {
  const Source written{.name = origin, .lines = {plain_text(text)}};
  Tokens tokens(origin, written.lines[0]);
  const Expr syntax = ExpressionParser(tokens, scope).expression();
  tokens.expect_end();
  return with_ends(lowered(bound(syntax, rules.parameters, budget), budget), rules, written,
                   budget);
}

class FileParser {
 public:
  FileParser(std::string_view text, const std::string& name, bool is_typed)
      : file_{std::make_shared<Source>(Source{name, std::string(text), plain_lines(text)})},
        source_(*file_.source),
        is_typed_(is_typed) {}

  // Statements may come in any order, so they are read kind by kind.
  RuleFile parse() {
    for (const std::string_view pass : {"let", "param", "position", ""}) {
      for (line_ = 1; line_ <= std::ssize(source_.lines); ++line_) {
        Tokens tokens(source_.name, source_.lines[line_ - 1], line_);
        const std::string& word = tokens.peek().text;
        if (tokens.at_end()) continue;
        check_statement(tokens);
        if ((word == "let" || word == "param" || word == "position" ? word : "") != pass) continue;
        statement(tokens);
        tokens.expect_end();
      }
      if (pass == "position" && file_.names.empty()) {
        throw InputError(
            phrase("{}:1:1: the rules have no position; start with a line such as 'position n'",
                   source_.name));
      }
      if (pass == "position") check_definitions();
    }
    check_other_play();
    if (file_.can_draw() && file_.splits()) {
      const int line = std::ranges::find_if(file_.rules, &Rule::splits)->line;
      throw InputError(
          source_.at_line(line, phrase("a game with draws cannot have moves that split")));
    }
    for (const Condition& ending : file_.endings) {
      if (ending.won && file_.splits())
        throw InputError(
            source_.at_line(ending.line, phrase("'win if' cannot be used with moves that split")));
    }
    return std::move(file_);
  }

 private:
  /// Scores, and the other ways to play several parts, exclude much of the rest.
  void check_other_play() const {
    if (other_play_line_ == 0) return;
    const auto refuse = [&](const Phrase& other) {
      throw InputError(
          source_.at_line(other_play_line_, phrase("this line cannot be used with {}", other)));
    };
    if (file_.misere) refuse(phrase("misère play"));
    if (file_.has_scores && file_.joining != Joining::side_by_side)
      refuse(phrase("both scores and several parts"));
    if (file_.endless_play_draws) refuse("'endless play draws'");
    if (file_.splits() && file_.joining != Joining::first_to_end)
      refuse(phrase("moves that split"));
    for (const Condition& ending : file_.endings) {
      if (ending.won || ending.drawn || file_.has_scores)
        refuse(ending.won ? "'win if'" : ending.drawn ? "'draw if'" : "'lose if'");
    }
  }

  void joining(Tokens& tokens, const Token& word) {
    const Joining said = word.text == "parts" ? Joining::together : Joining::first_to_end;
    for (const std::string_view next :
         split(word.text == "parts" ? "move together" : "part ends the game", ' '))
      tokens.expect(next);
    if (file_.joining != Joining::side_by_side && file_.joining != said)
      tokens.fail(word, phrase("an earlier line says the opposite"));
    file_.joining = said;
    other_play_line_ = line_;
  }

  static void check_statement(const Tokens& tokens) {
    static const std::vector<std::string> words = {"param", "position", "move",  "take", "require",
                                                   "win",   "lose",     "last",  "let",  "split",
                                                   "draw",  "endless",  "parts", "one"};
    const Token& token = tokens.peek();
    if (std::find(words.begin(), words.end(), token.text) != words.end()) return;
    const Phrase hint = token.text == "def" ? phrase("; a definition starts with 'let'")
                                            : suggestion(token.text, words);
    tokens.fail(token,
                phrase("unknown statement {}{}", quote(token.text),
                       hint.empty() ? phrase("; a line starts with {} or #", fmt::join(words, ", "))
                                    : hint));
  }

  void statement(Tokens& tokens) {
    const Token& word = tokens.next();
    if (word.text == "param") return parameter(tokens);
    if (word.text == "position") return position(tokens, word);
    if (word.text == "let") return definition(tokens);
    if (word.text == "move" || word.text == "take" || word.text == "split") {
      file_.rules.push_back(parse_rule(tokens, word, scope()));
      file_.rules.back().line = line_;
      if (file_.rules.back().score && !std::exchange(file_.has_scores, true))
        other_play_line_ = line_;
      return;
    }
    if (word.text == "parts" || word.text == "one") return joining(tokens, word);
    if (word.text == "endless") {
      tokens.expect("play");
      tokens.expect("draws");
      file_.endless_play_draws = true;
      return;
    }
    if (word.text == "last") {
      tokens.expect("mover");
      const bool loses = tokens.accept("loses");
      if (!loses && !tokens.accept("wins")) tokens.fail_expected(phrase("'wins' or 'loses'"));
      if (said_last_ && loses != file_.misere)
        tokens.fail(word, phrase("an earlier line says the opposite"));
      said_last_ = true;
      file_.misere = loses;
      return;
    }
    if (word.text != "require") tokens.expect("if");
    (word.text == "require" ? file_.requirements : file_.endings)
        .push_back({line_, ExpressionParser(tokens, scope()).expression(), word.text == "win",
                    word.text == "draw"});
  }

  NameScope scope() const {
    NameScope found = scope_of(file_);
    found.tally = tally_;
    found.is_typed = is_typed_;
    return found;
  }

  void definition(Tokens& tokens) {
    Definition made{.name = new_name(tokens, scope()),
                    .origin = source_.name,
                    .line_number = line_,
                    .line = source_.lines[line_ - 1]};
    if (file_.definitions.size() == max_definitions)
      tokens.fail(tokens.all()[1], phrase("rules have 1000 definitions at most"));
    if (tokens.accept("(") && !tokens.accept(")")) {
      do {
        if (made.operands.size() == RuleFile::max_width)
          tokens.fail(tokens.peek(), phrase("a definition has 16 operands at most"));
        made.operands.push_back(new_name(tokens, {.variables = made.operands}));
      } while (tokens.accept(","));
      tokens.expect(")");
    }
    if (!tokens.accept("="))
      tokens.fail(tokens.peek(), phrase("a definition needs '=', as in 'let odd(x) = x % 2 == 1'"));
    made.body = tokens.place();
    file_.definitions.push_back(std::move(made));
    tokens.seek(tokens.all().size() - 1);
  }

  void check_definitions() const {
    Tokens none("", "");
    const NameScope names = scope();
    for (const Definition& one : file_.definitions) ExpressionParser(none, names).check(one);
  }

  void parameter(Tokens& tokens) {
    const std::string name = new_name(tokens, scope());
    if (!tokens.accept("="))
      tokens.fail(tokens.peek(), phrase("a parameter needs a value, as in 'param m = 3'"));
    const ParameterKind kind = kind_of_value(tokens);
    file_.parameters.push_back({name, line_, parameter_value(tokens, scope(), kind), kind});
  }

  void position(Tokens& tokens, const Token& word) {
    if (!file_.names.empty())
      tokens.fail(word, phrase("line {} already gives the position", file_.position_line));
    file_.position_line = line_;
    const bool brackets = tokens.accept("(");
    std::map<std::size_t, Expr> given;  // The defaults.
    const Token* misplaced = nullptr;
    do {
      const Token& token = tokens.peek();
      if (file_.width() == RuleFile::max_width)
        tokens.fail(token, phrase("a position has 16 numbers at most"));
      if (file_.has_list)
        tokens.fail(token, phrase("the list comes last, as in 'position k, h[]'"));
      const std::string name = new_name(tokens, scope());
      if (tokens.accept("[")) {
        if (!tokens.accept("]"))
          tokens.fail(tokens.peek(), phrase("a list has any length; write {}[]", name));
        if (tokens.accept("=")) given[file_.width()] = ExpressionParser(tokens, scope()).list();
        file_.has_list = true;
      } else if (tokens.accept("=")) {
        given[file_.width()] = ExpressionParser(tokens, scope()).expression();
      } else if (!given.empty() && misplaced == nullptr) {
        misplaced = &token;
      }
      file_.names.push_back(name);
    } while (tokens.accept(","));
    if (misplaced != nullptr && !file_.has_list)
      tokens.fail(*misplaced, phrase("numbers with a default come last"));
    for (auto& [slot, value] : given)
      (file_.has_list || slot == 0 ? file_.presets[slot] : file_.defaults.emplace_back()) =
          std::move(value);
    if (brackets) tokens.expect(")");
    file_.unordered = tokens.accept("unordered");
    if (tokens.peek().text == "positive" && !file_.has_list) {
      tokens.fail(tokens.peek(),
                  phrase("'positive' is for a list; for a number write 'require {} >= 1'",
                         file_.names.back()));
    }
    file_.positive = tokens.accept("positive");
    file_.unordered = file_.unordered || tokens.accept("unordered");
    if (tokens.peek().kind == Token::Kind::name &&
        suggestion(tokens.peek().text, {"unordered", "positive"}).empty())
      tokens.fail_expected("','");
  }

  static constexpr std::size_t max_definitions = 1000;

  std::shared_ptr<NameScope::Tally> tally_ = std::make_shared<NameScope::Tally>();
  RuleFile file_;
  const Source& source_;
  bool is_typed_;
  int line_ = 0;
  bool said_last_ = false;
  int other_play_line_ = 0;  // One that has a score, or says how parts are played.
};

}  // namespace

std::string read_rule_text(const Reader& read, std::string_view name) {
  std::size_t bytes = 0;
  TextInput input([&](std::span<char> buffer) {
    const std::size_t count = read(buffer);
    bytes += count;
    if (bytes > RuleFile::max_bytes)
      throw InputError(phrase("{} is larger than 1 MB, the limit for rules", name));
    return count;
  });
  std::string text;
  while (const auto line = input.next_line()) text.append(*line).push_back('\n');
  return text.starts_with("\uFEFF") ? text.substr(3) : text;
}

Syntax parse_rules(std::string_view text, const std::string& name) {
  return {FileParser(text, name, true).parse()};
}

Syntax parse_stored_rules(std::string_view text, const std::string& name) {
  return {FileParser(text, name, false).parse()};
}

Expr parse_setting(std::string_view text, const Parameter& parameter,
                   std::span<const Parameter> earlier) {
  Tokens tokens(phrase("the value of {}", parameter.name), plain_text(text));
  Expr value = parameter_value(tokens, {earlier}, parameter.kind);
  if (tokens.peek().text == ",")
    tokens.fail(tokens.peek(), phrase("{} is one number, not a set", parameter.name));
  tokens.expect_end();
  return value;
}

Expr parse_expression(Budget& budget, std::string_view text, const std::string& origin,
                      const std::vector<std::string>& names,
                      const std::vector<Parameter>& parameters) {
  return parse_expression(budget, text, origin, RuleFile{.parameters = parameters, .names = names});
}

Expr parse_stored_expression(Budget& budget, std::string_view text, const std::string& origin,
                             const RuleFile& rules) {
  NameScope scope = {rules.parameters, rules.names, rules.width()};
  scope.is_typed = false;
  return whole_expression(budget, text, origin, scope, rules);
}

Expr parse_expression(Budget& budget, std::string_view text, const std::string& origin,
                      const RuleFile& rules, std::span<const std::string> more_names) {
  NameScope scope = scope_of(rules);
  scope.variables.insert(scope.variables.end(), more_names.begin(), more_names.end());
  return whole_expression(budget, text, origin, scope, rules);
}

}  // namespace boyi
