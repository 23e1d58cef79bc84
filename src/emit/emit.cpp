// Stand-alone programs that answer a judge's input. What is known of the game is settled once, as a
// recipe. A program is then drafted from it, weighed, headed and printed.
#include <fmt/ranges.h>

#include <cmath>

#include "base/text.hpp"
#include "contest/judges.hpp"
#include "emit/case_code.hpp"
#include "emit/recipes.hpp"
#include "emit/search_code.hpp"
#include "input/text_input.hpp"
#include "methods/table.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

constexpr std::size_t most_program_bytes = 64 * 1024 - 1;

/// All that a program is written from.
struct Sources {
  Recipe recipe;
  std::shared_ptr<const AllMoves> formulas;
};

struct Program {
  bool has_wide_numbers() const {
    bool is_wide = false;
    plan.for_each_code(
        [&](const Code& code) { is_wide = is_wide || code.type == Code::Type::wide; });
    return is_wide;
  }

  ProgramPlan plan;
  Decider decider;
  Demand demand;
  Number bound;
};

Program drafted(const EmitJob& job, const Sources& sources,
                const std::optional<Number>& bound = std::nullopt) {
  Draft draft = first_draft(job, bound);
  const Decider decider = sources.recipe(draft);
  define_main(draft, decider, sources.formulas.get());
  draft.plan.prune();
  return {std::move(draft.plan), decider, draft.demand, draft.bound};
}

/// The largest power of ten below the program's bound whose program would suit, as its exponent.
std::optional<int> bound_that_suits(const EmitJob& job, const Sources& sources, const Number& bound,
                                    FunctionRef<bool(const Program&)> suits) {
  std::optional<int> found;
  int low = 1;
  for (int high = static_cast<int>(Number(bound - 1).get_str().size()) - 1; low <= high;) {
    const int middle = (low + high) / 2;
    if (suits(drafted(job, sources, apply(Op::power, 10, middle)))) {
      found = middle;
      low = middle + 1;
    } else {
      high = middle - 1;
    }
  }
  return found;
}

/// "k = 6", or "amounts = {1, 3, 4}".
std::string setting_text(const std::string& name, const Expr& value) {
  constexpr std::size_t most_members = 30;
  if (value.op == Op::data) return fmt::format("{} as given", name);
  if (value.op != Op::list) return fmt::format("{} = {}", name, brief(value.value));
  Names members;
  for (const Expr& member : value.args) members.push_back(brief(member.value).spelled());
  if (members.size() > most_members) {
    members.resize(most_members);
    members.emplace_back("...");
  }
  return fmt::format("{} = {{{}}}", name, fmt::join(members, ", "));
}

/// With one significant digit.
std::string roughly(double figure) {
  const double unit = std::pow(10, std::floor(std::log10(std::max(figure, 1.0))));
  return fmt::format(figure < 1e6 ? fmt::runtime("{:.0f}") : fmt::runtime("{:.0e}"),
                     std::max(std::round(figure / unit), 1.0) * unit);
}

Phrase demand_phrase(const EmitJob& job, const Demand& demand) {
  if (demand.depends_on_data) return phrase("Its time and memory depend on the data.");
  if (demand.is_open)
    return phrase(
        "It searches the positions in reach, which at the top of its range may be too many.");
  const Phrase where =
      job.parameters().empty() ? "" : phrase(", with parameters of about {}", usual_size);
  if (demand.seconds < 1 && demand.bytes < 1e7)
    return phrase("At the top of its range{}, a part takes under a second and 10 MB, by estimate.",
                  where);
  return phrase("At the top of its range{}, it takes up to about {} s and {} MB, by estimate.",
                where, roughly(demand.seconds), roughly(demand.bytes / 1e6));
}

/// What the program is for, and what it rests on. It is the same in every language.
std::string heading(const EmitJob& job, const Sources& sources, const Program& program) {
  constexpr std::size_t longest_theorem = 4000;
  const LanguageScope scope(Language::english);
  std::string name = job.game.name();
  if (!job.parameters().empty() && !job.game.ruleset().theorem.source.empty())
    name = name.substr(0, name.find(':'));
  Names lines = {name + (job.game.misere() ? ", misère" : "")};
  Names fixed;
  for (const Parameter& one : job.all_parameters()) {
    if (!one.value.uses(0)) fixed.push_back(setting_text(one.name, one.value));
  }
  if (!fixed.empty()) lines.push_back(fmt::format("For {}.", fmt::join(fixed, ", ")));
  const std::string& theorem = program.decider.theorem;
  lines.push_back(theorem.size() <= longest_theorem
                      ? theorem
                      : theorem.substr(0, theorem.rfind(' ', longest_theorem)) + " ...");

  std::string range = job.options.upto ? "up to " + program.bound.get_str() : "below 2^63";
  if (job.has_data() && !job.options.upto) range = "below 2^62";
  if (program.bound == no_bound()) range = "of any size";
  lines.push_back(fmt::format("{} for numbers {}. It stops at an input that it cannot answer.",
                              program.decider.is_conjecture ? "If that holds, exact" : "Exact",
                              range));
  lines.push_back(demand_phrase(job, program.demand).spelled());
  if (program.has_wide_numbers()) {
    const auto narrow = bound_that_suits(job, sources, program.bound, [](const Program& other) {
      return !other.has_wide_numbers();
    });
    lines.push_back(fmt::format("It has 128-bit integers, which a 32-bit compiler lacks{}.",
                                narrow ? fmt::format("; --upto 10^{} avoids them", *narrow) : ""));
  }
  return fmt::to_string(fmt::join(lines, "\n"));
}

Program widest_program(const EmitJob& job, const Sources& sources) {
  if (job.printer.has_big_integers && !job.options.upto && !job.has_data()) {
    try {
      Program program = drafted(job, sources, no_bound());
      if (program.demand.is_fair()) return program;
    } catch (const Inexpressible&) {
      // It needs a table, which must end somewhere.
    }
  }
  return drafted(job, sources);
}

std::string printed(const EmitJob& job, const Sources& sources) {
  Program program = widest_program(job, sources);
  const Phrase demand = demand_phrase(job, program.demand);
  if (program.demand.is_hopeless()) {
    const auto fair = bound_that_suits(job, sources, program.bound,
                                       [](const Program& other) { return other.demand.is_fair(); });
    throw Error(phrase(
        "the program would take too long, or too much memory. {} {}", demand,
        fair ? phrase("With `upto` 10^{} it would do.", *fair) : phrase("No `upto` would do.")));
  }
  program.plan.heading = heading(job, sources, program);
  std::string text = job.printer.print(program.plan);
  if (text.size() > most_program_bytes)
    throw Error(phrase("the program would be over 64 KB; `upto` gives a smaller range"));
  if (!program.demand.is_fair() && job.options.note)
    job.options.note(tr("the program may be slow. {}", demand));
  return text;
}

bool is_stop(const Error& error) {
  const auto* limit = dynamic_cast<const LimitError*>(&error);
  return limit != nullptr && limit->cause() == LimitError::Cause::stop;
}

/// Whether search gives an exact program that is fit to run, so that no conjecture is needed.
bool is_search_fair(const EmitJob& job) {
  if (!job.options.upto || job.rules() == nullptr || job.has_data()) return false;
  try {
    return drafted(job, {decider_by_search}).demand.is_fair();
  } catch (const Inexpressible&) {
    return false;
  }
}

/// Throws unless a program can be drafted from them.
Sources sources_with(const EmitJob& job, Planner& planner, Recipe recipe) {
  planner.budget().restart();
  Draft trial = first_draft(job);
  const Decider decider = recipe(trial);
  Sources sources = {std::move(recipe), formulas_for_moves(job, planner, decider)};
  planner.budget().restart();
  drafted(job, sources);
  return sources;
}

Sources sources_for(const EmitJob& job, Planner& planner) {
  if (job.options.claim) return sources_with(job, planner, recipe_by_claim(job, planner));
  const bool may_guess = job.options.batch.limits.guess && !is_search_fair(job);
  try {
    return sources_with(job, planner, recipe_by_pattern(job, planner, may_guess));
  } catch (const InputError&) {
    throw;
  } catch (const Error& error) {
    if (job.rules() == nullptr || is_stop(error)) throw;
    if (job.options.upto || job.has_data()) return {decider_by_search};
    if (dynamic_cast<const Inexpressible*>(&error) != nullptr) throw;
    throw Error(phrase("{}\nWith `upto` the program fills a table from the rules instead.", error));
  }
}

std::string program_for(GameFamily family, const EmitOptions& options) {
  const EmitJob job(std::move(family), options);
  Planner planner(options.batch.limits, method_table());
  return printed(job, sources_for(job, planner));
}

}  // namespace

std::string emit(std::string_view game, const EmitOptions& options) {
  return program_for(open_family(game), options);
}

std::string emit_rules(std::string_view text, const EmitOptions& options, const std::string& name) {
  return program_for(read_family(text_reader(text), name), options);
}

std::string emit_judge(std::string_view format, ProgramLanguage language) {
  JudgeFormat judge = judge_format(format);
  return program_for(std::move(judge.family),
                     {.batch = judge.options, .upto = judge.upto, .language = language});
}

}  // namespace boyi
