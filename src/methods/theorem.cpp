// The code of a theorem in the catalogue, which offers its facts outright.
#include "plan/method.hpp"

namespace boyi {
namespace {

class CatalogueTheorem final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override { return offered(goal) != nullptr; }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    constexpr double work_each = 50;
    const Box* box = goal.in<Box>();
    const bool is_each_looked_up = box != nullptr && goal.wants<Outcomes>();
    return Cost::sure(is_each_looked_up ? work_each * box->count : 0);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    return *offered(goal);
  }

 private:
  const Fact* offered(const Goal& goal) {
    const auto& make = game().ruleset().theorem.facts;
    if (!make) return nullptr;
    if (!facts_) facts_ = make(game().misere(), budget());
    for (const Fact& fact : *facts_) {
      if (fact.content && goal.is_met_by(fact)) return &fact;
    }
    return nullptr;
  }

  std::optional<std::vector<Fact>> facts_;
};

}  // namespace

extern const MethodMaker by_theorem = make_method<CatalogueTheorem>;

}  // namespace boyi
