#include "text/other_moves.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace boyi {
namespace {

std::size_t first_of(std::string_view text, std::initializer_list<std::string_view> words) {
  std::size_t first = std::string_view::npos;
  for (const std::string_view word : words) first = std::min(first, text.find(word));
  return first;
}

/// Each run of digits, with a minus sign that stands just before it.
Position integers_in(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  Position found;
  for (std::size_t at = 0; (at = text.find_first_of(digits, at)) != std::string_view::npos;) {
    const std::string_view run = text.substr(at, text.find_first_not_of(digits, at) - at);
    found.emplace_back(parse_number(run) * (at > 0 && text[at - 1] == '-' ? -1 : 1));
    at += run.size();
  }
  return found;
}

}  // namespace

ScoreWords read_score_words(std::string_view text) {
  const std::string plain = lower_case(plain_text(text));
  const std::size_t score = first_of(plain, {"score", "得"});
  const std::size_t again = first_of(plain, {"and move again", "move again", "again", "再"});
  ScoreWords said = {plain.substr(0, std::min(score, again))};
  if (again != std::string::npos) said.again = true;
  if (score == std::string::npos) return said;
  const Position numbers = integers_in(std::string_view(plain).substr(score));
  if (numbers.size() != 1) throw InputError(phrase("one number follows 'score'"));
  said.score = clamp_to_word(numbers[0]);
  return said;
}

Move with_score(const Part& part, Move move, const ScoreWords& said, Budget& budget) {
  const std::vector<Word> aim = to_words(move.to.at(0));
  std::optional<std::pair<bool, Word>> best;  // Whether it passes the turn, and its score.
  const auto look_at = [&](Words to, Word gain, bool again) {
    if (std::ranges::equal(to, aim) && said.score.value_or(gain) == gain &&
        said.again.value_or(again) == again)
      best = std::max(best, std::optional(std::pair(!again, gain)));
    return true;
  };
  part.game.ruleset().rules().scored_moves(to_words(part.position), look_at, budget);
  if (!best)
    throw InputError(phrase("no move that leads there has that score and that next player"));
  move.again = !best->first;
  move.score = best->second;
  return move;
}

std::optional<Move> read_added_number(const std::vector<Part>& parts, std::string_view text) {
  const auto adds = [](const Part& part) { return part.game.ruleset().wording.adds_a_number; };
  if (std::ranges::none_of(parts, adds)) return std::nullopt;
  const std::string plain = plain_text(text);
  const Position numbers = integers_in(plain);
  const std::size_t naming_part = parts.size() > 1 ? 1 : 0;
  if (naming_part == 1 && first_of(lower_case(plain), {"part", "部分"}) == std::string::npos)
    return std::nullopt;
  if (numbers.size() <= naming_part || numbers[naming_part] < 0)
    throw InputError(phrase("name the edge or the vertex by its number"));
  const Word index = naming_part == 1 ? clamp_to_word(numbers[0]) - 1 : 0;
  if (index < 0 || index >= std::ssize(parts) || !adds(parts[index])) return std::nullopt;
  Position to = parts[index].position;
  to.push_back(numbers[naming_part]);
  return Move{static_cast<std::size_t>(index), {to}};
}

}  // namespace boyi
