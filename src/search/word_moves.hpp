// Rules with lists, on machine words. `Program` is faster, but has no lists. An ArithmeticFault
// from here may be a mere overflow, so it is for the exact evaluator to say.
#pragma once

#include "language/evaluator.hpp"
#include "language/rule_plan.hpp"
#include "model/moves.hpp"
#include "search/word_arithmetic.hpp"

namespace boyi {

struct WordNumbers {
  using Int = Word;

  [[noreturn]] static void give_up();
  static Word from(const Number& n) {
    const Word word = clamp_to_word(n);
    if (!in_word_range(word)) give_up();
    return word;
  }
  static Word from_word(Word n) { return n; }
  static Number exact(Word n) { return to_number(n); }
  static Word clamped(Word n) { return n; }
  static Work work(Word /*n*/) { return 4; }
  /// Most callers name the operator, and inlining leaves just its own case.
  [[gnu::always_inline]] static Word operate(Op op, Word a, Word b) {
    Word result = 0;
    if (!operate_on_words(op, a, b, result)) give_up();
    return result;
  }
  static std::vector<Word> digits(Word n, Word base, Budget& budget);
};

extern template class BasicEvaluator<WordNumbers>;
using WordEvaluator = BasicEvaluator<WordNumbers>;

/// The moves of one rule, with their parts tidied but not known to meet a `require`.
/// Returns whether the sink wants more.
bool word_moves(const RuleFile& file, const RulePlan& plan, Words position, MoveSink& sink,
                Budget& budget);

}  // namespace boyi
