// A proof about a game's rules, and the reader of its file. The format is in docs/proof-files.md.
#pragma once

#include <variant>

#include "automata/automaton.hpp"
#include "boyi/batch.hpp"
#include "check/description.hpp"
#include "check/family.hpp"
#include "check/periodic.hpp"
#include "language/rule_file.hpp"

namespace boyi {

/// The losing positions or the graph of the values, and the measures that show that play ends.
struct AutomatonClaim {
  Automaton losing;
  std::vector<Expr> measures;
  Track track = Track::none;
  /// With `Track::value`: the Grundy value is that number divided by this, and rounded down.
  std::optional<Expr> divisor;
};

/// Some values of a family's parameters. The claim is about the rules after the divisions.
struct Case {
  static constexpr std::size_t most = 100;

  Expr guard = Expr::constant(1);
  std::vector<Division> divisions;
  AutomatonClaim claim;
};

/// One case of a strategy: a condition, and the parts after the move. Its expressions see the
/// position and, if the proof is about values, one more number: the value to be reached.
struct Play {
  static constexpr std::size_t most = 100;

  bool operator==(const Play&) const = default;

  Expr when = Expr::constant(1);
  std::vector<std::vector<Expr>> parts;
};

/// The first whose condition holds is made.
using Plays = std::vector<Play>;

/// What the plays call the value: "value", unless that is one of these names.
std::string value_name(const std::vector<std::string>& names);

/// Anyone can fill this in, so it shows nothing until `verify` has made a `Certificate` of it.
struct Proof {
  const Periodic* period() const { return std::get_if<Periodic>(&claim); }
  const AutomatonClaim* automaton() const { return std::get_if<AutomatonClaim>(&claim); }
  const std::vector<Case>* cases() const { return std::get_if<std::vector<Case>>(&claim); }

  RuleFile rules;  ///< Of the whole family, if parameters are `free`.
  bool misere = false;
  std::variant<Periodic, AutomatonClaim, std::vector<Case>> claim;
  /// The theorem: a condition that holds for exactly the losing starts. If it names a number that
  /// has a default, it speaks of all positions instead.
  std::optional<Expr> formula;
  bool grundy = false;  ///< The formula is the value of every position instead.
  std::vector<std::string> free;
  std::optional<Plays> strategy;
  std::optional<Description> description;  ///< The theorem again, of the losing starts.
  std::string formula_as_read;             ///< If the proof comes from a file.
};

/// The rules of the case: before each division, and after the last.
std::vector<RuleFile> steps_of(const RuleFile& family, const Case& one);

/// Throws InputError if the text is no proof at all. Its automaton is as written: it need not have
/// the form that `Automata` keeps.
Proof read_proof(const Reader& read, Budget& budget);

}  // namespace boyi
