#include "language/heap_rules.hpp"

#include <algorithm>

namespace boyi {

std::vector<std::size_t> Octal::takes_leaving(int bit) const {
  std::vector<std::size_t> takes;
  for (std::size_t k = 0; k < digits.size(); ++k) {
    if ((digits[k] & bit) != 0) takes.push_back(k);
  }
  return takes;
}

std::optional<Number> HeapRules::reach() const {
  if (ranges() != nullptr) return ranges()->back().high;
  if (sequence() != nullptr || octal()->unequal) return std::nullopt;
  return octal()->digits.size() - 1;
}

std::vector<std::pair<Word, Word>> HeapRules::amounts(Word from, Word to, Budget& budget) const {
  assert(is_subtraction());
  std::vector<std::pair<Word, Word>> found;
  if (sequence() != nullptr) {
    sequence()->for_each(from, to, budget, [&](Word amount) {
      found.emplace_back(amount, amount);
      return true;
    });
    return found;
  }
  const auto too_low = [&](const AmountRange& range) { return clamp_to_word(range.high) < from; };
  for (auto range = std::partition_point(ranges()->begin(), ranges()->end(), too_low);
       range != ranges()->end() && clamp_to_word(range->low) <= to; ++range) {
    found.emplace_back(std::max(from, clamp_to_word(range->low)),
                       std::min(to, clamp_to_word(range->high)));
  }
  return found;
}

std::string HeapRules::identity() const {
  if (sequence() != nullptr) return "subtract:" + sequence()->name();
  std::string text;
  if (ranges() != nullptr) {
    for (const auto& [low, high] : *ranges()) {
      text += (text.empty() ? "subtract:" : ",") + low.get_str();
      if (high > low) text += ".." + high.get_str();
    }
    return text;
  }
  for (const int digit : octal()->digits) text += static_cast<char>('0' + digit);
  return octal()->unequal ? "grundy" : "octal:" + text.insert(1, ".");
}

}  // namespace boyi
