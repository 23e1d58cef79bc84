// The one solver: picks a method for a position, and keeps each game's theories between questions.
#pragma once

#include <map>
#include <memory>

#include "model/ruleset.hpp"

namespace boyi {

/// One position under the method that suits it.
class Analysis {
 public:
  virtual ~Analysis() = default;
  virtual bool wins() = 0;
  /// Asked only if `wins`.
  virtual void winning_moves(MoveList& moves) = 0;
  virtual Basis basis() = 0;
  virtual std::optional<Number> grundy() { return std::nullopt; }
  virtual Explanation explain() = 0;
};

/// Checks a user's parts, fills in defaults, and gives each heap a part of its own.
std::vector<Part> completed(std::vector<Part> parts);

class Patterns;
class SumSearch;

class Engine {
 public:
  /// Without `use_patterns` it never looks for one, as when it is solving the sample for one.
  explicit Engine(Limits limits, bool use_patterns = true);
  ~Engine();

  Budget& budget() { return budget_; }

  /// `parts` are complete, and outlive the analysis.
  std::unique_ptr<Analysis> analyse(const std::vector<Part>& parts);

  bool wins(const std::vector<Part>& parts) { return analyse(parts)->wins(); }
  Answer solve(std::vector<Part> parts, const SolveOptions& options);

  /// A winning move if there is one, else one that makes the game last; nothing at the end.
  std::optional<Move> best_move(const std::vector<Part>& parts);

  /// Some move that changes little; nothing at the end.
  std::optional<Move> small_move(const std::vector<Part>& parts);

  /// What answers for the game played alone; null where its Grundy values do.
  OutcomeTheory* outcomes(const Game& game) { return theories(game).outcomes.get(); }

  /// Null if the game has no use for them.
  Patterns* patterns(const Game& game) { return theories(game).patterns.get(); }

  /// The game's closed form or table, else its search.
  GrundyTheory& values(const Game& game);

 private:
  struct Theories {
    Game game;  // Keeps the ruleset alive.
    std::unique_ptr<OutcomeTheory> outcomes;
    std::unique_ptr<GrundyTheory> values;
    bool values_by_search = false;
    std::shared_ptr<Patterns> patterns;
  };

  Theories& theories(const Game& game);
  Line best_line(std::vector<Part> parts);

  Budget budget_;
  bool use_patterns_;
  std::map<std::pair<const Ruleset*, bool>, Theories> theories_;
  std::unique_ptr<SumSearch> sums_;
};

}  // namespace boyi
