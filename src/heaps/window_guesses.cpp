#include "heaps/window_guesses.hpp"

namespace boyi {
namespace {

/// A slow guess costs about as much as one more group of indexes does for so many heaps.
constexpr std::size_t heaps_per_slow_guess = 64;

}  // namespace

WindowGuesses::WindowGuesses(const WindowRule& rule, std::uint64_t heap,
                             std::span<const std::uint8_t> window, std::size_t kept, Budget& budget)
    : budget_(&budget),
      kept_(std::max(kept, window.size())),
      row_(room_for(kept_), &budget),
      first_(heap - window.size()),
      end_(heap),
      plan_({}, 1) {
  assert(window.size() >= rule.span() && first_ >= rule.first_common());
  std::copy(window.begin(), window.end(), row_.begin());
  plan_ = GuessPlan(rule.common_options(), suitable_groups());
}

unsigned WindowGuesses::suitable_groups() const {
  constexpr std::uint64_t longest_sample = 4096;
  std::vector<std::uint8_t> sample(at(end_ - std::min(longest_sample, end_ - first_)), at(end_));
  const auto high = sample.end() - 1 - std::ssize(sample) / (2 * heaps_per_slow_guess);
  std::nth_element(sample.begin(), high, sample.end());
  return *high / index_group + 1;
}

void WindowGuesses::extend(std::uint64_t heap) {
  while (end_ < heap) {
    prepare_step();
    step_towards(heap);
  }
}

void WindowGuesses::prepare_step() {
  budget_->spend(guess_step * (2 + plan_.probes.size() * plan_.groups() / 128));
  if (std::exchange(slow_, 0) > guess_step / heaps_per_slow_guess) {
    if (const unsigned groups = suitable_groups(); groups > plan_.groups())
      plan_ = GuessPlan(plan_.probes, groups);
  }
  if (end_ - first_ + guess_step <= row_.size()) return;
  std::copy(at(end_ - kept_), at(end_), row_.begin());
  first_ = end_ - kept_;
}

void WindowGuesses::step_towards(std::uint64_t heap) {
  if (heap <= end_) return;
  const auto wanted = static_cast<std::size_t>(std::min<std::uint64_t>(heap - end_, guess_step));
  const std::size_t count = (wanted + window_lanes - 1) / window_lanes * window_lanes;
  slow_ = guess_indexes(plan_, row_.data() + (end_ - first_), count);
  end_ += count;
}

}  // namespace boyi
