// The meaning of expressions.
#pragma once

#include "base/function_ref.hpp"
#include "base/phrase.hpp"
#include "base/sequences.hpp"
#include "language/rule_file.hpp"

namespace boyi {

/// A loop may have so many values, not counting those that would make a number negative. Of a
/// longer one the first few are still tried, which is all that play at a huge size needs.
inline constexpr Word max_range_size = 1'000'000'000'000;
inline constexpr Word tried_of_long_range = 1000;
/// The same for a range inside an expression, which is gone through at every evaluation.
inline constexpr Word max_comprehension = 10'000'000;
inline constexpr std::size_t max_subset_base = 20;

[[noreturn]] void refuse_long_range(Word most = max_range_size);
[[noreturn]] void refuse_long_list();

/// The sequence that a range of that role goes through.
Sequence sequence_of(Op op, Word base = 2);

/// `Numbers` is the arithmetic, as in `ExactNumbers`. The methods throw ArithmeticFault, and are
/// defined in evaluator_methods.hpp.
template <class Numbers>
class BasicEvaluator {
 public:
  using Int = typename Numbers::Int;
  using List = std::vector<Int>;
  /// Returns whether to go on, and so do the functions that take one.
  using Visit = FunctionRef<bool(const Int&)>;

  /// If the position ends in a list, that is all the numbers from its slot on.
  explicit BasicEvaluator(Budget& budget, List values = {})
      : budget_(budget), values_(std::move(values)) {}

  /// The values of the variables, by slot.
  List& values() { return values_; }
  /// The list in that slot. The position's own must be opened before a loop's variable is set.
  List& list_at(std::size_t slot);

  Int value(const Expr& expr) {
    if (expr.op == Op::variable) return values_[expr.slot];
    return expr.op == Op::number ? Int(Numbers::from(expr.value)) : worked_out(expr);
  }
  /// Appends a number, or the numbers of a list.
  void append(const Expr& expr, List& out);
  bool for_each(const Expr& range, Visit visit, Word most = max_range_size);
  bool for_each_in_span(Int low, const Int& high, Visit visit, Word most = max_range_size);
  /// Sets the variable of a rule's loop to each of its values.
  bool for_each_in_loop(const Expr& range, std::size_t slot, FunctionRef<bool()> visit);

 private:
  template <class Value, class Make>
  const Value& kept(std::map<const Expr*, Value>& memo, const Expr& expr, Value& fresh,
                    const Make& make);
  const List& list(const Expr& expr, List& fresh);
  Int worked_out(const Expr& expr);
  Int kept_aggregate(const Expr& expr);
  Int aggregate(const Expr& expr);
  void append_taken(const Expr& taken, List& out);
  void append_rearranged(const Expr& list, List& out);
  Int element(const Expr& expr);
  Words shared_numbers(const Expr& list);
  Int extreme(const Expr& expr);
  Int length(const Expr& range);
  std::size_t index(const Int& place, std::size_t size) const;
  bool for_each_chosen(const Expr& comprehension, Visit visit);
  bool for_each_term(const Expr& range, Visit visit, Word most);

  Budget& budget_;
  List values_;
  std::vector<List> lists_;
  std::vector<std::pair<std::size_t, Int>> locals_;  // Of the comprehensions in hand.
  std::size_t outermost_read_ = SIZE_MAX;            // A place in `locals_`.
  Word chosen_ = 0;                                  // How many values they have gone through.
  // What no comprehension in hand can change.
  std::map<const Expr*, Int> kept_numbers_;
  std::map<const Expr*, List> kept_lists_;
};

struct ExactNumbers {
  using Int = Number;

  static const Number& from(const Number& n) { return n; }
  static Number from_word(Word n) { return to_number(n); }
  static const Number& exact(const Number& n) { return n; }
  static Word clamped(const Number& n) { return clamp_to_word(n); }
  /// Of an operation or a copy. For small numbers most of it is their allocation.
  static Work work(const Number& n) { return 40 + bit_length(n); }
  static Number operate(Op op, const Number& a, const Number& b) { return apply(op, a, b); }
  /// The highest first.
  static Position digits(const Number& n, const Number& base, Budget& budget);
};

extern template class BasicEvaluator<ExactNumbers>;
using Evaluator = BasicEvaluator<ExactNumbers>;

/// Runs `work`, and turns an ArithmeticFault into an error that names the line and the position.
template <class Work>
auto at_rule(const RuleFile& file, int line, const Position& position, Work work) {
  try {
    return work();
  } catch (const ArithmeticFault& fault) {
    const Phrase where = !position.empty() ? phrase(" in position {}", brief(position))
                         : file.has_list   ? phrase(" in the position with no heaps")
                                           : "";
    throw InputError(file.source->at_line(line, fault.words() + where));
  }
}

bool holds(const RuleFile& file, const Condition& condition, const Position& position,
           Budget& budget);

}  // namespace boyi
