// "There is a witness that meets these conditions", without the automaton of their conjunction.
//
// That one reads all the tracks, and is mostly states that no witness reaches. Here a *run* is a
// state of the witnesses' automaton and of each condition, and is made only when it is reached. A
// state of the result is one of the context, and the runs that are still alive.
//
// A run is *sure* if its conditions hold whatever follows. It then needs only an ending of the
// witness that is as long as the rest of the input. Once the sure runs have an ending of every
// length between them, the others are of no account.
#include <algorithm>
#include <limits>

#include "automata/comparer.hpp"
#include "automata/explore.hpp"

namespace boyi {
namespace {

/// A bit for each class of lengths.
using Lengths = std::uint64_t;
constexpr Lengths every_length = ~Lengths{0};

/// For each state, the lengths of the words that it accepts. Those of one class are accepted by the
/// same states, and the sets of states repeat. If there are too many classes, all have none.
std::vector<Lengths> lengths_accepted(const Automaton& set, Budget& budget) {
  std::vector<std::vector<std::uint8_t>> classes;
  for (std::vector<std::uint8_t> states = set.accepts; std::ranges::count(classes, states) == 0;) {
    if (classes.size() == std::numeric_limits<Lengths>::digits)
      return std::vector<Lengths>(set.size());
    budget.spend(set.next.size());
    const std::vector<std::uint8_t>& shorter = classes.emplace_back(states);
    std::ranges::fill(states, 0);
    for (std::size_t i = 0; i < set.next.size(); ++i)
      states[i / set.letters] |= shorter[set.next[i]];
  }
  std::vector<Lengths> found(set.size(), every_length);
  for (std::size_t i = 0; i < classes.size(); ++i) {
    for (std::size_t state = 0; state < set.size(); ++state) {
      if (classes[i][state] == 0) found[state] &= ~(Lengths{1} << i);
    }
  }
  return found;
}

/// Whether the state accepts, and no letter leaves it.
bool holds_for_good(const Automaton& set, Word state) {
  const auto row = std::span(set.next).subspan(state * set.letters, set.letters);
  return set.accepts[state] != 0 && std::ranges::all_of(row, [&](int to) { return to == state; });
}

}  // namespace

/// They are numbered as they are met, and 0 is the start.
class Automata::Runs {
 public:
  /// The first of the parts is the witnesses' automaton, and the others are the conditions.
  Runs(const Automata& automata, const Tracks& given, std::vector<Automaton> parts)
      : budget_(automata.budget()),
        parts_(std::move(parts)),
        lengths_(lengths_accepted(parts_.front(), budget_)),
        lifts_(automata.letter_count(given.size())),
        states_(budget_),
        next_(&budget_) {
    Tracks all;
    std::ranges::merge(given, parts_.front().tracks, back_inserter(all));
    assert(std::ranges::adjacent_find(all) == all.end());
    const std::vector<std::size_t> shown = automata.letters_within(all, given);
    for (std::size_t letter = 0; letter < shown.size(); ++letter)
      lifts_[shown[letter]].push_back(letter);
    for (const Automaton& part : parts_) {
      assert(std::ranges::includes(all, part.tracks));
      letters_.push_back(automata.letters_within(all, part.tracks));
      dead_.push_back(part.dead_state());
    }
    number(std::vector<Word>(parts_.size()));
  }

  bool accepts(Word run) const { return known_[run].accepts; }

  bool are_sure(Words runs) const {
    Lengths found = 0;
    for (const Word run : runs) found |= known_[run].sure_at;
    return found == every_length;
  }

  /// Adds to `image` what the runs become on a letter of the given tracks, and sorts it.
  void add_image(Words runs, std::size_t letter, std::vector<Word>& image) {
    for (const Word run : runs) {
      if (known_[run].first_row == unexpanded) expand(run);
      const std::size_t row = known_[run].first_row + letter;
      image.insert(image.end(), next_.begin() + row_starts_[row],
                   next_.begin() + row_starts_[row + 1]);
    }
    budget_.spend(10 * runs.size() + 15 * image.size());
    std::ranges::sort(image);
    image.erase(std::unique(image.begin(), image.end()), image.end());
  }

 private:
  static constexpr std::size_t unexpanded = SIZE_MAX;

  struct Known {
    bool accepts = true;
    Lengths sure_at = 0;
    std::size_t first_row = unexpanded;  // It has a row of `next_` for each letter.
  };

  Word number(Words states) {
    const Word run = states_.number(states);
    if (run < std::ssize(known_)) return run;
    Known& known = known_.emplace_back(Known{.sure_at = lengths_[states[0]]});
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      if (parts_[i].accepts[states[i]] == 0) known.accepts = false;
      if (i > 0 && !holds_for_good(parts_[i], states[i])) known.sure_at = 0;
    }
    return run;
  }

  void expand(Word run) {
    const std::vector<Word> from(states_[run].begin(), states_[run].end());
    std::vector<Word> to(from.size());
    const auto survives = [&](std::size_t letter) {
      for (std::size_t i = 0; i < parts_.size(); ++i) {
        to[i] = parts_[i].step(static_cast<int>(from[i]), letters_[i][letter]);
        if (to[i] == dead_[i]) return false;
      }
      return true;
    };
    known_[run].first_row = row_starts_.size() - 1;
    for (const std::vector<std::size_t>& letters : lifts_) {
      budget_.spend(20 * letters.size());
      for (const std::size_t letter : letters) {
        if (survives(letter)) next_.push_back(number(to));
      }
      row_starts_.push_back(std::ssize(next_));
    }
    if (row_starts_.size() > max_transitions) throw TooLarge();
  }

  Budget& budget_;
  std::vector<Automaton> parts_;
  std::vector<Lengths> lengths_;                   // For each state of the first part.
  std::vector<int> dead_;                          // For each part.
  std::vector<std::vector<std::size_t>> letters_;  // What it sees of each letter on all tracks.
  std::vector<std::vector<std::size_t>> lifts_;    // Those letters, for each on the given tracks.
  Interner states_;
  std::vector<Known> known_;
  Counted<Word> next_;
  std::vector<Word> row_starts_ = {0};
};

Automaton Automata::witnessed(const Automaton& context, const Automaton& witnesses,
                              std::vector<Automaton> sets,
                              const std::vector<Constraint>& constraints) const {
  // The context and the witnesses see to it that numerals are valid, so a constraint need not.
  for (const Constraint& constraint : constraints) {
    const Comparer comparer(constraint, numeration_);
    const std::size_t width = constraint.tracks.size();
    const Digits digits = columns(width);
    sets.push_back(explore_words(constraint.tracks, [&](std::uint64_t state, const auto& add) {
      for (std::size_t letter = 0; letter < letter_count(width); ++letter)
        add(comparer.step(state, Column(digits).subspan(letter * width, width)));
      return comparer.accepts(state);
    }));
  }
  sets.insert(sets.begin(), witnesses);
  Runs runs(*this, context.tracks, std::move(sets));

  // The witness may be longer than the other numbers, so the start takes in any leading zeros.
  std::vector<Word> key = {0};
  for (std::vector<Word> before; key != before;) runs.add_image(before = key, 0, key);

  // A key is the runs, and then the context's state. This one stands for runs that are sure.
  constexpr Word sure = -1;
  key.push_back(0);
  const int dead = context.dead_state();
  std::size_t stored = 0;
  std::vector<Word> image;
  return explore(context.tracks, key, [&](Words own, const auto& add, std::vector<int>& /*next*/) {
    stored += own.size();
    if (stored > max_transitions) throw TooLarge();
    const Words alive = own.first(own.size() - 1);
    const auto state = static_cast<int>(own.back());
    const bool is_sure = own.front() == sure || runs.are_sure(alive);
    for (std::size_t letter = 0; letter < context.letters; ++letter) {
      const int to = context.step(state, letter);
      image.clear();
      if (to != dead && !is_sure) runs.add_image(alive, letter, image);
      if (to != dead && (is_sure || runs.are_sure(image))) image = {sure};
      image.push_back(to);
      add(image);
    }
    const auto accepts = [&](Word run) { return runs.accepts(run); };
    return context.accepts[state] != 0 && (is_sure || std::ranges::any_of(alive, accepts));
  });
}

}  // namespace boyi
