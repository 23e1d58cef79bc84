// Sets of positions, in the order of `LosingQuery`: by their largest number, then number by number.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "base/budget.hpp"
#include "base/numbers.hpp"

namespace boyi {

/// A front part of a set. Only a finite set may be asked for with neither bound.
struct Extent {
  std::optional<Number> upto;  ///< Those with every number at most this,
  std::optional<Number> most;  ///< and of them no more than so many.
};

class IndexedSet;

/// Any set can be listed. The rest is done by listing, unless a set knows better.
class PositionSet {
 public:
  static constexpr std::string_view form = "set";
  /// Returns whether to go on.
  using Visit = std::function<bool(const Position&)>;

  virtual ~PositionSet() = default;

  virtual void for_each(const std::optional<Number>& upto, const Visit& visit) = 0;
  void list(const Extent& extent, const std::function<void(const Position&)>& visit);

  virtual bool is_known_finite() { return false; }
  /// Whether each member is an answer of its own, found without the others.
  virtual bool is_closed_form() { return false; }
  virtual bool lists_to_sum() { return true; }
  /// The same set with an index, if the work for its members up to the bound gives one.
  virtual IndexedSet* indexed(const Number& /*bound*/) { return nullptr; }

  virtual Number count(const Extent& extent);
  /// Of all the numbers of all the members.
  virtual Number sum(const Extent& extent);
  /// The count, and the last member if there is any.
  virtual std::pair<Number, Position> last(const Extent& extent);
};

/// A set whose members can be counted and found by their index, at any size.
class IndexedSet : public PositionSet {
 public:
  explicit IndexedSet(Budget& budget) : budget_(budget) {}

  /// Nothing if the set is endless.
  virtual std::optional<Number> size() { return std::nullopt; }
  virtual Number count_upto(const Number& bound) = 0;
  /// These ask only about members that exist.
  virtual Position nth(const Number& index) = 0;
  /// Nothing if there is no quicker way than to add them up.
  virtual std::optional<Number> sum_first(const Number& /*count*/) { return std::nullopt; }
  /// Whether it is endless, and each member is larger than the one before it in every number.
  virtual bool is_chain() { return false; }
  /// For a set of heaps: one from which on all are members, if there is one.
  virtual std::optional<Number> full_from() { return std::nullopt; }

  void for_each(const std::optional<Number>& upto, const Visit& visit) override;
  IndexedSet* indexed(const Number& /*bound*/) final { return this; }
  bool is_known_finite() final { return size().has_value(); }
  bool is_closed_form() final { return true; }
  Number count(const Extent& extent) final;
  bool lists_to_sum() final { return !sum_first(0); }
  Number sum(const Extent& extent) override;
  std::pair<Number, Position> last(const Extent& extent) final;

 protected:
  Budget& budget() const { return budget_; }

 private:
  Budget& budget_;
};

/// The least n ≥ low that passes a test which, once passed, stays so.
template <class Test>
Number least_passing(Number low, Test test) {
  Number step = 1;
  for (; !test(low + step - 1); step *= step < 16 ? Number(2) : step) low += step;
  for (Number high = low + step - 1; low < high;) {
    const Number middle = (low + high) / 2;
    test(middle) ? high = middle : low = middle + 1;
  }
  return low;
}

/// The members of a set that pass a test, found by listing it.
std::shared_ptr<PositionSet> filtered(std::shared_ptr<PositionSet> set, PositionSet::Visit test);

}  // namespace boyi
