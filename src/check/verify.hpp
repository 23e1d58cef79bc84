// Whether a proof holds. What this file includes, directly or not, is all that must be trusted.
#pragma once

#include <functional>

#include "base/phrase.hpp"
#include "check/proof.hpp"

namespace boyi {

struct Verdict;
struct Aids;
struct ProvedCase;

/// A proof that has been checked. Nothing but this folder can make one, or change it.
class Certificate {
 public:
  const Proof& proof() const { return proof_; }

  /// Grundy values also tell which positions lose.
  Certificate about_outcomes() const;

  /// The same with this as its formula, if that says the same as its period or automaton. Throws
  /// OutsideProver if that cannot be told. Except for a family, `mistakes` gets the positions at
  /// which the two differ.
  std::optional<Certificate> stating(const Expr& formula, Budget& budget,
                                     Automaton* mistakes = nullptr) const;

  /// The same with this as its description, if that is true. Throws OutsideProver.
  std::optional<Certificate> describing(const Description& description, Budget& budget) const;

  /// The same with this as its strategy, if it is one. Throws OutsideProver.
  std::optional<Certificate> playing(const Plays& plays, Budget& budget) const;

 private:
  explicit Certificate(Proof proof) : proof_(std::move(proof)) {}

  friend Verdict verify(Proof proof, Budget& budget, const Aids& aids);
  friend Verdict verify_cases(Proof family, std::span<const ProvedCase> cases, Budget& budget);

  Proof proof_;
};

/// Why a proof does not hold.
struct Flaw {
  enum class Kind {
    none,
    outside_prover,  ///< `detail` says what is.
    misere_values,
    not_a_heap_game,
    misere_octal,
    wrong_closed_form,
    wrong_value,  ///< `numbers` are the heap, its value, and the one that was claimed.
    no_values,
    leading_zeros,
    wrong_losing_set,
    wrong_values,
    play_may_not_end,
    guard_not_fixed,
    unsound_division,
    cases_left_out,
    wrong_losing_formula,
    wrong_value_formula,
    wrong_description,
    wrong_strategy
  };

  Kind kind = Kind::none;
  Phrase detail;
  std::vector<std::uint64_t> numbers;
};

struct Verdict {
  Flaw flaw;
  std::shared_ptr<const Certificate> certificate;  ///< Null if there is a flaw.
  bool by_tables = false;                          ///< It rests on `Aids::tabulate` too.
};

/// Help from outside. Either may be missing.
struct Aids {
  /// The Grundy values of so many heaps, from heap 0. They are trusted, and so are asked for only
  /// where the definition takes more than `plain_mex`.
  std::function<std::vector<std::uint32_t>(const HeapRules&, std::size_t count)> tabulate;
  /// The plain mex is quadratic for a game that splits, so this covers some 30,000 heaps of one.
  Work plain_mex = 500 * millisecond;
  /// Measures to try if the claim's own do not show that play ends. They are not trusted.
  std::function<std::optional<std::vector<Expr>>(const Automata&)> find_measures;
};

Verdict verify(Proof proof, Budget& budget, const Aids& aids = {});

/// Some values of a family's parameters, as a game of their own. It takes only such divisions as
/// are proved not to change that game.
class DividedCase {
 public:
  DividedCase(const RuleFile& family, Expr guard);

  /// Returns false, and changes nothing, if the division is not sound. Throws OutsideProver.
  bool divide(const Division& division, Budget& budget);

  const Expr& guard() const { return guard_; }
  const std::vector<Division>& divisions() const { return divisions_; }
  /// The rules before each division, and after the last.
  const std::vector<RuleFile>& steps() const { return steps_; }

 private:
  Expr guard_;
  std::vector<Division> divisions_;
  std::vector<RuleFile> steps_;
};

struct ProvedCase {
  const DividedCase* rules;
  std::shared_ptr<const Certificate> certificate;  ///< About the last of its steps.
};

/// Puts the cases together as the claim of `family`, which has no formula and no strategy.
Verdict verify_cases(Proof family, std::span<const ProvedCase> cases, Budget& budget);

// What a claim says, in other forms. These prove nothing about the rules.

/// A period as an automaton, of the values or of the losing heaps. Throws LimitError if it is long.
AutomatonClaim as_automaton(const Periodic& values, bool grundy, bool misere, Budget& budget);
Automaton losing_set(const AutomatonClaim& claim, Budget& budget);

/// A family's formula on the numbers of one case. Throws OutsideProver.
Expr in_case(const Expr& formula, bool grundy, const std::vector<RuleFile>& steps,
             const std::vector<Division>& divisions, Budget& budget);

/// The positions about which a formula, as in `Proof`, is wrong. Throws OutsideProver.
Automaton mistakes_of(const Expr& formula, bool grundy, const RuleFile& rules,
                      const AutomatonClaim& claim, Budget& budget);

}  // namespace boyi
