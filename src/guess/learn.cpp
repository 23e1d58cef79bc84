// Two prefixes are taken for one state if they agree on every suffix that the sample has for both.
#include "guess/learn.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <set>

namespace boyi {
namespace {

constexpr std::size_t max_learnt_states = 400;

class Learner {
 public:
  Learner(const Sample& sample, Word side, const Numeration& numeration, Budget& budget)
      : sample_(sample),
        side_(side),
        numeration_(numeration),
        budget_(budget),
        places_(numeration.small_places()) {
    places_.erase(std::upper_bound(places_.begin(), places_.end(), sample.side) + 1, places_.end());
  }

  /// Fills `next`, with −1 for columns that are not valid. Returns false if the sample runs out.
  bool find_states() {
    states_ = {{std::vector(places_.size(), std::vector<Word>(sample_.width)),
                std::vector<int>(sample_.width)}};
    for (std::size_t state = 0; state < states_.size(); ++state) {
      std::vector<Word> column(sample_.width);
      do {
        const std::optional<Prefix> longer = extended(states_[state], column);
        if (longer && (!fits(longer->values[0]) || states_.size() > max_learnt_states))
          return false;
        const auto same = [&](const Prefix& known) { return agree(*longer, known); };
        next_.push_back(
            longer ? std::find_if(states_.begin(), states_.end(), same) - states_.begin() : -1);
        if (next_.back() == std::ssize(states_)) states_.push_back(*longer);
      } while (next_in_box(column, numeration_.digit_count() - 1));
    }
    return true;
  }

  bool explains_sample() const {
    const std::size_t base = numeration_.digit_count();
    const std::size_t length = places_.size() - 1;
    Digits digits(sample_.side * length);
    for (Word n = 0; n < sample_.side; ++n) {
      Word rest = n;
      for (std::size_t i = 0; i < length; ++i) {
        const Word place = places_[length - 1 - i];
        digits[n * length + i] = static_cast<std::uint8_t>(rest / place);
        rest %= place;
      }
    }
    const std::size_t letters = next_.size() / states_.size();
    std::vector<Word> tuple(sample_.width);
    const auto is_right = [&](bool mirrored, std::size_t cell) {
      Word state = 0;
      for (std::size_t i = 0; i < length; ++i) {
        std::size_t letter = 0;
        for (const Word n : tuple)
          letter = letter * base + digits[(mirrored ? sample_.side - 1 - n : n) * length + i];
        state = next_[state * letters + letter];
      }
      return accepts(state) == (sample_.members[cell] != 0);
    };
    // From both ends at once: a wrong guess fails near an axis, or in the part that was kept back.
    const std::size_t cells = sample_.members.size();
    for (std::size_t cell = 0; 2 * cell < cells; ++cell) {
      if (!is_right(false, cell) || !is_right(true, cells - 1 - cell)) return false;
      budget_.spend(8 * length);
      next_in_box(tuple, sample_.side - 1);
    }
    return true;
  }

  Automaton automaton(const Automata& automata) const {
    Automaton::Tracks tracks(sample_.width);
    for (std::size_t i = 0; i < tracks.size(); ++i) tracks[i] = i;
    const auto step = [&](std::uint64_t state, Automata::Column column) {
      for (const std::uint8_t digit : column) state = state * numeration_.digit_count() + digit;
      return next_[state];
    };
    return automata.from_machine(tracks, step, [&](std::uint64_t state) { return accepts(state); });
  }

 private:
  struct Prefix {
    std::vector<std::vector<Word>> values;  // With 0, 1, 2, ... zeros appended, as far as they fit.
    std::vector<int> stages;
  };

  bool accepts(std::size_t state) const { return sample_.has(states_[state].values[0]); }
  bool fits(const std::vector<Word>& tuple) const {
    return *std::max_element(tuple.begin(), tuple.end()) < side_;
  }

  std::optional<Prefix> extended(const Prefix& prefix, const std::vector<Word>& column) const {
    budget_.spend(40 * places_.size());
    Prefix longer{{prefix.values.begin() + 1, prefix.values.end()}, prefix.stages};
    // The empty prefix is 0 however many zeros follow, and must stay comparable with itself.
    longer.values.push_back(&prefix == states_.data() ? prefix.values.back()
                                                      : std::vector(column.size(), side_));
    for (std::size_t i = 0; i < column.size(); ++i) {
      if (column[i] > numeration_.largest_digit(prefix.stages[i])) return std::nullopt;
      longer.stages[i] = numeration_.next_stage(prefix.stages[i], static_cast<int>(column[i]));
      for (std::size_t r = 0; r < places_.size(); ++r)
        longer.values[r][i] += column[i] * places_[r];
    }
    return longer;
  }

  /// How many strings of r digits may follow in that stage.
  Word suffixes(std::size_t r, int stage) const {
    if (stage == 0 || r == 0) return places_[r];
    const Word lower = numeration_.factor(stage) * places_[r - 1];
    return stage + 1 == numeration_.degree() ? lower : lower + suffixes(r - 1, stage + 1);
  }

  /// The suffixes of r digits are the numbers below a bound, so they make a block of the sample.
  bool agree(const Prefix& x, const Prefix& y) const {
    if (x.stages != y.stages) return false;
    if (x.values == y.values) return true;
    std::vector<Word> extent(sample_.width);
    for (std::size_t r = 0; r < places_.size() && fits(x.values[r]) && fits(y.values[r]); ++r) {
      for (std::size_t i = 0; i < extent.size(); ++i) {
        extent[i] =
            std::min(suffixes(r, x.stages[i]), side_ - std::max(x.values[r][i], y.values[r][i]));
      }
      if (!same_block(x.values[r], y.values[r], extent, 0, 0, 0)) return false;
    }
    return true;
  }

  bool same_block(Words x, Words y, Words extent, std::size_t track, Word at_x, Word at_y) const {
    at_x = at_x * sample_.side + x[track];
    at_y = at_y * sample_.side + y[track];
    budget_.spend(10 + extent[track] / 16);
    if (track + 1 == x.size())
      return std::memcmp(&sample_.members[at_x], &sample_.members[at_y], extent[track]) == 0;
    for (Word i = 0; i < extent[track]; ++i) {
      if (!same_block(x, y, extent, track + 1, at_x + i, at_y + i)) return false;
    }
    return true;
  }

  const Sample& sample_;
  Word side_;
  Numeration numeration_;
  Budget& budget_;
  std::vector<Word> places_;
  std::vector<Prefix> states_;
  std::vector<Word> next_;
};

void note_constants(const Expr& expr, std::set<Word>& found) {
  if (expr.is_constant() && expr.value >= 2 && expr.value <= Numeration::max_base)
    found.insert(to_word(expr.value));
  for (const Expr& arg : expr.args) note_constants(arg, found);
}

}  // namespace

std::optional<Automaton> learn(const Sample& sample, Word side, const Automata& automata) {
  assert(side <= sample.side);
  Learner learner(sample, side, automata.numeration(), automata.budget());
  if (!learner.find_states() || !learner.explains_sample()) return std::nullopt;
  return learner.automaton(automata);
}

std::vector<Numeration> numerations_for(const RuleFile& rules, std::size_t width) {
  constexpr int always_tried = 10;
  constexpr double most_letters = 2000;
  std::set<Word> constants;
  rules.for_each_expr([&](const Expr& expr) { note_constants(expr, constants); });
  const auto is_suggested = [&](Word base) {
    return constants.contains(base) || constants.contains(base - 1) ||
           std::ranges::any_of(
               constants, [&](Word c) { return base % c == 0 && constants.contains(base / c); });
  };
  std::vector<Numeration> list;
  for (int a = 1; a <= Numeration::max_base; ++a) {
    for (int b = 0; b <= a; ++b) {
      const Numeration one{a, b};
      if (one.is_valid() && (a <= always_tried || width == 1 || is_suggested(a)) &&
          std::pow(one.digit_count(), width) <= most_letters)
        list.push_back(one);
    }
  }
  std::ranges::stable_sort(
      list, {}, [](const Numeration& one) { return std::pair(one.digit_count(), one.b); });
  return list;
}

std::vector<Numeration> cubic_numerations() {
  constexpr int largest_factor = 2;
  std::vector<Numeration> list;
  for (int a = 1; a <= largest_factor; ++a) {
    for (int c = 1; c <= a; ++c) {
      for (int b = a; b >= 0; --b) list.push_back({a, b, c});
    }
  }
  return list;
}

void learn_automata(const Sample& sample, const RuleFile& rules, double cells, Budget& budget,
                    std::vector<AutomatonClaim>& guesses) {
  const auto learn_from = [&](const Sample& box, const Numeration& numeration, Track track) {
    // A wrong guess is dear to check, so more than half of the box is kept back to test it.
    const Word side = sample.width == 1 ? box.side / (track == Track::none ? 4 : 2)
                                        : box.side - box.side / (box.width == 2 ? 3 : 4);
    if (auto guess = learn(box, side, Automata(numeration, budget)))
      guesses.push_back({std::move(*guess), {}, track});
  };
  if (sample.values.empty()) {
    for (const Numeration& one : numerations_for(rules, sample.width))
      learn_from(sample, one, Track::none);
    // These are seldom right, and have many states even so.
    for (const Numeration& one : cubic_numerations()) {
      if (guesses.empty() && sample.width <= 2) learn_from(sample, one, Track::none);
    }
    return;
  }
  const Word side = std::lround(std::pow(cells, 1 / static_cast<double>(sample.width + 1)));
  const Sample graph = sample.graph(side, std::nullopt);
  const Word largest = std::ranges::max(sample.values);
  for (const Numeration& one : numerations_for(rules, graph.width)) {
    // The values of the parts of a split are added in base 2.
    if (rules.splits() && one != Numeration{2, 0}) continue;
    learn_from(graph, one, Track::value);
    const bool is_slow = std::pow(one.a, largest - 3) < static_cast<double>(sample.side);
    if (one.is_base() && !rules.splits() && largest > 1 && is_slow)
      learn_from(sample.graph(side, one.a), one, Track::power);
  }
}

}  // namespace boyi
