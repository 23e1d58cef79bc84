#include "language/rule_parser.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"

namespace boyi {
namespace {

class RuleParser {
 public:
  RuleParser(Tokens& tokens, NameScope scope)
      : tokens_(tokens),
        scope_(std::move(scope)),
        parser_(tokens, scope_),
        has_list_(!scope_.lists.empty()) {}

  Rule parse(const Token& word) {
    foresee_loops();
    if (word.text == "split") {
      split(word);
    } else if (word.text == "take" && names_its_heaps()) {
      take_from();
    } else {
      tuples(word.text == "take");
    }
    scope_.variables.resize(scope_.width);
    while (tokens_.accept("for")) {
      std::string name = new_name(tokens_, scope_);
      tokens_.expect("in");
      rule_.loops.push_back(parser_.loop_range());
      rule_.loop_names.push_back(name);
      scope_.variables.push_back(std::move(name));
    }
    if (tokens_.accept("if")) rule_.condition = parser_.expression();
    if (tokens_.peek().text == "for")
      tokens_.fail(tokens_.peek(), phrase("every 'for' comes before the 'if'"));
    if (tokens_.accept("score")) {
      rule_.score = parser_.expression();
      rule_.again = tokens_.accept("again");
      if (tokens_.peek().text == "for" || tokens_.peek().text == "if")
        tokens_.fail(tokens_.peek(), phrase("the score comes last, after 'for' and 'if'"));
    }
    if (tokens_.peek().text == "again" && !rule_.score)
      tokens_.fail(tokens_.peek(), phrase("'again' follows a score, as in 'score 0 again'"));
    return std::move(rule_);
  }

 private:
  // The targets use names that the loops introduce later in the line.
  void foresee_loops() {
    const std::vector<Token>& all = tokens_.all();
    int unclosed = 0;
    for (const Token& token : all) unclosed += token.bracket();
    int depth = 0;
    for (std::size_t i = 0; i + 1 < all.size(); depth += all[i++].bracket()) {
      if (all[i].text != "for" || (depth > 0 && unclosed == 0)) continue;
      if (scope_.variables.size() == scope_.width + RuleFile::max_width)
        tokens_.fail(all[i + 1], phrase("a rule has 16 loops at most"));
      if (i + 4 < all.size() && all[i + 3].text == "subsets" && all[i + 4].text == "(" &&
          scope_.definition("subsets") == nullptr)
        scope_.lists.push_back(scope_.variables.size());
      scope_.variables.push_back(all[i + 1].text);
    }
  }

  bool names_its_heaps() const {
    const std::optional<std::size_t> from = tokens_.find("from");
    return from && from < tokens_.find("for").value_or(SIZE_MAX) &&
           from < tokens_.find("if").value_or(SIZE_MAX);
  }

  void split(const Token& word) {
    if (scope_.width > 1 || has_list_)
      tokens_.fail(word,
                   phrase("'split' is for a position of one number; write 'move (...) and (...)'"));
    rule_.targets = {{parser_.list()}};
    rule_.spreads = true;
  }

  void take_from() {
    std::vector<Expr>& target = rule_.targets.emplace_back();
    for (std::size_t i = 0; i < scope_.width; ++i)
      target.push_back(*scope_.find(scope_.variables[i]));
    do {
      Expr amount = parser_.expression();
      tokens_.expect("from");
      const Token& name = tokens_.peek();
      const std::optional<Expr> heap = scope_.find(name.text);
      if (!heap || !heap->is_variable() || heap->slot >= scope_.width)
        tokens_.fail(name, phrase("'from' needs a name of the position, as in 'take 1 from {}'",
                                  example_heap()));
      tokens_.next();
      Expr& changed = target[heap->slot];
      changed = heap->is_list()
                    ? Expr::make(Op::taken, {std::move(changed), std::move(amount), indexes()})
                    : Expr::make(Op::subtract, std::move(changed), std::move(amount));
      if (changed.depth > ExpressionParser::max_depth)
        tokens_.fail(
            name, phrase("this takes from more than 500 heaps; a list of indexes can name more"));
    } while (tokens_.accept(","));
  }

  Expr indexes() {
    if (!tokens_.accept("[")) {
      tokens_.fail(tokens_.peek(),
                   phrase("say which heap, as in {0}[i], or {0}[indices({0})] for all of them",
                          scope_.variables[scope_.width - 1]));
    }
    Expr places = parser_.item();
    tokens_.expect("]");
    return parser_.is_list(places) ? places : Expr::make(Op::list, {std::move(places)});
  }

  std::string example_heap() const {
    return scope_.variables[scope_.width - 1] + (has_list_ ? "[0]" : "");
  }

  void tuples(bool take) {
    const auto names = std::span(scope_.variables).first(scope_.width);
    if (take && has_list_) {
      tokens_.fail(
          tokens_.peek(),
          phrase("say which heap, as in 'take 1 from {0}[i] for i in indices({0})'", names.back()));
    }
    do {
      const Token& start = tokens_.peek();
      if (!tokens_.accept("(")) {
        tokens_.fail(start, phrase("write the numbers in brackets, as in '{}'",
                                   take        ? "take (1)"
                                   : has_list_ ? "move ([x - 1 for x in h])"
                                               : "move (n - 1)"));
      }
      if (take && !rule_.targets.empty())
        tokens_.fail(start, phrase("only 'move' can split: write 'move (...) and (...)'"));
      if (rule_.targets.size() == RuleFile::max_width)
        tokens_.fail(start,
                     phrase("a move leaves 16 parts at most; 'split' takes a list of any length"));
      std::vector<Expr>& target = rule_.targets.emplace_back(parser_.items(")", has_list_));
      if (target.size() != names.size()) {
        tokens_.fail(start, phrase("a position has {}{} ({}), but this has {}",
                                   plural_phrase(names.size() - (has_list_ ? 1 : 0), "number"),
                                   has_list_ ? phrase(" and a list") : "", fmt::join(names, ", "),
                                   target.size()));
      }
      for (std::size_t i = 0; take && i < target.size(); ++i)
        target[i] = Expr::make(Op::subtract, Expr::variable(i), std::move(target[i]));
    } while (tokens_.accept("and"));
  }

  Tokens& tokens_;
  NameScope scope_;
  ExpressionParser parser_;
  bool has_list_;
  Rule rule_;
};

}  // namespace

Rule parse_rule(Tokens& tokens, const Token& word, NameScope scope) {
  return RuleParser(tokens, std::move(scope)).parse(word);
}

std::string new_name(Tokens& tokens, const NameScope& scope) {
  const Token& token = tokens.peek();
  if (token.kind != Token::Kind::name || is_keyword(token.text))
    tokens.fail_expected(phrase("a name"));
  if (scope.find(token.text) || scope.definition(token.text) != nullptr)
    tokens.fail(token, phrase("{} is already in use", quote(token.text)));
  return tokens.next().text;
}

}  // namespace boyi
