// The table of the Grundy values of a subtraction or octal game. It goes on by its period once it
// has one.
#include "heaps/heap_values.hpp"
#include "heaps/long_run.hpp"
#include "methods/estimates.hpp"

namespace boyi {
namespace {

class TableOfHeaps final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    if (!goal.is_about_values() || game().misere()) return false;
    const bool is_bounded = goal.in<OnePosition>() != nullptr || goal.in<Box>() != nullptr;
    const bool has_form = goal.wants<Values>() || goal.wants<HeapsByValue>();
    if (!goal.wants<HeapTable>() && !(is_bounded && has_form)) return false;
    const HeapRules* heap = game().ruleset().heap_rules(budget());
    if (heap == nullptr) return false;

    if (!table_) {
      const unsigned threads = goal.in<Box>() != nullptr ? goal.in<Box>()->threads : 1;
      table_ = std::make_shared<HeapTable>(*heap, budget(), false, threads);
      values_ = table_values(*table_, budget());
    }
    return true;
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& /*source*/) override {
    const TableOptions* options = options_of(goal);
    // Nothing else can write a checkpoint.
    if (goal.wants<HeapTable>() || (options != nullptr && !options->checkpoint.empty()))
      return Cost::sure();
    return cost_of_table(*table_, goal);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& /*source*/) override {
    if (goal.wants<HeapTable>()) return fact_for(goal, table_);
    if (goal.wants<HeapsByValue>()) {
      const auto heaps = [this](std::uint32_t value) {
        return table_heaps(*table_, value, budget());
      };
      return fact_everywhere(goal, std::make_shared<HeapsByValue>(HeapsByValue{heaps}));
    }
    Fact fact = fact_everywhere(goal, values_);
    if (const Box* box = goal.in<Box>()) fact.prepare = [this, box = *box] { fill(box); };
    return fact;
  }

 private:
  static const TableOptions* options_of(const Goal& goal) {
    return goal.in<Box>() != nullptr ? goal.in<Box>()->table : nullptr;
  }

  void fill(const Box& box) {
    if (box.table == nullptr) return cover(*table_, box.corner[0], budget());
    const std::size_t count = to_word(box.corner[0]) + 1;
    // A checkpoint is read into an empty table, and so only once.
    if (std::exchange(has_been_filled_, true)) return table_->reach(count);
    reach_with_checkpoint(*table_, count, *box.table, budget());
  }

  std::shared_ptr<HeapTable> table_;
  std::shared_ptr<Values> values_;
  bool has_been_filled_ = false;
};

}  // namespace

extern const MethodMaker by_heap_table = make_method<TableOfHeaps>;

}  // namespace boyi
