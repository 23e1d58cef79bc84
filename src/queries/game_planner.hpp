// The planner's work on one game under one convention: all that is known of it, and which of that
// answers a question.
#pragma once

#include <map>

#include "boyi/table.hpp"
#include "heaps/heap_values.hpp"
#include "model/space.hpp"
#include "queries/analysis.hpp"
#include "queries/inquiry.hpp"
#include "search/sieve.hpp"

namespace boyi {

/// The losing positions of a space that are wanted, and what for.
struct Selection {
  enum class Purpose { list, last, count, sum };

  const Space& space;
  std::optional<Expr> where;
  Extent extent;
  Purpose purpose = Purpose::list;
};

class GamePlanner {
 public:
  GamePlanner(Game game, MisereSums& sums, Budget& budget);

  const Game& game() const { return game_; }

  // One position.

  /// For a position of one part.
  void analyse(const std::vector<Part>& alone, const Ask& ask);
  /// Empty unless the game is a user's, and a quick proof gives its theorem.
  Explanation explain_by_theorem(const Position& position);
  /// Whether sums of this game's parts are decided by their Grundy values.
  bool adds_by_value() { return !game_.misere() || known().like_nim; }
  Values& values_for(const Position& position);
  /// Empty if the game has no fast path for rows of words.
  const QuickVerdicts& quick_verdicts() { return known().quick_verdicts; }

  // Many positions. The numbers are as a user gives them, and no value means no such position.

  /// `ask` may be broken off, and then be called again with the same set in another form.
  void select(const Selection& selection, const std::function<void(PositionSet&)>& ask);
  /// The same set if a theorem gives it outright, or null.
  PositionSet* losing_by_theorem(const Space& space);

  std::optional<bool> wins_small(Words numbers);
  Sample solve_box(std::size_t width, Word side);

  /// Does the long work, if there is any, for the values of all positions up to `top`.
  Values& values_upto(const Space& space, Word top, const TableOptions& options);
  std::optional<Word> value_small(Values& values, Words numbers);

  // Patterns.

  /// The game as a subtraction or octal game, if it is one.
  const HeapRules* heap_rules();
  /// Works on the table for so long at most, unless the period is known.
  const Periodic* period(Work allowance, std::optional<std::size_t> heaps = std::nullopt);
  bool may_have_period();
  Period find_period(const PeriodOptions& options);

  /// The search for the pattern of the space's losing positions. Null if the language cannot state
  /// the game.
  Inquiry* inquiry(const Space& space);

 private:
  struct Question;
  class PositionQuestion;
  class SetQuestion;

  /// What a theorem or a table of heaps gives.
  Knowledge& known();
  HeapTable& table();
  Values& values();
  /// Null where Grundy values or a search of sums decide a lone part.
  Outcomes* outcomes();
  Sieve* sieve();
  Inquiry* own_inquiry();

  void climb(Question& question);
  void search(const std::vector<Part>& alone, const Ask& ask);
  double likely_work(const Position& position);
  std::optional<Words> completed(Words numbers);
  std::shared_ptr<PositionSet> searched_set(const Space& space);
  Tallies tallies(const Number& bound);

  Game game_;
  const Shape& shape_;
  MisereSums& sums_;
  Budget& budget_;

  std::optional<std::optional<HeapRules>> heap_rules_;
  std::optional<HeapTable> table_;
  std::optional<HeapTable> outcome_table_;
  std::optional<Periodic> period_;
  std::optional<Knowledge> known_;
  bool by_table_ = false;  // The values in `known_` are.

  std::shared_ptr<Outcomes> searched_outcomes_;
  std::shared_ptr<Values> searched_values_;
  std::optional<std::optional<Sieve>> sieve_;
  Work moment_left_;

  std::optional<Inquiry> inquiry_;
  std::map<std::size_t, std::unique_ptr<GamePlanner>> spelled_out_;  // Other spaces, by width.
  std::vector<Word> scratch_;
};

}  // namespace boyi
