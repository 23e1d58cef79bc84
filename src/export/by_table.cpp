// The rules as C++: `exists` for positions, and `solve`, which goes through the moves of one and
// asks `value` about each. Where play stays in a box of fair size, `value` has an array that is
// filled in order. Otherwise it has a map, and a stack of its own so that long games are safe.
#include <fmt/ranges.h>

#include <cmath>

#include "export/decider.hpp"
#include "language/rule_plan.hpp"
#include "methods/table.hpp"
#include "plan/common_goals.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

constexpr double most_table_cells = 4e7;
/// Some minutes of the program's time.
constexpr double most_table_moves = 1e11;
/// A map of so many positions takes about 100 MB.
constexpr double most_map_cells = 1e6;

class RulesWriter {
 public:
  RulesWriter(const EmitJob& job, CppWriter& cpp)
      : job_(job),
        cpp_(cpp),
        rules_(*job.rules()),
        plans_(plans_of(rules_)),
        width_(rules_.width()) {
    if (rules_.endless_play_draws)
      throw Inexpressible(phrase("no program is written for a game in which play may never end"));
    cpp.may_stop = true;
    declared_ = job.declare(cpp, rules_.names, rules_.has_list);
    for (std::size_t i = 0; i < job.parameters().size(); ++i)
      parameters_ += ", " + cpp.variables.at(EmitJob::parameter_slot + i).code;
    for (std::size_t i = 0; i < width_; ++i) numbers_.push_back(cpp.variables.at(i).code);
    find_bounds();
  }

  Decider decider() {
    const bool adds = job_.game.ruleset().can_be_added(false) && !job_.game.misere();
    if (!adds && (job_.needs_values || rules_.splits()))
      throw Inexpressible(phrase("under misère play a table cannot add these parts up"));
    const bool by_values = adds && (job_.needs_values || job_.layout.is_sum || rules_.splits());
    const Decider made = {by_values ? Decider::Kind::grundy : Decider::Kind::outcome};
    const std::string own = fmt::to_string(fmt::join(numbers_, ", "));
    std::vector<std::string> lines = {exists_code(), fmt::format("int value({});", declared_),
                                      solve_code(by_values)};
    const std::string forget = forgetting();
    const bool is_array = is_dense();
    lines.push_back(is_array ? array_code(made.name(), own, forget)
                             : map_code(made.name(), own, forget));
    return {.kind = made.kind,
            .theorem = "No pattern is used: the positions are solved from the rules.",
            .code = indented(lines),
            .width = width_,
            .takes_list = rules_.has_list,
            .is_table = true,
            .is_small_table = is_array || cells_in_range() <= most_map_cells};
  }

  std::string moves_code(const Decider& decider) {
    if (decider.width != width_ || decider.takes_list != rules_.has_list ||
        (!decider.is_table && !is_in_box_))
      throw Inexpressible(phrase("the pattern does not cover the positions that moves lead to"));
    const auto value_of = [&](const std::string& arguments) {
      return fmt::format("{}{}({}{})", decider.kind == Decider::Kind::loses ? "!" : "",
                         decider.name(), arguments, parameters_);
    };
    const auto row_of = [&](const std::string& arguments) {
      return fmt::format("row({})", arguments);
    };
    const std::string own = fmt::to_string(fmt::join(numbers_, ", "));
    const std::string counted =
        rules_.defaults.empty() ? "" : fmt::format(" - {}", rules_.defaults.size());
    std::vector<std::string> lines = {
        decider.is_table ? "" : exists_code(),
        decider.code.find("List row(") != std::string::npos ? "" : row_code(),
        "Number moves, least, most;",
        "// Notes the moves that lead to this value, each once.",
        fmt::format("void note_moves({}, {} aim) {{", declared_,
                    decider.is_wide ? "Wide" : "Number"),
        job_.tidying(cpp_, width_, rules_.has_list)};
    for (const Condition& ending : rules_.endings)
      lines.push_back(fmt::format("if ({}) return;", cpp_.condition(ending.test)));
    lines.push_back(fmt::format("std::set<std::multiset<{}>> found;", cpp_.use("List")));
    for (const RulePlan& plan : plans_) {
      lines.push_back(
          rule_code(plan, false, value_of, [&](const std::string& value, const Names& parts) {
            if (!plan.rule.has_fixed_parts())
              return fmt::format(
                  "if ({} == aim) {{\nstd::multiset<List> option;\nfor (Number part : parts) "
                  "option.insert(row(part));\nfound.insert(option);\n}}",
                  value);
            Names all;
            std::ranges::transform(parts, std::back_inserter(all), row_of);
            return fmt::format("if (aim == ({})) found.insert(std::multiset<List>{{{}}});", value,
                               fmt::join(all, ", "));
          }));
    }
    const bool is_wide = may_sum_overflow();
    lines.push_back(fmt::format(R"(for (const std::multiset<List>& option : found) {{
      {2} change = 0;
      const List before = row({0});
      for (auto n = before.begin(); n != before.end(){1}; ++n) change += *n;
      for (const List& part : option) {{
        for (auto n = part.begin(); n != part.end(){1}; ++n) change -= *n;
      }}
      const Number take = {3}(std::max(change, -change));
      least = moves++ == 0 ? take : std::min(least, take);
      most = std::max(most, take);
    }}
    }})",
                                own, counted, is_wide ? cpp_.use("Wide") : "Number",
                                is_wide ? cpp_.use("fit") : "Number"));
    return indented(lines) + "\n";
  }

 private:
  using Call = std::function<std::string(const std::string& arguments)>;
  /// Gets the XOR of the parts' values, and the arguments of each part.
  using Note = std::function<std::string(const std::string& value, const Names& parts)>;

  // A number is taken to stay within the range until some move shows that it may not.
  void find_bounds() {
    for (std::size_t i = rules_.given(); i < width_; ++i) {
      Number& high = cpp_.variables.at(i).high;
      high =
          std::max(job_.bound(), cpp_.narrow(cpp_.value(rules_.defaults[i - rules_.given()])).high);
    }
    while (widen_bounds()) {
    }
    for (std::size_t i = 0; i < width_; ++i)
      is_in_box_ = is_in_box_ && cpp_.variables.at(i).high == job_.bound();
  }

  /// Notes which numbers a move may take past their bounds. Returns whether it has raised a bound.
  bool widen_bounds() {
    CppWriter scratch = cpp_;
    may_outgrow_.assign(width_, false);
    for (const RulePlan& plan : plans_) {
      open_loops(plan.rule, scratch);
      for (const std::vector<Expr>& target : plan.rule.targets) {
        for (std::size_t i = 0; i < width_; ++i) {
          if (scratch.value(target[i]).high > cpp_.variables.at(i).high) may_outgrow_[i] = true;
        }
      }
    }
    const bool any_may = std::ranges::count(may_outgrow_, true) > 0;
    if (rules_.unordered && !rules_.has_list) may_outgrow_.assign(width_, any_may);
    bool has_raised = false;
    for (std::size_t i = 0; i < width_; ++i) {
      Number& high = cpp_.variables.at(i).high;
      if (!may_outgrow_[i] || high >= reach()) continue;
      high = reach();
      has_raised = true;
    }
    return has_raised;
  }

  /// The bound of a number that grows. Heaps of a list are left room for what a move adds to them.
  Number reach() const {
    return std::max<Number>(job_.bound(), Number(1) << (rules_.has_list ? 56 : 62));
  }

  bool is_list(std::size_t slot) const { return rules_.has_list && slot + 1 == width_; }

  /// Whether the sum of the numbers of a position, or of an option, may be no `Number`.
  bool may_sum_overflow() const {
    const Number terms = rules_.has_list || rules_.splits() ? longest_cpp_list() : Number(width_);
    for (std::size_t i = 0; i < width_; ++i) {
      if (terms * cpp_.variables.at(i).high > largest_cpp_number()) return true;
    }
    return false;
  }

  /// Infinite for lists of any length.
  double cells_in_range() const {
    if (rules_.has_list && !job_.options.heaps) return HUGE_VAL;
    const std::size_t count = rules_.has_list ? *job_.options.heaps : width_;
    return std::pow(job_.bound().get_d() + 1, static_cast<double>(count));
  }

  std::vector<std::string> open_loops(const Rule& rule, CppWriter& cpp) const {
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < rule.loops.size(); ++i) {
      CppExpression variable = {
          cpp.shared_name(i == 0 ? "step" : fmt::format("step{}", i + 1), true)};
      lines.push_back(cpp.loop(rule.loops[i], variable));
      cpp.variables[width_ + i] = variable;
    }
    return lines;
  }

  std::string rule_code(const RulePlan& plan, bool by_parity, const Call& value_of,
                        const Note& note) {
    const Rule& rule = plan.rule;
    std::vector<std::string> lines = open_loops(rule, cpp_);
    if (!plan.guard.is_constant(1))
      lines.insert(lines.begin(), fmt::format("if ({}) {{", cpp_.condition(plan.guard)));
    Names tests;
    Names parts;
    Names values;
    if (!rule.condition.is_constant(1))
      tests.push_back(fmt::format(fmt::runtime(rule.condition.op == Op::either ? "({})" : "{}"),
                                  cpp_.condition(rule.condition)));
    for (std::size_t i = 0; i < rule.targets.size() && rule.has_fixed_parts(); ++i) {
      Names numbers;
      for (const Expr& item : rule.targets[i])
        numbers.push_back((item.is_list() ? cpp_.value(item) : cpp_.narrow(cpp_.value(item))).code);
      parts.push_back(fmt::to_string(fmt::join(numbers, ", ")));
      tests.push_back(fmt::format("exists({}{})", parts.back(), parameters_));
      values.push_back(value_of(parts.back()));
    }
    if (!tests.empty()) lines.push_back(fmt::format("if ({}) {{", fmt::join(tests, " && ")));
    const std::size_t open_braces = lines.size();
    if (rule.has_fixed_parts()) {
      lines.push_back(note(fmt::to_string(fmt::join(values, " ^ ")), parts));
    } else {
      cpp_.by_parity = by_parity;
      const std::string all = cpp_.value(parts_of_split(rule)).code;
      cpp_.by_parity = false;
      lines.push_back(fmt::format(R"({{
        const List parts = {};
        Number sum = 0;
        for (Number part : parts) sum = sum >= 0 && exists(part{}) ? sum ^ {} : -1;
        if (sum >= 0) {{
        {}
        }}
        }})",
                                  all, parameters_, value_of("part"), note("sum", {})));
    }
    lines.insert(lines.end(), open_braces, "}");
    return fmt::to_string(fmt::join(lines, "\n"));
  }

  static Expr parts_of_split(const Rule& rule) {
    if (rule.spreads) return rule.targets[0][0];
    std::vector<Expr> runs;
    for (std::size_t i = 0; i < rule.targets.size(); ++i)
      runs.push_back(
          Expr::make(Op::repeated, Expr::make(Op::list, {rule.targets[i][0]}), rule.copies[i]));
    return Expr::fold(Op::joined, std::move(runs), 0);
  }

  /// Every option passes through it, so it also keeps the numbers within their bounds.
  std::string exists_code() {
    Names negative;
    Names too_large;
    for (std::size_t i = 0; i < width_; ++i) {
      const auto test = [&](const std::string& comparison) {
        if (!is_list(i)) return numbers_[i] + comparison;
        return fmt::format(
            "std::any_of({0}.begin(), {0}.end(), [](Number heap) {{ return heap{1}; }})",
            numbers_[i], comparison);
      };
      negative.push_back(test(" < 0"));
      const Number& high = cpp_.variables.at(i).high;
      if (may_outgrow_[i] && high < largest_cpp_number())
        too_large.push_back(test(" > " + high.get_str()));
    }
    std::string code = fmt::format("bool exists({}) {{\nif ({}) return false;\n", declared_,
                                   fmt::join(negative, " || "));
    if (!too_large.empty())
      code += fmt::format("if ({}) stop(\"play has reached too large a number\");\n",
                          fmt::join(too_large, " || "));
    return code + requirements_code(job_, cpp_) + "\n}";
  }

  /// A position as one list, in the form that the rules give it.
  std::string row_code() {
    const std::size_t fixed = width_ - (rules_.has_list ? 1 : 0);
    Names declared;
    for (std::size_t i = 0; i < width_; ++i)
      declared.push_back((i < fixed ? "Number " : "List ") + numbers_[i]);
    const std::string start =
        fmt::format("{{{}}}", fmt::join(std::span(numbers_).first(fixed), ", "));
    const std::string result =
        !rules_.has_list ? "return " + start + ";"
        : fixed == 0
            ? "return " + numbers_.back() + ";"
            : fmt::format("{0}.insert({0}.begin(), {1});\nreturn {0};", numbers_.back(), start);

    return fmt::format("{} row({}) {{\n{}{}\n}}", cpp_.use("List"), fmt::join(declared, ", "),
                       job_.tidying(cpp_, width_, rules_.has_list), result);
  }

  std::string solve_code(bool by_values) {
    const bool draws = rules_.can_draw();
    const bool misere = job_.game.misere();
    std::vector<std::string> lines = {
        by_values ? "// The least value that no move leads to."
        : draws   ? "// 1 if the player to move wins, 0 if not, and 2 in a draw."
                  : "// 1 if the player to move wins, and 0 if not.",
        fmt::format("int solve({}) {{", declared_)};
    for (const Condition& ending : rules_.endings)
      lines.push_back(fmt::format("if ({}) return {};", cpp_.condition(ending.test),
                                  ending.drawn ? 2
                                  : ending.won ? 1
                                               : 0));
    lines.push_back(by_values ? "std::vector<int> options;"
                              : fmt::format("int result = {};", misere ? 1 : 0));
    const auto value_of = [&](const std::string& arguments) {
      return fmt::format("value({}{})", arguments, parameters_);
    };
    for (const RulePlan& plan : plans_) {
      lines.push_back(
          rule_code(plan, true, value_of, [&](const std::string& value, const Names& /*parts*/) {
            if (by_values)
              return fmt::format(
                  fmt::runtime(plan.rule.has_fixed_parts() ? "options.push_back({});"
                                                           : "options.push_back(int({}));"),
                  value);
            if (draws)
              return fmt::format(
                  "const int found = {};\nif (found == 0) return 1;\nresult = found == 2 || result "
                  "== 2 ? 2 : 0;",
                  value);
            return fmt::format("if ({} == 0) return 1;{}", value, misere ? "\nresult = 0;" : "");
          }));
    }
    lines.insert(lines.end(),
                 {by_values ? "return " + cpp_.use("mex") + "(options);" : "return result;", "}"});
    return fmt::to_string(fmt::join(lines, "\n"));
  }

  /// The condition under which what is known is of other parameters, which it notes.
  std::string forgetting() {
    if (job_.parameters().empty()) return "";
    Names all;
    for (std::size_t i = 0; i < job_.parameters().size(); ++i) {
      const std::string& name = cpp_.variables.at(EmitJob::parameter_slot + i).code;
      all.push_back(job_.parameters()[i].is_list ? name : "List{" + name + "}");
    }
    return fmt::format(
        "static std::vector<{0}> chosen;\nconst std::vector<{0}> wanted = {{{1}}};\nif (chosen != "
        "wanted) {{\nchosen = wanted;\ntable.clear();\n",
        cpp_.use("List"), fmt::join(all, ", "));
  }

  /// Whether an array serves. Filling it meets every position, so none may be faulty.
  bool is_dense() const {
    constexpr Word tried_cells = 2000;
    constexpr Work longest_trial = 200 * millisecond;
    if (!is_in_box_ || rules_.has_list) return false;
    const double cells = cells_in_range();
    Planner planner({.max_seconds = std::nullopt, .stop = job_.options.batch.limits.stop},
                    method_table());
    double moves = 0;
    try {
      planner.budget().within(longest_trial, [&] {
        if (!job_.parameters().empty() || !is_small(job_.bound())) return;
        job_.game.ruleset().rules().for_each_move(std::vector(width_, to_word(job_.bound())),
                                                  planner.budget(),
                                                  [&](Packed /*to*/) { return ++moves > 0; });
      });
      const Word side =
          std::min<Word>(std::lround(std::pow(tried_cells, 1 / static_cast<double>(width_))),
                         clamp_to_word(job_.bound()) + 1);
      planner.budget().within(longest_trial, [&] {
        const Box box = {Position(width_, to_number(side - 1)), std::pow(side, width_)};
        planner.find(Goal::of<Sample>(job_.game, Quantity::outcome, box, Basis::search));
      });
    } catch (const InputError&) {
      return false;
    }
    const bool fits = cells <= most_table_cells && cells * moves <= most_table_moves;
    if (!fits && rules_.defaults.empty() && width_ <= 3)
      throw Error(phrase("no pattern is known, and a table up to {} would take too long to fill",
                         job_.bound()));
    return fits;
  }

  std::string array_code(const char* name, const std::string& own, const std::string& forget) {
    std::string cell = numbers_[0];
    Names parts = {"filled"};
    for (std::size_t i = 1; i < width_; ++i) {
      cell = fmt::format(fmt::runtime(i == 1 ? "{} * side + {}" : "({}) * side + {}"), cell,
                         numbers_[i]);
      parts.insert(parts.begin(), parts.front() + " / side");
    }
    for (std::size_t i = 1; i < width_; ++i) parts[i] += " % side";
    const std::string tidy = job_.tidying(cpp_, width_, false);
    return fmt::format(
        R"({0}std::vector<int> table;  // -1 where it is not known yet, and -2 while it is being solved.
      int value({1}) {{
      {2}const Number cell = {3};
      if (cell >= Number(table.size())) table.resize(cell + 1, -1);
      if (table[cell] < 0) {{
        if (table[cell] == -2) stop("play can come back to a position, and need not end");
        table[cell] = -2;
        const int found = solve({4}{5});
        table[cell] = found;
      }}
      return table[cell];
      }}
      int {6}({1}) {{
      static Number filled = 0;
      {7}{2}// In this order a position's options are mostly known by then.
      for (; filled < {3}; ++filled) {{
        if (exists({8}{5})) value({8}{5});
      }}
      return value({4}{5});
      }})",
        width_ > 1 ? fmt::format("const Number side = {};\n", job_.bound() + 1) : "", declared_,
        tidy, cell, own, parameters_, name, forget.empty() ? "" : forget + "filled = 0;\n}\n",
        fmt::join(parts, ", "));
  }

  std::string map_code(const char* name, const std::string& own, const std::string& forget) {
    Names numbers;
    for (std::size_t i = 0; i < width_; ++i)
      numbers.push_back(rules_.has_list && i + 1 == width_
                            ? fmt::format("List(top.begin() + {}, top.end())", i)
                            : fmt::format("top[{}]", i));
    return fmt::format(R"({0}
      std::map<List, int> table;  // -2 while a position is being solved.
      std::vector<List> stack;
      // One that is not known yet goes on the stack, and whoever asked will ask again.
      int value({1}) {{
      const List position = row({2});
      const auto known = table.find(position);
      if (known == table.end()) {{
        stack.push_back(position);
        return 1;
      }}
      if (known->second == -2) stop("play can come back to a position, and need not end");
      return known->second;
      }}
      int {3}({1}) {{
      {4}for (value({2}{5}); !stack.empty();) {{
        const List top = stack.back();
        const std::size_t height = stack.size();
        int& known = table.emplace(top, -2).first->second;
        const int found = known >= 0 ? known : solve({6}{5});
        if (stack.size() > height) continue;
        known = found;
        stack.pop_back();
      }}
      return value({2}{5});
      }})",
                       row_code(), declared_, own, name, forget.empty() ? "" : forget + "}\n",
                       parameters_, fmt::join(numbers, ", "));
  }

  const EmitJob& job_;
  CppWriter& cpp_;
  const RuleFile& rules_;
  std::vector<RulePlan> plans_;
  std::size_t width_;
  std::string declared_;
  Names numbers_;
  std::string parameters_;         // Each after a comma.
  std::vector<bool> may_outgrow_;  // Whether a move may take a number past its bound.
  bool is_in_box_ = true;
};

}  // namespace

Decider decider_by_table(const EmitJob& job, CppWriter& cpp) {
  assert(job.options.upto && job.rules() != nullptr);
  return RulesWriter(job, cpp).decider();
}

std::string moves_code(const EmitJob& job, const Decider& decider, CppWriter& cpp) {
  if (job.rules() == nullptr)
    throw Inexpressible(phrase("the moves of this game are not written as rules"));
  if (decider.kind == Decider::Kind::grundy && job.game.misere() && job.layout.is_sum)
    throw Inexpressible(phrase("no program lists the moves of a misère sum"));
  return RulesWriter(job, cpp).moves_code(decider);
}

}  // namespace boyi
