// The Bash game (Bachet, 1612): take 1 to m counters. A heap of n has Grundy value n mod (m + 1).
#pragma once

#include "model/knowledge.hpp"

namespace boyi {

/// The theory of a Bash heap, for the games that are one in disguise.
class BashValues : public Values {
 public:
  explicit BashValues(const Number& most) : round_(most + 1) {}

  Number grundy(const Position& position) override { return heap(position[0]) % round_; }
  void moves_to(const Position& position, const Number& value, MoveList& moves) override;
  Phrase reason(const Position& position) override;
  Explanation explain_alone(const Position& position, bool misere) override;

 protected:
  /// The heap that a position's number stands for. It is its own inverse.
  virtual Number heap(const Number& number) const { return number; }

  /// m + 1: what a move and its answer can always add up to.
  const Number& round() const { return round_; }

  /// The winner's stops from `heap` down in steps of m + 1, as the position's numbers: "8, 4, 0".
  std::string stops(const Number& from) const;

 private:
  Number round_;
};

}  // namespace boyi
