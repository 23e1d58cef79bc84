// Euclid's game (Cole and Davie, 1969): subtract a multiple of the smaller number from the larger,
// and make a zero to win. Grundy values: Cairns, Ho and Lengyel, 2011.
#include <algorithm>

#include "games/catalogue.hpp"

namespace boyi {
namespace {

class EuclidTheory final : public OutcomeTheory, public GrundyTheory {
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
      return {
          fmt::format("{} is a multiple of {}, so the first player makes a zero at once.", b, a)};
    return {
        "A position with 0 < a < b loses exactly if b/a is below the golden ratio: b² < ab + a².",
        fmt::format("Here {}² = {}, and {}·{} + {}² = {}.", b, b * b, a, b, a, a * (a + b)),
        wins(p)
            ? "So the first player wins, by moving to a ratio below the golden one."
            : "So the only move is to subtract once, which gives a ratio above the golden one."};
  }

  Basis basis(const Position& /*position*/) override { return Basis::theorem; }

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

  std::string reason(const Position& p) override {
    const auto [a, b] = std::minmax(p[0], p[1]);
    if (a == 0) return "it has no move";
    return fmt::format(
        "the quotient of {} by {}{}", b, a,
        grundy(p) == b / a ? "" : ", less 1 because of the quotients that follow it");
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

class Euclid final : public Ruleset {
 public:
  Euclid() : Ruleset("euclid", {.names = {"a", "b"}, .interchangeable = true}) {}

  void moves(Words position, MoveSink& sink, Budget& /*budget*/) const override {
    const Word a = position[0];
    const Word b = position[1];
    if (a > 0 && b > 0 && sink.run({a - b, b}, {-b, 0}, a / b))
      sink.run({a, b - a}, {0, -a}, b / a);
  }

  std::optional<Option> small_move(const Position& p, Budget& /*budget*/) const override {
    if (p[0] == 0 || p[1] == 0) return std::nullopt;
    return p[0] < p[1] ? Option{{p[0], p[1] - p[0]}} : Option{{p[0] - p[1], p[1]}};
  }

  std::string describe(const Position& from, const Option& to) const override {
    return describe_two_heaps(from, to[0]);
  }

  std::string objection(const Position& from, const Option& to, Budget& /*budget*/) const override {
    if (std::string fault = objection_to_taking(from, to); !fault.empty()) return fault;
    const Number& smaller = std::min(from[0], from[1]);
    if (smaller == 0) return "there is no move once a number is 0";
    const bool one_changed = to[0][0] == from[0] || to[0][1] == from[1];
    const std::size_t changed = to[0][0] == from[0] ? 1 : 0;
    if (one_changed && from[changed] >= from[1 - changed] &&
        (from[changed] - to[0][changed]) % smaller == 0)
      return "";
    return fmt::format("a move takes a multiple of {} from the larger number", smaller);
  }

  std::string rule_text(const std::vector<std::string>& /*names*/) const override {
    return "position a, b unordered\nlose if a == 0\ntake (0, k * a) for k in 1..b / a\n";
  }

  std::unique_ptr<OutcomeTheory> outcomes(bool misere, Budget& budget) const override {
    return misere ? nullptr : std::make_unique<EuclidTheory>(budget);
  }

  std::unique_ptr<GrundyTheory> values(Budget& budget) const override {
    return std::make_unique<EuclidTheory>(budget);
  }
};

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
                   .example = "euclid 25 7"},
          .make = [](const Arguments& /*arguments*/) { return std::make_shared<Euclid>(); },
          .samples = {"euclid"}};
}

}  // namespace boyi
