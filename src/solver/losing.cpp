#include "boyi/losing.hpp"

#include <algorithm>
#include <numeric>

#include "boyi/error.hpp"
#include "solver/engine.hpp"
#include "solver/space.hpp"

namespace boyi {
namespace {

/// Visits the positions whose largest number is `top`, in ascending order, until `visit` says no.
/// `numbers` is filled up to `place`.
bool visit_shell(std::vector<Word>& numbers, std::size_t place, Word top, bool ascending,
                 const std::function<bool(Words)>& visit) {
  if (place == numbers.size()) return visit(numbers);
  const auto filled = numbers.begin() + static_cast<Word>(place);
  Word least = ascending && place > 0 ? numbers[place - 1] : 0;
  if (place + 1 == numbers.size() && std::find(numbers.begin(), filled, top) == filled) least = top;
  for (numbers[place] = least; numbers[place] <= top; ++numbers[place]) {
    if (!visit_shell(numbers, place + 1, top, ascending, visit)) return false;
  }
  return true;
}

class Selection {
 public:
  Selection(const Game& game, const LosingQuery& query, const Limits& limits)
      : query_(query), space_(game, query.heaps), engine_(limits) {
    if (query.first && query.nth) throw InputError("--first and --nth exclude each other");
    for (const auto& bound : {query.first, query.nth, query.upto}) {
      if (bound && *bound < 0) throw InputError(fmt::format("{} is negative", brief(*bound)));
    }
    if (space_.is_usual()) sequence_ = game.ruleset().losing(game.misere(), engine_.budget());
    most_ = query.nth ? *query.nth + 1 : query.first;
    if (!most_ && !query.upto && sequence_) most_ = sequence_->size();
    if (!most_ && !query.upto) {
      throw InputError("say how many: give --first, --nth or --upto");
    }
  }

  void list(const PositionVisitor& visit) {
    if (query_.nth) return visit(nth());
    if (!sequence_) return search(visit);
    const std::optional<Number> end = query_.upto ? std::optional(length()) : std::nullopt;
    for (Number i = 0; end ? i < *end : i < *most_ && sequence_->count_first(i + 1) > i; ++i) {
      visit(sequence_->nth(i));
      // Each position of a closed form is an answer of its own, so only a stop ends a long list.
      engine_.budget().restart();
      if (engine_.budget().limits().stop.stop_requested()) engine_.budget().check();
    }
  }

  Number count() {
    if (sequence_ && !query_.nth) return length();
    Number count = 0;
    list([&](const Position& /*position*/) { ++count; });
    return count;
  }

  Number sum() {
    Number sum = 0;
    const auto add = [&](const Position& position) {
      engine_.budget().spend(200 + bit_length(sum));
      sum = std::accumulate(position.begin(), position.end(), sum);
    };
    if (!sequence_ || query_.nth) {
      list(add);
      return sum;
    }
    const Number count = length();
    if (const std::optional<Number> closed = sequence_->sum_first(count)) return *closed;
    for (Number i = 0; i < count; ++i) add(sequence_->nth(i));
    return sum;
  }

 private:
  /// How many of the closed form's first positions are within the bounds.
  Number length() {
    if (!query_.upto) return sequence_->count_first(*most_);
    const Number within = sequence_->count_upto(*query_.upto);
    return most_ ? std::min(within, *most_) : within;
  }

  Position nth() {
    Number count = sequence_ ? length() : 0;
    Position last;
    if (!sequence_) {
      search([&](const Position& position) {
        last = position;
        ++count;
      });
    }
    if (count <= *query_.nth) {
      throw Error(fmt::format("there is no losing position number {}: there are {}, counted from 0",
                              brief(*query_.nth), brief(count)));
    }
    return sequence_ ? sequence_->nth(*query_.nth) : last;
  }

  /// Asks the solver about each position in turn.
  void search(const PositionVisitor& visit) {
    Number found = 0;
    std::uint64_t tried = 0;
    std::vector<Part> parts;
    const auto test = [&](Words numbers) {
      if (most_ && found == *most_) return false;
      engine_.budget().reached("positions", ++tried);
      engine_.budget().spend(100);
      if (!space_.place(numbers, parts) || engine_.wins(parts)) return true;
      ++found;
      visit(to_position(numbers));
      return true;
    };
    std::vector<Word> numbers(space_.width());
    const Word last = query_.upto ? clamp_to_word(*query_.upto) : word_limit;
    for (Word top = 0; top <= last && visit_shell(numbers, 0, top, space_.interchangeable(), test);)
      ++top;
  }

  const LosingQuery& query_;
  Space space_;
  Engine engine_;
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
