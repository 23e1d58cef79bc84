#include "automata/simulation.hpp"

#include <algorithm>
#include <utility>

namespace boyi {

// All pairs that may be are assumed, and those that fail are struck out until none does.
Simulation::Simulation(const Automaton& x, const std::vector<std::vector<std::size_t>>& lifts,
                       Budget& budget)
    : size_(std::ssize(x.accepts)), simulates_(x.size() * x.size()), budget_(budget) {
  assert(x.size() <= most_states);
  for (Word pair = 0; pair < size_ * size_; ++pair)
    simulates_[pair] = x.accepts[pair / size_] <= x.accepts[pair % size_];
  const auto answers = [&](int t, int s) {
    return std::ranges::all_of(lifts, [&](const std::vector<std::size_t>& letters) {
      budget.spend(2 * letters.size());
      return std::ranges::all_of(letters, [&](std::size_t own) {
        return std::ranges::any_of(letters, [&](std::size_t other) {
          return simulates(x.step(t, other), x.step(s, own));
        });
      });
    });
  };
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (int s = static_cast<int>(size_); s-- > 0;) {
      budget.spend(size_);
      for (int t = 0; t < size_; ++t) {
        if (!simulates(t, s) || answers(t, s)) continue;
        simulates_[s * size_ + t] = false;
        has_changed = true;
      }
    }
  }
}

void Simulation::prune(std::vector<Word>& states) const {
  budget_.spend(states.size() * states.size());
  std::vector<Word> kept;
  for (const Word s : states) {
    if (std::ranges::any_of(kept, [&](Word t) { return simulates(t, s); })) continue;
    std::erase_if(kept, [&](Word t) { return simulates(s, t); });
    kept.push_back(s);
  }
  states = std::move(kept);
}

}  // namespace boyi
