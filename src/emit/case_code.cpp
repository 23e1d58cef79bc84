#include "emit/case_code.hpp"

#include "base/text.hpp"
#include "emit/existence_code.hpp"
#include "emit/rule_code.hpp"
#include "emit/search_code.hpp"

namespace boyi {
namespace {

/// The slots of the score, and of a move's take, part and loops, start here, beyond those of the
/// parameters.
constexpr std::size_t first_move_slot = SIZE_MAX / 2;

}  // namespace

CaseCoder::CaseCoder(Draft& draft, const Decider& decider, const AllMoves* formulas)
    : draft_(draft),
      job_(draft.job),
      output_(draft.job.output),
      decider_(decider),
      is_sum_(decider.adds() && draft.job.layout.is_sum),
      total_(draft.local("total", decider.result)),
      large_parts_(draft.local("large_parts")),
      case_number_(draft.local("case_number")),
      is_in_row_(draft.local("is_in_row", Code::Type::truth)) {
  draft.may_stop = true;
  parameter_check_ = define_parameter_check(draft);
  presets_ = define_presets(draft);
  start_check_ = define_start_check(draft, decider);
  if (output_.needs_moves()) moves_ = define_moves(draft, decider, formulas, is_sum_);
}

bool CaseCoder::needs_parts() const { return moves_ || output_.has(Printed::Field::expression); }

void CaseCoder::declare(Block& block) {
  if (output_.has(Printed::Field::number)) block.declare(case_number_);
  if (output_.join) block.declare(is_in_row_);
}

PartCode CaseCoder::started(PartCode part, bool has_list) const {
  for (auto [slot, call] : presets_) {
    const bool is_read = call.type == Code::Type::list
                             ? has_list
                             : !job_.shape().has_list() && !part.numbers.empty();
    if (is_read) continue;
    const auto place = part.numbers.begin() + static_cast<Word>(slot);
    call.args = concatenated({part.numbers.begin(), place}, part.parameters);
    part.numbers.insert(place, call);
  }
  if (part.numbers.empty())
    part.numbers.push_back(list_of({}));  // Of a game with no written rules.
  return part;
}

/// With defaults up to that width.
Codes CaseCoder::completed(const PartCode& part, std::size_t width) {
  Codes numbers = part.numbers;
  const RuleFile* rules = job_.rules();
  while (!job_.shape().names.empty() && numbers.size() < width) {
    const Code i = Code::constant(numbers.size());
    if (rules == nullptr || numbers.size() >= rules->width())
      throw Inexpressible(phrase("the pattern does not cover the positions that moves lead to"));
    draft_.bind(numbers, part.parameters);
    Code number = draft_.value(rules->defaults.at(numbers.size() - rules->given()));
    if (draft_.reach || number.high <= largest_plain_number()) number = draft_.narrow(number);
    if (part.line) number = chosen(part.line->length() > i, (*part.line)[i], number);
    numbers.push_back(number);
  }
  return numbers;
}

/// For the decider.
Codes CaseCoder::arguments(const PartCode& part) {
  Codes numbers = completed(part, decider_.width);
  if (job_.shape().names.empty() && !decider_.takes_list) {
    const Code list = numbers.back();
    numbers.pop_back();
    for (int i = 0; numbers.size() < decider_.width; ++i) numbers.push_back(list[i]);
  }
  return concatenated(numbers, part.parameters);
}

void CaseCoder::check(Block& block, const PartCode& part) {
  const auto require = [&](const std::optional<std::string>& test, Codes args,
                           const char* otherwise) {
    if (test)
      block.when(negation(Code::call(*test, Code::Type::truth, std::move(args)))).stop(otherwise);
  };
  require(parameter_check_, part.parameters, "the rules do not allow these parameters");
  require(start_check_, concatenated(completed(part, decider_.width), part.parameters),
          "the game has no such position");
  if (!job_.shape().names.empty()) return;
  const Code length = part.numbers.back().length();
  if (!decider_.takes_list) {
    block.when(differs(length, Code::constant(decider_.width + 1 - part.numbers.size())))
        .stop(wrong_count);
  } else if (!job_.shape().can_resize()) {
    block.when(is_equal(length, 0)).stop(wrong_count);
  }
}

void CaseCoder::answer(Block& block, const PartCode& lone) {
  check(block, lone);
  Code total = decider_(arguments(lone));
  const bool is_used_once = !job_.options.batch.print && !output_.lost_line &&
                            !job_.game.can_draw() && decider_.kind != Decider::Kind::heat;
  if (!is_used_once)
    total = draft_.held(block,
                        decider_.result == Code::Type::truth ? "is_lost"
                        : job_.game.has_scores()             ? "score"
                                                             : "value",
                        total);
  print(block, {total, {1, [&](const Code& /*index*/) { return lone; }}});
}

void CaseCoder::begin_sum(Block& block) {
  const bool is_nim_sum = decider_.kind == Decider::Kind::grundy;
  total_ = block.declare(
      Code::named(draft_.names.fresh(is_nim_sum ? "nim_sum" : "whole"), decider_.result));
  if (decider_.kind == Decider::Kind::heat) block.assign(total_, cold_zero);
  if (job_.game.misere())
    large_parts_ = block.declare(Code::named(draft_.names.fresh("above_one")));
}

void CaseCoder::add_to_sum(Block& block, const PartCode& part) {
  check(block, part);
  Code value = decider_(arguments(part));
  if (decider_.kind == Decider::Kind::suspense)
    return block.assign(total_, Code::operation(Op::max, {total_, value}));
  if (decider_.kind == Decider::Kind::heat) return block.assign(total_, with_heat(total_, value));
  if (job_.game.misere()) value = draft_.held(block, "value", value);
  block.update(total_, Op::bit_xor, value);
  if (job_.game.misere()) block.when(value > 1).update(large_parts_, Op::add, 1);
}

void CaseCoder::answer_sum(Block& block, const PartsCode& parts) { print(block, {total_, parts}); }

void CaseCoder::end_row(Block& block) {
  if (!output_.join) return;
  block.write(Code::of_text("\n"));
  block.assign(is_in_row_, Code::of_truth(false));
}

void CaseCoder::finish(Block& block) {
  if (output_.join) block.when(is_in_row_).write(Code::of_text("\n"));
}

/// Whether the player to move does not lose.
Code CaseCoder::wins(const Code& total) const {
  if (decider_.kind == Decider::Kind::loses) return negation(total);
  if (decider_.kind == Decider::Kind::score) return total >= 0;
  if (decider_.kind == Decider::Kind::suspense) return differs(total % 2, 0);
  if (decider_.kind == Decider::Kind::heat) return heat_wins(total);
  if (decider_.kind == Decider::Kind::outcome || !job_.game.misere()) return differs(total, 0);
  return differs(total, is_sum_ ? chosen(large_parts_ > 0, 0, 1) : 1);
}

/// What the part must move to or, for a heat, what the other parts have.
Code CaseCoder::aim_for(Block& block, const Judged& judged, const Code& index) {
  const Code own = decider_(arguments(judged.parts.at(index)));
  if (decider_.kind == Decider::Kind::suspense) return own - 1;
  if (decider_.kind == Decider::Kind::heat) {
    Code others = block.declare(draft_.local("others"), cold_zero);
    const Code j = draft_.local("j");
    block.count(j, 0, judged.parts.count - 1)
        .when(differs(j, index))
        .assign(others, with_heat(others, decider_(arguments(judged.parts.at(j)))));
    return others;
  }
  if (!job_.game.misere()) return judged.total ^ own;
  // As in misère Nim: if the other parts are all 0 or 1, leave an odd count of 1s.
  return judged.total ^ own ^ chosen(large_parts_ > chosen(own > 1, 1, 0), 0, 1);
}

void CaseCoder::find_moves(Block& block, const Judged& judged) {
  moves_->clear(block);
  Block& won = job_.game.has_scores() ? block
                                      : block.when(job_.game.can_draw() ? is_equal(judged.total, 1)
                                                                        : wins(judged.total));
  if (!is_sum_)
    return won.run(Code::call(moves_->find, Code::Type::none, arguments(judged.parts.at(0))));
  const Code i = draft_.local("i");
  Block& turn = won.count(i, 0, judged.parts.count - 1);
  const Codes args = arguments(judged.parts.at(i));
  const Code aim = aim_for(turn, judged, i);
  turn.run(Code::call(moves_->find, Code::Type::none, concatenated(args, {aim, i})));
  if (moves_->stops_at_first) turn.when(moves_->count > 0).leave_loop();
}

void CaseCoder::print(Block& block, const Judged& judged) {
  if (moves_) find_moves(block, judged);
  if (output_.has(Printed::Field::number)) block.update(case_number_, Op::add, 1);
  if (output_.join && !output_.join->empty())
    block.when(is_in_row_).write(Code::of_text(*output_.join));
  if (output_.join) block.assign(is_in_row_, Code::of_truth(true));
  if (!output_.lost_line) return write(block, output_.line, judged);
  auto [won, lost] = block.when_or_else(wins(judged.total));
  write(won, output_.line, judged);
  write(lost, *output_.lost_line, judged);
}

void CaseCoder::write(Block& block, const Template& pieces, const Judged& judged) {
  using enum Printed::Field;
  const auto say = [&](Player winner) {
    return Code::of_text(output_.verdicts.at(static_cast<std::size_t>(winner)));
  };
  for (const auto& [field, words, expr] : pieces) {
    if (field == text) block.write(Code::of_text(words));
    if (field == verdict) {
      const Code word = chosen(wins(judged.total), say(Player::first), say(Player::second));
      block.write(job_.game.can_draw()
                      ? chosen(is_equal(judged.total, job_.game.has_scores() ? 0 : 2),
                               say(Player::draw), word)
                      : word);
    }
    if (field == number) block.write(case_number_);
    if (field == grundy) block.write(judged.total);
    if (field == moves) block.write(moves_->count);
    if (field == least) block.write(moves_->least);
    if (field == most) block.write(moves_->most);
    if (field == first) write_move(block.when(moves_->count > 0), 0, judged);
    if (field == all) {
      const Code index = draft_.local("move");
      Block& turn = block.count(index, 0, moves_->count - 1);
      if (!output_.between.empty()) turn.when(index > 0).write(Code::of_text(output_.between));
      write_move(turn, index, judged);
    }
    if (field != expression) continue;
    if (is_sum_)
      block.when(is_equal(judged.parts.count, 0))
          .stop("a field is about the first part, and the case has none");
    const PartCode part = judged.parts.at(0);
    block.write(field_value(expr, draft_.tidied(completed(part, output_.width)), part.parameters,
                            {judged.total}));
  }
  if (!output_.join) block.write(Code::of_text("\n"));
}

void CaseCoder::write_move(Block& block, const Code& index, const Judged& judged) {
  const Code result = moves_->results[index];
  const Code choice = moves_->choices.kind == Code::Kind::name ? moves_->choices[index] : Code();
  const Code part = is_sum_ ? choice[0].within(0, longest_judged_list()) : 0;
  for (const auto& [field, words, expr] : output_.move) {
    block.write(Code::of_text(words));
    if (field == Printed::Field::after) write_after(block, result, part, judged.parts);
    if (field != Printed::Field::expression) continue;
    Codes numbers = numbers_in_row(draft_, result);
    for (Code& number : numbers) {
      if (job_.shape().splits && !output_.has_list) number = chosen(result.length() > 0, number, 0);
    }
    Codes of_move = {0, choice[1].within(0, choice.high),
                     (part + 1).within(1, is_sum_ ? longest_judged_list() : Number(1))};
    for (std::size_t loop = 0; loop < output_.loops.size(); ++loop)
      of_move.push_back(choice[Code::constant(2 + loop)]);
    block.write(field_value(expr, numbers, judged.parts.at(part).parameters, of_move));
  }
}

void CaseCoder::write_after(Block& block, const Code& result, const Code& part,
                            const PartsCode& parts) {
  const bool shows_all = output_.has_list || output_.shown == output_.width;
  const auto write_list = [&](const Code& list) {
    block.run(Code::call("write_list", Code::Type::none, {list}));
  };
  if (!is_sum_ && shows_all) return write_list(result);

  const Code shown = block.declare(Code::named(draft_.names.fresh("shown"), Code::Type::list));
  const auto add_row = [&](Block& own, const Code& row) {
    const Code j = draft_.local("j");
    own.count(j, 0, row.length() - 1)
        .when(shows_all ? Code::of_truth(true)
                        : j % Code::constant(output_.width) < Code::constant(output_.shown))
        .append(shown, row[j]);
  };
  if (!is_sum_) {
    add_row(block, result);
    return write_list(shown);
  }
  const Code i = draft_.local("i");
  auto [moved, kept] = block.count(i, 0, parts.count - 1).when_or_else(is_equal(i, part));
  add_row(moved, result);
  Codes numbers = draft_.tidied(completed(parts.at(i), output_.width));
  if (output_.has_list) add_row(kept, draft_.held(kept, "row", draft_.row(numbers)));
  for (std::size_t slot = 0; !output_.has_list && slot < output_.shown; ++slot)
    kept.append(shown, draft_.narrow(numbers[slot]));
  write_list(shown);
}

Code CaseCoder::field_value(const Expr& expr, const Codes& numbers, const Codes& parameters,
                            const Codes& later) {
  draft_.bind(numbers, parameters);
  for (std::size_t i = 0; i < later.size(); ++i) draft_.variables[first_move_slot + i] = later[i];
  const std::vector<Parameter> all = job_.all_parameters();
  return draft_.value(expr.with_leaves([&](const Expr& leaf) {
    if (leaf.slot < output_.parameter_slot()) return leaf;
    if (leaf.slot >= output_.score_slot())
      return leaf.in_slot(first_move_slot + leaf.slot - output_.score_slot());
    const std::string& name = output_.parameters[leaf.slot - output_.parameter_slot()];
    const auto found = std::ranges::find(all, name, &Parameter::name);
    if (found == all.end())
      throw InputError(phrase("{} has no parameter {}{}", job_.game.name(), quote(name), ""));
    return found->value;
  }));
}

}  // namespace boyi
