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

}  // namespace

std::optional<Expr> NameScope::find(const std::string& name) const {
  const auto variable = std::find(variables.begin(), variables.end(), name);
  if (variable != variables.end()) {
    const std::size_t slot = variable - variables.begin();
    return Expr{.op = std::ranges::count(lists, slot) > 0 ? Op::list_variable : Op::variable,
                .slot = slot};
  }
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (parameters[i].name == name) return Expr{.op = Op::parameter, .slot = i};
  }
  return std::nullopt;
}

const Definition* NameScope::definition(const std::string& name) const {
  const auto found = std::ranges::find(definitions, name, &Definition::name);
  return found == definitions.end() ? nullptr : &*found;
}

ExpressionParser::Nested::Nested(ExpressionParser& parser) : parser_(parser) {
  if (++parser.nesting_ > max_nesting)
    parser.tokens_.fail(parser.tokens_.peek(),
                        phrase("the expression is nested more than 100 deep"));
}

Expr ExpressionParser::checked(Expr expr) const {
  if (expr.depth > max_depth)
    tokens_.fail(tokens_.peek(), "the expression is more than 500 operations deep");
  return expr;
}

Expr ExpressionParser::expression() {
  const Token& start = tokens_.peek();

  return as_number(operation(Level::either), start);
}

Expr ExpressionParser::operation(Level level) {
  if (level == Level::power) return unary();
  if (level == Level::comparison) return comparisons();
  if (level == Level::negation) return negation();
  const auto operand = [&](bool is_joined) {
    return level <= Level::both ? connective_operand(level, is_joined) : operation(tighter(level));
  };
  Expr left = operand(false);
  while (const Operator* found = infix_at(level, tokens_.peek().text)) {
    const Token& sign = tokens_.next();
    left = checked(combined(found->op, std::move(left), operand(true), sign));
  }
  return left;
}

// In `k == 1 or 3` and in `take (1 or 3)`, a bare number would be read as "true".
Expr ExpressionParser::connective_operand(Level level, bool is_joined) {
  const std::size_t place = tokens_.place();
  const Token& start = tokens_.peek();
  Expr operand = operation(tighter(level));
  const bool is_bare = start.kind == Token::Kind::number && tokens_.place() == place + 1;
  is_joined = is_joined || infix_at(level, tokens_.peek().text) != nullptr;
  if (is_bare && is_joined && (scope_.is_typed || operand.value > 1)) fail_on_joined_numbers(start);
  return operand;
}

void ExpressionParser::fail_on_joined_numbers(const Token& start) const {
  tokens_.fail(start,
               phrase("'or' and 'and' join conditions, not numbers. For several amounts write "
                      "'take (k) for k in {1, 3, 4}', and to test for them 'k in {1, 3, 4}'"));
}

Expr ExpressionParser::combined(Op op, Expr left, Expr right, const Token& sign) const {
  const int lists = (is_list(left) ? 1 : 0) + (is_list(right) ? 1 : 0);
  if (lists == 0 || lenient_) return Expr::make(op, std::move(left), std::move(right));
  if (op == Op::multiply && lists == 1) {
    if (!is_list(left)) std::swap(left, right);
    return Expr::make(Op::repeated, std::move(left), std::move(right));
  }
  if (lists == 2 && op == Op::add) return Expr::make(Op::joined, std::move(left), std::move(right));
  if (lists == 2 && (op == Op::equal || op == Op::not_equal)) {
    Expr same = Expr::make(Op::same, std::move(left), std::move(right));
    return op == Op::equal ? std::move(same) : Expr::make(Op::equal, std::move(same), {});
  }
  if (op == Op::add)
    tokens_.fail(
        sign, phrase("'+' joins two lists or adds two numbers; to append a number x, write + [x]"));
  if (left.op == Op::parameter || right.op == Op::parameter)
    as_number(is_list(left) ? left : right, sign);
  tokens_.fail(sign, phrase("{} is not for lists; use len or sum, or go through the list, as in "
                            "[x - 1 for x in h]",
                            quote(sign.text)));
}

Expr ExpressionParser::negation() {
  int count = 0;
  while (tokens_.accept("not") || tokens_.accept("!")) ++count;
  const Token& start = tokens_.peek();
  Expr operand = comparisons();
  if (count == 0) return operand;
  return Expr::make(count % 2 == 1 ? Op::equal : Op::not_equal,
                    as_number(std::move(operand), start), {});
}

Expr ExpressionParser::comparisons() {
  const Token& start = tokens_.peek();
  Expr left = operation(tighter(Level::comparison));
  if (at_membership()) return membership({as_number(std::move(left), start)});
  std::optional<Expr> chain;
  while (const Operator* found = infix_at(Level::comparison, tokens_.peek().text)) {
    const Token& sign = tokens_.next();
    if (chain && left.node_count() > most_repeated)
      tokens_.fail(sign, phrase("the middle of this chain is too large; use 'and'"));
    Expr right = operation(tighter(Level::comparison));
    Expr link = sign.text[0] == '>' ? combined(found->op, right, std::move(left), sign)
                                    : combined(found->op, std::move(left), right, sign);
    if (chain) link = Expr::make(Op::both, std::move(*chain), std::move(link));
    chain = checked(std::move(link));
    left = std::move(right);
  }
  return chain ? std::move(*chain) : std::move(left);
}

bool ExpressionParser::at_membership() const {
  return tokens_.peek(tokens_.peek().text == "not" ? 1 : 0).text == "in";
}

Expr ExpressionParser::membership(const std::vector<Expr>& subject) {
  const Nested nested(*this);
  const bool negated = tokens_.accept("not");
  tokens_.expect("in");
  const Token& start = tokens_.peek();
  const Expr& x = subject[0];
  const std::size_t place = tokens_.place();
  const bool braces = tokens_.accept("{");
  const bool is_spelled =
      braces && !tokens_.find("for") && !tokens_.find("..") && tokens_.peek().text != "}";
  tokens_.seek(place);
  Expr any;
  if (subject.size() > 1 || is_spelled) {
    any = listed_cases(subject);
  } else if (x.node_count() > most_repeated) {
    tokens_.fail(start, phrase("what stands before 'in' is too large"));
  } else if (Expr list = as_list(number_or_range(tighter(Level::comparison)), start);
             list.is_open() && list.op == Op::primes) {
    any = Expr::make(Op::is_prime, {x});
  } else if (list.is_open() && list.op == Op::span) {
    any = Expr::make(Op::less_equal, std::move(list.args[0]), x);
  } else if (list.op == Op::span) {
    any = Expr::make(Op::both, Expr::make(Op::less_equal, std::move(list.args[0]), x),
                     Expr::make(Op::less_equal, x, std::move(list.args[1])));
  } else {
    const Expr member = {.op = Op::local, .slot = scope_.tally->comprehensions++};
    Expr tests =
        Expr::make(Op::comprehension, {std::move(list), Expr::constant(1),
                                       Expr::make(Op::list, {Expr::make(Op::equal, x, member)})});
    tests.slot = member.slot;
    any = Expr::make(Op::any_of, {std::move(tests)});
  }
  return checked(negated ? Expr::make(Op::equal, std::move(any), {}) : std::move(any));
}

// `x in {1, 2}` and `(x, y) in {(0, 1), (2, 2)}`, as comparisons.
Expr ExpressionParser::listed_cases(const std::vector<Expr>& subject) {
  tokens_.expect("{");
  std::vector<Expr> cases;
  std::size_t repeated = 0;
  do {
    const Token& start = tokens_.peek();
    if (subject.size() > 1) tokens_.expect("(");
    std::vector<Expr> member = subject.size() > 1 ? items(")") : std::vector{expression()};
    if (member.size() != subject.size())
      tokens_.fail(start, phrase("this needs {}", plural_phrase(subject.size(), "number")));
    for (std::size_t i = 0; i < member.size(); ++i) {
      repeated += cases.empty() ? 0 : subject[i].node_count() - 1;
      member[i] = Expr::make(Op::equal, subject[i], std::move(member[i]));
    }
    if (repeated > 10 * most_repeated)
      tokens_.fail(start, phrase("this list is too long for what stands before 'in'"));
    cases.push_back(Expr::fold(Op::both, std::move(member), 1));
  } while (tokens_.accept(","));
  tokens_.expect("}");
  return Expr::fold(Op::either, std::move(cases), 0);
}

Expr ExpressionParser::unary() {
  const Nested nested(*this);
  const Token& start = tokens_.peek();
  Expr result = tokens_.accept("-") ? combined(Op::subtract, {}, unary(), start) : indexed();
  const Token& sign = tokens_.peek();
  if (tokens_.accept("^")) result = combined(Op::power, std::move(result), unary(), sign);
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
      tokens_.fail(token, phrase("an operator is missing; write {} * {}", token.text.substr(0, end),
                                 token.text.substr(end, 40)));
    }
  }
  tokens_.fail(token, phrase("{} is not a number that rules can hold", quote(token.text)));
}

bool ExpressionParser::is_name(const std::string& word) const {
  return scope_.find(word) || scope_.definition(word) != nullptr ||
         std::ranges::count(inner_names_, word, &std::pair<std::string, Expr>::first) > 0;
}

Expr ExpressionParser::atom() {
  if (tokens_.accept("[")) return bracketed("]");
  if (tokens_.accept("{")) return bracketed("}");
  if (tokens_.accept("(")) {
    const Token& start = tokens_.peek();
    std::vector<Expr> found;
    found.push_back(item());
    const Token& comma = tokens_.peek();
    while (tokens_.accept(",")) found.push_back(expression());
    tokens_.expect(")");
    if (found.size() == 1) return std::move(found[0]);
    if (!at_membership())
      tokens_.fail(comma, phrase("expected ')', but found ','; a list goes in square brackets"));
    found[0] = as_number(std::move(found[0]), start);
    return membership(found);
  }
  const Token& token = tokens_.peek();
  if (token.kind == Token::Kind::number) return number(tokens_.next());
  if (token.kind == Token::Kind::character) {
    char32_t code = 0;
    decode_utf8(std::string_view(tokens_.next().text).substr(1), code);
    return Expr::constant(static_cast<unsigned>(code));
  }
  if (token.kind != Token::Kind::name || is_keyword(token.text))
    tokens_.fail_expected(phrase("a number or a name"));
  return named(tokens_.next());
}

Expr ExpressionParser::named(const Token& name) {
  const auto inner = std::ranges::find(inner_names_.rbegin(), inner_names_.rend(), name.text,
                                       &std::pair<std::string, Expr>::first);
  if (inner != inner_names_.rend()) {
    expand(inner->second.node_count(), name);
    return inner->second;
  }
  if (const Definition* found = scope_.definition(name.text)) return defined(*found, name);
  // A number may have the name of a function, and the function is still there.
  const bool is_call =
      tokens_.peek().text == "(" &&
      (find_operator(name.text, Role::aggregate) != nullptr || !is_name(name.text));
  if (std::optional<Expr> leaf = is_call ? std::nullopt : scope_.find(name.text))
    return std::move(*leaf);
  if (name.text == own_name_)
    tokens_.fail(
        name,
        phrase("a definition cannot use itself; a loop such as sum(... for k in 1..n) may serve"));
  if (find_operator(name.text, Role::sequence) != nullptr)
    tokens_.fail(name, phrase("{} is a range, and belongs after 'in'", quote(name.text)));
  if (tokens_.accept("(")) return call(name);
  std::vector<std::string> names = scope_.variables;
  for (const auto& one : inner_names_) names.push_back(one.first);
  for (const Parameter& parameter : scope_.parameters) names.push_back(parameter.name);
  for (const Definition& one : scope_.definitions) names.push_back(one.name);
  for (const Operator& entry : operators()) {
    if (entry.role == Role::sequence) names.emplace_back(entry.name);
  }
  const Phrase hint = suggestion(name.text, names);
  tokens_.fail(name,
               phrase("unknown name {}{}", quote(name.text),
                      hint.empty() && !own_name_.empty()
                          ? phrase("; a definition sees its operands, the position, parameters and "
                                   "earlier definitions")
                          : hint));
}

}  // namespace boyi
