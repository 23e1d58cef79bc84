// A game in progress, with its moves in words.
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include "base/text.hpp"
#include "boyi/error.hpp"
#include "boyi/play.hpp"
#include "methods/table.hpp"
#include "queries/play.hpp"
#include "queries/solve.hpp"
#include "queries/turns.hpp"
#include "text/move_text.hpp"
#include "text/move_words.hpp"
#include "text/other_moves.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

/// Throws InputError unless some move leads there.
void check_target(const std::vector<Part>& parts, const Turn& turn, const Move& move,
                  Budget& budget) {
  const auto fits = [&](const Position& to) {
    const Part& part = parts[move.part];
    return (to.size() == part.position.size() || part.game.ruleset().shape.can_resize()) &&
           std::ranges::all_of(to, [](const Number& n) { return n >= 0; });
  };
  if (move.part >= parts.size() ||
      (move.to.empty() && !parts[move.part].game.ruleset().shape.splits) ||
      !std::all_of(move.to.begin(), move.to.end(), fits) ||
      !std::is_sorted(move.to.begin(), move.to.end())) {
    throw InputError(phrase("there is no such move"));
  }
  const Part& part = parts[move.part];
  if (part.game.ruleset().shape.joining == Joining::first_to_end && is_over(parts, turn, budget))
    throw InputError(phrase("the game is over"));
  if (!is_due(turn, move.part)) throw InputError(phrase("that part has had its move in this turn"));
  const std::string cause = objection(part.game.ruleset(), part.position, move.to, budget);
  if (!cause.empty()) throw InputError(cause);
}

}  // namespace

Match::Match(std::vector<Part> parts, Limits limits)
    : planner_(std::make_unique<Planner>(std::move(limits), method_table())) {
  history_.push_back(completed(std::move(parts), planner_->budget()));
  // A position that the engine cannot play is refused before the first move.
  winner_of(*planner_, this->parts());
}

Match::Match(Match&& other) noexcept = default;
Match& Match::operator=(Match&& other) noexcept = default;
Match::~Match() = default;

bool Match::over() {
  planner_->budget().restart();
  return is_over(parts(), turn(), planner_->budget());
}

Player Match::winner() {
  planner_->budget().restart();
  if (parts().empty()) return history_[0].at(0).game.misere() ? Player::first : Player::second;
  return winner_at(*planner_, parts(), turn());
}

bool Match::repeated() const {
  for (std::size_t i = moves_played() % 2; i < moves_played(); i += 2) {
    if (std::ranges::equal(history_[i], parts(), {}, &Part::position, &Part::position)) return true;
  }
  return false;
}

Move Match::best_move() {
  planner_->budget().restart();
  if (std::optional<Move> move = boyi::best_move(*planner_, parts(), turn())) return *move;
  throw InputError(phrase("the game is over"));
}

Hint Match::hint() {
  Hint found = {best_move()};
  if (parts().size() != 1 || !parts()[0].game.ruleset().shape.is_usual() || !mover_wins())
    return found;
  if (const std::optional<Advice> advice = advice_for(*planner_, parts()[0]))
    found = {{0, advice->to}, advice->words.spelled()};
  return found;
}

LegalMoves Match::legal_moves(std::size_t most) {
  constexpr Work longest_listing = 100 * millisecond;
  Budget& budget = planner_->budget();
  budget.restart();
  if (parts().empty() ||
      (parts()[0].game.ruleset().shape.joining == Joining::first_to_end && over()))
    return {};
  std::set<std::tuple<std::size_t, Option, Word, bool>> found;
  bool is_whole = true;
  const auto list = [&] {
    for (std::size_t i = 0; i < parts().size() && found.size() <= most; ++i) {
      if (!is_due(turn(), i)) continue;
      const auto add = [&](const Option& to, Word gain = 0, bool again = false) {
        found.emplace(i, to, gain, again);
        return found.size() <= most;
      };
      const auto& [game, position] = parts()[i];
      const Rules& rules = game.ruleset().rules();
      if (game.has_scores()) {
        rules.scored_moves(
            to_words(position),
            [&](Words to, Word gain, bool again) { return add({to_position(to)}, gain, again); },
            budget);
      } else if (is_small(position)) {
        rules.for_each_move(to_words(position), budget,
                            [&](Packed to) { return add(to.to_option()); });
      } else {
        is_whole = false;
        rules.find_move(position, budget, std::not_fn(add));
      }
    }
  };
  const bool in_time = budget.within(longest_listing, list);
  LegalMoves legal{.truncated = !in_time || !is_whole || found.size() > most};
  for (const auto& [part, to, gain, again] : found) {
    if (legal.moves.size() < most) legal.moves.push_back({part, to, gain, again});
  }
  return legal;
}

Move Match::read_move(std::string_view text) {
  planner_->budget().restart();
  if (parts().empty()) throw InputError(phrase("the game is over"));
  const ScoreWords said =
      parts()[0].game.has_scores() ? read_score_words(text) : ScoreWords{std::string(text)};
  std::optional<Move> added = read_added_number(parts(), said.rest);
  Move move = added ? std::move(*added) : parse_move(parts(), said.rest, planner_->budget());
  const Ruleset& game = parts()[move.part].game.ruleset();
  for (Position& position : move.to) {
    if (game.shape.has_list()) game.check_count(position.size());
    game.complete(position, planner_->budget());
  }
  std::sort(move.to.begin(), move.to.end());
  check_target(parts(), turn(), move, planner_->budget());
  return parts()[0].game.has_scores() ? with_score(parts()[0], move, said, planner_->budget())
                                      : move;
}

std::string Match::describe(const Move& move) const {
  const Part& part = parts().at(move.part);
  const Ruleset& rules = part.game.ruleset();
  if (parts().size() == 1)
    return describe_move(rules, part.position, move.to) + score_words(part.game, move);
  if (rules.wording.adds_a_number)
    return tr("{}: {}", numbered("part", fmt::to_string(move.part + 1)),
              describe_move(rules, part.position, move.to));
  std::size_t first = 1;
  for (std::size_t i = 0; i < move.part; ++i) first += parts()[i].position.size();
  const auto place = [&](std::size_t i) {
    return numbered(rules.wording.noun, fmt::to_string(first + i));
  };
  const auto labelled = [&](const std::string& words) { return tr("{}: {}", place(0), words); };
  if (rules.shape.can_resize()) return labelled(tr("to {}", parts_phrase(move.to)));
  if (part.position.size() == 1) return labelled(describe_move(rules, part.position, move.to));

  // A part's own words count its heaps from 1, which is wrong in a sum.
  Phrase takes;
  Position lowered = part.position;
  for (std::size_t i = 0; i < lowered.size() - rules.shape.defaults; ++i) {
    if (move.to[0][i] >= lowered[i]) continue;
    add_take(takes, lowered[i] - move.to[0][i], place(i));
    lowered[i] = move.to[0][i];
  }
  planner_->budget().restart();
  if (!takes.empty() &&
      Option{meant_move(rules, part.position, lowered, planner_->budget())} == move.to) {
    return takes.spelled();
  }
  return labelled(tr("to {}", parts_phrase(move.to)));
}

std::string Match::examples() const {
  planner_->budget().restart();
  std::optional<Move> move = small_move(parts(), turn(), planner_->budget());
  if (!move) return "";
  if (parts()[0].game.has_scores()) move = with_score(parts()[0], *move, {}, planner_->budget());
  const std::string words = describe(*move);
  const std::string target = parts_phrase(move->to).spelled();
  const bool spelled = parts().size() > 1 || words == tr("move to {}", target) ||
                       move->to.size() > 1 || parts()[0].game.has_scores() ||
                       parts()[0].game.ruleset().wording.adds_a_number;
  return spelled ? quote(words) : tr("{} or {}", quote(words), quote(tr("to {}", target)));
}

void Match::play(const Move& move) {
  planner_->budget().restart();
  Budget& budget = planner_->budget();
  check_target(parts(), turn(), move, budget);
  Move made = {move.part, move.to};
  if (parts()[0].game.has_scores())
    made = with_score(parts()[0], made, {"", move.score, move.again}, budget);
  std::vector<Part> next = parts();
  Turn next_turn = turn();
  advance(next, next_turn, made, budget);
  history_.push_back(std::move(next));
  turns_.push_back(std::move(next_turn));
}

void Match::undo() {
  if (moves_played() == 0) return;
  history_.pop_back();
  turns_.pop_back();
}

std::string Match::picture() const {
  constexpr int most_counters = 40;
  const auto other_game = [&](const Part& part) {
    return part.game.name() != parts()[0].game.name();
  };
  const bool mixed = std::any_of(parts().begin(), parts().end(), other_game);
  std::vector<std::array<std::string, 3>> rows;
  std::array<std::size_t, 2> widths{};
  std::size_t named = 0;  // The heaps of a lone list count from 1.
  for (const Part& part : parts()) {
    const Shape& shape = part.game.ruleset().shape;
    const Wording& wording = part.game.ruleset().wording;
    if (wording.adds_a_number) {
      rows.push_back({tr("{} so far:", printable(part.game.name())),
                      part.position.empty() ? tr("nothing") : to_string(part.position)});
      continue;
    }
    for (std::size_t i = 0; i < part.position.size(); ++i) {
      const Number& n = part.position[i];
      const bool is_named = i + 1 < shape.list_names.size();
      const bool bookkeeping = is_named || has_default(shape, i) ||
                               (shape.is_preset(i) && !shape.has_list()) ||
                               (!wording.amounts && shape.names.size() > 1);
      named += is_named && parts().size() == 1 ? 1 : 0;
      std::string label = numbered(wording.noun, fmt::to_string(rows.size() + 1 - named));
      if (bookkeeping) label = (is_named ? shape.list_names : shape.names)[i];
      if (mixed) label += fmt::format(" ({})", printable(part.game.name()));
      std::string counters;
      for (int k = 0; wording.amounts && !bookkeeping && k < n && k < most_counters; ++k) {
        counters += k % 5 == 0 ? " ●" : "●";
      }
      if (!counters.empty() && n > most_counters) counters += " ...";
      const auto& row = rows.emplace_back(std::array{label, n.get_str(), counters});
      for (const int column : {0, 1})
        widths[column] =
            std::max(widths[column], std::min<std::size_t>(display_width(row[column]), 48));
    }
  }
  std::string text;
  for (const auto& [label, size, counters] : rows) {
    text += fmt::format("  {}  {:>{}}{}{}\n", padded(label, widths[0]), size, widths[1],
                        counters.empty() ? "" : " ", counters);
  }
  return text.empty() ? tr("  Nothing is left.\n") : text;
}

}  // namespace boyi
