#include "support/support.hpp"

namespace boyi {
namespace {

std::string reading(const char* spec, const Position& position, const char* text) {
  Match match(Game(spec).parts(position));
  try {
    match.play(match.read_move(text));
  } catch (const InputError& error) {
    return error.what();
  }
  std::string result;
  for (const Part& part : match.parts())
    result += (result.empty() ? "" : " | ") + to_string(part.position);
  return result;
}

TEST(Match, ReadsMovesAsPeopleTypeThem) {
  for (const char* text :
       {"take 2 from heap 3", "2 from 3", "3 4 3", "(3, 4, 3)", "Heap 3: take 2", "heap 3 to 3",
        "take 2 from the third pile", "take 0 0 2", "２ from ３"}) {
    EXPECT_EQ(reading("nim", {3, 4, 5}, text), "3 | 4 | 3") << text;
  }
  for (const char* text : {"2", "take 2", "to 8", "-> 8", "leave 8"})
    EXPECT_EQ(reading("bash:3", {10}, text), "8") << text;
  for (const char* text : {"1 from both", "4 7", "take 1 from a and 1 from b"}) {
    EXPECT_EQ(reading("wythoff", {5, 8}, text), "4 7") << text;
  }
  for (const char* text : {"split 3 4", "4+3", "split 7 into 3 and 4", "leave 3 4"}) {
    EXPECT_EQ(reading("grundy", {7}, text), "3 | 4") << text;
  }
  EXPECT_EQ(reading("nim", {0, 4}, "take all"), "0 | 0");
  EXPECT_EQ(reading("count:3,20", {4}, "7"), "7");
  EXPECT_EQ(reading("fibonacci", {10}, "3"), "7 6");
  EXPECT_EQ(reading("staircase", {0, 2, 1}, "move 1 from stair 3"), "0 3 0");
}

TEST(Match, ListsTheLegalMoves) {
  const LegalMoves queen = Match(Game("wythoff").parts({1, 2})).legal_moves(4);
  EXPECT_FALSE(queen.truncated);
  EXPECT_EQ(queen.moves,
            (std::vector<Move>{{0, {{0, 1}}}, {0, {{0, 2}}}, {0, {{1, 0}}}, {0, {{1, 1}}}}));
  const Game twice = Game::from_rules("position n\ntake (1)\ntake (k) for k in 1..2");
  EXPECT_EQ(Match(twice.parts({1, 0, 5})).legal_moves(9).moves,
            (std::vector<Move>{{0, {{0}}}, {2, {{3}}}, {2, {{4}}}}));
  EXPECT_TRUE(Match(Game("nim").parts({0, 0})).legal_moves(9).moves.empty());
}

TEST(Match, ListsSomeMovesAtAnySize) {
  for (const char* heap : {"6", "10^18", "10^100"}) {
    Match match(Game("nim").parts({parse_number(heap)}));
    const LegalMoves legal = match.legal_moves(5);
    EXPECT_TRUE(legal.truncated) << heap;
    ASSERT_FALSE(legal.moves.empty()) << heap;
    EXPECT_LE(legal.moves.size(), 5U);
    match.play(legal.moves.back());
  }
}

TEST(Game, TellsTheFormOfItsPositions) {
  const PositionForm fibonacci = Game("fibonacci").form();
  EXPECT_EQ(fibonacci.names, (std::vector<std::string>{"n", "limit"}));
  EXPECT_EQ(fibonacci.defaults, 1U);
  EXPECT_FALSE(fibonacci.separate);
  EXPECT_TRUE(Game("nim").form().separate);
  EXPECT_TRUE(Game("moore:2").form().names.empty());
  EXPECT_FALSE(Game("count:3,20").form().counters);
}

TEST(Match, SaysWhyAMoveIsIllegal) {
  EXPECT_TRUE(contains(reading("bash:3", {10}, "4"), "take 1 to 3"));
  EXPECT_TRUE(contains(reading("nim", {3, 4}, "take 9 from 1"), "cannot take 9 from 3"));
  EXPECT_TRUE(contains(reading("nim", {3, 4}, "take 1"), "say which heap"));
  EXPECT_TRUE(contains(reading("nim", {3, 4}, "1 from 7"), "no heap 7"));
  EXPECT_TRUE(contains(reading("nim", {3, 4}, "1 1"), "one heap"));
  EXPECT_TRUE(contains(reading("wythoff", {5, 8}, "4 6"), "same number"));
  EXPECT_TRUE(contains(reading("grundy", {8}, "4+4"), "unequal"));
  EXPECT_TRUE(contains(reading("nim", {3}, "resign"), "such as"));
}

TEST(Match, AGameThatCountsUpDoesNotSpeakOfTaking) {
  for (const Game& game :
       {Game("count:3,20"),
        Game::from_rules("position n\nlose if n >= 20\nmove (n + k) for k in 1..3")}) {
    Match match(game.parts({1}));
    const Move best = match.best_move();
    EXPECT_EQ(best, (Move{0, {{4}}}));
    for (const std::string& text : {match.describe(best), match.examples(), match.picture(),
                                    error_of([&] { match.play(match.read_move("9")); }),
                                    error_of([&] { match.read_move("resign"); }),
                                    to_text(solve(game, {1}, {.line = true}))}) {
      EXPECT_FALSE(contains(text, "take") || contains(text, "heap")) << text;
    }
    EXPECT_EQ(match.read_move(match.describe(best)), best);
  }
}

TEST(Match, TheEngineNeverLosesAWonPosition) {
  std::mt19937 random(1);
  const std::array specs = {"nim", "kayles", "wythoff", "fibonacci", "lasker", "euclid"};
  for (int trial = 0; trial < 40; ++trial) {
    std::vector<Part> parts;
    parts.reserve(2);
    for (int i = 0; i < 2; ++i) {
      parts.push_back({Game(specs[random() % specs.size()], {.misere = trial % 2 == 0}),
                       {random() % 6, random() % 6}});
    }
    Match match(parts);
    const std::size_t engine = match.mover_wins() ? 0 : 1;
    while (!match.over()) {
      const std::vector<Move> moves = Oracle::moves(match.parts());
      match.play(match.moves_played() % 2 == engine ? match.best_move()
                                                    : moves[random() % moves.size()]);
    }
    EXPECT_EQ(match.mover_wins(), match.moves_played() % 2 == engine);
  }
}

TEST(Match, ALostPositionIsMadeToLast) {
  // At best the loser visits each smaller losing pair: (3, 5), (1, 2) and (0, 0).
  Match match(Game("wythoff").parts({4, 7}));
  while (!match.over()) match.play(match.best_move());
  EXPECT_EQ(match.moves_played(), 6);
  match.undo();
  EXPECT_FALSE(match.over());
}

}  // namespace
}  // namespace boyi
