#include "search/lane_program.hpp"

#include <algorithm>
#include <bit>

namespace boyi {
namespace {

constexpr std::pair<Op, LaneOp> lane_ops[] = {
    {Op::add, LaneOp::add},
    {Op::subtract, LaneOp::subtract},
    {Op::multiply, LaneOp::multiply},
    {Op::divide, LaneOp::divide},
    {Op::remainder, LaneOp::remainder},
    {Op::shift_left, LaneOp::shift_left},
    {Op::shift_right, LaneOp::shift_right},
    {Op::bit_and, LaneOp::bit_and},
    {Op::bit_or, LaneOp::bit_or},
    {Op::bit_xor, LaneOp::bit_xor},
    {Op::less, LaneOp::less},
    {Op::less_equal, LaneOp::less_equal},
    {Op::equal, LaneOp::equal},
    {Op::not_equal, LaneOp::not_equal},
    {Op::both, LaneOp::both},
    {Op::either, LaneOp::either},
    {Op::min, LaneOp::min},
    {Op::max, LaneOp::max},
};

/// e, if the expression is the constant 2^e.
std::optional<int> exponent_of_two(const Expr& expr) {
  const auto value = static_cast<std::uint64_t>(clamp_to_word(expr.value));
  if (!expr.is_constant() || !is_small(expr.value) || !std::has_single_bit(value))
    return std::nullopt;
  return std::countr_zero(value);
}

}  // namespace

std::optional<LaneProgram> LaneProgram::of(const Expr& condition, const std::vector<Expr>& results,
                                           Running running, std::size_t most_registers) {
  assert(most_registers <= UINT8_MAX && running.slot < most_inputs);
  LaneProgram program;
  program.running_ = running.slot;
  program.most_registers_ = most_registers;
  const auto input = static_cast<std::uint8_t>(running.is_given ? 0 : running.slot);
  program.emit_step(running.is_given ? LaneOp::given : LaneOp::count_up, input, 0, 0);
  program.condition_ = program.emit(condition);
  for (const Expr& result : results) program.results_.push_back(program.emit(result));
  if (!program.is_usable_) return std::nullopt;
  return program;
}

std::optional<std::uint64_t> LaneProgram::run(const Word* variables, std::size_t count,
                                              Lanes* registers) const {
  std::array<Word, most_inputs> inputs;
  for (std::size_t i = 0; i <= running_; ++i) inputs[i] = variables[i];
  std::ranges::copy(constants_, &inputs[running_] + 1);
  return run_lanes(code_, inputs.data(), registers, count, condition_, tables_);
}

/// A step that is there already is used again.
std::uint8_t LaneProgram::emit_step(LaneOp op, std::uint8_t a, std::uint8_t b, std::uint8_t c) {
  for (const LaneStep& step : code_) {
    if (step.op == op && step.a == a && step.b == b && step.c == c) return step.to;
  }
  if (code_.size() == most_registers_) is_usable_ = false;
  if (!is_usable_) return 0;
  code_.push_back({op, static_cast<std::uint8_t>(code_.size()), a, b, c});
  return code_.back().to;
}

std::uint8_t LaneProgram::emit_constant(Word value) {
  if (std::ranges::count(constants_, value) == 0) constants_.push_back(value);
  const std::size_t input =
      running_ + 1 + (std::ranges::find(constants_, value) - constants_.begin());
  if (input >= most_inputs) is_usable_ = false;
  return emit_step(LaneOp::fill, static_cast<std::uint8_t>(input), 0, 0);
}

std::uint8_t LaneProgram::emit_look_up(const Expr& element) {
  const std::uint8_t place = emit(element.args[1]);
  const std::shared_ptr<const Data> table = data_of(element.args[0]);
  is_usable_ = is_usable_ && table != nullptr;
  if (!is_usable_) return 0;
  tables_.push_back(owners_.emplace_back(table)->numbers());
  return emit_step(LaneOp::look_up, place, place, static_cast<std::uint8_t>(tables_.size() - 1));
}

std::uint8_t LaneProgram::emit(const Expr& expr) {
  if (!is_small(expr.value)) is_usable_ = false;
  if (!is_usable_) return 0;
  if (expr.is_constant()) return emit_constant(to_word(expr.value));
  if (expr.op == Op::variable) {
    assert(expr.slot <= running_);
    if (expr.slot == running_) return 0;
    return emit_step(LaneOp::fill, static_cast<std::uint8_t>(expr.slot), 0, 0);
  }
  if (expr.op == Op::element && expr.args[0].is_table()) return emit_look_up(expr);
  const auto* const entry = std::ranges::find(lane_ops, expr.op, &std::pair<Op, LaneOp>::first);
  if (entry == std::end(lane_ops) && expr.op != Op::choice && expr.op != Op::abs) {
    is_usable_ = false;
    return 0;
  }

  const std::uint8_t a = emit(expr.args[0]);
  if (expr.op == Op::abs)
    return emit_step(LaneOp::max, a, emit_step(LaneOp::subtract, emit_constant(0), a));
  if (expr.op == Op::choice) {
    const std::uint8_t chosen = emit(expr.args[1]);
    return emit_step(LaneOp::choose, chosen, emit(expr.args[2]), a);
  }
  if ((expr.op == Op::add || expr.op == Op::subtract) && expr.args[1].is_constant(0)) return a;
  if (const std::optional<int> exponent = exponent_of_two(expr.args[1])) {
    if (*exponent == 0 && (expr.op == Op::multiply || expr.op == Op::divide)) return a;
    if (expr.op == Op::divide) return emit_step(LaneOp::shift_right, a, emit_constant(*exponent));
    if (expr.op == Op::remainder)
      return emit_step(LaneOp::bit_and, a, emit_constant((Word{1} << *exponent) - 1));
  }
  return emit_step(entry->second, a, emit(expr.args[1]));
}

}  // namespace boyi
