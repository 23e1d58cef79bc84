// An answer in words.
#include <algorithm>

#include "base/text.hpp"
#include "boyi/render.hpp"
#include "text/move_words.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

using Row = std::vector<std::string>;

/// Indented columns. A very wide cell does not push the other rows out.
std::string aligned(const std::vector<Row>& rows) {
  constexpr std::size_t widest = 44;
  std::vector<std::size_t> widths(rows.empty() ? 0 : rows[0].size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::size_t width = display_width(row[i]);
      if (width <= widest) widths[i] = std::max(widths[i], width);
    }
  }
  std::string text;
  for (const Row& row : rows) {
    text += "  ";
    for (std::size_t i = 0; i + 1 < row.size(); ++i) {
      text += padded(row[i], widths[i]) + "   ";
    }
    text += row.back() + "\n";
  }
  return text;
}

/// Where the move leads and, if there is a choice, in which part.
std::string outcome_of(const std::vector<Part>& parts, const Move& move) {
  std::string to = parts_phrase(move.to).spelled();
  if (parts.size() == 1) return to;
  const Part& part = parts[move.part];
  return tr("part {}: {} {} -> {}", move.part + 1, part.game.name(), to_string(part.position), to);
}

std::string name_of(Player player) { return player == Player::first ? tr("first") : tr("second"); }

std::string moves_text(const Answer& answer) {
  const bool is_draw = answer.winner == Player::draw && !answer.score;
  std::vector<Row> rows;
  for (const Move& move : is_draw ? answer.drawing_moves : answer.moves) {
    rows.push_back({outcome_of(answer.parts, move), describe(answer.parts, move)});
  }
  std::string heading = is_draw ? tr(" Moves that hold it:\n") : tr(" Winning moves:\n");
  if (answer.score) heading = tr(" Best moves:\n");
  if (answer.parts.size() > 1 && answer.parts[0].game.ruleset().shape.joining == Joining::together)
    heading = tr(" To win, make one of these moves in each part that has any:\n");
  std::string text = rows.empty() ? "\n" : heading + aligned(rows);
  if (answer.moves_omitted) {
    text += rows.empty()
                ? tr("The winning moves are too many to try, or too large to write out.\n")
                : tr("  ... and perhaps others, too many to try or too large to write out\n");
  }
  if (answer.truncated && !answer.moves_omitted && !rows.empty())
    text += tr("  ... and more; `max_moves` lists them\n");
  if (answer.length)
    text += tr("If the winner hurries and the loser stalls, the game lasts {}.\n",
               plural(*answer.length, "move"));
  if (answer.move_count) {
    text += *answer.move_count == 1 ? tr("There is 1 winning move.\n")
                                    : tr("There are {} winning moves.\n", *answer.move_count);
  }
  return text;
}

std::string line_text(const Answer& answer) {
  std::vector<Part> parts = answer.parts;
  std::vector<Row> rows;
  Player player = Player::first;
  for (const Move& move : answer.line->moves) {
    rows.push_back({fmt::format("{}.", rows.size() + 1), name_of(player), outcome_of(parts, move),
                    describe(parts, move)});
    parts = after(std::move(parts), move);
    if (!move.again) player = player == Player::first ? Player::second : Player::first;
  }
  std::string end = tr("  ... and so on.\n");
  if (answer.line->finished) {
    end = answer.winner == Player::draw
              ? tr("  The game is over, and is drawn.\n")
              : tr("  The game is over, and the {} player has won.\n", name_of(answer.winner));
  }
  return tr("\nOne game of best play:\n") + aligned(rows) + end;
}

/// How the numbers were read, once for each game that says so.
std::string readings_text(const std::vector<Part>& parts) {
  std::string text;
  for (const Part& part : parts) {
    const std::string& reading = part.game.ruleset().wording.reading;
    if (!reading.empty() && text.find(tr(reading)) == std::string::npos) text += tr(reading) + "\n";
  }
  return text;
}

}  // namespace

std::string describe(const std::vector<Part>& parts, const Move& move) {
  const Part& part = parts.at(move.part);
  return describe_move(part.game.ruleset(), part.position, move.to) + score_words(part.game, move);
}

std::string to_text(const Answer& answer) {
  const std::string doubt =
      answer.basis == Basis::conjectured ? tr(", by a conjecture that is not proved") : "";
  const std::string margin = answer.score ? tr(" by {}", Number(abs(*answer.score))) : "";
  std::string text = answer.winner == Player::draw
                         ? tr("The game is a draw.")
                         : tr("The {} player wins{}.", name_of(answer.winner), margin + doubt);
  text += moves_text(answer) + readings_text(answer.parts);
  if (!answer.explanation.empty()) text += tr("\nWhy:\n");
  for (const std::string& step : answer.explanation) text += "  " + step + "\n";
  if (answer.line) text += line_text(answer);
  return text;
}

}  // namespace boyi
