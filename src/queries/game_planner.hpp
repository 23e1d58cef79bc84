// The planner's work on one game under one convention: all that is known of it, and which of that
// answers a question.
#pragma once

#include <map>
#include <set>

#include "boyi/table.hpp"
#include "heaps/heap_values.hpp"
#include "model/space.hpp"
#include "queries/analysis.hpp"
#include "queries/inquiry.hpp"
#include "search/backward.hpp"
#include "search/sieve.hpp"

namespace boyi {

class Families;
class Family;
class ListInquiry;

/// The positions of a space that are wanted, and what for.
struct Selection {
  enum class Purpose { list, last, count, sum };

  /// In an expression, the least and the largest winning take follow the position's numbers. Then
  /// come the same numbers in ascending order.
  std::size_t take_slot() const { return space.all_names().size(); }
  std::size_t sorted_slot() const { return take_slot() + 2; }

  const Space& space;
  std::optional<Expr> where;
  Extent extent;
  Purpose purpose = Purpose::list;
  bool winning = false;       ///< Otherwise the losing ones.
  bool reordered = false;     ///< The space has interchangeable numbers, and every order counts.
  Number from;                ///< No number is less.
  std::optional<Expr> total;  ///< What the set's `sum` adds up, instead of the numbers.
};

class GamePlanner {
 public:
  GamePlanner(Game game, MisereSums& sums, Budget& budget, Families* families = nullptr);

  const Game& game() const { return game_; }

  // One position.

  /// For a position of one part.
  void analyse(const std::vector<Part>& alone, const Ask& ask);
  /// Empty unless the game is a user's, and a quick proof gives its theorem.
  Explanation explain_by_theorem(const Position& position);
  /// Whether sums of this game's parts are decided by their Grundy values.
  bool adds_by_value() { return !game_.misere() || known().like_nim; }
  Values& values_for(const Position& position);
  /// Whether its parameters are so large that, without a closed form, only a theorem for all of
  /// them is likely to answer.
  bool needs_family();
  /// Of a search without luck, at least.
  double likely_work(const Position& position);
  /// Null unless the game has draws. Then it answers every question.
  BackwardSearch* backward();
  /// Empty if the game has no fast path for rows of words.
  const QuickVerdicts& quick_verdicts() { return known().quick_verdicts; }

  // Many positions. The numbers are as a user gives them, and no value means no such position.

  /// `ask` may be broken off, and then be called again with the same set in another form.
  void select(const Selection& selection, const std::function<void(PositionSet&)>& ask);
  /// The losing positions if a theorem gives them outright, or null.
  PositionSet* losing_by_theorem(const Space& space);
  /// The value of an expression at one of the selected positions.
  Number total_at(const Selection& selection, const Expr& total, const Position& numbers);

  /// A draw counts as a win here, as it is the losing positions that are wanted.
  std::optional<bool> wins_small(Words numbers);
  Sample solve_box(std::size_t width, Word side, bool grundy = false);

  /// Does the long work, if there is any, for the values of all positions up to `top`.
  Values& values_upto(const Space& space, Word top, const TableOptions& options);
  std::optional<Word> value_small(Values& values, Words numbers);
  std::optional<Word> value_small(Words numbers) { return value_small(values(), numbers); }

  // Patterns.

  /// The game as a subtraction or octal game, if it is one.
  const HeapRules* heap_rules();
  /// Works on the table for so long at most, unless the period is known.
  const Periodic* period(Work allowance, std::optional<std::size_t> heaps = std::nullopt);
  bool may_have_period();
  Period find_period(const PeriodOptions& options);

  /// The search for the pattern of the space's losing positions or values. Null if the language
  /// cannot state the game.
  Inquiry* inquiry(const Space& space, bool grundy = false);
  Inquiry* own_inquiry(bool grundy = false);
  /// For a game with a list, and without draws.
  ListInquiry& list_inquiry();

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

  void climb(Question& question);
  void climb_with_list(Question& question, const Position& position, const Ask& ask);
  bool search_briefly(const std::function<void()>& step);
  /// The work that an exact answer is worth, before a conjecture is used.
  double patience() const;
  bool search_before_guess(double likely_work, const std::function<void()>& step);
  const Pattern* conjecture_after_proof(Inquiry* inquiry, std::size_t width);
  /// Runs the step, and adds to a refusal that `guess` would help, if it would.
  void mentioning_conjecture(Inquiry* inquiry, std::size_t width,
                             const std::function<void()>& step);
  bool has_large_parameter();
  /// The proved family of this game, unless `search` is quicker: then `searched` is set.
  Family* family(bool grundy, const std::function<void()>& search, bool& searched);
  bool answer_by_family(const std::vector<Part>& alone, const Ask& ask);
  /// Runs `search` where the table of heaps is likely to be quicker than a proof.
  bool is_soon_tabled(Words position, const std::function<void()>& search);
  void search(const std::vector<Part>& alone, const Ask& ask);
  Explanation explain_by_proof(Inquiry& inquiry, const Position& position);

  std::optional<Words> completed(Words numbers);
  /// Nothing if the game has no such position.
  std::optional<std::vector<Part>> parts_if_any(const Position& numbers);
  void analyse_parts(const std::vector<Part>& parts, const Ask& ask);
  /// Whether the position exists, and is a win or, if not `winning`, a loss.
  bool is_decided(Words numbers, bool winning);
  bool is_decided(const Position& numbers, bool winning);
  /// The same for many positions of one width, with the method chosen once if it can be.
  std::function<bool(Words)> decider(std::size_t width, bool winning);
  /// The least and the largest take of a winning move.
  std::pair<Number, Number> take_range(const Position& numbers);
  /// Messages call the expression `origin`.
  Number value_at(const Selection& selection, const Expr& expr, std::string_view origin,
                  const Position& numbers);
  Tallies tallies(const Number& bound);

  Game game_;
  const Shape& shape_;
  MisereSums& sums_;
  Budget& budget_;
  Families* families_;

  std::optional<std::optional<HeapRules>> heap_rules_;
  std::optional<HeapTable> table_;
  std::optional<HeapTable> outcome_table_;
  std::optional<Periodic> period_;
  std::optional<Knowledge> known_;
  bool by_table_ = false;  // The values in `known_` are.

  std::shared_ptr<Outcomes> searched_outcomes_;
  std::shared_ptr<Values> searched_values_;
  std::unique_ptr<BackwardSearch> backward_;
  std::optional<std::optional<Sieve>> sieve_;
  Work moment_left_;
  Work searched_before_guess_ = 0;
  Work searched_for_luck_ = 0;
  std::set<const Inquiry*> tried_before_guess_;

  std::optional<bool> has_large_parameter_;
  std::shared_ptr<Outcomes> family_outcomes_;
  std::shared_ptr<Values> kept_values_;  // From a family or a conjecture.
  Values* pattern_values_ = nullptr;     // Proved, and at any size.

  std::optional<Inquiry> inquiry_;
  std::optional<Inquiry> value_inquiry_;
  std::shared_ptr<ListInquiry> list_inquiry_;
  std::map<std::size_t, std::unique_ptr<GamePlanner>> spelled_out_;  // Other spaces, by width.
  std::vector<Word> scratch_;
};

}  // namespace boyi
