#include "language/parser.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "boyi/error.hpp"
#include "input/text_input.hpp"
#include "language/expression_parser.hpp"

namespace boyi {
namespace {

std::vector<std::string> plain_lines(std::string_view source) {
  std::vector<std::string> lines;
  TextInput input(text_reader(source));
  while (const auto line = input.next_line())
    lines.push_back(line->starts_with("```") ? "" : plain_text(*line));
  return lines;
}

/// A parameter's value up to the end of the line: a number or, for a set, numbers and spans.
Expr parameter_value(Tokens& tokens, std::span<const Parameter> earlier, bool is_set) {
  const Scope scope = {earlier};
  ExpressionParser parser(tokens, scope);
  if (!is_set) return parser.expression();
  std::vector<Expr> items;
  const bool braces = tokens.accept("{");
  if (braces && tokens.accept("}")) return Expr::make(Op::list, {});
  do {
    Expr& item = items.emplace_back(parser.expression());
    if (tokens.accept("..")) item = Expr::make(Op::span, item, parser.expression());
  } while (tokens.accept(","));
  if (braces) tokens.expect("}");
  return Expr::make(Op::list, std::move(items));
}

class FileParser {
 public:
  FileParser(std::string_view text, const std::string& name)
      : file_{std::make_shared<Source>(Source{name, std::string(text), plain_lines(text)})},
        source_(*file_.source) {}

  // Statements may come in any order, so they are read kind by kind.
  RuleFile parse() {
    for (const std::string_view pass : {"param", "position", ""}) {
      for (line_ = 1; line_ <= std::ssize(source_.lines); ++line_) {
        Tokens tokens(fmt::format("{}:{}", source_.name, line_), source_.lines[line_ - 1]);
        const std::string& word = tokens.peek().text;
        if (tokens.at_end()) continue;
        check_statement(tokens);
        if ((word == "param" || word == "position" ? word : "") != pass) continue;
        statement(tokens);
        tokens.expect_end();
      }
      if (pass == "position" && file_.names.empty()) {
        throw InputError(fmt::format(
            "{}:1:1: the rules have no position; start with a line such as 'position n'",
            source_.name));
      }
    }
    for (const Condition& ending : file_.endings) {
      if (ending.won && file_.splits())
        throw InputError(
            source_.at_line(ending.line, "'win if' cannot be used with moves that split"));
    }
    return std::move(file_);
  }

 private:
  static void check_statement(const Tokens& tokens) {
    static const std::vector<std::string> words = {"param",   "position", "move", "take",
                                                   "require", "win",      "lose", "last"};
    const Token& token = tokens.peek();
    if (std::find(words.begin(), words.end(), token.text) != words.end()) return;
    const std::string hint = suggestion(token.text, words);
    tokens.fail(token, fmt::format("unknown statement {}{}", quote(token.text),
                                   hint.empty() ? fmt::format("; a line starts with {} or #",
                                                              fmt::join(words, ", "))
                                                : hint));
  }

  void statement(Tokens& tokens) {
    const Token& word = tokens.next();
    if (word.text == "param") return parameter(tokens);
    if (word.text == "position") return position(tokens, word);
    if (word.text == "move" || word.text == "take") return rule(tokens, word.text == "take");
    if (word.text == "last") {
      tokens.expect("mover");
      const bool loses = tokens.accept("loses");
      if (!loses && !tokens.accept("wins")) tokens.fail_expected("'wins' or 'loses'");
      if (said_last_ && loses != file_.misere)
        tokens.fail(word, "an earlier line says the opposite");
      said_last_ = true;
      file_.misere = loses;
      return;
    }
    if (word.text != "require") tokens.expect("if");
    (word.text == "require" ? file_.requirements : file_.endings)
        .push_back({line_, ExpressionParser(tokens, scope()).expression(), word.text == "win"});
  }

  Scope scope() const { return {file_.parameters, file_.names, file_.width()}; }

  std::string new_name(Tokens& tokens, const std::vector<std::string>& taken) const {
    const Token& token = tokens.peek();
    if (token.kind != Token::Kind::name || is_keyword(token.text)) tokens.fail_expected("a name");
    if (Scope{file_.parameters, taken}.find(token.text)) {
      tokens.fail(token, quote(token.text) + " is already in use");
    }
    return tokens.next().text;
  }

  void parameter(Tokens& tokens) {
    const std::string name = new_name(tokens, {});
    if (!tokens.accept("="))
      tokens.fail(tokens.peek(), "a parameter needs a value, as in 'param m = 3'");
    Expr value = parameter_value(tokens, file_.parameters, tokens.peek().text == "{");
    file_.parameters.push_back({name, line_, std::move(value)});
  }

  void position(Tokens& tokens, const Token& word) {
    if (!file_.names.empty())
      tokens.fail(word, fmt::format("line {} already gives the position", file_.position_line));
    file_.position_line = line_;
    const bool brackets = tokens.accept("(");
    do {
      const Token& token = tokens.peek();
      if (file_.width() == RuleFile::max_width)
        tokens.fail(token, "a position has 16 numbers at most");
      const std::string name = new_name(tokens, file_.names);
      if (tokens.accept("=")) {
        if (file_.names.empty()) tokens.fail(token, "the first number cannot have a default");
        file_.defaults.push_back(ExpressionParser(tokens, scope()).expression());
      } else if (!file_.defaults.empty()) {
        tokens.fail(token, "numbers with a default come last");
      }
      file_.names.push_back(name);
    } while (tokens.accept(","));
    if (brackets) tokens.expect(")");
    file_.unordered = tokens.accept("unordered");
    if (tokens.peek().kind == Token::Kind::name &&
        suggestion(tokens.peek().text, {"unordered"}).empty())
      tokens.fail_expected("','");
  }

  void rule(Tokens& tokens, bool take) {
    // The targets use names that the loops introduce later in the line.
    Scope names = scope();
    for (std::size_t i = 1; i < tokens.all().size(); ++i) {
      if (tokens.all()[i - 1].text == "for") names.variables.push_back(tokens.all()[i].text);
      if (names.variables.size() > file_.width() + RuleFile::max_width)
        tokens.fail(tokens.all()[i], "a rule has 16 loops at most");
    }
    Rule made{.line = line_};
    do {
      const Token& start = tokens.peek();
      if (!tokens.accept("("))
        tokens.fail(start, fmt::format("write the numbers in brackets, as in '{}'",
                                       take ? "take (1)" : "move (n - 1)"));
      if (take && !made.targets.empty())
        tokens.fail(start, "only 'move' can split: write 'move (...) and (...)'");
      if (made.targets.size() == RuleFile::max_width)
        tokens.fail(start, "a move leaves 16 parts at most");
      std::vector<Expr>& target =
          made.targets.emplace_back(ExpressionParser(tokens, names).list(")"));
      if (target.size() != file_.width()) {
        tokens.fail(start, fmt::format("a position has {} ({}), but this has {}",
                                       plural(file_.width(), "number"),
                                       fmt::join(file_.names, ", "), target.size()));
      }
      for (std::size_t i = 0; take && i < target.size(); ++i)
        target[i] = Expr::make(Op::subtract, Expr::variable(i), std::move(target[i]));
    } while (tokens.accept("and"));

    names.variables.resize(file_.width());
    while (tokens.accept("for")) {
      std::string name = new_name(tokens, names.variables);
      tokens.expect("in");
      made.loops.push_back(ExpressionParser(tokens, names).range());
      names.variables.push_back(std::move(name));
    }
    if (tokens.accept("if")) made.condition = ExpressionParser(tokens, names).expression();
    if (tokens.peek().text == "for")
      tokens.fail(tokens.peek(), "every 'for' comes before the 'if'");
    file_.rules.push_back(std::move(made));
  }

  RuleFile file_;
  const Source& source_;
  int line_ = 0;
  bool said_last_ = false;
};

}  // namespace

std::string read_rule_text(const Reader& read, std::string_view name) {
  std::size_t bytes = 0;
  TextInput input([&](std::span<char> buffer) {
    const std::size_t count = read(buffer);
    bytes += count;
    if (bytes > RuleFile::max_bytes)
      throw InputError(fmt::format("{} is larger than 1 MB, the limit for rules", name));
    return count;
  });
  std::string text;
  while (const auto line = input.next_line()) text.append(*line).push_back('\n');
  return text.starts_with("\uFEFF") ? text.substr(3) : text;
}

Syntax parse_rules(std::string_view text, const std::string& name) {
  return {FileParser(text, name).parse()};
}

Expr parse_setting(std::string_view text, const Parameter& parameter,
                   std::span<const Parameter> earlier) {
  Tokens tokens("the value of " + parameter.name, plain_text(text));
  Expr value = parameter_value(tokens, earlier, parameter.is_set());
  if (tokens.peek().text == ",")
    tokens.fail(tokens.peek(), parameter.name + " is one number, not a set");
  tokens.expect_end();
  return value;
}

Expr parse_expression(std::string_view text, const std::string& origin,
                      const std::vector<std::string>& names,
                      const std::vector<Parameter>& parameters) {
  Tokens tokens(origin, plain_text(text));
  const Expr syntax = ExpressionParser(tokens, {parameters, names, names.size()}).expression();
  tokens.expect_end();
  Budget budget;
  return bound(syntax, parameters, budget);
}

}  // namespace boyi
