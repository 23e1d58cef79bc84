// A case's output is the word for its verdict, its answer as JSON, or a template filled in.
#include "contest/case_writer.hpp"

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "boyi/render.hpp"
#include "language/evaluator.hpp"
#include "plan/common_goals.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

constexpr std::size_t most_listed_moves = 1'000'000;
/// Where more moves than this win, the first is found by trying them in their order.
constexpr std::size_t most_moves_for_first = 200;

/// The least or the largest change that a winning move makes to the sum of the numbers.
Number extreme_take(const Answer& answer, bool least) {
  if (answer.truncated && answer.winner != Player::draw)
    throw LimitError(phrase("the winning moves are too many to go through for {least} or {most}"));
  std::optional<Number> best;
  for (const Move& move : answer.moves) {
    const Number take = take_of(answer.parts[move.part], move);
    if (!best || (take < *best) == least) best = take;
  }
  return best.value_or(0);
}

std::optional<SolveOptions> options_for(const Output& output, bool needs_every_move) {
  using enum Printed::Field;
  if (!output.needs_moves() && !output.has(grundy) && !output.has(expression)) return std::nullopt;
  SolveOptions wanted = {.max_moves = output.has(first) ? most_moves_for_first : 0};
  wanted.grundy = output.has(grundy);
  wanted.count_moves = output.has(moves);
  if (needs_every_move || (!output.is_usual && output.has(first)) || output.has(least) ||
      output.has(most) || output.has(all))
    wanted.max_moves = most_listed_moves;
  return wanted;
}

}  // namespace

CaseWriter::CaseWriter(Output output, const BatchOptions& options, LineStream& stream,
                       Planner& planner, AnyForms forms)
    : output_(std::move(output)),
      stream_(stream),
      budget_(planner.budget()),
      order_(output_, planner),
      forms_(std::move(forms)),
      is_json_(options.json),
      is_plain_(!options.json && !options.print && !options.print_lost && !options.join && !forms_),
      solve_(is_json_ ? options.json : options_for(output_, forms_ != nullptr)) {}

// The tree that JSON is made from takes far more than the text.
double CaseWriter::bytes_to_write(const std::vector<Part>& parts) const {
  if (!is_json_) return 0;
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
  write_case(winner, nothing);
}

void CaseWriter::say_all(std::span<const std::uint8_t> wins) {
  assert(is_plain());
  stream_.write_verdicts(wins, output_.verdicts[0], output_.verdicts[1]);
  count_ += wins.size();
}

void CaseWriter::write(const Answer& answer) {
  assert(solve_);
  if (solve_->grundy && !answer.grundy && !is_json_)
    throw InputError(
        output_.is_usual
            ? phrase(
                  "`print` has {grundy}, but misère play, 'win if' and draws have no Grundy values")
            : phrase("`print` has {grundy}, but this game has no Grundy values"));
  write_case(answer.winner, answer);
}

void CaseWriter::end_row() {
  if (output_.join) put("\n");
  is_in_row_ = false;
}

void CaseWriter::finish() {
  if (is_in_row_) end_row();
}

void CaseWriter::put(const std::string& text) { forms_ ? forms_({text}) : stream_.write(text); }

void CaseWriter::write_case(Player winner, const Answer& answer) {
  ++count_;
  if (is_plain()) return stream_.write_line(output_.verdicts.at(static_cast<std::size_t>(winner)));
  if (is_json_) return stream_.write_line(to_json(answer));

  std::vector<ListedMove> moves;
  if (forms_ || output_.has(Printed::Field::all)) {
    moves = order_.all(answer);
  } else if (output_.shows_moves()) {
    if (std::optional<ListedMove> first = order_.first(answer)) moves = {std::move(*first)};
  }
  const Template& pieces =
      winner == Player::second && output_.lost_line ? *output_.lost_line : output_.line;
  const auto with_first = [&](std::size_t first) -> const std::string& {
    text_ = is_in_row_ ? *output_.join : "";
    append_case(pieces, winner, answer, moves, first, text_);
    if (!output_.join) text_ += '\n';
    return text_;
  };
  if (forms_) {
    std::vector<std::string> forms = {with_first(0)};
    while (forms.size() < moves.size()) forms.push_back(with_first(forms.size()));
    forms_(std::move(forms));
  } else {
    stream_.write(with_first(0));
  }
  is_in_row_ = output_.join.has_value();
}

void CaseWriter::append_case(const Template& pieces, Player winner, const Answer& answer,
                             std::span<const ListedMove> listed, std::size_t chosen,
                             std::string& out) {
  using enum Printed::Field;
  for (const auto& [field, words, expr] : pieces) {
    if (field == text) out += words;
    if (field == verdict) out += output_.verdicts.at(static_cast<std::size_t>(winner));
    if (field == number) out += fmt::format_int(count_).c_str();
    if (field == grundy) out += answer.grundy->get_str();
    if (field == moves) out += answer.move_count->get_str();
    if (field == least || field == most) out += extreme_take(answer, field == least).get_str();
    if (field == first && !listed.empty()) append_move(answer, listed[chosen], out);
    for (std::size_t i = 0; field == all && i < listed.size(); ++i) {
      if (i > 0) out += output_.between;
      append_move(answer, listed[i], out);
    }
    if (field != expression) continue;
    if (answer.parts.empty())
      throw InputError(phrase("a field is about the first part, and the case has none"));
    out += field_value(expr, answer.parts[0], answer.parts[0].position, {answer.score.value_or(0)})
               .get_str();
  }
}

void CaseWriter::append_move(const Answer& answer, const ListedMove& listed, std::string& out) {
  const Move& move = listed.move;
  const Part& part = answer.parts[move.part];
  Position of_move = {0, take_of(part, move), move.part + 1};
  of_move.insert(of_move.end(), listed.loops.begin(), listed.loops.end());
  for (const auto& [field, words, expr] : output_.move) {
    out += words;
    if (field == Printed::Field::expression) {
      const Position left = move.to.empty() ? Position(output_.width) : move.to[0];
      out += field_value(expr, part, left, of_move).get_str();
    }
    if (field != Printed::Field::after) continue;
    Names numbers;
    const auto add = [&](const Position& position) {
      const std::size_t count = output_.has_list ? position.size() : output_.shown;
      for (const Number& n : std::span(position).first(count)) numbers.push_back(n.get_str());
      budget_.spend(50 * count);
    };
    for (std::size_t i = 0; i < answer.parts.size(); ++i) {
      if (i == move.part) std::ranges::for_each(move.to, add);
      if (i != move.part) add(answer.parts[i].position);
    }
    out += fmt::to_string(fmt::join(numbers, " "));
  }
  budget_.require_memory(static_cast<double>(out.size()));
}

Number CaseWriter::field_value(const Expr& expr, const Part& part, Position numbers,
                               const Position& later) {
  Evaluator evaluator(budget_, std::move(numbers));
  if (output_.has_list) evaluator.list_at(output_.width - 1);
  Position& values = evaluator.values();
  values.resize(output_.score_slot());
  values.insert(values.end(), later.begin(), later.end());
  std::optional<Expr> with_data;
  for (std::size_t slot = output_.parameter_slot(); slot < output_.score_slot(); ++slot) {
    if (!expr.uses(slot, slot + 1)) continue;
    const std::string& name = output_.parameters[slot - output_.parameter_slot()];
    const std::vector<Parameter> own = parameters_of(part.game);
    const auto found = std::ranges::find(own, name, &Parameter::name);
    if (found == own.end())
      throw InputError(phrase("{} has no parameter {}{}", part.game.name(), quote(name), ""));
    values[slot] = found->value.value;
    if (!found->value.is_list()) continue;
    with_data = with_data.value_or(expr).with_leaves(
        [&](const Expr& leaf) { return leaf.slot == slot ? found->value : leaf; });
  }
  try {
    return evaluator.value(with_data ? *with_data : expr);
  } catch (const ArithmeticFault& fault) {
    throw InputError(phrase("a field of the output has no value: {}", fault));
  }
}

}  // namespace boyi
