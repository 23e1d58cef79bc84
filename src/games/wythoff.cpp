// Wythoff's game (1907): take from one heap, or equally from both. The losing positions are the
// pairs (⌊iφ⌋, ⌊iφ⌋ + i). Under misère play (0, 1) and (2, 2) stand in for (0, 0) and (1, 2).
#include "games/catalogue.hpp"
#include "games/golden.hpp"

namespace boyi {
namespace {

/// The losing pairs. Each heap is in one of them, and each difference belongs to one.
class WythoffPairs final : public OutcomeTheory, public LosingSequence {
 public:
  WythoffPairs(bool misere, Budget& budget) : misere_(misere), budget_(budget) {}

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
    Explanation steps = {
        "The losing pairs are (⌊iφ⌋, ⌊iφ⌋ + i) for i = 0, 1, 2, ..., where φ = (1 + √5)/2."};
    if (misere_) steps.emplace_back("Under misère play (0, 1) and (2, 2) replace the first two.");
    steps.push_back(fmt::format("The difference is i = {}, and its losing pair is ({}, {}).", i,
                                small, small + i));
    if (taken == 0) {
      steps.emplace_back(
          "That is this position. Every move keeps a heap or the difference, and no other losing "
          "pair has either, so every move loses.");
      return steps;
    }
    steps.push_back(taken > 0 ? fmt::format("Taking {} from both heaps reaches it.", taken)
                              : "It is larger than this position, so no move on both heaps wins.");
    for (const int kept : {0, 1}) {
      const Number other = partner(p[kept]);
      const Number& heap = p[1 - kept];
      steps.push_back(fmt::format(
          "The partner of {} is {}: {}.", p[kept], other,
          other < heap
              ? fmt::format("take {} from the {} heap", heap - other, ordinal(1 - kept))
              : fmt::format("the {} heap, {}, is too small to give it", ordinal(1 - kept), heap)));
    }
    return steps;
  }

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

  Number sum_first(const Number& count) override {
    if (count == 0) return 0;
    const int misere_extra = !misere_ ? 0 : count == 1 ? 1 : 2;
    return 2 * sum_floor_golden(count - 1, budget_) + count * (count - 1) / 2 + misere_extra;
  }

  static const char* ordinal(int heap) { return heap == 0 ? "first" : "second"; }

 private:
  Number smaller_heap(const Number& difference) const {
    if (misere_ && difference < 2) return difference == 0 ? 2 : 0;
    return floor_golden(difference);
  }

  Number partner(const Number& heap) const {
    if (misere_ && heap <= 2) return heap == 2 ? heap : Number(1 - heap);
    return golden_partner(heap);
  }

  bool misere_;
  Budget& budget_;
};

class Wythoff final : public Ruleset {
 public:
  Wythoff() : Ruleset("wythoff", {.names = {"a", "b"}, .interchangeable = true}) {}

  void moves(Words position, MoveSink& sink, Budget& /*budget*/) const override {
    const Word a = position[0];
    const Word b = position[1];
    if (sink.run({a - 1, b}, {-1, 0}, a) && sink.run({a, b - 1}, {0, -1}, b)) {
      sink.run({a - 1, b - 1}, {-1, -1}, std::min(a, b));
    }
  }

  std::optional<Option> small_move(const Position& position) const override {
    Position to = position;
    Number& larger = to[to[0] < to[1] ? 1 : 0];
    if (larger == 0) return std::nullopt;
    --larger;
    return Option{to};
  }

  std::string describe(const Position& from, const Option& to) const override {
    const Number first = from[0] - to[0][0];
    const Number second = from[1] - to[0][1];
    if (first == second) return fmt::format("take {} from both heaps", first);
    return fmt::format("take {} from the {} heap", first + second,
                       WythoffPairs::ordinal(first > 0 ? 0 : 1));
  }

  std::unique_ptr<OutcomeTheory> outcomes(bool misere, Budget& budget) const override {
    return std::make_unique<WythoffPairs>(misere, budget);
  }

  std::unique_ptr<LosingSequence> losing(bool misere, Budget& budget) const override {
    return std::make_unique<WythoffPairs>(misere, budget);
  }

  bool quick_verdicts(bool misere, std::span<const std::uint64_t> numbers, std::size_t /*width*/,
                      std::uint8_t* wins) const override {
    golden_verdicts(numbers, wins);
    for (std::size_t i = 0; misere && i < numbers.size() / 2; ++i) {
      const std::uint64_t a = numbers[2 * i];
      const std::uint64_t b = numbers[2 * i + 1];
      if (a <= 2 && b <= 2) wins[i] = a + b == 1 || a + b == 4 ? 0 : 1;
    }
    return true;
  }
};

}  // namespace

CatalogueEntry wythoff_entry() {
  return {.info = {.name = "wythoff",
                   .usage = "wythoff",
                   .position = "two heaps",
                   .move = "Take any number from one heap, or the same number from both",
                   .theorem = "The losing positions are (⌊iφ⌋, ⌊iφ⌋ + i) for i = 0, 1, 2, ..., in "
                              "either order, where φ is the golden ratio. Under misère play (0, 1) "
                              "and (2, 2) replace (0, 0) and (1, 2).",
                   .source = "Wythoff, 1907",
                   .example = "wythoff 5 8"},
          .make = [](const Arguments& /*arguments*/) { return std::make_shared<Wythoff>(); },
          .samples = {"wythoff"}};
}

}  // namespace boyi
