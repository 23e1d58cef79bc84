#include "language/expression_parser.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "boyi/error.hpp"

namespace boyi {
namespace {

using Operators = std::map<std::string_view, Op>;

// From loosest to tightest. The two empty levels are `not` and the comparisons.
constexpr std::size_t not_level = 2;
constexpr std::size_t comparison_level = 3;
const std::vector<Operators>& levels() {
  static const std::vector<Operators> table = {
      {{"or", Op::either}, {"||", Op::either}},
      {{"and", Op::both}, {"&&", Op::both}},
      {},
      {},
      {{"|", Op::bit_or}},
      {{"xor", Op::bit_xor}},
      {{"&", Op::bit_and}},
      {{"<<", Op::shift_left}, {">>", Op::shift_right}},
      {{"+", Op::add}, {"-", Op::subtract}},
      {{"*", Op::multiply}, {"/", Op::divide}, {"%", Op::remainder}}};
  return table;
}

const std::map<std::string_view, Sequence::Kind>& sequences() {
  using enum Sequence::Kind;
  static const std::map<std::string_view, Sequence::Kind> table = {{"squares", squares},
                                                                   {"cubes", cubes},
                                                                   {"primes", primes},
                                                                   {"fibonacci", fibonacci},
                                                                   {"powers", powers}};
  return table;
}

/// An initialiser list would copy the operands.
Expr binary(Op op, Expr left, Expr right) {
  std::vector<Expr> args;
  args.push_back(std::move(left));
  args.push_back(std::move(right));
  return Expr::make(op, std::move(args));
}

std::size_t node_count(const Expr& expr) {
  std::size_t count = 1;
  for (const Expr& arg : expr.args) count += node_count(arg);
  for (const Range& range : expr.range) {
    for (const Expr& arg : range.args) count += node_count(arg);
  }
  return count;
}

}  // namespace

Expr ExpressionParser::checked(Expr expr) const {
  if (expr.depth > max_depth)
    tokens_.fail(tokens_.peek(), "the expression is more than 500 operations deep");
  return expr;
}

Expr ExpressionParser::operation(std::size_t level) {
  if (level == levels().size()) return unary();
  if (level == comparison_level) return comparisons(level);
  if (level == not_level) {
    int negations = 0;
    while (tokens_.accept("not") || tokens_.accept("!")) ++negations;
    Expr operand = operation(level + 1);
    if (negations == 0) return operand;
    return binary(negations % 2 == 1 ? Op::equal : Op::not_equal, std::move(operand),
                  Expr::constant(0));
  }
  Expr left = operation(level + 1);
  while (levels()[level].contains(tokens_.peek().text)) {
    const Op op = levels()[level].at(tokens_.next().text);
    left = checked(binary(op, std::move(left), operation(level + 1)));
  }
  return left;
}

Expr ExpressionParser::comparisons(std::size_t level) {
  static const Operators signs = {{"<", Op::less},        {">", Op::less},   {"<=", Op::less_equal},
                                  {">=", Op::less_equal}, {"==", Op::equal}, {"!=", Op::not_equal}};
  Expr left = operation(level + 1);
  std::optional<Expr> chain;
  while (signs.contains(tokens_.peek().text)) {
    const Token& sign = tokens_.next();
    // The middle of a chain stands in the tree twice, so nested chains would double and redouble.
    if (chain && node_count(left) > 1000)
      tokens_.fail(sign, "the middle of this chain is too large; use 'and'");
    Expr right = operation(level + 1);
    Expr link = sign.text[0] == '>' ? binary(signs.at(sign.text), right, std::move(left))
                                    : binary(signs.at(sign.text), std::move(left), right);
    chain = checked(chain ? binary(Op::both, std::move(*chain), std::move(link)) : std::move(link));
    left = std::move(right);
  }
  return chain ? std::move(*chain) : std::move(left);
}

Expr ExpressionParser::unary() {
  if (++nesting_ > max_nesting)
    tokens_.fail(tokens_.peek(), "the expression is nested more than 100 deep");
  Expr result = tokens_.accept("-") ? binary(Op::subtract, Expr::constant(0), unary()) : atom();
  if (tokens_.accept("^")) result = binary(Op::power, std::move(result), unary());
  --nesting_;
  return checked(std::move(result));
}

Expr ExpressionParser::number(const Token& token) {
  try {
    const std::size_t exponent = token.text.find_first_of("eE");
    if (exponent == std::string::npos || token.text.size() - exponent <= 6)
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

Expr ExpressionParser::atom() {
  if (tokens_.accept("(")) {
    Expr inner = expression();
    tokens_.expect(")");
    return inner;
  }
  const Token& token = tokens_.peek();
  if (token.kind == Token::Kind::number) return number(tokens_.next());
  if (token.kind != Token::Kind::name || is_keyword(token.text))
    tokens_.fail_expected("a number or a name");
  tokens_.next();
  const auto variable = std::find(scope_.variables.begin(), scope_.variables.end(), token.text);
  if (variable != scope_.variables.end())
    return Expr::variable(variable - scope_.variables.begin());
  if (const auto found = scope_.parameters.find(token.text); found != scope_.parameters.end()) {
    if (found->second.is_set)
      tokens_.fail(token,
                   fmt::format("'{0}' is a set; go through it with 'for k in {0}'", token.text));
    return Expr::constant(found->second.values[0]);
  }
  if (tokens_.accept("(")) return call(token);
  std::vector<std::string> names = scope_.variables;
  for (const auto& parameter : scope_.parameters) names.push_back(parameter.first);
  for (const auto& sequence : sequences()) {
    if (sequence.first == token.text)
      tokens_.fail(token, quote(token.text) + " is a range, and belongs after 'in'");
    names.emplace_back(sequence.first);
  }
  tokens_.fail(token,
               fmt::format("unknown name {}{}", quote(token.text), suggestion(token.text, names)));
}

Expr ExpressionParser::call(const Token& name) {
  if (name.text == "min" || name.text == "max")
    return extreme(name.text == "min" ? Op::min : Op::max);
  static const Operators functions = {
      {"abs", Op::abs}, {"gcd", Op::gcd}, {"isqrt", Op::isqrt}, {"popcount", Op::popcount}};
  if (!functions.contains(name.text)) {
    tokens_.fail(name,
                 fmt::format("unknown function {}{}", quote(name.text),
                             suggestion(name.text, {"min", "max", "abs", "gcd", "isqrt", "popcount",
                                                    "divisors", "digits", "powers"})));
  }
  const Op op = functions.at(name.text);
  std::vector<Expr> args = list(")");
  if (op == Op::gcd ? args.size() < 2 : args.size() != 1) {
    tokens_.fail(name, fmt::format("{} takes {}", name.text,
                                   op == Op::gcd ? "two numbers or more" : "one number"));
  }
  if (op != Op::gcd) return Expr::make(op, std::move(args));
  for (std::size_t i = 1; i < args.size(); ++i)
    args[0] = checked(binary(op, std::move(args[0]), std::move(args[i])));
  return std::move(args[0]);
}

Expr ExpressionParser::extreme(Op op) {
  Range over;
  if (at_named_range()) {
    over = range();
  } else {
    over.args.push_back(expression());
    if (tokens_.accept("..")) over = span_from(std::move(over.args[0]));
    while (over.kind == Range::Kind::list && tokens_.accept(",")) over.args.push_back(expression());
  }
  tokens_.expect(")");
  if (over.kind != Range::Kind::list || over.args.empty()) {
    Expr result{.op = op == Op::min ? Op::least_of : Op::greatest_of};
    for (const Expr& arg : over.args) result.depth = std::max(result.depth, arg.depth + 1);
    result.range.push_back(std::move(over));
    return result;
  }
  Expr result = std::move(over.args[0]);
  for (std::size_t i = 1; i < over.args.size(); ++i)
    result = checked(binary(op, std::move(result), std::move(over.args[i])));
  return result;
}

std::vector<Expr> ExpressionParser::list(std::string_view closing) {
  std::vector<Expr> items;
  do {
    items.push_back(expression());
  } while (tokens_.accept(","));
  tokens_.expect(closing);
  return items;
}

Expr ExpressionParser::largest_number() {
  if (scope_.width == 0) tokens_.fail(tokens_.peek(), "this range needs an end");
  Expr largest = Expr::variable(0);
  for (std::size_t slot = 1; slot < scope_.width; ++slot)
    largest = binary(Op::max, std::move(largest), Expr::variable(slot));
  return largest;
}

Range ExpressionParser::span_from(Expr low) {
  const std::string& next = tokens_.peek().text;
  const bool endless = tokens_.at_end() || next == "for" || next == "if" || next == ")";
  return {
      Range::Kind::span, {std::move(low), endless ? largest_number() : expression()}, {}, endless};
}

bool ExpressionParser::at_named_range() const {
  const std::string& name = tokens_.peek().text;
  if (std::find(scope_.variables.begin(), scope_.variables.end(), name) != scope_.variables.end())
    return false;
  if (scope_.parameters.contains(name)) return scope_.parameters.at(name).is_set;
  return name == "{" || name == "divisors" || name == "digits" || sequences().contains(name);
}

Range ExpressionParser::range() {
  if (!at_named_range()) {
    Expr low = expression();
    if (!tokens_.accept("..")) tokens_.fail_expected("'..', as in 1..3");
    return span_from(std::move(low));
  }
  const Token& name = tokens_.next();
  if (name.text == "{") return {.args = tokens_.accept("}") ? std::vector<Expr>() : list("}")};
  Range result;
  if (scope_.parameters.contains(name.text)) {
    for (const Number& value : scope_.parameters.at(name.text).values)
      result.args.push_back(Expr::constant(value));
    return result;
  }
  result.args = {Expr::constant(2)};
  if (name.text == "powers" || !sequences().contains(name.text)) {
    tokens_.expect("(");
    result.args[0] = expression();
    tokens_.expect(")");
  }
  if (!sequences().contains(name.text)) {
    result.kind = name.text == "digits" ? Range::Kind::digits : Range::Kind::divisors;
    return result;
  }
  if (result.args[0].is_constant() && result.args[0].value < 2)
    tokens_.fail(name, "the base of powers must be at least 2");
  result.kind = Range::Kind::sequence;
  result.sequence = sequences().at(name.text);
  result.endless = !tokens_.accept("upto");
  result.args.push_back(result.endless ? largest_number() : expression());
  return result;
}

}  // namespace boyi
