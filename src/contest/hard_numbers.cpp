#include "contest/hard_numbers.hpp"

#include <set>

namespace boyi {
namespace {

constexpr std::size_t longest_block = 3;

/// 1, and then the place values up to the first beyond `top`.
Position places_for(const Numeration& numeration, const Number& top) {
  Position places;
  for (Worth<Number> unit = {{1, 0, 0}}; places.size() < 2 || places.back() <= top;
       unit = unit.shifted(numeration))
    places.push_back(unit.value(numeration));
  return places;
}

}  // namespace

Number Dice::between(const Number& low, const Number& high) {
  constexpr int piece = 32;
  assert(low <= high);
  Number bits = 0;
  for (std::size_t done = 0; done < bit_length(high - low) + piece; done += piece)
    bits = (bits << piece) + to_number(static_cast<Word>(engine_() >> piece));
  return low + bits % (high - low + 1);
}

Number Dice::of_any_size(const Number& low, const Number& high) {
  const std::size_t bits = below(bit_length(high - low) + 1);
  return between(low, low + ((high - low) >> bits));
}

Number Dice::hard(const Number& low, const Number& high) {
  const std::size_t kind = below(10);
  if (kind < 3) return between(low, high);
  if (kind < 7) return of_any_size(low, high);
  if (kind < 8) return std::max<Number>(high - below(4), low);
  // Powers and their neighbours, in the bases that games and programs tend to use.
  constexpr std::array<Numeration, 5> usual = {{{2, 0}, {2, 0}, {1, 1}, {3, 0}, {10, 0}}};
  const Position places = places_for(usual.at(below(usual.size())), high);
  const std::size_t step = below(longest_block + 1);
  Number n = 0;
  for (std::size_t i = below(places.size()) + 1; i > 0; i = step == 0 || i < step ? 0 : i - step)
    n += places[i - 1];
  n += static_cast<int>(below(3)) - 1;
  return n < low || n > high ? between(low, high) : n;
}

std::vector<Position> repeating_members(const Automaton& set, const Number& top, Dice& dice,
                                        Budget& budget) {
  constexpr int tries = 40'000;
  constexpr std::size_t most_members = 3000;
  const Position places = places_for(set.numeration, top);
  const std::size_t longest = places.size() - 1;
  const int dead = set.dead_state();
  std::set<Position> found;
  std::vector<std::size_t> letters;
  for (int turn = 0; turn < tries && found.size() < most_members; ++turn) {
    // A few letters, then a block again and again, then a few more. The long ones matter most.
    const std::size_t length =
        longest - dice.below(dice.below(2) == 0 ? longest : std::min<std::size_t>(longest, 6));
    const std::size_t block = 1 + dice.below(longest_block);
    const std::size_t head = dice.below(longest_block + 1) + block;
    const std::size_t tail = dice.below(longest_block + 1);
    letters.clear();
    int state = 0;
    while (letters.size() < length && state != dead) {
      const bool is_free = letters.size() < head || letters.size() + tail >= length;
      std::size_t letter = is_free ? dice.below(set.letters) : letters[letters.size() - block];
      for (std::size_t i = 0; is_free && i < set.letters && set.step(state, letter) == dead; ++i)
        letter = (letter + 1) % set.letters;
      state = set.step(state, letters.emplace_back(letter));
    }
    budget.spend(20 * letters.size());
    if (set.accepts[state] == 0) continue;
    Position member(set.tracks.size());
    for (std::size_t i = 0; i < length; ++i) {
      for (std::size_t track = member.size(); track-- > 0;
           letters[i] /= set.numeration.digit_count())
        member[track] += places[length - 1 - i] * (letters[i] % set.numeration.digit_count());
    }
    budget.spend(length * (100 + bit_length(top)));
    if (std::ranges::max(member) <= top) found.insert(std::move(member));
  }
  return {found.begin(), found.end()};
}

}  // namespace boyi
