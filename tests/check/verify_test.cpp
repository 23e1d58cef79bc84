// Every part of a proof file is checked.
#include "check/verify.hpp"

#include "export/proof_text.hpp"
#include "input/text_input.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

std::string sample_proof(const std::string& name) {
  return file_text("tests/samples/" + name + ".proof");
}

std::string flaw_after_edit(const std::string& name, const std::string& from,
                            const std::string& to) {
  std::string text = sample_proof(name);
  text.replace(text.find(from), from.size(), to);
  return find_flaw(text_reader(text), patient).value_or("holds");
}

TEST(Verify, RejectsEveryChangedStateOrTransition) {
  const std::string text = discover(Game("examples/wythoff.game"), {.limits = patient}).proof;
  Budget budget(patient);
  Proof good = read_proof(text_reader(text), budget);
  EXPECT_NE(verify(good, budget).certificate, nullptr);
  good.formula.reset();  // Or it would reject what the equation had let through.
  const Automaton& losing = good.automaton()->losing;
  const Automata automata(losing.numeration, budget);
  for (std::size_t i = 0; i < losing.next.size() + losing.size(); ++i) {
    Proof bad = good;
    Automaton& set = std::get<AutomatonClaim>(bad.claim).losing;
    if (i < set.next.size()) {
      set.next[i] = (set.next[i] + 1) % static_cast<int>(set.size());
    } else {
      set.accepts[i - set.next.size()] ^= 1;
    }
    const bool same_set = automata.both(set, automata.everything(set.tracks)) == losing;
    EXPECT_EQ(verify(bad, budget).certificate != nullptr, same_set) << i;
  }
}

TEST(Verify, FilesOfFormat2HoldAndAreWrittenAsTheyWereRead) {
  for (const char* name : {"automaton-2", "period-2", "unordered-2"}) {
    const std::string text = sample_proof(name);
    const Verification found = verify(text_reader(text), patient);
    EXPECT_TRUE(found.holds) << name << ": " << found.flaw;
    EXPECT_TRUE(contains(text, "\nformula " + found.formula.value() + "\n"));
    EXPECT_TRUE(contains(found.statement, *found.formula));
    Budget budget;
    EXPECT_EQ(write_proof(read_proof(text_reader(text), budget)), text);
  }
}

TEST(Verify, TheFormulaMustSayTheSame) {
  for (const char* wrong : {"a == b + 2", "a == b + 1 and a != 10^30", "a == b + 1 or a == 10^30",
                            "1", "a * a == (b + 1) * a + 1"})
    EXPECT_NE(flaw_after_edit("automaton-2", "a == b + 1", wrong), "holds") << wrong;
  for (const char* wrong :
       {"n % 7 == 0", "n % 7 in {0, 2} and n < 2^70", "n % 7 in {0, 2} or n == 10^30"})
    EXPECT_TRUE(contains(flaw_after_edit("period-2", "n % 7 in {0, 2}", wrong), "formula"))
        << wrong;
  EXPECT_TRUE(contains(flaw_after_edit("unordered-2", "% 2 == 0", "% 2 == 1"), "formula"));
  EXPECT_TRUE(
      contains(flaw_after_edit("period-2", "boyi proof 2\n", "boyi proof 2\nmisere\n"), "formula"));

  // It is the meaning that counts, and only on the positions that exist.
  EXPECT_EQ(flaw_after_edit("automaton-2", "a == b + 1", "a - 1 == b or a < b"), "holds");
  EXPECT_EQ(flaw_after_edit("period-2", "n % 7 in {0, 2}", "n % 14 in {0, 2, 7, 9}"), "holds");
  EXPECT_THROW(flaw_after_edit("automaton-2", "a == b + 1", "a == c"), InputError);
}

TEST(Verify, TheMeasuresMustShowThatPlayEnds) {
  for (const char* wrong : {"a", "b", "0", "a + b - 10", "0 - a - b", "min(a + b, 10^30)"}) {
    EXPECT_TRUE(
        contains(flaw_after_edit("automaton-2", "measure a + b", std::string("measure ") + wrong),
                 "play ends"))
        << wrong;
  }
  EXPECT_TRUE(contains(flaw_after_edit("automaton-2", "measure a + b\n", ""), "play ends"));
  EXPECT_EQ(flaw_after_edit("automaton-2", "measure a + b", "measure a\nmeasure b"), "holds");

  // The sum stays as it is. And c - a is the spread only until a move's numbers are sorted again.
  for (const char* wrong : {"a + b + c", "c - a"}) {
    EXPECT_TRUE(
        contains(flaw_after_edit("unordered-2", "max(a, b, c) - min(a, b, c)", wrong), "play ends"))
        << wrong;
  }
}

TEST(Verify, ARequireIsPartOfTheRules) {
  EXPECT_NE(flaw_after_edit("automaton-2", "a >= 1", "a >= 2"), "holds");
  EXPECT_NE(flaw_after_edit("period-2", "| position n\n", "| position n\n| require n != 9\n"),
            "holds");
}

TEST(Verify, ALaterFormatIsNamedAsSuch) {
  EXPECT_TRUE(
      contains(error_of([] { flaw_after_edit("period-2", "proof 2", "proof 6"); }), "later boyi"));
}

TEST(Verify, TiesAProofToItsGame) {
  const auto is_of = [](const std::string& proof, const Game& game) {
    return verify(text_reader(proof), patient, game).holds;
  };
  const std::string chomp = sample_proof("automaton-2");
  const std::string moves = "move (p, j) for j in 0..q - 1\nmove (i, min(q, i)) for i in 1..p - 1";
  EXPECT_TRUE(is_of(chomp, Game("tests/samples/rules/chomp.game")));
  EXPECT_TRUE(is_of(chomp, Game::from_rules("position p, q\nrequire p >= q and p >= 1\n" + moves)));
  EXPECT_FALSE(is_of(chomp, Game::from_rules("position p, q\n" + moves)));
  EXPECT_FALSE(is_of(chomp, Game("tests/samples/rules/chomp.game", {.misere = true})));
  EXPECT_FALSE(is_of(chomp, Game("wythoff")));
  EXPECT_TRUE(is_of(sample_proof("period-2"), Game("subtract:1,3,4")));
  EXPECT_FALSE(is_of(sample_proof("period-2"), Game("subtract:1,3,4,6")));

  const std::string bash = discover(Game("examples/bash.game", {.settings = {{"m", "5"}}})).proof;
  EXPECT_TRUE(is_of(bash, Game("bash:5")));
  EXPECT_FALSE(is_of(bash, Game("examples/bash.game")));
}

}  // namespace
}  // namespace boyi
