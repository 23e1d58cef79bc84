// What `batch` refuses of a case that is well formed: parameters that the game does not allow, and
// positions that it does not have. The rest of a program may then rely on every `require`.
#include <fmt/ranges.h>

#include "export/decider.hpp"

namespace boyi {
namespace {

bool is_on_position(const Condition& requirement) {
  return requirement.test.uses(0, EmitJob::parameter_slot);
}

/// Whether there is a game with this value of one parameter. A catalogue game may have no `require`
/// to say so.
bool has_member(const EmitJob& job, const std::string& name, const char* value) {
  GameOptions options = job.member_options();
  options.settings[name] = value;
  try {
    job.family.make(options);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// Of a game whose parameters are not those of a rule text. It may refuse 0, and an empty set.
Names catalogue_tests(const EmitJob& job, const CppWriter& cpp) {
  Names tests;
  for (std::size_t i = 0; i < job.parameters().size(); ++i) {
    const auto& [name, is_set] = job.parameters()[i];
    const std::string& code = cpp.variables.at(EmitJob::parameter_slot + i).code;
    if (is_set && !has_member(job, name, "{}")) tests.push_back("!" + code + ".empty()");
    if (has_member(job, name, "0")) continue;
    tests.push_back(is_set ? fmt::format("std::find({0}.begin(), {0}.end(), 0) == {0}.end()", code)
                           : code + " > 0");
  }
  return tests;
}

/// The conditions, joined by "and".
std::string all_of_code(const std::vector<Expr>& conditions, CppWriter& cpp) {
  if (conditions.empty()) return "true";
  return cpp.condition(Expr::fold(Op::both, conditions, 1));
}

}  // namespace

std::string allowed_code(const EmitJob& job, CppWriter& cpp) {
  if (job.parameters().empty()) return "";
  const std::string declared = job.declare_unchecked(cpp, {}, false);
  std::string test;
  if (job.rules() == nullptr || !job.family.general_rules.empty()) {
    test = fmt::to_string(fmt::join(catalogue_tests(job, cpp), " && "));
  } else {
    std::vector<Expr> conditions;
    for (const Condition& one : job.rules()->requirements) {
      if (!is_on_position(one) && one.test.uses(0)) conditions.push_back(one.test);
    }
    if (!conditions.empty()) test = all_of_code(conditions, cpp);
  }
  if (test.empty()) return "";
  return indented({fmt::format("bool allowed({}) {{", declared), "return " + test + ";", "}"});
}

bool may_lack_position(const EmitJob& job, CppWriter cpp) {
  const RuleFile* rules = job.rules();
  if (rules == nullptr) return false;
  if (std::ranges::any_of(rules->requirements, is_on_position)) return true;
  job.declare(cpp, rules->names, rules->has_list);
  const std::size_t checks = cpp.fault_checks();
  for (std::size_t i = rules->given(); i < rules->width(); ++i) {
    const CppExpression number = cpp.value(rules->defaults[i - rules->given()]);
    if (number.low < 0 || cpp.fault_checks() > checks) return true;
    cpp.variables.at(i).high = std::max(number.high, job.bound());
    cpp.variables.at(i).type = number.type;
  }
  return false;
}

std::string requirements_code(const EmitJob& job, CppWriter& cpp) {
  assert(job.rules() != nullptr);
  const RuleFile& rules = *job.rules();
  std::vector<Expr> conditions;
  for (const Condition& one : rules.requirements) {
    if (is_on_position(one)) conditions.push_back(one.test);
  }
  const std::string tidying =
      conditions.empty() ? "" : job.tidying(cpp, rules.width(), rules.has_list);
  return fmt::format("{}return {};", tidying, all_of_code(conditions, cpp));
}

std::string start_exists_code(const EmitJob& job, const Decider& decider, CppWriter& cpp) {
  assert(job.rules() != nullptr);
  const RuleFile& rules = *job.rules();
  Names passed = rules.names;
  if (!rules.has_list) passed.resize(decider.width);
  std::vector<std::string> lines = {
      fmt::format("bool exists({}) {{", job.declare_start(cpp, passed, rules.has_list))};
  for (std::size_t i = rules.given(); i < rules.width(); ++i) {
    const std::string name = cpp.shared_name(rules.names[i]);
    if (i >= passed.size()) {
      const CppExpression number = cpp.value(rules.defaults[i - rules.given()]);
      lines.push_back(fmt::format("{} {} = {};", cpp_type(number), name, number.code));
      cpp.variables[i] = {name, 0, std::max<Number>(number.high, 0), number.type};
    }
    lines.push_back(fmt::format("if ({} < 0) return false;", name));
  }
  lines.insert(lines.end(), {requirements_code(job, cpp), "}"});
  return indented(lines);
}

}  // namespace boyi
