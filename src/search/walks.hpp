// The three things that search finds out: who wins, the Grundy value, and how long play lasts.
#pragma once

#include "model/remoteness.hpp"
#include "search/walk.hpp"

namespace boyi {

/// Stops at a position's first winning move. For moves that do not split.
template <class Board>
class OutcomeWalk final : public Walk<Board, std::uint8_t> {
 public:
  OutcomeWalk(Board& board, std::size_t width, Budget& limits, bool misere)
      : Base(board, width, limits), misere_(misere), to_(width) {
    this->smallest_first = true;
  }

  bool wins(const Word* position) { return this->label(position) == won; }

 private:
  using Base = Walk<Board, std::uint8_t>;
  using Base::budget, Base::table, Base::unknown, Base::open;
  static constexpr std::uint64_t no_key = PositionTable<std::uint8_t>::no_key;
  static constexpr std::uint8_t lost = 2;
  static constexpr std::uint8_t won = 3;

  std::uint8_t evaluate(Words position) override {
    any_move_ = false;
    result_ = lost;
    this->board().moves(position, *this, budget());
    if (any_move_) return result_;
    return this->board().ending(position, budget()).value_or(misere_) ? won : lost;
  }

  bool take(const MoveRun& run) override {
    assert(run.first.numbers.size() == to_.size());
    any_move_ = true;
    const Word* const first = run.first.numbers.data();
    if (run.count == 1) return consider(first);
    for (Word move = 0; (move = next_of_interest(run, move)) < run.count; ++move) {
      for (std::size_t i = 0; i < to_.size(); ++i) to_[i] = run.at(move, i);
      if (!consider(to_.data())) return false;
    }
    return true;
  }

  /// The options that win are passed by their keys alone.
  Word next_of_interest(const MoveRun& run, Word from) override {
    Word move = from;
    if (const auto keys = from < run.count ? table().first_key_and_stride(run) : std::nullopt) {
      const auto [first, stride] = *keys;
      if (const std::uint8_t* const dense = table().dense()) {
        while (move < run.count && dense[first + move * stride] == won) ++move;
      } else {
        while (move < run.count && table().at(first + move * stride) == won) ++move;
        budget().spend(8 * (move - from));
      }
    }
    budget().spend(8 + move - from);
    return move;
  }

  bool take_block(const MoveBlock& block) override {
    struct InLane {
      Word operator[](std::size_t i) const { return columns[i][lane]; }
      const Word* const* columns;
      int lane;
    };
    any_move_ = any_move_ || block.lanes != 0;
    std::array<std::uint64_t, 64> keys;
    block.for_each_lane([&](int lane) {
      table().expect(keys[lane] = table().key(InLane{block.columns.data(), lane}));
      return true;
    });
    return block.for_each_lane([&](int lane) {
      if (keys[lane] != no_key && table().at(keys[lane]) == won) return true;
      for (std::size_t i = 0; i < to_.size(); ++i) to_[i] = block.columns[i][lane];
      return consider(to_.data());
    });
  }

  bool consider(const Word* position) {
    const std::uint8_t option = table().get(position);
    if (option == won) return true;
    result_ = option == lost ? won : unknown;
    if (option == open) this->stop_at(position);
    return option == unknown && this->postpone(position);
  }

  std::uint8_t settled_by(std::uint8_t option) const override {
    return option == lost ? won : unknown;
  }
  std::uint8_t unsettled() const override { return lost; }

  bool misere_;
  std::vector<Word> to_;
  bool any_move_ = false;
  std::uint8_t result_ = unknown;
};

/// Labels a position from the numbers of all its options. The fold says what number a split has.
template <class Board, class Fold>
class FullWalk final : public Walk<Board, std::uint32_t> {
 public:
  FullWalk(Board& board, std::size_t width, Budget& budget, Fold fold)
      : Base(board, width, budget), fold_(std::move(fold)), to_(width) {}

  std::uint32_t value(Words position) { return this->label(position.data()) - zero; }

 private:
  using Base = Walk<Board, std::uint32_t>;
  static constexpr std::uint32_t zero = 2;  // The label of the value 0.

  std::uint32_t evaluate(Words position) override {
    fold_.start();
    complete_ = true;
    waiting_ = 0;
    this->board().moves(position, *this, this->budget());
    fold_waiting();
    return complete_ ? zero + fold_.result(position) : Base::unknown;
  }

  bool take(const MoveRun& run) override {
    const std::size_t parts = run.first.numbers.empty() ? 0 : run.first.part_count();
    assert(run.first.numbers.size() == parts * to_.size());
    if (parts == 1 && run.first.copies.empty()) {
      if (const auto keys = this->table().first_key_and_stride(run))
        return take_keys(keys->first, keys->second, run.count);
    }
    const Work work_per_move = 8 * std::max<std::size_t>(parts, 1);
    for (Word move = 0; move < run.count; ++move) {
      this->budget().spend(work_per_move);
      std::uint32_t sum = Fold::of_no_parts;
      for (std::size_t part = 0; part < parts; ++part) {
        const std::size_t start = run.first.start(part);
        for (std::size_t i = 0; i < to_.size(); ++i) to_[i] = run.at(move, start + i);
        const std::uint32_t option = this->table().get(to_.data());
        if (option >= zero) {
          sum = Fold::with_part(sum, option - zero, run.first.count(part));
        } else {
          complete_ = false;
          if (!this->postpone(to_.data())) return false;
        }
      }
      fold_.add(sum);
    }
    return true;
  }

  /// Their labels are fetched while the rules go on.
  bool take_keys(std::uint64_t key, std::uint64_t stride, Word count) {
    for (; count > 0; --count, key += stride) {
      this->table().expect(keys_[waiting_++] = key);
      if (waiting_ == keys_.size() && !fold_waiting()) return false;
    }
    return true;
  }

  /// Returns whether more moves are wanted.
  bool fold_waiting() {
    const std::span keys(keys_.data(), std::exchange(waiting_, 0));
    this->budget().spend(8 * keys.size());
    return std::ranges::all_of(keys, [&](std::uint64_t key) {
      const std::uint32_t option = this->table().at(key);
      if (option >= zero) {
        fold_.add(option - zero);
        return true;
      }
      complete_ = false;
      this->table().unpack(key, to_.data());
      return this->postpone(to_.data());
    });
  }

  Fold fold_;
  std::vector<Word> to_;
  std::array<std::uint64_t, 32> keys_;
  std::size_t waiting_ = 0;
  bool complete_ = true;
};

/// For a fold in which a split has the XOR of its parts' numbers.
struct AddsByXor {
  static constexpr std::uint32_t of_no_parts = 0;
  static std::uint32_t with_part(std::uint32_t sum, std::uint32_t part, Word copies) {
    return copies % 2 == 1 ? sum ^ part : sum;
  }
};

/// The least value that no option has.
class Mex : public AddsByXor {
 public:
  explicit Mex(Budget& budget) : seen_in_(&budget) {}

  void start() { ++round_; }
  void add(std::uint32_t value) {
    if (value >= seen_in_.size()) seen_in_.resize(2 * std::size_t{value} + 1);
    seen_in_[value] = round_;
  }
  std::uint32_t result(Words /*position*/) const {
    std::uint32_t mex = 0;
    while (mex < seen_in_.size() && seen_in_[mex] == round_) ++mex;
    return mex;
  }

 private:
  Counted<std::uint64_t> seen_in_;  // For each value, the last round in which an option had it.
  std::uint64_t round_ = 0;
};

/// The code of a position's `Remoteness`.
class Length : public AddsByXor {
 public:
  explicit Length(std::function<bool(Words)> wins_at_end) : wins_at_end_(std::move(wins_at_end)) {}

  void start() { best_.reset(); }
  void add(std::uint32_t option) {
    if (!best_ || Remoteness{option}.merit() > best_->merit()) best_ = Remoteness{option};
  }
  std::uint32_t result(Words position) const {
    return (best_ ? best_->before() : Remoteness::at_end(wins_at_end_(position))).code;
  }

 private:
  std::function<bool(Words)> wins_at_end_;
  std::optional<Remoteness> best_;
};

}  // namespace boyi
