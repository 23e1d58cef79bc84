// What is printed reads back with the same meaning.
#include "language/printer.hpp"

#include <filesystem>

#include "language/evaluator.hpp"
#include "language/parser.hpp"
#include "model/exact_moves.hpp"
#include "support/random_rules.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

std::string value_or_fault(const Expr& expr, const Position& position) {
  Budget budget(patient);
  try {
    return Evaluator(budget, position).value(expr).get_str();
  } catch (const ArithmeticFault&) {
    return "a fault";
  }
}

TEST(Printer, AnExpressionKeepsItsValues) {
  RandomRules random(1);
  const std::vector<std::string> names = {"a", "b"};
  const std::vector<std::string> forms = {"$ + $",
                                          "$ - $",
                                          "-$",
                                          "$ * $",
                                          "$ / $",
                                          "$ % $",
                                          "$^2",
                                          "(-2)^($ % 3)",
                                          "$ << @",
                                          "$ >> @",
                                          "$ xor $",
                                          "$ & $",
                                          "$ | $",
                                          "$ < $",
                                          "$ >= $",
                                          "$ == $",
                                          "$ != $",
                                          "$ < $ <= $",
                                          "$ == $ == $",
                                          "$ and $ != 0",
                                          "$ != 0 or $",
                                          "not $",
                                          "min($, $, $)",
                                          "max($, $)",
                                          "abs($)",
                                          "gcd($, $)",
                                          "isqrt($)",
                                          "popcount($)",
                                          "valuation($, @)",
                                          "max(digits($))",
                                          "min($..$)",
                                          "max(squares upto $ % 50)",
                                          "$ in {@, $}",
                                          "($ if $ else $)",
                                          "len(digits($, 1 + @))",
                                          "$ not in {0, @}",
                                          "$ > $",
                                          "@ <= $ <= @",
                                          "a == @ or a == @ or $ != 0",
                                          "a < $ and b == a and a == $",
                                          "a < b and b <= $",
                                          "$ % 3 % 2",
                                          "($ if $ else $ if $ else $)",
                                          "($, $) not in {(@, 0)}",
                                          "sum(i + $ for i in indices([$, $]))",
                                          "($, $) in {(0, @), (@, 1)}"};
  for (int trial = 0; trial < 3000; ++trial) {
    const std::string text =
        random.expand("$", forms, {"a", "b", "a", "b", "@", "-@", "0"}, 2 + trial % 2);
    Budget budget;
    const Expr expr = parse_expression(budget, text, "test", names);
    const std::string printed = to_text(expr, names);
    const Expr again = parse_expression(budget, printed, "printed", names);
    for (const Position& position : box(3, 2)) {
      ASSERT_EQ(value_or_fault(again, position), value_or_fault(expr, position))
          << text << "\nwas printed as " << printed << "\nat " << to_string(position);
    }
  }
}

TEST(Printer, LeavesOutOnlyTheBracketsThatAreIdle) {
  const auto printed = [](const char* text) {
    Budget budget;
    return to_text(parse_expression(budget, text, "test", {"a", "b"}), {"a", "b"});
  };
  EXPECT_EQ(printed("((a + (2 * b)) % 3) == (1)"), "(a + 2 * b) % 3 == 1");
  EXPECT_EQ(printed("(a - b) - (a - b)"), "a - b - (a - b)");
  EXPECT_EQ(printed("a + 1 >> b + 1"), "(a + 1) >> (b + 1)");
  EXPECT_EQ(printed("a % 4 / 3 xor b == 0"), "(((a % 4) / 3) xor b) == 0");
  EXPECT_EQ(printed("a < 1 and b < 1 or a == b"), "(a < 1 and b < 1) or a == b");
}

TEST(Printer, WritesAsAPersonWould) {
  const RuleFile scope = {.names = {"a", "b", "h"}, .has_list = true};
  for (const std::string text :
       {"a % 7 in {0, 2}", "(a xor b) not in {0, 2, 5}", "(a, b) in {(0, 1), (2, 2)}",
        "(a, b) not in {(0, 1)}", "a == b == 0 or a in {1, 2} or b == 1", "1 <= a <= 3 and b > 0",
        "a >= 2 * b + 1", "a < 3 and b > 3", "(a % (b + 1)) % 3 == 0",
        "(a + 1 if a % 4 == 3 else a - 1 if a > 0 and a % 4 == 0 else a)",
        "sum(h[i] for i in indices(h) if i % 2 == 0) > 0", "sum(x == max(h) for x in h)"})
    EXPECT_EQ(to_text(read_expression(text, "test", scope), scope.names), text);
}

TEST(Printer, TakesNumbersForNames) {
  const Expr expr = read_expression("a > b and a % 4 in {0, 1}", "test", {"a", "b"});
  EXPECT_EQ(to_text(expr, {"12", "12"}), "12 > 12 and 12 % 4 in {0, 1}");
}

TEST(Printer, ASetTooLargeToReadBackIsCut) {
  std::vector<Expr> members(4000);
  const Expr subject = read_expression("(a + 1) % 9000", "test", {"a"});
  for (int i = 0; i < 4000; ++i) members[i] = Expr::make(Op::equal, subject, Expr::constant(2 * i));
  const Expr again =
      read_expression(to_text(Expr::fold(Op::either, members, 0), {"a"}), "test", {"a"});
  EXPECT_EQ(value_or_fault(again, {7997}), "1");
  EXPECT_EQ(value_or_fault(again, {7998}), "0");
}

TEST(Printer, StoredFormulasPrintAsTheyWereRead) {
  for (const char* name : {"automaton-2", "family-3", "family-values-3", "period-2", "powers-3",
                           "unordered-2", "values-3"}) {
    const std::string proof = file_text(fmt::format("tests/samples/{}.proof", name));
    const std::size_t start = proof.find("\nformula ") + 9;
    const std::string text = proof.substr(start, proof.find('\n', start) - start);
    const std::vector<std::string> names = {"n", "k", "m", "a", "b", "c"};
    EXPECT_EQ(to_text(read_expression(text, name, names), names), text);
  }
}

TEST(Printer, RulesKeepTheirPositionsMovesAndEndings) {
  int files = 0;
  for (const char* folder : {"examples", "tests/samples/rules"}) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (entry.path().extension() != ".game") continue;
      const Game game(entry.path().string());
      if (game.ruleset().file() == nullptr) continue;
      ++files;
      const RuleFile& file = *game.ruleset().file();
      const std::string text = to_text(file);
      SCOPED_TRACE(text);
      const Game again = Game::from_rules(text);
      EXPECT_EQ(again.misere(), game.misere());
      Budget budget;
      for (const Position& position : box(file.given() > 2 ? 3 : 8, file.given())) {
        ASSERT_EQ(has_position(again, position), has_position(game, position));
        if (!has_position(game, position)) continue;
        const std::vector<Part> parts = game.parts(position);
        ASSERT_EQ(again.parts(position)[0].position, parts[0].position);
        ASSERT_EQ(Oracle::moves(again.parts(position)), Oracle::moves(parts));
        ASSERT_EQ(ending_of(*again.ruleset().file(), parts[0].position, budget),
                  ending_of(file, parts[0].position, budget));
      }
    }
  }
  EXPECT_GT(files, 20);
}

}  // namespace
}  // namespace boyi
