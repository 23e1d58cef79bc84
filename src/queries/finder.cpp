#include "queries/finder.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "discover/measures.hpp"
#include "heaps/heap_table.hpp"
#include "queries/engine.hpp"
#include "queries/space.hpp"
#include "search/sieve.hpp"

namespace boyi {
namespace {

Word side_for(double cells, std::size_t width) {
  return std::max<Word>(std::lround(std::pow(cells, 1.0 / static_cast<double>(width))), 2);
}

}  // namespace

Finder::Finder(Game game, Budget& budget) : game_(std::move(game)), budget_(budget) {}

Limits Finder::share(double part, double most) const {
  Limits limits = budget_.limits();
  if (limits.stop.stop_requested()) budget_.check();
  const double left = std::max(limits.max_seconds.value_or(1e9) - budget_.seconds(), 0.1);
  // A user who grants more time than usual lets every step go further.
  limits.max_seconds =
      std::min(part * left, most * std::max(limits.max_seconds.value_or(30) / 30, 1.0));
  return limits;
}

Sample Finder::solve_box(std::size_t width, Word side, const Limits& limits) const {
  Engine engine(limits, false);
  engine.budget().require_memory(std::pow(static_cast<double>(side), static_cast<double>(width)));
  const Space space(game_, width);
  OutcomeTheory* const theory = width == rules().width() ? engine.outcomes(game_) : nullptr;
  std::vector<Word> numbers(width, side - 1);
  if (theory != nullptr && !game_.misere() && Sieve::suits(rules()))
    theory->wins_small(numbers);  // One sieve for all.
  numbers.assign(width, 0);
  Sample sample{width, side};
  std::vector<Word> seen;
  std::vector<Part> parts;
  do {
    engine.budget().spend(30);
    seen = numbers;
    if (rules().unordered && theory != nullptr) std::sort(seen.begin(), seen.end());
    const bool wins = theory != nullptr ? theory->wins_small(seen)
                                        : space.place(seen, parts) && engine.wins(parts);
    sample.members.push_back(wins ? 0 : 1);
  } while (next_in_box(numbers, side - 1));
  return sample;
}

const Sample& Finder::sample(std::size_t width, bool large) {
  if (const auto known = samples_.find({width, large}); known != samples_.end())
    return known->second;
  std::optional<Sample> best;
  for (const double cells : {8.0, 64.0, 512.0, 4096.0, width == 1 ? 32768.0 : 361'201.0}) {
    try {
      if (large || cells <= 4096) best = solve_box(width, side_for(cells, width), share(0.3, 2));
    } catch (const LimitError&) {
      if (!best) throw;
      break;
    }
  }
  return samples_[{width, large}] = std::move(*best);
}

bool Finder::prove_period() {
  const HeapRules* heap = game_.ruleset().heap_rules();
  if (heap == nullptr || (game_.misere() && !heap->is_subtraction())) return false;
  if (heap->ranges.size() == 1) {
    proof_ = {rules(), game_.misere(), PeriodClaim{0, heap->ranges[0].low + heap->ranges[0].high}};
    return true;
  }
  Budget budget(share(0.5, 1e9));
  HeapTable table(*heap, budget);
  if (!table.may_prove_period()) return false;
  try {
    table.reach(std::nullopt);
  } catch (const LimitError&) {
    obstacle_ =
        fmt::format("No period could be proved from {} Grundy values; 'boyi period' goes further.",
                    table.values().size());
    return false;
  }
  const auto [preperiod, period, computed] = *table.periodicity();
  proof_ = {rules(), game_.misere(), PeriodClaim{preperiod, period}};
  for (std::size_t n = 0; n < preperiod + period; ++n) proof_->period->values.push_back(table[n]);
  return true;
}

bool Finder::is_linear() {
  if (linear_) return *linear_;
  try {
    Translator translator(rules().width());
    translator.ended(rules(), false);
    translator.some_move(rules(), [](const Formula::Variables&) { return Formula(); });
    linear_ = true;
  } catch (const OutsideProver& error) {
    if (obstacle_.empty()) obstacle_ = error.what();
    linear_ = false;
  }
  return *linear_;
}

bool Finder::prove_guess(const Automaton& guess) {
  if (!is_linear() || std::count(refuted_.begin(), refuted_.end(), guess) > 0) return false;
  Budget budget(share(0.4, 12));
  const Automata automata(guess.numeration, budget);
  try {
    if (!equation_holds(rules(), game_.misere(), guess, automata)) {
      refuted_.push_back(guess);
      obstacle_ =
          "An automaton fitted the small positions, but the rules show that it fails on larger "
          "ones.";
      return false;
    }
    if (const auto measures = find_measures(rules(), automata)) {
      proof_ = {rules(), game_.misere(), std::nullopt, guess, *measures};
      return true;
    }
    obstacle_ =
        "An automaton fits the rules, but that means nothing unless play ends, which could not be "
        "shown.";
  } catch (const OutsideProver& error) {
    obstacle_ = fmt::format(
        "An automaton fitted the small positions, but could not be checked: {}.", error.what());
  } catch (const LimitError&) {
    obstacle_ = "An automaton fitted the small positions, but checking it went beyond the limits.";
  }
  return false;
}

bool Finder::prove_automaton(bool thorough) {
  if (proof_ || !is_linear() || (hurried_ && !thorough)) return proof_ && proof_->losing;
  const std::size_t width = rules().width();
  const std::array<double, 4> boxes =
      width == 1 ? std::array{1e3, 2e4, 3e5, 4e6} : std::array{1.6e4, 3.7e5, 4.2e6, 5e7};
  const std::size_t end = !thorough ? 2 : width == 1 || Sieve::suits(rules()) ? 4 : 3;
  for (; next_box_ < end; ++next_box_) {
    try {
      const Limits limits = share(0.3, thorough ? 5 : 0.5);
      const Sample box = solve_box(width, side_for(boxes[next_box_], width), limits);
      // A wrong guess is dear to check. So a guess must foretell part of the box, and the smallest
      // go first.
      std::vector<Automaton> guesses;
      Budget budget(share(0.3, 5));
      for (const Numeration& numeration : Numeration::all()) {
        if (std::pow(numeration.digit_count(), width) > 2000) continue;
        const Word side = width == 1 ? box.side / 4 : box.side - box.side / (width == 2 ? 3 : 4);
        if (auto guess = learn(box, side, Automata(numeration, budget), budget))
          guesses.push_back(std::move(*guess));
      }
      std::stable_sort(guesses.begin(), guesses.end(),
                       [](const Automaton& x, const Automaton& y) { return x.size() < y.size(); });
      if (std::any_of(guesses.begin(), guesses.end(),
                      [&](const Automaton& guess) { return prove_guess(guess); }))
        return true;
    } catch (const LimitError&) {
      next_box_ = thorough ? boxes.size() : next_box_;
      break;
    } catch (const InputError& error) {
      // A proof is about all positions, even those that no game from a start comes to.
      obstacle_ = fmt::format("The rules fail on some position: {}", error.what());
      next_box_ = boxes.size();
    }
  }
  hurried_ = true;
  if (obstacle_.empty()) obstacle_ = "No automaton was found that fits the losing positions.";
  return false;
}

std::optional<Fit> Finder::conjecture(std::size_t width) {
  const Sample& box = sample(width, true);
  if (box.side < 8) return std::nullopt;
  Budget budget(share(0.5, 10));
  std::optional<Fit> fit;
  try {
    fit = fit_formula(
        box, {rules().names.begin(), rules().names.begin() + static_cast<Word>(width)}, budget);
    // An automaton must foretell most of the sample to be worth a mention.
    for (auto numeration = Numeration::all().begin();
         !fit && width <= 3 && numeration != Numeration::all().end(); ++numeration) {
      if (const auto guess =
              learn(box, box.side / (width == 1 ? 16 : 4), Automata(*numeration, budget), budget))
        fit = automaton_fit(*guess);
    }
  } catch (const LimitError&) {
    return std::nullopt;
  }
  return fit && is_refuted(*fit, width) ? std::nullopt : fit;
}

bool Finder::is_refuted(const Fit& fit, std::size_t width) const {
  Budget budget(share(0.3, 2));
  return width == rules().width() &&
         std::any_of(refuted_.begin(), refuted_.end(), [&](const Automaton& wrong) {
           try {
             return fit.equals(wrong, Automata(wrong.numeration, budget));
           } catch (const Error&) {
             return false;  // The two cannot be compared in this numeration.
           }
         });
}

}  // namespace boyi
