// Staircase Nim (Sprague, 1937): move counters one stair down. Only every second stair matters,
// as what is moved onto one from above can be moved off again.
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "games/catalogue.hpp"

namespace boyi {
namespace {

Position moved_down(Position stairs, std::size_t from, const Number& count) {
  stairs[from] -= count;
  stairs[from - 1] += count;
  return stairs;
}

class StaircaseValues final : public GrundyTheory {
 public:
  explicit StaircaseValues(Budget& budget) : budget_(budget) {}

  Number grundy(const Position& stairs) override {
    Number sum = 0;
    for (std::size_t i = 1; i < stairs.size(); i += 2) sum ^= stairs[i];
    return sum;
  }

  // A move from a higher stair leaves more of the first numbers alone, so it comes first.
  void moves_to(const Position& stairs, const Number& value, MoveList& moves) override {
    const Number change = grundy(stairs) ^ value;
    for (std::size_t from = stairs.size() - 1; from > 0 && moves.wants_more(); --from) {
      const Number& counted = stairs[from - 1 + from % 2];
      const Number count = (from % 2 == 1 ? 1 : -1) * (counted - (counted ^ change));
      if (count <= 0 || count > stairs[from]) continue;
      if (moves.room() <= 1) {
        moves.add_unlisted(1);
        continue;
      }
      Option option(1, moved_down(stairs, from, count));
      moves.afford(option, budget_);
      moves.add(std::move(option));
    }
  }

  std::string reason(const Position& stairs) override {
    Position counted;
    for (std::size_t i = 1; i < stairs.size(); i += 2) counted.push_back(stairs[i]);
    if (counted.empty()) return "counters on the first stair cannot move";
    return fmt::format("the XOR of stairs 2, 4, ..., which is {}", fmt::join(counted, " ⊕ "));
  }

 private:
  Budget& budget_;
};

class Staircase final : public Ruleset {
 public:
  Staircase() : Ruleset("staircase", {.noun = "stair"}) {}

  void moves(Words position, MoveSink& sink, Budget& /*budget*/) const override {
    std::vector<Word> first(position.begin(), position.end());
    std::vector<Word> step(position.size());
    for (std::size_t from = 1; from < position.size(); ++from) {
      if (position[from] == 0) continue;
      to_word(position[from] + position[from - 1]);  // Refuses a sum beyond search.
      step[from] = -1;
      step[from - 1] = 1;
      for (const std::size_t i : {from - 1, from}) first[i] += step[i];
      if (!sink.take({first, step, position[from]})) return;
      for (const std::size_t i : {from - 1, from}) first[i] -= std::exchange(step[i], 0);
    }
  }

  std::optional<Option> small_move(const Position& stairs, Budget& /*budget*/) const override {
    for (std::size_t from = stairs.size() - 1; from > 0; --from) {
      if (stairs[from] > 0) return Option(1, moved_down(stairs, from, 1));
    }
    return std::nullopt;
  }

  std::string describe(const Position& from, const Option& to) const override {
    const std::size_t lower = first_change(from, to[0]);
    return fmt::format("move {} down from stair {}", to[0][lower] - from[lower], lower + 2);
  }

  Position taking(const Position& from, const Position& amounts,
                  Budget& /*budget*/) const override {
    Position to = from;
    for (std::size_t i = 0; i < from.size(); ++i) to[i] -= amounts[i];
    for (std::size_t i = 1; i < from.size(); ++i) to[i - 1] += amounts[i];
    return to;
  }

  std::string objection(const Position& from, const Option& to, Budget& /*budget*/) const override {
    const std::size_t lower = first_change(from, to[0]);
    if (to.size() == 1 && lower + 1 < from.size() && to[0][lower] > from[lower] &&
        to[0] == moved_down(from, lower + 1, to[0][lower] - from[lower])) {
      return "";
    }
    return "a move carries counters from one stair to the next below, and those on stair 1 stay";
  }

  std::string rule_text(const std::vector<std::string>& names) const override {
    std::string text = one_heap_rules(names, "");
    for (std::size_t from = 1; from < names.size(); ++from) {
      std::vector<std::string> to = names;
      to[from - 1] += " + amount";
      to[from] += " - amount";
      text += fmt::format("move ({}) for amount in 1..{}\n", fmt::join(to, ", "), names[from]);
    }
    return text;
  }

  std::unique_ptr<GrundyTheory> values(Budget& budget) const override {
    return std::make_unique<StaircaseValues>(budget);
  }

 private:
  static std::size_t first_change(const Position& from, const Position& to) {
    return std::mismatch(from.begin(), from.end(), to.begin()).first - from.begin();
  }
};

}  // namespace

CatalogueEntry staircase_entry() {
  return {.info = {.name = "staircase",
                   .usage = "staircase",
                   .position = "all stairs together, lowest first",
                   .move = "Move counters one stair down; those on the first stair stay",
                   .theorem = "The Grundy value is the XOR of the second, fourth, ... numbers.",
                   .source = "Sprague, 1937",
                   .example = "staircase 0 2 1 5"},
          .make = [](const Arguments& /*arguments*/) { return std::make_shared<Staircase>(); },
          .samples = {"staircase"}};
}

}  // namespace boyi
