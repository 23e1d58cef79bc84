#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "boyi/error.hpp"
#include "boyi/play.hpp"
#include "queries/engine.hpp"
#include "queries/move_text.hpp"

namespace boyi {

Match::Match(std::vector<Part> parts, Limits limits)
    : engine_(std::make_unique<Engine>(std::move(limits))) {
  history_.push_back(completed(std::move(parts)));
  mover_wins();  // A position that the engine cannot play is refused before the first move.
}

Match::Match(Match&& other) noexcept = default;
Match& Match::operator=(Match&& other) noexcept = default;
Match::~Match() = default;

bool Match::over() {
  engine_->budget().restart();
  return !engine_->small_move(parts());
}

bool Match::mover_wins() {
  engine_->budget().restart();
  return engine_->wins(parts());
}

Move Match::best_move() {
  engine_->budget().restart();
  if (std::optional<Move> move = engine_->best_move(parts())) return *move;
  throw InputError("the game is over");
}

Move Match::read_move(std::string_view text) {
  engine_->budget().restart();
  Move move = parse_move(parts(), text, engine_->budget());
  const Ruleset& rules = parts()[move.part].game.ruleset();
  for (Position& position : move.to) rules.complete(position);
  std::sort(move.to.begin(), move.to.end());
  check(move);
  return move;
}

void Match::check(const Move& move) {
  const auto fits = [&](const Position& to) {
    return to.size() == parts()[move.part].position.size() &&
           *std::min_element(to.begin(), to.end()) >= 0;
  };
  if (move.part >= parts().size() || move.to.empty() ||
      !std::all_of(move.to.begin(), move.to.end(), fits) ||
      !std::is_sorted(move.to.begin(), move.to.end())) {
    throw InputError("there is no such move");
  }
  const Part& part = parts()[move.part];
  const std::string objection =
      part.game.ruleset().objection(part.position, move.to, engine_->budget());
  if (!objection.empty()) throw InputError(objection);
}

std::string Match::describe(const Move& move) const {
  const Part& part = parts().at(move.part);
  const Ruleset& rules = part.game.ruleset();
  if (parts().size() == 1) return rules.describe(part.position, move.to);
  std::size_t first = 1;
  for (std::size_t i = 0; i < move.part; ++i) first += parts()[i].position.size();
  const std::string label = fmt::format("{} {}: ", rules.shape().noun, first);
  if (part.position.size() == 1) return label + rules.describe(part.position, move.to);

  // A part's own words count its heaps from 1, which is wrong in a sum.
  std::vector<std::string> takes;
  Position amounts(part.position.size());
  for (std::size_t i = 0; i < amounts.size() - rules.shape().defaults; ++i) {
    amounts[i] = std::max<Number>(part.position[i] - move.to[0][i], 0);
    if (amounts[i] > 0)
      takes.push_back(fmt::format("{} from {} {}", amounts[i], rules.shape().noun, first + i));
  }
  if (Option{rules.taking(part.position, amounts, engine_->budget())} == move.to) {
    return fmt::format("take {}", fmt::join(takes, " and "));
  }
  return label + "to " + to_string(move.to);
}

void Match::play(const Move& move) {
  engine_->budget().restart();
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
  for (const Part& part : parts()) {
    const Shape& shape = part.game.ruleset().shape();
    for (std::size_t i = 0; i < part.position.size(); ++i) {
      const Number& n = part.position[i];
      const bool bookkeeping = shape.defaults > 0 && i + shape.defaults >= shape.names.size();
      std::string label = fmt::format("{} {}", shape.noun, rows.size() + 1);
      if (bookkeeping) label = shape.names[i];
      if (mixed) label += fmt::format(" ({})", printable(part.game.name()));
      std::string counters;
      for (int k = 0; shape.amounts && !bookkeeping && k < n && k < most_counters; ++k) {
        counters += k % 5 == 0 ? " ●" : "●";
      }
      if (!counters.empty() && n > most_counters) counters += " ...";
      const auto& row = rows.emplace_back(std::array{label, n.get_str(), counters});
      for (const int column : {0, 1})
        widths[column] = std::max(widths[column], std::min<std::size_t>(row[column].size(), 48));
    }
  }
  std::string text;
  for (const auto& [label, size, counters] : rows) {
    text += fmt::format("  {:{}}  {:>{}}{}{}\n", label, widths[0], size, widths[1],
                        counters.empty() ? "" : " ", counters);
  }
  return text;
}

}  // namespace boyi
