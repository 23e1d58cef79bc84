// A comprehension is read from its first 'for', as that names what its element uses. A definition
// is read anew at each use, with its operands in place, so they may be numbers or lists.
#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "language/expression_parser.hpp"

namespace boyi {
namespace {

std::vector<std::string> built_in_names() {
  std::vector<std::string> names = {"indices"};
  for (const Operator& entry : operators()) {
    if (entry.level == Level::atom && !entry.name.empty()) names.emplace_back(entry.name);
  }
  return names;
}

/// Whether it is like `m or 2 * m`: a truth value, where several numbers were surely meant.
bool joins_numbers(const Expr& expr) {
  if (role(expr.op) != Role::connective) return false;
  const auto is_amount = [](const Expr& side) {
    return side.op == Op::add || side.op == Op::subtract || side.op == Op::multiply ||
           side.op == Op::divide;
  };
  // A comparison of constants is folded by now, and a bare number is refused before.
  const auto is_test = [](const Expr& side) { return is_condition(side.op) || side.is_constant(); };
  return joins_numbers(expr.args[0]) ||
         std::ranges::count(expr.args, Op::parameter, &Expr::op) == 2 ||
         (std::ranges::any_of(expr.args, is_amount) && std::ranges::none_of(expr.args, is_test));
}

Expr list_of(Expr only) {
  std::vector<Expr> items;
  items.push_back(std::move(only));
  return Expr::make(Op::list, std::move(items));
}

}  // namespace

bool ExpressionParser::is_list(const Expr& expr) const {
  if (expr.op == Op::choice) return is_list(expr.args[1]);
  return expr.op == Op::parameter ? scope_.parameters[expr.slot].is_set() : expr.is_list();
}

Expr ExpressionParser::as_number(Expr expr, const Token& start) const {
  if (lenient_ || !is_list(expr)) return expr;
  if (expr.op == Op::parameter) {
    tokens_.fail(start, phrase("'{0}' is a set; go through it with 'for k in {0}'",
                               scope_.parameters[expr.slot].name));
  }
  if (role(expr.op) == Role::sequence)
    tokens_.fail(start,
                 phrase("{} is a range, and belongs after 'in'", quote(about(expr.op).name)));
  const std::string name =
      start.kind == Token::Kind::name && expr.is_variable() ? start.text : "...";
  tokens_.fail(start, phrase("this is a list, where a number is needed; try {0}[0], len({0}), "
                             "sum({0}) or a loop 'for x in {0}'",
                             name));
}

Expr ExpressionParser::as_list(Expr expr, const Token& start) const {
  if (lenient_ || is_list(expr)) return expr;
  tokens_.fail(start,
               phrase("this is a number, where a list is needed; write one as in [a, b] or 1..3"));
}

Expr ExpressionParser::item() {
  const Token& start = tokens_.peek();
  Expr first = number_or_range(Level::either);
  if (!tokens_.accept("if")) return first;
  const Nested nested(*this);
  Expr condition = expression();
  if (tokens_.peek().text == "for")
    tokens_.fail(tokens_.peek(),
                 phrase("a filter comes after its loop, as in [x for x in 1..9 if x != 5]"));
  tokens_.expect("else");
  Expr otherwise = item();
  if (!lenient_ && is_list(first) != is_list(otherwise))
    tokens_.fail(start, phrase("one branch of this choice is a list and the other a number"));
  return checked(Expr::choice(std::move(condition), std::move(first), std::move(otherwise)));
}

std::vector<Expr> ExpressionParser::items(std::string_view closing, bool list_last) {
  std::vector<Expr> found;
  do {
    const Token& start = tokens_.peek();
    Expr one = item();
    const bool is_the_list = list_last && tokens_.peek().text != ",";
    if (scope_.is_typed && joins_numbers(one)) fail_on_joined_numbers(start);
    found.push_back(is_the_list ? as_list(std::move(one), start)
                                : as_number(std::move(one), start));
  } while (tokens_.accept(","));
  tokens_.expect(closing);
  return found;
}

Expr ExpressionParser::range() {
  Expr found = number_or_range(Level::either);
  if (!lenient_ && !is_list(found)) tokens_.fail_expected(phrase("'..', as in 1..3"));
  return found;
}

Expr ExpressionParser::list() {
  const Token& start = tokens_.peek();
  return as_list(number_or_range(Level::either), start);
}

Expr ExpressionParser::loop_range() {
  if (tokens_.peek().text != "subsets" || is_name("subsets")) return range();
  tokens_.next();
  tokens_.expect("(");
  const Token& start = tokens_.peek();
  Expr list = as_list(item(), start);
  tokens_.expect(")");
  return Expr::make(Op::subsets, {std::move(list)});
}

Expr ExpressionParser::number_or_range(Level level) {
  const Token& start = tokens_.peek();
  const Operator* entry = find_operator(start.text, Role::sequence);
  if (entry != nullptr && !is_name(start.text)) return sequence(*entry, level);
  Expr first = operation(level);
  if (!tokens_.accept("..")) return first;
  const Token& next = tokens_.peek();
  const bool endless = tokens_.at_end() || next.bracket() < 0 || next.text == "for" ||
                       next.text == "if" || next.text == "and" || next.text == "or" ||
                       (next.text == "score" && !is_name("score"));
  return range_from(Op::span, as_number(std::move(first), start), endless, level);
}

Expr ExpressionParser::sequence(const Operator& entry, Level level) {
  const Nested nested(*this);
  const Token& name = tokens_.next();
  Expr base = Expr::constant(2);
  if (entry.op == Op::powers) {
    tokens_.expect("(");
    base = expression();
    tokens_.expect(")");
  }
  if (base.is_constant() && base.value < 2)
    tokens_.fail(name, phrase("the base of powers must be at least 2"));
  return range_from(entry.op, std::move(base), !tokens_.accept("upto"), level);
}

/// A range whose end is next, unless it is `endless`.
Expr ExpressionParser::range_from(Op op, Expr first, bool endless, Level level) {
  const Token& start = tokens_.peek();
  if (!endless) return Expr::make(op, std::move(first), as_number(operation(level), start));
  if (scope_.width == 0) tokens_.fail(start, phrase("this range needs an end"));
  const Token& last = tokens_.all()[tokens_.place() - 1];
  Expr open = Expr::make(op, {std::move(first)});
  open.endless = true;
  open.value = tokens_.line_number();
  open.slot = last.column + last.text.size();
  return open;
}

Expr ExpressionParser::indexed() {
  const Token& start = tokens_.peek();
  Expr found = atom();
  if (found.op == Op::parameter && is_graph(scope_.parameters[found.slot].kind)) {
    if (!tokens_.accept("["))
      tokens_.fail(start,
                   phrase("{0} is a graph; {0}[u] is the list of the neighbours of u", start.text));
    found = Expr::make(Op::neighbours, std::move(found), expression());
    tokens_.expect("]");
  }
  while (tokens_.accept("[")) found = checked(within_brackets(as_list(std::move(found), start)));
  return found;
}

/// An item or a slice of the list, after the opening bracket.
Expr ExpressionParser::within_brackets(Expr list) {
  const Token& place = tokens_.peek();
  Expr index = item();
  tokens_.expect("]");
  if (index.op != Op::span)
    return Expr::make(Op::element, std::move(list), as_number(std::move(index), place));
  if (index.is_open())
    tokens_.fail(place, phrase("a slice needs its last index, as in h[1..len(h) - 1]"));
  index.args.insert(index.args.begin(), std::move(list));
  return Expr::make(Op::slice, std::move(index.args));
}

/// What follows an opening bracket: numbers, a comprehension, or one list.
Expr ExpressionParser::bracketed(std::string_view closing) {
  if (closing != ")" && tokens_.accept(closing)) return Expr::make(Op::list, {});
  const std::size_t element = tokens_.place();
  if (const std::optional<std::size_t> loop = tokens_.find("for")) {
    tokens_.seek(*loop);
    Expr found = comprehension(element);
    tokens_.expect(closing);
    return found;
  }
  const Token& start = tokens_.peek();
  Expr first = item();
  const bool stands_alone = closing == ")" ? is_list(first) || lenient_ : first.op == Op::span;
  if (stands_alone && tokens_.accept(closing)) return first;
  Expr found = list_of(as_number(std::move(first), start));
  if (!tokens_.accept(",")) {
    tokens_.expect(closing);
    return found;
  }
  for (Expr& other : items(closing)) found.args.push_back(std::move(other));
  return Expr::make(Op::list, std::move(found.args));
}

/// From a 'for' on. `element` is the place of what stands before the first.
Expr ExpressionParser::comprehension(std::size_t element) {
  if (!tokens_.accept("for")) {
    const std::size_t end = tokens_.place();
    tokens_.seek(element);
    const Token& start = tokens_.peek();
    Expr value = as_number(item(), start);
    if (tokens_.peek().text != "for") tokens_.fail_expected("'for'");
    tokens_.seek(end);
    return list_of(std::move(value));
  }
  const Nested nested(*this);
  const Token& name = tokens_.peek();
  if (name.kind != Token::Kind::name || is_keyword(name.text))
    tokens_.fail_expected(phrase("a name"));
  tokens_.next();
  tokens_.expect("in");
  std::vector<Expr> args;
  args.push_back(range());
  const std::size_t slot = scope_.tally->comprehensions++;
  inner_names_.emplace_back(name.text, Expr{.op = Op::local, .slot = slot});
  args.push_back(tokens_.accept("if") ? expression() : Expr::constant(1));
  if (tokens_.peek().text == "else")
    tokens_.fail(tokens_.peek(),
                 phrase("a choice comes before the loop, as in [(1 if x > 0 else 2) for x in h]"));
  args.push_back(comprehension(element));
  inner_names_.pop_back();
  Expr made = Expr::make(Op::comprehension, std::move(args));
  made.slot = slot;
  return checked(std::move(made));
}

Expr ExpressionParser::aggregate(const Operator& entry) {
  const Token& start = tokens_.peek();
  const bool is_generator = tokens_.find("for").has_value();
  const bool is_several = tokens_.find(",").has_value();
  // min(a) was always a. For the others one number is a slip.
  if (is_generator || is_several || entry.op == Op::least_of || entry.op == Op::greatest_of)
    return Expr::make(entry.op, {bracketed(")")});
  Expr list = as_list(item(), start);
  tokens_.expect(")");
  return Expr::make(entry.op, {std::move(list)});
}

Expr ExpressionParser::list_function(const Token& name) {
  const Token& start = tokens_.peek();
  if (tokens_.find("for")) tokens_.fail(start, phrase("put this list in square brackets"));
  std::vector<Expr> args = {as_list(item(), start)};
  if (name.text == "without") {
    tokens_.expect(",");
    args.push_back(expression());
  }
  tokens_.expect(")");
  if (name.text != "indices")
    return Expr::make(find_operator(name.text, Role::range)->op, std::move(args));
  const Expr length = Expr::make(Op::length, std::move(args));
  return Expr::make(Op::span, {}, Expr::make(Op::subtract, length, Expr::constant(1)));
}

Expr ExpressionParser::call(const Token& name) {
  if (const Operator* found = find_operator(name.text, Role::aggregate)) return aggregate(*found);
  if (name.text == "subsets")
    tokens_.fail(name, phrase("'subsets' is for the loop of a rule, as in 'for s in subsets(h)'"));
  if (name.text == "indices" || name.text == "reverse" || name.text == "sorted" ||
      name.text == "without")
    return list_function(name);
  const Operator* found = find_operator(name.text, Role::function);
  if (found == nullptr) found = find_operator(name.text, Role::range);
  if (found == nullptr) {
    std::vector<std::string> names = built_in_names();
    for (const Definition& one : scope_.definitions) names.push_back(one.name);
    tokens_.fail(name,
                 phrase("unknown function {}{}", quote(name.text),
                        name.text == "range" ? phrase("; a range is written with two points: 1..3")
                        : !own_name_.empty() && suggestion(name.text, names).empty()
                            ? phrase("; a definition may use only earlier ones")
                            : suggestion(name.text, names)));
  }
  std::vector<Expr> args = items(")");
  if (found->op == Op::digits && args.size() == 1) args.push_back(Expr::constant(10));
  if (found->chained && args.size() >= 2) return Expr::fold(found->op, std::move(args), 0);
  if (std::ssize(args) == found->operands) return Expr::make(found->op, std::move(args));
  tokens_.fail(name, phrase("{} takes {}{}", name.text,
                            found->operands == 1 ? phrase("one number") : phrase("two numbers"),
                            found->chained ? phrase(" or more") : ""));
}

void ExpressionParser::expand(std::size_t size, const Token& token) const {
  scope_.tally->expanded += size;
  if (scope_.tally->expanded > max_expanded)
    outermost_line_->fail(
        outermost_use_ != nullptr ? *outermost_use_ : token,
        phrase("written out, the definitions come to more than 10^6 signs, which is the limit"));
}

Expr ExpressionParser::defined(const Definition& definition, const Token& name) {
  std::vector<Expr> operands;
  if (tokens_.accept("(") && !tokens_.accept(")")) {
    if (tokens_.find("for"))
      tokens_.fail(tokens_.peek(), phrase("put this list in square brackets"));
    do {
      operands.push_back(item());
    } while (tokens_.accept(","));
    tokens_.expect(")");
  }
  if (operands.size() != definition.operands.size()) {
    tokens_.fail(name, phrase("{} takes {}, but this gives {}", name.text,
                              plural_phrase(definition.operands.size(), "value"), operands.size()));
  }
  if (definition_depth_ == max_definition_depth)
    outermost_line_->fail(*outermost_use_,
                          phrase("definitions are nested more than 20 deep, which is the limit"));
  const Token* const outer =
      std::exchange(outermost_use_, outermost_use_ != nullptr ? outermost_use_ : &name);
  expand(definition.line.size(), name);
  Expr body = body_of(definition, std::move(operands), lenient_);
  outermost_use_ = outer;
  return body;
}

Expr ExpressionParser::body_of(const Definition& definition, std::vector<Expr> operands,
                               bool lenient) {
  NameScope outer = scope_;
  outer.variables.resize(scope_.width);
  outer.definitions = scope_.definitions.first(&definition - scope_.definitions.data());
  Tokens tokens(definition.origin, definition.line, definition.line_number);
  tokens.seek(definition.body);
  ExpressionParser parser(tokens, outer);
  parser.nesting_ = nesting_;
  parser.definition_depth_ = definition_depth_ + 1;
  parser.lenient_ = lenient;
  parser.own_name_ = definition.name;
  parser.outermost_use_ = outermost_use_;
  if (outermost_use_ != nullptr) parser.outermost_line_ = outermost_line_;
  for (std::size_t i = 0; i < operands.size(); ++i)
    parser.inner_names_.emplace_back(definition.operands[i], std::move(operands[i]));
  Expr body = parser.item();
  tokens.expect_end();
  return body;
}

void ExpressionParser::check(const Definition& definition) {
  const std::vector<Expr> unknown(definition.operands.size(), {.op = Op::local, .slot = SIZE_MAX});
  body_of(definition, unknown, !unknown.empty());
}

}  // namespace boyi
