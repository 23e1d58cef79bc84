// Euclid's game (Cole and Davie, 1969): subtract a multiple of the smaller number from the larger,
// and make a zero to win. Grundy values: Cairns, Ho and Lengyel, 2011.
#include <algorithm>

#include "base/phrase.hpp"
#include "games/catalogue.hpp"

namespace boyi {
namespace {

class EuclidTheory final : public Outcomes, public Values {
 public:
  explicit EuclidTheory(Budget& budget) : budget_(budget) {}

  // b/a < φ exactly when b² < ab + a².
  bool wins(const Position& p) override {
    const auto [a, b] = std::minmax(p[0], p[1]);
    return a > 0 && (a == b || b * (b - a) > a * a);
  }

  void winning_moves(const Position& p, MoveList& moves) override {
    add_moves(p, 0, moves, [&](const Position& to) { return !wins(to); });
  }

  Explanation explain(const Position& p) override {
    const auto [a, b] = std::minmax(p[0], p[1]);
    if (b % a == 0)
      return {phrase("{} is a multiple of {}, so the first player makes a zero at once.", b, a)};
    return {
        phrase("A position with 0 < a < b loses exactly if b/a is below the golden ratio: b² < ab "
               "+ a²."),
        phrase("Here {}² = {}, and {}·{} + {}² = {}.", b, b * b, a, b, a, a * (a + b)),
        wins(p) ? phrase("So the first player wins, by moving to a ratio below the golden one.")
                : phrase("So the only move is to subtract once, which gives a ratio above the "
                         "golden one.")};
  }

  /// With quotients c0, c1, ... and i largest such that c0 = ... = c(i−1) ≤ ci, it is c0 − (i mod
  /// 2).
  Number grundy(const Position& p) override {
    Number a = std::min(p[0], p[1]);
    Number b = std::max(p[0], p[1]);
    if (a == 0) return 0;
    const Number first = b / a;
    int parity = 0;
    for (Number quotient = first; quotient == first; parity ^= 1) {
      budget_.spend(50 + bit_length(b) / 16);
      b -= first * a;
      std::swap(a, b);
      quotient = a == 0 ? a : b / a;
      if (quotient < first) break;
    }
    return first - parity;
  }

  void moves_to(const Position& p, const Number& value, MoveList& moves) override {
    add_moves(p, value, moves, [&](const Position& to) { return grundy(to) == value; });
  }

  Phrase reason(const Position& p) override {
    const auto [a, b] = std::minmax(p[0], p[1]);
    if (a == 0) return phrase("it has no move");
    return phrase(
        "the quotient of {} by {}{}", b, a,
        grundy(p) == b / a ? "" : phrase(", less 1 because of the quotients that follow it"));
  }

 private:
  /// An option whose quotient is q ≥ 1 has the value q or q − 1, so three are worth a test.
  template <class Test>
  static void add_moves(const Position& p, const Number& value, MoveList& moves, Test test) {
    std::vector<Option> options;
    for (const int larger : {0, 1}) {
      const Number& a = p[1 - larger];
      if (a == 0 || a > p[larger]) continue;
      for (const Number& quotient : {Number(0), value, Number(value + 1)}) {
        Position to = p;
        to[larger] = p[larger] % a + quotient * a;
        if (to[larger] < p[larger] && test(to)) options.push_back({to});
      }
    }
    moves.add_all(std::move(options));
  }

  Budget& budget_;
};

constexpr std::string_view euclid_rules = R"(position a, b
take (k * b, 0) for k in 1..a if b > 0
take (0, k * a) for k in 1..b if a > 0
)";

/// b < φa exactly when 2b − a < √5·a, and so an automaton in Zeckendorf's numeration can tell.
constexpr std::string_view euclid_losing =
    "min(a, b) == 0 or a != b and 2 * max(a, b) - min(a, b) <= isqrt(5 * min(a, b)^2)";

std::shared_ptr<Ruleset> euclids_game(const Arguments& /*arguments*/) {
  auto game = written_game("euclid", syntax_of("euclid", euclid_rules));
  game->shape.interchangeable = true;
  game->theorem.facts = [](bool misere, Budget& budget) {
    const auto theory = misere ? nullptr : std::make_shared<EuclidTheory>(budget);
    return std::vector{offer_outcomes(theory), offer_values(theory)};
  };
  game->theorem.statement = [](bool misere, const Names& /*names*/) -> std::optional<Statement> {
    if (misere) return std::nullopt;
    return Statement{
        phrase(
            "a number is 0, or the ratio of the larger to the smaller is between 1 and the golden "
            "ratio"),
        std::string(euclid_losing)};
  };
  return game;
}

}  // namespace

CatalogueEntry euclid_entry() {
  return {.info = {.name = "euclid",
                   .usage = "euclid",
                   .position = "two numbers",
                   .move = "Subtract a multiple of the smaller from the larger, until one is 0",
                   .theorem = "With 0 < a < b, the position loses exactly when b/a is below the "
                              "golden ratio. Equal "
                              "numbers win. The Grundy value is the quotient of b by a, or 1 less, "
                              "as the next quotients of "
                              "Euclid's algorithm decide.",
                   .source = "Cole and Davie, 1969; Cairns, Ho and Lengyel, 2011",
                   .example = "euclid 25 7",
                   .title = "Euclid's game"},
          .make = euclids_game,
          .samples = {"euclid"}};
}

}  // namespace boyi
