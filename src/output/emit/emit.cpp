// Stand-alone C++17 programs that answer a judge's input.
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "boyi/discover.hpp"
#include "input/text_input.hpp"
#include "language/endless.hpp"
#include "language/lowering.hpp"
#include "language/parser.hpp"
#include "output/emit/decider.hpp"

namespace boyi {
namespace {

/// Any member will do, so a catalogue's missing parameters are 1.
Game some_member(const GameFamily& family, const Layout& layout, const BatchOptions& batch) {
  GameOptions options = batch.game;
  options.limits = batch.limits;
  try {
    return family.make(options);
  } catch (const InputError&) {
    if (layout.fields.size() == layout.width) throw;
    for (const Layout::Field& field : std::span(layout.fields).subspan(layout.width))
      options.settings.try_emplace(field.name, "1");
    return family.make(options);
  }
}

std::string includes_for(const std::string& body) {
  const std::vector<std::pair<const char*, std::vector<const char*>>> headers = {
      {"algorithm",
       {"std::min", "std::max", "std::sort", "std::find", "std::binary_search", "std::remove",
        "std::swap"}},
      {"cmath", {"std::sqrt"}},
      {"cstdio", {"main"}},
      {"cstdlib", {"std::exit"}},
      {"deque", {"std::deque"}},
      {"functional", {"std::function"}},
      {"map", {"std::map"}},
      {"set", {"std::set"}},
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

std::string program_for(const EmitJob& job, Decider (*decide)(const EmitJob&, CppWriter&)) {
  CppWriter cpp;
  const Decider decider = decide(job, cpp);
  const std::string moves = job.needs_moves ? moves_code(job, decider, cpp) : "";
  const std::string main = main_code(job, decider, cpp);
  const std::string body =
      cpp.preamble() + with_unused_marked("\n" + decider.code + "\n" + moves) + main;
  const std::string& name = job.game.name();
  const bool is_family = !job.parameters().empty() && !job.game.ruleset().theorem.source.empty();
  return cpp_comment(fmt::format(
             "{}{}\n{}\nExact for numbers {}.", is_family ? name.substr(0, name.find(':')) : name,
             job.game.misere() ? ", misère" : "", decider.theorem,
             job.options.upto ? "up to " + job.bound().get_str() : "below 2^63")) +
         includes_for(body) + "\n" + body;
}

std::string program_for(const EmitJob& job) {
  if (job.options.upto && (job.bound() < 0 || job.bound() > largest_cpp_number()))
    throw InputError(tr("`upto` must be below 2^63"));
  if (job.options.batch.json)
    throw InputError(tr("a program prints verdicts or `print`, not `json`"));
  if (job.needs_moves && !job.options.upto)
    throw Error(
        tr("a program finds {moves}, {least} and {most} by trying every move, so it needs `upto`"));
  try {
    return program_for(job, decider_by_pattern);
  } catch (const InputError&) {
    throw;
  } catch (const Error& error) {
    const auto* limit = dynamic_cast<const LimitError*>(&error);
    if (job.rules() == nullptr || (limit != nullptr && limit->cause() == LimitError::Cause::stop))
      throw;
    if (job.options.upto) return program_for(job, decider_by_table);
    if (dynamic_cast<const Inexpressible*>(&error) != nullptr) throw;
    throw Error(
        tr("{}\nWith `upto` the program fills a table from the rules instead.", error.what()));
  }
}

}  // namespace

EmitJob::EmitJob(GameFamily games, const EmitOptions& wanted)
    : family(std::move(games)),
      options(wanted),
      layout(family, wanted.batch, wanted.heaps),
      pieces(printed_pieces(wanted.batch)),
      game(some_member(family, layout, wanted.batch)) {
  using enum Printed::Field;
  for (const Printed& piece : pieces) {
    needs_values = needs_values || piece.field == grundy;
    needs_moves =
        needs_moves || piece.field == moves || piece.field == least || piece.field == most;
  }
  if (needs_values && game.misere())
    throw InputError(tr("`print` has {grundy}, but misère play has no Grundy values"));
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

Expr EmitJob::bound_value(const Expr& expr, Budget& budget) const {
  return boyi::bound(expr, rules_->parameters, budget);
}

std::string EmitJob::declare(CppWriter& cpp, const Names& names, bool has_list) const {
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
  for (std::size_t i = 0; rules() != nullptr && i < rules()->requirements.size(); ++i) {
    const Expr& test = rules()->requirements[i].test;
    if (!test.uses(0, parameter_slot)) cpp.assume(test);
  }
  return fmt::to_string(fmt::join(declared, ", "));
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

std::string emit(const Game& game, const DiscoverOptions& options) {
  if (game.ruleset().is_function)
    throw InputError(tr("a program needs the game in the rule language, not as a function"));
  const GameFamily alone = {.make = [=](const GameOptions& /*options*/) { return game; },
                            .shape = [=] { return game.ruleset().shape; }};
  const EmitOptions wanted = {.batch = {.limits = options.limits}, .heaps = options.heaps};
  return program_for(EmitJob(alone, wanted));
}

}  // namespace boyi
