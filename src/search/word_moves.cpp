// Where the last loop moves the targets by equal steps, they are evaluated at its first two values
// only. That gives the values at which no number is negative, and each move by a multiplication.
#include "search/word_moves.hpp"

#include "language/evaluator_methods.hpp"
#include "model/exact_moves.hpp"

namespace boyi {

void WordNumbers::give_up() { throw ArithmeticFault("the word machine is in trouble"); }

std::vector<Word> WordNumbers::digits(Word n, Word base, Budget& /*budget*/) {
  std::vector<Word> found(operate(Op::digit_count, n, base));
  for (auto digit = found.rbegin(); digit != found.rend(); ++digit, n /= base) *digit = n % base;
  return found;
}

template class BasicEvaluator<WordNumbers>;

/// Its methods return whether to go on.
class WordRule::Run {
 public:
  Run(const WordRule& own, Words position, MoveSink& sink, Budget& budget)
      : own_(own),
        file_(own.file_),
        rule_(own.rule_),
        sink_(sink),
        budget_(budget),
        evaluator_(budget, {position.begin(), position.end()}) {
    budget.spend(100 + 2 * position.size());
    if (file_.has_list) evaluator_.list_at(file_.width() - 1);
    evaluator_.values().resize(file_.width() + rule_.loops.size());
  }

  bool loop(std::size_t depth) {
    if (depth == rule_.loops.size()) {
      if (!is_allowed()) return true;
      evaluate(first_);
      return pass_on(first_);
    }
    const Expr& range = rule_.loops[depth];
    if (own_.is_stepped_ && depth + 1 == rule_.loops.size()) return stepped(range);
    return evaluator_.for_each_in_loop(range, file_.width() + depth,
                                       [&] { return loop(depth + 1); });
  }

 private:
  /// A loop with fewer values keeps the order in which it was written.
  static constexpr Word many_moves = 4;

  bool is_allowed() { return evaluator_.value(rule_.condition) != 0; }

  /// Fills `numbers`, `ends_` and `copies_`.
  void evaluate(std::vector<Word>& numbers) {
    numbers.clear();
    ends_.clear();
    copies_.clear();
    if (rule_.spreads) return evaluate_spread(numbers);
    for (std::size_t i = 0; i < rule_.targets.size(); ++i) {
      const Word count = rule_.copies.empty() ? 1 : evaluator_.value(rule_.copies[i]);
      if (count <= 0) continue;
      for (const Expr& item : rule_.targets[i]) evaluator_.append(item, numbers);
      ends_.push_back(numbers.size());
      copies_.push_back(count);
    }
  }

  void evaluate_spread(std::vector<Word>& numbers) {
    const std::vector<Expr>& target = rule_.targets[0];
    for_each_counted(evaluator_, target[0], Word{1}, [&](Word heap, Word count) {
      numbers.push_back(heap);
      for (const Expr& rest : std::span(target).subspan(1)) evaluator_.append(rest, numbers);
      ends_.push_back(numbers.size());
      copies_.push_back(count);
    });
  }

  bool pass_on(Words numbers) {
    constexpr Work work_per_number = 12;  // With sorting, and the sink's hashing.
    budget_.spend(20 + work_per_number * numbers.size());
    if (std::ranges::any_of(numbers, [](Word n) { return n < 0; })) return true;
    if (ends_.empty()) return sink_.take({Packed::nothing()});
    const Words copies = rule_.has_fixed_parts() ? Words() : copies_;
    if (ends_.size() == 1 && !file_.positive && !file_.unordered)
      return sink_.take({{numbers, {}, copies}});
    tidy_.clear();
    cuts_.clear();
    const std::size_t fixed = file_.has_list ? file_.width() - 1 : 0;
    for (std::size_t part = 0, start = 0; part < ends_.size(); start = ends_[part++]) {
      if (part > 0) cuts_.push_back(tidy_.size());
      const auto loose = static_cast<Word>(tidy_.size() + fixed);
      for (std::size_t i = start; i < ends_[part]; ++i) {
        if (numbers[i] != 0 || !file_.positive || i < start + fixed) tidy_.push_back(numbers[i]);
      }
      if (file_.unordered) std::sort(tidy_.begin() + loose, tidy_.end());
    }
    return sink_.take({{tidy_, cuts_, copies}});
  }

  bool stepped(const Expr& span) {
    const Word low = evaluator_.value(span.args[0]);
    if (!high_ || own_.high_varies_) high_ = evaluator_.value(span.args[1]);
    const Word high = *high_;
    Word& variable = evaluator_.values().back();
    if (low > high || (!own_.condition_varies_ && !is_allowed())) return true;
    variable = WordNumbers::operate(Op::add, low, 1);
    evaluate(step_);
    variable = low;
    evaluate(first_);
    Word skipped = 0;
    Word last = high - low;
    Word drift = 0;
    for (std::size_t i = 0; i < first_.size(); ++i) {
      const Word start = first_[i];
      const Word step = step_[i] -= start;
      if (start < 0 && step <= 0) return true;
      if (start < 0) skipped = std::max(skipped, (-1 - start) / step + 1);
      if (step < 0) last = std::min(last, start / -step);
      drift += step < 0 ? -1 : step > 0 ? 1 : 0;
    }
    const bool reversed = sink_.smallest_first && drift < 0 && last - skipped > many_moves;
    row_.resize(first_.size());
    return evaluator_.for_each_in_span(skipped, last, [&](Word turn) {
      const Word times = reversed ? skipped + (last - turn) : turn;
      variable = low + times;
      if (own_.condition_varies_ && !is_allowed()) return true;
      for (std::size_t i = 0; i < row_.size(); ++i) {
        row_[i] = step_[i] == 0
                      ? first_[i]
                      : WordNumbers::operate(Op::add, first_[i],
                                             WordNumbers::operate(Op::multiply, times, step_[i]));
      }
      return pass_on(row_);
    });
  }

  const WordRule& own_;
  const RuleFile& file_;
  const Rule& rule_;
  MoveSink& sink_;
  Budget& budget_;
  WordEvaluator evaluator_;
  std::optional<Word> high_;  // Of the last loop.
  std::vector<Word> first_;   // These three hold the parts as the rule has them,
  std::vector<Word> step_;
  std::vector<Word> row_;
  std::vector<std::size_t> ends_;
  std::vector<Word> copies_;
  std::vector<Word> tidy_;  // and this one as they are passed on.
  std::vector<std::size_t> cuts_;
};

WordRule::WordRule(const RuleFile& file, const Rule& rule) : file_(file), rule_(rule) {
  if (rule.loops.empty() || rule.loops.back().op != Op::span || !rule.has_fixed_parts()) return;
  const std::size_t last = file.width() + rule.loops.size() - 1;
  condition_varies_ = rule.condition.uses(last);
  high_varies_ = rule.loops.back().args[1].uses(file.width());
  is_stepped_ = std::ranges::all_of(rule.targets, [&](const std::vector<Expr>& target) {
    return std::ranges::all_of(target, [&](const Expr& item) { return is_affine(item, last); });
  });
}

bool WordRule::moves(Words position, MoveSink& sink, Budget& budget) const {
  return Run(*this, position, sink, budget).loop(0);
}

}  // namespace boyi
