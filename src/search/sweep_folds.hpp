// How a sweep makes a position's label from those of its options, which are runs of an array.
#pragma once

#include <atomic>
#include <thread>

#include "search/block_moves.hpp"
#include "search/jump_set.hpp"

namespace boyi {

// The labels of a sweep. That of a value is `zero_label` more than it, and a win counts as 1.
inline constexpr unsigned unknown_label = 0;
inline constexpr unsigned absent_label = 1;
inline constexpr unsigned zero_label = 2;

/// A move leads out of the box or to a later place, or another thread has met one that does.
struct SweepEnded {};

/// One thread's view of the array. A label is written once, so any that is read is final.
template <class Label>
class SweptLabels {
 public:
  SweptLabels(std::atomic<Label>* labels, std::stop_token ended, Budget& budget)
      : labels_(labels), ended_(std::move(ended)), budget_(budget) {}

  /// Of an earlier place. Waits while another thread is at it.
  Label operator[](Word place) const {
    const Label label = labels_[place].load(std::memory_order_relaxed);
    return label != unknown_label ? label : awaited(place);
  }
  bool is_known(Word place) const {
    return labels_[place].load(std::memory_order_relaxed) != unknown_label;
  }
  void set(Word place, Label label) const {
    labels_[place].store(label, std::memory_order_relaxed);
  }

 private:
  [[gnu::noinline]] Label awaited(Word place) const {
    constexpr Work work_per_wait = 100;
    while (!is_known(place)) {
      if (ended_.stop_requested()) throw SweepEnded();
      budget_.spend(work_per_wait);
      std::this_thread::yield();
    }
    return (*this)[place];
  }

  std::atomic<Label>* labels_;
  std::stop_token ended_;
  Budget& budget_;
};

/// Stops at the first option that loses.
class VerdictFold {
 public:
  using Label = std::uint8_t;

  VerdictFold(const SweptLabels<Label>& labels, Budget& /*budget*/) : labels_(labels) {}

  static bool slides(const PlaceRun& /*run*/) { return false; }

  void start() { best_ = absent_label; }
  /// Returns whether more are wanted.
  bool add(std::size_t /*index*/, const PlaceRun& run, Work& work) {
    for (Word move = 0; move < run.count; ++move) {
      const Label option = labels_[run.first + move * run.stride];
      if (option == absent_label) continue;
      best_ = option;
      if (option != zero_label) continue;
      work += move;
      return false;
    }
    work += run.count;
    return true;
  }
  /// Nothing if there was no option.
  std::optional<Word> value() const {
    if (best_ == absent_label) return std::nullopt;
    return best_ == zero_label ? 1 : 0;
  }

 private:
  const SweptLabels<Label>& labels_;
  Label best_ = absent_label;
};

/// The values in a run of places. It is brought to another run by the places that the two do not
/// share, so a span whose ends only rise costs two steps for each heap in all.
class SlidingWindow {
 public:
  using Label = std::uint32_t;

  explicit SlidingWindow(Budget& budget) : counts_(&budget), values_(budget) {}

  const JumpSet& values() const { return values_; }
  bool is_empty() const { return size_ == 0; }
  Word least_missing() { return least_missing_ = values_.next_missing(least_missing_); }

  void slide_to(const PlaceRun& run, const SweptLabels<Label>& labels, Work& work) {
    const Word end = run.first + run.count * run.stride;
    const bool is_in_step = run.stride == stride_ && (stride_ == 1 || (end - end_) % stride_ == 0);
    if (!is_in_step || run.first >= end_ || end <= first_) {
      work += (end_ - first_) / stride_;
      for (; first_ < end_; first_ += stride_) remove(labels[first_]);
      first_ = end_ = run.first;
      stride_ = run.stride;
    }
    work += 2 * (std::abs(end - end_) + std::abs(run.first - first_));
    for (; end_ < end; end_ += stride_) add(labels[end_]);
    while (first_ > run.first) add(labels[first_ -= stride_]);
    for (; first_ < run.first; first_ += stride_) remove(labels[first_]);
    while (end_ > end) remove(labels[end_ -= stride_]);
  }

 private:
  void add(Label label) {
    if (label == absent_label) return;
    if (label >= counts_.size()) counts_.resize(2 * std::size_t{label});
    if (counts_[label]++ == 0) values_.insert(label - zero_label);
    ++size_;
  }
  void remove(Label label) {
    if (label == absent_label) return;
    --size_;
    if (--counts_[label] > 0) return;
    values_.erase(label - zero_label);
    least_missing_ = std::min<Word>(least_missing_, label - zero_label);
  }

  Word first_ = 0;
  Word end_ = 0;
  Word stride_ = 1;
  Word size_ = 0;
  Word least_missing_ = 0;         // At least.
  Counted<std::uint32_t> counts_;  // By label.
  JumpSet values_;
};

/// The least value that no option has.
class MexFold {
 public:
  using Label = std::uint32_t;

  MexFold(const SweptLabels<Label>& labels, Budget& budget)
      : labels_(labels), budget_(budget), seen_in_(&budget) {}

  /// Whether the run is worth a window. The next position's run then mostly overlaps it.
  static bool slides(const PlaceRun& run) {
    return run.count >= shortest_window && run.stride > 0 && run.stride <= widest_stride;
  }

  void start() {
    if (++round_ == 0) {
      seen_in_.clear();
      round_ = 1;
    }
    has_marked_ = false;
    open_windows_ = 0;
  }

  /// The run with an index is likely to be near the last one that had it.
  bool add(std::size_t index, const PlaceRun& run, Work& work) {
    if (index < most_sliding_runs && slides(run)) {
      const Word residue = run.stride == 1 ? 0 : run.first % run.stride;
      std::optional<SlidingWindow>& window = windows_[index * widest_stride + residue];
      if (!window) window.emplace(budget_);
      window->slide_to(run, labels_, work);
      if (!window->is_empty()) open_[open_windows_++] = &*window;
      return true;
    }
    for (Word move = 0; move < run.count; ++move) {
      const Label option = labels_[run.first + move * run.stride];
      if (option != absent_label) add_value(option - zero_label);
    }
    work += 2 * run.count;
    return true;
  }

  void add_value(std::uint32_t value) {
    if (value >= seen_in_.size()) seen_in_.resize(2 * std::size_t{value} + 1);
    seen_in_[value] = round_;
    has_marked_ = true;
  }

  /// Nothing if there was no option.
  std::optional<Word> value() const {
    if (open_windows_ == 1 && !has_marked_) return open_[0]->least_missing();
    if (open_windows_ == 0 && !has_marked_) return std::nullopt;
    Word mex = 0;
    for (std::size_t i = 0; i < open_windows_; ++i) mex = std::max(mex, open_[i]->least_missing());
    for (Word before = -1; mex != before;) {
      before = mex;
      for (std::size_t i = 0; i < open_windows_; ++i) mex = open_[i]->values().next_missing(mex);
      while (mex < std::ssize(seen_in_) && seen_in_[mex] == round_) ++mex;
    }
    return mex;
  }

 private:
  static constexpr Word shortest_window = 16;
  static constexpr Word widest_stride = 4;
  static constexpr std::size_t most_sliding_runs = 16;

  const SweptLabels<Label>& labels_;
  Budget& budget_;
  Counted<std::uint32_t> seen_in_;  // For each value, the last round in which an option had it.
  std::uint32_t round_ = 0;
  bool has_marked_ = false;
  // For each run, one for each residue of its places.
  std::array<std::optional<SlidingWindow>, most_sliding_runs * widest_stride> windows_;
  std::array<SlidingWindow*, most_sliding_runs> open_{};  // Those of the position in hand.
  std::size_t open_windows_ = 0;
};

}  // namespace boyi
