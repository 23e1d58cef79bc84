// The moves of a block of positions that follow each other in the array of a box, worked out for
// all of them at once. It takes rules whose targets are linear in their one loop, so that each rule
// leads to evenly spaced places of the array.
#pragma once

#include "language/rule_file.hpp"
#include "search/lane_program.hpp"

namespace boyi {

/// The places first, first + stride, ... of an array.
struct PlaceRun {
  Word last() const { return first + (count - 1) * stride; }

  Word first;
  Word stride;
  Word count;
};

class BlockMoves {
 public:
  enum class State : Word { goes_on, absent, lost, won };

  /// If some rule is of another kind, it is sure only of positions that are absent or final, and is
  /// nothing if the rules have none. Number i of a position counts `strides[i]` places.
  static std::optional<BlockMoves> of(const RuleFile& file, Words corner, Words strides);

  /// Works out the position and those after it, whose last number is 1, 2, ... larger. Returns the
  /// lanes of which it is sure, and whose moves all lead to earlier places of the box.
  std::uint64_t work_out(Words position, std::size_t count);

  State state(std::size_t lane) const {
    return states_ ? static_cast<State>(states_->result(0, lane)) : State::goes_on;
  }
  std::size_t rule_count() const { return rules_.size(); }
  /// Of the position in that lane and place. The count may be 0, and the stride is not negative.
  PlaceRun run(std::size_t rule, std::size_t lane, Word place) const {
    const Stage& stage = rules_[rule];
    return {place + stage.result(0, lane), stage.result(1, lane), stage.result(2, lane)};
  }

 private:
  /// A program and its registers.
  struct Stage {
    static std::optional<Stage> of(const Expr& condition, const std::vector<Expr>& results,
                                   std::size_t width);
    Word result(std::size_t i, std::size_t lane) const { return registers[results[i]][lane]; }

    LaneProgram program;
    std::vector<Lanes> registers;
    std::array<std::uint8_t, 3> results{};  ///< Their registers.
  };

  bool add(const Rule& rule, Words corner, Words strides);

  std::optional<Stage> states_;
  std::vector<Stage> rules_;
  bool knows_moves_ = false;
};

}  // namespace boyi
