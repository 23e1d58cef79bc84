// The rules of a game: which positions exist, which are over, and the moves from one. They know
// nothing of who wins.
#pragma once

#include "model/moves.hpp"

namespace boyi {

/// Returns whether to go on.
using OptionVisitor = std::function<bool(const Option&)>;

/// Hears where a move leads, what it scores, and whether the same player moves next. Returns
/// whether to go on.
using ScoreVisitor = FunctionRef<bool(Words to, Word gain, bool again)>;

/// Throws InputError, as a score or a total of them is no machine word.
[[noreturn]] void refuse_large_score();

/// Immutable, so that they serve any number of solvers.
class Rules {
 public:
  virtual ~Rules() = default;

  /// Fills in defaults, and sorts what is unordered. Returns why the game has no such position,
  /// or nothing if it has.
  virtual std::optional<Phrase> complete(Position& /*position*/, Budget& /*budget*/) const {
    return std::nullopt;
  }

  // These take complete positions. The ones in words are the fast path of search.

  virtual bool exists(Words /*position*/, Budget& /*budget*/) const { return true; }

  /// Whether the player to move has won, where the rules say so; otherwise the convention decides.
  /// Such a position has no moves.
  virtual std::optional<bool> ending(Words /*position*/, Budget& /*budget*/) const {
    return std::nullopt;
  }

  /// Whether the rules end the game here as a draw. `ending` then says nothing that counts.
  virtual bool is_drawn(Words /*position*/, Budget& /*budget*/) const { return false; }

  virtual void moves(Words position, MoveSink& sink, Budget& budget) const = 0;

  /// Of a game with scores: its moves in the order of the rules.
  virtual void scored_moves(Words /*position*/, ScoreVisitor /*visit*/, Budget& /*budget*/) const {}

  /// Of rules with a list: whether a move from so many numbers is sure to leave as many.
  virtual bool keeps_count(std::size_t /*count*/) const { return false; }

  /// For play at any size: visits some moves, those that change little first, and one at least if
  /// there is any. With `aim`, among them are all that have its numbers.
  virtual void some_moves(const Position& position, const Option* aim, Budget& budget,
                          const OptionVisitor& visit) const;

  /// The first of `some_moves` that passes the test, if there is one.
  std::optional<Option> find_move(const Position& position, Budget& budget,
                                  const OptionVisitor& test = {},
                                  const Option* aim = nullptr) const;

  /// Calls `visit` with each move until it returns false. A move may come twice. `visit` may itself
  /// list moves.
  void for_each_move(Words position, Budget& budget,
                     const std::function<bool(Packed to)>& visit) const;

  /// Adds the moves that pass `test` to the list, in order and once each.
  void list_moves(const Position& position, Budget& budget,
                  const std::function<bool(Packed to)>& test, MoveList& moves) const;
};

}  // namespace boyi
