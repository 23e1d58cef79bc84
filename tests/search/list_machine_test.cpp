// Rules that are compiled for one length of their list, against the exact evaluator.
#include "support/random_rules.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

TEST(ListMachine, HasTheMovesOfTheExactEvaluator) {
  RandomRules random(3);
  for (int trial = 0; trial < 150; ++trial) {
    std::string text = "position " + random.pick({"h[]", "m, h[]"});
    const std::string before = text.find('m') == std::string::npos ? "" : "m, ";
    text += random.pick({"", " unordered", " positive", " unordered positive"}) + "\n";
    text += random.expand(random.pick({"", "require sum(h) != 2 * @\n", "lose if len(h) == @\n"}));
    for (int rule = 0; rule < 2; ++rule) {
      text += random.expand(random.pick({
          "take k from h[i] for i in 0..len(h) - 1 for k in 1..\n",
          "take k from h[i], -k from h[i - 1] for i in 1..len(h) - 1 for k in 1..@\n",
          "take k from h[i] for i in 0..len(h) - 1 for k in 1.. if h[i] == max(h) and k % 3 != 0\n",
          "move (" + before + "[x / 2 for x in h if x != @]) if sum(h) > 0\n",
          "move (" + before + "[min(x, k) for x in h]) for k in 0..sum(h) - 1\n",
          "move (" + before + "h + [k]) for k in 0..@ if len(h) < 4\n",
      }));
    }
    const Game game = Game::from_rules(text);
    const RuleFile& file = *game.ruleset().written();
    Budget budget(patient);
    for (int i = 0; i < 8; ++i) {
      Position position(file.width() - 1 + random.below(5));
      for (Number& n : position) n = random.below(12);
      if (game.ruleset().rules().complete(position, budget)) continue;
      std::set<Option> compiled;
      std::set<Option> exact;
      game.ruleset().rules().for_each_move(to_words(position), budget, [&](Packed to) {
        compiled.insert(to.to_option());
        return true;
      });
      game.ruleset().rules().some_moves(position, nullptr, budget, [&](const Option& to) {
        exact.insert(to);
        return true;
      });
      ASSERT_EQ(compiled, exact) << text << to_string(position);
    }
  }
}

}  // namespace
}  // namespace boyi
