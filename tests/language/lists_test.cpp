// Lists, definitions and splits in the rule language.
#include "language/lowering.hpp"
#include "language/parser.hpp"
#include "language/printer.hpp"
#include "model/exact_moves.hpp"
#include "search/word_moves.hpp"
#include "support/random_rules.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

std::string refusal_of(const std::string& text) {
  return error_of([&] { Game::from_rules(text, {}, "mine.game"); });
}

/// Random text, in which `$` stands for a number and `#` for a list.
class RandomLists {
 public:
  explicit RandomLists(unsigned seed) : random(seed) {}

  std::string fill(const std::string& pattern, const Names& numbers, int depth) {
    static const Names of_numbers = {"$ + $",          "$ - $",  "$ % @",       "$ < $",
                                     "len(#)",         "sum(#)", "nim_sum(#)",  "max(# + [$])",
                                     "min(#)",         "any(#)", "all(#)",      "#[$ % 2]",
                                     "# == #",         "$ in #", "is_prime($)", "($ if $ else $)",
                                     "$ * 2^61 / 2^61"};
    static const Names of_lists = {"[$, $]",
                                   "[]",
                                   "# + #",
                                   "# * ($ % 3)",
                                   "reverse(#)",
                                   "indices(#)",
                                   "digits(abs($), 1 + @)",
                                   "(@..$ % 5)",
                                   "(# if $ else #)",
                                   "[~ for ? in #]",
                                   "[~ for ? in # if ~]"};
    const std::string own = fmt::format("x{}", depth);
    Names more = numbers;
    more.insert(more.end(), 3, own);
    std::string text;
    for (const char c : pattern) {
      const bool stops = depth == 0 || random.below(4) == 0;
      const Names& names = c == '~' ? more : numbers;
      if (c == '$' || c == '~') {
        text += stops ? random.expand(random.pick(names))
                      : "(" + fill(random.pick(of_numbers), names, depth - 1) + ")";
      } else if (c == '#') {
        text += stops ? "h" : "(" + fill(random.pick(of_lists), names, depth - 1) + ")";
      } else {
        text += c == '?' ? own : random.expand(std::string(1, c));
      }
    }
    return text;
  }

  Position position(std::size_t size) {
    Position found(size);
    for (Number& n : found) n = random.below(6);
    return found;
  }

  RandomRules random;
};

std::optional<Number> exact_value(const Expr& expr, const Position& position) {
  Budget budget(patient);
  try {
    return Evaluator(budget, position).value(expr);
  } catch (const ArithmeticFault&) {
    return std::nullopt;
  }
}

TEST(Lists, WordsTheWrittenOutFormAndThePrintedFormAgreeWithTheEvaluator) {
  RandomLists lists(1);
  const RuleFile with_list{.names = {"n", "h"}, .has_list = true};
  int compared = 0;
  int plain = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const std::string text = lists.fill("$ + $", {"n", "@"}, 3);
    SCOPED_TRACE(text);
    Budget budget(patient);
    const Expr expr = parse_expression(budget, text, "test", with_list);
    const Expr printed =
        parse_expression(budget, to_text(expr, with_list.names), "printed", with_list);
    const Position position = lists.position(1 + trial % 4);
    const std::optional<Number> expected = exact_value(expr, position);
    if (!expected) continue;
    ++compared;
    ASSERT_EQ(exact_value(printed, position), expected) << to_text(expr, with_list.names);

    const Expr heaps = Expr::make(Op::list, variable_row(position.size() - 1, 1));
    const Expr written = lowered(expr.with_variables({Expr::variable(0), heaps}), budget);
    plain += written.is_plain() ? 1 : 0;
    ASSERT_EQ(exact_value(written, position), expected) << to_string(position);
    if (text.find("2^61") != std::string::npos) continue;
    ASSERT_EQ(to_number(WordEvaluator(budget, to_words(position)).value(expr)), expected);
  }
  EXPECT_GT(compared, 1000);
  EXPECT_GT(plain, 500);
}

std::set<Option> exact_options(const Game& game, const Position& position) {
  Budget budget(patient);
  std::set<Option> options;
  game.ruleset().rules().some_moves(position, nullptr, budget, [&](const Option& to) {
    options.insert(to);
    return true;
  });
  return options;
}

TEST(Lists, TheMachineListsTheEvaluatorsMoves) {
  RandomLists lists(2);
  RandomRules& random = lists.random;
  int compared = 0;
  for (int trial = 0; trial < 900; ++trial) {
    const bool splits = trial % 3 == 0;
    std::string text =
        splits ? "position n\nlet h = [n / 2, n % 3]\n"
               : "position n, h[]" + random.pick({"", " unordered", " positive"}) + "\n";
    const std::string move =
        splits ? random.pick({"split #", "split [$] * $", "split [k, $] * @ + #"})
               : random.pick({"move ($, #)", "move (n, [x - k for x in h]) and (k, #)",
                              "take k from h[i], $ from n",
                              "take 2 * k - $ from h[i], -k from h[[0] * @]"});
    text += lists.fill(move, {"n", "k", "@"}, 2) + " for i in indices(h)";
    text += lists.fill(random.pick({" for k in -@..70", " for k in 1..$", " for k in #"}),
                       {"n", "@"}, 1);
    text += lists.fill(random.pick({"", " if $"}), {"n", "i", "k"}, 1);
    text += lists.fill(random.pick({"", "", "\nrequire n + $ != @"}), {"n", "@"}, 1);
    SCOPED_TRACE(text);
    const Game game = Game::from_rules(text);
    const Position typed = lists.position(splits ? 1 : 2 + trial % 3);
    std::set<Option> expected;
    std::vector<Part> parts;
    try {
      parts = game.parts(typed);
      expected = exact_options(game, parts[0].position);
    } catch (const InputError&) {
      continue;
    }
    std::set<Option> found;
    for (const Move& one : Oracle::moves(parts)) found.insert(one.to);
    ASSERT_EQ(found, expected) << to_string(typed);
    compared += expected.empty() ? 0 : 1;
  }
  EXPECT_GT(compared, 400);
}

TEST(Lists, AComprehensionDoesNotRepeatWhatCannotChange) {
  const RuleFile rules{.names = {"h"}, .has_list = true};
  for (const char* text :
       {"sum(x == max(h) for x in h)", "sum(reverse(h)[i] for i in indices(h))"}) {
    Budget budget(patient);
    EXPECT_EQ(
        Evaluator(budget, Position(20'000, 1)).value(parse_expression(budget, text, "test", rules)),
        20'000);
    EXPECT_LT(budget.spent(), 20'000 * microsecond) << text;
  }
  // But a rule's loop does change it.
  const Game game = Game::from_rules(
      "position h[]\nmove ([k]) for k in [x for x in h] if sum(x + k for x in h * 30) == 420");
  EXPECT_EQ(Oracle::moves(game.parts({1, 2, 2, 1})), (std::vector<Move>{{0, {{2}}}}));
}

TEST(Definitions, AreEvaluatedOnlyWhereTheyAreUsed) {
  const Game game = Game::from_rules(
      "take (share) if n > 0 and big([n, 1])\nlet share = 12 / n\nposition n\n"
      "let twice(n) = 2 * n\nlet big(list) = twice(sum(list)) > 8");
  EXPECT_EQ(Oracle::moves(game.parts({6})), (std::vector<Move>{{0, {{4}}}}));
  EXPECT_EQ(Oracle::moves(game.parts({0, 3})), std::vector<Move>());
}

TEST(Definitions, DoNotCaptureTheirUsersNames) {
  const Game game = Game::from_rules(
      "position n\nlet below(y) = sum(x < y for x in 1..n)\nmove (sum(below(x) for x in 1..n - "
      "2))");
  EXPECT_EQ(Oracle::moves(game.parts({5})), (std::vector<Move>{{0, {{0 + 1 + 2}}}}));
}

TEST(Definitions, ThatAreLinearCanBeProved) {
  const Game game = Game::from_rules(
      "position a, b\nlet heaps = [a, b]\nlet odd(x) = x % 2 == 1\n"
      "take 1 from a if any(odd(x) for x in heaps)\ntake 1 from b if heaps != reverse(heaps)\n"
      "move (heaps[i] / 2, 0) for i in indices(heaps) if heaps[i] > 0 and sum(heaps) < 3");
  EXPECT_EQ(discover(game, {.limits = patient}).status, Discovery::Status::proved);
  EXPECT_EQ(losing_list(game, {.first = 2, .where = "odd(a)"}),
            losing_list(game, {.first = 2, .where = "a % 2 == 1"}));
}

TEST(Lists, NewWordsAreStillNames) {
  const Game game = Game::from_rules(
      "param let = 1\nparam subsets = 2\nposition sum, len, from, positive, else\n"
      "take (let, 0, 0, from, 0) for split in subsets..subsets for any in digits(else) "
      "if len + sum([sum, split]) > any");
  EXPECT_EQ(Oracle::moves(game.parts({3, 1, 2, 2, 5})),
            (std::vector<Move>{{0, {{2, 1, 2, 0, 5}}}}));
}

TEST(Lists, MistakesHaveACaretAndALikelyFix) {
  EXPECT_EQ(refusal_of("position h[]\ntake 1 from h if len(h) > 0"),
            "mine.game:2:15: say which heap, as in h[i], or h[indices(h)] for all of them\n"
            "  take 1 from h if len(h) > 0\n"
            "                ^");
  const std::map<std::string, std::string> causes = {
      {"position h[], k", "the list comes last"},
      {"position h[3]", "write h[]"},
      {"position n positive", "require n >= 1"},
      {"position h[] postive", "did you mean 'positive'"},
      {"position h[]\ntake (1)", "say which heap"},
      {"position h[]\ntake 1 from g[0]", "take 1 from h[0]"},
      {"position h[]\nmove (h[0])", "where a list is needed"},
      {"position k, h[]\nmove (h)", "1 number and a list"},
      {"position h[]\nmove (h - 1)", "not for lists"},
      {"position h[]\nmove (h + 1)", "write + [x]"},
      {"position h[]\nmove (h[1:])", "a slice is written"},
      {"position h[]\nmove ([x if x > 0 for x in h])", "a filter comes after"},
      {"position h[]\nmove ([x for x in h if x else 1])", "a choice comes before"},
      {"position h[]\nmove ([y for x in h])", "unknown name 'y'"},
      {"position h[]\nmove ((h if 1 else 2))", "one branch"},
      {"position h[]\nlose if h", "try h[0], len(h)"},
      {"position h[]\nlose if len(subsets(h))", "the loop of a rule"},
      {"position h[]\nsplit h", "one number"},
      {"position h[]\ntake 1 from h[i] for i in range(3)", "two points"},
      {"position h[]\ntake -k from h[0] for k in 1..", "max(h + [0])"},
      {"position n\nsplit n / 2", "[a, b]"},
      {"position n\nlose if sum(n)", "where a list is needed"},
      {"position n\nlose if n[0]", "where a list is needed"},
      {"position n\nlose if nimsum([n])", "did you mean 'nim_sum'"},
      {"position n\ntake (n > 1 ? 1 : 2)", "(A if CONDITION else B)"},
      {"position n\ntake ((1 if n > 1))", "expected 'else'"},
      {"position n\nlet f(x) = f(x - 1)", "cannot use itself"},
      {"position n\nlet f = g\nlet g = 1", "earlier definitions"},
      {"position n\nlet f = k\ntake (f) for k in 1..2", "unknown name 'k'"},
      {"position n\nlet f(x) x", "needs '='"},
      {"position n\nlet f(x) = x +", "the line ends"},
      {"position n\nlet f(x) = x\ntake (f(1, 2))", "takes 1 value"},
      {"position n\nlet n = 1", "already in use"},
      {"position n\nsplit (1, n - 1)", "square brackets"},
      {"position n\ndef f(x): x", "starts with 'let'"},
      {"position n\nendless play wins", "expected 'draws'"},
      {"position n\ndraw n == 0", "expected 'if'"}};
  for (const auto& [text, cause] : causes) {
    EXPECT_TRUE(contains(refusal_of(text), cause));
    EXPECT_TRUE(refusal_of(text).ends_with('^')) << text;
  }
  EXPECT_TRUE(contains(refusal_of("position n\nendless play draws\nsplit [1, 1]"),
                       "cannot have moves that split"));
}

TEST(Lists, AnIndexOutsideNamesTheRuleAndThePosition) {
  for (const char* index : {"2", "-1"}) {
    const Game game = Game::from_rules(fmt::format("position h[]\ntake 1 from h[{}]", index));
    const std::string message = error_of([&] { solve(game, {4, 5}); });
    EXPECT_TRUE(
        contains(message, fmt::format("rules:2: a list of length 2 has no index {}", index)));
    EXPECT_TRUE(contains(message, "in position 4 5"));
  }
}

TEST(Lists, LimitsAreRefusedWithLittleWork) {
  const auto limit_of = [](const std::string& rule, std::size_t heaps) {
    const Game game = Game::from_rules("position h[]\n" + rule);
    Budget budget(patient);
    std::string message = error_of<LimitError>([&] {
      game.ruleset().rules().for_each_move(std::vector<Word>(heaps, 1), budget,
                                           [](Packed) { return true; });
    });
    EXPECT_LT(budget.spent(), 50 * millisecond) << rule;
    return message;
  };
  EXPECT_TRUE(contains(limit_of("take 1 from h[s] for s in subsets(h)", 21), "20 numbers at most"));
  EXPECT_TRUE(contains(limit_of("move (h * 10^6)", 2), "10^6 numbers"));
  EXPECT_TRUE(contains(limit_of("lose if sum(x for x in 1..10^8 * len(h))", 1), "10^7 values"));
  EXPECT_TRUE(contains(error_of([] { Game("examples/stairs.game").parts(Position(1'000'001)); }),
                       "10^6 heaps"));

  std::string deep = "position n\nlet f0(x) = x + n\n";
  std::string wide = deep;
  for (int i = 1; i <= 21; ++i) {
    deep += fmt::format("let f{}(x) = f{}(x)\n", i, i - 1);
    if (i < 9)
      wide +=
          fmt::format("let f{0}(x) = min(f{1}(x), f{1}(x), f{1}(x), f{1}(x), f{1}(x))\n", i, i - 1);
  }
  EXPECT_TRUE(
      contains(refusal_of(deep), "mine.game:22:14: definitions are nested more than 20 deep"));
  EXPECT_TRUE(contains(refusal_of(wide), "more than 10^6 signs"));
}

TEST(Lists, IsPrimeIsExactOrRefuses) {
  const auto is_prime = [](const char* n) {
    Budget budget;
    return exact_value(parse_expression(budget, "is_prime(n)", "test", Names{"n"}),
                       {parse_number(n)});
  };
  EXPECT_EQ(is_prime("2^61-1"), 1);
  // A strong pseudoprime to the first nine primes (Jaeschke, 1993).
  EXPECT_EQ(is_prime("3825123056546413051"), 0);
  EXPECT_EQ(is_prime("1"), 0);
  EXPECT_EQ(is_prime("2^89-1"), std::nullopt);
}

}  // namespace
}  // namespace boyi
