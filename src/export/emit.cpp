// Stand-alone C++17 programs that answer a judge's input.
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "boyi/discover.hpp"
#include "export/decider.hpp"
#include "input/text_input.hpp"
#include "language/endless.hpp"
#include "language/lowering.hpp"
#include "language/parser.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

std::string includes_for(const std::string& body) {
  const std::vector<std::pair<const char*, std::vector<const char*>>> headers = {
      {"algorithm",
       {"std::min", "std::max", "std::sort", "std::find", "std::binary_search", "std::remove",
        "std::swap", "std::any_of"}},
      {"climits", {"LLONG_MAX"}},
      {"cmath", {"std::sqrt"}},
      {"cstdio", {"main"}},
      {"cstdlib", {"std::exit"}},
      {"cstring", {"std::strchr"}},
      {"functional", {"std::function"}},
      {"map", {"std::map"}},
      {"set", {"std::set"}},
      {"string", {"std::string"}},
      {"vector", {"std::vector"}}};
  std::string text;
  for (const auto& [header, names] : headers) {
    if (std::ranges::any_of(names,
                            [&](const char* name) { return body.find(name) != std::string::npos; }))
      text += fmt::format("#include <{}>\n", header);
  }
  return text;
}

/// Marks each operand of a function, and each variable of a loop, that its function never uses.
std::string with_unused_marked(std::string code) {
  const auto is_in_name = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  for (const std::string_view type : {"Number ", "Wide ", "const List& ", "List "}) {
    for (std::size_t at = 0; (at = code.find(type, at + 1)) != std::string::npos;) {
      const std::size_t start = at + type.size();
      const std::size_t end =
          std::find_if_not(code.begin() + static_cast<Word>(start), code.end(), is_in_name) -
          code.begin();
      const std::string name = code.substr(start, end - start);
      const std::string_view rest =
          std::string_view(code).substr(end, code.find("\n}\n", end) - end);
      bool is_used = !rest.starts_with(',') && !rest.starts_with(')') && !rest.starts_with(" :");
      is_used = is_used || (code[at - 1] != '(' && code[at - 2] != ',');
      for (std::size_t use = 0;
           !is_used && (use = rest.find(name, use + 1)) != std::string_view::npos;)
        is_used = !is_in_name(rest[use - 1]) &&
                  (use + name.size() == rest.size() || !is_in_name(rest[use + name.size()]));
      constexpr std::string_view mark = "[[maybe_unused]] ";
      if (!is_used) code.insert(std::exchange(at, at + mark.size()), mark);
    }
  }
  return code;
}

/// "k = 6", or "amounts = {1, 3, 4}".
std::string setting_text(const std::string& name, const Expr& value) {
  constexpr std::size_t most_members = 30;
  if (value.op != Op::list) return fmt::format("{} = {}", name, brief(value.value));
  Names members;
  for (const Expr& member : value.args) members.push_back(brief(member.value).spelled());
  if (members.size() > most_members) {
    members.resize(most_members);
    members.emplace_back("...");
  }
  return fmt::format("{} = {{{}}}", name, fmt::join(members, ", "));
}

/// The parameters that the program does not read, with the values that it is written for.
Names fixed_parameters(const EmitJob& job) {
  const Ruleset& game = job.game.ruleset();
  std::vector<Parameter> parameters;
  if (job.rules() != nullptr) {
    parameters = job.rules()->parameters;
  } else if (const auto general =
                 game.theorem.general ? game.theorem.general(job.game.misere()) : std::nullopt) {
    for (const auto& [name, value] : general->parameters)
      parameters.push_back({name, 0, Expr::constant(value)});
  }
  Names settings;
  for (const Parameter& one : parameters) {
    const bool is_read = std::ranges::count(job.parameters(), one.name, &Layout::Field::name) > 0;
    if (!is_read && !one.value.uses(0)) settings.push_back(setting_text(one.name, one.value));
  }
  return settings;
}

/// What the program is for, and what it rests on. It is the same in every language.
std::string heading(const EmitJob& job, const Decider& decider) {
  const LanguageScope scope(Language::english);
  std::string text = job.game.name();
  const bool is_family = !job.parameters().empty() && !job.game.ruleset().theorem.source.empty();
  if (is_family) text = text.substr(0, text.find(':'));
  if (job.game.misere()) text += ", misère";
  if (const Names fixed = fixed_parameters(job); !fixed.empty())
    text += fmt::format("\nFor {}.", fmt::join(fixed, ", "));
  return cpp_comment(
      fmt::format("{}\n{}\n{} for numbers {}. It stops at an input that it cannot answer.", text,
                  decider.theorem, decider.is_conjecture ? "If that holds, exact" : "Exact",
                  job.options.upto ? "up to " + job.bound().get_str() : "below 2^63"));
}

std::string program_with(const EmitJob& job, const Decider& decider, CppWriter& cpp) {
  std::string game = "\n" + decider.code + "\n";
  if (job.needs_moves) game += moves_code(job, decider, cpp);
  cpp.may_stop = true;
  const std::string allowed = allowed_code(job, cpp);
  const CaseChecks checks = {.parameters = !allowed.empty(),
                             .position = may_lack_position(job, cpp)};
  if (checks.parameters) game += allowed + "\n";
  const bool has_exists = decider.is_table || job.needs_moves;
  if (checks.position && !has_exists) game += start_exists_code(job, decider, cpp) + "\n";
  const std::string main = main_code(job, decider, checks, cpp);
  const std::string body =
      cpp.preamble() + reader_code(job, main) + with_unused_marked(game) + main;
  return heading(job, decider) + includes_for(body) + "\n" + body;
}

std::string program_by_pattern(const EmitJob& job, bool may_guess) {
  CppWriter cpp;
  const Decider decider = decider_by_pattern(job, cpp, may_guess);
  return program_with(job, decider, cpp);
}

std::string program_by_table(const EmitJob& job) {
  CppWriter cpp;
  const Decider decider = decider_by_table(job, cpp);
  return program_with(job, decider, cpp);
}

bool is_stop(const Error& error) {
  const auto* limit = dynamic_cast<const LimitError*>(&error);
  return limit != nullptr && limit->cause() == LimitError::Cause::stop;
}

/// Whether a table gives an exact program that is fit to run, so that no conjecture is needed.
bool has_small_table(const EmitJob& job) {
  if (!job.options.upto || job.rules() == nullptr) return false;
  try {
    CppWriter cpp;
    return decider_by_table(job, cpp).is_small_table;
  } catch (const Error& error) {
    if (is_stop(error)) throw;
    return false;
  }
}

std::string program_for(const EmitJob& job) {
  if (job.options.upto && (job.bound() < 0 || job.bound() > largest_cpp_number()))
    throw InputError(phrase("`upto` must be below 2^63"));
  if (job.options.batch.json)
    throw InputError(phrase("a program prints verdicts or `print`, not `json`"));
  if (job.needs_moves && !job.options.upto)
    throw Error(phrase(
        "a program finds {moves}, {least} and {most} by trying every move, so it needs `upto`"));
  const bool may_guess = job.options.batch.limits.guess && !has_small_table(job);
  try {
    return program_by_pattern(job, may_guess);
  } catch (const InputError&) {
    throw;
  } catch (const Error& error) {
    if (job.rules() == nullptr || is_stop(error)) throw;
    if (job.options.upto) return program_by_table(job);
    if (dynamic_cast<const Inexpressible*>(&error) != nullptr) throw;
    throw Error(phrase("{}\nWith `upto` the program fills a table from the rules instead.", error));
  }
}

}  // namespace

EmitJob::EmitJob(GameFamily games, const EmitOptions& wanted)
    : family(std::move(games)),
      options(wanted),
      layout(family, wanted.batch, wanted.heaps),
      pieces(printed_pieces(wanted.batch)),
      game(family.make(member_options())) {
  using enum Printed::Field;
  for (const Printed& piece : pieces) {
    needs_values = needs_values || piece.field == grundy;
    needs_moves =
        needs_moves || piece.field == moves || piece.field == least || piece.field == most;
  }
  if (needs_values && game.misere())
    throw InputError(phrase("`print` has {grundy}, but misère play has no Grundy values"));
  if (needs_values) game.ruleset().check_has_values();
  if (layout.is_sum && !layout.by_lines) game.ruleset().check_can_be_added(game.misere());
  needs_values = needs_values || (layout.is_sum && !layout.by_lines);

  const RuleFile* own = game.ruleset().written();
  if (own == nullptr) return;
  if (parameters().empty()) {
    rules_ = *own;
    return;
  }
  // A parameter that is read becomes a variable, and so does one that follows from it.
  const bool is_general = !family.general_rules.empty();
  rules_ =
      parse_rules(is_general ? family.general_rules : own->source->text, own->source->name).file;
  Budget budget(options.batch.limits);
  for (std::size_t i = 0; i < rules_->parameters.size(); ++i) {
    Parameter& parameter = rules_->parameters[i];
    const auto read = std::ranges::find(parameters(), parameter.name, &Layout::Field::name);
    const Expr derived = bound_value(parameter.value, budget);
    if (read != parameters().end()) {
      parameter.value = {.op = read->is_list ? Op::list_variable : Op::variable,
                         .slot = parameter_slot + (read - parameters().begin())};
    } else {
      parameter.value = derived.uses(0) && !own->settings.contains(parameter.name)
                            ? derived
                            : own->parameters.at(i).value;
    }
  }
  if (static_cast<std::size_t>(std::ranges::count_if(rules_->parameters, [](const Parameter& one) {
        return one.value.is_variable();
      })) < parameters().size()) {
    rules_.reset();  // This member's rules lack a parameter of its family.
    return;
  }
  rules_->endless_play_draws = own->endless_play_draws;
  rules_->transform([&](const Expr& expr) { return lowered(bound_value(expr, budget), budget); });
  end_ranges(*rules_, budget);
}

Names EmitJob::parameter_names() const {
  Names names;
  for (const Layout::Field& field : parameters()) names.push_back(field.name);
  return names;
}

// Any member will do, so a catalogue's missing parameters are 1.
GameOptions EmitJob::member_options() const {
  GameOptions chosen = options.batch.game;
  chosen.limits = options.batch.limits;
  if (parameters().empty()) return chosen;
  try {
    family.make(chosen);
  } catch (const InputError&) {
    for (const Layout::Field& field : parameters()) chosen.settings.try_emplace(field.name, "1");
  }
  return chosen;
}

Expr EmitJob::bound_value(const Expr& expr, Budget& budget) const {
  return boyi::bound(expr, rules_->parameters, budget);
}

std::string EmitJob::declare_unchecked(CppWriter& cpp, const Names& names, bool has_list) const {
  Names declared;
  const auto add = [&](std::size_t slot, const std::string& name, bool is_list, bool is_set) {
    CppExpression& variable = cpp.variables[slot] = {cpp.shared_name(name), 0, bound()};
    if (is_list) variable.type = CppExpression::Type::list;
    const std::string type = !is_list ? "Number"
                             : is_set ? "const " + cpp.use("List") + "&"
                                      : cpp.use("List");
    declared.push_back(type + " " + variable.code);
  };
  for (std::size_t i = 0; i < names.size(); ++i)
    add(i, names[i], has_list && i + 1 == names.size(), false);
  for (std::size_t i = 0; i < parameters().size(); ++i)
    add(parameter_slot + i, parameters()[i].name, parameters()[i].is_list, true);
  return fmt::to_string(fmt::join(declared, ", "));
}

std::string EmitJob::declare(CppWriter& cpp, const Names& names, bool has_list) const {
  std::string declared = declare_unchecked(cpp, names, has_list);
  for (std::size_t i = 0; rules() != nullptr && i < rules()->requirements.size(); ++i) {
    const Expr& test = rules()->requirements[i].test;
    if (!test.uses(0, parameter_slot)) cpp.assume(test);
  }
  return declared;
}

std::string EmitJob::declare_start(CppWriter& cpp, const Names& names, bool has_list) const {
  std::string declared = declare(cpp, names, has_list);
  if (rules() == nullptr || rules()->defaults.empty()) return declared;
  for (std::size_t i = layout.width; i < names.size(); ++i) {
    CppExpression& number = cpp.variables.at(i);
    number.high = std::max(number.high, cpp.value(rules()->defaults.at(i - rules()->given())).high);
    if (number.high <= largest_cpp_number()) continue;
    number.type = CppExpression::Type::wide;
    declared.replace(declared.rfind("Number " + number.code), std::string_view("Number").size(),
                     cpp.use("Wide"));
  }
  return declared;
}

std::string EmitJob::tidying(CppWriter& cpp, std::size_t width, bool has_list) const {
  const RuleFile* own = game.ruleset().written();
  const auto name = [&](std::size_t slot) { return cpp.variables.at(slot).code; };
  std::string text;
  if (own == nullptr) return text;
  if (has_list && own->positive)
    text += fmt::format("{0}.erase(std::remove({0}.begin(), {0}.end(), 0), {0}.end());\n",
                        name(width - 1));
  if (has_list && own->unordered)
    text += fmt::format("std::sort({0}.begin(), {0}.end());\n", name(width - 1));
  const bool is_sorted =
      own->unordered && !has_list && (own->has_list ? own->width() == 1 : width == own->width());
  for (std::size_t end = width; is_sorted && end > 1; --end) {
    for (std::size_t i = 1; i < end; ++i)
      text += fmt::format("if ({0} > {1}) std::swap({0}, {1});\n", name(i - 1), name(i));
  }
  return text;
}

std::string indented(const std::vector<std::string>& lines) {
  std::string text;
  int depth = 0;
  for (const std::string& some : lines) {
    for (const std::string_view line : split(some, '\n')) {
      if (line.empty()) continue;
      depth -= line.starts_with('}') ? 1 : 0;
      text += std::string(2 * static_cast<std::size_t>(depth), ' ').append(line) + "\n";
      depth += line.ends_with('{') || (line.starts_with("for") && line.ends_with("break;")) ? 1 : 0;
      if (line == "}" && depth == 0) text += "\n";
    }
  }
  if (text.ends_with("\n\n")) text.pop_back();
  return text;
}

std::string emit(std::string_view game, const EmitOptions& options) {
  return program_for(EmitJob(open_family(game), options));
}

std::string emit_rules(std::string_view text, const EmitOptions& options, const std::string& name) {
  return program_for(EmitJob(read_family(text_reader(text), name), options));
}

}  // namespace boyi
