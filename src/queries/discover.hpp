// What `discover` finds, as data. The words are added in text/.
#pragma once

#include "boyi/discover.hpp"
#include "check/verify.hpp"
#include "model/count_down.hpp"
#include "model/observations.hpp"
#include "model/pattern.hpp"
#include "model/strategy.hpp"
#include "plan/common_goals.hpp"

namespace boyi {

struct Finding {
  Discovery::Status status = Discovery::Status::none;
  Names names;                             ///< Of the numbers that it speaks of.
  std::shared_ptr<const Pattern> pattern;  ///< It has the standing of `status`.
  std::shared_ptr<const Pattern> besides;  ///< Fits a proved set, but was not shown to be that set.
  bool is_claim = false;
  bool grundy = false;           ///< The pattern is that of the values.
  Names free;                    ///< The parameters among the names.
  std::vector<Parameter> fixed;  ///< The other parameters of a user's rules.

  // What it rests on, or what stood in the way.
  std::shared_ptr<const Proof> proof;
  std::shared_ptr<const CountDown> count_down;  ///< Then the proof is about that game.
  std::string source;                           ///< Of the catalogue's theorem.
  Obstacle obstacle;

  std::optional<Automaton>
      automaton;  ///< Of the losing positions or the values, on `automaton_names`.
  Names automaton_names;
  std::optional<Automaton> starts;  ///< The losing positions on `names`, if they are proved.

  Word checked_upto = 0;
  std::vector<Position> first_losing;
  Position first_values;
  std::optional<Word> listed_upto;  ///< If search ended the list: how far it came.
  std::optional<Position> counterexample;
  bool is_least = false;  ///< The counterexample is.

  std::shared_ptr<const Observations> observations;  ///< Where there is no statement for people.
  bool needs_order = false;                          ///< The formula holds of sorted numbers only.

  std::shared_ptr<const Strategy> strategy;
  std::shared_ptr<const LosingMoves> losing_moves;  ///< Only for Lean.
  Obstacle strategy_obstacle;

  // For lists of every length.
  std::optional<std::size_t> proved_heaps;
  std::optional<std::pair<std::size_t, std::size_t>> sampled;  ///< How many, and the longest.

  /// Whether the pattern is worth showing as a formula.
  bool shows_formula() const;
};

/// Stays within the limits, and then reports what it has. Throws InputError if the game has neither
/// rules nor a theorem for these positions.
Finding discover(Planner& planner, const Game& game, const DiscoverOptions& options);

bool is_about_every_length(const Game& game, const DiscoverOptions& options);
Finding discover_for_every_length(Planner& planner, const Game& game,
                                  const DiscoverOptions& options);

/// Runs the steps until they end or the time does, and returns what has stood in the way.
Obstacle until_time_is_up(Planner& planner, FunctionRef<void()> steps);

std::vector<Parameter> fixed_parameters(const RuleFile* file);

inline std::shared_ptr<const Proof> proof_of(
    const std::shared_ptr<const Certificate>& certificate) {
  return certificate ? std::shared_ptr<const Proof>(certificate, &certificate->proof()) : nullptr;
}

}  // namespace boyi
