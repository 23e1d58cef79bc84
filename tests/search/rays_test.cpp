// The sieves along rays against the plain sieve and against search, on random rules.
#include "search/rays.hpp"

#include "search/jump_set.hpp"
#include "search/line_sieve.hpp"
#include "search/ray_sieve.hpp"
#include "search/sieve.hpp"
#include "support/boxes.hpp"
#include "support/random_rules.hpp"

namespace boyi {
namespace {

const std::string rook = "take (k, 0) for k in 1..\ntake (0, k) for k in 1..\n";

std::optional<Rays> rays_in(const std::string& rules) {
  Budget budget(patient);
  return rays_of(*Game::from_rules("position a, b\n" + rules).ruleset().file(), budget);
}

TEST(Rays, AreFoundHoweverTheyAreWritten) {
  const std::set<Ray> queen = {{{1, 0}, {1, 0}}, {{0, 1}, {0, 1}}, {{1, 1}, {1, 1}}};
  for (const std::string& rules : std::vector<std::string>{
           rook + "take (k, k) for k in 1..",
           rook + "take (k, k) for k in 1..min(a, b)",
           rook + "take (k, k) for k in 0..a if k > 0 and b >= k",
           rook + "take (1, 1)\ntake (k + 1, k + 1) for k in 1..",
           rook + "take (k, l) for k in 1.. for l in 1.. if k == l",
           std::string("move (i, b) for i in 0..a - 1\nmove (a, i) for i in 0..b - 1\n") +
               "move (i, b - a + i) for i in 0..a - 1",
           "take (i * k, j * k) for k in 1.. for i in 0..1 for j in 0..1 if i + j > 0",
       }) {
    const std::optional<Rays> found = rays_in(rules);
    ASSERT_TRUE(found) << rules;
    EXPECT_TRUE(found->rays == queen && found->steps.empty()) << rules;
  }
  for (const char* near : {"take (k, l) for k in 1.. for l in 1.. if abs(k - l) < 3",
                           "take (k, l) for k in 1.. for l in k - 2..k + 2 if l > 0",
                           "take (k, k + d) for k in 1.. for d in -2..2 if k + d > 0"}) {
    const std::optional<Rays> found = rays_in(rook + near);
    ASSERT_TRUE(found) << near;
    EXPECT_EQ(found->rays.size(), 7) << near;
  }
}

TEST(Rays, AreNotFoundWhereTheRulesSayMore) {
  for (const char* more :
       {"take (k, k) for k in 1..a - 1", "take (k, k) for k in 1..a / 2", "take (1, 1) if a > 1",
        "take (k, k) for k in 1.. if a != b", "take (k, k * k) for k in 1..",
        "take (k, k) for k in primes", "take (k, l) for k in 1.. for l in k..2 * k",
        "take (k, k) for k in 1.. if is_prime(k)", "take (k, k) for k in 1.. if 6 / (k - 3) > 0",
        "take (a, 1)", "lose if a == 3", "require a != 5"}) {
    EXPECT_FALSE(rays_in(rook + more)) << more;
  }
  EXPECT_FALSE(rays_in("take (k, 0) for k in 2..\ntake (0, k) for k in 1.."));
}

std::string random_rays(RandomRules& random, const std::vector<std::string>& kinds) {
  std::string text;
  for (unsigned rule = random.below(4); rule < 4; ++rule)
    text += random.expand(random.pick(kinds)) + "\n";
  return text;
}

const std::vector<std::string> lowering = {
    "take (@ * k, @ * k) for k in 1..",
    "take (@ * k + @ - 1, @ * k + @ - 1) for k in 1..",
    "take (k, k + @) for k in 0..",
    "take (@ * k, @) for k in @..",
    "take (@, @ * k + @) for k in 0..",
    "take (@, @ - 1)",
    "take (@ - 1, @)",
    "take (k, k) for k in 1..20 * @",
    "take (k, k / @) for k in 1.. if k % @ != 1",
    "take (k, min(k, @ * @)) for k in 1.. if k < 3 or k > 5 + @",
    "take (k, l) for k in 1.. for l in 1.. if abs(k - l) <= @ and l % 2 == 0",
};

TEST(RaySieve, AgreesWithThePlainSieve) {
  RandomRules random(1);
  for (int trial = 0; trial < 150; ++trial) {
    const std::string text = "position a, b\n" + rook + random_rays(random, lowering);
    const Game game = Game::from_rules(text);
    Budget budget(patient);
    const std::shared_ptr<SolvedBox> rays = ray_sieve(game.ruleset(), false, budget);
    ASSERT_TRUE(rays) << text;
    Sieve plain(game.ruleset(), budget);
    const Word top = trial % 25 == 0 ? 1500 : 200;
    ASSERT_EQ(losing_in_order(*rays, 2, top), losing_in_order(plain, 2, top)) << text;
  }
}

TEST(RaySieve, AgreesWithSearchInAnyOrderAndUnderEitherPlay) {
  std::vector<std::string> kinds = lowering;
  kinds.insert(kinds.end(), {"take (@ * k, -k) for k in 1..", "take (@, -@)",
                             "take (k, k - @) for k in 1..", "take (1, 2)\ntake (2, 1)"});
  RandomRules random(2);
  for (int trial = 0; trial < 200; ++trial) {
    const std::string text = random.pick({"position a, b\n", "position a, b unordered\n"}) + rook +
                             random_rays(random, kinds);
    const Game game = Game::from_rules(text);
    const bool misere = random.below(2) == 0;
    Budget budget(patient);
    const std::shared_ptr<SolvedBox> rays = ray_sieve(game.ruleset(), misere, budget);
    ASSERT_TRUE(rays) << text;
    ASSERT_TRUE(agrees_with_search(*rays, game, misere, 24)) << text << misere;
  }
}

TEST(RaySieve, FindsTheSameMovesOnceItHasAnIndex) {
  const Game game = Game::from_rules("position a, b\n" + rook +
                                     "take (2 * k + 5, 3 * k + 9) for k in 0..\n"
                                     "take (k, k) for k in 1..");
  Budget budget(patient);
  const std::shared_ptr<SolvedBox> rays = ray_sieve(game.ruleset(), false, budget);
  RandomRules random(3);
  for (unsigned asked = 0; asked < 4000; ++asked) {
    const Position position = {random.below(50 + asked / 20), random.below(300)};
    MoveList found(100, false, budget);
    MoveList tried(100, false, budget);
    rays->winning_moves(position, found);
    rays->SolvedBox::winning_moves(position, tried);
    ASSERT_EQ(found.take_moves(), tried.take_moves()) << to_string(position);
  }
}

TEST(RaySieve, NeedsFewRowsWhereTheSecondNumberIsSmall) {
  const Game game("examples/maharaja.game");
  const std::vector<Position> near = losing_list(game, {.upto = 20'000, .where = "b == 5000"});
  ASSERT_EQ(near.size(), 1);
  const Answer answer = Solver(patient).solve(game.parts({parse_number("10^18"), 5000}));
  ASSERT_EQ(answer.moves.size(), 1);
  EXPECT_EQ(answer.moves[0].to, near);
}

TEST(RaySieve, GivesWythoffsPairsFarOut) {
  const Game rules("examples/wythoff.game");
  Budget budget(patient);
  const std::shared_ptr<SolvedBox> rays = ray_sieve(rules.ruleset(), false, budget);
  Word ascending = 0;
  for (const std::vector<Word>& pair : losing_in_order(*rays, 2, 400'000))
    ascending += pair[0] <= pair[1] ? pair[0] + pair[1] : 0;
  EXPECT_EQ(to_number(ascending), sum_losing(Game("wythoff"), {.upto = 400'000}));
}

TEST(LineSieve, AgreesWithSearch) {
  const std::string axes =
      "take (k, 0, 0) for k in 1..\ntake (0, k, 0) for k in 1..\ntake (0, 0, k) for k in 1..\n";
  RandomRules random(4);
  for (int trial = 0; trial < 60; ++trial) {
    const std::string text =
        "position x, y, z\n" + axes +
        random_rays(random, {"take (@ * k, (@ - 1) * k, (@ - 1) * k) for k in 1..",
                             "take (@ - 1, @ * k + @, k + @ - 1) for k in 0..",
                             "take (k, 0, @ * k + 1) for k in @..", "take (@ - 1, @ - 1, @)"});
    const Game game = Game::from_rules(text);
    const bool misere = random.below(2) == 0;
    Budget budget(patient);
    const std::shared_ptr<SolvedBox> lines = line_sieve(game.ruleset(), misere, budget);
    ASSERT_TRUE(lines) << text;
    ASSERT_TRUE(agrees_with_search(*lines, game, misere, 10)) << text << misere;
  }
}

TEST(LineSieve, AgreesWithThePlainSieveOnUnorderedHeaps) {
  const std::string four =
      "position a, b, c, d unordered\ntake (i * n, j * n, k * n, l * n) for n in 1.. for i in 0..1 "
      "for j in 0..1 for k in 0..1 for l in 0..1 if 0 < i + j + k + l < 3";
  for (const Game& game : {Game("examples/three-heaps.game"), Game::from_rules(four)}) {
    Budget budget(patient);
    const std::size_t width = game.ruleset().shape.names.size();
    const std::shared_ptr<SolvedBox> lines = line_sieve(game.ruleset(), false, budget);
    ASSERT_TRUE(lines);
    Sieve plain(game.ruleset(), budget);
    const Word top = width == 3 ? 140 : 20;
    EXPECT_EQ(losing_in_order(*lines, width, top), losing_in_order(plain, width, top));
  }
}

TEST(Interrupted, TheSievesAlongRays) {
  EXPECT_TRUE(recovers(Game("examples/maharaja.game"), 30'000, ray_sieve));
  EXPECT_TRUE(recovers(
      Game::from_rules("position a, b unordered\n" + rook + "take (2 * k, 3 * k) for k in 1.."),
      30'000, ray_sieve));
  EXPECT_TRUE(recovers(Game("examples/three-heaps.game"), 90, line_sieve));
}

TEST(JumpSet, AgreesWithASet) {
  Budget budget(patient);
  JumpSet jumps(budget);
  std::set<Word> plain;
  std::mt19937 random(5);
  for (int round = 0; round < 60; ++round) {
    const Word start = static_cast<Word>(random() % 20'000) - 10'000;
    for (Word n = start; n < start + static_cast<Word>(random() % 2) * 5000 + 3; ++n) {
      jumps.insert(n);
      plain.insert(n);
    }
    jumps.erase(start + 1);
    plain.erase(start + 1);
    for (int probe = 0; probe < 10; ++probe) {
      const Word from = static_cast<Word>(random() % 40'000) - 20'000;
      Word missing = from;
      while (plain.contains(missing)) ++missing;
      ASSERT_EQ(jumps.next_missing(from), missing);
      for (int bit = 0; bit < 64; ++bit)
        ASSERT_EQ(jumps.word_at(from) >> bit & 1, plain.count(from + bit));
    }
  }
}

}  // namespace
}  // namespace boyi
