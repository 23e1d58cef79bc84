#include "emit/job.hpp"

#include "emit/coder.hpp"
#include "language/endless.hpp"
#include "language/lowering.hpp"
#include "language/parser.hpp"

namespace boyi {

EmitJob::EmitJob(GameFamily games, const EmitOptions& wanted)
    : family(std::move(games)),
      options(wanted),
      printer(wanted.language == ProgramLanguage::python ? python_printer : cpp_printer),
      layout(family, wanted.batch, wanted.heaps),
      output(family, wanted.batch, layout),
      game(family.make(member_options(family, wanted.batch, layout))),
      needs_values(output.has(Printed::Field::grundy)) {
  if (options.upto && (*options.upto < 0 || *options.upto > largest_plain_number()))
    throw InputError(phrase("`upto` must be below 2^63"));
  if (options.batch.json)
    throw InputError(phrase("a program prints verdicts or `print`, not `json`"));
  if (options.grundy && !options.claim) throw InputError(phrase("`grundy` needs `claim`"));
  if (needs_values && game.misere())
    throw InputError(phrase("`print` has {grundy}, but misère play has no Grundy values"));
  if (needs_values) game.ruleset().check_has_values();
  if (layout.is_sum && !layout.by_lines) game.ruleset().check_can_be_added(game.misere());
  needs_values = needs_values || (layout.is_sum && !layout.by_lines) ||
                 (output.needs_moves() && shape().splits);

  if (const RuleFile* own = game.ruleset().written())
    rules_ = parameters().empty() ? *own : general_rules(*own);
}

/// A parameter that is read becomes a variable, and so does one that follows from it. Nothing if
/// this member's rules lack a parameter of its family.
std::optional<RuleFile> EmitJob::general_rules(const RuleFile& own) const {
  const bool is_general = !family.general_rules.empty();
  RuleFile rules =
      parse_rules(is_general ? family.general_rules : own.source->text, own.source->name).file;
  Budget budget(options.batch.limits);
  std::size_t variables = 0;
  for (std::size_t i = 0; i < rules.parameters.size(); ++i) {
    Parameter& parameter = rules.parameters[i];
    const auto read = std::ranges::find(parameters(), parameter.name, &Layout::Field::name);
    const Expr derived = bound(parameter.value, rules.parameters, budget);
    if (read != parameters().end()) {
      parameter.value = {.op = is_data(read->kind) ? Op::data_variable
                               : read->is_list     ? Op::list_variable
                                                   : Op::variable,
                         .slot = parameter_slot + (read - parameters().begin())};
      ++variables;
    } else {
      const bool follows = derived.uses(0) && !own.settings.contains(parameter.name) &&
                           !options.batch.game.data.contains(parameter.name);
      parameter.value = follows ? derived : own.parameters.at(i).value;
    }
  }
  if (variables < parameters().size()) return std::nullopt;
  rules.endless_play_draws = own.endless_play_draws;
  rules.transform(
      [&](const Expr& expr) { return lowered(bound(expr, rules.parameters, budget), budget); });
  for (auto& [slot, preset] : rules.presets) preset = bound(preset, rules.parameters, budget);
  end_ranges(rules, budget);
  return rules;
}

Names EmitJob::parameter_names() const {
  Names names;
  for (const Layout::Field& field : parameters()) names.push_back(field.name);
  return names;
}

std::vector<Parameter> EmitJob::all_parameters() const {
  if (rules_) return rules_->parameters;
  std::vector<Parameter> all = parameters_of(game);
  for (std::size_t i = 0; i < parameters().size(); ++i) {
    std::erase_if(all, [&](const Parameter& one) { return one.name == parameters()[i].name; });
    const Op op = is_data(parameters()[i].kind) ? Op::data_variable : Op::variable;
    all.push_back({parameters()[i].name, 0, {.op = op, .slot = parameter_slot + i}});
  }
  return all;
}

std::vector<Expr> EmitJob::family_slots(std::size_t width) const {
  std::vector<Expr> slots = variable_row(width);
  const std::vector<Expr> read = variable_row(varying_names().size(), parameter_slot);
  slots.insert(slots.begin() + static_cast<Word>(std::min(width, shape().given())), read.begin(),
               read.end());
  return slots;
}

}  // namespace boyi
