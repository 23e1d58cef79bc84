#include "language/parser.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "boyi/error.hpp"
#include "input/text_input.hpp"
#include "language/evaluator.hpp"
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

class FileParser {
 public:
  FileParser(std::string_view source, const std::string& name, const Settings& settings)
      : file_{.name = name,
              .source = std::string(source),
              .lines = plain_lines(source),
              .settings = settings} {}

  // Statements may come in any order, so they are read kind by kind.
  RuleFile parse() {
    for (const std::string_view pass : {"param", "position", ""}) {
      for (line_ = 1; line_ <= std::ssize(file_.lines); ++line_) {
        Tokens tokens(fmt::format("{}:{}", file_.name, line_), file_.lines[line_ - 1]);
        const std::string& word = tokens.peek().text;
        if (tokens.at_end()) continue;
        check_statement(tokens);
        if ((word == "param" || word == "position" ? word : "") != pass) continue;
        statement(tokens);
        tokens.expect_end();
      }
      if (pass == "param") check_settings();
      if (pass == "position" && file_.names.empty()) {
        throw InputError(fmt::format(
            "{}:1:1: the rules have no position; start with a line such as 'position n'",
            file_.name));
      }
    }
    for (const Ending& ending : file_.endings) {
      if (ending.won && file_.splits())
        throw InputError(
            file_.at_line(ending.line, "'win if' cannot be used with moves that split"));
    }
    return std::move(file_);
  }

 private:
  static void check_statement(const Tokens& tokens) {
    static const std::vector<std::string> words = {"param", "position", "move", "take",
                                                   "win",   "lose",     "last"};
    const Token& token = tokens.peek();
    if (std::find(words.begin(), words.end(), token.text) != words.end()) return;
    const std::string hint = suggestion(token.text, words);
    tokens.fail(token, fmt::format("unknown statement {}{}", quote(token.text),
                                   hint.empty() ? fmt::format("; a line starts with {} or #",
                                                              fmt::join(words, ", "))
                                                : hint));
  }

  void check_settings() const {
    std::vector<std::string> names;
    names.reserve(file_.parameters.size());
    for (const auto& parameter : file_.parameters) names.push_back(parameter.first);
    for (const auto& setting : file_.settings) {
      if (file_.parameters.contains(setting.first)) continue;
      throw InputError(fmt::format("{} has no parameter {}{}", file_.name, quote(setting.first),
                                   suggestion(setting.first, names)));
    }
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
    tokens.expect("if");
    file_.endings.push_back(
        {line_, ExpressionParser(tokens, scope()).expression(), word.text == "win"});
  }

  Scope scope() const { return {file_.parameters, file_.names, file_.width()}; }

  std::string new_name(Tokens& tokens, const std::vector<std::string>& taken) const {
    const Token& token = tokens.peek();
    if (token.kind != Token::Kind::name || is_keyword(token.text)) tokens.fail_expected("a name");
    if (file_.parameters.contains(token.text) ||
        std::find(taken.begin(), taken.end(), token.text) != taken.end()) {
      tokens.fail(token, quote(token.text) + " is already in use");
    }
    return tokens.next().text;
  }

  /// The numbers up to the end of the line: one or, for a set, any list of numbers and spans.
  std::vector<Number> constants(Tokens& tokens, bool is_set) {
    const Scope constant_scope = {file_.parameters};
    ExpressionParser parser(tokens, constant_scope);
    const auto value = [&] {
      const Token& start = tokens.peek();
      try {
        return Evaluator(budget_).value(parser.expression());
      } catch (const ArithmeticFault& fault) {
        tokens.fail(start, fault.what());
      }
    };
    if (!is_set) return {value()};
    std::vector<Number> values;
    const bool braces = tokens.accept("{");
    if (braces && tokens.accept("}")) return values;
    do {
      values.push_back(value());
      const Number last = tokens.accept("..") ? value() : values.back();
      if (last < values.back() || last - values.back() + values.size() > 100'000) {
        tokens.fail(tokens.peek(), "a set has 100,000 numbers at most, and its ranges go upwards");
      }
      while (values.back() < last) {
        Number next = values.back() + 1;
        values.push_back(std::move(next));
      }
    } while (tokens.accept(","));
    if (braces) tokens.expect("}");
    return values;
  }

  void parameter(Tokens& tokens) {
    const std::string name = new_name(tokens, {});
    if (!tokens.accept("="))
      tokens.fail(tokens.peek(), "a parameter needs a value, as in 'param m = 3'");
    Parameter value{.is_set = tokens.peek().text == "{"};
    value.values = constants(tokens, value.is_set);
    if (const auto given = file_.settings.find(name); given != file_.settings.end()) {
      Tokens setting("--set " + name, plain_text(given->second));
      value.values = constants(setting, value.is_set);
      if (!value.is_set && setting.peek().text == ",")
        setting.fail(setting.peek(), name + " is one number, not a set");
      setting.expect_end();
    }
    file_.parameters[name] = std::move(value);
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
        target[i] = Expr::make(Op::subtract, {Expr::variable(i), target[i]});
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
  Budget budget_{{.max_seconds = 2}};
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

std::vector<std::string> parameter_names(std::string_view source, const std::string& name) {
  std::vector<std::string> names;
  for (const std::string& line : plain_lines(source)) {
    const Tokens tokens(name, line);
    if (tokens.peek().text == "param") names.push_back(tokens.peek(1).text);
  }
  return names;
}

RuleFile parse_rules(std::string_view source, const std::string& name, const Settings& settings) {
  RuleFile file = FileParser(source, name, settings).parse();
  refuse_hidden_moves(file);
  return file;
}

Expr parse_condition(std::string_view text, const std::string& origin,
                     const std::vector<std::string>& names, const RuleFile* file) {
  const RuleFile none;
  Tokens tokens(origin, plain_text(text));
  const Scope scope = {(file != nullptr ? *file : none).parameters, names, names.size()};
  Expr condition = ExpressionParser(tokens, scope).expression();
  tokens.expect_end();
  return condition;
}

}  // namespace boyi
