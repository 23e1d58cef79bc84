#include "search/solved_box.hpp"

#include <algorithm>

#include "base/phrase.hpp"
#include "search/search.hpp"

namespace boyi {

void decline() { throw LimitError(phrase("this takes too much work")); }

void SolvedBox::require_cover(Words corner) {
  if (!cover(corner)) decline();
}

std::vector<Word> SolvedBox::grown_to(Words wanted) const {
  std::vector<Word> grown = corner();
  grown.resize(wanted.size());
  for (std::size_t i = 0; i < grown.size(); ++i) {
    if (wanted[i] > grown[i]) grown[i] = std::max(wanted[i], grown[i] + grown[i] / 2);
    if (file().unordered && i > 0) grown[i] = std::max(grown[i], grown[i - 1]);
  }
  return grown;
}

bool SolvedBox::visit_in_order(Word from, Word to, Visit visit) const {
  constexpr Work work_to_sort = 50;
  Counted<Word> numbers(&budget_);
  Counted<std::pair<Word, std::size_t>> order(&budget_);
  visit_losing(to, [&](Words position) {
    if (const Word largest = std::ranges::max(position); largest >= from) {
      order.emplace_back(largest, numbers.size());
      numbers.insert(numbers.end(), position.begin(), position.end());
    }
    return true;
  });
  std::sort(order.begin(), order.end());
  return std::ranges::all_of(order, [&](const auto& entry) {
    budget_.spend(work_to_sort);
    return visit(Words(numbers).subspan(entry.second, file().width()));
  });
}

void SolvedBox::winning_moves(const Position& position, MoveList& moves) {
  const auto loses = [&](Packed to) { return !wins_small(to.numbers); };
  game_.rules().list_moves(position, budget_, loses, moves);
}

Explanation SolvedBox::explain(const Position& position) {
  return explain_search(position, wins(position));
}

}  // namespace boyi
