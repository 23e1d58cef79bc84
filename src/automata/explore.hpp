// The breadth-first search that every construction of an automaton shares.
#pragma once

#include <utility>

#include "automata/automaton.hpp"
#include "base/interner.hpp"

namespace boyi {

/// `expand(key, add, next)` calls `add` with the successor for each letter, and says whether to
/// accept.
template <class Expand>
Automaton Automata::explore(const Tracks& tracks, Words start, Expand expand) const {
  Automaton result{numeration_, tracks, letter_count(tracks.size())};
  Interner keys(budget_);
  keys.number(start);
  const auto add = [&](Words key) {
    return result.next.emplace_back(static_cast<int>(keys.number(key)));
  };
  for (std::vector<Word> key; std::ssize(result.accepts) < keys.size();) {
    if (keys.size() * result.letters > max_transitions) throw TooLarge();
    budget_.require_memory(8.0 * static_cast<double>(result.next.size()));
    budget_.spend(20 * result.letters);
    const Words stored = keys[std::ssize(result.accepts)];
    key.assign(stored.begin(), stored.end());
    result.accepts.push_back(expand(key, add, result.next) ? 1 : 0);
  }
  return minimised(result);
}

/// The same where a key is one word, and the first is 0.
template <class Expand>
Automaton Automata::explore_words(const Tracks& tracks, Expand expand) const {
  Word last = 0;  // Most letters lead where the one before did.
  int last_state = 0;
  return explore(tracks, {&last, 1}, [&](Words key, const auto& add, std::vector<int>& next) {
    return expand(static_cast<std::uint64_t>(key[0]), [&](std::uint64_t to) {
      if (std::exchange(last, static_cast<Word>(to)) == static_cast<Word>(to))
        return next.push_back(last_state);
      last_state = add({&last, 1});
    });
  });
}

}  // namespace boyi
