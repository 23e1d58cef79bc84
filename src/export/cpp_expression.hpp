// Expressions of the rule language as C++17 that is exact. `Number` is a signed 64-bit integer, and
// `Wide` is used just where a step might not fit one.
#pragma once

#include <set>

#include "language/expr.hpp"

namespace boyi {

/// No exact program can be written in this way.
class Inexpressible : public Error {
 public:
  using Error::Error;
};

/// Code, and bounds on its value or, for a list, on its numbers.
struct CppExpression {
  enum class Type { number, wide, truth, list };
  /// From the tightest. What readers or compilers might doubt is `loose`, and gets brackets.
  enum class Binding { atom, product, sum, comparison, both, either, loose };

  std::string code;
  Number low;
  Number high;
  Type type = Type::number;
  Binding binding = Binding::atom;
};

inline Number largest_cpp_number() { return (Number(1) << 63) - 1; }
/// No judge's list is longer.
inline Number longest_cpp_list() { return Number(1) << 31; }

/// The name of the type of a number.
inline const char* cpp_type(const CppExpression& number) {
  return number.type == CppExpression::Type::wide ? "Wide" : "Number";
}

/// A literal, in which the text stays text.
std::string cpp_string(std::string_view text);
/// Lines of comment, likewise.
std::string cpp_comment(std::string_view text);

/// Writes the expressions of one program. Its methods throw Inexpressible.
class CppWriter {
 public:
  /// The user's name if C++ and the program leave it free, else one like it.
  std::string name_for(const std::string& wanted);
  /// The same, but one name each time. The program's `own` names are apart from the user's.
  std::string shared_name(const std::string& wanted, bool own = false);

  CppExpression value(const Expr& expr);
  std::string condition(const Expr& expr);
  /// As a `Number`.
  CppExpression narrow(CppExpression value);
  /// What opens a loop, with its brace. `variable` gets its name, and is told its bounds.
  std::string loop(const Expr& range, CppExpression& variable);
  /// Narrows the variables' bounds by what the condition says of them.
  void assume(const Expr& condition);

  /// How many checks have been written for what has no value, such as a division by 0.
  std::size_t fault_checks() const { return fault_checks_; }

  /// Notes that the program calls this helper, and returns its name.
  std::string use(const std::string& helper);
  /// The types, and the helpers that are used.
  std::string preamble() const;

  std::map<std::size_t, CppExpression> variables;  ///< By slot.
  /// A number too large to keep may stop the program, rather than be refused now.
  bool may_stop = false;
  /// Only the parity of a list's repeats matters.
  bool by_parity = false;

 private:
  CppExpression unchecked(const Expr& expr);
  /// These stop the program at a value that the operator does not take, unless none can occur.
  CppExpression at_least(CppExpression x, int least);
  CppExpression nonzero(CppExpression x);
  /// As `use`, for a helper that stops the program at a fault.
  std::string check_by(const std::string& helper);
  CppExpression arithmetic(Op op, CppExpression x, CppExpression y);
  CppExpression call(const Expr& expr);
  CppExpression choice(const Expr& expr);
  CppExpression aggregate(const Expr& expr);
  CppExpression list(const Expr& expr);
  /// Statements that run `step` on each number of the list, which goes to `item`.
  std::string for_each(const Expr& range, CppExpression& item,
                       const std::function<std::string()>& step);
  std::string terms(const Expr& range, const Number& last);

  std::set<std::string> names_;
  std::map<std::pair<std::string, bool>, std::string> shared_;
  std::set<std::string> helpers_;
  std::map<std::size_t, CppExpression> locals_;
  std::map<const Expr*, CppExpression> hoisted_;
  std::string tables_;
  std::size_t fault_checks_ = 0;
  bool is_hoisting_ = false;
};

}  // namespace boyi
