#include "heaps/heap_rules.hpp"

#include <algorithm>

namespace boyi {

HeapRules HeapRules::subtraction(std::vector<AmountRange> ranges) {
  std::sort(ranges.begin(), ranges.end(),
            [](const auto& a, const auto& b) { return a.low < b.low; });
  HeapRules rules;
  for (AmountRange& range : ranges) {
    if (rules.ranges.empty() || range.low > rules.ranges.back().high + 1) {
      rules.ranges.push_back(std::move(range));
    } else if (range.high > rules.ranges.back().high) {
      rules.ranges.back().high = range.high;
    }
  }
  return rules;
}

HeapRules HeapRules::subtraction(Sequence sequence) { return {.sequence = sequence}; }

HeapRules HeapRules::octal(std::vector<int> digits) {
  while (digits.size() > 1 && digits.back() == 0) digits.pop_back();
  return {.digits = digits, .spelling = digits};
}

HeapRules HeapRules::grundys_game() {
  return {.digits = {two_heaps}, .unequal = true, .spelling = {two_heaps}};
}

std::vector<std::size_t> HeapRules::takes_leaving(int bit) const {
  std::vector<std::size_t> takes;
  for (std::size_t k = 0; k < digits.size(); ++k) {
    if ((digits[k] & bit) != 0) takes.push_back(k);
  }
  return takes;
}

std::vector<std::pair<Word, Word>> HeapRules::amounts(Word from, Word to, Budget& budget) const {
  std::vector<std::pair<Word, Word>> found;
  if (sequence) {
    sequence->for_each(from, to, budget, [&](Word amount) {
      found.emplace_back(amount, amount);
      return true;
    });
  }
  auto range = std::partition_point(ranges.begin(), ranges.end(),
                                    [&](const AmountRange& r) { return r.high < from; });
  for (; range != ranges.end() && range->low <= to; ++range) {
    found.emplace_back(std::max(from, range->low.get_si()),
                       std::min(to, clamp_to_word(range->high)));
  }
  return found;
}

std::string HeapRules::identity() const {
  if (unequal) return "grundy";
  if (sequence) return "subtract:" + sequence->name();
  std::string text = is_subtraction() ? "subtract" : fmt::format("octal:{}.", digits[0]);
  for (std::size_t k = 1; k < digits.size(); ++k) text += static_cast<char>('0' + digits[k]);
  for (const AmountRange& range : ranges) {
    text += fmt::format("{}{}", &range == ranges.data() ? ':' : ',', range.low);
    if (range.high > range.low) text += fmt::format("..{}", range.high);
  }
  return text;
}

void HeapRules::moves(Word heap, MoveSink& sink, Budget& budget) const {
  if (sequence) {
    return sequence->for_each(1, heap, budget,
                              [&](Word amount) { return sink.one({heap - amount}); });
  }
  for (const auto& [low, high] : amounts(1, heap, budget)) {
    if (!sink.run({heap - low}, {-1}, high - low + 1)) return;
  }
  for (Word k = 0; k < std::ssize(digits) && k <= heap; ++k) {
    const Word rest = heap - k;
    if ((digits[k] & (rest == 0 ? nothing : one_heap)) != 0 && !sink.one({rest})) return;
    const Word splits = (digits[k] & two_heaps) == 0 ? 0 : (rest - (unequal ? 1 : 0)) / 2;
    if (!sink.run({1, rest - 1}, {1, -1}, splits)) return;
  }
}

std::optional<Option> HeapRules::small_move(const Number& heap) const {
  if (sequence || !ranges.empty()) {
    const Number least = sequence ? Number(sequence->first()) : ranges[0].low;
    if (least <= heap) return Option{{heap - least}};
  }
  for (std::size_t k = 0; k < digits.size() && k <= heap; ++k) {
    const Number rest = heap - k;
    if ((digits[k] & (rest == 0 ? nothing : one_heap)) != 0) return Option{{rest}};
    if ((digits[k] & two_heaps) != 0 && rest >= (unequal ? 3 : 2)) return Option{{1}, {rest - 1}};
  }
  return std::nullopt;
}

}  // namespace boyi
