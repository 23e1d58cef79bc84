#include "search/jump_set.hpp"

namespace boyi {

void JumpSet::make_room(Word low, Word high) {
  if (bit_of(low) - margin < room_ && bit_of(high) - margin < room_) return;

  // An end that moves goes half of the size further, so that all copying takes linear time.
  const auto size = static_cast<Word>(size_);
  const auto spare = static_cast<Word>(margin);
  const Word old_origin = size > 0 ? origin_ : low & -64;
  Word origin = old_origin;
  Word end = old_origin + size;
  if (low - spare < origin) origin = (low - spare - size / 2) & -64;
  if (high + spare >= end) end = (high + spare + size / 2 + 64) & -64;

  Budget& budget = *static_cast<Budget*>(levels_[0].get_allocator().resource());
  budget.require_memory(static_cast<double>(end - origin) / 8);
  JumpSet grown(budget);
  grown.levels_[0].resize((end - origin) / 64 + 1);
  std::ranges::copy(levels_[0], grown.levels_[0].begin() + (old_origin - origin) / 64);
  for (std::size_t i = 1; i < levels_.size(); ++i) {
    const Level& below = grown.levels_[i - 1];
    grown.levels_[i].resize(below.size() / 64 + 1);
    for (std::size_t word = 0; word < below.size(); ++word) {
      if (below[word] == full) grown.levels_[i][word / 64] |= std::uint64_t{1} << word % 64;
    }
  }
  levels_.swap(grown.levels_);
  origin_ = origin;
  size_ = end - origin;
  room_ = size_ - 2 * margin;
}

}  // namespace boyi
