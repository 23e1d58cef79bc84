#include "heaps/heap_game.hpp"

#include <algorithm>

#include "model/take_away.hpp"

namespace boyi {

std::string describe_heap_move(const Number& heap, const Option& to) {
  if (to.size() == 1) return fmt::format("take {}", heap - to[0][0]);
  const Number taken = heap - to[0][0] - to[1][0];
  return fmt::format("{} {} and {}",
                     taken == 0 ? "split into" : fmt::format("take {} and leave", taken), to[0][0],
                     to[1][0]);
}

std::string HeapGame::rule_text(const std::vector<std::string>& names) const {
  if (const auto& sequence = rules_.sequence) {
    return one_heap_rules(names, sequence->kind == Sequence::Kind::powers
                                     ? fmt::format("powers({})", sequence->base)
                                     : sequence->name());
  }
  std::string text = one_heap_rules(names, "");
  const std::size_t start = text.size();
  for (const AmountRange& range : rules_.ranges)
    text += one_heap_rules(names, fmt::format("{}..{}", range.low, range.high)).substr(start);
  if (!rules_.is_subtraction() && names.size() > 1) return "";
  for (std::size_t k = 0; k < rules_.digits.size(); ++k) {
    if ((rules_.digits[k] & HeapRules::nothing) != 0)
      text += fmt::format("take ({0}) if n == {0}\n", k);
    if ((rules_.digits[k] & HeapRules::one_heap) != 0)
      text += fmt::format("take ({0}) if n > {0}\n", k);
    if ((rules_.digits[k] & HeapRules::two_heaps) != 0) {
      text += fmt::format("move (i) and (n - {} - i) for i in 1..(n - {}) / 2\n", k,
                          k + (rules_.unequal ? 1 : 0));
    }
  }
  return text;
}

std::string HeapGame::objection(const Position& from, const Option& to, Budget& budget) const {
  Number taken = from[0];
  for (const Position& part : to) taken -= part[0];
  if (taken < 0) return "a heap cannot grow";
  if (to.size() > (shape().splits ? 2 : 1))
    return fmt::format("a move cannot leave {} heaps", to.size());
  if (rules_.is_subtraction()) {
    const auto holds = [&](const AmountRange& range) {
      return range.low <= taken && taken <= range.high;
    };
    if (std::any_of(rules_.ranges.begin(), rules_.ranges.end(), holds)) return "";
    if (rules_.sequence && !rules_.amounts(to_word(taken), to_word(taken), budget).empty())
      return "";
    const std::string identity = rules_.identity();
    return "the amounts that may be taken are " + identity.substr(identity.find(':') + 1, 200);
  }
  const int digit = taken < rules_.digits.size() ? rules_.digits[taken.get_ui()] : 0;
  if (digit == 0) return fmt::format("no move takes {}", brief(taken));
  const int left = to.size() == 2  ? HeapRules::two_heaps
                   : to[0][0] == 0 ? HeapRules::nothing
                                   : HeapRules::one_heap;
  if ((digit & left) == 0) {
    return fmt::format("a move that takes {} may not leave {}", taken,
                       to.size() == 2  ? "two heaps"
                       : to[0][0] == 0 ? "nothing"
                                       : "one heap");
  }
  if (to.size() == 2 && to[0][0] == 0) return "a split leaves two heaps that are not empty";
  return to.size() == 2 && rules_.unequal && to[0] == to[1] ? "the two heaps must differ" : "";
}

}  // namespace boyi
