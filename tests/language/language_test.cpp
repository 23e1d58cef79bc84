#include "support/support.hpp"

namespace boyi {
namespace {

bool holds(const std::string& condition) {
  // Once as constants, once in machine words, and once with a factor that overflows them.
  std::set<bool> results;
  for (const char* zero : {"0", "n - 1", "(n - 1) * 10^30"}) {
    std::string text = condition;
    for (std::size_t at = 0; (at = text.find('Z')) != std::string::npos;)
      text.replace(at, 1, fmt::format("({})", zero));
    results.insert(
        Solver().winner(Game::from_rules("position n\nlose if n == 0\ntake (1) if " + text), {1}) ==
        Player::first);
  }
  return results == std::set{true};
}

TEST(Rules, Expressions) {
  for (const char* truth : {"Z + 1 + 2 * 3 == 7",
                            "(Z - 7) / 2 == -4",
                            "(Z - 7) % 2 == 1",
                            "(Z + 7) % -2 == -1",
                            "-(Z + 2)^2 == -4",
                            "(Z + 2)^3^2 == 512",
                            "Z + 1 | 6 xor 2 & 3 == 5",
                            "Z + 1 << 2 + 1 == 8",
                            "Z - 5 >> 1 == -3",
                            "Z < 1 <= 1 != 2",
                            "not Z > 1 && !Z",
                            "Z == 0 or 1 / Z == 1",
                            "gcd(Z + 12, 18, 27) == 3",
                            "isqrt(Z + 99) == 9",
                            "popcount(Z + 7) == abs(Z - 3)",
                            "max(digits(Z + 472)) == 7",
                            "min(Z + 3..9) == min(5, 3, 4)",
                            "max(primes upto Z + 30) == 29",
                            "(Z + 2)^64 / 2^62 == 4",
                            "Z + 2^61 + 2^61 + 2^61 + 2^61 > 0",
                            "Z + 1_000 == 1e3",
                            "valuation(Z + 48, 2) == 4",
                            "valuation(Z - 18, 3) == 2",
                            "valuation(Z + 7, 10) == valuation(Z, 2) == 0",
                            "valuation((Z + 6)^40, 12) == 20",
                            "Z + 3 in {1, 3}",
                            "Z + 2 not in {1, 3}",
                            "Z + 7 % 4 in {Z + 3}",
                            "(Z, Z + 1) in {(1, 0), (0, 1)}",
                            "(Z, Z) not in {(1, 0), (0, 1)}"}) {
    EXPECT_TRUE(holds(truth)) << truth;
  }
  EXPECT_FALSE(holds("Z < 2 < 1"));
}

TEST(Rules, MistakesAreShownAsACompilerWould) {
  const auto refusal = [](const std::string& line) {
    return error_of([&] { Game::from_rules("position n, limit = n\n" + line, {}, "mine.game"); });
  };
  EXPECT_EQ(refusal("take (k, 0) for k in 1..limt"),
            "mine.game:2:25: unknown name 'limt'; did you mean 'limit'?\n"
            "  take (k, 0) for k in 1..limt\n"
            "                          ^");
  const std::map<std::string, std::string> causes = {
      {"take (2k, 0) for k in 1..3", "write 2 * k"},
      {"take (1, 0) if n = 3", "write '=='"},
      {"take (1)", "has 2 numbers"},
      {"tkae (1, 0)", "did you mean 'take'"},
      {"take (1, 0", "expected ')'"},
      {"take 1", "in brackets"},
      {"take (n, 0) for n in 1..3", "already in use"},
      {"take (k, 0) for k in 1..j for j in 1..2", "unknown name 'j'"},
      {"take (n % p, 0) for p in primes", "cannot tell"},
      {"take (1, 0) if (n, limit) in {(1, 2, 3)}", "needs 2 numbers"},
      {"take (1, 0) if n in {1, 2", "expected '}'"},
      {"position m", "already gives"},
      {"take (" + std::string(5000, '(') + "1", "nested"},
      {"#" + std::string(1 << 20, 'x'), "1 MB"},
      {"win if n == 0\nmove (1, 1) and (1, 1)", "'win if' cannot"}};
  for (const auto& [line, cause] : causes) EXPECT_TRUE(contains(refusal(line), cause));
}

TEST(Rules, FaultsNameTheRuleAndThePosition) {
  const Game game = Game::from_rules("position n\ntake (1)\ntake (6 / (n - 5)^2 + 1)");
  EXPECT_TRUE(
      contains(error_of([&] { solve(game, {5}); }), "rules:3: division by zero in position 5"));
}

TEST(Rules, AValuationNeedsABase) {
  const Game game = Game::from_rules("position n\ntake (1) if valuation(8, n) > 0");
  EXPECT_TRUE(contains(error_of([&] { solve(game, {1}); }), "base below 2"));
}

TEST(Rules, TheHintForAnEndlessRangeCanBePasted) {
  for (const auto& [names, position] :
       {std::pair<std::string, Position>("a, b", {9, 4}), {"a", {9}}}) {
    const std::string start = fmt::format("position {}\ntake (k * k % 7 + 1{}) for k in 1..", names,
                                          position.size() == 2 ? ", 0" : "");
    const std::string message = error_of([&start] { Game::from_rules(start); });
    const std::string lead = "put '";
    ASSERT_TRUE(contains(message, lead));
    const std::size_t from = message.find(lead) + lead.size();
    const Game mended =
        Game::from_rules(start + message.substr(from, message.find('\'', from) - from));
    EXPECT_EQ(Oracle::moves(mended.parts(position)).size(), 4) << message;
  }
}

TEST(Rules, TextAsUsersSaveIt) {
  const Game game = Game::from_rules(
      "\uFEFF# 巴什\r\nparam 最多 ＝ ３\r\n\tposition n\r\ntake（k） for k in 1 .. 最多 ＃ 注");
  EXPECT_EQ(losing_list(game, {.first = 3}), (std::vector<Position>{{0}, {4}, {8}}));
}

TEST(Rules, Parameters) {
  const char* text = "param amounts = {1}\nparam m = 1\nposition n\ntake (m * k) for k in amounts";
  EXPECT_EQ(
      find_period(Game::from_rules(text, {.settings = {{"amounts", "2,5"}, {"m", "10"}}})).period,
      Number(70));
  EXPECT_TRUE(contains(error_of([&] {
                         Game::from_rules(text, {.settings = {{"amount", "2"}}});
                       }),
                       "did you mean 'amounts'"));
  EXPECT_EQ(run_batch("examples/one-two-k.game", "3 3\n3 4\n", {.columns = {"n", "k"}}),
            Outputs{"1\n0\n"});
}

TEST(Rules, EndingsThatCannotBeAdded) {
  const Game game = Game::from_rules("position n\nwin if n == 0\ntake (1)");
  EXPECT_EQ(Solver().winner(game, {1}), Player::second);
  EXPECT_TRUE(contains(error_of([&] { solve(game, {1, 2}); }), "'win if'"));
}

TEST(Rules, ACycleIsShownThoughALaterMoveWins) {
  const Game game = Game::from_rules("position n\nmove (n) if n == 3\nmove (0) if n > 0");
  Solver solver;
  solver.winner(game, {0});
  EXPECT_TRUE(contains(error_of([&] { solver.winner(game, {3}); }), "(3) -> (3)"));
}

TEST(Rules, LimitsHoldInsideOneRange) {
  const auto refusal = [](const char* range, const Limits& limits) {
    const Game game =
        Game::from_rules(fmt::format("position n\ntake (1) for k in {} if k * k == n + 2", range));
    return error_of<LimitError>([&] { Solver(limits).winner(game, {1}); });
  };
  EXPECT_TRUE(contains(refusal("1..10^9", {.max_seconds = 0.05}), "`max_seconds`"));
  EXPECT_TRUE(contains(refusal("1..10^30", patient), "10^12 values"));
}

// Project Euler 260 and 325.
TEST(Rules, PublishedSums) {
  EXPECT_EQ(sum_losing(Game("examples/three-heaps.game"), {.upto = 100}), 173'895);
  for (const char* euclid : {"examples/euclid.game", "euclid"}) {
    EXPECT_EQ(sum_losing(Game(euclid), {.upto = 10, .where = "0 < a < b"}), 211);
  }
  EXPECT_EQ(losing_list(Game("wythoff"), {.nth = 1, .where = "a % 2 == 1"}),
            (std::vector<Position>{{3, 5}}));
  EXPECT_EQ(count_losing(Game("fibonacci"), {.upto = 100, .where = "limit > 10"}), 5);
}

TEST(Rules, ReleasedFilesKeepTheirMeaning) {
  const auto wins = [](const std::string& name, const Position& position) {
    return Solver().winner(Game("tests/samples/rules/" + name + ".game"), position) ==
           Player::first;
  };
  EXPECT_TRUE(wins("flip-bits", {0b011}) && !wins("flip-bits", {0b110}));
  EXPECT_TRUE(wins("no-return-bits", {2}) && !wins("no-return-bits", {3}));
  EXPECT_FALSE(wins("row-ends-4", {3, 1, 9, 4}));
}

// The samples of the problems that the files name.
TEST(Examples, GiveTheirProblemsAnswers) {
  struct Sample {
    const char* game;
    Position position;
    bool wins;
    Settings settings;
  };
  const std::vector<Sample> samples = {
      {"corner", {5, 3}, false},          {"corner", {5, 4}, true},
      {"corner", {6, 6}, true},           {"multiply", {162}, true},
      {"multiply", {17}, false},          {"multiply", {34'012'226}, true},
      {"divisors", {1}, false},           {"divisors", {4}, true},
      {"divisors", {12}, true},           {"divisors", {69}, false},
      {"no-repeats", {10, 11}, false},    {"no-repeats", {10, 0}, true},
      {"no-repeats", {10, 1}, true},      {"three-heaps", {0, 0, 13}, true},
      {"three-heaps", {0, 11, 11}, true}, {"three-heaps", {5, 5, 5}, true},
      {"three-heaps", {0, 1, 2}, false},  {"three-heaps", {1, 3, 3}, false},
      {"flip-multiples", {1, 2}, true},   {"flip-multiples", {2, 3}, false},
      {"stairs", {0, 2, 1}, true},        {"stairs", {1, 1, 1, 1}, false},
      {"row-ends", {3, 1, 9, 4}, false},  {"no-return", {2}, true},
      {"no-return", {3}, false},          {"write-numbers", {1}, false, {{"k", "1"}}},
      {"write-numbers", {30}, true},      {"write-numbers", {10}, false, {{"k", "2"}}},
      {"one-two-k", {3}, true},           {"one-two-k", {3}, false, {{"k", "4"}}}};
  for (const Sample& sample : samples) {
    const Game game(fmt::format("examples/{}.game", sample.game), {.settings = sample.settings});
    EXPECT_EQ(Solver().winner(game, sample.position) == Player::first, sample.wins)
        << sample.game << " " << to_string(sample.position);
  }
}

}  // namespace
}  // namespace boyi
