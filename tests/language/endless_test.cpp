// An endless range must mean the same as one that ends far beyond anything that matters.
#include "support/random_rules.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

/// `~` marks an endless span, and `?` an endless sequence.
std::string with_end(const std::string& text, const std::string& end) {
  std::string written;
  for (const char c : text) {
    if (c == '~') {
      written += ".." + end;
    } else if (c == '?') {
      written += end.empty() ? "" : " upto " + end;
    } else {
      written += c;
    }
  }
  return written;
}

std::optional<Game> unless_untold(const std::string& text) {
  try {
    return Game::from_rules(with_end(text, ""));
  } catch (const InputError& error) {
    EXPECT_TRUE(contains(error.what(), "cannot tell")) << text;
    return std::nullopt;
  }
}

/// The moves from small positions are those with the far end, unless that rule fails there.
void expect_true_moves(const Game& game, const std::string& text, std::size_t width, int top) {
  const Game ended = Game::from_rules(with_end(text, "130"));
  for (const Position& position : box(top, width)) {
    std::vector<Move> expected;
    try {
      if (!has_position(ended, position)) continue;
      expected = Oracle::moves(ended.parts(position));
    } catch (const Error&) {
      continue;
    }
    ASSERT_EQ(Oracle::moves(game.parts(position)), expected) << text << "\n" << to_string(position);
  }
}

TEST(EndlessRanges, TheUsualRulesAreTold) {
  for (const std::string rule : {
           "take (p - 1, 0) for p in primes?",
           "take (p - 5, 0) for p in primes? if p > 5",
           "take (k - 3, k - 3) for k in 4~",
           "take (k^k, 0) for k in 1~",
           "take (2^k, 1 << k) for k in 0~",
           "take (k * (k + 1) / 2, 0) for k in 1~",
           "take ((k + 1) / 2, 0) for k in 1~",
           "take (k * a, 0) for k in 1~ if a > 0",
           "take (0, k * a) for k in 1~ if a",
           "take (isqrt(k), 0) for k in 1~",
           "take (isqrt(2 * k^2), 0) for k in 1~",
           "take (k, l) for k in 1~ for l in 1~ if abs(k - l) < 2",
           "take (l, 0) for k in 1~ for l in k..2 * k",
           "take (i * k, j * k) for k in 1~ for i in 0..1 for j in 0..1 if i + j > 0",
           "take (i * k, j * k) for i in 0..1 for j in 0..1 for k in 1~ if i != j",
           "take (d * k, 0) for d in {2, 3} for k in squares?",
           "take (k, 0) for k in [p - 1 for p in primes?]",
           "take (k, 0) for k in [x * x for x in 1~] + [3]",
           "move (a + k, b) for k in 1~ if a + k <= 20",
           "move (k, b) for k in 0~ if k < a",
           "move (k, b) for k in 0~ if not k >= a or k == b + 2",
           "move (k, b) for k in 0~ if k in {1, 9}",
           "move (k, b) for k in 1~ if a > 0 and a % k == 0",
           "move (a / k, b) for k in 2~ if a / k > 0",
           "move (a xor k, b) for k in 1~ if a xor k < a",
           "move (a - k, b) for k in 1~ if a & k == k",
           "move (k, l) for k in 0~ for l in 0~ if k + l < a + b",
           "move (k, b) and (a - k, b) for k in 1~",
           "lose if a == 0\nmove (a / k, b) for k in 2~ if a % k == 0",
           "require a >= 1\nmove (k, b) for k in 1~ if gcd(a, k) == k",
           "take (1, 0) if any(a + b == s for s in squares?)",
           "take (1, 0) if a + b in fibonacci?",
           "take (1, 0) if all(a % p != 0 for p in primes? if p * p <= a)",
           "take (sum(k for k in powers(2)? if k <= a + b), 0)",
           "take (1, 0) if any(a == x * x + y * y for x in 0~ for y in 0~)",
           "take (min(p for p in primes? if a % p == 0), 0) if a > 1",
       }) {
    const std::string text = "position a, b\n" + rule;
    const std::optional<Game> game = unless_untold(text);
    ASSERT_TRUE(game) << rule;
    expect_true_moves(*game, text, 2, 6);
  }
}

TEST(EndlessRanges, TheUsualRulesOnListsAreTold) {
  for (const std::string rule : {
           "take k - 1 from h[i] for i in indices(h) for k in 2~",
           "take k from h[s] for s in subsets(h) for k in 1~",
           "take k from h[indices(h)] for k in 1~ if len(h) > 0",
           "take k from h[i], -k from h[j] for i in indices(h) for j in 0..i - 1 for k in 1~",
           "take k from h[i], -k from h[j] for k in 1~ for i in indices(h) for j in indices(h) if "
           "i != j",
           "take k from h[i], l from h[j] for i in indices(h) for j in indices(h) for k in 1~ for "
           "l in 0~",
           "move ([x - k for x in h]) for k in 1~ if len(h) > 1",
           "move ([(h[j] - k if j == i else h[j]) for j in indices(h)]) for i in indices(h) for k "
           "in 1~",
           "move (h + [k]) for k in 0~ if k < sum(h)",
           "move ([k]) for k in 0~ if k in h",
       }) {
    const std::string text = "position h[]\n" + rule;
    const std::optional<Game> game = unless_untold(text);
    ASSERT_TRUE(game) << rule;
    for (const std::size_t width : {1, 3}) expect_true_moves(*game, text, width, 3);
  }
}

TEST(EndlessRanges, WhatCannotBeToldIsRefusedWithItsRemedy) {
  EXPECT_TRUE(contains(error_of([] {
                         Game::from_rules("position a, b\nmove (a % p, b) for p in primes if p > 2",
                                          {}, "mine.game");
                       }),
                       "put 'upto max(a, b)' here\n  move (a % p, b) for p in primes if p > 2\n" +
                           std::string(33, ' ') + "^"));
  for (const std::string text : {
           "position n\nmove (k) for k in 1~ if n % k == 0",
           "position n\ntake (max(squares?))",
           "position n\ntake (n % k) for k in 1~",
           "position a, b\ntake (k * a, 0) for k in 1~",
           "position h[]\ntake k from h[i], -k from h[j] for i in 0..1 for j in 0..1 for k in 1~",
           "position h[]\nmove ([x - k for x in h]) for k in 1~",
       })
    EXPECT_FALSE(unless_untold(text)) << text;
}

TEST(EndlessRanges, RandomRulesAreToldRightlyOrRefused) {
  const std::vector<std::string> forms = {"$ + $",
                                          "$ - $",
                                          "$ * $",
                                          "@ * $",
                                          "$ / @",
                                          "$ % @",
                                          "$ / $",
                                          "$ % $",
                                          "min($, $)",
                                          "max($, $)",
                                          "abs($)",
                                          "$ xor $",
                                          "$ & $",
                                          "$ | $",
                                          "$^2",
                                          "isqrt($)",
                                          "$ >> 1",
                                          "gcd($, $)",
                                          "($ if $ < $ else $)",
                                          "$ - @"};
  const std::vector<std::string> leaves = {"a", "b", "k", "k", "k", "j", "@", "0"};
  const std::vector<std::string> tests = {"$ < $",     "$ <= $",     "$ == $",          "$ != $",
                                          "not $ < $", "$ % $ == 0", "$ < $ or $ == $", "a > 0"};
  RandomRules random(1);
  int told = 0;
  for (int turn = 0; turn < 1500; ++turn) {
    const std::string own = random.pick({"k in 1~", "k in -2~", "k in squares?", "k in a~"});
    const std::string other = random.pick({"j in -1..1", "j in {2, 0}", "j in 0..a", "j in -b..1"});
    const std::string loops =
        turn % 2 == 0 ? fmt::format("{} for {}", own, other) : fmt::format("{} for {}", other, own);
    const std::string pattern =
        turn % 5 == 0 ? "take (1, 0) if " + random.pick({"any", "all", "0 < sum"}) + "(" +
                            random.pick(tests) + " for " + loops + " if " + random.pick(tests) + ")"
                      : "take ($, $) for " + loops + " if " + random.pick(tests);
    const std::string text = "position a, b\n" + random.expand(pattern, forms, leaves, 1);
    const std::optional<Game> game = unless_untold(text);
    if (!game) continue;
    ++told;
    const Game farther = Game::from_rules(with_end(text, "130"));
    for (const Position& position : box(3, 2)) {
      std::vector<Move> some;
      std::vector<Move> all;
      try {
        some = Oracle::moves(farther.parts(position));
        all = Oracle::moves(game->parts(position));
      } catch (const Error&) {
        continue;
      }
      // The true end may lie beyond the far one, so only a missing move is a mistake.
      const bool is_in_condition = turn % 5 == 0;
      ASSERT_TRUE(is_in_condition ? all == some
                                  : std::ranges::all_of(some,
                                                        [&](const Move& move) {
                                                          return std::ranges::count(all, move) > 0;
                                                        }))
          << text << "\n"
          << to_string(position);
    }
  }
  EXPECT_GT(told, 700);
}

}  // namespace
}  // namespace boyi
