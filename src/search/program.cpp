#include "search/program.hpp"

#include "search/word_arithmetic.hpp"

namespace boyi {
namespace {

/// Operators that run a loop, measured on numbers of five digits. The others are part of a step.
Work slow_work_of(Op op) {
  if (const Work extra = extra_work(op, 10'000); extra > 0) return extra;
  if (op == Op::gcd || op == Op::is_prime) return 100;
  return op == Op::valuation || op == Op::digit_count || op == Op::isqrt ? 20 : 0;
}

}  // namespace

std::uint8_t Program::fresh() {
  if (used_ == max_registers) usable_ = false;
  return static_cast<std::uint8_t>(usable_ ? used_++ : 0);
}

std::uint8_t Program::emit(const Expr& expr) {
  if (expr.op == Op::variable) return static_cast<std::uint8_t>(expr.slot);
  if (expr.op == Op::element && expr.args[0].is_table())
    return emit_look_up(expr.op, data_of(expr.args[0]), expr.args[1]);
  if (expr.op == Op::length && expr.args[0].op == Op::neighbours)
    return emit_look_up(expr.op, expr.args[0].args[0].data, expr.args[0].args[1]);
  if (role(expr.op) == Role::aggregate || expr.is_list() || !is_small(expr.value)) usable_ = false;
  if (!usable_) return 0;
  if (expr.is_constant()) {
    for (const auto& [place, value] : constants_) {
      if (value == to_word(expr.value)) return place;
    }
    return constants_.emplace_back(fresh(), to_word(expr.value)).first;
  }
  if (expr.op == Op::choice) return emit_choice(expr);
  const Expr& last = expr.args.back();
  if (last.is_constant() && last.value == (expr.op == Op::multiply ? 1 : 0) &&
      (expr.op == Op::add || expr.op == Op::subtract || expr.op == Op::multiply)) {
    return emit(expr.args[0]);
  }
  const std::uint8_t a = emit(expr.args[0]);
  const std::uint8_t to = fresh();
  if (role(expr.op) != Role::connective) {
    const std::uint8_t b = expr.args.size() > 1 ? emit(last) : a;
    code_.push_back({expr.op, to, a, b});
    slow_work_ += slow_work_of(expr.op);
    return to;
  }
  const std::size_t jump = code_.size();
  code_.push_back({expr.op, to, a, 0});
  const std::uint8_t b = emit(last);
  code_.push_back({Op::not_equal, to, b, emit(Expr::constant(0))});
  land(jump);
  return to;
}

std::uint8_t Program::emit_choice(const Expr& expr) {
  const std::uint8_t condition = emit(expr.args[0]);
  const std::uint8_t to = fresh();
  const auto branch = [&](Op skip, const Expr& value) {
    const std::size_t jump = code_.size();
    code_.push_back({skip, fresh(), condition, 0});
    const std::uint8_t from = emit(value);
    code_.push_back({Op::max, to, from, from});
    land(jump);
  };
  branch(Op::both, expr.args[1]);
  branch(Op::either, expr.args[2]);
  return to;
}

std::uint8_t Program::emit_look_up(Op op, std::shared_ptr<const Data> table, const Expr& place) {
  const std::uint8_t a = emit(place);
  const std::uint8_t to = fresh();
  usable_ = usable_ && table != nullptr;
  if (!usable_) return 0;
  code_.push_back({op, to, a, static_cast<std::uint8_t>(tables_.size())});
  tables_.push_back(std::move(table));
  return to;
}

bool Program::look_up(const Instruction& step, Word place, Word& to) const {
  const Data& table = *tables_[step.b];
  if (step.op == Op::length) {
    to = std::ssize(table.neighbours(place));
    return true;
  }
  if (place < 0 || place >= std::ssize(table.numbers())) return false;
  to = table.numbers()[place];
  return true;
}

/// Makes the jump skip all the code after it so far.
void Program::land(std::size_t jump) {
  usable_ = usable_ && code_.size() - jump <= 255;
  code_[jump].b = static_cast<std::uint8_t>(code_.size() - jump - 1);
}

Program::Block Program::compile(const std::vector<Expr>& exprs) {
  Block block{static_cast<std::uint32_t>(code_.size())};
  for (const Expr& expr : exprs) block.results.push_back(emit(expr));
  block.end = static_cast<std::uint32_t>(code_.size());
  return block;
}

bool Program::execute(const Block& block, Registers& registers) const {
  const Instruction* const end = code_.data() + block.end;
  for (const Instruction* at = code_.data() + block.begin; at != end; ++at) {
    const Word a = registers[at->a];
    Word& to = registers[at->to];
    if (at->op == Op::both || at->op == Op::either) {
      to = a != 0 ? 1 : 0;
      if ((a != 0) == (at->op == Op::either)) at += at->b;
    } else if (at->op >= Op::length ? !look_up(*at, a, to)
                                    : !operate_on_words(at->op, a, registers[at->b], to)) {
      return false;
    }
  }
  return true;
}

}  // namespace boyi
