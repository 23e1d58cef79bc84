// The top of a Lean file. Numbers are integers, and `Valid` says which tuples are positions, so
// that no subtraction is cut off at 0. Users' text appears only as a name, or as the tokens of a
// line in a comment that ends with that line.
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "export/lean.hpp"
#include "export/lean_expression.hpp"
#include "language/bounds.hpp"
#include "language/evaluator.hpp"
#include "language/tokens.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

/// An order of the numbers is one of a list, which grows as their factorial.
constexpr std::size_t most_unordered = 4;
constexpr std::size_t most_listed_values = 200;

constexpr std::string_view play_definitions = R"(
/-! ## Winning and losing -/

mutual
/-- The player to move wins: by the rules' own word, or by a move to a position that loses. -/
inductive Wins : Position → Prop
  | at_once {p} : Won p → Wins p
  | by_move {p q} : Move p q → Loses q → Wins p
/-- The player to move loses: the game is not won, and every move leads to a position that wins. -/
inductive Loses : Position → Prop
  | always {p} : ¬Won p → (∀ q, Move p q → Wins q) → Loses p
end
)";

class DefinitionWriter {
 public:
  DefinitionWriter(const Strategy& strategy, Budget& budget)
      : strategy_(strategy), rules_(strategy.rules), at_(rules_), budget_(budget) {}

  std::string write() const {
    std::string text = "\n/-! ## The rules -/\n" + parameters() + valid() + endings();
    if (rules_.unordered) text += rearrangement();
    for (std::size_t i = 0; i < rules_.rules.size(); ++i) text += rule(i);
    return text + moves() + std::string(play_definitions) +
           fmt::format("\n/-! ## The claim -/\n\ndef claim ({} : Int) : Prop := {}\n", at_.before,
                       lean_proposition(*strategy_.formula, at_.names));
  }

 private:
  /// The line as the parser saw it, which is without its comment.
  std::string quoted(int line) const {
    if (!rules_.source || line < 1 || line > std::ssize(rules_.source->lines)) return "";
    return fmt::format("-- {}\n", printable(Tokens("", rules_.source->lines[line - 1]).text()));
  }

  std::string quoted(const std::vector<Condition>& conditions) const {
    std::string text;
    int last = rules_.position_line;
    for (const Condition& one : conditions) {
      if (std::exchange(last, one.line) != one.line) text += quoted(one.line);
    }
    return text;
  }

  std::string parameters() const {
    std::string text;
    for (const Parameter& one : rules_.parameters) {
      if (!one.is_set() && one.value.is_constant())
        text += fmt::format("-- {} is {} here.\n", printable(one.name), one.value.value);
    }
    return text.empty() ? "" : "\n" + text;
  }

  std::string definition(std::string_view name, const Expr& body) const {
    return fmt::format("def {} ({} : Int) : Prop := {}\n", name, at_.before,
                       lean_proposition(body, at_.names));
  }

  std::string valid() const {
    std::vector<Expr> tests;
    for (std::size_t i = 0; i < rules_.width(); ++i) {
      const Expr least = rules_.unordered && i > 0 ? Expr::variable(i - 1) : Expr();
      tests.push_back(Expr::make(Op::less_equal, least, Expr::variable(i)));
    }
    for (const Condition& one : rules_.requirements) tests.push_back(one.test);
    return fmt::format("\n{}{}/-- The positions that exist{}. -/\n{}", quoted(rules_.position_line),
                       quoted(rules_.requirements),
                       rules_.unordered ? ", each with its numbers in ascending order" : "",
                       definition("Valid", Expr::fold(Op::both, std::move(tests), 1)));
  }

  // Of several endings that hold, the first counts.
  std::string endings() const {
    std::vector<Expr> all;
    std::vector<Expr> wins;
    std::vector<Expr> no_earlier_loss;
    for (const Condition& ending : rules_.endings) {
      all.push_back(ending.test);
      std::vector<Expr> tests = no_earlier_loss;
      tests.push_back(ending.test);
      if (ending.won) {
        wins.push_back(Expr::fold(Op::both, std::move(tests), 1));
      } else {
        no_earlier_loss.push_back(Expr::make(Op::equal, ending.test, {}));
      }
    }
    return fmt::format(
        "\n{}/-- A `win if` or a `lose if` ends the game. -/\n{}"
        "/-- The first that holds is a `win if`. -/\n{}",
        quoted(rules_.endings), definition("Over", Expr::fold(Op::either, std::move(all), 0)),
        definition("OverAndWon", Expr::fold(Op::either, std::move(wins), 0)));
  }

  std::string rearrangement() const {
    if (rules_.width() > most_unordered)
      throw Error(phrase("the export to Lean covers up to 4 unordered numbers"));
    std::vector<std::string> orders;
    std::vector<std::size_t> order = variables(rules_.width());
    do {
      std::vector<std::string> same;
      for (std::size_t i = 0; i < order.size(); ++i)
        same.push_back(at_.names_after[i] + " = " + at_.names[order[i]]);
      orders.push_back(fmt::format("({})", fmt::join(same, " ∧ ")));
    } while (std::ranges::next_permutation(order).found);
    return fmt::format(
        "\n/-- The last numbers are the first ones, in some order. -/\n"
        "def Rearranged ({} {} : Int) : Prop :=\n  {}\n",
        at_.before, at_.after, fmt::join(orders, " ∨\n  "));
  }

  Expr is_in(const Expr& number, const Expr& range) const {
    if (range.op == Op::span) {
      Expr from = Expr::make(Op::less_equal, range.args[0], number);
      if (range.endless) return from;
      return Expr::make(Op::both, from, Expr::make(Op::less_equal, number, range.args[1]));
    }
    std::vector<Expr> items = range.op == Op::list ? range.args : std::vector<Expr>();
    if (range.op != Op::list) {
      if (!range.has_constant_args() || range.endless)
        throw Error(phrase("the export to Lean covers linear arithmetic, and not '{}'",
                           about(range.op).name));
      Evaluator(budget_).for_each(range, [&](const Number& n) {
        items.push_back(Expr::constant(n));
        return items.size() <= most_listed_values;
      });
    }
    if (items.size() > most_listed_values)
      throw Error(phrase("the export to Lean covers lists of up to 200 values"));
    for (Expr& item : items) item = Expr::make(Op::equal, number, item);
    return Expr::fold(Op::either, std::move(items), 0);
  }

  std::string rule(std::size_t index) const {
    const Rule& own = rules_.rules[index];
    const std::size_t width = rules_.width();
    const std::vector<std::string> names = at_.names_with_loops(rules_, own);
    std::vector<Expr> tests;
    for (std::size_t loop = 0; loop < own.loops.size(); ++loop)
      tests.push_back(is_in(Expr::variable(width + loop), own.loops[loop]));
    if (!own.condition.is_constant(1)) tests.push_back(own.condition);

    std::vector<std::string> facts;
    for (const Expr& test : tests) {
      const std::string text = lean_proposition(test, names);
      facts.push_back(test.op == Op::either ? "(" + text + ")" : text);
    }
    std::vector<std::string> operands;
    for (std::size_t i = 0; i < width; ++i) {
      const Expr number = Sum::of(own.targets[0][i]).expr();
      operands.push_back(lean_operand(number, names));
      if (!rules_.unordered)
        facts.push_back(at_.names_after[i] + " = " + lean_number(number, names));
    }
    if (rules_.unordered)
      facts.push_back(fmt::format("Rearranged {} {}", fmt::join(operands, " "), at_.after));
    const std::string loops =
        own.loops.empty()
            ? ""
            : fmt::format("∃ {} : Int, ", fmt::join(std::span(names).subspan(width), " "));
    return fmt::format("\n{}def rule_{} ({} {} : Int) : Prop :=\n  {}{}\n", quoted(own.line),
                       index + 1, at_.before, at_.after, loops, fmt::join(facts, " ∧ "));
  }

  std::string moves() const {
    std::vector<std::string> rules;
    for (std::size_t i = 1; i <= rules_.rules.size(); ++i)
      rules.push_back(fmt::format("rule_{} {} {}", i, at_.before, at_.after));
    if (rules.empty()) rules.emplace_back("False");
    const std::string stuck =
        fmt::format(" ∨ (¬Over {0} ∧ ¬∃ {1}, Step {0} {1})", at_.before, at_.after);
    return fmt::format(
        R"(
/-- A legal move. -/
def Step ({before} {after} : Int) : Prop :=
  Valid {before} ∧ ¬Over {before} ∧ Valid {after} ∧ ({rules})

abbrev Position := {type}

def Move : Position → Position → Prop
  | {tuple}, {tuple_after} => Step {before} {after}

/-- The player to move has won. {convention} -/
def Won : Position → Prop
  | {tuple} => OverAndWon {before}{stuck}
)",
        fmt::arg("before", at_.before), fmt::arg("after", at_.after),
        fmt::arg("rules", fmt::join(rules, " ∨ ")),
        fmt::arg("type", fmt::join(std::vector<std::string>(rules_.width(), "Int"), " × ")),
        fmt::arg("tuple", at_.tuple), fmt::arg("tuple_after", at_.tuple_after),
        fmt::arg("convention", strategy_.misere ? "Under misère play, so has one who cannot move."
                                                : "One who simply cannot move has lost."),
        fmt::arg("stuck", strategy_.misere ? stuck : ""));
  }

  const Strategy& strategy_;
  const RuleFile& rules_;
  LeanPosition at_;
  Budget& budget_;
};

}  // namespace

LeanPosition::LeanPosition(const RuleFile& rules) {
  for (std::size_t i = 0; i < rules.width(); ++i) {
    names.push_back(lean_name(rules.names[i], i));
    names_after.push_back(lean_name(rules.names[i], i, true));
  }
  const auto tuple_of = [](const std::vector<std::string>& all) {
    return all.size() == 1 ? all[0] : fmt::format("({})", fmt::join(all, ", "));
  };
  before = fmt::to_string(fmt::join(names, " "));
  after = fmt::to_string(fmt::join(names_after, " "));
  tuple = tuple_of(names);
  tuple_after = tuple_of(names_after);
}

std::vector<std::string> LeanPosition::names_with_loops(const RuleFile& rules,
                                                        const Rule& rule) const {
  std::vector<std::string> all = names;
  for (std::size_t loop = 0; loop < rule.loops.size(); ++loop) {
    const bool has_name = rule.loop_names.size() == rule.loops.size() &&
                          std::ranges::count(rules.names, rule.loop_names[loop]) == 0;
    all.push_back(has_name ? lean_name(rule.loop_names[loop], all.size())
                           : fmt::format("loop'{}", loop + 1));
  }
  return all;
}

std::string lean_definitions(const Strategy& strategy, Budget& budget) {
  return DefinitionWriter(strategy, budget).write();
}

}  // namespace boyi
