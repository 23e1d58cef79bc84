// Draws and lengths, against their definitions.
#include "support/planning.hpp"
#include "support/random_rules.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

/// Round by round: the positions that are decided within so many moves.
std::map<Position, std::pair<Player, std::uint64_t>> decided(const Game& game,
                                                             const std::vector<Position>& all) {
  std::map<Position, std::pair<Player, std::uint64_t>> known;
  Budget budget;
  const Rules& rules = game.ruleset().rules();
  for (std::uint64_t round = 0; round <= all.size(); ++round) {
    const auto before = known;
    for (const Position& position : all) {
      const auto leads_to = [&](Player outcome) {
        return [&, outcome](const Move& move) {
          return before.contains(move.to[0]) && before.at(move.to[0]).first == outcome;
        };
      };
      if (rules.is_drawn(to_words(position), budget)) continue;
      const std::vector<Move> moves = Oracle::moves(game.parts(position));
      if (moves.empty() ? rules.ending(to_words(position), budget).value_or(game.misere())
                        : std::ranges::any_of(moves, leads_to(Player::second))) {
        known.try_emplace(position, Player::first, round);
      } else if (std::ranges::all_of(moves, leads_to(Player::first))) {
        known.try_emplace(position, Player::second, round);
      }
    }
  }
  return known;
}

std::string random_rules_with_cycles(RandomRules& random) {
  return random.expand(
      "position n\nrequire n < 30\nendless play draws\nmove ((@ * n + @) % 30) if n % 5 != @\ntake "
      "(@) if n % 3 == @ - 1\n" +
      random.pick({"", "move (n / 2) if n % 7 == @\n"}) +
      random.pick({"", "last mover loses", "draw if n == @", "win if n == @\ndraw if n < 3"}));
}

TEST(Draws, AndLengthsAreAsDefinedInAnyOrderOfQuestions) {
  RandomRules random(1);
  std::map<Player, int> seen;
  for (int trial = 0; trial < 60; ++trial) {
    const std::string text = random_rules_with_cycles(random);
    SCOPED_TRACE(text);
    const Game game = Game::from_rules(text);
    std::vector<Position> all = box(29, 1);
    const auto known = decided(game, all);
    std::ranges::shuffle(all, std::mt19937(trial));
    Solver solver;
    Number losing = 0;
    for (const Position& position : all) {
      const Player expected = known.contains(position) ? known.at(position).first : Player::draw;
      ++seen[expected];
      losing += expected == Player::second ? 1 : 0;
      ASSERT_EQ(solver.winner(game, position), expected) << position[0];
      const Answer answer = solver.solve(game, position, {.line = true, .length = true});
      ASSERT_EQ(answer.winner, expected);
      for (const Move& move : answer.drawing_moves) ASSERT_FALSE(known.contains(move.to[0]));
      if (answer.winner == Player::draw) {
        ASSERT_FALSE(answer.length);
        ASSERT_EQ(answer.drawing_moves.empty(), Oracle::moves(answer.parts).empty());
        continue;
      }
      ASSERT_EQ(answer.length, known.at(position).second) << position[0];
      ASSERT_EQ(answer.line->moves.size(), answer.length);
    }
    ASSERT_EQ(count_losing(game, {.upto = 40}), losing);
  }
  for (const auto& [outcome, count] : seen) EXPECT_GT(count, 200);
}

TEST(Draws, ASearchThatIsBrokenOffCallsNothingDrawn) {
  const Game game = Game::from_rules(
      "position n\nendless play draws\ntake (1)\nmove (n + 1) if n % 2 == 1 and n < 900");
  for (Work allowance = 1; allowance < 200 * microsecond; allowance += 7 * microsecond) {
    Planner planner(patient, method_table());
    planner.budget().within(allowance, [&] { winner_of(planner, game, {999}); });
    ASSERT_EQ(winner_of(planner, game, {999}), Player::first);
  }
}

TEST(Draws, ComeOnlyOnRequest) {
  const std::string round = "position n\nmove (1 - n)\n";
  for (const char* more : {"", "draw if n == 5"})
    EXPECT_TRUE(contains(error_of([&] { solve(Game::from_rules(round + more), {0}); }),
                         "'endless play draws'"));
  const Game game = Game::from_rules(round, {.draws = true});
  EXPECT_TRUE(contains(to_json(solve(game, {0})), R"("winner":"draw")"));
  EXPECT_EQ(Solver().winner(game, {0}), Player::draw);
  EXPECT_EQ(Match(game.parts({0})).winner(), Player::draw);
  EXPECT_TRUE(contains(error_of([&] { solve(game, {0, 1}); }), "several parts"));
  EXPECT_TRUE(contains(error_of([&] { discover(game); }), "with draws"));
  EXPECT_TRUE(
      contains(error_of([&] { for_each_grundy(game, 1, [](const Position&, const Number&) {}); }),
               "with draws"));
}

TEST(Draws, InABatchAndOnAList) {
  // The third is the case that LeetCode 464 leaves to its reader.
  EXPECT_EQ(run_batch("examples/reach-total.game", "10 11\n10 1\n3 7\n10 0\n").text,
            "0\n1\ndraw\n1\n");
  EXPECT_EQ(run_batch("examples/reach-total.game", "3 7\n", {.say_draw = "平局"}).text, "平局\n");
}

TEST(Draws, TheEngineWinsInTimeAndHoldsADraw) {
  RandomRules random(2);
  for (int trial = 0; trial < 60; ++trial) {
    const Game game = Game::from_rules(random_rules_with_cycles(random));
    const Answer answer = solve(game, {random.below(30)}, {.length = true});
    if (answer.winner == Player::second) continue;
    Match match(answer.parts);
    while (!match.over() && match.moves_played() < 70) {
      const std::vector<Move> moves = Oracle::moves(match.parts());
      match.play(match.moves_played() % 2 == 0
                     ? match.read_move(match.describe(match.best_move()))
                     : moves[random.below(static_cast<unsigned>(moves.size()))]);
    }
    const bool engine_moves = match.moves_played() % 2 == 0;
    EXPECT_TRUE(match.mover_wins() == engine_moves ||
                (answer.winner == Player::draw && match.drawn()));
    EXPECT_LE(match.moves_played(), answer.length.value_or(70));
  }
}

TEST(Lengths, LeaveTheAnswerForAListAsItIs) {
  for (const bool misere : {false, true}) {
    const Game game = Game::from_rules(
        "position h[]\ntake k from h[i] for i in indices(h) for k in 1..3\ntake 1 from "
        "h[indices(h)]",
        {.misere = misere});
    Solver solver;
    for (const auto& [position, remoteness] : decided(game, box(3, 3))) {
      const Answer answer = solver.solve(game, position, {.length = true});
      ASSERT_EQ(answer.length, remoteness.second) << to_string(position);
      ASSERT_EQ(answer.winner == Player::first, remoteness.first == Player::first);
      ASSERT_EQ(answer.moves, solver.solve(game, position).moves);
    }
  }
}

TEST(Lengths, AreAsDefinedAndAsPublished) {
  for (const bool misere : {false, true}) {
    const Game game("wythoff", {.misere = misere});
    Solver solver;
    for (const auto& [position, remoteness] : decided(game, box(6, 2))) {
      ASSERT_EQ(solver.solve(game, position, {.length = true}).length, remoteness.second);
      ASSERT_EQ(solver.solve(game, position, {.line = true}).line->moves.size(), remoteness.second);
    }
  }
  // Luogu P1857.
  EXPECT_EQ(solve(Game("subtract:primes"), {405}, {.length = true}).length, 13);
  // Each round takes 1 from both heaps.
  EXPECT_EQ(solve(Game("nim"), {5, 5}, {.length = true}).length, 10);
  EXPECT_TRUE(contains(error_of<LimitError>([] {
                         solve(Game("bash:3"), {parse_number("10^15")}, {.length = true});
                       }),
                       "beyond search"));
}

}  // namespace
}  // namespace boyi
