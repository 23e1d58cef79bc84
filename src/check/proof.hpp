// A proof about a game's rules, and its file. The format is in docs/proofs.md.
#pragma once

#include "automata/automaton.hpp"
#include "boyi/batch.hpp"
#include "language/syntax.hpp"

namespace boyi {

struct PeriodClaim {
  Number preperiod;
  Number period;
  std::vector<Word> values;  ///< Up to the end of the first period; none for one range of amounts.
};

/// It has a period or an automaton.
struct Proof {
  RuleFile rules;
  bool misere = false;
  std::optional<PeriodClaim> period;
  std::optional<Automaton> losing;
  std::vector<Linear> measures;
};

std::string write_proof(const Proof& proof);

/// Throws InputError if the text is no proof at all. Its automaton is as written: it need not have
/// the form that `Automata` keeps.
Proof read_proof(const Reader& read);

/// Why the proof fails; empty if it holds.
std::string flaw_in(const Proof& proof, Budget& budget);

}  // namespace boyi
