// The plan of an emitted program: tables, variables and functions, in no particular language. It
// has only what C++98 and Python both have, and no function calls itself. A printer spells it out.
#pragma once

#include <functional>
#include <list>
#include <map>
#include <optional>
#include <set>

#include "language/operators.hpp"

namespace boyi {

/// An expression.
struct Code {
  enum class Kind {
    constant,
    name,
    text,
    operation,   ///< `op`, as the rule language means it.
    negation,    ///< Of a truth.
    choice,      ///< A truth, and the value if it holds and if not.
    conversion,  ///< Its operand as another type.
    call,        ///< Of a function of the plan, or of a helper that each printer has.
    list,
    element,
    length
  };
  enum class Type {
    none,
    truth,
    number,  ///< In C++ 64 bits with a sign,
    wide,    ///< and 128.
    text,
    list,   ///< Of numbers.
    lists,  ///< Of such lists.
    cells,  ///< A list of small numbers.
    table,  ///< Numbers, each by a list,
    memo    ///< or by up to four numbers.
  };

  Code() = default;
  Code(int n) : low(n), high(n) {}
  static Code constant(const Number& n);
  static Code named(std::string own_name, Type own_type = Type::number);
  static Code of_text(std::string text);
  static Code of_truth(bool truth);
  static Code of(Kind own_kind, Type own_type, std::vector<Code> operands);
  static Code call(std::string function, Type result, std::vector<Code> operands = {});
  /// It is wide if an operand is. Nothing is known of its bounds but that it is natural.
  static Code operation(Op own_op, std::vector<Code> operands);

  Code operator[](Code index) const;
  Code length() const { return of(Kind::length, Type::number, {*this}); }
  Code within(Number least, Number most) const;
  bool is_constant(int n) const { return kind == Kind::constant && low == n; }

  Kind kind = Kind::constant;
  Type type = Type::number;
  Op op = Op::number;
  std::string name;  ///< Or the text.
  std::vector<Code> args;
  // Bounds on its value or, for a list, on its numbers.
  Number low;
  Number high;
};

using Codes = std::vector<Code>;

// For a program's own bookkeeping, whose numbers are natural and cannot overflow.
Code operator+(Code x, Code y);
Code operator-(Code x, Code y);
Code operator*(Code x, Code y);
Code operator/(Code x, Code y);
Code operator%(Code x, Code y);
Code operator^(Code x, Code y);
Code operator<(Code x, Code y);
Code operator<=(Code x, Code y);
Code operator>(Code x, Code y);
Code operator>=(Code x, Code y);
Code is_equal(Code x, Code y);
Code differs(Code x, Code y);
Code negation(Code truth);
/// These leave out what is plainly true, or plainly false.
Code all_hold(const Codes& truths);
Code any_holds(const Codes& truths);
Code chosen(Code truth, const Code& then, const Code& otherwise);
Code converted(Code value, Code::Type type);
Code list_of(Codes numbers);

Codes concatenated(Codes first, const Codes& second);

/// Each is made by the function of `Block` that has its name, and has that one's operands.
// clang-format off
enum class Action {
  comment, declare, assign, update, append, clear, exchange, run, write, give, leave_loop, next_turn,
  when, repeat_while, repeat_times, count, each
};
// clang-format on

struct Instruction;

/// Statements. A function that opens a block returns it, and it stays where it is.
class Block {
 public:
  void comment(std::string text);
  /// Returns the variable. With no value it is 0, false or empty.
  Code declare(Code variable, std::optional<Code> value = std::nullopt);
  void assign(Code target, Code value);
  /// target = target `op` value
  void update(Code target, Op op, Code value);
  void append(Code list, Code item);
  void clear(Code container);
  void exchange(Code x, Code y);
  void run(Code call);
  /// A text, or a number in decimal.
  void write(Code value);
  /// Ends the program with a message and the exit code 2.
  void stop(std::string why);
  void give(std::optional<Code> result = std::nullopt);
  void leave_loop();
  void next_turn();
  /// Adds all that the other block has.
  void splice(Block other);

  /// For a truth that plainly holds, this is the block itself.
  Block& when(Code truth);
  std::pair<Block&, Block&> when_or_else(Code truth);
  Block& repeat_while(Code truth);
  Block& repeat_times(Code count);
  /// From `first` to `last`, both included.
  Block& count(Code variable, Code first, Code last);
  /// The list must be a variable.
  Block& each(Code variable, Code list);

  const std::list<Instruction>& instructions() const { return instructions_; }
  /// Visits every instruction in it, at any depth.
  void for_each(const std::function<void(const Instruction&)>& visit) const;
  bool reads(const std::string& name) const;
  /// Whether it gives the variable another value, as against changing what that holds.
  bool assigns(const std::string& name) const;

 private:
  Instruction& add(Action action, Codes operands);

  std::list<Instruction> instructions_;
};

struct Instruction {
  Action action = Action::comment;
  Codes operands;
  Op op = Op::number;
  Block body;
  Block otherwise;
};

struct Function {
  /// A call of it.
  Code operator()(Codes args) const { return Code::call(name, result, std::move(args)); }

  std::string comment;
  std::string name;
  Code::Type result = Code::Type::none;
  Codes parameters;
  Block body;
};

/// A variable that all functions share. With items, it is a list that never changes.
struct Global {
  std::string comment;
  Code variable;
  std::optional<Position> items;
};

/// How the helpers `has_word`, `read_number` and the like cut the input into words.
struct Reading {
  bool by_lines = false;  ///< A word is read only from the line in hand.
  std::size_t skipped_lines = 0;
  std::vector<std::string> until;  ///< For `read_end`.
};

struct ProgramPlan {
  /// Drops what `main`, the last function, never comes to use.
  void prune();
  /// Visits every expression and all its operands.
  void for_each_code(const std::function<void(const Code&)>& visit) const;

  std::string heading;
  Reading reading;
  std::vector<Global> globals;
  std::vector<Function> functions;  ///< Each after those that it calls.
};

/// Gives out the names of one program.
class Namer {
 public:
  explicit Namer(bool (*is_reserved)(const std::string&)) : is_reserved_(is_reserved) {}

  /// The wanted name if the language and the program leave it free, else one like it.
  std::string fresh(const std::string& wanted);
  /// The same name each time: for one of the game's, and for one of the program's own.
  std::string users(const std::string& wanted) { return shared(wanted, false); }
  std::string own(const std::string& wanted) { return shared(wanted, true); }

 private:
  std::string shared(const std::string& wanted, bool is_own);

  bool (*is_reserved_)(const std::string&);
  std::set<std::string> taken_;
  std::map<std::pair<std::string, bool>, std::string> shared_;
};

}  // namespace boyi
