// Expressions of the rule language: operators in expression_parser.cpp, and lists, calls and
// definitions in list_parser.cpp.
#pragma once

#include "language/rule_file.hpp"
#include "language/tokens.hpp"

namespace boyi {

struct NameScope {
  /// What all the expressions of a file share.
  struct Tally {
    std::size_t comprehensions = 0;
    std::size_t expanded = 0;  ///< The tokens and operations that definitions have stood for.
  };

  /// The variable or the parameter of that name.
  std::optional<Expr> find(const std::string& name) const;
  const Definition* definition(const std::string& name) const;

  std::span<const Parameter> parameters;
  std::vector<std::string> variables;  ///< By slot.
  std::size_t width = 0;               ///< How many of them are the position's.
  std::vector<std::size_t> lists;      ///< The slots of those that are lists.
  std::span<const Definition> definitions;
  /// A person wrote the text. In what boyi has printed, `x or 0` is no slip.
  bool is_typed = true;
  std::shared_ptr<Tally> tally = std::make_shared<Tally>();
};

class ExpressionParser {
 public:
  static constexpr int max_nesting = 100;
  static constexpr int max_depth = 500;
  static constexpr int max_definition_depth = 20;
  static constexpr std::size_t max_expanded = 1'000'000;

  ExpressionParser(Tokens& tokens, const NameScope& scope) : tokens_(tokens), scope_(scope) {}

  /// A number.
  Expr expression();
  /// A list, or a span or a sequence.
  Expr range();
  /// The same, where a number is more likely a slip for a list of one.
  Expr list();
  /// A range or `subsets`.
  Expr loop_range();
  /// What may stand between brackets: a number, a range or a choice.
  Expr item();
  /// One or more, with commas, and then `closing`. If `list_last`, the last is a list.
  std::vector<Expr> items(std::string_view closing, bool list_last = false);
  /// Reads the body of a definition that may never be used, for its mistakes.
  void check(const Definition& definition);

  bool is_list(const Expr& expr) const;
  Expr as_number(Expr expr, const Token& start) const;
  Expr as_list(Expr expr, const Token& start) const;

 private:
  /// Counts a level of nesting while it lasts.
  class Nested {
   public:
    explicit Nested(ExpressionParser& parser);
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;
    ~Nested() { --parser_.nesting_; }

   private:
    ExpressionParser& parser_;
  };

  Expr operation(Level level);
  Expr connective_operand(Level level, bool is_joined);
  [[noreturn]] void fail_on_joined_numbers(const Token& start) const;
  Expr combined(Op op, Expr left, Expr right, const Token& sign) const;
  Expr negation();
  Expr comparisons();
  bool at_membership() const;
  Expr membership(const std::vector<Expr>& subject);
  Expr listed_cases(const std::vector<Expr>& subject);
  Expr unary();
  Expr atom();
  Expr named(const Token& name);
  Expr number(const Token& token);
  Expr checked(Expr expr) const;
  bool is_name(const std::string& word) const;

  Expr indexed();
  Expr within_brackets(Expr list);
  Expr list_function(const Token& name);
  Expr number_or_range(Level level);
  Expr sequence(const Operator& entry, Level level);
  Expr range_from(Op op, Expr first, bool endless, Level level);
  Expr bracketed(std::string_view closing);
  Expr comprehension(std::size_t element);
  Expr call(const Token& name);
  Expr aggregate(const Operator& entry);
  Expr defined(const Definition& definition, const Token& name);
  Expr body_of(const Definition& definition, std::vector<Expr> operands, bool lenient);
  void expand(std::size_t size, const Token& token) const;

  Tokens& tokens_;
  const NameScope& scope_;
  /// The variables of comprehensions and the operands of a definition. They hide other names.
  std::vector<std::pair<std::string, Expr>> inner_names_;
  const Token* outermost_use_ = nullptr;  // Of a definition, which its limits are blamed on.
  const Tokens* outermost_line_ = &tokens_;
  std::string own_name_;  // Of the definition that is being read.
  int nesting_ = 0;
  int definition_depth_ = 0;
  bool lenient_ = false;  // It is not known which operands are lists.
};

}  // namespace boyi
