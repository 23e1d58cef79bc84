#include "heaps/heap_values.hpp"

#include "base/phrase.hpp"
#include "boyi/error.hpp"

namespace boyi {

void cover(HeapTable& table, const Number& heap, Budget& budget) {
  if (table.periodicity()) return;
  const bool provable = table.may_prove_period();
  const auto beyond = [&](const Phrase& why, LimitError::Cause cause) {
    return LimitError(phrase("heap {} is beyond reach: {}, and {}", brief(heap),
                             provable ? phrase("no period has been proved")
                                      : phrase("boyi can prove no period of this game"),
                             why),
                      cause);
  };
  constexpr Word last_of_any_table = SIZE_MAX / 4;
  const std::optional<std::size_t> count = clamp_to_word(heap) <= last_of_any_table
                                               ? std::optional<std::size_t>(to_word(heap) + 1)
                                               : std::nullopt;
  if (!count && !provable) throw beyond(phrase("no table is that long"), LimitError::Cause::size);

  // Heaps only get slower, so the rate so far gives a lower bound on the time to come.
  const std::size_t start = table.values().size();
  const Work spent_before = budget.spent();
  const auto give_up_early = [&] {
    constexpr Work enough_to_judge = 200 * millisecond;
    const Work spent = budget.spent() - spent_before;
    if (provable || spent < enough_to_judge) return;
    budget.require_work(static_cast<double>(spent) * static_cast<double>(*count - start) /
                        static_cast<double>(table.values().size() - start + 1));
  };
  try {
    table.reach(count, give_up_early);
  } catch (const LimitError& error) {
    throw beyond(phrase("its table fails: {}", error), error.cause());
  }
}

Periodic periodic_values(const HeapTable& table, Budget& budget) {
  assert(table.periodicity());
  const auto [preperiod, period, computed] = *table.periodicity();
  budget.require_memory(4.0 * static_cast<double>(preperiod + period));
  Periodic found{preperiod, period, std::vector<std::uint32_t>(preperiod + period)};
  for (std::size_t n = 0; n < found.values.size(); ++n) found.values[n] = table[n];
  return found;
}

namespace {

class TableValues final : public Values {
 public:
  TableValues(HeapTable& table, Budget& budget)
      : octal_(table.rules().octal()), budget_(budget), table_(table) {}

  Number grundy(const Position& position) override {
    cover(table_, position[0], budget_);
    return table_[reduced(position[0])];
  }

  Word grundy_small(Words position) override {
    if (!table_.covers(position[0])) cover(table_, to_number(position[0]), budget_);
    return table_[position[0]];
  }

  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    if (!value.fits_uint_p()) return;
    const Number& heap = position[0];
    cover(table_, heap, budget_);
    Found found{static_cast<std::uint32_t>(value.get_ui()), moves.room(), moves};
    if (octal_ == nullptr) find_amounts(heap, found);
    for (std::size_t k = 0; octal_ != nullptr && k < octal_->digits.size() && k <= heap; ++k) {
      const Number rest = heap - k;
      const int single = rest == 0 ? Octal::nothing : Octal::one_heap;
      for (const int left : {single, Octal::empty_part}) {
        if ((octal_->spelling[k] & left) == 0 || table_[reduced(rest)] != found.value) continue;
        found.options.push_back(left == single ? Option{{rest}} : Option{{0}, {rest}});
        ++found.total;
      }
      if ((octal_->digits[k] & Octal::two_heaps) != 0 && rest > 0) find_splits(rest, found);
    }
    moves.add_least(std::move(found.options), found.total);
  }

  Basis basis(const Position& position) override {
    return by_period(position[0]) ? Basis::proved : Basis::search;
  }

  Phrase reason(const Position& position) override {
    if (!by_period(position[0]))
      return phrase("the least value that no move leads to, from a table");
    const auto [preperiod, period, computed] = *table_.periodicity();
    return phrase("the values have the proved period {} from heap {}, so it is that of heap {}",
                  period, preperiod, preperiod + (position[0] - preperiod) % period);
  }

 private:
  struct Found {
    std::uint32_t value;
    std::size_t room;
    const MoveList& list;
    std::vector<Option> options;  // The least `room` of each kind of move.
    Number total;
  };

  bool by_period(const Number& heap) const {
    return table_.periodicity() && heap + 1 >= table_.periodicity()->computed;
  }

  /// A heap in a word that plays alike: it has the same value, and so has every heap down to its
  /// half.
  std::size_t reduced(const Number& heap) const {
    if (!table_.periodicity()) return to_word(heap);
    const std::size_t floor = 2 * table_.periodicity()->computed;
    if (heap < floor) return to_word(heap);
    return floor + to_word((heap - floor) % table_.periodicity()->period);
  }

  void find_amounts(const Number& heap, Found& found) {
    const std::size_t alike = reduced(heap);
    const auto ranges = table_.rules().amounts(1, static_cast<Word>(alike), budget_);
    for (auto range = ranges.rbegin(); range != ranges.rend(); ++range) {
      for (Word amount = range->second; amount >= range->first; --amount) {
        budget_.spend(4);
        if (table_[alike - amount] != found.value) continue;
        if (found.options.size() < found.room)
          found.list.hold(found.options, {{heap - to_number(amount)}});
        ++found.total;
      }
    }
  }

  void find_splits(const Number& rest, Found& found) {
    const Number half = octal_->half(rest);
    const std::size_t alike = reduced(rest);
    const auto& cycle = table_.periodicity();
    const bool repeats = cycle && half > cycle->preperiod + cycle->period;
    const std::size_t last = repeats ? cycle->preperiod + cycle->period : to_word(half);

    std::size_t kept = 0;
    std::vector<std::size_t> repeating;  // The parts that work again a period later.
    for (std::size_t part = 1; part <= last && (kept < found.room || found.list.counting());
         ++part) {
      budget_.spend(4);
      if ((table_[part] ^ table_[alike - part]) != found.value) continue;
      if (kept < found.room) {
        found.list.hold(found.options, {{part}, {rest - part}});
        ++kept;
      }
      ++found.total;
      if (repeats && part > cycle->preperiod) repeating.push_back(part);
    }
    for (const std::size_t part : repeating) found.total += (half - part) / cycle->period;
    for (std::size_t i = 0; !repeating.empty() && kept < found.room; ++i, ++kept) {
      const std::size_t part =
          repeating[i % repeating.size()] + (1 + i / repeating.size()) * cycle->period;
      if (part > half) break;
      found.list.hold(found.options, {{part}, {rest - part}});
    }
  }

  const Octal* octal_;  // Null for a subtraction game.
  Budget& budget_;
  HeapTable& table_;
};

}  // namespace

std::shared_ptr<Values> table_values(HeapTable& table, Budget& budget) {
  return std::make_shared<TableValues>(table, budget);
}

}  // namespace boyi
