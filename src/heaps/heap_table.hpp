// The table of a one-heap game, and the proof of its period.
#pragma once

#include <functional>
#include <memory>

#include "heaps/filler.hpp"

namespace boyi {

/// Both numbers are least.
struct Periodicity {
  std::size_t preperiod = 0;
  std::size_t period = 0;
  std::size_t computed = 0;  ///< The count of values at which the proof was found.
};

class HeapTable {
 public:
  static constexpr std::string_view form = "table";

  /// With `outcomes`, the values of a subtraction game are 1 for a win and 0 for a loss.
  HeapTable(const HeapRules& rules, Budget& budget, bool outcomes = false, unsigned threads = 1);

  const HeapRules& rules() const { return place_.rules; }
  ValueTable& values() { return values_; }
  const std::optional<Periodicity>& periodicity() const { return periodicity_; }

  /// Whether a theorem could prove a period within the memory.
  bool may_prove_period() const;

  /// Works until heaps 0..count-1 are in the table or a period is proved. `pause` is called now and
  /// then, with the table in a sound state. Without a count it goes on to a proof or a limit.
  void reach(std::optional<std::size_t> count, const std::function<void()>& pause = {});

  /// The same up to `count`, as one stage on the way to `goal`, which need not fit the memory.
  void advance(std::optional<std::size_t> count, std::optional<std::uint64_t> goal,
               const std::function<void()>& pause);

  /// Frees what the table needs only to grow. Then its values may be added to from outside.
  void rest() { filler_.reset(); }

  /// The first count of values, from `least` on, at which `reach` tries for a proof.
  std::uint64_t check_from(std::uint64_t least) const;

  /// Tries for a proof from the first `count` values. `reach` does so at intervals only.
  void look_for_period(std::size_t count);

  bool covers(std::uint64_t heap) const { return heap < values_.size() || periodicity_; }

  /// The value of a heap that `reach` has covered, by the table or by the period.
  std::uint32_t operator[](std::uint64_t heap) const {
    assert(covers(heap));
    if (heap < values_.size()) return values_[heap];
    return values_[periodicity_->preperiod +
                   (heap - periodicity_->preperiod) % periodicity_->period];
  }

 private:
  std::uint64_t next_check(std::uint64_t count) const;
  void extend(std::size_t count, std::optional<std::uint64_t> goal,
              const std::function<void()>& pause);
  std::unique_ptr<Filler> choose_filler() const;

  ValueTable values_;
  Workplace place_;
  std::unique_ptr<Filler> filler_;
  bool outgrown_ = false;    // The values are too large for the vector methods.
  std::size_t checked_ = 0;  // No period can be proved from so many values.
  std::size_t slice_ = 1024;
  std::optional<Periodicity> periodicity_;
};

}  // namespace boyi
