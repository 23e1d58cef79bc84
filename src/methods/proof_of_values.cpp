// Where a move may split, who wins is proved through the Grundy values.
#include "methods/prover.hpp"

namespace boyi {
namespace {

class ProofOfValues final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.wants<Certificate>() && goal.quantity == Quantity::outcome &&
           goal.in<AllPositions>() != nullptr && shape().splits && !game().misere();
  }

  std::vector<Goal> sources(const Goal& goal) override { return {goal.about(Quantity::value)}; }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    Fact fact =
        certified(goal, std::make_shared<Certificate>(source.as<Certificate>().about_outcomes()));
    fact.game = source.game;
    return fact;
  }
};

}  // namespace

extern const MethodMaker by_proof_of_values = make_method<ProofOfValues>;

}  // namespace boyi
