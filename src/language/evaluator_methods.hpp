// A list is gone through as it is made, and is stored only where it must be: to be indexed,
// compared or reversed. Inside a comprehension, a part that read none of its variables is kept, so
// that `sum(x == max(h) for x in h)` takes linear time.
#pragma once

#include <algorithm>
#include <utility>

#include "base/phrase.hpp"
#include "language/evaluator.hpp"

namespace boyi {

template <class Numbers>
auto BasicEvaluator<Numbers>::list_at(std::size_t slot) -> List& {
  if (slot < lists_.size()) return lists_[slot];
  assert(slot <= values_.size());
  lists_.resize(slot + 1);
  lists_[slot].assign(std::make_move_iterator(values_.begin() + static_cast<Word>(slot)),
                      std::make_move_iterator(values_.end()));
  values_.resize(slot + 1);
  return lists_[slot];
}

template <class Numbers>
auto BasicEvaluator<Numbers>::worked_out(const Expr& expr) -> Int {
  if (expr.op == Op::local) {
    std::size_t place = locals_.size() - 1;
    while (locals_.at(place).first != expr.slot) --place;
    outermost_read_ = std::min(outermost_read_, place);
    return locals_[place].second;
  }
  if (role(expr.op) == Role::aggregate) return kept_aggregate(expr);
  const Int left = value(expr.args[0]);
  if (expr.op == Op::choice) return value(expr.args[left != 0 ? 1 : 2]);
  if (expr.op == Op::both && left == 0) return 0;
  if (expr.op == Op::either && left != 0) return 1;
  Int result = Numbers::operate(expr.op, left, expr.args.size() > 1 ? value(expr.args[1]) : left);
  budget_.spend(std::max(Numbers::work(left), Numbers::work(result)));
  if (role(expr.op) == Role::function) budget_.spend(extra_work(expr.op, Numbers::clamped(left)));
  return result;
}

template <class Numbers>
template <class Value, class Make>
const Value& BasicEvaluator<Numbers>::kept(std::map<const Expr*, Value>& memo, const Expr& expr,
                                           Value& fresh, const Make& make) {
  constexpr Work worth_keeping = 200;  // About what an entry of the map costs.
  if (const auto known = memo.find(&expr); known != memo.end()) return known->second;
  const Work start = budget_.spent();
  const std::size_t before = std::exchange(outermost_read_, SIZE_MAX);
  make();
  const bool is_invariant = !locals_.empty() && outermost_read_ >= locals_.size();
  outermost_read_ = std::min(outermost_read_, before);
  if (!is_invariant || budget_.spent() - start < worth_keeping) return fresh;
  return memo.emplace(&expr, std::move(fresh)).first->second;
}

template <class Numbers>
auto BasicEvaluator<Numbers>::kept_aggregate(const Expr& expr) -> Int {
  Int fresh{};
  return kept(kept_numbers_, expr, fresh, [&] { fresh = aggregate(expr); });
}

template <class Numbers>
auto BasicEvaluator<Numbers>::list(const Expr& expr, List& fresh) -> const List& {
  if (expr.op == Op::list_variable) return list_at(expr.slot);
  return kept(kept_lists_, expr, fresh, [&] { append(expr, fresh); });
}

template <class Numbers>
std::size_t BasicEvaluator<Numbers>::index(const Int& place, std::size_t size) const {
  const Word at = Numbers::clamped(place);
  if (at >= 0 && at < static_cast<Word>(size)) return at;
  throw ArithmeticFault(phrase("a list of length {} has no index {}{}", size,
                               brief(Numbers::exact(place)),
                               at < 0 ? phrase(" (its last is its length less 1)") : ""));
}

/// Whether the list lies in some `Data` as it is.
inline bool is_shared(const Expr& list) {
  return list.op == Op::data || list.op == Op::neighbours ||
         (list.op == Op::slice && is_shared(list.args[0]));
}

template <class Numbers>
Words BasicEvaluator<Numbers>::shared_numbers(const Expr& list) {
  assert(is_shared(list));
  if (list.op == Op::data) return list.data->numbers();
  if (list.op == Op::neighbours)
    return list.args[0].data->neighbours(Numbers::clamped(value(list.args[1])));
  const Words whole = shared_numbers(list.args[0]);
  const Int first = value(list.args[1]);
  const Int last = value(list.args[2]);
  if (last < first) return {};
  return whole.first(index(last, whole.size()) + 1).subspan(index(first, whole.size()));
}

template <class Numbers>
auto BasicEvaluator<Numbers>::element(const Expr& expr) -> Int {
  const Expr& range = expr.args[0];
  const Int place = value(expr.args[1]);
  if (range.op == Op::list) return value(range.args[index(place, range.args.size())]);
  if (is_shared(range)) {
    const Words numbers = shared_numbers(range);
    return Numbers::from_word(numbers[index(place, numbers.size())]);
  }
  List fresh;
  const List& numbers = list(range, fresh);
  return numbers[index(place, numbers.size())];
}

template <class Numbers>
auto BasicEvaluator<Numbers>::aggregate(const Expr& expr) -> Int {
  const Expr& range = expr.args[0];
  List first;
  List second;
  switch (expr.op) {
    case Op::length:
      return length(range);
    case Op::element:
      return element(expr);
    case Op::same: {
      const List& left = list(range, first);
      budget_.spend(left.size());
      return left == list(expr.args[1], second) ? 1 : 0;
    }
    case Op::any_of:
      return for_each(
                 range, [](const Int& n) { return n == 0; }, max_comprehension)
                 ? 0
                 : 1;
    case Op::all_of:
      return for_each(
                 range, [](const Int& n) { return n != 0; }, max_comprehension)
                 ? 1
                 : 0;
    case Op::least_of:
    case Op::greatest_of:
      return extreme(expr);
    default:
      assert(expr.op == Op::sum_of || expr.op == Op::nim_sum_of);
      Int total = 0;
      const auto add = [&](const Int& n) {
        total = Numbers::operate(expr.op == Op::sum_of ? Op::add : Op::bit_xor, total, n);
        return true;
      };
      for_each(range, add, max_comprehension);
      return total;
  }
}

template <class Numbers>
auto BasicEvaluator<Numbers>::length(const Expr& range) -> Int {
  if (range.op == Op::list_variable) return Numbers::from_word(std::ssize(list_at(range.slot)));
  if (is_shared(range)) return Numbers::from_word(std::ssize(shared_numbers(range)));
  if (range.op == Op::span) {
    const Int low = value(range.args[0]);
    const Int gap = Numbers::operate(Op::subtract, value(range.args[1]), low);
    return gap < 0 ? Int(0) : Numbers::operate(Op::add, gap, 1);
  }
  Word count = 0;
  for_each(
      range, [&](const Int& /*n*/) { return ++count > 0; }, max_comprehension);
  return Numbers::from_word(count);
}

template <class Numbers>
auto BasicEvaluator<Numbers>::extreme(const Expr& expr) -> Int {
  const Expr& range = expr.args[0];
  const bool least = expr.op == Op::least_of;
  std::optional<Int> best;
  if (range.op == Op::span) {
    if (value(range.args[0]) <= value(range.args[1])) best = value(range.args[least ? 0 : 1]);
  } else {
    for_each(range, [&](const Int& n) {
      if (!best || (n < *best) == least) best = n;
      return true;
    });
  }
  if (!best) throw ArithmeticFault(phrase("the {} of an empty range", about(expr.op).name));
  return *best;
}

template <class Numbers>
void BasicEvaluator<Numbers>::append(const Expr& expr, List& out) {
  if (expr.op == Op::taken) return append_taken(expr, out);
  if (!expr.is_list()) return out.push_back(value(expr));
  const std::size_t start = out.size();
  if (expr.op == Op::list_variable) {
    const List& numbers = list_at(expr.slot);
    out.insert(out.end(), numbers.begin(), numbers.end());
    return budget_.spend(numbers.size() * Numbers::work(0));
  }
  if (is_rearranged(expr.op) && !is_shared(expr)) return append_rearranged(expr, out);
  Work bytes = 0;
  const auto add = [&](const Int& n) {
    if (out.size() - start == RuleFile::max_list) refuse_long_list();
    budget_.require_memory(static_cast<double>(bytes += Numbers::work(n)));
    out.push_back(n);
    return true;
  };
  for_each(expr, add, max_comprehension);
}

template <class Numbers>
void BasicEvaluator<Numbers>::append_rearranged(const Expr& list, List& out) {
  constexpr Work steps_to_sort = 10;
  const std::size_t start = out.size();
  append(list.args[0], out);
  const std::size_t size = out.size() - start;
  const auto begin = out.begin() + static_cast<Word>(start);
  const auto at = [&](const Int& place) { return begin + static_cast<Word>(index(place, size)); };
  if (list.op == Op::reverse) {
    std::reverse(begin, out.end());
  } else if (list.op == Op::sorted) {
    budget_.spend(steps_to_sort * size * Numbers::work(0));
    std::sort(begin, out.end());
  } else if (list.op == Op::without) {
    out.erase(at(value(list.args[1])));
  } else if (const Int first = value(list.args[1]), last = value(list.args[2]); first <= last) {
    const Word skipped = at(first) - begin;
    out.erase(at(last) + 1, out.end());
    out.erase(begin, begin + skipped);
  } else {
    out.resize(start);
  }
}

template <class Numbers>
void BasicEvaluator<Numbers>::append_taken(const Expr& taken, List& out) {
  const std::size_t start = out.size();
  append(taken.args[0], out);
  const Int amount = value(taken.args[1]);
  const auto take = [&](const Int& place) {
    Int& heap = out[start + index(place, out.size() - start)];
    heap = Numbers::operate(Op::subtract, heap, amount);
    return true;
  };
  const Expr& places = taken.args[2];
  if (places.op == Op::list && places.args.size() == 1) {
    budget_.spend(Numbers::work(amount));
    take(value(places.args[0]));
  } else {
    for_each(places, take, max_comprehension);
  }
}

template <class Numbers>
bool BasicEvaluator<Numbers>::for_each_in_span(Int low, const Int& high, Visit visit, Word most) {
  const bool too_long = Numbers::clamped(high - low) >= most;
  for (Word count = 0; low <= high; ++low, ++count) {
    if (too_long && count == tried_of_long_range) refuse_long_range(most);
    budget_.spend(Numbers::work(low));
    if (!visit(low)) return false;
  }
  return true;
}

template <class Numbers>
bool BasicEvaluator<Numbers>::for_each(const Expr& range, Visit visit, Word most) {
  if (role(range.op) == Role::sequence) return for_each_term(range, visit, most);
  const auto step = [&](const Int& n) {
    budget_.spend(Numbers::work(n));
    return visit(n);
  };
  if (is_shared(range))
    return std::ranges::all_of(shared_numbers(range),
                               [&](Word n) { return step(Numbers::from_word(n)); });
  const std::vector<Expr>& args = range.args;
  List fresh;
  switch (range.op) {
    case Op::list:
      return std::ranges::all_of(args, [&](const Expr& item) { return step(value(item)); });
    case Op::span: {
      Int low = value(args[0]);
      return for_each_in_span(std::move(low), value(args[1]), visit, most);
    }
    case Op::divisors: {
      const Int n = value(args[0]);
      // Ascending, and the small ones come as soon as they are found.
      const Word whole = n < 0 ? 0 : to_word(Numbers::exact(n));
      std::vector<Word> large;
      const auto visit_word = [&](Word divisor) { return visit(Numbers::from_word(divisor)); };
      const auto visit_small = [&](Word divisor) {
        if (divisor <= whole / divisor) return visit_word(divisor);
        large.push_back(divisor);
        return true;
      };
      return for_each_divisor(whole, budget_, visit_small) &&
             std::all_of(large.rbegin(), large.rend(), visit_word);
    }
    case Op::digits: {
      const Int n = value(args[0]);
      const Int base = value(args[1]);
      if (n < 0) throw ArithmeticFault(phrase("the digits of a negative number"));
      if (base < 2) throw ArithmeticFault(phrase("digits in a base below 2"));
      return std::ranges::all_of(Numbers::digits(n, base, budget_), step);
    }
    case Op::choice:
      return for_each(args[value(args[0]) != 0 ? 1 : 2], visit, most);
    case Op::joined:
      return for_each(args[0], visit, most) && for_each(args[1], visit, most);
    case Op::repeated: {
      append(args[0], fresh);
      const Int times = value(args[1]);
      const auto again = [&](const Int& /*turn*/) { return std::ranges::all_of(fresh, step); };
      return fresh.empty() || for_each_in_span(1, times, again, most);
    }
    case Op::comprehension:
      return for_each_chosen(range, visit);
    default:
      assert(range.op == Op::list_variable || is_rearranged(range.op) || range.op == Op::taken);
      return std::ranges::all_of(list(range, fresh), step);
  }
}

template <class Numbers>
bool BasicEvaluator<Numbers>::for_each_chosen(const Expr& comprehension, Visit visit) {
  // An exception must leave no variable behind.
  struct Binding {
    ~Binding() {
      self.locals_.pop_back();
      if (!is_last || !self.locals_.empty()) return;
      self.kept_numbers_.clear();
      self.kept_lists_.clear();
    }
    BasicEvaluator& self;
    bool is_last;
  };
  // This one has no variable. It makes what is kept last through the whole range.
  if (locals_.empty()) chosen_ = 0;
  locals_.emplace_back(SIZE_MAX, 0);
  const Binding whole{*this, true};
  const auto choose = [&](const Int& n) {
    if (++chosen_ > max_comprehension) refuse_long_range(max_comprehension);
    locals_.emplace_back(comprehension.slot, n);
    const Binding own{*this, false};
    return value(comprehension.args[1]) == 0 ||
           for_each(comprehension.args[2], visit, max_comprehension);
  };
  return for_each(comprehension.args[0], choose, max_comprehension);
}

template <class Numbers>
bool BasicEvaluator<Numbers>::for_each_term(const Expr& range, Visit visit, Word most) {
  const Int base = value(range.args[0]);
  if (base < 2) throw ArithmeticFault(phrase("powers of a base below 2"));
  const Int last = value(range.args[1]);
  bool more = true;
  if (range.op == Op::powers || range.op == Op::fibonacci) {
    for (Int term = 1, before = 1; more && term <= last;) {
      budget_.spend(Numbers::work(term));
      more = visit(term);
      Int next = range.op == Op::powers ? Numbers::operate(Op::multiply, term, base)
                                        : Numbers::operate(Op::add, term, before);
      before = std::exchange(term, std::move(next));
    }
    return more;
  }
  Word count = 0;
  sequence_of(range.op).for_each(1, Numbers::clamped(last), budget_, [&](Word term) {
    if (++count > most) refuse_long_range(most);
    return more = visit(Numbers::from_word(term));
  });
  if (more && last > 0) to_word(Numbers::exact(last));  // Refuses what the terms cannot reach.
  return more;
}

template <class Numbers>
bool BasicEvaluator<Numbers>::for_each_in_loop(const Expr& range, std::size_t slot,
                                               FunctionRef<bool()> visit) {
  assert(slot < values_.size());
  if (range.op != Op::subsets) {
    const auto set = [&](const Int& n) {
      values_[slot] = n;
      return visit();
    };
    if (range.is_named_range() || range.op == Op::list || is_shared(range))
      return for_each(range, set);
    // No comprehension may be in hand while the variables change.
    List numbers;
    append(range, numbers);
    return std::ranges::all_of(numbers, set);
  }
  const Word size = Numbers::clamped(length(range.args[0]));
  if (size > static_cast<Word>(max_subset_base)) {
    throw LimitError(phrase("'subsets' is for lists of {} numbers at most, and this has {}",
                            max_subset_base, size));
  }
  lists_.resize(std::max(lists_.size(), slot + 1));
  for (Word members = 1; members < Word{1} << size; ++members) {
    lists_[slot].clear();
    for (Word i = 0; i < size; ++i) {
      if ((members >> i & 1) != 0) lists_[slot].push_back(Numbers::from_word(i));
    }
    budget_.spend(size * Numbers::work(0));
    if (!visit()) return false;
  }
  return true;
}

}  // namespace boyi
