// A move's guard must hold where no later move succeeds, and must fail where the move does. One
// such guard is the exact one: "the move is legal and meets the aim", less its idle parts. A
// shorter one can often be fitted, by the search that finds formulas.
#include <algorithm>
#include <set>

#include "guess/algebra.hpp"
#include "guess/describe.hpp"
#include "guess/strategy.hpp"
#include "language/bounds.hpp"
#include "language/printer.hpp"
#include "search/word_moves.hpp"

namespace boyi {
namespace {

/// A guard may name constants and positions up to this. Larger ones must come from the game.
constexpr Word reach_of_guards = 40;
constexpr int largest_guard_modulus = 1000;
constexpr std::size_t largest_operand = 40;  // In operators and operands.
/// An exact guard of so few characters is not worth bettering.
constexpr std::size_t short_guard = 8;
/// Of so many moves, each is tried as the next. Of more, the one that succeeds least comes first.
constexpr std::size_t most_reordered = 4;

/// The quantities that a guard may speak of.
class GuardTerms {
 public:
  explicit GuardTerms(const StrategyTask& task) : task_(task) {}

  /// The sides of its comparisons, and the remainders in it.
  void add_from(const Expr& expr) {
    for (const Expr& test : comparisons_in(expr)) add(Sum::of(test.args[0]).add(test.args[1], -1));
    add_remainders(expr);
  }

  /// The numbers and their differences, and their remainders by the moduli so far.
  void add_usual() {
    const std::size_t width = task_.rules.width() + (task_.aims_at_value ? 1 : 0);
    if (task_.numeration.is_base()) moduli_.insert(task_.numeration.a);
    std::vector<Sum> sums;
    for (std::size_t i = 0; i < width; ++i) {
      if (std::ranges::count(task_.divided, i) > 0) continue;
      sums.push_back(Sum::of(Expr::variable(i)));
      for (std::size_t j = i + 1; j < width; ++j) {
        if (std::ranges::count(task_.divided, j) == 0)
          sums.push_back(Sum::of(Expr::variable(i)).add(Expr::variable(j), -1));
      }
    }
    for (const Sum& sum : sums) {
      add(sum);
      for (const Word modulus : moduli_) add(sum, modulus);
    }
  }

  std::vector<Term> sorted() && {
    std::ranges::stable_sort(terms_, {}, &Term::cost);
    return std::move(terms_);
  }

 private:
  void add_remainders(const Expr& expr) {
    for (const Expr& arg : expr.args) add_remainders(arg);
    if (expr.op != Op::remainder) return;
    const Expr& modulus = expr.args[1];
    if (!modulus.is_constant() || modulus.value < 2 || modulus.value > largest_guard_modulus)
      return add(Sum::of(expr));
    moduli_.insert(to_word(modulus.value));
    add(Sum::of(expr.args[0]), to_word(modulus.value));
  }

  void add(Sum sum, Word modulus = 0) {
    if (sum.terms.empty()) return;
    if (sum.terms[0].factor < 0) sum = Sum().add(sum, -1);
    if (modulus > 0 || abs(sum.constant) < to_number(reach_of_guards)) sum.constant = 0;
    const Expr& first = sum.terms[0].atom;
    const bool is_bounded = sum.terms.size() == 1 && first.op == Op::remainder &&
                            first.args[1].is_constant() &&
                            first.args[1].value <= largest_guard_modulus;
    if (modulus == 0 && is_bounded) return;  // It is there with its modulus.
    if (!seen_.emplace(modulus, to_text(sum.expr(), letters_)).second) return;

    if (sum.constant != 0)
      sum.terms.push_back({sgn(sum.constant), Expr::constant(abs(sum.constant))});
    std::vector<std::pair<int, std::shared_ptr<const Operand>>> parts;
    for (const auto& [factor, atom] : sum.terms) {
      if (abs(factor) > largest_guard_modulus || !suits_operand(atom)) return;
      const auto cost = static_cast<int>(to_text(atom, letters_).size());
      parts.emplace_back(to_word(factor), std::make_shared<Operand>(atom, cost));
    }
    terms_.push_back(term_of(parts, modulus, reach_of_guards));
  }

  static bool suits_operand(const Expr& atom) {
    Program program(RuleFile::max_width);
    program.compile({atom});
    return program.usable() && atom.node_count() <= largest_operand;
  }

  const StrategyTask& task_;
  Names letters_ = short_names(RuleFile::max_width + 1);
  std::set<Word> moduli_ = {2};
  std::set<std::pair<Word, std::string>> seen_;
  std::vector<Term> terms_;
};

class GuardFinder {
 public:
  GuardFinder(const StrategyTask& task, const std::vector<Situation>& situations, bool exact_only,
              Budget& budget)
      : task_(task),
        names_(names_in_plays(task.rules.names)),
        exact_only_(exact_only),
        budget_(budget),
        situations_(situations),
        is_open_(situations.size(), true) {}

  std::optional<Repertoire> run(std::vector<Candidate> left) {
    std::ranges::stable_sort(
        left, {}, [](const Candidate& one) { return std::ranges::count(one.succeeds, true); });
    if (!exact_only_ && left.size() > 1) gather_terms(left);
    Repertoire found;
    while (!left.empty()) {
      std::optional<Expr> best;
      std::size_t next = 0;
      for (std::size_t i = 0; i < left.size() && (!best || left.size() <= most_reordered); ++i) {
        std::optional<Expr> guard = guard_for(left, i);
        if (!guard || (best && length(*guard) >= length(*best))) continue;
        best = std::move(guard);
        next = i;
      }
      if (!best) return std::nullopt;
      for (std::size_t i = 0; i < situations_.size(); ++i)
        is_open_[i] = is_open_[i] && !holds_at(*best, i);
      if (!best->is_constant(0)) {
        found.plays.push_back({*best, left[next].parts});
        found.moves.push_back(left[next].move);
      }
      left.erase(left.begin() + static_cast<std::ptrdiff_t>(next));
      if (best->is_constant(1)) break;
    }
    return found;
  }

 private:
  using Indexes = std::vector<std::size_t>;

  std::size_t length(const Expr& guard) const { return to_text(guard, names_).size(); }

  bool holds_at(const Expr& guard, std::size_t situation) try {
    evaluator_.values() = situations_[situation];
    return evaluator_.value(guard) != 0;
  } catch (const ArithmeticFault&) {
    return false;
  }

  std::optional<Expr> aim_of(const Candidate& one) const {
    std::vector<std::vector<Expr>> parts = one.parts;
    for (std::vector<Expr>& part : parts) {
      if (task_.rules.unordered) part = in_order(part);
    }
    const std::optional<Expr> aim = task_.aim_at(parts);
    return aim ? std::optional(tidied(*aim)) : std::nullopt;
  }

  void gather_terms(const std::vector<Candidate>& candidates) {
    GuardTerms terms(task_);
    if (task_.formula) terms.add_from(*task_.formula);
    for (const Expr& condition : beatty_conditions(task_)) terms.add_from(condition);
    for (const Candidate& one : candidates) {
      terms.add_from(one.is_legal);
      if (const std::optional<Expr> aim = aim_of(one)) terms.add_from(*aim);
    }
    terms.add_usual();
    terms_ = std::move(terms).sorted();
  }

  std::optional<Expr> guard_for(const std::vector<Candidate>& left, std::size_t own) {
    Indexes needed;
    Indexes failing;
    for (std::size_t i = 0; i < situations_.size(); ++i) {
      if (!is_open_[i]) continue;
      const auto succeeds = [&](const Candidate& one) { return one.succeeds[i]; };
      if (!succeeds(left[own])) {
        failing.push_back(i);
      } else if (std::ranges::count_if(left, succeeds) == 1) {
        needed.push_back(i);
      }
    }
    if (failing.empty()) return Expr::constant(1);
    if (needed.empty()) return Expr::constant(0);

    std::optional<Expr> exact = exact_guard(left[own], needed, failing);
    if (exact_only_ || (exact && length(*exact) <= short_guard)) return exact;
    std::optional<Expr> fitted = fitted_guard(needed, failing);
    return fitted && (!exact || length(*fitted) < length(*exact)) ? fitted : exact;
  }

  std::optional<Expr> exact_guard(const Candidate& one, const Indexes& needed,
                                  const Indexes& failing) {
    std::vector<Expr> tests = conjuncts_of(one.is_legal);
    if (const std::optional<Expr> aim = aim_of(one))
      std::ranges::move(conjuncts_of(*aim), back_inserter(tests));
    const auto all_hold = [&](std::size_t i) {
      return std::ranges::all_of(tests, [&](const Expr& test) { return holds_at(test, i); });
    };
    if (!std::ranges::all_of(needed, all_hold) || std::ranges::any_of(failing, all_hold))
      return std::nullopt;

    std::ranges::stable_sort(tests, {}, &Expr::node_count);
    for (std::size_t i = tests.size(); i-- > 0;) {
      Expr test = std::exchange(tests[i], Expr::constant(1));
      if (std::ranges::any_of(failing, all_hold)) tests[i] = std::move(test);
    }
    return tidied(Expr::fold(Op::both, std::move(tests), 1));
  }

  std::optional<Expr> fitted_guard(const Indexes& needed, const Indexes& failing) {
    const std::size_t width = task_.rules.width() + (task_.aims_at_value ? 1 : 0);
    if (width > RuleFile::max_width) return std::nullopt;
    // A play cannot name a position if it knows only a remainder.
    Examples examples(width, budget_, task_.divided.empty() ? reach_of_guards : -1);
    for (const std::size_t i : needed) examples.add_known(Words(situations_[i]).first(width), true);
    for (const std::size_t i : failing)
      examples.add_known(Words(situations_[i]).first(width), false);
    const std::optional<Pattern> found = fit_terms(examples, terms_, names_, budget_);
    return found ? found->condition : std::nullopt;
  }

  const StrategyTask& task_;
  Names names_;
  bool exact_only_;
  Budget& budget_;
  WordEvaluator evaluator_{budget_};
  const std::vector<Situation>& situations_;
  std::vector<bool> is_open_;  // No guard so far holds in the situation.
  std::vector<Term> terms_;
};

}  // namespace

std::optional<Repertoire> with_guards(const StrategyTask& task, std::vector<Candidate> candidates,
                                      const std::vector<Situation>& situations, bool exact_only,
                                      Budget& budget) {
  return GuardFinder(task, situations, exact_only, budget).run(std::move(candidates));
}

}  // namespace boyi
