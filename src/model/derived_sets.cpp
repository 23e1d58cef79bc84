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

class TotalledSet final : public DerivedSet {
 public:
  TotalledSet(const std::shared_ptr<PositionSet>& set,
              std::function<Number(PositionSet&, const Extent&)> total)
      : DerivedSet(set), members_(*set), total_(std::move(total)) {}

  Number sum(const Extent& extent) override { return total_(members_, extent); }

 private:
  PositionSet& members_;
  std::function<Number(PositionSet&, const Extent&)> total_;
};

class TailSet final : public IndexedSet {
 public:
  TailSet(IndexedSet& set, Number skipped, Budget& budget)
      : IndexedSet(budget), set_(set), skipped_(std::move(skipped)) {}

  std::optional<Number> size() override {
    const std::optional<Number> all = set_.size();
    return all ? std::optional<Number>(*all - skipped_) : all;
  }
  Number count_upto(const Number& bound) override {
    return std::max<Number>(set_.count_upto(bound) - skipped_, 0);
  }
  Position nth(const Number& index) override { return set_.nth(index + skipped_); }
  std::optional<Number> sum_first(const Number& count) override {
    if (count == 0) return 0;
    return Number(set_.sum({.most = Number(count + skipped_)}) - set_.sum({.most = skipped_}));
  }

 private:
  IndexedSet& set_;
  Number skipped_;
};

class GapSet final : public IndexedSet {
 public:
  GapSet(IndexedSet& set, Number from, Budget& budget)
      : IndexedSet(budget),
        set_(set),
        from_(std::move(from)),
        skipped_(count_from_zero(from_ - 1)) {}

  std::optional<Number> size() override {
    const std::optional<Number> end = set_.full_from();
    return end ? count_upto(*end) : end;
  }

  Number count_upto(const Number& bound) override {
    return bound < from_ ? Number(0) : Number(count_from_zero(bound) - skipped_);
  }

  Position nth(const Number& index) override {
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
    budget().spend(work_per_count + bit_length(bound));
    return bound < 0 ? Number(0) : Number(bound + 1 - set_.count_upto(bound));
  }

  Number sum_from_zero(const Number& bound) {
    return bound < 0 ? Number(0) : Number(bound * (bound + 1) / 2 - set_.sum({bound}));
  }

  IndexedSet& set_;
  Number from_;
  Number skipped_;
  std::optional<std::pair<Number, Number>> last_;  // An index and its heap, to go on from.
};

class AllBut final : public PositionSet {
 public:
  AllBut(std::shared_ptr<PositionSet> others, Orthant all)
      : others_(std::move(others)), all_(std::move(all)) {}

  void for_each(const std::optional<Number>& /*upto*/, const Visit& /*visit*/) override {
    throw std::logic_error("the rest of a box is not listed");
  }

  Number count(const Extent& extent) override {
    assert(extent.upto && !extent.most);
    return count_all(*extent.upto) - others_->count(extent);
  }

  // The box is its own mirror image, so the mean of its numbers is halfway between the ends.
  Number sum(const Extent& extent) override {
    assert(extent.upto && !extent.most);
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

std::shared_ptr<PositionSet> with_total(const std::shared_ptr<PositionSet>& set,
                                        std::function<Number(PositionSet&, const Extent&)> total) {
  return std::make_shared<TotalledSet>(set, std::move(total));
}

std::shared_ptr<IndexedSet> tail_of(IndexedSet& set, const Number& from, Budget& budget) {
  Number skipped = from == 0 ? from : set.count_upto(from - 1);
  const auto is_kept = [&](const Number& index) {
    budget.spend(microsecond + bit_length(index));
    return std::ranges::all_of(set.nth(index), [&](const Number& n) { return n >= from; });
  };
  if (set.is_chain()) skipped = least_passing(skipped, is_kept);
  return std::make_shared<TailSet>(set, std::move(skipped), budget);
}

std::shared_ptr<IndexedSet> gaps_in(IndexedSet& set, Number from, Budget& budget) {
  return std::make_shared<GapSet>(set, std::move(from), budget);
}

std::shared_ptr<PositionSet> all_but(std::shared_ptr<PositionSet> others, Orthant all) {
  return std::make_shared<AllBut>(std::move(others), std::move(all));
}

}  // namespace boyi
