// The heaps that have one value: from the table as far as that goes, and then by its period.
#include "heaps/heap_values.hpp"
#include "model/periodic_set.hpp"

namespace boyi {
namespace {

class TableHeaps final : public PositionSet {
 public:
  TableHeaps(HeapTable& table, std::uint32_t value, Budget& budget)
      : table_(table), value_(value), budget_(budget) {}

  void for_each(const std::optional<Number>& upto, const Visit& visit) override {
    if (upto) cover(table_, *upto, budget_);
    const Word last = upto ? clamp_to_word(*upto) : word_limit;
    Position heap(1);
    for (Word n = 0; n <= last; ++n) {
      if (!table_.covers(n)) cover(table_, to_number(n + n / 8 + 64), budget_);
      if (table_.periodicity()) return list_by_period(n, upto, visit);
      budget_.spend(1);
      if (table_[n] != value_) continue;
      heap[0] = to_number(n);
      if (!visit(heap)) return;
    }
  }

  bool is_closed_form() override { return true; }
  IndexedSet* indexed(const Number& bound) override {
    return reach_period({bound}) ? &by_period() : nullptr;
  }
  Number count(const Extent& extent) override {
    return reach_period(extent) ? by_period().count(extent) : PositionSet::count(extent);
  }
  Number sum(const Extent& extent) override {
    return reach_period(extent) ? by_period().sum(extent) : PositionSet::sum(extent);
  }
  std::pair<Number, Position> last(const Extent& extent) override {
    return reach_period(extent) ? by_period().last(extent) : PositionSet::last(extent);
  }

 private:
  /// Extends the table as far as the extent needs, and says whether that has proved a period.
  bool reach_period(const Extent& extent) {
    if (extent.upto) cover(table_, *extent.upto, budget_);
    if (extent.upto || !table_.may_prove_period()) return table_.periodicity().has_value();
    Word wanted = clamp_to_word(*extent.most);
    for_each(std::nullopt, [&](const Position&) { return --wanted > 0 && !table_.periodicity(); });
    return table_.periodicity().has_value();
  }

  PeriodicSet& by_period() {
    if (!periodic_) periodic_.emplace(periodic_values(table_, budget_), value_, budget_);
    return *periodic_;
  }

  void list_by_period(Word from, const std::optional<Number>& upto, const Visit& visit) {
    const Number first = to_number(from);
    by_period().for_each(upto,
                         [&](const Position& heap) { return heap[0] < first || visit(heap); });
  }

  HeapTable& table_;
  std::uint32_t value_;
  Budget& budget_;
  std::optional<PeriodicSet> periodic_;
};

class StairValues final : public Values {
 public:
  StairValues(Periodic closed, Budget& budget) : closed_(std::move(closed)), budget_(budget) {}

  Number grundy(const Position& position) override { return closed_[position[0]]; }

  // The amounts run from one stair to the period less one stair.
  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    PeriodicSet heaps(closed_, value, budget_);
    Number index = heaps.count_upto(position[0] - (closed_.period - closed_.stair) - 1);
    const Number end = heaps.count_upto(position[0] - closed_.stair);
    for (; index < end && !moves.full(); ++index) moves.add({heaps.nth(index)});
    moves.add_unlisted(end - index);
  }

  Phrase reason(const Position& position) override {
    return fmt::format("⌊({} mod {}) / {}⌋ = {}", position[0], closed_.period, closed_.stair,
                       grundy(position));
  }

 private:
  Periodic closed_;
  Budget& budget_;
};

}  // namespace

std::shared_ptr<PositionSet> table_heaps(HeapTable& table, std::uint32_t value, Budget& budget) {
  return std::make_shared<TableHeaps>(table, value, budget);
}

std::shared_ptr<Values> stair_values(Periodic closed, Budget& budget) {
  assert(closed.values.empty());
  return std::make_shared<StairValues>(std::move(closed), budget);
}

}  // namespace boyi
