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
#include "text/move_text.hpp"
#include "text/move_words.hpp"
#include "text/words.hpp"

namespace boyi {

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
  return is_over(parts(), planner_->budget());
}

bool Match::mover_wins() {
  planner_->budget().restart();
  return parts().empty() ? history_[0].at(0).game.misere()
                         : winner_of(*planner_, parts()) == Player::first;
}

bool Match::drawn() {
  planner_->budget().restart();
  return !parts().empty() && parts()[0].game.can_draw() &&
         winner_of(*planner_, parts()) == Player::draw;
}

bool Match::repeated() const {
  for (std::size_t i = moves_played() % 2; i < moves_played(); i += 2) {
    if (std::ranges::equal(history_[i], parts(), {}, &Part::position, &Part::position)) return true;
  }
  return false;
}

Move Match::best_move() {
  planner_->budget().restart();
  if (std::optional<Move> move = boyi::best_move(*planner_, parts())) return *move;
  throw InputError(phrase("the game is over"));
}

Hint Match::hint() {
  Hint found = {best_move()};
  if (parts().size() != 1 || !mover_wins()) return found;
  if (const std::optional<Advice> advice = advice_for(*planner_, parts()[0]))
    found = {{0, advice->to}, advice->words.spelled()};
  return found;
}

LegalMoves Match::legal_moves(std::size_t most) {
  constexpr Work longest_listing = 100 * millisecond;
  Budget& budget = planner_->budget();
  budget.restart();
  std::set<std::pair<std::size_t, Option>> found;
  bool is_whole = true;
  const auto list = [&] {
    for (std::size_t i = 0; i < parts().size() && found.size() <= most; ++i) {
      const auto add = [&](const Option& to) {
        found.emplace(i, to);
        return found.size() <= most;
      };
      const auto& [game, position] = parts()[i];
      const Rules& rules = game.ruleset().rules();
      if (is_small(position)) {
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
  for (const auto& [part, to] : found) {
    if (legal.moves.size() < most) legal.moves.push_back({part, to});
  }
  return legal;
}

Move Match::read_move(std::string_view text) {
  planner_->budget().restart();
  if (parts().empty()) throw InputError(phrase("the game is over"));
  Move move = parse_move(parts(), text, planner_->budget());
  const Ruleset& game = parts()[move.part].game.ruleset();
  for (Position& position : move.to) {
    if (game.shape.has_list()) game.check_count(position.size());
    game.complete(position, planner_->budget());
  }
  std::sort(move.to.begin(), move.to.end());
  check(move);
  return move;
}

void Match::check(const Move& move) {
  const auto fits = [&](const Position& to) {
    const Part& part = parts()[move.part];
    return (to.size() == part.position.size() || part.game.ruleset().shape.can_resize()) &&
           std::ranges::all_of(to, [](const Number& n) { return n >= 0; });
  };
  if (move.part >= parts().size() ||
      (move.to.empty() && !parts()[move.part].game.ruleset().shape.splits) ||
      !std::all_of(move.to.begin(), move.to.end(), fits) ||
      !std::is_sorted(move.to.begin(), move.to.end())) {
    throw InputError(phrase("there is no such move"));
  }
  const Part& part = parts()[move.part];
  const std::string cause =
      objection(part.game.ruleset(), part.position, move.to, planner_->budget());
  if (!cause.empty()) throw InputError(cause);
}

std::string Match::describe(const Move& move) const {
  const Part& part = parts().at(move.part);
  const Ruleset& rules = part.game.ruleset();
  if (parts().size() == 1) return describe_move(rules, part.position, move.to);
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
  const std::optional<Move> move = small_move(parts(), planner_->budget());
  if (!move) return "";
  const std::string words = describe(*move);
  const std::string target = parts_phrase(move->to).spelled();
  const bool spelled =
      parts().size() > 1 || words == tr("move to {}", target) || move->to.size() > 1;
  return spelled ? quote(words) : tr("{} or {}", quote(words), quote(tr("to {}", target)));
}

void Match::play(const Move& move) {
  planner_->budget().restart();
  check(move);
  history_.push_back(after(parts(), move));
}

void Match::undo() {
  if (moves_played() > 0) history_.pop_back();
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
    for (std::size_t i = 0; i < part.position.size(); ++i) {
      const Number& n = part.position[i];
      const bool is_named = i + 1 < shape.list_names.size();
      const bool bookkeeping =
          is_named || has_default(shape, i) || (!wording.amounts && shape.names.size() > 1);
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
