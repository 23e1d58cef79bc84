// `RuleWalk` finds the moves. Here their parts are sorted and rid of empty heaps, as the rules say.
#include "search/word_moves.hpp"

#include "language/evaluator_methods.hpp"
#include "language/rule_walk.hpp"

namespace boyi {

void WordNumbers::give_up() { throw ArithmeticFault("the word machine is in trouble"); }

std::vector<Word> WordNumbers::digits(Word n, Word base, Budget& /*budget*/) {
  std::vector<Word> found(operate(Op::digit_count, n, base));
  for (auto digit = found.rbegin(); digit != found.rend(); ++digit, n /= base) *digit = n % base;
  return found;
}

template class BasicEvaluator<WordNumbers>;

bool word_moves(const RuleFile& file, const RulePlan& plan, Words position, MoveSink& sink,
                Budget& budget) {
  constexpr Work work_per_number = 12;  // With sorting, and the sink's hashing.
  const std::size_t before_list = file.has_list ? file.width() - 1 : 0;
  std::vector<Word> tidy;
  std::vector<std::size_t> cuts;
  std::optional<RuleWalk<WordNumbers>> walk;
  const auto pass_on = [&](const RuleWalk<WordNumbers>::Parts& parts) {
    const auto& [numbers, ends, counts] = parts;
    budget.spend(20 + work_per_number * numbers.size());
    if (ends.empty()) return sink.take({Packed::nothing()});
    const Words copies = plan.rule.has_fixed_parts() ? Words() : counts;
    if (ends.size() == 1 && !file.positive && !file.unordered)
      return sink.take({.first = {numbers, {}, copies}, .gain = walk->gain()});
    tidy.clear();
    cuts.clear();
    for (std::size_t part = 0, start = 0; part < ends.size(); start = ends[part++]) {
      if (part > 0) cuts.push_back(tidy.size());
      const auto loose = static_cast<Word>(tidy.size() + before_list);
      for (std::size_t i = start; i < ends[part]; ++i) {
        if (numbers[i] != 0 || !file.positive || i < start + before_list)
          tidy.push_back(numbers[i]);
      }
      if (file.unordered) std::sort(tidy.begin() + loose, tidy.end());
    }
    return sink.take({.first = {tidy, cuts, copies}, .gain = walk->gain()});
  };
  budget.spend(100 + 2 * position.size());
  walk.emplace(file, plan, std::vector(position.begin(), position.end()), budget, pass_on);
  walk->smallest_first = sink.smallest_first;
  return walk->run();
}

}  // namespace boyi
