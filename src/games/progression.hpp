// Losing heaps that form an arithmetic progression.
#pragma once

#include <algorithm>

#include "model/theory.hpp"

namespace boyi {

/// first, first + step, first + 2·step, ..., up to `last` if there is one.
class Progression final : public LosingSequence {
 public:
  Progression(Number first, Number step, std::optional<Number> last = std::nullopt)
      : first_(std::move(first)), step_(std::move(step)), last_(std::move(last)) {}

  std::optional<Number> size() override {
    return last_ ? std::optional(count_upto(*last_)) : std::nullopt;
  }

  Number count_upto(const Number& bound) override {
    const Number& top = last_ ? std::min(bound, *last_) : bound;
    return top < first_ ? Number(0) : Number((top - first_) / step_ + 1);
  }

  Position nth(const Number& index) override { return {first_ + index * step_}; }

  std::optional<Number> sum_first(const Number& count) override {
    return count * first_ + step_ * (count * (count - 1) / 2);
  }

 private:
  Number first_;
  Number step_;
  std::optional<Number> last_;
};

}  // namespace boyi
