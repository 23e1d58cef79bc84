// Recursive descent, with one level for each `Level` of the table of operators.
#include "language/expression_parser.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace boyi {
namespace {

/// The middle of a chain and the subject of 'in' stand in the tree more than once, so nesting them
/// would double it and redouble it.
constexpr std::size_t most_repeated = 1000;

/// The operator that a sign stands for at this level, in either spelling.
const Operator* infix_at(Level level, std::string_view sign) {
  if (sign == "||") sign = "or";
  if (sign == "&&") sign = "and";
  if (sign == ">" || sign == ">=") sign = sign == ">" ? "<" : "<=";
  for (const Operator& entry : operators()) {
    if (entry.level == level && entry.name == sign) return &entry;
  }
  return nullptr;
}

Level tighter(Level level) { return static_cast<Level>(static_cast<int>(level) + 1); }

std::size_t node_count(const Expr& expr) {
  std::size_t count = 1;
  for (const Expr& arg : expr.args) count += node_count(arg);
  return count;
}

/// The names that follow 'in', or are called.
std::vector<std::string> built_in_names() {
  std::vector<std::string> names;
  for (const Operator& entry : operators()) {
    if (entry.level == Level::atom && entry.name.size() > 2) names.emplace_back(entry.name);
  }
  return names;
}

}  // namespace

std::optional<Expr> Scope::find(const std::string& name) const {
  const auto variable = std::find(variables.begin(), variables.end(), name);
  if (variable != variables.end()) return Expr::variable(variable - variables.begin());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (parameters[i].name == name) return Expr{.op = Op::parameter, .slot = i};
  }
  return std::nullopt;
}

Expr ExpressionParser::checked(Expr expr) const {
  if (expr.depth > max_depth)
    tokens_.fail(tokens_.peek(), "the expression is more than 500 operations deep");
  return expr;
}

// Between brackets an expression may be a choice.
Expr ExpressionParser::item() {
  Expr first = expression();
  if (!tokens_.accept("if")) return first;
  if (++nesting_ > max_nesting)
    tokens_.fail(tokens_.peek(), "the expression is nested more than 100 deep");
  Expr condition = expression();
  tokens_.expect("else");
  Expr otherwise = item();
  --nesting_;
  return checked(Expr::choice(std::move(condition), std::move(first), std::move(otherwise)));
}

Expr ExpressionParser::digit_count() {
  tokens_.expect("digits");
  tokens_.expect("(");
  Expr n = item();
  Expr base = tokens_.accept(",") ? item() : Expr::constant(10);
  tokens_.expect(")");
  tokens_.expect(")");
  return Expr::make(Op::digit_count, std::move(n), std::move(base));
}

Expr ExpressionParser::operation(Level level) {
  if (level == Level::power) return unary();
  if (level == Level::comparison) return comparisons();
  if (level == Level::negation) return negation();
  Expr left = operation(tighter(level));
  while (const Operator* found = infix_at(level, tokens_.peek().text)) {
    tokens_.next();
    left = checked(Expr::make(found->op, std::move(left), operation(tighter(level))));
  }
  return left;
}

Expr ExpressionParser::negation() {
  int count = 0;
  while (tokens_.accept("not") || tokens_.accept("!")) ++count;
  Expr operand = comparisons();
  if (count == 0) return operand;
  return Expr::make(count % 2 == 1 ? Op::equal : Op::not_equal, std::move(operand), {});
}

Expr ExpressionParser::comparisons() {
  Expr left = operation(tighter(Level::comparison));
  if (at_membership()) return membership({left});
  std::optional<Expr> chain;
  while (const Operator* found = infix_at(Level::comparison, tokens_.peek().text)) {
    const Token& sign = tokens_.next();
    if (chain && node_count(left) > most_repeated)
      tokens_.fail(sign, "the middle of this chain is too large; use 'and'");
    Expr right = operation(tighter(Level::comparison));
    Expr link = sign.text[0] == '>' ? Expr::make(found->op, right, std::move(left))
                                    : Expr::make(found->op, std::move(left), right);
    if (chain) link = Expr::make(Op::both, std::move(*chain), std::move(link));
    chain = checked(std::move(link));
    left = std::move(right);
  }
  return chain ? std::move(*chain) : std::move(left);
}

bool ExpressionParser::at_membership() const {
  return tokens_.peek(tokens_.peek().text == "not" ? 1 : 0).text == "in";
}

// `x in {1, 2}` and `(x, y) not in {(0, 1), (2, 2)}`, as comparisons.
Expr ExpressionParser::membership(const std::vector<Expr>& subject) {
  if (++nesting_ > max_nesting)
    tokens_.fail(tokens_.peek(), "the expression is nested more than 100 deep");
  const bool negated = tokens_.accept("not");
  tokens_.expect("in");
  tokens_.expect("{");
  std::vector<Expr> cases;
  std::size_t repeated = 0;
  do {
    const Token& start = tokens_.peek();
    if (subject.size() > 1) tokens_.expect("(");
    std::vector<Expr> member = subject.size() > 1 ? list(")") : std::vector{expression()};
    if (member.size() != subject.size())
      tokens_.fail(start, "this needs " + plural(subject.size(), "number"));
    for (std::size_t i = 0; i < member.size(); ++i) {
      repeated += cases.empty() ? 0 : node_count(subject[i]) - 1;
      member[i] = Expr::make(Op::equal, subject[i], std::move(member[i]));
    }
    if (repeated > 10 * most_repeated)
      tokens_.fail(start, "this list is too long for what stands before 'in'");
    cases.push_back(Expr::fold(Op::both, std::move(member), 1));
  } while (tokens_.accept(","));
  tokens_.expect("}");
  --nesting_;
  Expr any = Expr::fold(Op::either, std::move(cases), 0);
  return checked(negated ? Expr::make(Op::equal, std::move(any), {}) : std::move(any));
}

Expr ExpressionParser::unary() {
  if (++nesting_ > max_nesting)
    tokens_.fail(tokens_.peek(), "the expression is nested more than 100 deep");
  Expr result = tokens_.accept("-") ? Expr::make(Op::subtract, {}, unary()) : atom();
  if (tokens_.accept("^")) result = Expr::make(Op::power, std::move(result), unary());
  --nesting_;
  return checked(std::move(result));
}

Expr ExpressionParser::number(const Token& token) {
  constexpr std::size_t longest_exponent = 6;  // With its 'e'.
  try {
    const std::size_t exponent = token.text.find_first_of("eE");
    if (exponent == std::string::npos || token.text.size() - exponent <= longest_exponent)
      return Expr::constant(parse_number(token.text));
  } catch (const InputError&) {
    const std::size_t end = token.text.find_first_not_of("0123456789");
    if (end != std::string::npos && is_letter(token.text[end])) {
      tokens_.fail(token, fmt::format("an operator is missing; write {} * {}",
                                      token.text.substr(0, end), token.text.substr(end, 40)));
    }
  }
  tokens_.fail(token, quote(token.text) + " is not a number that rules can hold");
}

bool ExpressionParser::is_set(const Expr& leaf) const {
  return leaf.op == Op::parameter && scope_.parameters[leaf.slot].is_set();
}

Expr ExpressionParser::atom() {
  if (tokens_.accept("(")) {
    std::vector<Expr> items = {};
    items.push_back(item());
    const Token& comma = tokens_.peek();
    while (tokens_.accept(",")) items.push_back(expression());
    tokens_.expect(")");
    if (items.size() == 1) return std::move(items[0]);
    if (!at_membership()) tokens_.fail(comma, "expected ')', but found ','");
    return membership(items);
  }
  const Token& token = tokens_.peek();
  if (token.kind == Token::Kind::number) return number(tokens_.next());
  if (token.kind != Token::Kind::name || is_keyword(token.text))
    tokens_.fail_expected("a number or a name");
  tokens_.next();
  if (std::optional<Expr> leaf = scope_.find(token.text)) {
    if (!is_set(*leaf)) return std::move(*leaf);
    tokens_.fail(token,
                 fmt::format("'{0}' is a set; go through it with 'for k in {0}'", token.text));
  }
  if (tokens_.accept("(")) return call(token);
  if (find_operator(token.text, Role::sequence) != nullptr)
    tokens_.fail(token, quote(token.text) + " is a range, and belongs after 'in'");
  std::vector<std::string> names = scope_.variables;
  for (const Parameter& parameter : scope_.parameters) names.push_back(parameter.name);
  for (const Operator& entry : operators()) {
    if (entry.role == Role::sequence) names.emplace_back(entry.name);
  }
  tokens_.fail(token,
               fmt::format("unknown name {}{}", quote(token.text), suggestion(token.text, names)));
}

Expr ExpressionParser::call(const Token& name) {
  if (const Operator* found = find_operator(name.text, Role::extreme)) return extreme(found->op);
  const Operator* found = find_operator(name.text, Role::function);
  if (found == nullptr) {
    tokens_.fail(name, fmt::format("unknown function {}{}", quote(name.text),
                                   suggestion(name.text, built_in_names())));
  }
  if (found->op == Op::digit_count) return digit_count();
  std::vector<Expr> args = list(")");
  if (found->chained && args.size() >= 2) return Expr::fold(found->op, std::move(args), 0);
  if (std::ssize(args) == found->operands) return Expr::make(found->op, std::move(args));
  tokens_.fail(name, fmt::format("{} takes {}{}", name.text,
                                 found->operands == 1 ? "one number" : "two numbers",
                                 found->chained ? " or more" : ""));
}

Expr ExpressionParser::extreme(Op op) {
  std::vector<Expr> over;
  if (at_named_range()) {
    over.push_back(range());
  } else {
    std::vector<Expr> items = {expression()};
    const bool spans = tokens_.accept("..");
    while (!spans && tokens_.accept(",")) items.push_back(expression());
    over.push_back(spans ? span_from(std::move(items[0])) : Expr::make(Op::list, std::move(items)));
  }
  tokens_.expect(")");
  return Expr::make(op, std::move(over));
}

std::vector<Expr> ExpressionParser::list(std::string_view closing) {
  std::vector<Expr> items;
  do {
    items.push_back(item());
  } while (tokens_.accept(","));
  tokens_.expect(closing);
  return items;
}

/// A range whose end is next or, if it is `endless`, is the position's largest number.
Expr ExpressionParser::cut_off(Op op, Expr first, bool endless) {
  if (endless && scope_.width == 0) tokens_.fail(tokens_.peek(), "this range needs an end");
  Expr last = endless ? Expr::fold(Op::max, variable_row(scope_.width), 0) : expression();
  Expr made = Expr::make(op, std::move(first), std::move(last));
  made.endless = endless;
  return made;
}

Expr ExpressionParser::span_from(Expr low) {
  const std::string& next = tokens_.peek().text;
  return cut_off(Op::span, std::move(low),
                 tokens_.at_end() || next == "for" || next == "if" || next == ")");
}

bool ExpressionParser::at_named_range() const {
  const std::string& name = tokens_.peek().text;
  if (const std::optional<Expr> leaf = scope_.find(name)) return is_set(*leaf);
  return (name != ".." && find_operator(name, Role::range) != nullptr) ||
         find_operator(name, Role::sequence) != nullptr;
}

Expr ExpressionParser::range() {
  if (!at_named_range()) {
    Expr low = expression();
    if (!tokens_.accept("..")) tokens_.fail_expected("'..', as in 1..3");
    return span_from(std::move(low));
  }
  const Token& name = tokens_.next();
  if (std::optional<Expr> set = scope_.find(name.text)) return std::move(*set);
  if (name.text == "{")
    return Expr::make(Op::list, tokens_.accept("}") ? std::vector<Expr>() : list("}"));
  const Operator* sequence = find_operator(name.text, Role::sequence);
  Expr operand = Expr::constant(2);
  if (sequence == nullptr || sequence->op == Op::powers) {
    tokens_.expect("(");
    operand = expression();
    tokens_.expect(")");
  }
  if (sequence == nullptr) return Expr::make(find_operator(name.text, Role::range)->op, {operand});
  if (operand.is_constant() && operand.value < 2)
    tokens_.fail(name, "the base of powers must be at least 2");
  return cut_off(sequence->op, std::move(operand), !tokens_.accept("upto"));
}

}  // namespace boyi
