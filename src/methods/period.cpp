// The table of a subtraction or octal game grows until its values repeat, and `check/` confirms
// that they do so for ever.
#include "heaps/heap_values.hpp"
#include "methods/prover.hpp"

namespace boyi {
namespace {

struct TableStage {
  Work due;
  Work work;
};
/// Most periods show at once, and the published ones that take longest in the last stage.
constexpr std::array<TableStage, 3> table_stages = {{{5 * millisecond, 20 * millisecond},
                                                     {100 * millisecond, 300 * millisecond},
                                                     {500 * millisecond, 12 * one_second}}};
/// Beyond this the checker takes the table's own values.
constexpr Work longest_second_mex = 2 * millisecond;

class ProvePeriod final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override { return is_about_period(goal); }

  std::vector<Goal> sources(const Goal& goal) override {
    return {goal.about(Quantity::value).as<HeapTable>()};
  }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& source) override {
    const HeapTable& table = source.fact.as<HeapTable>();
    if (!table.may_prove_period() || (!table.periodicity() && stage_ == table_stages.size()))
      return std::nullopt;
    // Once there is a period, this is the next step even if a stage has failed.
    if (table.periodicity())
      return Cost::attempt(stage_ == 0 ? 0 : table_stages.at(stage_ - 1).due + 1);
    return Cost::attempt(table_stages.at(stage_).due);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    HeapTable& table = source.as<HeapTable>();
    if (!reach_period(table)) return std::nullopt;
    const auto tabulate = [&](const HeapRules& /*rules*/, std::size_t count) {
      table.reach(count);
      std::vector<std::uint32_t> values(count);
      for (std::size_t heap = 0; heap < count; ++heap) values[heap] = table[heap];
      return values;
    };
    return certified_period(goal, periodic_values(table, budget()), budget(),
                            {.tabulate = tabulate, .plain_mex = longest_second_mex});
  }

 private:
  bool reach_period(HeapTable& table) {
    if (table.periodicity()) return true;
    if (budget().within(budget().scaled(table_stages.at(stage_).work), [&] { table.reach({}); }))
      return true;
    ++stage_;
    planner().note({Obstacle::Kind::no_period});
    return false;
  }

  std::size_t stage_ = 0;
};

}  // namespace

extern const MethodMaker by_period = make_method<ProvePeriod>;

}  // namespace boyi
