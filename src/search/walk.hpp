// The depth-first walk behind every search, with its own stack.
#pragma once

#include <algorithm>

#include "base/phrase.hpp"
#include "boyi/error.hpp"
#include "model/moves.hpp"
#include "search/position_table.hpp"

namespace boyi {

/// Labels positions from the labels of their options. A position lists its moves, and notes the
/// first few options that have no label; once those are done it lists its moves again, noting twice
/// as many. So the stack holds little for each move of a long game, however wide the game is.
///
/// A board has `moves` and `ending` as `Rules` do, and `name` and `show` for messages.
template <class Board, class Label>
class Walk : protected MoveSink {
 public:
  static constexpr Label unknown = 0;
  static constexpr Label open = 1;  ///< On the path from the start. Real labels are larger.

  Walk(Board& board, std::size_t width, Budget& budget)
      : board_(board),
        width_(width),
        budget_(budget),
        table_(width, budget),
        frames_(&budget),
        stack_(&budget) {}

  Label label(const Word* start) {
    if (const Label known = table_.get(start); known != unknown) return known;
    // Positions that are asked in ascending order mostly have all their options labelled.
    noting_ = false;
    if (const Label found = evaluate({start, width_}); found != unknown) {
      table_.set(start, found);
      budget_.reached("positions", ++visited_);
      return found;
    }
    noting_ = true;
    try {
      stack_.assign(start, start + width_);
      enter(0);
      while (!frames_.empty()) step();
    } catch (...) {
      for (const Frame& frame : frames_) table_.set(&stack_[frame.position], unknown);
      frames_.clear();
      throw;
    }
    return table_.get(start);
  }

 protected:
  /// Lists the moves of `position` into this sink. Returns its label, or `unknown` after noting
  /// options with `postpone`.
  virtual Label evaluate(Words position) = 0;

  /// A position's label if one option's label settles it, else `unknown`.
  virtual Label settled_by(Label /*option*/) const { return unknown; }

  /// Its label once no option has settled it, or `unknown` if the moves must be listed again.
  virtual Label unsettled() const { return unknown; }

  /// Notes an option that has no label yet. Returns whether there is room for more.
  bool postpone(const Word* option) {
    if (!noting_) return false;
    for (std::size_t i = 0; i < width_; ++i) stack_.push_back(option[i]);
    Frame& frame = frames_.back();
    frame.saw_all = stack_.size() - frame.first < frame.room * width_;
    return frame.saw_all;
  }

  /// Notes an option that is on the path, so that the cycle is reported.
  void stop_at(const Word* option) {
    stack_.resize(frames_.back().first);
    postpone(option);
  }

  Board& board() const { return board_; }
  Budget& budget() const { return budget_; }
  const PositionTable<Label>& table() const { return table_; }

 private:
  struct Frame {
    std::size_t position;  // These three are places in `stack_`.
    std::size_t first;
    std::size_t next;
    std::uint32_t room = 2;
    bool saw_all = false;
  };

  void enter(std::size_t position) {
    if (frames_.size() == frames_.capacity()) frames_.reserve(2 * frames_.size() + 16);
    table_.set(&stack_[position], open);  // From here on, unwinding must find the frame.
    frames_.push_back({position, stack_.size(), stack_.size()});
    budget_.reached("positions", ++visited_);
    budget_.spend(64);
  }

  void leave(Label found) {
    table_.set(&stack_[frames_.back().position], found);
    stack_.resize(frames_.back().first);
    frames_.pop_back();
  }

  void step() {
    Frame& frame = frames_.back();
    for (; frame.next < stack_.size(); frame.next += width_) {
      const Label option = table_.get(&stack_[frame.next]);
      if (option == unknown) return enter(frame.next);
      if (option == open) fail_on_cycle(frame.next);
      if (const Label found = settled_by(option); found != unknown) return leave(found);
    }
    if (frame.saw_all && unsettled() != unknown) return leave(unsettled());
    stack_.resize(frame.first);
    frame.next = frame.first;
    frame.room = std::min(2 * frame.room, 1U << 30);
    current_.assign(&stack_[frame.position], &stack_[frame.position] + width_);
    if (const Label found = evaluate(current_); found != unknown) leave(found);
  }

  [[noreturn]] void fail_on_cycle(std::size_t repeated) const {
    constexpr std::size_t most_shown = 12;
    const auto at = [&](std::size_t place) { return Words(&stack_[place], width_); };
    std::size_t start = frames_.size() - 1;
    while (!std::ranges::equal(at(frames_[start].position), at(repeated))) --start;
    Phrase cycle;
    for (std::size_t i = start; i < std::min(frames_.size(), start + most_shown); ++i) {
      cycle += "(" + board_.show(at(frames_[i].position)) + ") -> ";
    }
    throw InputError(
        phrase("in {} a position can come back: {}{}({})\nIf play that never ends is a draw, "
               "say so with `draws`, or with the line 'endless play draws' in the rules. "
               "Positions are then solved one by one, with no sums, Grundy values or patterns.",
               board_.name(), cycle, frames_.size() > start + most_shown ? "... -> " : "",
               board_.show(at(repeated))));
  }

  Board& board_;
  std::size_t width_;
  Budget& budget_;
  PositionTable<Label> table_;
  Counted<Frame> frames_;
  Counted<Word> stack_;
  std::vector<Word> current_;
  std::uint64_t visited_ = 0;
  bool noting_ = false;
};

}  // namespace boyi
