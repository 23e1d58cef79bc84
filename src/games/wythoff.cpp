// Wythoff's game (1907): take from one heap, or equally from both. The losing positions are the
// pairs (⌊iφ⌋, ⌊iφ⌋ + i). Under misère play (0, 1) and (2, 2) stand in for (0, 0) and (1, 2).
#include "games/catalogue.hpp"
#include "games/fraenkel.hpp"
#include "games/golden.hpp"
#include "games/wythoff_values.hpp"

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

  std::optional<Number> sum_first(const Number& count) override {
    if (count == 0) return 0;
    const int misere_extra = !misere_ ? 0 : count == 1 ? 1 : 2;
    return 2 * sum_floor_golden(count - 1, budget_) + count * (count - 1) / 2 + misere_extra;
  }

 private:
  static const char* ordinal(int heap) { return heap == 0 ? "first" : "second"; }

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

/// With (s,t) = (1,1) this is Wythoff's own game.
class Wythoff final : public Ruleset {
 public:
  explicit Wythoff(const Arguments& arguments)
      : Ruleset(arguments.game_name(), {.names = {"a", "b"}, .interchangeable = true}),
        s_(arguments.empty() ? 1 : arguments.number("s", 1)),
        t_(arguments.empty() ? 1 : arguments.number("t", 1)),
        golden_(s_ == 1 && t_ == 1) {}

  void moves(Words position, MoveSink& sink, Budget& /*budget*/) const override {
    const Word a = position[0];
    const Word b = position[1];
    bool more = sink.run({a - 1, b}, {-1, 0}, a) && sink.run({a, b - 1}, {0, -1}, b);
    if (golden_) more = more && sink.run({a - 1, b - 1}, {-1, -1}, std::min(a, b));
    for (Word k = 1; more && !golden_ && k <= std::min(a, b); ++k) {
      const Word most = clamp_to_word(s_ * k + t_ - 1);
      more = sink.run({a - k, b - k}, {0, -1}, std::min(most, b) - k + 1) &&
             sink.run({a - k - 1, b - k}, {-1, 0}, std::min(most, a) - k);
    }
  }

  std::optional<Option> small_move(const Position& position, Budget& /*budget*/) const override {
    return take_one_from_largest(position);
  }

  std::string describe(const Position& from, const Option& to) const override {
    return describe_two_heaps(from, to[0]);
  }

  std::string objection(const Position& from, const Option& to, Budget& /*budget*/) const override {
    if (std::string fault = objection_to_taking(from, to); !fault.empty()) return fault;
    const Number k = std::min<Number>(from[0] - to[0][0], from[1] - to[0][1]);
    const Number l = std::max<Number>(from[0] - to[0][0], from[1] - to[0][1]);
    if (k == 0 || l < s_ * k + t_) return "";
    if (golden_) return "a move on both heaps takes the same number from each";
    return fmt::format("with {} from one heap, at most {} may come from the other", k,
                       s_ * k + t_ - 1);
  }

  std::unique_ptr<OutcomeTheory> outcomes(bool misere, Budget& budget) const override {
    if (golden_) return std::make_unique<WythoffPairs>(misere, budget);
    return misere ? nullptr : std::make_unique<FraenkelPairs>(s_, t_, budget);
  }

  std::unique_ptr<GrundyTheory> values(Budget& budget) const override {
    return golden_ ? wythoff_values(*this, budget) : nullptr;
  }

  std::unique_ptr<LosingSequence> losing(bool misere, Budget& budget) const override {
    if (golden_) return std::make_unique<WythoffPairs>(misere, budget);
    return misere ? nullptr : std::make_unique<FraenkelPairs>(s_, t_, budget);
  }

  std::string rule_text(const std::vector<std::string>& names) const override {
    const std::string text = one_heap_rules(names, "1..");
    if (golden_) return text + "take (k, k) for k in 1..\n";
    return text + fmt::format(
                      "take (k, l) for k in 1.. for l in k..{0} * k + {1}\ntake (l, k) for k in "
                      "1.. for l in k + 1..{0} * k + {1}\n",
                      s_, t_ - 1);
  }

  bool quick_verdicts(bool misere, std::span<const std::uint64_t> numbers, std::size_t /*width*/,
                      std::uint8_t* wins) const override {
    if (!golden_) return false;
    golden_verdicts(numbers, wins);
    for (std::size_t i = 0; misere && i < numbers.size() / 2; ++i) {
      const std::uint64_t a = numbers[2 * i];
      const std::uint64_t b = numbers[2 * i + 1];
      if (a <= 2 && b <= 2) wins[i] = a + b == 1 || a + b == 4 ? 0 : 1;
    }
    return true;
  }

 private:
  Number s_;
  Number t_;
  bool golden_;
};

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
           .example = "wythoff 5 8"},
      .parameters = {"s", "t"},
      .make = [](const Arguments& arguments) { return std::make_shared<Wythoff>(arguments); },
      .samples = {"wythoff", "wythoff:1,2", "wythoff:1,5", "wythoff:2,1", "wythoff:2,3",
                  "wythoff:3,1", "wythoff:10^30,1"}};
}

}  // namespace boyi
