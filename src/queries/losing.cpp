#include "boyi/losing.hpp"

#include <algorithm>
#include <numeric>

#include "boyi/error.hpp"
#include "language/evaluator.hpp"
#include "language/parser.hpp"
#include "queries/losing_search.hpp"
#include "queries/patterns.hpp"

namespace boyi {
namespace {

class Selection {
 public:
  Selection(const Game& game, const LosingQuery& query, const Limits& limits)
      : query_(query), space_(game, query.heaps), engine_(limits) {
    if (query.first && query.nth) throw InputError("--first and --nth exclude each other");
    for (const auto& bound : {query.first, query.nth, query.upto}) {
      if (bound && *bound < 0) throw InputError(fmt::format("{} is negative", brief(*bound)));
    }
    if (query.where)
      where_ =
          parse_condition(*query.where, "--where", space_.all_names(), game.ruleset().rule_file());
    Patterns* const patterns = space_.is_usual() ? engine_.patterns(game) : nullptr;
    if (patterns != nullptr) sequence_ = patterns->losing(query.upto);
    if (space_.is_usual() && !sequence_)
      sequence_ = game.ruleset().losing(game.misere(), engine_.budget());
    most_ = query.nth ? *query.nth + 1 : query.first;
    if (!most_ && !query.upto && sequence_) most_ = sequence_->size();
    if (!most_ && !query.upto) throw InputError("say how many: give --first, --nth or --upto");
  }

  void list(const PositionVisitor& visit) {
    if (query_.nth) return visit(nth());
    each([&](const Position& position) {
      visit(position);
      // Each position of a closed form is an answer of its own, so only a stop ends a long list.
      if (!sequence_) return;
      engine_.budget().restart();
      if (engine_.budget().limits().stop.stop_requested()) engine_.budget().check();
    });
  }

  Number count() {
    if (query_.nth) return nth().empty() ? 0 : 1;
    return closed() ? length() : each([](const Position& /*position*/) {});
  }

  Number sum() {
    if (closed() && !query_.nth) {
      if (const std::optional<Number> sum = sequence_->sum_first(length())) return *sum;
    }
    Number sum = 0;
    const auto add = [&](const Position& position) {
      for (const Number& n : position) sum += n;
    };
    query_.nth ? add(nth()) : static_cast<void>(each(add));
    return sum;
  }

 private:
  bool closed() const { return sequence_ && !where_; }

  /// How many of the closed form's first positions are within the bounds.
  Number length() {
    if (!query_.upto) return sequence_->count_first(*most_);
    const Number within = sequence_->count_upto(*query_.upto);
    return most_ ? std::min(within, *most_) : within;
  }

  Position nth() {
    Position last;
    const Number count =
        closed() ? length() : each([&](const Position& position) { last = position; });
    if (count <= *query_.nth) {
      throw Error(fmt::format("there is no losing position number {}: there are {}, counted from 0",
                              brief(*query_.nth), brief(count)));
    }
    return closed() ? sequence_->nth(*query_.nth) : last;
  }

  bool wanted(const Position& position) {
    Evaluator evaluator(engine_.budget(), position);
    if (position.size() < space_.all_names().size())
      space_.game().ruleset().complete(evaluator.values());
    try {
      return evaluator.value(*where_) != 0;
    } catch (const ArithmeticFault& fault) {
      throw InputError(fmt::format("--where: {} in position {}", fault.what(), brief(position)));
    }
  }

  /// Visits the selected positions, and returns their count.
  std::uint64_t each(const PositionVisitor& visit) {
    std::uint64_t found = 0;
    const std::uint64_t most = most_ ? clamp_to_word(*most_) : word_limit;
    const auto offer = [&](const Position& position) {
      if (!where_ || wanted(position)) {
        ++found;
        visit(position);
      }
      return found < most;
    };
    if (most == 0) return 0;
    if (!sequence_) {
      Position position;
      search_losing(space_, query_.upto, engine_, [&](Words numbers) {
        position.resize(numbers.size());
        std::copy(numbers.begin(), numbers.end(), position.begin());
        return offer(position);
      });
      return found;
    }
    const std::optional<Number> end =
        query_.upto ? std::optional(sequence_->count_upto(*query_.upto)) : std::nullopt;
    for (Number i = 0; end ? i < *end : sequence_->count_first(i + 1) > i; ++i) {
      engine_.budget().spend(500);
      if (!offer(sequence_->nth(i))) break;
    }
    return found;
  }

  const LosingQuery& query_;
  Space space_;
  Engine engine_;
  std::optional<Expr> where_;
  std::unique_ptr<LosingSequence> sequence_;
  std::optional<Number> most_;
};

}  // namespace

void for_each_losing(const Game& game, const LosingQuery& query, const PositionVisitor& visit,
                     const Limits& limits) {
  Selection(game, query, limits).list(visit);
}

Number count_losing(const Game& game, const LosingQuery& query, const Limits& limits) {
  return Selection(game, query, limits).count();
}

Number sum_losing(const Game& game, const LosingQuery& query, const Limits& limits) {
  return Selection(game, query, limits).sum();
}

}  // namespace boyi
