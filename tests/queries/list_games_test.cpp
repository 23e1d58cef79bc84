// Games with a list of heaps, or with any count of parts, through the public interface.
#include "games/written.hpp"
#include "input/text_input.hpp"
#include "language/parser.hpp"
#include "language/printer.hpp"
#include "model/space.hpp"
#include "model/spelled_out.hpp"
#include "support/random_rules.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

using Standing = Discovery::Status;

std::string random_list_rules(RandomRules& random) {
  std::string text =
      random.pick({"position h[]", "position h[]", "position m, h[]"}) +
      random.pick({"", " unordered", " positive", " unordered positive"}) + "\n" +
      random.expand(random.pick({"", "", "last mover loses\n", "lose if sum(h) == @\n",
                                 "require len(h) != 1 or h[0] != @\n"}));
  for (int rule = 0; rule < 2; ++rule) {
    text += random.expand(
        random.pick({"take k from h[i] for i in indices(h) for k in 1..@\n",
                     "take k from h[i] for i in indices(h) for k in 1.. if h[i] == min(h)\n",
                     "take 1 from h[s] for s in subsets(h) if len(s) == @\n",
                     "take 2 from h[i], -1 from h[0] for i in 1..len(h) - 1\n",
                     "take k from h[len(h) - 1] for k in 1..@ if len(h) > 0\n",
                     "take 1 from h[indices(h)] if len(h) > 0\n"}));
  }
  return text;
}

TEST(ListGames, AgreeWithTheOracleAndWithTheirSpelledOutRules) {
  RandomRules random(1);
  int spelled = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const std::string text = random_list_rules(random);
    SCOPED_TRACE(text);
    const Game game = Game::from_rules(text);
    Budget budget;
    const RuleFile rules = Space(game, 3).as_rules(budget).value();
    const std::string& fixed = rules.source->text;
    // A proof file holds the text, which must give the same rules again.
    ASSERT_EQ(to_text(*Game::from_rules(fixed).ruleset().file()), to_text(rules));
    const Game same = game_of(rules, game.misere());
    spelled += same.ruleset().file()->rules.empty() ? 0 : 1;
    Solver solver;
    Oracle oracle;
    for (const Position& position : box(3, 3)) {
      const bool is_sorted_by_hand =
          game.ruleset().written()->unordered && text.starts_with("position m");
      if (is_sorted_by_hand && position[1] > position[2]) continue;
      ASSERT_EQ(has_position(same, position), has_position(game, position)) << fixed;
      if (!has_position(game, position)) continue;
      const std::vector<Part> parts = game.parts(position);
      ASSERT_EQ(solver.solve(parts).moves, oracle.winning_moves(parts)) << to_string(position);
      ASSERT_EQ(solver.winner(same, position) == Player::first, oracle.wins(parts))
          << fixed << to_string(position);
    }
  }
  EXPECT_GT(spelled, 50);
}

TEST(ListGames, AddToOtherGamesAndSplit) {
  const std::string row =
      "position h[] positive\nmove ([h[j] for j in 0..i - 1]) and ([h[j] for j in i + 1..len(h) - "
      "1]) for i in indices(h) if h[i] % 2 == 1\ntake 1 from h[0] if len(h) > 0";
  for (const bool misere : {false, true}) {
    const Game game = Game::from_rules(row, {.misere = misere});
    Solver solver;
    Oracle oracle;
    for (const Position& position : box(3, 3)) {
      std::vector<Part> parts = game.parts(position);
      expect_agreement(solver, oracle, parts);
      parts.push_back({Game("nim", {.misere = misere}), {2}});
      ASSERT_EQ(solver.solve(parts).moves, oracle.winning_moves(parts));
    }
  }
}

TEST(ListGames, GetAFormulaThatIsProvedOnlyAsFarAsItIs) {
  const std::map<std::string, std::string> formulas = {
      {file_text("examples/largest.game"), "sum(x == max(h) for x in h) % 2 == 0"},
      {"position h[] unordered\ntake k from h[i] for i in indices(h) for k in 1..3",
       "nim_sum(x % 4 for x in h) == 0"}};
  for (const auto& [rules, formula] : formulas) {
    const Discovery found = discover(Game::from_rules(rules), {.limits = patient});
    EXPECT_EQ(found.formula, formula);
    EXPECT_EQ(found.status, Standing::conjectured);
    EXPECT_GE(found.proved_heaps, 3);
    EXPECT_EQ(found.proof, "");
  }
}

TEST(ListGames, RulesThatChangeForAHugeHeapLimitWhatIsProved) {
  const Game game = Game::from_rules(file_text("examples/largest.game") +
                                     "lose if len(h) == 3 and h[0] == 10^12");
  const Discovery claim =
      discover(game, {.limits = patient, .claim = "sum(x == max(h) for x in h) % 2 == 0"});
  ASSERT_EQ(claim.status, Standing::refuted);
  EXPECT_EQ(claim.counterexample->size(), 3);
  EXPECT_GE(claim.counterexample->front(), parse_number("10^12"));
  EXPECT_EQ(discover(game, {.limits = patient}).status, Standing::none);
}

TEST(ListGames, TheListWithNoHeapsIsProvedToo) {
  const std::string rules =
      "position k, h[]\ntake 1 from k\ntake 1 from h[i] for i in indices(h)\n";
  const DiscoverOptions options = {.limits = patient, .claim = "(k + sum(h)) % 2 == 0"};
  EXPECT_GE(discover(Game::from_rules(rules), options).proved_heaps, 3);
  EXPECT_EQ(discover(Game::from_rules(rules + "lose if len(h) == 0 and k == 1001"), options)
                .counterexample,
            Position{1001});
  EXPECT_EQ(run_batch("examples/largest.game", "1 2\n[]\n\n3\n").text, "1\n0\n1\n");
}

TEST(ListGames, AnUnorderedListAfterANumberIsCountedOnce) {
  const Game game = Game::from_rules(
      "position k, h[] unordered\ntake 1 from k\ntake 1 from h[i] for i in indices(h)");
  EXPECT_EQ(losing_list(game, {.upto = 1, .heaps = 3}),
            (std::vector<Position>{{0, 0, 0}, {0, 1, 1}, {1, 0, 1}}));
}

TEST(ListGames, AClaimIsRefutedByAShortList) {
  const Discovery found =
      discover(Game("examples/stairs.game"), {.claim = "len(h) < 3 or nim_sum(h) == 0"});
  EXPECT_EQ(found.counterexample, (Position{0, 1}));
}

TEST(ListGames, AFewHugeHeapsAreProvedAndManyNeedAGuess) {
  const Number big = parse_number("10^30");
  const Game game("examples/row-ends.game");
  const Answer answer = Solver(patient).solve(game, {big, 0, big + 5});
  EXPECT_EQ(answer.basis, Basis::proved);
  EXPECT_EQ(answer.moves, (std::vector<Move>{{0, {{big, big}}}}));

  Position many(30'000, big);
  const Game stairs("examples/stairs.game");
  EXPECT_TRUE(contains(error_of<LimitError>([&] { solve(stairs, many); }), "`guess`"));
  Solver guessing({.max_seconds = std::nullopt, .guess = [](std::string_view) {}});
  EXPECT_EQ(guessing.winner(stairs, many), Player::second);
  ++many.back();
  EXPECT_EQ(guessing.winner(stairs, many), Player::first);
}

TEST(ListGames, HaveLosingPositionsAndTables) {
  const Game game("examples/largest.game");
  EXPECT_EQ(losing_list(game, {.upto = 2, .heaps = 3, .where = "len(h) == 3"}),
            (std::vector<Position>{{1, 2, 2}}));
  // Two equal heaps, and a third below them.
  const Number n = parse_number("10^9");
  EXPECT_EQ(count_losing(game, {.upto = n, .heaps = 3}, patient), 1 + n * (n + 1) / 2);
  Position values;
  for_each_grundy(game, 2, [&](const Position&, const Number& value) { values.push_back(value); },
                  {.heaps = 2});
  EXPECT_EQ(values, (Position{0, 1, 2, 1, 0, 2, 2, 2, 0}));
}

TEST(ListGames, MovesAreToldInTheRulesTermsAndReadBack) {
  const auto told = [](const char* game, const Position& from, const Option& to) {
    return Match(Game(game).parts(from)).describe({0, to});
  };
  EXPECT_EQ(told("examples/stairs.game", {0, 2, 5}, {{0, 4, 3}}),
            "take 2 from heap 3 and add 2 to heap 2");
  EXPECT_EQ(told("examples/row-ends.game", {3, 1, 4}, {{1, 4}}), "take 3 from heap 1");
  EXPECT_EQ(told("examples/largest.game", {2, 3, 7}, {{1, 2, 3}}), "take 6 from heap 3");
  EXPECT_EQ(told("examples/equal-parts.game", {12}, Option(6, {2})), "split into 6 parts of 2");

  RandomRules random(2);
  std::vector<std::vector<Part>> starts = {Game("examples/no-return.game").parts({2}),
                                           Game("examples/reach-total.game").parts({3, 9}),
                                           Game("examples/equal-parts.game").parts({12}),
                                           Game("examples/flip-multiples.game").parts({1})};
  while (starts.size() < 40)
    starts.push_back(Game::from_rules(random_list_rules(random)).parts({2, 1, 3, 3}));
  for (const std::vector<Part>& start : starts) {
    for (Match match(start); !match.over(); match.play(match.best_move())) {
      for (const Move& move : Oracle::moves(match.parts()))
        ASSERT_EQ(match.read_move(match.describe(move)), move)
            << match.describe(move) << match.picture();
    }
  }
  Match stairs(Game("examples/stairs.game").parts({0, parse_number("10^18"), 5}));
  EXPECT_EQ(stairs.read_move("take 10^18 from heap 2").to, (Option{{parse_number("10^18"), 0, 5}}));
  EXPECT_EQ(Match(Game("examples/row-ends.game").parts({3, 1, 4})).read_move("1 4").to,
            (Option{{1, 4}}));
}

TEST(Splits, AgreeWithTheOracle) {
  for (const char* rule :
       {"split [n / k] * k for k in divisors(n) if k > 1",
        "split [x for x in [i, n - i - 1] if x > 0] for i in 0..n - 1",
        "split [1..k] for k in 0..n / 2 if n > 0", "split [n / 3] * (n % 4) + [n - 4]"}) {
    for (const bool misere : {false, true}) {
      const Game game = Game::from_rules(std::string("position n\n") + rule, {.misere = misere});
      Solver solver;
      std::map<Option, bool> known;
      const std::function<bool(const std::vector<Part>&)> wins =
          [&](const std::vector<Part>& parts) {
            Option key;
            for (const Part& part : parts) key.push_back(part.position);
            std::ranges::sort(key);
            if (known.contains(key)) return known[key];
            const std::vector<Move> moves = Oracle::moves(parts);
            const auto is_good = [&](const Move& move) { return !wins(after(parts, move)); };
            return known[key] = moves.empty() ? misere : std::ranges::any_of(moves, is_good);
          };
      for (int n = 0; n < 12; ++n) {
        const std::vector<Part> parts = game.parts({n});
        std::vector<Move> good = Oracle::moves(parts);
        std::erase_if(good, [&](const Move& move) { return wins(after(parts, move)); });
        const Answer answer = solver.solve(parts, {.line = true, .length = true});
        ASSERT_EQ(answer.moves, good) << rule << " at " << n;
        ASSERT_EQ(answer.winner == Player::first, wins(parts));
        ASSERT_EQ(answer.line->moves.size(), answer.length);
      }
    }
  }
}

TEST(Splits, EqualPartsAreACount) {
  const Answer answer = solve(Game("examples/equal-parts.game"), {999'999'999});
  EXPECT_EQ(answer.winner, Player::first);
  EXPECT_TRUE(answer.truncated && answer.moves_omitted);
  EXPECT_TRUE(contains(to_text(answer), "too large to write out"));
  EXPECT_THROW(solve(Game("examples/equal-parts.game"), {999'999'999}, {.count_moves = true}),
               LimitError);
  EXPECT_EQ(solve(Game::from_rules("position n\nsplit [n - 1] * (10^30 + 1)"), {3}).winner,
            Player::first);
  // They cancel, but play does not end.
  EXPECT_TRUE(contains(
      error_of([] { solve(Game::from_rules("position n\nsplit [n] * 10^9"), {1}); }), "come back"));
}

TEST(Splits, OfAParametersCountAreProved) {
  const Discovery family = discover(Game("examples/halve-and-copy.game"),
                                    {.limits = patient, .parameters = {"k"}, .grundy = true});
  ASSERT_EQ(family.status, Standing::proved);
  EXPECT_EQ(find_flaw(text_reader(family.proof), patient), std::nullopt);

  // The editorial of Codeforces 603C: with an even count, 0 1 2 0 1 0 1 ...
  const Number big = parse_number("10^40");
  const Game many("examples/halve-and-copy.game", {.settings = {{"k", "10^9"}}});
  EXPECT_EQ(Solver(patient).winner(many, {big, 1}), Player::second);
  EXPECT_EQ(Solver(patient).winner(many, {big + 1, 1}), Player::first);
  const Game three("examples/halve-and-copy.game", {.settings = {{"k", "3"}}});
  const Answer answer = Solver(patient).solve(three, {big, 3});
  EXPECT_EQ(answer.basis, Basis::proved);
  ASSERT_FALSE(answer.moves.empty());
  for (const Move& move : answer.moves)
    EXPECT_EQ(Solver(patient).solve(after(answer.parts, move)).winner, Player::second);
}

TEST(Splits, ThatDoNotShrinkAreNotProvedThoughTheyCancel) {
  const Game game =
      Game::from_rules("position n\ntake (k) for k in 1..\nsplit [n] * (2 * n) if n > 10^9");
  EXPECT_EQ(discover(game, {.limits = patient, .grundy = true}).obstacle,
            Discovery::Obstacle::endless);
}

TEST(ListGames, NoProofFileCanBeAboutAListOrDraws) {
  for (const char* rules : {"| position n[]\n", "| position n\n| draw if n == 0\n",
                            "| position n\n| endless play draws\n"}) {
    const std::string text =
        fmt::format("boyi proof 2\n{}numeration 2 0\nlosing 0 0\nend\n", rules);
    EXPECT_TRUE(contains(error_of([&] { find_flaw(text_reader(text)); }), "no proof covers"));
  }
}

TEST(ListGames, AQuickProofComesBeforeALongSearch) {
  const Answer answer = Solver(patient).solve(Game("examples/stairs.game"), {150, 200, 250});
  EXPECT_EQ(answer.basis, Basis::proved);
  EXPECT_EQ(answer.winner, Player::first);
}

}  // namespace
}  // namespace boyi
