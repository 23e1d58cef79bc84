#include "model/derived_sets.hpp"

#include <algorithm>

namespace boyi {
namespace {

/// Lists what another set does, unless that is overridden.
class DerivedSet : public PositionSet {
 public:
  explicit DerivedSet(std::shared_ptr<PositionSet> set) : set_(std::move(set)) {}

  void for_each(const std::optional<Number>& upto, const Visit& visit) override {
    set_->for_each(upto, visit);
  }
  bool is_known_finite() final { return set_->is_known_finite(); }
  bool is_closed_form() final { return set_->is_closed_form(); }

 private:
  std::shared_ptr<PositionSet> set_;
};

class ShiftedSet final : public DerivedSet {
 public:
  ShiftedSet(std::shared_ptr<PositionSet> set, Number offset)
      : DerivedSet(std::move(set)), offset_(std::move(offset)) {}

  void for_each(const std::optional<Number>& upto, const Visit& visit) override {
    if (upto && *upto < offset_) return;
    Position moved;
    DerivedSet::for_each(upto ? std::optional<Number>(*upto - offset_) : upto,
                         [&](const Position& member) {
                           moved = member;
                           for (Number& n : moved) n += offset_;
                           return visit(moved);
                         });
  }

 private:
  Number offset_;
};

class PermutedSet final : public DerivedSet {
 public:
  PermutedSet(std::shared_ptr<PositionSet> set, Budget& budget)
      : DerivedSet(std::move(set)), budget_(budget) {}

  void for_each(const std::optional<Number>& upto, const Visit& visit) override {
    std::vector<Position> shell;  // Those with one largest number.
    const auto pass_on = [&] {
      std::sort(shell.begin(), shell.end());
      const bool goes_on = std::ranges::all_of(shell, std::cref(visit));
      shell.clear();
      return goes_on;
    };
    DerivedSet::for_each(upto, [&](Position member) {
      if (!shell.empty() && shell[0].back() != member.back() && !pass_on()) return false;
      const std::size_t bytes = member.size() * bytes_of(member.back());
      do {
        budget_.spend(bytes);
        budget_.require_memory(static_cast<double>(bytes * shell.size()));
        shell.push_back(member);
      } while (std::next_permutation(member.begin(), member.end()));
      return true;
    });
    pass_on();
  }

 private:
  Budget& budget_;
};

class ValuedSet final : public DerivedSet {
 public:
  ValuedSet(std::shared_ptr<PositionSet> set, std::function<Number(const Position&)> value)
      : DerivedSet(std::move(set)), value_(std::move(value)) {}

  Number sum(const Extent& extent) override {
    Number total = 0;
    list(extent, [&](const Position& member) { total += value_(member); });
    return total;
  }

 private:
  std::function<Number(const Position&)> value_;
};

class HeapsFrom final : public IndexedSet {
 public:
  HeapsFrom(IndexedSet& set, Number from, bool outside, Budget& budget)
      : IndexedSet(budget),
        set_(set),
        from_(std::move(from)),
        outside_(outside),
        skipped_(count_from_zero(from_ - 1)) {}

  std::optional<Number> size() override {
    const std::optional<Number> end = outside_ ? set_.full_from() : set_.size();
    if (!end) return std::nullopt;
    return outside_ ? count_upto(*end) : Number(*end - skipped_);
  }

  Number count_upto(const Number& bound) override {
    return bound < from_ ? Number(0) : Number(count_from_zero(bound) - skipped_);
  }

  Position nth(const Number& index) override {
    if (!outside_) return set_.nth(index + skipped_);
    const Number& low = last_ && last_->first < index ? last_->second : from_;
    Number heap =
        least_passing(low, [&](const Number& bound) { return count_upto(bound) > index; });
    last_.emplace(index, heap);
    return {std::move(heap)};
  }

  std::optional<Number> sum_first(const Number& count) override {
    if (count == 0) return 0;
    return Number(sum_from_zero(nth(count - 1)[0]) - sum_from_zero(from_ - 1));
  }

 private:
  Number count_from_zero(const Number& bound) {
    constexpr Work work_per_count = 300;
    if (bound < 0) return 0;
    budget().spend(work_per_count + bit_length(bound));
    return outside_ ? Number(bound + 1 - set_.count_upto(bound)) : set_.count_upto(bound);
  }

  Number sum_from_zero(const Number& bound) {
    if (bound < 0) return 0;
    return outside_ ? Number(bound * (bound + 1) / 2 - set_.sum({bound})) : set_.sum({bound});
  }

  IndexedSet& set_;
  Number from_;
  bool outside_;
  Number skipped_;
  std::optional<std::pair<Number, Number>> last_;  // An index and its heap, to go on from.
};

class AllBut final : public DerivedSet {
 public:
  AllBut(std::shared_ptr<PositionSet> others, Orthant all, std::shared_ptr<PositionSet> listed)
      : DerivedSet(std::move(listed)), others_(std::move(others)), all_(std::move(all)) {}

  Number count(const Extent& extent) override {
    if (extent.most) return PositionSet::count(extent);
    return count_all(*extent.upto) - others_->count(extent);
  }

  // The box is its own mirror image, so the mean of its numbers is halfway between the ends.
  Number sum(const Extent& extent) override {
    if (extent.most) return PositionSet::sum(extent);
    const Number numbers = count_all(*extent.upto) * all_.width;
    return numbers * (all_.from + *extent.upto) / 2 - others_->sum(extent);
  }

 private:
  Number count_all(const Number& upto) const {
    const Number side = std::max<Number>(upto - all_.from + 1, 0);
    Number count = 1;
    for (std::size_t i = 0; i < all_.width; ++i)
      count = all_.sorted ? Number(count * (side + i) / (i + 1)) : Number(count * side);
    return count;
  }

  std::shared_ptr<PositionSet> others_;
  Orthant all_;
};

}  // namespace

std::shared_ptr<PositionSet> shifted(std::shared_ptr<PositionSet> set, Number offset) {
  return std::make_shared<ShiftedSet>(std::move(set), std::move(offset));
}

std::shared_ptr<PositionSet> permuted(std::shared_ptr<PositionSet> set, Budget& budget) {
  return std::make_shared<PermutedSet>(std::move(set), budget);
}

std::shared_ptr<PositionSet> valued(std::shared_ptr<PositionSet> set,
                                    std::function<Number(const Position&)> value) {
  return std::make_shared<ValuedSet>(std::move(set), std::move(value));
}

std::shared_ptr<IndexedSet> heaps_from(IndexedSet& set, Number from, bool outside, Budget& budget) {
  return std::make_shared<HeapsFrom>(set, std::move(from), outside, budget);
}

std::shared_ptr<PositionSet> all_but(std::shared_ptr<PositionSet> others, Orthant all,
                                     std::shared_ptr<PositionSet> listed) {
  return std::make_shared<AllBut>(std::move(others), std::move(all), std::move(listed));
}

}  // namespace boyi
