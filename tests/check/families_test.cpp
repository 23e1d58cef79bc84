// Proofs for every parameter and proofs of Grundy values are as sound as the others.
#include <fmt/ranges.h>

#include "check/verify.hpp"
#include "export/proof_text.hpp"
#include "input/text_input.hpp"
#include "language/evaluator.hpp"
#include "language/parser.hpp"
#include "search/search.hpp"
#include "support/planning.hpp"
#include "support/random_rules.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

using Status = Discovery::Status;

const std::string bash_rules = "param m = 3\nrequire m >= 1\nposition n\ntake (k) for k in 1..m\n";

Game member(const std::string& rules, const std::string& name, const Number& value) {
  return Game::from_rules(rules, {.settings = {{name, value.get_str()}}});
}

/// Whether a quick effort proves the family. If so, members far beyond those that were sampled are
/// searched, and must agree with its automata and its formula.
bool family_agrees_with_search(const std::string& rules, bool grundy, RandomRules& random) {
  SCOPED_TRACE(rules);
  Planner planner(patient, method_table());
  Budget& budget = planner.budget();
  const Quantity quantity = grundy ? Quantity::value : Quantity::outcome;
  const auto proof =
      quick_proof(planner, family_of(planner, Game::from_rules(rules), {"m"}), quantity);
  if (!proof) return false;
  EXPECT_EQ(find_flaw(text_reader(write_proof(*proof)), patient), std::nullopt);
  for (const unsigned m :
       {1U, 2U, 3U, 5 + random.below(9), 40 + random.below(20), 150 + random.below(60)}) {
    const Game game = member(rules, "m", m);
    // A member with a large parameter is answered from the family's proof.
    const std::optional<Fact> own = planner.find(
        (grundy ? quick_goal<Values>(game, quantity) : quick_goal<Outcomes>(game)).with_effort(0));
    EXPECT_TRUE(m < 40 || (own && own->certificate && !own->certificate->proof().free.empty()) ||
                (own && own->basis == Basis::theorem));
    const auto search = search_outcomes(game.ruleset(), game.misere(), budget);
    const auto values = search_values(game.ruleset(), budget);
    for (unsigned n = 0; n < 12 * m + 40; n += 1 + random.below(3)) {
      const Number truth = grundy ? values->grundy({n}) : Number(search->wins({n}) ? 0 : 1);
      const bool member_agrees =
          !own || (grundy ? own->as<Values>().grundy({n}) == truth
                          : own->as<Outcomes>().wins({n}) == search->wins({n}));
      if (member_agrees &&
          (!proof->formula || Evaluator(budget, {n, m}).value(*proof->formula) == truth))
        continue;
      ADD_FAILURE() << "n = " << n << ", m = " << m;
      return true;
    }
  }
  return true;
}

TEST(RandomFamilies, HoldForParametersBeyondTheirGrid) {
  RandomRules random(4);
  int proved = 0;
  for (int trial = 0; trial < 16; ++trial) {
    const bool grundy = trial % 4 == 3;
    std::string rules = "param m = 3\nrequire m >= 1\nposition n\n";
    rules += random.pick({"take (1)\n", "take (k) for k in 1..2\n", "take (2)\n"});
    rules +=
        random.expand(random.pick({"take (m)\n", "take (m + @)\n", "take (2 * m)\n",
                                   "take (k) for k in 1..m\n", "take (k) for k in m..2 * m\n"}));
    if (!grundy)
      rules += random.expand(
          random.pick({"", "", "last mover loses", "lose if n < @", "win if n == m"}));
    proved += family_agrees_with_search(rules, grundy, random) ? 1 : 0;
  }
  EXPECT_GT(proved, 10);
}

TEST(RandomValues, HoldFarBeyondTheirBox) {
  RandomRules random(5);
  int proved = 0;
  for (int trial = 0; trial < 24; ++trial) {
    std::string rules = "position n\n";
    rules += random.expand(random.pick({"take (k) for k in 1..\n", "take (k) for k in @..\n",
                                        "take (k) for k in 1.. if k % 2 == 1\n",
                                        "take (k) for k in 1..n if k % 3 != 0\n"}));
    rules += random.expand(random.pick(
        {"move (i) and (n - i) for i in 1..n / 2", "move (i) and (n - @ - i) for i in 1..n / 2",
         "move (n / 2) if n > 0", "lose if n == @", "require n != @", "move (1) and (n - 2)"}));
    SCOPED_TRACE(rules);
    const Game game = Game::from_rules(rules);
    Planner planner(patient, method_table());
    const auto proof = quick_proof(planner, game, Quantity::value);
    if (!proof || proof->automaton() == nullptr) continue;
    ++proved;
    EXPECT_EQ(find_flaw(text_reader(write_proof(*proof)), patient), std::nullopt);
    const auto proved_values = find_quickly<Values>(planner, game, Quantity::value);
    const auto search = search_values(game.ruleset(), planner.budget());
    for (unsigned n = 5; n < 2500; n += 1 + random.below(n / 8 + 1)) {
      ASSERT_EQ(proved_values->grundy({n}), search->grundy({n})) << n;
      if (!proof->formula) continue;
      ASSERT_EQ(Evaluator(planner.budget(), {n}).value(*proof->formula), search->grundy({n}));
    }
  }
  EXPECT_GT(proved, 15);
}

TEST(Families, RulesThatChangeForAHugeParameterOrHeapAreNotProved) {
  const std::map<std::string, Position> exceptions = {
      {"take (m + 1) if m == 10^9", to_position(std::vector<Word>{1'000'000'001, 1'000'000'000})},
      {"lose if n == 10^9 and m == 2", to_position(std::vector<Word>{1'000'000'000, 2})}};
  for (const auto& [late, exception] : exceptions) {
    SCOPED_TRACE(late);
    const Game game = Game::from_rules(bash_rules + late);
    Planner planner(patient, method_table());
    EXPECT_EQ(quick_proof(planner, family_of(planner, game, {"m"})), nullptr);
    const Discovery found =
        discover(game, {.limits = patient, .claim = "n % (m + 1) == 0", .parameters = {"m"}});
    EXPECT_NE(found.status, Discovery::Status::proved);
    EXPECT_EQ(found.counterexample.value_or(exception), exception);
  }
}

TEST(Families, AGuessThatTheRulesRefuteIsNoConjecture) {
  Planner planner(patient, method_table());
  const Game& family =
      family_of(planner, Game::from_rules(bash_rules + "take (m + 1) if m > 10^6"), {"m"});
  EXPECT_FALSE(planner.find(quick_goal<Pattern>(family).by(Basis::conjectured)));
}

TEST(Families, ACounterexampleHasTheParameters) {
  const Discovery found = discover(
      Game::from_rules(bash_rules),
      {.limits = patient, .claim = "n % (m + 1) == 0 and m != 10^12", .parameters = {"m"}});
  EXPECT_EQ(found.counterexample, (Position{0, parse_number("10^12")}));
  EXPECT_TRUE(contains(to_text(found), "n = 0, m = 1000000000000"));
}

TEST(Families, AFaultNamesTheParameters) {
  const auto message = error_of([] {
    discover(Game::from_rules("param k = 3\nposition n\ntake (k)"), {.parameters = {"k"}});
  });
  EXPECT_TRUE(contains(message, "The numbers are n k."));
  EXPECT_TRUE(contains(message, "require k >= 1"));
}

TEST(Values, ThatChangeForAHugeHeapAreNotProved) {
  for (const char* late : {"lose if n == 10^20", "move (1) and (3) if n == 2^80"}) {
    const Game game = Game::from_rules("position n\ntake (k) for k in 1..2\n" + std::string(late));
    Planner planner(patient, method_table());
    EXPECT_EQ(quick_proof(planner, game, Quantity::value), nullptr) << late;
  }
}

TEST(Values, ASplitThatDoesNotShrinkProvesNothing) {
  // The value is n xor n, which Nim has already, so only the measures can object.
  const Game game =
      Game::from_rules("position n\ntake (k) for k in 1..\nmove (n) and (n) if n > 10^9");
  Planner planner(patient, method_table());
  EXPECT_EQ(quick_proof(planner, game, Quantity::value), nullptr);
  EXPECT_EQ(planner.obstacle().kind, Obstacle::Kind::endless);
}

TEST(Values, ReadAsInTheTextbook) {
  const auto formula = [](const char* game) {
    return discover(Game(game), {.limits = patient, .grundy = true}).formula.value_or("none");
  };
  EXPECT_EQ(formula("tests/samples/rules/nim.game"), "n");
  EXPECT_EQ(formula("tests/samples/rules/even-parts.game"), "valuation(n, 2)");
  EXPECT_EQ(formula("tests/samples/rules/lasker.game"),
            "(n + 1 if n % 4 == 3 else n - 1 if n > 0 and n % 4 == 0 else n)");
  // Guy and Smith, 1956.
  EXPECT_TRUE(contains(to_text(discover(Game("kayles"), {.limits = patient, .grundy = true})),
                       "Each period: 7 4 1 2 8 1 4 7 2 1 8 2\n"));
}

TEST(Values, AnswerASumOfHugeHeaps) {
  const Number big = parse_number("4*10^40");
  const Answer answer =
      solve(Game("tests/samples/rules/lasker.game"), {big, big - 2}, {.grundy = true});
  EXPECT_EQ(answer.basis, Basis::proved);
  EXPECT_EQ(answer.grundy, 1);
  ASSERT_FALSE(answer.moves.empty());
  for (const Move& move : answer.moves)
    EXPECT_EQ(Solver().solve(after(answer.parts, move)).winner, Player::second);
}

TEST(Families, AnswerABatchWithHugeParameters) {
  const std::string lines = "4000000000 999999999\n999999999 999999999\n3000000000 1000000000\n";
  EXPECT_EQ(run_batch("examples/one-two-k.game", lines, {.columns = {"n", "k"}}).text, "0\n1\n0\n");
}

std::string edited(const std::string& name, const std::string& from, const std::string& to) {
  std::string text = file_text("tests/samples/" + name + ".proof");
  text.replace(text.find(from), from.size(), to);
  try {
    return find_flaw(text_reader(text), patient).value_or("holds");
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Format3, SamplesHoldAndAreWrittenAsTheyWereRead) {
  for (const char* name : {"family-3", "family-values-3", "values-3", "powers-3", "period-3"}) {
    const std::string text = file_text(fmt::format("tests/samples/{}.proof", name));
    EXPECT_EQ(find_flaw(text_reader(text), patient), std::nullopt) << name;
    Budget budget;
    EXPECT_EQ(write_proof(read_proof(text_reader(text), budget)), text);
  }
}

TEST(Format3, EveryEditIsRejected) {
  const std::vector<std::array<const char*, 4>> edits = {
      {"family-values-3", "by m + 1", "by m", "least value"},
      {"family-values-3", "by m + 1", "by m - 1", "not positive"},
      {"family-values-3", "by m + 1", "by n + 1", "dividing"},
      {"family-values-3", "in 1..m", "in 1..m\n| take (5 * m) if m > 10^9", "reach further"},
      {"family-values-3", "in 1..m", "in 1..m\n| lose if n == 10^9", "do not repeat"},
      {"family-values-3", "in 1..m", "in 1..m if n != 10^9", "do not repeat"},
      {"family-values-3", "case 1", "case m != 10^9", "least value"},
      {"family-values-3", "case 1", "case n >= 0", "more than the parameters"},
      {"family-values-3", "formula n % (m + 1)", "formula n % (m + 1) + (m == 10^9)", "formula"},
      {"family-values-3", "grundy\n", "misere\ngrundy\n", "values"},
      {"family-3", "case k % 3 == 0", "case k % 6 == 0", "automaton"},
      {"family-3", "case k % 3 != 0", "case k % 3 != 0 or k == 3 * 10^9", "automaton"},
      {"family-3", "for k", "grundy\nfor k", "no Grundy values"},
      {"period-3", "grundy\n", "misere\ngrundy\n", "no Grundy values"},
      {"family-3", "n % 3 == 0", "n % 3 == 0 and k != 10^9", "formula"},
      {"values-3", "1..n / 2", "0..n / 2", "least value"},
      {"values-3", "1..n / 2", "1..n / 2\n| move (n) and (n) if n > 10^9", "play ends"},
      {"values-3", "1..n / 2", "1..n / 2 if n != 4 * 10^9 + 3", "least value"},
      {"values-3", "else n)", "else n + (n == 10^9 + 1))", "formula"},
      {"values-3", "with values", "with powers", ""},
      {"powers-3", "with powers", "with values", "least value"},
      {"powers-3", "valuation(n, 2)", "valuation(n + 2^70, 2)", "formula"},
      {"powers-3", "position n\n", "position n\n| win if n == 10^9\n", "win if"}};
  for (const auto& [name, from, to, flaw] : edits) {
    const std::string found = edited(name, from, to);
    EXPECT_NE(found, "holds") << to;
    EXPECT_TRUE(contains(found, flaw)) << to;
  }
}

TEST(Format3, TheCasesMustCoverEveryParameter) {
  Budget budget(patient);
  Proof proof = read_proof(text_reader(file_text("tests/samples/family-3.proof")), budget);
  std::get<std::vector<Case>>(proof.claim).pop_back();
  EXPECT_EQ(verify(proof, budget).flaw.kind, Flaw::Kind::cases_left_out);
}

TEST(Format3, AFamilysProofIsOfEachMember) {
  const std::string proof = file_text("tests/samples/family-values-3.proof");
  EXPECT_TRUE(verify(text_reader(proof), patient, member(bash_rules, "m", 70)).holds);
  EXPECT_FALSE(verify(text_reader(proof), patient, Game("examples/one-two-k.game")).holds);
}

}  // namespace
}  // namespace boyi
