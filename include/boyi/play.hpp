// A game in progress, for playing against the engine.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "boyi/solve.hpp"

namespace boyi {

struct LegalMoves {
  std::vector<Move> moves;  ///< In order of `part`, then of `to`, and once each.
  bool truncated = false;   ///< There may be others.
};

struct Hint {
  Move move;
  std::string reason;  ///< The case of the game's strategy that gives the move. Empty if none does.
};

/// What there is to know of a game in progress besides its position. Here `first` is the player who
/// began.
struct Turn {
  Player mover = Player::first;
  std::array<Number, 2> totals;  ///< The scores so far, of the first player and of the second.
  std::vector<std::size_t>
      moved;               ///< Where the parts move together: those that have moved in this turn.
  bool has_ended = false;  ///< Where one part ends the game: a move has left nothing of its part.
};

class Match {
 public:
  /// Throws InputError for an impossible position. The limits apply to each call.
  explicit Match(std::vector<Part> parts, Limits limits = {});
  Match(Match&& other) noexcept;
  Match& operator=(Match&& other) noexcept;
  ~Match();

  const std::vector<Part>& parts() const { return history_.back(); }
  const Turn& turn() const { return turns_.back(); }
  std::size_t moves_played() const { return history_.size() - 1; }

  bool over();

  /// Who wins with best play or, once it is over, has won. `first` is the player to move now.
  /// The scores so far count too.
  Player winner();
  /// Whether the player to move wins with best play or, once it is over, has won.
  bool mover_wins() { return winner() == Player::first; }
  /// Whether best play draws or, once it is over, the game was drawn.
  bool drawn() { return winner() == Player::draw; }
  /// Whether the same player has had this position before.
  bool repeated() const;

  /// A winning move if there is one. Otherwise one that draws, or the move that makes the game last
  /// longest or, if the position is too large to tell, a small one. Throws InputError if the game
  /// is over.
  Move best_move();

  /// The move of the game's proved strategy, if one is quickly found and the player to move wins.
  /// Otherwise `best_move`.
  Hint hint();

  /// The moves from here, or at most `most` of them. It takes a moment at any size.
  LegalMoves legal_moves(std::size_t most);

  /// Reads a move as a person would type it: "3", "take 2 from heap 1", "2 from both", "leave 3 and
  /// 4", "to 7", or all the numbers of the new position. Throws InputError, saying why, if it is
  /// unclear or against the rules.
  Move read_move(std::string_view text);

  /// A move in the words that `read_move` takes, with the part that it changes.
  std::string describe(const Move& move) const;

  /// Ways to type a legal move from here, in quotes: "'take 1' or 'to 9'". Empty at the end.
  std::string examples() const;

  /// Throws InputError if the move is against the rules. Where the parts move together, a turn is a
  /// move in each part that has one, in any order.
  void play(const Move& move);

  /// Takes back the last move, if there is one.
  void undo();

  /// The heaps as lines of text, numbered as `read_move` counts them.
  std::string picture() const;

 private:
  std::unique_ptr<Planner> planner_;
  std::vector<std::vector<Part>> history_;
  std::vector<Turn> turns_ = {{}};
};

}  // namespace boyi
