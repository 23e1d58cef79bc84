#include "queries/losing_search.hpp"

#include <algorithm>

#include "model/shell.hpp"

namespace boyi {
namespace {

/// Visits a theory's table of losing positions, as far as their largest number is in from..to.
bool visit_table(const Counted<Word>& table, std::size_t width, Word from, Word to, Budget& budget,
                 const std::function<bool(Words)>& visit) {
  Counted<std::pair<Word, std::size_t>> order(&budget);
  for (std::size_t at = 0; at < table.size(); at += width) {
    const Word largest = *std::max_element(&table[at], &table[at] + width);
    if (from <= largest && largest <= to) order.emplace_back(largest, at);
  }
  std::sort(order.begin(), order.end());
  return std::all_of(order.begin(), order.end(), [&](const auto& entry) {
    return visit({&table[entry.second], width});
  });
}

}  // namespace

void search_losing(const Space& space, const std::optional<Number>& upto, Engine& engine,
                   const std::function<bool(Words)>& visit) {
  const Shape& shape = space.game().ruleset().shape();
  const bool lone = !shape.separate || space.width() == 1;
  OutcomeTheory* const theory = lone ? engine.outcomes(space.game()) : nullptr;
  const Word last = upto ? clamp_to_word(*upto) : word_limit;
  Word top = 0;
  while (theory != nullptr && space.is_usual() && top <= last) {
    const Word end = upto && last < 1'000'000 ? last : std::min(last, 2 * top + 15);
    const Counted<Word>* table = theory->losing_upto(end);
    if (table == nullptr) break;
    if (!visit_table(*table, space.width(), top, end, engine.budget(), visit)) return;
    top = end + 1;
  }

  const bool as_written =
      theory != nullptr && space.width() == space.all_names().size() && shape.amounts;
  std::vector<Part> parts;
  std::vector<Word> numbers(space.width());
  const auto test = [&](Words position) {
    engine.budget().spend(50);
    const bool loses = as_written ? !theory->wins_small(position)
                                  : space.place(position, parts) && !engine.wins(parts);
    return !loses || visit(position);
  };
  for (; top <= last && visit_shell(numbers, 0, top, space.interchangeable(), test);) ++top;
}

}  // namespace boyi
