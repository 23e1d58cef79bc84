// The losing positions of a game: listed, counted and summed. Each is a goal about one `Selection`.
#include "boyi/losing.hpp"

#include <deque>

#include "base/phrase.hpp"
#include "base/system.hpp"
#include "methods/table.hpp"
#include "plan/common_goals.hpp"

namespace boyi {
namespace {

using Purpose = Selection::Purpose;

constexpr std::uint64_t most_heaps = 1'000'000'000'000'000'000;

class Query {
 public:
  Query(const Game& game, const LosingQuery& query, const Limits& limits)
      : space_(game, query.heaps, Space::Naming::optional),
        planner_(limits, method_table()),
        nth_(query.nth),
        mod_(query.mod) {
    if (query.first && query.nth) throw InputError(phrase("`first` and `nth` exclude each other"));
    for (const auto& bound : {query.first, query.nth, query.upto, query.from}) {
      if (bound && *bound < 0) throw InputError(phrase("{} is negative", brief(*bound)));
    }
    if (space_.width() > most_heaps) throw InputError(phrase("`heaps` must be 10^18 at most"));
    if (mod_ && *mod_ < 1) throw InputError(phrase("`mod` must be 1 at least"));
    if (!query.upto || query.first || query.nth) space_.check_has_names();
    selection_.mod = mod_;
    selection_.threads = usable_threads(query.threads);
    selection_.winning = query.winning;
    selection_.reordered = query.ordered && space_.interchangeable() && space_.width() > 1;
    if (query.ordered && space_.unordered_tail())
      throw InputError(
          phrase("`ordered` does not cover an unordered list that follows other numbers"));
    selection_.from = query.from.value_or(0);
    if (query.where) selection_.where = parse(*query.where, "`where`", {});
    selection_.extent = {query.upto, query.nth ? *query.nth + 1 : query.first};
    if (selection_.extent.upto || selection_.extent.most) return;
    const auto set = planner_.find_as<PositionSet>(Goal::of<PositionSet>(
        game, Quantity::outcome, AllPositions{space_.width()}, Basis::theorem));
    if (set == nullptr || query.winning || !set->is_known_finite())
      throw InputError(phrase("say how many: give `first`, `nth` or `upto`"));
  }

  void list(const std::function<void(const Position&)>& visit) {
    if (mod_) throw InputError(phrase("`mod` is for a count, a sum or a total"));
    space_.check_has_names();
    if (nth_) return visit(nth());
    Budget& budget = planner_.budget();
    std::uint64_t shown = 0;
    ask(Purpose::list, [&](PositionSet& set) {
      std::uint64_t met = 0;
      set.list(selection_.extent, [&](const Position& position) {
        if (++met <= shown) return;  // An earlier method came this far.
        ++shown;
        visit(position);
        // Each position of a closed form is an answer of its own, so only a stop ends a long list.
        if (!set.is_closed_form()) return;
        budget.restart();
        if (budget.limits().stop.stop_requested()) budget.check();
      });
    });
  }

  /// Visits those from number `start` to the one before `end`, or fewer if it can resume by an
  /// index. Returns whether there are no more.
  bool list_between(std::uint64_t start, std::uint64_t end,
                    const std::function<void(const Position&)>& visit) {
    constexpr std::uint64_t most_by_index = 256;
    selection_.extent.most = to_number(static_cast<Word>(end));
    std::uint64_t met = 0;
    ask(Purpose::list, [&](PositionSet& set) {
      if (auto* indexed = dynamic_cast<IndexedSet*>(&set)) {
        met = to_word(set.count(extent()));
        if (met > start + most_by_index) met = end = start + most_by_index;
        for (; start < met; ++start) {
          budget().spend(microsecond);
          visit(indexed->nth(to_number(static_cast<Word>(start))));
        }
        return;
      }
      met = 0;
      set.list(extent(), [&](const Position& position) {
        if (++met <= start) return;
        visit(position);
        ++start;
      });
    });
    return met < end;
  }

  Budget& budget() { return planner_.budget(); }

  Number count() {
    if (nth_) return reduced(nth().empty() ? 0 : 1);
    return reduced(number(Purpose::count, [&](PositionSet& set) { return set.count(extent()); }));
  }

  Number sum() { return reduced(sum_of(0, 1)); }

  Number total(std::string_view text) {
    Expr expr = parse(text, "`total`", {"least", "most"});
    if (!selection_.winning) {  // Then there is no winning move.
      expr = expr.with_leaves([&](const Expr& leaf) {
        return leaf.uses(selection_.take_slot(), selection_.sorted_slot()) ? Expr() : leaf;
      });
    }
    // Every kind of set has its own quick way to a count and to a sum.
    if (const std::optional<Linear> form = linear_form(expr)) {
      Linear even{form->constant};
      for (std::size_t i = 0; i < space_.width(); ++i) even.add(variable(i), form->factor(0));
      if (even == *form) return reduced(sum_of(form->constant, form->factor(0)));
    }
    if (nth_) return reduced(value_at(planner_, selection_, expr, "`total`", nth()));
    selection_.total = std::move(expr);
    return reduced(number(Purpose::sum, [&](PositionSet& set) { return set.sum(extent()); }));
  }

 private:
  const Extent& extent() const { return selection_.extent; }
  Number reduced(const Number& n) const { return mod_ ? modulo(n, *mod_) : n; }

  Expr parse(std::string_view text, const std::string& origin, Names more) {
    space_.check_has_names();
    return space_.parse(
        budget(), text, origin, std::move(more),
        selection_.reordered ? std::optional(selection_.sorted_slot()) : std::nullopt);
  }

  /// `use` may be broken off, and then be called again with the same set in another form.
  void ask(Purpose purpose, FunctionRef<void(PositionSet&)> use) {
    selection_.purpose = purpose;
    planner_.answer(Goal::of<SelectedSet>(space_.game(), Quantity::outcome, Selected{&selection_},
                                          planner_.accepted()),
                    [&](const Fact& fact) { use(*fact.as<SelectedSet>().make()); });
  }

  Number number(Purpose purpose, const std::function<Number(PositionSet&)>& of) {
    Number found;
    ask(purpose, [&](PositionSet& set) { found = of(set); });
    return found;
  }

  /// The total of `constant` + `factor` · the sum of a position's numbers.
  Number sum_of(const Number& constant, const Number& factor) {
    if (nth_) {
      Number found = constant;
      for (const Number& n : nth()) found += factor * n;
      return found;
    }
    return number(factor == 0 ? Purpose::count : Purpose::sum, [&](PositionSet& set) {
      Number found = factor == 0 ? factor : Number(factor * set.sum(extent()));
      if (constant != 0) found += constant * set.count(extent());
      return found;
    });
  }

  Position nth() {
    std::pair<Number, Position> last;
    ask(Purpose::last, [&](PositionSet& set) { last = set.last(selection_.extent); });
    if (last.first > *nth_) return last.second;
    throw Error(phrase("there is no {} position number {}: there are {}, counted from 0",
                       selection_.winning ? phrase("winning") : phrase("losing"), brief(*nth_),
                       brief(last.first)));
  }

  Space space_;
  Planner planner_;
  std::optional<Number> nth_;
  std::optional<Number> mod_;
  Selection selection_{space_};
};

}  // namespace

// A set can only be listed from its start. So each round asks the one planner for twice as many as
// there have been, within twice the work so far, and for just one more if that brought none.
class LosingCursor::State {
 public:
  State(const Game& game, const LosingQuery& query, const Limits& limits)
      : query_(game, bounded(query), limits),
        is_single_(query.nth),
        most_(query.first ? clamp_to_word(*query.first) : word_limit) {
    if (query.mod) throw InputError(phrase("`mod` is for a count, a sum or a total"));
  }

  std::optional<Position> next() {
    if (waiting_.empty() && !has_ended_) fetch();
    if (waiting_.empty()) return std::nullopt;
    Position position = std::move(waiting_.front());
    waiting_.pop_front();
    return position;
  }

 private:
  static constexpr std::uint64_t first_round = 16;
  static constexpr Work least_allowance = millisecond;

  static LosingQuery bounded(LosingQuery query) {
    if (!query.first && !query.nth) query.first = 1;
    return query;
  }

  void fetch() {
    Budget& budget = query_.budget();
    budget.restart();
    double bytes = 0;
    const auto keep = [&](const Position& position) {
      for (const Number& n : position) bytes += static_cast<double>(bytes_of(n) + sizeof(Position));
      budget.require_memory(bytes);
      waiting_.push_back(position);
      ++found_;
    };
    if (is_single_) {
      query_.list(keep);
      has_ended_ = true;
      return;
    }
    const auto fetch_upto = [&](std::uint64_t end) {
      has_ended_ = query_.list_between(found_, std::min(end, most_), keep) || found_ == most_;
    };
    try {
      budget.within(least_allowance + 2 * budget.spent(),
                    [&] { fetch_upto(2 * found_ + first_round); });
    } catch (const LimitError& error) {
      if (waiting_.empty() || error.cause() == LimitError::Cause::stop) throw;
    }
    if (waiting_.empty() && !has_ended_) fetch_upto(found_ + 1);
  }

  Query query_;
  bool is_single_;
  std::uint64_t most_;
  std::uint64_t found_ = 0;
  bool has_ended_ = false;
  std::deque<Position> waiting_;
};

LosingCursor::LosingCursor(const Game& game, const LosingQuery& query, const Limits& limits)
    : state_(std::make_unique<State>(game, query, limits)) {}
LosingCursor::LosingCursor(LosingCursor&& other) noexcept = default;
LosingCursor& LosingCursor::operator=(LosingCursor&& other) noexcept = default;
LosingCursor::~LosingCursor() = default;

std::optional<Position> LosingCursor::next() { return state_->next(); }

void for_each_losing(const Game& game, const LosingQuery& query,
                     const std::function<void(const Position&)>& visit, const Limits& limits) {
  Query(game, query, limits).list(visit);
}

Number count_losing(const Game& game, const LosingQuery& query, const Limits& limits) {
  return Query(game, query, limits).count();
}

Number sum_losing(const Game& game, const LosingQuery& query, const Limits& limits) {
  return Query(game, query, limits).sum();
}

Number total_losing(const Game& game, const LosingQuery& query, std::string_view total,
                    const Limits& limits) {
  return Query(game, query, limits).total(total);
}

}  // namespace boyi
