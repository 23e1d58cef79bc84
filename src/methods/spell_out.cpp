// A sum of so many heaps, or a list of one length, is a game of its own with a fixed width. So the
// methods of the prover apply to it.
#include <map>

#include "games/written.hpp"
#include "methods/prover.hpp"
#include "model/observations.hpp"
#include "model/strategy.hpp"

namespace boyi {
namespace {

class SpellOut final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    const bool is_for_prover = goal.wants<Certificate>() || goal.wants<Pattern>() ||
                               goal.wants<AutomatonClaim>() || goal.wants<Judgement>() ||
                               goal.wants<Strategy>() || goal.wants<LosingMoves>() ||
                               goal.wants<Restatement>() || goal.wants<Observations>();
    if (!is_for_prover || goal.width() == 0 || goal.width() > RuleFile::max_width) return false;
    if (!shape().is_usual() || (shape().separate && rules() == nullptr) ||
        game().ruleset().is_function || !game().ruleset().free.empty())
      return false;
    const bool is_sum = shape().separate && goal.width() > 1;
    return (is_sum || shape().names.empty()) && spelled(goal.width()) != nullptr;
  }

  std::vector<Goal> sources(const Goal& goal) override { return {goal.on(*spelled(goal.width()))}; }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& source) override {
    return source.cost;
  }

  std::optional<Fact> run(const Goal& /*goal*/, const Fact& source) override { return source; }

 private:
  const Game* spelled(std::size_t width) {
    if (!games_.contains(width)) {
      std::optional<RuleFile> file = Space(game(), width).as_rules(budget());
      std::optional<Game>& own = games_[width];
      if (file) own = spelled_out_game(std::move(*file), game().misere());
    }
    return games_.at(width) ? &*games_.at(width) : nullptr;
  }

  std::map<std::size_t, std::optional<Game>> games_;
};

}  // namespace

extern const MethodMaker by_spell_out = make_method<SpellOut>;

}  // namespace boyi
