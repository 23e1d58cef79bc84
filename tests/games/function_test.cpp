// Games that are functions, against the catalogue's games with the same moves.
#include "support/support.hpp"

namespace boyi {
namespace {

void take_one_three_or_four(Words from, MoveCollector& moves) {
  for (const Word take : {1, 3, 4}) {
    if (take <= from[0]) moves.add(std::array{from[0] - take});
  }
}

void knock_down_pins(Words from, MoveCollector& moves) {
  for (Word rest = std::max<Word>(from[0] - 2, 0); rest < from[0]; ++rest) {
    moves.add(std::array{rest});
    for (Word left = 1; left < rest; ++left) moves.add(std::array{left, rest - left});
  }
}

/// Nim, in which an empty heap disappears.
void shrink_a_heap(Words from, MoveCollector& moves) {
  for (std::size_t i = 0; i < from.size(); ++i) {
    for (Word left = 0; left < from[i]; ++left) {
      std::vector<Word> to(from.begin(), from.end());
      to[i] = left;
      std::erase(to, 0);
      moves.add(to);
    }
  }
}

TEST(Function, PlaysAsTheSameRulesDo) {
  for (const bool misere : {false, true}) {
    const std::vector<std::pair<Game, Game>> twins = {
        {game_from_function(take_one_three_or_four, {.misere = misere}),
         Game("subtract:1,3,4", {.misere = misere})},
        {game_from_function(knock_down_pins, {.misere = misere, .splits = true}),
         Game("kayles", {.misere = misere})}};
    Solver solver(patient);
    for (const auto& [ours, theirs] : twins) {
      for (const Position& heaps : box(9, 2)) {
        const Answer answer = solver.solve(ours, heaps);
        EXPECT_EQ(answer.winner, solver.winner(theirs, heaps));
        EXPECT_EQ(answer.moves, solver.solve(theirs, heaps).moves);
        EXPECT_EQ(answer.basis, Basis::search);
      }
    }
  }
}

TEST(Function, MayChangeTheCountOfNumbers) {
  const Game game = game_from_function(shrink_a_heap, {.names = {}});
  Solver solver(patient);
  Oracle oracle;
  for (const Position& heaps : box(4, 3)) {
    expect_agreement(solver, oracle, game.parts(heaps));
    EXPECT_EQ(solver.solve(game, heaps, {.grundy = true}).grundy, heaps[0] ^ heaps[1] ^ heaps[2]);
  }
  Match match(game.parts({1, 2}));
  match.play(match.read_move("to 2"));
  match.play(match.best_move());
  EXPECT_TRUE(match.over());
}

TEST(Function, IsNeverProved) {
  const Game game = game_from_function(take_one_three_or_four);
  const Discovery found = discover(game, {.limits = patient, .claim = "n % 7 in {0, 2}"});
  EXPECT_EQ(found.status, Discovery::Status::conjectured);
  EXPECT_EQ(found.obstacle, Discovery::Obstacle::rules);
  EXPECT_EQ(found.proof, "");
  // This is the truth about a game with no moves, which is all that the guessers are shown.
  EXPECT_EQ(discover(game, {.limits = patient, .claim = "n >= 0"}).counterexample, Position{1});
}

TEST(Function, ItsExceptionSpoilsNothing) {
  bool fails = true;
  const Game game = game_from_function([&](Words from, MoveCollector& moves) {
    if (fails && from[0] == 20) throw std::domain_error("not today");
    take_one_three_or_four(from, moves);
  });
  Solver solver(patient);
  EXPECT_THROW(solver.solve(game, {50}, {.grundy = true}), std::domain_error);
  LosingCursor cursor(game, {.from = 19}, patient);
  EXPECT_THROW(cursor.next(), std::domain_error);
  fails = false;
  EXPECT_EQ(solver.solve(game, {50}, {.grundy = true}).grundy, 1);
  EXPECT_EQ(cursor.next(), Position{21});
}

TEST(Function, ItsFaultyMovesAreNamed) {
  const auto fault = [](std::vector<Word> to) {
    const Game game = game_from_function([&](Words, MoveCollector& moves) { moves.add(to); });
    return error_of<Error>([&] { solve(game, {5}); });
  };
  EXPECT_TRUE(contains(fault({-1}), "a move from (5) leads to the negative number -1"));
  EXPECT_TRUE(contains(fault({1, 2}), "`splits`"));
  EXPECT_TRUE(contains(fault({5}), "can come back"));
  EXPECT_TRUE(contains(fault({word_limit}), "2^62"));
}

}  // namespace
}  // namespace boyi
