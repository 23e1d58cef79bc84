// The planner's search for one theorem about every value of some parameters.
#pragma once

#include "queries/game_planner.hpp"

namespace boyi {

class Family {
 public:
  /// `game` is any member, and has a rule file. With `grundy` the theorem is about the values.
  /// Throws InputError if the names are not parameters that can be left free.
  Family(const Game& game, Names free, bool grundy, Budget& budget);

  /// The family as one game, in whose positions the parameters follow the numbers without a
  /// default.
  const Game& game() const { return planner_.game(); }
  const RuleFile& rules() const { return *game().ruleset().file(); }
  const Names& free() const { return free_; }
  /// Whether the game with these rules is a member.
  bool has(const RuleFile& member, bool misere, bool grundy) const;

  bool prove(Effort effort);
  /// It has the formula, once `theorem` has found one.
  const std::optional<Proof>& proof() const { return proof_; }
  const Setback& setback() const { return setback_; }

  /// Needs a proof. Null if some case has no formula.
  const Pattern* theorem(Effort effort);
  /// Fits a box of the family.
  std::optional<Pattern> conjecture(Effort effort);
  Word checked_upto() const { return checked_upto_; }

  /// If it proves the claim, `proof` is one that the claim can be put into.
  Trial test(const Expr& claim);

  /// These need a proof, and must not outlive the family.
  std::shared_ptr<Outcomes> outcomes_of(const RuleFile& member);
  std::shared_ptr<Values> values_of(const RuleFile& member);

 private:
  class Member;

  /// A case, and the game that it becomes.
  struct Branch {
    Inquiry& inquiry() const { return *planner->own_inquiry(grundy); }

    std::string guard;
    Case spec;
    std::vector<RuleFile> steps;
    bool grundy = false;
    bool sound = true;  // The divisions are proved not to change the game.
    std::unique_ptr<GamePlanner> planner;
  };

  const std::vector<Branch>& branches();
  Branch make_branch(const std::string& guard, const std::map<std::size_t, Linear>& moduli);
  std::optional<Pattern> joined(
      const std::function<const Pattern*(Inquiry&, std::size_t)>& pattern_of);
  void note_proof(const std::vector<Branch>& branches);
  Position undivided(Position position, const Branch& branch);

  Names free_;
  bool grundy_;
  Budget& budget_;
  MisereSums sums_;
  GamePlanner planner_;
  std::vector<Branch> branches_;
  std::optional<Proof> proof_;
  std::optional<Pattern> theorem_;
  std::optional<Effort> described_;
  Setback setback_;
  Word checked_upto_ = 0;
};

/// The families that a planner has met.
class Families {
 public:
  explicit Families(Budget& budget) : budget_(budget) {}

  /// Null if the parameters cannot be left free.
  Family* of(const Game& game, const Names& free, bool grundy);
  /// One that is proved already, and has this game.
  Family* proved_for(const Game& game, bool grundy);

 private:
  Budget& budget_;
  std::vector<std::unique_ptr<Family>> all_;
};

}  // namespace boyi
