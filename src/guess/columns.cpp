// A rearrangement of the numbers also rearranges the states: it takes the state that some columns
// lead to into the one that the rearranged columns lead to. States that differ only so are one
// stage. The numbers that a state tells apart from the others are its marked ones.
#include "guess/columns.hpp"

#include <algorithm>
#include <bit>

#include "model/permutations.hpp"

namespace boyi {
namespace {

class ColumnReader {
 public:
  ColumnReader(const Automaton& set, Budget& budget)
      : set_(set), width_(set.tracks.size()), budget_(budget), paths_(set.size()) {
    std::vector<Word> column(width_);
    do {
      columns_.emplace_back(column.begin(), column.end());
    } while (next_in_box(column, set.numeration.digit_count() - 1));
    // The states are in the order in which a breadth-first search meets them.
    for (int state = 0, met = 1; state < std::ssize(paths_); ++state) {
      for (std::size_t letter = 0; letter < set.letters; ++letter) {
        if (set.step(state, letter) != met) continue;
        (paths_[met] = paths_[state]).push_back(letter);
        ++met;
      }
    }
  }

  std::optional<ColumnRule> rule() {
    ColumnRule found;
    const int dead = set_.dead_state();
    // NOLINTNEXTLINE(modernize-loop-convert): the loop adds to the stages.
    for (std::size_t i = 0; i < stages_.size(); ++i) {
      if (stages_.size() > ColumnRule::most_stages) return std::nullopt;
      const Marked own = stages_[i];
      ColumnRule::Stage& stage =
          found.stages.emplace_back(ColumnRule::Stage{set_.accepts[own.state] != 0});
      for (std::size_t letter = 0; letter < set_.letters; ++letter) {
        const int next = set_.step(own.state, letter);
        const ColumnRule::Sums sums = ColumnRule::sums_of(own.marks, columns_[letter]);
        if (next == dead || stage.steps.contains(sums)) continue;
        const std::optional<ColumnRule::Step> step = step_to(next, own.marks, columns_[letter]);
        if (!step) return std::nullopt;
        stage.steps[sums] = *step;
      }
    }
    return found;
  }

 private:
  struct Marked {
    int state = 0;
    unsigned marks = 0;
  };

  int rearranged_state(int state, const Permutation& order) const {
    int found = 0;
    for (const std::size_t letter : paths_[state]) {
      budget_.spend(10 * width_);
      std::size_t other = 0;
      for (const std::size_t place : order)
        other = other * set_.numeration.digit_count() + columns_[letter][place];
      found = set_.step(found, other);
    }
    return found;
  }

  /// The marked numbers first.
  Permutation sorting(unsigned marks) const {
    Permutation order = variables(width_);
    std::ranges::stable_partition(order, [&](std::size_t i) { return (marks >> i & 1) != 0; });
    return order;
  }

  /// Whether the state treats all marked numbers alike, and all the others.
  bool suits(const Marked& one) const {
    const Permutation order = sorting(one.marks);
    for (std::size_t i = 1; i < width_; ++i) {
      Permutation exchange = variables(width_);
      std::swap(exchange[order[i - 1]], exchange[order[i]]);
      const bool is_border = static_cast<int>(i) == std::popcount(one.marks);
      if (!is_border && rearranged_state(one.state, exchange) != one.state) return false;
    }
    return true;
  }

  int stage_of(const Marked& one) {
    const auto is_same = [&](const Marked& known) {
      return std::popcount(known.marks) == std::popcount(one.marks) &&
             rearranged_state(known.state, sorting(known.marks)) ==
                 rearranged_state(one.state, sorting(one.marks));
    };
    const auto stage = static_cast<int>(std::ranges::find_if(stages_, is_same) - stages_.begin());
    if (stage == std::ssize(stages_)) stages_.push_back(one);
    return stage;
  }

  /// With as few marks as will do.
  std::optional<ColumnRule::Step> step_to(int state, unsigned before, Automata::Column column) {
    using enum ColumnRule::Marks;
    std::optional<std::pair<ColumnRule::Marks, unsigned>> best;
    for (const ColumnRule::Marks kind : {same, none, those_with_a_digit, those_without}) {
      const unsigned marks = ColumnRule::marked_after(kind, before, column);
      const bool is_fewer = !best || std::popcount(marks) < std::popcount(best->second);
      if (is_fewer && suits({state, marks})) best = {kind, marks};
    }
    if (!best) return std::nullopt;
    return ColumnRule::Step{stage_of({state, best->second}), best->first};
  }

  const Automaton& set_;
  std::size_t width_;
  Budget& budget_;
  std::vector<Digits> columns_;                  // Of each letter.
  std::vector<std::vector<std::size_t>> paths_;  // The first letters that lead to each state.
  std::vector<Marked> stages_ = {{}};            // One state of each.
};

}  // namespace

std::optional<ColumnRule> as_column_rule(const Automaton& set, Budget& budget) {
  assert(set.numeration.is_base());
  return ColumnReader(set, budget).rule();
}

}  // namespace boyi
