// Sets of heaps that repeat with a period.
#pragma once

#include "check/periodic.hpp"
#include "model/knowledge.hpp"

namespace boyi {

/// The heaps that have one value. They come in stretches of one length, so that a closed form with
/// a huge period costs no more than a short list.
class PeriodicSet final : public IndexedSet {
 public:
  PeriodicSet(const Periodic& values, const Number& value, Budget& budget);
  /// first, first + step, ..., as far as `last`.
  PeriodicSet(Number first, Number step, Number last, Budget& budget);

  std::optional<Number> size() override;
  Number count_upto(const Number& bound) override;
  Position nth(const Number& index) override;
  std::optional<Number> sum_first(const Number& count) override;
  std::optional<Number> full_from() override;

 private:
  std::size_t cycle() const { return starts_.size() - lead_; }
  /// The first heap of stretch number `index`.
  Number start(const Number& index) const;
  Number sum_of_starts(std::size_t from, std::size_t to) const;

  Counted<Word> starts_;  // Of the stretches, less `offset_`. All but the first `lead_` repeat.
  std::size_t lead_ = 0;
  Number offset_;
  Number length_ = 1;
  Number period_;
  std::optional<Number> last_;
};

/// For each Grundy value, how many of some heaps have it, and the sum of those heaps.
struct Tally {
  Number count;
  Number sum;
};
using Tallies = std::vector<Tally>;

/// The tallies of heaps 0..bound. Throws LimitError if the values are too many.
Tallies tally(const Periodic& values, const Number& bound, Budget& budget);

}  // namespace boyi
