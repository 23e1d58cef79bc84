// A strategy that the checker accepts must win in play, and one that does not must be refused.
#include "check/strategy.hpp"

#include "export/proof_text.hpp"
#include "input/text_input.hpp"
#include "language/evaluator.hpp"
#include "model/strategy.hpp"
#include "support/planning.hpp"
#include "support/random_rules.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

Option played_option(const Game& game, const Plays& plays, const Position& seen) {
  Budget budget(patient);
  Option to;
  for (const Play& play : plays) {
    if (!is_true(play.when, seen)) continue;
    for (const std::vector<Expr>& part : play.parts) {
      Position& numbers = to.emplace_back();
      for (const Expr& number : part) numbers.push_back(Evaluator(budget, seen).value(number));
      if (game.ruleset().file()->unordered) std::ranges::sort(numbers);
    }
    break;
  }
  std::ranges::sort(to);
  return to;
}

/// The first position of the box in which the plays do not make one of the oracle's winning moves.
std::optional<Position> first_blunder(const Game& game, const Plays& plays, int top) {
  const RuleFile& rules = *game.ruleset().file();
  Oracle oracle;
  for (const Position& position : box(top, rules.width())) {
    if (!has_position(game, position) || (rules.unordered && !std::ranges::is_sorted(position)))
      continue;
    const std::vector<Move> winning = oracle.winning_moves({{game, position}});
    const Move played = {0, played_option(game, plays, position)};
    if (!winning.empty() && std::ranges::count(winning, played) == 0) return position;
  }
  return std::nullopt;
}

std::optional<Fact> quick_strategy_of(Planner& planner, const Game& game) {
  const AllPositions all = {game.ruleset().file()->width()};
  return planner.find(Goal::of<Strategy>(game, Quantity::outcome, all).with_effort(quick_effort));
}

std::string random_game(RandomRules& random) {
  std::string text =
      random.pick({"position a, b\n", "position a, b\n", "position a, b unordered\n"});
  text += random.expand(random.pick({"", "last mover loses\n", "lose if a == @\n",
                                     "win if a + @ == b\n", "require b <= a + @\n"}));
  for (int rule = 0; rule < 2; ++rule) {
    text +=
        random.expand(random.pick({"take (@, @ - 1)\n", "take (0, @)\n",
                                   "take (k, 0) for k in 1..\n", "take (0, k) for k in 1..@\n",
                                   "take (k, k) for k in 1..\n", "take (1, 0) if b % 2 == 0\n"}));
  }
  return text;
}

TEST(Strategies, OfRandomGamesWinAndSpoiltOnesPassOnlyIfTheyStillDo) {
  RandomRules random(3);
  int found = 0;
  int refused = 0;
  for (int trial = 0; trial < 24; ++trial) {
    const std::string text = random_game(random);
    SCOPED_TRACE(text);
    const Game game = Game::from_rules(text);
    Planner planner(patient, method_table());
    const std::optional<Fact> fact = quick_strategy_of(planner, game);
    if (!fact || fact->as<Strategy>().plays.empty()) continue;
    ++found;
    const Plays& plays = fact->as<Strategy>().plays;
    EXPECT_EQ(first_blunder(game, plays, 14), std::nullopt);

    for (int change = 0; change < 4; ++change) {
      Plays spoilt = plays;
      Play& play = spoilt[random.below(static_cast<unsigned>(spoilt.size()))];
      if (change == 0) play.when = Expr::make(Op::equal, play.when, {});
      if (change == 1) std::swap(play.parts[0][0], play.parts[0][1]);
      if (change > 1) {
        Expr& number = play.parts[0][change - 2];
        number = Expr::make(Op::subtract, number, Expr::constant(1 + random.below(2)));
      }
      if (fact->certificate->playing(spoilt, planner.budget())) {
        EXPECT_EQ(first_blunder(game, spoilt, 14), std::nullopt);
      } else {
        ++refused;
      }
    }
  }
  EXPECT_GE(found, 16);
  EXPECT_GE(refused, 2 * found);
}

TEST(Strategies, OfGamesThatSplitWin) {
  for (const char* name : {"kayles", "examples/halve-and-copy.game"}) {
    const Game game(name);
    Planner planner(patient, method_table());
    const auto strategy =
        planner.find_as<Strategy>(Goal::of<Strategy>(game, Quantity::outcome, AllPositions{1}));
    ASSERT_TRUE(strategy) << name;
    EXPECT_EQ(first_blunder(game, strategy->plays, 14), std::nullopt) << name;
  }
}

// `verify` takes this play on trust, so here the automata check it.
TEST(Strategies, TheClosedPlayOfARangePassesTheGeneralCheck) {
  for (int p = 1; p <= 3; ++p) {
    for (int q = p; q <= 5; ++q) {
      for (const auto& [grundy, misere] : {std::pair(false, false), {false, true}, {true, false}}) {
        const Game game =
            Game::from_rules(fmt::format("position n\ntake (k) for k in {}..{}", p, q));
        const Periodic closed = {.period = p + q, .stair = p};
        const Proof proof = {*game.ruleset().file(), misere, closed, {}, grundy};
        Budget budget(patient);
        StrategyChecker checker(proof, 0, grundy ? Aim::value : Aim::losing, budget);
        EXPECT_TRUE(checker.failures({closed_play(closed, grundy, misere)}).empty()) << p << q;
        EXPECT_FALSE(checker.failures({}).empty());
      }
    }
  }
}

TEST(Strategies, ForValuesReachEverySmallerValue) {
  for (const auto& [name, top] : {std::pair("examples/lasker.game", 12),
                                  {"subtract:1,3,4", 30},
                                  {"examples/nim3.game", 5},
                                  {"subtract:3..7", 30}}) {
    const Game game(name);
    const std::size_t width = game.ruleset().file()->width();
    Planner planner(patient, method_table());
    const auto strategy =
        planner.find_as<Strategy>(Goal::of<Strategy>(game, Quantity::value, AllPositions{width}));
    ASSERT_TRUE(strategy) << name;
    Oracle oracle;
    const Game nim("nim");
    for (const Position& position : box(top, width)) {
      // The part has this value once the sum with such a heap of Nim loses.
      for (int value = 0; oracle.wins({{game, position}, {nim, {value}}}); ++value) {
        Position seen = position;
        seen.emplace_back(value);
        const Move move = {0, played_option(game, strategy->plays, seen)};
        ASSERT_EQ(std::ranges::count(Oracle::moves({{game, position}}), move), 1) << name;
        EXPECT_FALSE(oracle.wins(after({{game, position}, {nim, {value}}}, move))) << name;
      }
    }
  }
}

/// The flaw of the proof of the Bash game for every m, with these lines as its strategy.
std::optional<std::string> flaw_of_family(const std::string& lines) {
  const Game game = Game::from_rules("param m = 3\nposition n\ntake (k) for k in 1..m\n");
  std::string text = discover(game, {.limits = patient, .parameters = {"m"}}).proof;
  const std::size_t start = text.find("strategy\n");
  text.replace(start, text.find("case ") - start, "strategy\n" + lines);
  return find_flaw(text_reader(text), patient);
}

std::string play_lines(const std::string& when, const std::string& n, const std::string& m = "m") {
  return fmt::format("when {}\nto {}\nto {}\n", when, n, m);
}

TEST(Strategies, OfAFamilyAreCheckedForEveryParameter) {
  const std::string right = play_lines("1", "n - n % (m + 1)");
  EXPECT_EQ(flaw_of_family(right), std::nullopt);
  EXPECT_EQ(flaw_of_family(play_lines("n % (m + 1) == m", "n - m") + right), std::nullopt);
  for (const std::string& wrong : {
           std::string(),
           play_lines("m < 10^6", "n - n % (m + 1)"),
           play_lines("m == 1000", "n - 1") + right,
           play_lines("1", "n - n % (m + 1) - m - 1"),
           play_lines("n > 2 * m + 2", "n - n % (m + 1) - m - 1") + right,
           play_lines("1", "n - n % (m + 1)", "m + 1"),
           play_lines("1", "0"),
       })
    EXPECT_NE(flaw_of_family(wrong), std::nullopt) << wrong;
}

}  // namespace
}  // namespace boyi
