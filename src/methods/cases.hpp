// The parameters of a family are split into cases. In each, a period that grows with them is
// divided out, which leaves an ordinary game for the ordinary methods.
#pragma once

#include "methods/prover.hpp"

namespace boyi {

struct CaseGame {
  Expr guard;
  std::vector<Division> divisions;
  Game game;
  /// The same, if the divisions are proved not to change the game. A conjecture needs no such
  /// proof.
  std::optional<DividedCase> sound;
};

struct CaseGames {
  static constexpr std::string_view form = "cases";
  std::vector<CaseGame> all;
};

/// The case with each of these numbers divided by its modulus, as far as the rules allow that.
CaseGame case_game(const Game& family, const Expr& guard,
                   const std::map<std::size_t, Linear>& moduli, bool is_linear, Budget& budget);

/// The goal about a family, as one about all positions of a case. With `starts_only`, the numbers
/// that have a default are left at it.
Goal goal_in_case(const Goal& goal, const CaseGame& one, bool starts_only = false);

/// The goal for the cases of a family.
Goal cases_for(const Goal& goal);

/// The certificates of all the cases, in their order, as one. Null if they leave something out.
std::shared_ptr<const Certificate> joined_proof(
    const Goal& goal, const CaseGames& cases,
    const std::vector<std::shared_ptr<const Certificate>>& certificates, Budget& budget);

/// The patterns of all the cases as one formula in the family's names, if each has a formula.
std::optional<Pattern> joined_formula(Planner& planner, const Goal& goal, const CaseGames& cases);

/// Whether the prover covers the family's rules, for the goal's quantity.
bool is_linear_family(Planner& planner, const Goal& goal);

bool is_claim_on_family(const Goal& goal);

/// The claim is proved if it is in every case, and refuted if it is in one.
std::optional<Fact> judge_in_cases(Planner& planner, const Goal& goal, const CaseGames& cases);

/// A position of the family as the case has it, and the way back.
Position divided_position(Position position, const CaseGame& one, Budget& budget);
Position undivided_position(Position position, const std::vector<Division>& divisions,
                            Budget& budget);

}  // namespace boyi
