// The one planner: it gets the knowledge for a question, cheapest first, and keeps it.
#pragma once

#include <map>

#include "queries/family.hpp"

namespace boyi {

/// Adds games up, and plays them in planner_play.cpp. What concerns one game is the work of its
/// `GamePlanner`.
class Planner {
 public:
  explicit Planner(Limits limits)
      : budget_(std::move(limits)),
        sums_(std::in_place, budget_),
        lengths_(std::in_place, budget_),
        families_(budget_) {}

  Budget& budget() { return budget_; }
  GamePlanner& of(const Game& game);
  /// Frees what is known of single games. Theorems about their families stay.
  void forget_games();
  /// The theorem for all values of these parameters, if a quick effort proves one.
  Family* proved_family(const Game& game, const Names& free, bool grundy);

  /// `parts` are complete.
  void analyse(const std::vector<Part>& parts, const Ask& ask);
  bool wins(const std::vector<Part>& parts);
  bool is_drawn(const std::vector<Part>& parts);
  Outcome outcome(const std::vector<Part>& parts);
  /// The same for numbers as a user gives them, in little more memory than they take.
  Outcome outcome(const Game& game, const Position& numbers);

  Answer solve(std::vector<Part> parts, const SolveOptions& options);

  /// A winning move if there is one, else one that makes the game last; nothing at the end.
  std::optional<Move> best_move(const std::vector<Part>& parts);
  bool is_over(const std::vector<Part>& parts);
  /// Some move that changes little; nothing at the end.
  std::optional<Move> small_move(const std::vector<Part>& parts);

  /// Checks a user's parts, fills in defaults, and gives each heap a part of its own.
  std::vector<Part> completed(std::vector<Part> parts);

 private:
  Fate fate(const std::vector<Part>& parts, std::size_t changed = SIZE_MAX, Packed to = {});
  std::uint32_t length(const std::vector<Part>& parts);
  /// The first move that wins soonest or, failing that, draws or loses latest.
  std::optional<Move> perfect_move(const std::vector<Part>& parts);
  std::optional<Move> perfect_move_within(const std::vector<Part>& parts, Work allowance);
  /// `is_searched` says that the length of the game is known.
  Line best_line(std::vector<Part> parts, bool is_searched);

  Budget budget_;
  std::optional<MisereSums> sums_;
  std::optional<Lengths> lengths_;
  Families families_;
  std::map<std::pair<const Ruleset*, bool>, GamePlanner> games_;
};

/// About the work of writing the numbers in decimal, which a caller is sure to do.
double work_to_print(const Option& option);

}  // namespace boyi
