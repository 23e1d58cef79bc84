#include "language/rule_file.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "language/endless.hpp"
#include "language/evaluator.hpp"
#include "language/lowering.hpp"
#include "language/parser.hpp"

namespace boyi {
namespace {

constexpr std::size_t max_set_size = 100'000;

/// A number, or a set with its spans spelled out.
Expr evaluated(const Expr& value, Budget& budget) {
  if (value.uses(0)) {
    if (std::ranges::count(value.args, Op::span, &Expr::op) == 0) return value;
    throw ArithmeticFault(
        phrase("a set with ranges cannot depend on a parameter that takes every value"));
  }
  Evaluator evaluator(budget);
  if (value.op != Op::list) return Expr::constant(evaluator.value(value));
  std::vector<Expr> members;
  for (const Expr& item : value.args) {
    Number first = evaluator.value(item.op == Op::span ? item.args[0] : item);
    const Number last = item.op == Op::span ? evaluator.value(item.args[1]) : first;
    if (last < first || last - first + members.size() >= max_set_size)
      throw ArithmeticFault(phrase("a set has 100,000 numbers at most, and its ranges go upwards"));
    budget.require_memory(Number(last - first + 1).get_d() * static_cast<double>(bytes_of(last)));
    for (; first <= last; ++first) members.push_back(Expr::constant(first));
  }
  return Expr::make(Op::list, std::move(members));
}

Expr value_of(const Parameter& parameter, const Expr& written, Budget& budget) {
  Expr value = evaluated(written, budget);
  if (!is_graph(parameter.kind)) return value;
  if (value.uses(0))
    throw ArithmeticFault(phrase("a graph cannot depend on a parameter that takes every value"));
  std::vector<Word> ends;
  ends.reserve(value.args.size());
  for (const Expr& end : value.args) ends.push_back(clamp_to_word(end.value));
  return Expr::of_data(std::make_shared<Data>(parameter.kind, std::move(ends)));
}

void note_parameters(const Expr& expr, std::set<std::size_t>& used) {
  if (expr.op == Op::parameter) used.insert(expr.slot);
  for (const Expr& arg : expr.args) note_parameters(arg, used);
}

}  // namespace

void Rule::transform(const std::function<Expr(const Expr&)>& change) {
  for (Expr& range : loops) range = change(range);
  for (std::vector<Expr>& target : targets) {
    for (Expr& number : target) number = change(number);
  }
  condition = change(condition);
  for (Expr& count : copies) count = change(count);
  if (score) score = change(*score);
}

bool Rule::any_of(const std::function<bool(const Expr&)>& test) const {
  const auto any_in = [&](const std::vector<Expr>& row) { return std::ranges::any_of(row, test); };
  return any_in(loops) || std::ranges::any_of(targets, any_in) || test(condition) ||
         any_in(copies) || (score && test(*score));
}

Phrase Source::at_line(int line, const Phrase& message) const {
  constexpr std::size_t most_quoted = 200;
  const std::string_view written = lines.at(line - 1);
  Phrase quoted = printable(trim(written).substr(0, most_quoted));
  if (const std::size_t comment = written.find("# "); is_built_in && comment != std::string::npos)
    quoted = phrase(written.substr(comment + 2));
  const Phrase rest = ": " + as_cause(message) + "\n  " + quoted;
  if (is_built_in) return name + rest;
  return placed({name, static_cast<std::size_t>(line)}, fmt::format("{}:{}", name, line) + rest);
}

bool RuleFile::splits() const { return std::ranges::any_of(rules, &Rule::splits); }

bool RuleFile::can_draw() const {
  return has_scores || endless_play_draws || std::ranges::any_of(endings, &Condition::drawn);
}

bool RuleFile::has_data() const {
  return std::ranges::any_of(parameters, [](const Parameter& one) {
    return is_graph(one.kind) || one.value.op == Op::data;
  });
}

void RuleFile::transform(const std::function<Expr(const Expr&)>& change) {
  for (Expr& value : defaults) value = change(value);
  for (Condition& requirement : requirements) requirement.test = change(requirement.test);
  for (Condition& ending : endings) ending.test = change(ending.test);
  for (Rule& rule : rules) rule.transform(change);
}

void RuleFile::for_each_expr(const std::function<void(const Expr&)>& visit) const {
  RuleFile(*this).transform([&](const Expr& expr) {
    visit(expr);
    return Expr();
  });
}

Expr bound(const Expr& expr, const std::vector<Parameter>& parameters, Budget& budget) {
  return expr.with_leaves([&](const Expr& leaf) {
    if (leaf.op != Op::parameter) return leaf;
    const Expr& value = parameters.at(leaf.slot).value;
    std::size_t bytes = bytes_of(value.value);
    for (const Expr& member : value.args) bytes += sizeof(Expr) + bytes_of(member.value);
    budget.spend(bytes);
    budget.charge(bytes);  // A short file may use a large set many times.
    return value;
  });
}

RuleFile bind_parameters(const Syntax& syntax, const Settings& settings, Budget& budget,
                         const DataSettings& data) {
  RuleFile file = syntax.file;
  file.settings = settings;
  std::vector<std::string> names;
  for (Parameter& parameter : file.parameters) {
    const auto given = settings.find(parameter.name);
    if (given != settings.end()) {
      parameter.value =
          parse_setting(given->second, parameter, {file.parameters.data(), names.size()});
    }
    try {
      parameter.value =
          data.contains(parameter.name)
              ? Expr::of_data(data.at(parameter.name))
              : value_of(parameter, bound(parameter.value, file.parameters, budget), budget);
    } catch (const InputError& fault) {
      throw InputError(given != settings.end()
                           ? phrase("the value of {}: {}", parameter.name, fault)
                           : file.source->at_line(parameter.line, fault.words()));
    }
    names.push_back(parameter.name);
  }
  for (const auto& [name, value] : settings) {
    if (std::count(names.begin(), names.end(), name) > 0) continue;
    throw InputError(phrase("{} has no parameter {}{}", file.source->name, quote(name),
                            suggestion(name, names)));
  }
  file.transform([&](const Expr& expr) { return bound(expr, file.parameters, budget); });
  for (auto& [slot, preset] : file.presets) preset = bound(preset, file.parameters, budget);
  lower(file, budget);
  end_ranges(file, budget);

  std::erase_if(file.requirements, [&](const Condition& requirement) {
    if (requirement.test.uses(0)) return false;
    if (holds(file, requirement, {}, budget)) return true;
    throw InputError(
        file.source->at_line(requirement.line, phrase("the parameters fail this line")));
  });
  return file;
}

std::vector<std::string> only_for_start(const Syntax& syntax) {
  RuleFile play = syntax.file;
  play.defaults.clear();
  std::erase_if(play.requirements, [](const Condition& one) { return !one.test.uses(0); });
  std::set<std::size_t> used;
  play.for_each_expr([&](const Expr& expr) { note_parameters(expr, used); });
  std::vector<std::string> names;
  for (std::size_t i = play.parameters.size(); i-- > 0;) {
    if (used.contains(i)) {
      note_parameters(play.parameters[i].value, used);
    } else {
      names.push_back(play.parameters[i].name);
    }
  }
  return names;
}

bool for_each_instance(Rule rule, std::size_t width, std::size_t loop,
                       const std::vector<Expr>& values,
                       const std::function<bool(const Rule&)>& visit) {
  assert(loop < rule.loops.size());
  rule.loops.erase(rule.loops.begin() + static_cast<std::ptrdiff_t>(loop));
  if (!rule.loop_names.empty())
    rule.loop_names.erase(rule.loop_names.begin() + static_cast<std::ptrdiff_t>(loop));
  std::vector<Expr> slots = variable_row(width + rule.loops.size());
  const auto own = slots.emplace(slots.begin() + static_cast<std::ptrdiff_t>(width + loop));
  return std::all_of(values.begin(), values.end(), [&](const Expr& value) {
    *own = value;
    Rule instance = rule;
    instance.transform([&](const Expr& expr) { return expr.with_variables(slots); });
    return visit(instance);
  });
}

}  // namespace boyi
