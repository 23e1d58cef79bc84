#include "emit/plan.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace boyi {
namespace {

using CodeType = Code::Type;

void visit_code(const Code& code, const std::function<void(const Code&)>& visit) {
  visit(code);
  for (const Code& arg : code.args) visit_code(arg, visit);
}

void visit_codes(const Block& block, const std::function<void(const Code&)>& visit) {
  block.for_each([&](const Instruction& one) {
    for (const Code& operand : one.operands) visit_code(operand, visit);
  });
}

/// `op` over the truths, without those that cannot matter.
Code connected(Op op, const Codes& truths) {
  const int neutral = op == Op::both ? 1 : 0;
  std::optional<Code> found;
  for (const Code& truth : truths) {
    if (truth.is_constant(neutral)) continue;
    found = found ? Code::operation(op, {*found, truth}) : truth;
  }
  return found.value_or(Code::of_truth(neutral == 1));
}

bool is_named(const Code& code, const std::string& name) {
  return code.kind == Code::Kind::name && code.name == name;
}

}  // namespace

Code Code::constant(const Number& n) { return Code().within(n, n); }

Code Code::named(std::string own_name, Type own_type) {
  Code made = of(Kind::name, own_type, {});
  made.name = std::move(own_name);
  return made;
}

Code Code::of_text(std::string text) {
  Code made = of(Kind::text, Type::text, {});
  made.name = std::move(text);
  return made;
}

Code Code::of_truth(bool truth) {
  Code made = truth ? 1 : 0;
  made.type = Type::truth;
  return made;
}

Code Code::of(Kind own_kind, Type own_type, std::vector<Code> operands) {
  Code made;
  made.kind = own_kind;
  made.type = own_type;
  made.args = std::move(operands);
  if (own_type == Type::truth) made.high = 1;
  return made;
}

Code Code::call(std::string function, Type result, std::vector<Code> operands) {
  Code made = of(Kind::call, result, std::move(operands));
  made.name = std::move(function);
  return made;
}

Code Code::operation(Op own_op, std::vector<Code> operands) {
  Type result =
      std::ranges::count(operands, Type::wide, &Code::type) > 0 ? Type::wide : Type::number;
  if (is_condition(own_op)) result = Type::truth;
  Code made = of(Kind::operation, result, std::move(operands));
  made.op = own_op;
  return made;
}

Code Code::operator[](Code index) const {
  return of(Kind::element, type == Type::lists ? Type::list : Type::number,
            {*this, std::move(index)})
      .within(low, high);
}

Code Code::within(Number least, Number most) const {
  Code bounded = *this;
  bounded.low = std::move(least);
  bounded.high = std::move(most);
  return bounded;
}

Code operator+(Code x, Code y) {
  if (x.kind == Code::Kind::constant && y.kind == Code::Kind::constant)
    return Code::constant(x.low + y.low);
  return y.is_constant(0) ? x : Code::operation(Op::add, {std::move(x), std::move(y)});
}
Code operator-(Code x, Code y) {
  return y.is_constant(0) ? x : Code::operation(Op::subtract, {std::move(x), std::move(y)});
}
Code operator*(Code x, Code y) {
  if (x.is_constant(1)) return y;
  return y.is_constant(1) ? x : Code::operation(Op::multiply, {std::move(x), std::move(y)});
}
Code operator/(Code x, Code y) {
  return y.is_constant(1) ? x : Code::operation(Op::divide, {std::move(x), std::move(y)});
}
Code operator%(Code x, Code y) {
  return Code::operation(Op::remainder, {std::move(x), std::move(y)});
}
Code operator^(Code x, Code y) {
  return Code::operation(Op::bit_xor, {std::move(x), std::move(y)});
}
Code operator<(Code x, Code y) { return Code::operation(Op::less, {std::move(x), std::move(y)}); }
Code operator<=(Code x, Code y) {
  return Code::operation(Op::less_equal, {std::move(x), std::move(y)});
}
Code operator>(Code x, Code y) { return std::move(y) < std::move(x); }
Code operator>=(Code x, Code y) { return std::move(y) <= std::move(x); }
Code is_equal(Code x, Code y) { return Code::operation(Op::equal, {std::move(x), std::move(y)}); }
Code differs(Code x, Code y) {
  return Code::operation(Op::not_equal, {std::move(x), std::move(y)});
}

Code negation(Code truth) {
  assert(truth.type == CodeType::truth);
  if (truth.kind == Code::Kind::constant) return Code::of_truth(truth.low == 0);
  if (truth.kind == Code::Kind::negation) return truth.args[0];
  if (truth.op == Op::equal) return differs(truth.args[0], truth.args[1]);
  if (truth.op == Op::not_equal) return is_equal(truth.args[0], truth.args[1]);
  if (truth.op == Op::less) return truth.args[0] >= truth.args[1];
  if (truth.op == Op::less_equal) return truth.args[0] > truth.args[1];
  return Code::of(Code::Kind::negation, CodeType::truth, {std::move(truth)});
}

Code all_hold(const Codes& truths) { return connected(Op::both, truths); }
Code any_holds(const Codes& truths) { return connected(Op::either, truths); }

Code chosen(Code truth, const Code& then, const Code& otherwise) {
  if (truth.kind == Code::Kind::constant) return truth.low != 0 ? then : otherwise;
  if (truth.kind == Code::Kind::negation) return chosen(truth.args[0], otherwise, then);
  const CodeType type = std::max(then.type, otherwise.type);
  return Code::of(Code::Kind::choice, type, {std::move(truth), then, otherwise})
      .within(std::min(then.low, otherwise.low), std::max(then.high, otherwise.high));
}

Code converted(Code value, CodeType type) {
  if (value.type == type) return value;
  return Code::of(Code::Kind::conversion, type, {value}).within(value.low, value.high);
}

Code list_of(Codes numbers) {
  Code list = Code::of(Code::Kind::list, CodeType::list, std::move(numbers));
  for (const Code& number : list.args) {
    assert(number.type == CodeType::number);
    list.low = &number == list.args.data() ? number.low : std::min(list.low, number.low);
    list.high = std::max(list.high, number.high);
  }
  return list;
}

Codes concatenated(Codes first, const Codes& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Instruction& Block::add(Action action, Codes operands) {
  return instructions_.emplace_back(Instruction{action, std::move(operands)});
}

void Block::comment(std::string text) { add(Action::comment, {Code::of_text(std::move(text))}); }

Code Block::declare(Code variable, std::optional<Code> value) {
  assert(variable.kind == Code::Kind::name);
  Instruction& made = add(Action::declare, {variable});
  if (value) made.operands.push_back(std::move(*value));
  return variable;
}

void Block::assign(Code target, Code value) {
  add(Action::assign, {std::move(target), std::move(value)});
}
void Block::update(Code target, Op op, Code value) {
  add(Action::update, {std::move(target), std::move(value)}).op = op;
}
void Block::append(Code list, Code item) {
  add(Action::append, {std::move(list), std::move(item)});
}
void Block::clear(Code container) { add(Action::clear, {std::move(container)}); }
void Block::exchange(Code x, Code y) { add(Action::exchange, {std::move(x), std::move(y)}); }
void Block::run(Code call) { add(Action::run, {std::move(call)}); }

void Block::write(Code value) {
  if (value.kind == Code::Kind::text && value.name.empty()) return;
  Instruction* last = instructions_.empty() ? nullptr : &instructions_.back();
  if (value.kind != Code::Kind::text || last == nullptr || last->action != Action::write ||
      last->operands[0].type != CodeType::text) {
    add(Action::write, {std::move(value)});
    return;
  }
  // A text joins the one before it, or each of those that a choice has.
  const auto extend = [&](const auto& self, Code& text) -> void {
    if (text.kind == Code::Kind::text) {
      text.name += value.name;
    } else {
      self(self, text.args[1]);
      self(self, text.args[2]);
    }
  };
  extend(extend, last->operands[0]);
}

void Block::stop(std::string why) {
  run(Code::call("stop", CodeType::none, {Code::of_text(std::move(why))}));
}
void Block::give(std::optional<Code> result) {
  add(Action::give, result ? Codes{*result} : Codes());
}
void Block::leave_loop() { add(Action::leave_loop, {}); }
void Block::next_turn() { add(Action::next_turn, {}); }

void Block::splice(Block other) { instructions_.splice(instructions_.end(), other.instructions_); }

Block& Block::when(Code truth) {
  assert(truth.type == CodeType::truth);
  return truth.is_constant(1) ? *this : add(Action::when, {std::move(truth)}).body;
}

std::pair<Block&, Block&> Block::when_or_else(Code truth) {
  Instruction& made = add(Action::when, {std::move(truth)});
  return {made.body, made.otherwise};
}

Block& Block::repeat_while(Code truth) {
  return add(Action::repeat_while, {std::move(truth)}).body;
}
Block& Block::repeat_times(Code count) {
  return add(Action::repeat_times, {std::move(count)}).body;
}

Block& Block::count(Code variable, Code first, Code last) {
  return add(Action::count, {std::move(variable), std::move(first), std::move(last)}).body;
}

Block& Block::each(Code variable, Code list) {
  assert(list.kind == Code::Kind::name);
  return add(Action::each, {std::move(variable), std::move(list)}).body;
}

void Block::for_each(const std::function<void(const Instruction&)>& visit) const {
  for (const Instruction& one : instructions_) {
    visit(one);
    one.body.for_each(visit);
    one.otherwise.for_each(visit);
  }
}

bool Block::reads(const std::string& name) const {
  bool is_read = false;
  for_each([&](const Instruction& one) {
    using enum Action;
    const bool only_sets_first = one.action == declare || one.action == assign ||
                                 one.action == update || one.action == count || one.action == each;
    for (const Code& operand : one.operands) {
      if (only_sets_first && &operand == one.operands.data() && operand.kind == Code::Kind::name)
        continue;
      visit_code(operand, [&](const Code& code) { is_read = is_read || is_named(code, name); });
    }
  });
  return is_read;
}

bool Block::assigns(const std::string& name) const {
  bool is_assigned = false;
  for_each([&](const Instruction& one) {
    const bool sets = one.action == Action::assign || one.action == Action::update ||
                      one.action == Action::clear || one.action == Action::exchange;
    if (sets && is_named(one.operands[0], name)) is_assigned = true;
    if (one.action == Action::exchange && is_named(one.operands[1], name)) is_assigned = true;
  });
  return is_assigned;
}

void ProgramPlan::prune() {
  std::set<std::string> used = {functions.back().name};
  for (auto function = functions.rbegin(); function != functions.rend(); ++function) {
    if (!used.contains(function->name)) continue;
    visit_codes(function->body, [&](const Code& code) {
      if (code.kind == Code::Kind::name || code.kind == Code::Kind::call) used.insert(code.name);
    });
  }
  std::erase_if(functions, [&](const Function& one) { return !used.contains(one.name); });
  std::erase_if(globals, [&](const Global& one) { return !used.contains(one.variable.name); });
}

void ProgramPlan::for_each_code(const std::function<void(const Code&)>& visit) const {
  for (const Global& global : globals) visit(global.variable);
  for (const Function& function : functions) {
    std::ranges::for_each(function.parameters, visit);
    visit_codes(function.body, visit);
  }
}

std::string Namer::fresh(const std::string& wanted) {
  const bool is_plain = !wanted.empty() && std::ranges::all_of(wanted, is_ascii) &&
                        wanted.find("__") == std::string::npos && !wanted.ends_with("_at");
  std::string stem = is_plain ? wanted : "x";
  if (is_reserved_(stem)) stem = "the_" + lower_case(stem.substr(stem[0] == '_' ? 1 : 0));
  for (int i = 1;; ++i) {
    std::string name = i == 1 ? stem : fmt::format("{}_{}", stem, i);
    if (taken_.insert(name).second) return name;
  }
}

std::string Namer::shared(const std::string& wanted, bool is_own) {
  std::string& name = shared_[{wanted, is_own}];
  if (name.empty()) name = fresh(wanted);
  return name;
}

}  // namespace boyi
