// The board on which a position is one part. A walk needs positions of one width, so where that
// varies it sees their numbers in the order in which they were met.
#pragma once

#include <numeric>

#include "base/interner.hpp"
#include "model/ruleset.hpp"

namespace boyi {

class LoneBoard : private MoveSink {
 public:
  LoneBoard(const Ruleset& game, Budget& budget)
      : game_(game), rules_(game.rules()), budget_(budget) {
    if (game.shape.can_resize()) numbers_.emplace(budget);
  }

  const Rules& rules() const { return rules_; }

  /// Whether a walk sees a position of so many numbers as one number.
  static bool is_numbered(const Ruleset& game, std::size_t count) {
    return game.shape.can_resize() && (count < 2 || !game.rules().keeps_count(count));
  }

  /// The position as a walk sees it, until the next call.
  Words key(Words position) {
    if (!is_numbered(game_, position.size())) return position;
    key_ = numbers_->number(position);
    return {&key_, 1};
  }

  const std::string& name() const { return game_.name; }
  Phrase show(Words key) const { return brief(to_position(position_of(key))); }

  void moves(Words key, MoveSink& sink, Budget& budget) {
    if (!is_number(key)) return rules_.moves(key, sink, budget);
    from_.assign(position_of(key).begin(), position_of(key).end());
    smallest_first = sink.smallest_first;
    if (const Listing* listing = smallest_first ? nullptr : listing_of(key[0], budget)) {
      for (const Word& option : listing->options) {
        if (!sink.take({{Words(&option, 1), {}}})) break;
      }
      return;
    }
    sink_ = &sink;
    rules_.moves(from_, *this, budget);
  }

  void scored_moves(Words key, ScoreVisitor visit, Budget& budget) {
    if (!is_number(key)) return rules_.scored_moves(key, visit, budget);
    from_.assign(position_of(key).begin(), position_of(key).end());
    const auto visit_numbered = [&](Words to, Word gain, bool again) {
      const Word number = numbers_->number(to);
      return visit({&number, 1}, gain, again);
    };
    rules_.scored_moves(from_, visit_numbered, budget);
  }

  std::optional<bool> ending(Words key, Budget& budget) const {
    return rules_.ending(position_of(key), budget);
  }

 private:
  // Once the numbers have outgrown the caches, most of a move's time goes into finding its number.
  static constexpr Word most_cached = 1 << 15;
  static constexpr Work work_per_uncached = 150;

  /// A walk that needs all options asks for them several times, and those of a list are dear. So
  /// the last short listings are kept.
  struct Listing final : MoveSink {
    static constexpr std::size_t longest = 64;

    bool take(const MoveRun& run) override {
      is_whole = options.size() < longest && run.first.part_count() == 1;
      if (is_whole) options.push_back(run.first.numbers[0]);
      return is_whole;
    }

    Word key = -1;
    bool is_whole = false;
    std::vector<Word> options;
  };
  static constexpr std::size_t kept_listings = 1024;

  /// Of the position in `from_`. Null if it has many moves, or one that splits.
  const Listing* listing_of(Word key, Budget& budget) {
    listings_.resize(kept_listings);
    Listing& listing = listings_[static_cast<std::size_t>(key) % kept_listings];
    if (listing.key != key) {
      listing.key = -1;
      listing.is_whole = true;
      listing.options.clear();
      sink_ = &listing;
      rules_.moves(from_, *this, budget);
      listing.key = key;
    }
    return listing.is_whole ? &listing : nullptr;
  }

  bool is_number(Words key) const { return numbers_ && key.size() == 1; }
  Words position_of(Words key) const { return is_number(key) ? (*numbers_)[key[0]] : key; }

  bool take(const MoveRun& run) override {
    if (run.count == 1) return take_numbered(run.first);
    row_.resize(run.first.numbers.size());
    for (Word move = 0; move < run.count; ++move) {
      for (std::size_t i = 0; i < row_.size(); ++i) row_[i] = run.at(move, i);
      if (!take_numbered({row_, run.first.cuts})) return false;
    }
    return true;
  }

  bool take_numbered(Packed parts) {
    assert(parts.copies.empty());
    if (numbers_->size() > most_cached) budget_.spend(work_per_uncached);
    to_.clear();
    for (std::size_t i = 0; i < parts.part_count(); ++i)
      to_.push_back(numbers_->number(parts.part(i)));
    cuts_.resize(to_.size() - 1);
    std::iota(cuts_.begin(), cuts_.end(), 1);
    return sink_->take({{to_, cuts_}});
  }

  const Ruleset& game_;
  const Rules& rules_;
  Budget& budget_;
  std::optional<Interner> numbers_;
  Word key_ = 0;
  MoveSink* sink_ = nullptr;
  std::vector<Word> from_;
  std::vector<Word> row_;
  std::vector<Word> to_;
  std::vector<std::size_t> cuts_;
  std::vector<Listing> listings_;
};

}  // namespace boyi
