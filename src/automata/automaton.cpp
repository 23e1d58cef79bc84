// Every construction explores the states that can be reached, breadth first, and then minimises.
// That fixes the order of the states, so two automata hold the same set exactly if they are equal.
#include "automata/automaton.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "automata/comparer.hpp"
#include "automata/explore.hpp"
#include "automata/simulation.hpp"

namespace boyi {
namespace {

/// With more states, a round of refinement misses the cache, and took five times as long for each.
constexpr std::size_t cached_states = 100'000;

/// So many states in the sets of a projection cost less than finding which are idle.
constexpr std::size_t stored_before_pruning = 2000;

Automaton::Tracks sorted_once(Automaton::Tracks tracks) {
  std::sort(tracks.begin(), tracks.end());
  tracks.erase(std::unique(tracks.begin(), tracks.end()), tracks.end());
  return tracks;
}

}  // namespace

int Automaton::dead_state() const {
  for (int state = 0; state < std::ssize(accepts); ++state) {
    const int* row = &next[state * letters];
    if (accepts[state] == 0 && std::all_of(row, row + letters, [&](int to) { return to == state; }))
      return state;
  }
  return -1;
}

bool Automaton::contains(const Position& numbers, Budget& budget) const {
  assert(numbers.size() == tracks.size());
  std::vector<Digits> rows;
  std::size_t length = 0;
  for (const Number& n : numbers)
    length = std::max(length, rows.emplace_back(numeration.digits(n, budget)).size());
  int state = 0;
  for (; length > 0; --length) {
    std::size_t letter = 0;
    for (const Digits& row : rows)
      letter =
          letter * numeration.digit_count() + (length <= row.size() ? row[row.size() - length] : 0);
    state = step(state, letter);
  }
  return accepts[state] != 0;
}

std::size_t Automata::letter_count(std::size_t tracks) const {
  std::size_t count = 1;
  for (; tracks > 0; --tracks) {
    count *= numeration_.digit_count();
    if (count > max_letters) throw TooLarge();
  }
  return count;
}

/// The digits of each letter, one letter after another.
Digits Automata::columns(std::size_t tracks) const {
  Digits digits(letter_count(tracks) * tracks);
  for (std::size_t letter = 0; letter * tracks < digits.size(); ++letter) {
    for (std::size_t i = tracks, rest = letter; i-- > 0; rest /= numeration_.digit_count()) {
      digits[letter * tracks + i] = static_cast<std::uint8_t>(rest % numeration_.digit_count());
    }
  }
  return digits;
}

/// For each letter on `all`, the letter that it shows on `some`.
std::vector<std::size_t> Automata::letters_within(const Tracks& all, const Tracks& some) const {
  const Digits digits = columns(all.size());
  std::vector<std::size_t> letters(letter_count(all.size()));
  for (const std::size_t track : some) {
    const std::size_t place = std::find(all.begin(), all.end(), track) - all.begin();
    for (std::size_t i = 0; i < letters.size(); ++i)
      letters[i] = letters[i] * numeration_.digit_count() + digits[i * all.size() + place];
  }
  return letters;
}

// Moore's refinement. `x` has its states in the order in which a breadth-first search meets them,
// and classes are numbered by their first state, so the result has that order too.
Automaton Automata::minimised(const Automaton& x) const {
  std::vector<int> classes(x.accepts.begin(), x.accepts.end());
  std::vector<int> firsts;
  const auto alike = [&](int s, int t) {
    const auto same_class = [&](int p, int q) { return classes[p] == classes[q]; };
    return same_class(s, t) &&
           std::equal(&x.next[s * x.letters], &x.next[s * x.letters] + x.letters,
                      &x.next[t * x.letters], same_class);
  };
  for (std::size_t count = 0; firsts.empty() || firsts.size() != count;) {
    count = firsts.size();
    firsts.clear();
    std::vector<int> refined(x.size());
    std::vector<int> slots(std::bit_ceil(2 * x.size()), -1);
    for (int state = 0; state < std::ssize(classes); ++state) {
      std::uint64_t hash = classes[state];
      for (std::size_t letter = 0; letter < x.letters; ++letter)
        hash = hash * 0x9E3779B97F4A7C15 + classes[x.step(state, letter)];
      std::size_t slot = (hash ^ hash >> 31) * 0x9E3779B97F4A7C15 >> 32 & (slots.size() - 1);
      while (slots[slot] >= 0 && !alike(state, firsts[slots[slot]]))
        slot = (slot + 1) & (slots.size() - 1);
      if (slots[slot] < 0) {
        slots[slot] = static_cast<int>(firsts.size());
        firsts.push_back(state);
      }
      refined[state] = slots[slot];
    }
    classes = std::move(refined);
    budget_.spend((x.size() < cached_states ? 2 : 10) * x.next.size());
  }
  Automaton result{numeration_, x.tracks, x.letters};
  for (const int state : firsts) {
    result.accepts.push_back(x.accepts[state]);
    for (std::size_t letter = 0; letter < x.letters; ++letter)
      result.next.push_back(classes[x.step(state, letter)]);
  }
  return result;
}

Automaton Automata::from_machine(const Tracks& tracks,
                                 const std::function<std::uint64_t(std::uint64_t, Column)>& step,
                                 const std::function<bool(std::uint64_t)>& accepts) const {
  // A key is the machine's state, and the stage of each track.
  constexpr std::uint64_t invalid = ~std::uint64_t{0};
  const std::size_t width = tracks.size();
  const std::size_t bits = numeration_.degree() - 1;
  const std::size_t stage_bits = bits * width;
  if (stage_bits >= 64 - state_bits) throw TooLarge();
  const Digits digits = columns(width);
  const std::size_t letters = letter_count(width);
  return explore_words(tracks, [&](std::uint64_t key, const auto& add) {
    for (std::size_t letter = 0; letter < letters; ++letter) {
      const Column column = Column(digits).subspan(letter * width, width);
      bool valid = key != invalid;
      std::uint64_t stages = 0;
      for (std::size_t i = 0; i < width && valid && bits > 0; ++i) {
        const auto stage = static_cast<int>(key >> bits * i & ((1U << bits) - 1));
        valid = column[i] <= numeration_.largest_digit(stage);
        stages |= static_cast<std::uint64_t>(numeration_.next_stage(stage, column[i])) << bits * i;
      }
      add(valid ? step(key >> stage_bits, column) << stage_bits | stages : invalid);
    }
    return key != invalid && accepts(key >> stage_bits);
  });
}

Automaton Automata::everything(const Tracks& tracks) const {
  return from_machine(
      tracks, [](std::uint64_t, Column) { return 0; }, [](std::uint64_t) { return true; });
}

Automaton Automata::product(const Automaton& x, const Automaton& y, unsigned truth) const {
  assert(x.numeration == numeration_ && y.numeration == numeration_);
  Tracks tracks = x.tracks;
  tracks.insert(tracks.end(), y.tracks.begin(), y.tracks.end());
  tracks = sorted_once(tracks);
  const std::vector<std::size_t> for_x = letters_within(tracks, x.tracks);
  const std::vector<std::size_t> for_y = letters_within(tracks, y.tracks);
  const bool needs_both = truth == 0b1000;
  const int dead_x = needs_both ? x.dead_state() : -1;
  const int dead_y = needs_both ? y.dead_state() : -1;
  constexpr std::uint64_t dead = ~std::uint64_t{0};
  const Automaton result = explore_words(tracks, [&](std::uint64_t key, const auto& add) {
    const auto s = static_cast<int>(key >> 32);
    const auto t = static_cast<int>(key & 0xFFFF'FFFF);
    for (std::size_t letter = 0; letter < for_x.size(); ++letter) {
      const int p = key == dead ? dead_x : x.step(s, for_x[letter]);
      const int q = key == dead ? dead_y : y.step(t, for_y[letter]);
      add(p == dead_x || q == dead_y ? dead : static_cast<std::uint64_t>(p) << 32 | q);
    }
    return key != dead && (truth >> (2 * x.accepts[s] + y.accepts[t]) & 1) != 0;
  });
  // One side alone says nothing of whether the other's numerals are valid.
  return needs_both || x.tracks == y.tracks || numeration_.is_base()
             ? result
             : both(result, everything(tracks));
}

Automaton Automata::projected(const Automaton& x, std::size_t variable) const {
  Tracks tracks = x.tracks;
  if (std::erase(tracks, variable) == 0) return x;
  std::vector<std::vector<std::size_t>> lifts(letter_count(tracks.size()));
  const std::vector<std::size_t> shown = letters_within(x.tracks, tracks);
  for (std::size_t letter = 0; letter < x.letters; ++letter) lifts[shown[letter]].push_back(letter);

  const int dead = x.dead_state();
  std::vector<std::uint8_t> present(x.size());
  std::vector<Word> image;
  const auto find_image = [&](Words states, const std::vector<std::size_t>& letters) {
    image.clear();
    for (const Word state : states) {
      for (const std::size_t letter : letters) {
        const int to = x.step(static_cast<int>(state), letter);
        if (to != dead && std::exchange(present[to], 1) == 0) image.push_back(to);
      }
    }
    for (const Word state : image) present[state] = 0;
    std::sort(image.begin(), image.end());
    budget_.spend(4 * states.size() * letters.size() + 15 * image.size());
  };
  // The witness may be longer than the other numbers, so the start takes in any leading zeros.
  std::vector<Word> start = {0};
  for (find_image(start, lifts[0]); image.size() > start.size(); find_image(start, lifts[0]))
    start = image;

  // Most sets of states are few and small. Where they are not, the rest of them are pruned.
  std::optional<Simulation> simulation;
  std::size_t stored = 0;
  const std::size_t worth_pruning = stored_before_pruning + x.size() * x.size() / 16;
  return explore(tracks, start, [&](Words states, const auto& add, std::vector<int>& /*next*/) {
    stored += states.size();
    if (stored > max_transitions) throw TooLarge();
    if (stored > worth_pruning && !simulation && x.size() <= Simulation::most_states)
      simulation.emplace(x, lifts, budget_);
    for (const std::vector<std::size_t>& letters : lifts) {
      find_image(states, letters);
      if (simulation) simulation->prune(image);
      add(image);
    }
    return std::any_of(states.begin(), states.end(),
                       [&](Word state) { return x.accepts[state] != 0; });
  });
}

Automaton Automata::renamed(const Automaton& x, const Tracks& names) const {
  assert(names.size() == x.tracks.size());
  const Tracks tracks = sorted_once(names);
  const std::vector<std::size_t> old = letters_within(tracks, names);
  return explore_words(tracks, [&](std::uint64_t state, const auto& add) {
    for (const std::size_t letter : old) add(x.step(static_cast<int>(state), letter));
    return x.accepts[state] != 0;
  });
}

Automaton Automata::linear(const Tracks& tracks, const std::vector<Word>& factors, Word constant,
                           bool equal) const {
  const Comparer comparer({tracks, factors, constant, equal}, numeration_);
  return from_machine(
      tracks, [&](std::uint64_t state, Column column) { return comparer.step(state, column); },
      [&](std::uint64_t state) { return comparer.accepts(state); });
}

Automaton Automata::pinned(std::size_t track, const Number& value) const {
  const Digits digits = numeration_.digits(value, budget_);
  const auto step = [&](std::uint64_t read, Column column) {
    if (read == 0 && column[0] == 0) return read;
    return read < digits.size() && column[0] == digits[read] ? read + 1 : digits.size() + 1;
  };
  return from_machine({track}, step, [&](std::uint64_t read) { return read == digits.size(); });
}

}  // namespace boyi
