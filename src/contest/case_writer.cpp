// A line is the word for the verdict, the answer as JSON, or the pieces of `print` filled in.
#include "contest/case_writer.hpp"

#include <numeric>

#include "boyi/render.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

constexpr std::size_t most_moves_for_takes = 1'000'000;

/// The least or the largest change that a winning move makes to the sum of the numbers.
Number extreme_take(const Answer& answer, bool least) {
  if (answer.truncated && answer.winner != Player::draw)
    throw LimitError(phrase("the winning moves are too many to go through for {least} or {most}"));
  std::optional<Number> best;
  for (const Move& move : answer.moves) {
    const Part& part = answer.parts[move.part];
    const auto sum_of = [&](const Position& position) {
      const auto end = position.end() - static_cast<Word>(part.game.ruleset().shape.defaults);
      return std::accumulate(position.begin(), end, Number(0));
    };
    Number take = sum_of(part.position);
    for (const Position& position : move.to) take -= sum_of(position);
    take = abs(take);
    if (!best || (take < *best) == least) best = take;
  }
  return best.value_or(0);
}

}  // namespace

CaseWriter::CaseWriter(const BatchOptions& options, LineStream& stream)
    : options_(options), stream_(stream), pieces_(printed_pieces(options)), solve_(options.json) {
  using enum Printed::Field;
  for (const auto& [field, words] : pieces_) {
    if (field == text || field == number || field == verdict) continue;
    if (!solve_) solve_ = {.max_moves = 0};
    solve_->grundy = solve_->grundy || field == grundy;
    solve_->count_moves = solve_->count_moves || field == moves;
    if (field == least || field == most) solve_->max_moves = most_moves_for_takes;
  }
}

// The tree that JSON is made from takes far more than the text.
double CaseWriter::bytes_to_write(const std::vector<Part>& parts) const {
  if (!options_.json) return 0;
  constexpr std::size_t per_part = 500;
  constexpr std::size_t per_byte_of_number = 6;
  std::size_t bytes = per_part * parts.size();
  for (const Part& part : parts) {
    for (const Number& n : part.position) bytes += per_byte_of_number * bytes_of(n);
  }
  return static_cast<double>(bytes);
}

void CaseWriter::say(Player winner) {
  static const Answer nothing;
  assert(!solve_);
  write_line(winner, nothing);
}

void CaseWriter::say_all(std::span<const std::uint8_t> wins) {
  assert(is_plain());
  stream_.write_verdicts(wins, options_.say_first, options_.say_second);
  count_ += wins.size();
}

void CaseWriter::write(const Answer& answer) {
  assert(solve_);
  if (solve_->grundy && !answer.grundy && !options_.json)
    throw InputError(
        phrase("`print` has {grundy}, but misère play, 'win if' and draws have no Grundy values"));
  write_line(answer.winner, answer);
}

void CaseWriter::write_line(Player winner, const Answer& answer) {
  const std::string& word = winner == Player::first    ? options_.say_first
                            : winner == Player::second ? options_.say_second
                                                       : options_.say_draw;
  ++count_;
  if (is_plain()) return stream_.write_line(word);
  if (options_.json) return stream_.write_line(to_json(answer));
  line_.clear();
  for (const auto& [field, words] : pieces_) {
    using enum Printed::Field;
    if (field == text) line_ += words;
    if (field == verdict) line_ += word;
    if (field == number) line_ += fmt::format_int(count_).c_str();
    if (field == grundy) line_ += answer.grundy->get_str();
    if (field == moves) line_ += answer.move_count->get_str();
    if (field == least || field == most) line_ += extreme_take(answer, field == least).get_str();
  }
  stream_.write_line(line_);
}

}  // namespace boyi
