// Expressions of the rule language as exact code. Where a language's integers have a size, a `wide`
// is used just where a step might not fit a `number`.
#pragma once

#include "base/function_ref.hpp"
#include "emit/printer.hpp"
#include "language/expr.hpp"

namespace boyi {

/// No exact program can be written in this way.
class Inexpressible : public Error {
 public:
  using Error::Error;
};

inline Number largest_plain_number() { return (Number(1) << 63) - 1; }
/// The bound of a number that has none, in a language with big integers.
inline Number no_bound() { return Number(1) << 1000; }
/// No judge's list is longer.
inline Number longest_judged_list() { return Number(1) << 31; }
/// For an estimate of time: the length of a list that is read, and the value of a parameter.
inline constexpr int usual_size = 100;

/// Whether a program has room for a table of these numbers.
bool fits_in_program(const Position& items);

/// Makes the expressions of one program. Its methods throw Inexpressible. A copy serves for a
/// trial.
class Coder {
 public:
  /// Fills the block of a loop, given the loop's variable.
  using Body = FunctionRef<void(Block&, const Code&)>;

  explicit Coder(const Printer& printer)
      : names(printer.is_reserved), has_big_integers_(printer.has_big_integers) {}

  Code value(const Expr& expr);
  Code condition(const Expr& expr);
  /// As a `number`.
  Code narrow(Code value);
  /// Narrows the variables' bounds by what the condition, with that truth, says of them.
  void assume(const Expr& condition, bool truth = true);

  void loop(Block& block, const Expr& range, const std::string& name, Body body);
  /// The same for any list, which is stored only where it must be. The body may come several times.
  void for_each(Block& block, const Expr& range, Body body);

  /// A variable of the program's own, with one name in every function.
  Code local(const std::string& name, Code::Type type = Code::Type::number) {
    return Code::named(names.own(name), type);
  }
  /// The value itself if it is a name or a constant, and otherwise a new variable that holds it.
  Code held(Block& block, const std::string& name, Code value);
  Code global(const std::string& name, Code::Type type, std::string comment = "");
  Code table(const std::string& name, Position items, std::string comment = "");

  /// How many checks have been written for what has no value, such as a division by 0.
  std::size_t fault_checks() const { return fault_checks_; }

  ProgramPlan plan;
  Namer names;
  std::map<std::size_t, Code> variables;  ///< By slot.
  /// A number too large to keep may stop the program, rather than be refused now.
  bool may_stop = false;
  /// A negative number may matter, and not just its sign.
  bool keeps_signs = false;
  Block prologue;  ///< What `main` does first.
  /// Only the parity of a list's repeats matters.
  bool by_parity = false;
  /// The turns of all the loops that have been written, at most.
  double steps = 0;

 private:
  Code unchecked(const Expr& expr);
  Code operate(Op op, Code x, Code y);
  Code typed(Op op, Codes operands, const Number& low, const Number& high) const;
  Code power(Op op, const Code& x, Code exponent);
  std::optional<Code> times_root(const Expr& square);
  /// These stop the program at a value that the operator does not take, unless none can occur.
  Code at_least(Code x, int least);
  Code nonzero(Code x);
  Code checked(const std::string& helper, Code::Type type, Codes args);

  // Lists.
  void repeat(Block& block, const Code& variable, double turns, Body body);
  void loop_over_terms(Block& block, const Expr& range, const std::string& name, Body body);
  Code terms(Block& block, const Expr& range, const Number& last);
  Code list(const Expr& expr);
  Code of_data(const Data& data);
  Code aggregate(const Expr& expr);
  Code accumulated(Block& block, Op op, const Expr& range);
  Expr with_invariants_held(Block& block, const Expr& expr);
  Code by_function(const Expr& expr, const std::string& name, FunctionRef<Code(Block&)> result);

  bool has_big_integers_;
  std::map<std::size_t, Code> locals_;
  std::map<const Data*, Code> graphs_;
  std::size_t fault_checks_ = 0;
  std::size_t held_invariants_ = 0;
  double outer_turns_ = 1;  // Of the loops round the code in hand.
};

}  // namespace boyi
