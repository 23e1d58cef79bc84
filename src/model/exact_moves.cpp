#include "model/exact_moves.hpp"

#include <array>
#include <set>

#include "base/words.hpp"

namespace boyi {
namespace {

/// A shorter span is gone through plainly.
constexpr int long_span = 64;

std::optional<std::string> complete_list(const RuleFile& file, Position& position, Budget& budget) {
  const auto list = position.begin() + static_cast<Word>(file.width() - 1);
  budget.spend(100 * position.size());
  if (file.unordered) std::sort(list, position.end());
  if (file.positive) position.erase(std::remove(list, position.end(), 0), position.end());
  for (const Condition& one : file.requirements) {
    if (holds(file, one, position, budget)) continue;
    return file.source->at_line(one.line, position.empty()
                                              ? tr("there is no position without heaps")
                                              : tr("there is no position {}", brief(position)));
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> complete_position(const RuleFile& file, Position& position,
                                             Budget& budget) {
  if (file.has_list) return complete_list(file, position, budget);
  const Position typed = file.requirements.empty() ? Position() : position;
  // A `require` on the numbers in hand comes first, as it may be what keeps a default sound.
  const auto unmet = [&]() -> std::optional<std::string> {
    for (const Condition& one : file.requirements) {
      if (!one.test.uses(position.size()) && !holds(file, one, position, budget))
        return file.source->at_line(one.line, tr("there is no position {}", brief(typed)));
    }
    return std::nullopt;
  };
  while (position.size() < file.width()) {
    if (auto cause = file.unordered ? std::nullopt : unmet()) return cause;
    Number n = at_rule(file, file.position_line, position, [&] {
      Number found =
          Evaluator(budget, position).value(file.defaults[position.size() - file.given()]);
      if (found >= 0) return found;
      throw ArithmeticFault(tr("the default of {} is negative", file.names[position.size()]));
    });
    position.push_back(std::move(n));
  }
  if (file.unordered) std::sort(position.begin(), position.end());
  return unmet();
}

std::optional<bool> ending_of(const RuleFile& file, const Position& position, Budget& budget) {
  for (const Condition& ending : file.endings) {
    if (holds(file, ending, position, budget)) return ending.won;
  }
  return std::nullopt;
}

std::optional<Expr> slope(const Expr& expr, std::size_t variable) {
  const auto varies = [&](const Expr& part) { return part.uses(variable, variable + 1); };
  if (!varies(expr)) return Expr::constant(0);
  if (expr.op == Op::variable) return Expr::constant(1);
  if (expr.op != Op::add && expr.op != Op::subtract && expr.op != Op::multiply) return std::nullopt;
  const std::optional<Expr> left = slope(expr.args[0], variable);
  const std::optional<Expr> right = left ? slope(expr.args[1], variable) : std::nullopt;
  if (!right) return std::nullopt;
  if (expr.op != Op::multiply) return Expr::make(expr.op, *left, *right);
  if (!varies(expr.args[0])) return Expr::make(Op::multiply, expr.args[0], *right);
  if (!varies(expr.args[1])) return Expr::make(Op::multiply, *left, expr.args[1]);
  return std::nullopt;
}

bool is_affine(const Expr& expr, std::size_t variable) {
  const auto is_still = [&](std::size_t i) { return !expr.args[i].uses(variable, variable + 1); };
  const auto affine = [&](const Expr& arg) { return is_affine(arg, variable); };
  if (expr.op == Op::variable || !expr.uses(variable, variable + 1)) return true;
  const bool suits = expr.op == Op::add || expr.op == Op::subtract || expr.op == Op::list ||
                     expr.op == Op::joined || expr.op == Op::reverse ||
                     (expr.op == Op::multiply && (is_still(0) || is_still(1))) ||
                     (expr.op == Op::choice && is_still(0)) ||
                     (expr.op == Op::repeated && is_still(1)) ||
                     (expr.op == Op::taken && is_still(2)) ||
                     (expr.op == Op::comprehension && is_still(0) && is_still(1));
  return suits && std::ranges::all_of(expr.args, affine);
}

RuleMoves::RuleMoves(const RuleFile& file, const Position& position, Budget& budget,
                     const Option* aim)
    : width_(file.width()), evaluator_(budget, position) {
  budget.spend(20 * position.size());
  if (file.has_list) evaluator_.list_at(width_ - 1);
  if (aim == nullptr) return;
  for (const Position& part : *aim) aims_.insert(aims_.end(), part.begin(), part.end());
  aimed_numbers_ = file.has_list ? SIZE_MAX : aims_.size();
  if (file.positive) aims_.emplace_back(0);
}

std::vector<RuleMoves::Line> RuleMoves::lines(const Expr& item, std::size_t slot) {
  if (item.uses(slot + 1) || !is_affine(item, slot)) return {};
  std::array<Position, 2> ends;
  try {
    for (const int at : {0, 1}) {
      evaluator_.values()[slot] = at;
      evaluator_.append(item, ends.at(at));
    }
  } catch (const ArithmeticFault&) {
    return {};  // The rule's condition may keep it from happening.
  }
  std::vector<Line> found;
  for (std::size_t i = 0; i < ends[0].size(); ++i)
    found.push_back({ends[0][i], ends[1][i] - ends[0][i]});
  return found;
}

// Leaves out the values of the last loop that would make a number negative.
void RuleMoves::narrow(const Rule& rule, std::size_t slot, Number& low, Number& high) {
  for (const std::vector<Expr>& target : rule.targets) {
    for (const Expr& item : target) {
      for (const auto& [start, step] : lines(item, slot)) {
        if (step < 0) high = std::min(high, floor_divide(start, -step));
        if (step > 0) low = std::max<Number>(low, -floor_divide(start, step));
        if (step == 0 && start < 0) high = low - 1;
      }
    }
  }
}

// The values of a loop at which some number that depends on no later loop meets an aim.
std::optional<Position> RuleMoves::aimed_values(const Rule& rule, std::size_t slot) {
  constexpr int most_lines = 4;
  for (const std::vector<Expr>& target : rule.targets) {
    for (std::size_t i = 0; i < std::min(target.size(), aimed_numbers_); ++i) {
      // A player may name only some of the heaps that a move changes.
      std::set<Number> found;
      int tried = 0;
      for (const auto& [start, step] : lines(target[i], slot)) {
        if (step == 0 || ++tried > most_lines) continue;
        for (const Number& n : aims_) found.emplace((n - start) / step);
      }
      if (tried > 0) return Position(found.begin(), found.end());
    }
  }
  return std::nullopt;
}

std::optional<Option> RuleMoves::option(const Rule& rule) {
  std::vector<std::pair<Position, Number>> parts;
  const auto add = [&](Position start, std::span<const Expr> rest, const Number& count) {
    for (const Expr& item : rest) evaluator_.append(item, start);
    parts.emplace_back(std::move(start), count);
  };
  for (std::size_t i = 0; i < rule.targets.size(); ++i) {
    const std::span<const Expr> target = rule.targets[i];
    const Number count = rule.copies.empty() ? 1 : evaluator_.value(rule.copies[i]);
    if (rule.spreads) {
      for_each_counted(evaluator_, target[0], count, [&](const Number& heap, const Number& times) {
        add({heap}, target.subspan(1), times);
      });
    } else if (count > 0) {
      add({}, target, count);
    }
  }
  Option found;
  for (const auto& part : parts) {
    if (std::ranges::any_of(part.first, [](const Number& n) { return n < 0; })) return std::nullopt;
  }
  for (auto& [part, count] : parts) {
    if (count + found.size() > max_listed_parts) throw TooManyParts();
    found.insert(found.end(), to_word(count) - 1, part);
    found.push_back(std::move(part));
  }
  return found;
}

bool RuleMoves::for_each(const Rule& rule, const OptionVisitor& visit, std::size_t loop) {
  if (loop == rule.loops.size()) {
    const std::optional<Option> found =
        evaluator_.value(rule.condition) != 0 ? option(rule) : std::nullopt;
    return !found || visit(*found);
  }

  const std::size_t slot = width_ + loop;
  evaluator_.values().resize(slot + 1);
  const auto deeper = [&] { return for_each(rule, visit, loop + 1); };
  const Expr& range = rule.loops[loop];
  if (range.op != Op::span) return evaluator_.for_each_in_loop(range, slot, deeper);
  const auto inner = [&](const Number& n) {
    evaluator_.values()[slot] = n;
    return deeper();
  };
  Number low = evaluator_.value(range.args[0]);
  Number high = evaluator_.value(range.args[1]);
  if (high - low <= long_span || !rule.has_fixed_parts())
    return evaluator_.for_each_in_span(low, high, inner);
  if (const auto aimed = aims_.empty() ? std::nullopt : aimed_values(rule, slot)) {
    return std::all_of(aimed->begin(), aimed->end(),
                       [&](const Number& n) { return n < low || n > high || inner(n); });
  }
  if (loop + 1 == rule.loops.size()) {
    narrow(rule, slot, low, high);
    if (low <= high && !rule.condition.uses(slot) && evaluator_.value(rule.condition) == 0)
      return true;
  }
  return evaluator_.for_each_in_span(low, high, inner);
}

bool for_each_option(const RuleFile& file, const Rule& rule, const Position& position,
                     Budget& budget, const OptionVisitor& visit, const Option* aim) {
  const auto pass_on = [&](Option to) {
    budget.spend(100 * to.size());
    for (Position& part : to) {
      if (complete_position(file, part, budget)) return true;
    }
    std::sort(to.begin(), to.end());
    return visit(to);
  };
  return at_rule(file, rule.line, position,
                 [&] { return RuleMoves(file, position, budget, aim).for_each(rule, pass_on); });
}

}  // namespace boyi
