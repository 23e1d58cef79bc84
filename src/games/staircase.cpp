// Staircase Nim (Sprague, 1937): move counters one stair down. Only every second stair matters,
// as what is moved onto one from above can be moved off again.
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/phrase.hpp"
#include "games/catalogue.hpp"

namespace boyi {
namespace {

Position moved_down(Position stairs, std::size_t from, const Number& count) {
  stairs[from] -= count;
  stairs[from - 1] += count;
  return stairs;
}

class StaircaseValues final : public Values {
 public:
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
      moves.add({moved_down(stairs, from, count)});
    }
  }

  Phrase reason(const Position& stairs) override {
    Position counted;
    for (std::size_t i = 1; i < stairs.size(); i += 2) counted.push_back(stairs[i]);
    if (counted.empty()) return phrase("counters on the floor cannot move");
    return phrase("the XOR of stairs 2, 4, ..., which is {}", fmt::join(counted, " ⊕ "));
  }
};

/// A rule on a list could say the same, but it would work out every stair for each move. That makes
/// search several times slower, and play with a thousand stairs too slow.
class StaircaseRules final : public Rules {
 public:
  void moves(Words position, MoveSink& sink, Budget& /*budget*/) const override {
    std::vector<Word> first(position.begin(), position.end());
    std::vector<Word> step(position.size());
    for (std::size_t from = 1; from < position.size(); ++from) {
      if (position[from] == 0) continue;
      to_word(to_number(position[from] + position[from - 1]));  // Refuses a sum beyond search.
      step[from] = -1;
      step[from - 1] = 1;
      for (const std::size_t i : {from - 1, from}) first[i] += step[i];
      if (!sink.take({{first}, step, position[from]})) return;
      for (const std::size_t i : {from - 1, from}) first[i] -= std::exchange(step[i], 0);
    }
  }

  void some_moves(const Position& stairs, const Option* aim, Budget& budget,
                  const OptionVisitor& visit) const override {
    for (std::size_t from = stairs.size() - 1; from > 0; --from) {
      const Number count = aim != nullptr ? Number(stairs[from] - aim->front()[from]) : Number(1);
      if (count < 1 || count > stairs[from]) continue;
      budget.spend(50 * stairs.size());
      if (!visit({moved_down(stairs, from, count)})) return;
    }
  }
};

/// For the prover: a rule for each stair above the floor.
RuleFile staircase_rules(const Names& names, Budget& /*budget*/) {
  RuleFile file{.names = names};
  const Expr amount = Expr::variable(names.size());
  for (std::size_t from = 1; from < names.size(); ++from) {
    std::vector<Expr> to = variable_row(names.size());
    const Expr amounts = Expr::make(Op::span, Expr::constant(1), to[from]);
    to[from - 1] = Expr::make(Op::add, to[from - 1], amount);
    to[from] = Expr::make(Op::subtract, to[from], amount);
    file.rules.push_back({.targets = {to}, .loops = {amounts}});
  }
  return file;
}

Phrase describe_step(const Position& from, const Option& to) {
  const std::size_t lower =
      std::mismatch(from.begin(), from.end(), to[0].begin()).first - from.begin();
  return phrase("move {} down from stair {}", to[0][lower] - from[lower], lower + 2);
}

std::shared_ptr<Ruleset> staircase_nim(const Arguments& /*arguments*/) {
  auto game = std::make_shared<Ruleset>(
      "staircase", Shape(), [] { return Ruleset::Made{std::make_shared<StaircaseRules>()}; });
  game->rules_for = staircase_rules;
  game->wording = {.noun = "stair",
                   .describe = describe_step,
                   .reading =
                       "The first number, stair 1, is the floor: its counters cannot move. If "
                       "those on your lowest stair can, put a 0 before it."};
  game->theorem.facts = [](bool misere, Budget& /*budget*/) {
    return std::vector{offer_values(misere ? nullptr : std::make_shared<StaircaseValues>())};
  };
  game->theorem.general = [](bool misere) -> std::optional<GeneralStatement> {
    if (misere) return std::nullopt;
    return GeneralStatement{"nim_sum(h[i] for i in indices(h) if i % 2 == 1)", true};
  };
  game->theorem.statement = [](bool misere, const Names& names) -> std::optional<Statement> {
    if (misere) return std::nullopt;
    Names counted;
    for (std::size_t i = 1; i < names.size(); i += 2) counted.push_back(names[i]);
    return Statement{
        .losing = counted.empty() ? "a >= 0" : fmt::format("{} == 0", fmt::join(counted, " xor "))};
  };
  return game;
}

}  // namespace

CatalogueEntry staircase_entry() {
  return {.info = {.name = "staircase",
                   .usage = "staircase",
                   .position = "the floor, and then each stair upwards",
                   .move = "Move counters one stair down; those on the floor stay",
                   .theorem = "The Grundy value is the XOR of the second, fourth, ... numbers.",
                   .source = "Sprague, 1937",
                   .example = "staircase 0 2 1 5",
                   .title = "Staircase Nim"},
          .make = staircase_nim,
          .samples = {"staircase"}};
}

}  // namespace boyi
