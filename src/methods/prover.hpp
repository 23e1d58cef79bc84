// What the methods of the prover share. A pattern is sought in stages, each with a larger box and
// more work than the last. A stage guesses from its box, and `check/` has the last word.
#pragma once

#include <array>

#include "check/verify.hpp"
#include "model/pattern.hpp"
#include "plan/common_goals.hpp"

namespace boyi {

struct Stage {
  Work due;      ///< Its cost as an attempt: the work that other ways get first.
  double heaps;  ///< The box, for a game of one number,
  double cells;  ///< and for any other.
  Work work;     ///< For solving it, and as much for each kind of guessing.

  bool is_quick() const { return due <= quick_effort; }
  SmallPositions box(std::size_t width, Quantity quantity, const Budget& budget) const;
};

/// Each stage has several times the work of the last, so one that fails wastes little of the next.
inline constexpr std::array<Stage, 4> stages = {
    {{20 * millisecond, 1e3, 1.6e4, 40 * millisecond},
     {40 * millisecond, 2e4, 1.3e6, 150 * millisecond},
     {400 * millisecond, 3e5, 4.2e6, 1500 * millisecond},
     {one_second, 4e6, 5e7, 3 * one_second}}};
/// A formula is sought in the boxes of so many stages.
inline constexpr std::size_t formula_stages = 3;

/// For a check by automata.
inline constexpr Work quick_check = 2 * one_second;
inline constexpr Work thorough_check = 12 * one_second;
/// The cost of an attempt that should follow at once on the one that gives its source.
inline constexpr Work next_step = millisecond;

/// The cost of a stage for this game. Some kinds of game have better hopes elsewhere.
Cost cost_of_stage(Work due, const Game& game, Budget& budget);

/// What is still to be checked.
struct Guesses {
  static constexpr std::string_view form = "guesses";

  std::vector<AutomatonClaim> automata;  ///< The smallest first.
  std::optional<Pattern> formula;        ///< Or this instead.
  bool is_quick = true;                  ///< They come from a small box.
};

/// A guess of the losing positions that does not fit the rules.
struct FailedGuess {
  static constexpr std::string_view form = "failed guess";

  Automaton losing;
  std::optional<Pattern> formula;  ///< If it was made from one.
};

/// The guess that a proof was made from, if that was a formula.
struct ProvedGuess {
  static constexpr std::string_view form = "proved guess";
  Pattern pattern;
};

/// The result of a step of the prover, unless that needs more work or lies outside what it covers.
template <class Step>
auto try_proving(Budget& budget, Work allowance, const Step& step)
    -> std::optional<decltype(step())> {
  std::optional<decltype(step())> result;
  try {
    budget.within(budget.scaled(allowance), [&] { result = step(); });
  } catch (const OutsideProver&) {
    return std::nullopt;
  }
  return result;
}

/// Whether the goal is about all positions of the game as its rules stand: one part, with one
/// width, that has this quantity.
bool is_about_own_rules(const Goal& goal);

/// The rules or, for a game that is a function, the names of its numbers alone.
RuleFile outline_of(const Game& game, std::size_t width);

/// Whether the prover covers the rules. If not, the planner is told why.
bool is_linear(Planner& planner, const RuleFile& rules, Quantity quantity);

/// The positions that exist and fit the pattern, or the graph of its values, in a numeration that
/// suits it. Nothing if it is beyond the prover. Throws LimitError.
std::optional<AutomatonClaim> compiled(const Pattern& pattern, const RuleFile& rules,
                                       std::size_t width, Quantity quantity, Budget& budget);

/// Has a guess checked, and helps with the measures that show that play ends.
Verdict check_guess(const Game& game, AutomatonClaim guess, Budget& budget);

/// How a formula on so many numbers differs from what is proved.
struct Compared {
  Automaton mistakes;
  /// If there are none. It has the formula, if a proof can state it.
  std::shared_ptr<const Certificate> certificate;
};
/// Throws OutsideProver.
Compared compared(const std::shared_ptr<const Certificate>& proved, const Expr& formula,
                  std::size_t width, Budget& budget);

/// A fact that is this certificate.
Fact certified(const Goal& goal, std::shared_ptr<const Certificate> certificate);

/// Whether the goal is a period of one heap, or the proof of one.
bool is_about_period(const Goal& goal);

/// Meets such a goal, if the period passes the check.
std::optional<Fact> certified_period(const Goal& goal, Periodic period, Budget& budget,
                                     const Aids& aids = {});

/// Keeps the pattern that the certificate was made from, for a description to start with.
void keep_guess(Planner& planner, const Goal& goal, std::shared_ptr<const Certificate> certificate,
                const Pattern& pattern);

/// A fact that is this conjecture.
Fact conjectured(const Goal& goal, Conjecture conjecture);

/// Whether the goal is to judge a formula on so many numbers.
bool is_about_formula(const Goal& goal);

/// What the claim says of a position: its value, or its outcome as `Lookup` has it. Throws
/// ClaimFault.
Number claimed_at(const Goal& goal, const Position& position, Budget& budget);

/// The claim's judgement as it now stands, as a fact.
Fact judged(const Goal& goal, Judgement::Ruling ruling);
Fact refuted_by(const Goal& goal, Position counterexample, bool is_least);

}  // namespace boyi
