// A proof about a game's rules, and the reader of its file. The format is in docs/proofs.md.
#pragma once

#include <variant>

#include "automata/automaton.hpp"
#include "boyi/batch.hpp"
#include "check/periodic.hpp"
#include "language/rule_file.hpp"

namespace boyi {

/// The losing positions, and the measures that show that play ends.
struct Certificate {
  Automaton losing;
  std::vector<Expr> measures;
};

struct Proof {
  const Periodic* period() const { return std::get_if<Periodic>(&claim); }
  const Certificate* certificate() const { return std::get_if<Certificate>(&claim); }

  RuleFile rules;
  bool misere = false;
  std::variant<Periodic, Certificate> claim;
  /// The theorem: a condition that holds for exactly the losing starts. If it names a number that
  /// has a default, it speaks of all positions instead. May be empty.
  std::string formula;
};

/// Throws InputError if the text is no proof at all. Its automaton is as written: it need not have
/// the form that `Automata` keeps.
Proof read_proof(const Reader& read, Budget& budget);

}  // namespace boyi
