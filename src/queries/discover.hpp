// What `discover` finds, as data. The words are added in output/.
#pragma once

#include "queries/planner.hpp"

namespace boyi {

struct Finding {
  Discovery::Status status = Discovery::Status::none;
  Names names;                     ///< Of the numbers that it speaks of.
  std::optional<Pattern> pattern;  ///< It has the standing of `status`.
  std::optional<Pattern> besides;  ///< Fits a proved set, but was not shown to be that set.
  bool is_claim = false;
  bool grundy = false;           ///< The pattern is that of the values.
  Names free;                    ///< The parameters among the names.
  std::vector<Parameter> fixed;  ///< The other parameters of a user's rules.

  // What it rests on, or what stood in the way.
  std::optional<Proof> proof;
  std::string source;         ///< Of the catalogue's theorem.
  std::optional<Expr> value;  ///< The Grundy value of one part, by that theorem.
  Setback setback;

  std::optional<Automaton> automaton;  ///< Of the losing positions, on `automaton_names`.
  Names automaton_names;
  std::optional<Automaton> starts;  ///< The same on `names`, if it is proved.

  Word checked_upto = 0;
  std::vector<Position> first_losing;
  Position first_values;
  std::optional<Word> listed_upto;  ///< If search ended the list: how far it came.
  std::optional<Position> counterexample;
  bool is_least = false;  ///< The counterexample is.

  // For lists of every length.
  std::optional<std::size_t> proved_heaps;
  std::optional<std::pair<std::size_t, std::size_t>> sampled;  ///< How many, and the longest.
};

Setback setback_of(const LimitError& error);
std::vector<Parameter> fixed_parameters(const RuleFile* file);

bool is_about_every_length(const Game& game, const DiscoverOptions& options);
/// Stays within the limits, and then reports what it has.
Finding discover_list(const Game& game, const DiscoverOptions& options);

/// For positions of one width.
class Discoverer {
 public:
  /// Throws InputError if the game has neither rules nor a theorem for these positions.
  Discoverer(const Game& game, const DiscoverOptions& options);

  static bool has_theorem(const Space& space);

  /// These stay within the limits, and then report what they have.
  const Finding& pattern();
  const Finding& claim(const std::string& text);

  /// The losing positions up to the bound, if a theorem shows them to be so few at most.
  std::optional<std::vector<Position>> few_losing(const Number& bound, int most);

  const Space& space() const { return space_; }
  Budget& budget() { return planner_.budget(); }

 private:
  /// Runs the steps, which fill in `found_` as they go, until they end or the time does.
  void until_time_is_up(const std::function<void()>& steps);

  std::optional<Pattern> catalogue_theorem();
  void find_pattern();
  void find_family();
  void list_values();
  void note_proof();
  /// Puts a formula from elsewhere into the proof, if `verify` can check it.
  void state_in_proof();
  void note_conjecture();

  void test_claim(const Expr& claim, std::size_t width);
  bool compare_with_proof(const Expr& claim, std::size_t width);
  void test_family_claim(const Expr& claim);
  bool settle(const Trial& trial);
  /// Says so if no proof could state the claim, however long it took.
  void note_if_uncovered(const Expr& claim);
  bool test_by_search(const Expr& claim, std::size_t width, Work allowance);
  bool test_on_theorem(const Expr& claim);
  /// The value that the claim gives, or for a verdict 0 if it says that the position loses, else 1.
  Number claimed(const Expr& claim, const Position& position);
  bool refute(Position counterexample, bool is_least);

  /// Whether the position wins, or its value. Nothing if it does not exist.
  std::optional<Word> truth_of(Words numbers);
  /// Visits the positions in order, with what `claimed` should give, until `visit` returns false or
  /// the allowance is spent. Returns the largest number up to which it saw them all.
  Word scan(std::size_t width, Work allowance, const std::function<bool(Words, Word)>& visit);
  void list_by_search(std::size_t width, Work allowance);
  void list_from(PositionSet& set);
  bool is_sorted_space(std::size_t width) const;

  Planner planner_;
  std::unique_ptr<Family> family_;
  Space space_;
  GamePlanner& game_;
  RuleFile outline_;  // These two are for a game that is a function.
  std::optional<Inquiry> outline_inquiry_;
  Inquiry* inquiry_ = nullptr;
  bool wants_proof_;
  Finding found_;
};

}  // namespace boyi
