// The planner's search for the pattern of one game: sample, guess, certificate, description. It can
// be asked for more, and keeps what it has.
#pragma once

#include <map>

#include "boyi/discover.hpp"
#include "check/proof.hpp"
#include "model/pattern.hpp"
#include "model/sample.hpp"

namespace boyi {

class GamePlanner;

/// A quick effort is a fraction of a second, and a thorough one some seconds.
enum class Effort { quick, thorough };

/// Why there is no proof so far.
struct Setback {
  enum class Kind {
    none,
    not_linear,      ///< `detail` says where.
    faulty,          ///< The rules fail on some position, as `detail` says.
    no_period,       ///< The table ended first.
    small_boxes,     ///< Search ended before the largest box.
    nothing_fits,    ///< In any numeration, on the largest box.
    guess_failed,    ///< A guess fitted a box, but not the rules.
    guess_too_dear,  ///< Its check was broken off.
    endless,         ///< A guess fits the rules, but play could not be shown to end.
    indivisible,     ///< A family's period could not be divided out.
    not_comparable,  ///< A claim is beyond the prover. `detail` may say which part is.
    any_length,      ///< A formula speaks of lists of every length.
    no_list_formula,
    function,   ///< The rules are a caller's code.
    too_large,  ///< For a bound of boyi's own, as `detail` says.
    out_of_time
  };
  Kind kind = Kind::none;
  std::string detail;
};

/// What the prover makes of a formula. It may be neither proved nor refuted.
struct Trial {
  bool is_settled() const { return proved || counterexample; }

  bool proved = false;
  std::optional<Position> counterexample;
};

/// Whether `verify` would accept the formula as part of the proof.
bool can_state(Proof proof, const std::string& formula, Budget& budget);

class Inquiry {
 public:
  /// The planner's game is given by a rule file. With `grundy`, patterns are those of the values,
  /// and speak of all the numbers of a position.
  Inquiry(GamePlanner& planner, bool grundy, Budget& budget);
  /// For a game that is a function. The outline names the numbers and has no moves, so this gives
  /// conjectures and never a proof.
  Inquiry(GamePlanner& planner, const RuleFile& outline, bool grundy, Budget& budget);

  const RuleFile& rules() const { return rules_; }
  bool misere() const { return misere_; }

  bool prove(Effort effort);
  bool may_yet_prove();
  bool is_linear();
  const std::optional<Proof>& proof() const { return proof_; }
  const Setback& setback() const { return setback_; }

  /// Compares a formula with the proof or, if there is none, tries it as the guess.
  Trial test(const Expr& formula);

  // These need a proof. They give nothing where the automaton would be too large.

  Outcomes& proved_outcomes();
  Values& proved_values();
  std::optional<Automaton> losing_automaton();
  /// The set's members as tuples of their first numbers, where the others have their defaults.
  std::optional<Automaton> starts(const Automaton& set, std::size_t width);

  /// The best description of the proved set on the first numbers that is shown to be exact.
  const Pattern* theorem(std::size_t width, Effort effort);
  /// The same without more work.
  const Pattern* known_theorem(std::size_t width) const;

  /// A pattern on the first numbers that has passed the gate, and is not known to be wrong. The
  /// prover tries it, so there may be a proof afterwards.
  const Pattern* conjecture(std::size_t width, Effort effort);
  /// The same without more work.
  const Pattern* known_conjecture(std::size_t width) const;
  bool has_conjecture(std::size_t width) const { return known_conjecture(width) != nullptr; }
  Word conjecture_checked_upto(std::size_t width) const { return conjectures_.at(width).side - 1; }
  /// Tells the user, once, that answers rest on it.
  void announce(const Pattern& pattern);

  /// The positions that exist and fit the pattern, in a numeration that suits it.
  std::optional<Automaton> automaton_of(const Pattern& pattern, std::size_t width);

  /// The largest box solved so far, after growing it towards so many cells. Null if there is none.
  const Sample* sample(std::size_t width, double cells = 0, Work allowance = 0);

 private:
  struct Box {
    Sample sample;
    Work work = 0;  // What it took.
  };
  struct Guess {
    std::optional<Pattern> pattern;
    Word side = 0;  // Of the box that it was last sought in, or is known to be right about.
  };

  struct Description {
    std::optional<Pattern> best;
    std::optional<Effort> effort;  // That has gone into it.
  };

  bool prove_guess(const AutomatonClaim& guess, Effort effort);
  /// A position that the guess, which `prove_guess` has refuted, is wrong about.
  std::optional<Position> counterexample_to(const AutomatonClaim& guess);
  std::optional<AutomatonClaim> as_guess(const Pattern& pattern);
  std::optional<AutomatonClaim> certificate();
  bool prove_by_values(Effort effort);
  void describe_values(std::optional<Pattern>& best, Effort effort);
  std::optional<Automaton> differences(const Pattern& pattern, const Automaton& set);
  /// Measures that show that play ends, if some are found.
  const std::vector<Expr>* measures(const Automata& automata);
  bool prove_period(Effort effort);
  bool try_stage(std::size_t index);
  bool try_guess(const AutomatonClaim& guess, Effort effort);
  void guess_from(const Sample& sample, Work allowance);
  bool solve_box(std::size_t width, Word side, Work allowance);
  /// Tests the pattern beyond the box, and raises its `side` as far as that went.
  bool holds_beyond(Guess& guess, std::size_t width, Work allowance);
  bool survives_check(const Pattern& pattern, std::size_t width, Effort effort);

  GamePlanner& planner_;
  Budget& budget_;
  const RuleFile& rules_;
  bool misere_;
  bool grundy_;

  std::optional<Proof> proof_;
  std::shared_ptr<Outcomes> proved_;
  std::shared_ptr<Values> proved_values_;
  Setback setback_;
  std::optional<bool> linear_;
  std::size_t next_stage_ = 0;
  Word learnt_side_ = 0;
  std::optional<Effort> period_sought_;
  std::optional<std::optional<std::vector<Expr>>> measures_;
  std::vector<Automaton> refuted_;
  std::vector<AutomatonClaim> deferred_;  // Guesses that a quick effort could not check.

  std::map<std::size_t, Box> boxes_;  // These are by width.
  std::map<std::size_t, Description> descriptions_;
  std::map<std::size_t, Guess> guesses_;
  std::map<std::size_t, Guess> conjectures_;
  std::map<std::size_t, Effort> conjectured_;
  bool announced_ = false;
};

}  // namespace boyi
