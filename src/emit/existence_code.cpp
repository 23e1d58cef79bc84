#include "emit/existence_code.hpp"

namespace boyi {
namespace {

bool is_on_position(const Condition& requirement) {
  return requirement.test.uses(0, EmitJob::parameter_slot);
}

/// Whether there is a game with this value of one parameter. A catalogue game may have no `require`
/// to say so.
bool has_member(const EmitJob& job, const std::string& name, const char* value) {
  GameOptions options = member_options(job.family, job.options.batch, job.layout);
  options.settings[name] = value;
  try {
    job.family.make(options);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// Of a game whose parameters are not those of a rule text. It may refuse 0, and an empty set.
Codes catalogue_tests(const Draft& draft) {
  Codes tests;
  for (std::size_t i = 0; i < draft.job.parameters().size(); ++i) {
    const auto& [name, is_set, kind] = draft.job.parameters()[i];
    if (is_data(kind)) continue;
    const Code code = draft.parameters()[i];
    if (is_set && !has_member(draft.job, name, "{}")) tests.push_back(code.length() > 0);
    if (has_member(draft.job, name, "0")) continue;
    tests.push_back(is_set ? negation(Code::call("contains", Code::Type::truth, {code, 0}))
                           : code > 0);
  }
  return tests;
}

/// Whether a default may be negative, or have no value.
bool may_lack_default(Draft trial) {
  const RuleFile& rules = *trial.job.rules();
  trial.begin("trial", Code::Type::none, rules.names, rules.has_list);
  const std::size_t checks = trial.fault_checks();
  const auto is_negative = [&](const Expr& start) { return trial.value(start).low < 0; };
  return std::ranges::any_of(rules.defaults, is_negative) || trial.fault_checks() > checks;
}

}  // namespace

bool restricts_positions(const RuleFile& rules) {
  return std::ranges::any_of(rules.requirements, is_on_position);
}

void give_requirements(Draft& draft, Block& block) {
  const RuleFile& rules = *draft.job.rules();
  if (restricts_positions(rules)) draft.tidy(block, rules.width(), rules.has_list);
  Codes tests;
  for (const Condition& one : rules.requirements) {
    if (is_on_position(one)) tests.push_back(draft.condition(one.test));
  }
  block.give(all_hold(tests));
}

std::map<std::size_t, Code> define_presets(Draft& draft) {
  std::map<std::size_t, Code> calls;
  const RuleFile* rules = draft.job.rules();
  if (rules == nullptr) return calls;
  for (const auto& [slot, preset] : rules->presets) {
    const Code::Type type = preset.is_list() ? Code::Type::list : Code::Type::number;
    Function made =
        draft.begin("start_of_" + rules->names[slot], type,
                    {rules->names.begin(), rules->names.begin() + static_cast<Word>(slot)});
    const Code start = draft.held(made.body, "start", draft.narrow(draft.value(preset)));
    const Code number = preset.is_list() ? draft.local("number") : start;
    Codes faults;
    if (start.low < 0) faults.push_back(number < 0);
    if (start.high > draft.bound) faults.push_back(number > Code::constant(draft.bound));
    if (!faults.empty())
      (preset.is_list() ? made.body.each(number, start) : made.body)
          .when(any_holds(faults))
          .stop("a default is negative, or beyond the range of this program");
    made.body.give(start);
    calls[slot] = Code::call(draft.define(std::move(made)), type).within(0, draft.bound);
  }
  return calls;
}

std::optional<std::string> define_parameter_check(Draft& draft) {
  const EmitJob& job = draft.job;
  Function allowed = draft.begin_unchecked("allowed", Code::Type::truth);
  Codes tests;
  if (job.rules() == nullptr || !job.family.general_rules.empty()) {
    tests = catalogue_tests(draft);
  } else {
    for (const Condition& one : job.rules()->requirements) {
      if (!is_on_position(one) && one.test.uses(0)) tests.push_back(draft.condition(one.test));
    }
  }
  if (tests.empty()) return std::nullopt;
  allowed.body.give(all_hold(tests));
  return draft.define(std::move(allowed));
}

std::optional<std::string> define_start_check(Draft& draft, const Decider& decider) {
  if (draft.job.rules() == nullptr) return std::nullopt;
  const RuleFile& rules = *draft.job.rules();
  if (!restricts_positions(rules) && !may_lack_default(draft)) return std::nullopt;
  Names passed = rules.names;
  if (!rules.has_list) passed.resize(std::min(decider.width, rules.width()));
  Function check = draft.begin("is_position", Code::Type::truth, passed, rules.has_list);
  for (std::size_t i = rules.given(); i < rules.width(); ++i) {
    if (i >= passed.size()) {
      const Code start = draft.value(rules.defaults[i - rules.given()]);
      const Code number = Code::named(draft.names.users(rules.names[i]), start.type);
      draft.variables[i] =
          check.body.declare(number.within(0, std::max<Number>(start.high, 0)), start);
    }
    check.body.when(draft.variables.at(i) < 0).give(Code::of_truth(false));
  }
  give_requirements(draft, check.body);
  return draft.define(std::move(check));
}

}  // namespace boyi
