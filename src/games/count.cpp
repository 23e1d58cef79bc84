// The counting game: count on by 1 to m, and say the target to win. It is the Bash game on the
// numbers that are still to be said.

#include "base/phrase.hpp"
#include "games/bash.hpp"
#include "games/catalogue.hpp"
#include "model/periodic_set.hpp"

namespace boyi {
namespace {

class CountValues final : public BashValues {
 public:
  CountValues(const Number& most, Number target) : BashValues(most), target_(std::move(target)) {}

  Explanation explain_alone(const Position& position, bool misere) override {
    const Number left = heap(position[0]);
    if (left == 0) return {};
    const Number step = (left - (misere ? 1 : 0)) % round();
    const Number stop = left - step;
    const Phrase winner = step > 0 ? phrase("first") : phrase("second");
    Explanation steps = {
        phrase("From {} to {} is {} = {}·{} + {}.", position[0], target_, left, round(),
               left / round(), left % round()),
        misere
            ? phrase("Whoever is to move with 1 more than a multiple of {} to go loses.", round())
            : phrase("Whoever is to move with a multiple of {} to go loses.", round())};
    if (step > 0) {
      steps.push_back(phrase("The first player counts on by {}, to {}.", step, heap(stop)));
    }
    if (stop >= round()) {
      steps.push_back(phrase("The {} player answers each step of k with {} − k, and says {}.",
                             winner, round(), stops(stop - round())));
    }
    if (misere) steps.push_back(phrase("So the other player has to say {}.", target_));
    return steps;
  }

 private:
  Number heap(const Number& number) const override { return target_ - number; }

  Number target_;
};

constexpr const char* count_value = "(target - n) % (m + 1)";

constexpr std::string_view count_rules = R"(param m = 3
param target = 20
require m >= 1
position n
require n <= target  # No number is past the target.
move (n + k) for k in 1..min(m, target - n)
)";

std::shared_ptr<Ruleset> counting_game(const Arguments& arguments) {
  static const auto syntax = syntax_of("count", count_rules);
  const Number most = arguments.number("m", 1);
  const Number target = arguments.number("target", 0);
  auto game = written_game(arguments.game_name(), syntax, {most, target});
  game->shape.separate = false;
  game->wording = {.noun = "number",
                   .amounts = false,
                   .rule = phrase("count on by 1 to {}, not past {}", brief(most), brief(target)),
                   .describe = [](const Position& from, const Option& to) {
                     return phrase("count on by {}", to[0][0] - from[0]);
                   }};
  game->theorem.facts = [=](bool misere, Budget& budget) {
    const Number last = target - (misere ? 1 : 0);
    return std::vector{offer_values(std::make_shared<CountValues>(most, target)),
                       offer_losing(1, std::make_shared<PeriodicSet>(modulo(last, most + 1),
                                                                     most + 1, last, budget))};
  };
  game->theorem.general = [=](bool /*misere*/) {
    return GeneralStatement{count_value, true, {{"m", most}, {"target", target}}};
  };
  game->theorem.statement = [](bool /*misere*/, const Names& /*names*/) {
    return Statement{.value = count_value};
  };
  return game;
}

}  // namespace

CatalogueEntry count_entry() {
  return {.info = {.name = "count",
                   .usage = "count:M,TARGET",
                   .position = "the last number said, 0 at the start",
                   .move = "Count on by 1 to M, not past TARGET",
                   .theorem = "This is the Bash game on a heap of TARGET - n: the player to move "
                              "loses exactly when M+1 divides it.",
                   .source = "Bachet, 1612",
                   .example = "count:3,20 0",
                   .title = "The counting game"},
          .parameters = {"m", "target"},
          .make = counting_game,
          .samples = {"count:3,20", "count:1,7", "count:10,4", "count:2,0"}};
}

}  // namespace boyi
