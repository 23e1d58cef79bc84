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
                                          "($, $) in {(0, @), (@, 1)}"};
  for (int trial = 0; trial < 3000; ++trial) {
    const std::string text =
        random.expand("$", forms, {"a", "b", "a", "b", "@", "-@", "0"}, 2 + trial % 2);
    const Expr expr = parse_expression(text, "test", names);
    const std::string printed = to_text(expr, names);
    const Expr again = parse_expression(printed, "printed", names);
    for (const Position& position : box(3, 2)) {
      ASSERT_EQ(value_or_fault(again, position), value_or_fault(expr, position))
          << text << "\nwas printed as " << printed << "\nat " << to_string(position);
    }
  }
}

TEST(Printer, LeavesOutOnlyTheBracketsThatAreIdle) {
  const auto printed = [](const char* text) {
    return to_text(parse_expression(text, "test", {"a", "b"}), {"a", "b"});
  };
  EXPECT_EQ(printed("((a + (2 * b)) % 3) == (1)"), "(a + 2 * b) % 3 == 1");
  EXPECT_EQ(printed("(a - b) - (a - b)"), "a - b - (a - b)");
  EXPECT_EQ(printed("a + 1 >> b + 1"), "(a + 1) >> (b + 1)");
  EXPECT_EQ(printed("a % 4 / 3 xor b == 0"), "(((a % 4) / 3) xor b) == 0");
  EXPECT_EQ(printed("a < 1 and b < 1 or a == b"), "(a < 1 and b < 1) or a == b");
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
