#include "heaps/heap_theory.hpp"

#include "boyi/error.hpp"
#include "heaps/amount_range.hpp"

namespace boyi {

void cover(HeapTable& table, const Number& heap, Budget& budget) {
  if (table.periodicity()) return;
  const bool provable = table.may_prove_period();
  const auto beyond = [&](std::string_view cause) {
    return LimitError(fmt::format(
        "heap {} is beyond reach: {}, and {}", brief(heap),
        provable ? "no period has been proved" : "boyi can prove no period of this game", cause));
  };
  const std::optional<std::size_t> count =
      heap < word_limit ? std::optional(heap.get_ui() + 1) : std::nullopt;
  if (!count && !provable) throw beyond("no table is that long");

  // Heaps only get slower, so the rate so far gives a lower bound on the time to come.
  const std::size_t start = table.values().size();
  const std::optional<double> seconds = budget.limits().max_seconds;
  const auto give_up_early = [&] {
    if (provable || !seconds || budget.seconds() < 0.5) return;
    const double share =
        static_cast<double>(table.values().size() - start) / static_cast<double>(*count - start);
    if (budget.seconds() > 3 * share * *seconds) {
      throw LimitError(
          fmt::format("no answer within {} seconds, to judge by the first {} heaps; "
                      "--max-seconds goes further",
                      *seconds, table.values().size()));
    }
  };
  try {
    table.reach(count, give_up_early);
  } catch (const LimitError& error) {
    throw beyond(fmt::format("its table gives {}", error.what()));
  }
}

namespace {

class HeapValues final : public GrundyTheory {
 public:
  HeapValues(const HeapRules& rules, Budget& budget)
      : rules_(rules), budget_(budget), table_(rules, budget) {}

  Number grundy(const Position& position) override {
    cover(table_, position[0], budget_);
    return table_[reduced(position[0])];
  }

  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    if (!value.fits_uint_p()) return;
    const Number& heap = position[0];
    cover(table_, heap, budget_);
    Found found{static_cast<std::uint32_t>(value.get_ui()), moves.room(), moves};
    if (rules_.is_subtraction()) find_amounts(heap, found);
    for (std::size_t k = 0; k < rules_.digits.size() && k <= heap; ++k) {
      const Number rest = heap - k;
      const int single = rest == 0 ? HeapRules::nothing : HeapRules::one_heap;
      for (const int form : {single, HeapRules::empty_part}) {
        if ((rules_.spelling[k] & form) == 0 || table_[reduced(rest)] != found.value) continue;
        found.options.push_back(form == single ? Option{{rest}} : Option{{0}, {rest}});
        ++found.total;
      }
      if ((rules_.digits[k] & HeapRules::two_heaps) != 0 && rest > 0) find_splits(rest, found);
    }
    moves.add_least(std::move(found.options), found.total);
  }

  Basis basis(const Position& position) override {
    return by_period(position[0]) ? Basis::proved : Basis::search;
  }

  std::string reason(const Position& position) override {
    if (!by_period(position[0])) return "the least value that no move leads to, from a table";
    const auto [preperiod, period, computed] = *table_.periodicity();
    return fmt::format(
        "the values have the proved period {} from heap {}, so it is that of heap {}", period,
        preperiod, preperiod + (position[0] - preperiod) % period);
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
    if (!table_.periodicity()) return heap.get_ui();
    const std::size_t floor = 2 * table_.periodicity()->computed;
    if (heap < floor) return heap.get_ui();
    return floor + Number((heap - floor) % table_.periodicity()->period).get_ui();
  }

  void keep(Found& found, Option option) {
    found.list.afford(option, budget_, found.options.size());
    found.options.push_back(std::move(option));
  }

  void find_amounts(const Number& heap, Found& found) {
    const std::size_t alike = reduced(heap);
    const auto ranges = rules_.amounts(1, static_cast<Word>(alike), budget_);
    for (auto range = ranges.rbegin(); range != ranges.rend(); ++range) {
      for (Word amount = range->second; amount >= range->first; --amount) {
        budget_.spend(4);
        if (table_[alike - amount] != found.value) continue;
        if (found.options.size() < found.room) keep(found, {{heap - amount}});
        ++found.total;
      }
    }
  }

  void find_splits(const Number& rest, Found& found) {
    const Number half = (rest - (rules_.unequal ? 1 : 0)) / 2;
    const std::size_t alike = reduced(rest);
    const auto& cycle = table_.periodicity();
    const bool repeats = cycle && half > cycle->preperiod + cycle->period;
    const std::size_t last = repeats ? cycle->preperiod + cycle->period : half.get_ui();

    std::size_t kept = 0;
    std::vector<std::size_t> repeating;  // The parts that work again a period later.
    for (std::size_t part = 1; part <= last && (kept < found.room || found.list.counting());
         ++part) {
      budget_.spend(4);
      if ((table_[part] ^ table_[alike - part]) != found.value) continue;
      if (kept < found.room) {
        keep(found, {{part}, {rest - part}});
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
      keep(found, {{part}, {rest - part}});
    }
  }

  const HeapRules& rules_;
  Budget& budget_;
  HeapTable table_;
};

}  // namespace

std::unique_ptr<GrundyTheory> heap_values(const HeapRules& rules, Budget& budget) {
  if (rules.ranges.size() == 1) return range_values(rules.ranges[0], budget);
  return std::make_unique<HeapValues>(rules, budget);
}

}  // namespace boyi
