// A fact about complete positions, asked about many positions as a user gives them.
#pragma once

#include "base/shell.hpp"
#include "model/ruleset.hpp"
#include "model/scores.hpp"

namespace boyi {

/// To look at a position at all, whatever its verdict then costs.
inline constexpr Work work_per_look = 30;

class Lookup {
 public:
  // What stands for an outcome.
  static constexpr Word lost = 0;
  static constexpr Word won = 1;
  static constexpr Word drawn = 2;

  /// The fact has the form `Outcomes`, `Values` or `Scores`. The game must outlive the lookup.
  Lookup(const Game& game, Fact fact, Budget& budget);

  /// The outcome, the value or the margin. Nothing if the game has no such position.
  std::optional<Word> operator()(Words numbers) {
    budget_.spend(work_per_look);
    // For one part, the general way makes a printed table up to a half slower.
    if (values_ != nullptr && shape_.as_typed && (numbers.size() == 1 || !shape_.separate))
      return values_->grundy_small(numbers);
    return in_general(numbers);
  }

  /// The outcome at any size.
  std::optional<Word> outcome(Position numbers);

  /// Visits the positions of so many numbers in the order of `LosingQuery`, each with its outcome
  /// or value, until `visit` returns false. It starts with those whose largest number is `top`, and
  /// raises that whenever it has seen them all.
  void scan(std::size_t width, bool sorted, Word& top, FunctionRef<bool(Words, Word)> visit);

 private:
  std::optional<Word> in_general(Words numbers);
  /// With its defaults and in order, until the next call.
  std::optional<Words> completed(Words numbers);

  const Ruleset& game_;
  const Shape& shape_;
  Fact fact_;
  Outcomes* outcomes_;
  Values* values_;
  Budget& budget_;
  std::vector<Word> scratch_;
};

}  // namespace boyi
