// The counting game: count on by 1 to m, and say the target to win. It is the Bash game on the
// numbers that are still to be said.
#include "boyi/error.hpp"
#include "games/bash.hpp"
#include "games/catalogue.hpp"
#include "games/progression.hpp"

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
    const char* winner = step > 0 ? "first" : "second";
    Explanation steps = {fmt::format("From {} to {} is {} = {}·{} + {}.", position[0], target_,
                                     left, round(), left / round(), left % round()),
                         fmt::format("Whoever is to move with {}a multiple of {} to go loses.",
                                     misere ? "1 more than " : "", round())};
    if (step > 0) {
      steps.push_back(fmt::format("The first player counts on by {}, to {}.", step, heap(stop)));
    }
    if (stop >= round()) {
      steps.push_back(fmt::format("The {} player answers each step of k with {} − k, and says {}.",
                                  winner, round(), stops(stop - round())));
    }
    if (misere) steps.push_back(fmt::format("So the other player has to say {}.", target_));
    return steps;
  }

 private:
  Number heap(const Number& number) const override { return target_ - number; }

  Number target_;
};

class Counting final : public Ruleset {
 public:
  explicit Counting(const Arguments& arguments)
      : Ruleset(arguments.game_name(), {.names = {"n"}, .noun = "number", .amounts = false}),
        most_(arguments.number("m", 1)),
        target_(arguments.number("target", 0)) {}

  bool has(const Position& position) const override { return position[0] <= target_; }

  void complete(Position& position) const override {
    if (!has(position)) {
      throw InputError(
          fmt::format("{} is past the target, {}", brief(position[0]), brief(target_)));
    }
  }

  void moves(Words position, MoveSink& sink, Budget& /*budget*/) const override {
    const Word target = to_word(target_);
    sink.run({position[0] + 1}, {1}, std::min(target - position[0], clamp_to_word(most_)));
  }

  std::optional<Option> small_move(const Position& position, Budget& /*budget*/) const override {
    if (position[0] == target_) return std::nullopt;
    return Option{{position[0] + 1}};
  }

  std::string describe(const Position& from, const Option& to) const override {
    return fmt::format("count on by {}", to[0][0] - from[0]);
  }

  Position taking(const Position& from, const Position& amounts,
                  Budget& /*budget*/) const override {
    return {from[0] + amounts[0]};
  }

  std::string objection(const Position& from, const Option& to, Budget& /*budget*/) const override {
    if (from[0] == target_) return "the target has been reached";
    const Number last = std::min<Number>(from[0] + most_, target_);
    if (to.size() == 1 && to[0][0] > from[0] && to[0][0] <= last) return "";
    return fmt::format("say a number from {} to {}", from[0] + 1, last);
  }

  std::unique_ptr<GrundyTheory> values(Budget& /*budget*/) const override {
    return std::make_unique<CountValues>(most_, target_);
  }

  std::unique_ptr<LosingSequence> losing(bool misere, Budget& /*budget*/) const override {
    const Number last = target_ - (misere ? 1 : 0);
    return std::make_unique<Progression>(modulo(last, most_ + 1), most_ + 1, last);
  }

  std::string rule_text(const std::vector<std::string>& /*names*/) const override {
    return fmt::format("position n\nmove (n + k) for k in 1..min({}, {} - n)\n", most_, target_);
  }

  bool misere_like_nim() const override { return true; }

 private:
  Number most_;
  Number target_;
};

}  // namespace

CatalogueEntry count_entry() {
  return {.info = {.name = "count",
                   .usage = "count:M,TARGET",
                   .position = "the last number said, 0 at the start",
                   .move = "Count on by 1 to M, not past TARGET",
                   .theorem = "This is the Bash game on a heap of TARGET - n: the player to move "
                              "loses exactly when M+1 divides it.",
                   .source = "Bachet, 1612",
                   .example = "count:3,20 0"},
          .parameters = {"m", "target"},
          .make = [](const Arguments& arguments) { return std::make_shared<Counting>(arguments); },
          .samples = {"count:3,20", "count:1,7", "count:10,4", "count:2,0"}};
}

}  // namespace boyi
