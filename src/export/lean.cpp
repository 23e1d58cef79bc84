// The proof in a Lean file is the textbook's: no move joins two positions of the claim, the
// strategy reaches one from any other, and play ends. It is cut into a lemma for each rule and each
// case of the strategy. Each is linear arithmetic, which Lean's own tactics decide. A remainder by
// a family's modulus is not, so such a lemma is first given linear facts about those remainders.
#include "export/lean.hpp"

#include <fmt/args.h>
#include <fmt/ranges.h>

#include "export/lean_expression.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

/// A move of a family takes at most so many moduli, in all but contrived games.
constexpr int most_turns = 2;

constexpr std::string_view lean_heading = R"(/-!
A theorem about a game, and its proof, written by boyi. It needs Lean 4 and no library.
Compare the definitions with the rules, down to `claim`; Lean checks the rest. The theorem is
`loses_iff`, at the end.
-/
set_option linter.unusedVariables false
set_option linter.unusedSimpArgs false
set_option maxHeartbeats 4000000
set_option maxRecDepth 10000
)";

constexpr std::string_view general_lemma = R"(
/-! ## The proof -/

/-- A set is the losing set if play ends, no move stays inside it, and from outside some move enters it. -/
theorem loses_iff_of (valid set : Position → Prop)
    (stays : ∀ p q, Move p q → valid q)
    (leaves : ∀ p q, set p → Move p q → ¬set q)
    (not_won : ∀ p, valid p → set p → ¬Won p)
    (enters : ∀ p, valid p → ¬set p → ¬Won p → ∃ q, Move p q ∧ set q)
    (p : Position) (ends : Acc (fun q p => Move p q) p) :
    valid p → (Loses p ↔ set p) ∧ (Wins p ↔ ¬set p) := by
  induction ends with | intro p _ later => ?_
  intro here
  have next := fun q move => later q move (stays p q move)
  refine ⟨⟨?_, ?_⟩, ⟨?_, ?_⟩⟩
  · intro ⟨live, all⟩
    refine Classical.byContradiction fun out => ?_
    have ⟨q, move, inside⟩ := enters p here out live
    exact (next q move).2.1 (all q move) inside
  · exact fun inside =>
      .always (not_won p here inside) fun q move => (next q move).2.2 (leaves p q inside move)
  · intro wins inside
    cases wins with
    | at_once won => exact not_won p here inside won
    | by_move move lost => exact leaves p _ inside move ((next _ move).1.1 lost)
  · intro out
    refine Classical.byCases (p := Won p) .at_once fun live => ?_
    have ⟨q, move, inside⟩ := enters p here out live
    exact .by_move move ((next q move).1.2 inside)
)";

constexpr std::string_view remainder_lemmas = R"(
/-- From the remainder of x, that of a number within a few moduli of it. -/
theorem near (M x y j : Int) (low : 0 ≤ x % M + (y - x) + j * M) (high : x % M + (y - x) + j * M < M) :
    y % M = x % M + (y - x) + j * M ∧ y / M = x / M - j := by
  have whole := Int.emod_add_mul_ediv x M
  have both := (Int.ediv_emod_unique (a := y) (b := M) (q := x / M - j)
    (r := x % M + (y - x) + j * M) (by omega)).2 ⟨by grind, low, high⟩
  exact ⟨both.2, both.1⟩

theorem small (M y j : Int) (low : j * M ≤ y) (high : y < j * M + M) : y % M = y - j * M ∧ y / M = j := by
  have both := (Int.ediv_emod_unique (a := y) (b := M) (q := j) (r := y - j * M) (by omega)).2
    ⟨by grind, by omega, by omega⟩
  exact ⟨both.2, both.1⟩

theorem bounded (M x : Int) (positive : 0 < M) : 0 ≤ x % M ∧ x % M < M :=
  ⟨Int.emod_nonneg x (by omega), Int.emod_lt_of_pos x positive⟩
)";

/// The quotients and remainders whose divisor varies, each as a remainder.
void add_divisions(const Expr& expr, std::vector<Expr>& found) {
  for (const Expr& arg : expr.args) add_divisions(arg, found);
  if ((expr.op != Op::divide && expr.op != Op::remainder) || expr.args[1].is_constant()) return;
  const Expr remainder = Expr::make(Op::remainder, expr.args);
  if (std::ranges::count(found, remainder) == 0) found.push_back(remainder);
}

/// "Or.inr (Or.inl rule)": that one of so many alternatives holds.
std::string alternative(std::size_t index, std::size_t count, std::string proof) {
  if (index + 1 < count) proof = fmt::format("(.inl {})", proof);
  for (std::size_t i = 0; i < index; ++i) proof = fmt::format("(.inr {})", proof);
  return proof;
}

class ProofWriter {
 public:
  ProofWriter(const Strategy& strategy, const LosingMoves* losing_moves)
      : strategy_(strategy), losing_moves_(losing_moves), rules_(strategy.rules), at_(rules_) {
    both_names_ = at_.names;
    both_names_.insert(both_names_.end(), at_.names_after.begin(), at_.names_after.end());
  }

  std::string write() const {
    std::string text = std::string(general_lemma) + conditions("when", strategy_);
    if (strategy_.misere) text += conditions("spare", *losing_moves_);
    text += tactic();
    if (!divisions().empty()) text += remainder_lemmas;
    if (rules_.unordered) text += sorting();
    text += each_rule("lowers", "Every move lowers a measure, and keeps those before it.",
                      lean_proposition(lowers(strategy_.measures, rules_.width()), both_names_));
    text += each_rule("leaves", "No move leads from the claim into it.",
                      filled("claim {before} → ¬claim {after}"));
    return text + play_ends() + not_won() + enters() + theorem();
  }

 private:
  /// The text, with the position's numbers in its named fields.
  template <class... More>
  std::string filled(std::string_view text, const More&... more) const {
    return fmt::format(fmt::runtime(text), more..., fmt::arg("before", at_.before),
                       fmt::arg("after", at_.after), fmt::arg("tuple", at_.tuple),
                       fmt::arg("tuple_after", at_.tuple_after));
  }

  std::string conditions(std::string_view name, const Repertoire& own) const {
    std::string text = "\n";
    for (std::size_t i = 0; i < own.plays.size(); ++i) {
      text += filled("def {}_{} ({before} : Int) : Prop := {}\n", name, i + 1,
                     lean_proposition(own.plays[i].when, at_.names));
    }
    return text;
  }

  std::string tactic() const {
    std::vector<std::string> names = {"Valid", "Over", "OverAndWon", "Step", "claim"};
    if (rules_.unordered) names.emplace_back("Rearranged");
    const auto add = [&](std::string_view stem, std::size_t count) {
      for (std::size_t i = 1; i <= count; ++i) names.push_back(fmt::format("{}_{}", stem, i));
    };
    add("rule", rules_.rules.size());
    add("when", strategy_.plays.size());
    add("spare", strategy_.misere ? losing_moves_->plays.size() : 0);
    return fmt::format(R"(
/-- Unfolds the definitions, and decides what is left. -/
macro "linear_arithmetic" : tactic =>
  `(tactic| (try simp only [{}] at *) <;>
    first | grind (splits := 200) | omega)
)",
                       fmt::join(names, ", "));
  }

  /// Those of the position's numbers and, in the slots after them, of the numbers after a move.
  std::vector<Expr> divisions() const {
    std::vector<Expr> found;
    add_divisions(*strategy_.formula, found);
    for (const Repertoire* own : std::array<const Repertoire*, 2>{&strategy_, losing_moves_}) {
      for (std::size_t i = 0; own != nullptr && i < own->plays.size(); ++i) {
        add_divisions(own->plays[i].when, found);
        for (const Expr& choice : own->moves[i].choices) add_divisions(choice, found);
      }
    }
    // No move changes a modulus.
    std::vector<Expr> after = variable_row(rules_.width());
    for (Expr& number : after) {
      if (!is_fixed(rules_, number)) number = Expr::variable(rules_.width() + number.slot);
    }
    add_divisions(strategy_.formula->with_variables(after), found);
    return found;
  }

  /// Lines of a proof that state what is known of the remainders, before a move or after it too.
  std::string about_remainders(bool has_after) const {
    std::string text;
    for (const Expr& division : divisions()) {
      const Expr& top = division.args[0];
      if (!has_after && top.uses(rules_.width())) continue;
      const std::string modulus = lean_operand(division.args[1], both_names_);
      const std::string own = lean_operand(top, both_names_);
      text += fmt::format("  have := bounded {} {}\n", modulus, own);
      for (int j = 0; j <= most_turns && !top.uses(rules_.width()); ++j)
        text += fmt::format("  have := small {} {} {}\n", modulus, own, j);
      for (std::size_t slot = 0; slot < rules_.width(); ++slot) {
        const std::size_t later = rules_.width() + slot;
        if (top == Expr::variable(slot) || is_fixed(rules_, Expr::variable(slot)) ||
            !(top.uses(slot, slot + 1) || top.uses(later, later + 1)))
          continue;
        text += fmt::format("  have := bounded {} {}\n", modulus, at_.names[slot]);
        for (int j = -1; j <= most_turns; ++j)
          text += fmt::format("  have := near {} {} {} ({})\n", modulus, at_.names[slot], own, j);
      }
    }
    return text;
  }

  std::string sorting() const {
    std::vector<std::string> order;
    for (std::size_t i = 1; i < rules_.width(); ++i)
      order.push_back(at_.names_after[i - 1] + " ≤ " + at_.names_after[i]);
    order.push_back(filled("Rearranged {before} {after}"));
    std::string text = filled("\ntheorem can_sort ({before} : Int) : ∃ {after} : Int, {} := by\n",
                              fmt::to_string(fmt::join(order, " ∧ ")));
    std::vector<std::string> names = at_.names;
    std::vector<std::size_t> places = variables(rules_.width());
    do {
      std::vector<std::string> sorted;
      std::vector<std::string> tests = {"True"};
      sorted.reserve(places.size());
      for (const std::size_t place : places) sorted.push_back(names[place]);
      for (std::size_t i = 1; i < sorted.size(); ++i)
        tests.push_back(sorted[i - 1] + " ≤ " + sorted[i]);
      text += fmt::format("  by_cases order : {}\n  · exact ⟨{}, by simp [Rearranged, order]⟩\n",
                          fmt::join(tests, " ∧ "), fmt::join(sorted, ", "));
    } while (std::ranges::next_permutation(places).found);
    return text + "  exfalso\n  grind (splits := 200)\n";
  }

  /// A lemma for each rule, and then the same of every move.
  std::string each_rule(std::string_view name, std::string_view comment,
                        const std::string& statement) const {
    const bool needs_remainders = name == "leaves";
    std::string text;
    std::vector<std::string> patterns;
    std::string uses;
    for (std::size_t i = 1; i <= rules_.rules.size(); ++i) {
      text += filled(R"(
theorem {0}_{1} ({before} {after} : Int) (here : Valid {before}) (going : ¬Over {before})
    (there : Valid {after}) (rule : rule_{1} {before} {after}) : {2} := by
{3}  linear_arithmetic
)",
                     name, i, statement, needs_remainders ? about_remainders(true) : "");
      patterns.emplace_back("rule");
      uses += filled("  · exact {}_{} {before} {after} here going there rule\n", name, i);
    }
    return text + filled(R"(
/-- {0} -/
theorem {1} ({before} {after} : Int) (step : Step {before} {after}) : {2} := by
  obtain ⟨here, going, there, {3}⟩ := step
{4})",
                         comment, name, statement,
                         patterns.empty() ? "⟨⟩" : fmt::to_string(fmt::join(patterns, " | ")),
                         uses);
  }

  std::string play_ends() const {
    std::vector<std::string> sizes;
    sizes.reserve(strategy_.measures.size());
    for (const Expr& measure : strategy_.measures)
      sizes.push_back(fmt::format("({} + 1 : Int).toNat", lean_number(measure, at_.names)));
    if (sizes.empty()) sizes.emplace_back("0");
    return filled(R"(
theorem play_ends ({before} : Int) : Acc (fun (later now : Position) => Move now later) {tuple} :=
  .intro _ fun {tuple_after} move =>
    have := lowers {before} {after} move
    play_ends {after}
termination_by ({0})
decreasing_by all_goals ((try simp only [Prod.lex_def]) <;> first | omega | grind)
)",
                  fmt::to_string(fmt::join(sizes, ", ")));
  }

  /// The lemma for one play. `given` names the hypotheses beyond the conditions.
  std::string play_lemma(std::string_view name, const Repertoire& own, std::size_t index,
                         const std::string& given, const std::string& goal) const {
    const RuleMove& move = own.moves[index];
    const Rule& rule = rules_.rules.at(move.rule);
    const std::vector<std::string> names = at_.names_with_loops(rules_, rule);
    std::string text =
        filled("\ntheorem {0}_move_{1} ({before} : Int) {2}\n   ", name, index + 1, given);
    for (std::size_t i = 0; i <= index; ++i)
      text += filled(" (case_{0} : {1}{2}_{0} {before})", i + 1, i < index ? "¬" : "", name);
    text += fmt::format(" :\n    {} := by\n", goal);

    const auto let = [&](const std::string& variable, const std::string& value) {
      text +=
          fmt::format("  have ⟨{0}, _⟩ : ∃ {0} : Int, {0} = {1} := ⟨_, rfl⟩\n", variable, value);
    };
    std::string witnesses;
    for (std::size_t loop = 0; loop < move.choices.size(); ++loop) {
      let(names[rules_.width() + loop], lean_number(move.choices[loop], at_.names));
      witnesses += names[rules_.width() + loop] + ", ";
    }
    std::vector<std::string> targets;
    for (std::size_t i = 0; i < rules_.width(); ++i) {
      targets.push_back(lean_operand(rule.targets[0][i], names));
      if (!rules_.unordered) let(at_.names_after[i], lean_number(rule.targets[0][i], names));
    }
    if (rules_.unordered) {
      text += fmt::format("  have ⟨{}, _⟩ := can_sort {}\n", fmt::join(at_.names_after, ", "),
                          fmt::join(targets, " "));
    }
    return text + about_remainders(true) +
           filled(
               R"(  have step : Step {before} {after} :=
    ⟨here, going, by linear_arithmetic, {0}⟩
  refine ⟨{1}, ?_⟩
  {2}
)",
               alternative(move.rule, rules_.rules.size(),
                           witnesses.empty() ? "(by linear_arithmetic)"
                                             : fmt::format("⟨{}by linear_arithmetic⟩", witnesses)),
               fmt::to_string(fmt::join(at_.names_after, ", ")),
               name == "when" ? "exact ⟨step, by clear step; linear_arithmetic⟩" : "exact step");
  }

  /// The lemmas for the plays, and the lines of a proof that picks among them.
  std::pair<std::string, std::string> by_plays(std::string_view name, const Repertoire& own,
                                               const std::string& given, std::string_view passed,
                                               const std::string& goal) const {
    std::string lemmas;
    std::string lines;
    std::string cases;
    for (std::size_t i = 0; i < own.plays.size(); ++i) {
      lemmas += play_lemma(name, own, i, given, goal);
      cases += fmt::format(" case_{}", i + 1);
      lines +=
          filled("  by_cases case_{0} : {1}_{0} {before}\n  · exact {1}_move_{0} {before} {2}{3}\n",
                 i + 1, name, passed, cases);
    }
    const bool ends_with_otherwise = !own.plays.empty() && own.plays.back().when.is_constant(1);
    lines += ends_with_otherwise ? fmt::format("  exact absurd trivial case_{}\n", own.plays.size())
                                 : about_remainders(false) + "  exfalso\n  linear_arithmetic\n";
    return {lemmas, lines};
  }

  std::string not_won() const {
    std::string text = filled(R"(
/-- Where an ending holds, the claim says what it does. -/
theorem endings_agree ({before} : Int) (here : Valid {before}) :
    (OverAndWon {before} → ¬claim {before}) ∧ (Over {before} → ¬OverAndWon {before} → claim {before}) := by
{0}  linear_arithmetic
)",
                              about_remainders(false));
    if (!strategy_.misere) {
      return text + filled(R"(
theorem not_won ({before} : Int) (here : Valid {before}) (inside : claim {before}) : ¬Won {tuple} :=
  fun won => (endings_agree {before} here).1 won inside
)");
    }
    const std::string given =
        filled("(here : Valid {before}) (going : ¬Over {before}) (inside : claim {before})");
    const std::string goal = filled("∃ {after}, Step {before} {after}");
    const auto [lemmas, lines] =
        by_plays("spare", *losing_moves_, given, "here going inside", goal);
    return text + lemmas +
           filled(R"(
/-- A position of the claim has a move, unless the game is over. -/
theorem can_move ({before} : Int) {0} :
    {1} := by
{2}
theorem not_won ({before} : Int) (here : Valid {before}) (inside : claim {before}) : ¬Won {tuple}
  | .inl won => (endings_agree {before} here).1 won inside
  | .inr ⟨going, stuck⟩ => stuck (can_move {before} here going inside)
)",
                  given, goal, lines);
  }

  std::string enters() const {
    std::string given =
        filled("(here : Valid {before}) (going : ¬Over {before}) (out : ¬claim {before})");
    if (strategy_.misere) given += filled("\n    (moves : ∃ {after}, Step {before} {after})");
    const std::string goal = filled("∃ {after}, Step {before} {after} ∧ claim {after}");
    const auto [lemmas, lines] =
        by_plays("when", strategy_, given,
                 strategy_.misere ? "here going out moves" : "here going out", goal);
    const std::string_view start =
        strategy_.misere
            ? R"(  have going : ¬Over {before} := fun over =>
    out ((endings_agree {before} here).2 over fun won => live (.inl won))
  have moves : ∃ {after}, Step {before} {after} :=
    Classical.byContradiction fun stuck => live (.inr ⟨going, stuck⟩)
  clear live
)"
            : R"(  have going : ¬Over {before} := fun over => out ((endings_agree {before} here).2 over live)
  clear live
)";
    return lemmas + filled(R"(
/-- From outside the claim, the strategy leads into it. -/
theorem enters ({before} : Int) (here : Valid {before}) (out : ¬claim {before}) (live : ¬Won {tuple}) :
    {0} := by
{1}{2})",
                           goal, filled(start), lines);
  }

  std::string theorem() const {
    return filled(R"(
/-! ## The theorem -/

/-- The player to move loses exactly where the claim holds, and wins everywhere else. -/
theorem loses_and_wins ({before} : Int) (here : Valid {before}) :
    (Loses {tuple} ↔ claim {before}) ∧ (Wins {tuple} ↔ ¬claim {before}) :=
  loses_iff_of (fun {tuple} => Valid {before}) (fun {tuple} => claim {before})
    (fun {tuple} {tuple_after} move => move.2.2.1)
    (fun {tuple} {tuple_after} inside move => leaves {before} {after} move inside)
    (fun {tuple} => not_won {before})
    (fun {tuple} here out live =>
      have ⟨{0}, both⟩ := enters {before} here out live
      ⟨{tuple_after}, both⟩)
    {tuple} (play_ends {before}) here

theorem loses_iff ({before} : Int) (here : Valid {before}) : Loses {tuple} ↔ claim {before} :=
  (loses_and_wins {before} here).1
)",
                  fmt::to_string(fmt::join(at_.names_after, ", ")));
  }

  const Strategy& strategy_;
  const LosingMoves* losing_moves_;
  const RuleFile& rules_;
  LeanPosition at_;
  std::vector<std::string> both_names_;
};

}  // namespace

std::string lean_file(const Strategy& strategy, const LosingMoves* losing_moves, Budget& budget) {
  assert(!strategy.grundy);
  if (strategy.rules.splits()) throw Error(phrase("the export to Lean covers no move that splits"));
  if (!strategy.formula) throw Error(phrase("the export to Lean needs a formula"));
  const std::string definitions = lean_definitions(strategy, budget);
  const auto is_whole = [](const Repertoire* own) {
    return own != nullptr && own->moves.size() == own->plays.size();
  };
  if (!is_whole(&strategy) || (strategy.misere && !is_whole(losing_moves)))
    throw Error(phrase("the moves that the proof for Lean needs were not found"));
  return std::string(lean_heading) + definitions + ProofWriter(strategy, losing_moves).write();
}

}  // namespace boyi
