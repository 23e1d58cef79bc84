// Wythoff's game (1907): take from one heap, or equally from both. The losing positions are the
// pairs (⌊iφ⌋, ⌊iφ⌋ + i). Under misère play (0, 1) and (2, 2) stand in for (0, 0) and (1, 2).
#include "base/phrase.hpp"
#include "games/catalogue.hpp"
#include "games/fraenkel.hpp"
#include "games/golden.hpp"
#include "games/wythoff_values.hpp"

namespace boyi {
namespace {

/// The losing pairs. Each heap is in one of them, and each difference belongs to one.
class WythoffPairs final : public Outcomes, public IndexedSet {
 public:
  WythoffPairs(bool misere, Budget& budget) : IndexedSet(budget), misere_(misere) {}

  bool wins(const Position& p) override {
    if (misere_ && p[0] <= 2 && p[1] <= 2) return partner(p[0]) != p[1];
    return !is_golden_pair(p[0], p[1]);
  }

  void winning_moves(const Position& p, MoveList& moves) override {
    std::vector<Option> options;
    if (Number b = partner(p[0]); b < p[1]) options.push_back({{p[0], b}});
    if (Number a = partner(p[1]); a < p[0]) options.push_back({{a, p[1]}});
    const Number taken = std::min(p[0], p[1]) - smaller_heap(abs(p[0] - p[1]));
    if (taken > 0) options.push_back({{p[0] - taken, p[1] - taken}});
    moves.add_all(std::move(options));
  }

  Explanation explain(const Position& p) override {
    const Number i = abs(p[0] - p[1]);
    const Number small = smaller_heap(i);
    const Number taken = std::min(p[0], p[1]) - small;
    Explanation steps = {phrase(
        "The losing pairs are (⌊iφ⌋, ⌊iφ⌋ + i) for i = 0, 1, 2, ..., where φ = (1 + √5)/2.")};
    if (misere_)
      steps.emplace_back(phrase("Under misère play (0, 1) and (2, 2) replace the first two."));
    steps.push_back(
        phrase("The difference is i = {}, and its losing pair is ({}, {}).", i, small, small + i));
    if (taken == 0) {
      steps.emplace_back(phrase(
          "That is this position. Every move keeps a heap or the difference, and no other losing "
          "pair has either, so every move loses."));
      return steps;
    }
    steps.push_back(
        taken > 0 ? phrase("Taking {} from both heaps reaches it.", taken)
                  : phrase("It is larger than this position, so no move on both heaps wins."));
    for (const int kept : {0, 1}) {
      const Number other = partner(p[kept]);
      const Number& heap = p[1 - kept];
      steps.push_back(phrase(
          "The partner of {} is {}: {}.", p[kept], other,
          other < heap ? phrase("take {} from {}", heap - other, heap_name(1 - kept))
                       : phrase("{}, {}, is too small to give it", heap_name(1 - kept), heap)));
    }
    return steps;
  }

  bool is_chain() override { return true; }

  Position nth(const Number& index) override {
    const Number i = misere_ && index < 2 ? Number(1 - index) : index;
    const Number small = smaller_heap(i);
    return {small, small + i};
  }

  // ⌊iφ²⌋ ≤ bound for i up to ⌊(bound + 1)/φ²⌋, and 1/φ² = 2 − φ.
  Number count_upto(const Number& bound) override {
    if (misere_ && bound == 0) return 0;
    return 2 * (bound + 1) - floor_golden(bound + 1);
  }

  std::optional<Number> sum_first(const Number& count) override {
    if (count == 0) return 0;
    const int misere_extra = !misere_ ? 0 : count == 1 ? 1 : 2;
    return 2 * sum_floor_golden(count - 1, budget()) + count * (count - 1) / 2 + misere_extra;
  }

 private:
  static Phrase heap_name(int heap) {
    return heap == 0 ? phrase("the first heap") : phrase("the second heap");
  }

  Number smaller_heap(const Number& difference) const {
    if (misere_ && difference < 2) return difference == 0 ? 2 : 0;
    return floor_golden(difference);
  }

  Number partner(const Number& heap) const {
    if (misere_ && heap <= 2) return heap == 2 ? heap : Number(1 - heap);
    return golden_partner(heap);
  }

  bool misere_;
};

constexpr std::string_view wythoff_rules = R"(position a, b
take (k, 0) for k in 1..
take (0, k) for k in 1..
take (k, k) for k in 1..
)";

constexpr std::string_view fraenkel_rules = R"(param s = 1
param t = 2
require s >= 1 and t >= 1
position a, b
take (k, 0) for k in 1..
take (0, k) for k in 1..
take (k, l) for k in 1.. for l in k..s * k + t - 1
take (l, k) for k in 1.. for l in k + 1..s * k + t - 1
)";

std::vector<Fact> wythoffs_theorem(const Ruleset& game, bool misere, Budget& budget) {
  const auto quick = [misere](std::span<const std::uint64_t> numbers, std::size_t /*width*/,
                              std::uint8_t* wins) {
    golden_verdicts(numbers, wins);
    for (std::size_t i = 0; misere && i < numbers.size() / 2; ++i) {
      const std::uint64_t a = numbers[2 * i];
      const std::uint64_t b = numbers[2 * i + 1];
      if (a <= 2 && b <= 2) wins[i] = a + b == 1 || a + b == 4 ? 0 : 1;
    }
  };
  const auto pairs = std::make_shared<WythoffPairs>(misere, budget);
  return {offer_outcomes(pairs), offer_losing(2, pairs), offer_rows({quick}),
          offer_values(misere ? nullptr : wythoff_values(game, budget))};
}

Statement wythoffs_statement(bool misere, const Names& /*names*/) {
  const Phrase pairs =
      phrase("(⌊iφ⌋, ⌊iφ²⌋) in either order, for some i ≥ {}, where φ is the golden ratio",
             misere ? 2 : 0);
  const std::string test = "min(a, b) == (abs(a - b) + isqrt(5 * (a - b)^2)) / 2";
  if (!misere) return {phrase("(a, b) is {}", pairs), test};
  return {phrase("(a, b) is (0, 1), (2, 2) or {}", pairs),
          "a + b == 1 or a == 2 and b == 2 or abs(a - b) >= 2 and " + test};
}

std::shared_ptr<Ruleset> wythoffs_game(const std::string& name) {
  static const auto syntax = syntax_of("wythoff", wythoff_rules);
  auto game = written_game(name, syntax);
  game->theorem.facts = [own = game.get()](bool misere, Budget& budget) {
    return wythoffs_theorem(*own, misere, budget);
  };
  game->theorem.statement = wythoffs_statement;
  return game;
}

std::shared_ptr<Ruleset> fraenkels_game(const std::string& name, const Number& s, const Number& t) {
  static const auto syntax = syntax_of("wythoff", fraenkel_rules);
  auto game = written_game(name, syntax, {s, t});
  game->wording.rule = phrase("take from one heap, or k and l from the two with k <= l < {}·k + {}",
                              brief(s), brief(t));
  game->theorem.facts = [=](bool misere, Budget& budget) {
    const auto pairs = misere ? nullptr : std::make_shared<FraenkelPairs>(s, t, budget);
    return std::vector{offer_outcomes(pairs), offer_losing(2, pairs)};
  };
  game->theorem.statement = [=](bool misere, const Names& /*names*/) -> std::optional<Statement> {
    if (misere) return std::nullopt;
    return Statement{
        phrase("(a, b) is (A, {}A + {}i) in either order, for some i ≥ 0, where A is the least "
               "number in no earlier pair",
               s == 1 ? "" : brief(s), t == 1 ? "" : brief(t)),
        s > 1 ? ""
              : "(a - b) % t == 0 and min(a, b) == "
                "(isqrt((t^2 + 4) * (abs(a - b) / t)^2) - (t - 2) * (abs(a - b) / t)) / 2"};
  };
  return game;
}

std::shared_ptr<Ruleset> wythoff_family(const Arguments& arguments) {
  const Number s = arguments.empty() ? 1 : arguments.number("s", 1);
  const Number t = arguments.empty() ? 1 : arguments.number("t", 1);
  auto game = s == 1 && t == 1 ? wythoffs_game(arguments.game_name())
                               : fraenkels_game(arguments.game_name(), s, t);
  game->shape.interchangeable = true;
  return game;
}

}  // namespace

CatalogueEntry wythoff_entry() {
  return {
      .info =
          {.name = "wythoff",
           .usage = "wythoff[:S,T]",
           .position = "two heaps",
           .move = "Take any number from one heap, or the same number from both",
           .theorem =
               "The losing positions are (⌊iφ⌋, ⌊iφ⌋ + i) for i = 0, 1, 2, ..., in either order, "
               "where φ is "
               "the golden ratio. Under misère play (0, 1) and (2, 2) replace (0, 0) and (1, 2). "
               "With S and T, "
               "a move on both heaps takes k and l with 0 < k <= l < S·k + T, and losing pair i is "
               "(A, S·A + T·i), where A is the least number in no earlier pair.",
           .source = "Wythoff, 1907; with S and T: Fraenkel, 1982 and 1998",
           .example = "wythoff 5 8",
           .title = "Wythoff's game"},
      .parameters = {"s", "t"},
      .make = wythoff_family,
      .samples = {"wythoff", "wythoff:1,2", "wythoff:1,5", "wythoff:2,1", "wythoff:2,3",
                  "wythoff:3,1", "wythoff:10^30,1"}};
}

}  // namespace boyi
