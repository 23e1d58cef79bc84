#include "model/theory.hpp"

#include <algorithm>

namespace boyi {

std::string to_string(const Option& option) {
  std::string text;
  for (const Position& position : option) text += (text.empty() ? "" : " + ") + to_string(position);
  return text;
}

void MoveList::add_all(std::vector<Option> options) {
  std::sort(options.begin(), options.end());
  options.erase(std::unique(options.begin(), options.end()), options.end());
  for (Option& option : options) add(std::move(option));
}

void MoveList::add_least(std::vector<Option> options, const Number& total) {
  std::sort(options.begin(), options.end());
  options.resize(std::min(options.size(), room()));
  for (Option& option : options) add(std::move(option));
  add_unlisted(total - options.size());
}

void MoveList::afford(const Option& option, Budget& budget, std::size_t others_waiting) const {
  std::size_t bytes = 160;
  for (const Position& position : option) {
    for (const Number& n : position) bytes += 40 + mpz_size(n.get_mpz_t()) * sizeof(mp_limb_t);
  }
  budget.spend(bytes);
  budget.require_memory(static_cast<double>(bytes * (moves_.size() + others_waiting)));
}

void list_run(Option first, const Option& step, Number count, MoveList& moves, Budget& budget) {
  for (; count > 0 && !moves.full(); --count) {
    moves.afford(first, budget);
    moves.add(first);
    for (std::size_t part = 0; part < first.size(); ++part) {
      for (std::size_t i = 0; i < first[part].size(); ++i) first[part][i] += step[part][i];
    }
  }
  if (count > 0) moves.add_unlisted(count);
}

}  // namespace boyi
