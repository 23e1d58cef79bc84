// What the methods for a list of heaps share. For all lengths a formula is only a conjecture. For
// one length the game is an ordinary one, and the formula can be proved.
#pragma once

#include "guess/list_formula.hpp"
#include "methods/prover.hpp"

namespace boyi {

/// A formula is fitted to lists up to this length, and a conjecture is tested to twice that.
inline constexpr std::size_t longest_fitted_list = 9;
/// The prover's alphabet doubles with each heap, and more with each number that a move changes.
inline constexpr std::size_t longest_proved_list = 6;

inline bool is_list_game(const Game& game) {
  return game.ruleset().shape.has_list() && game.ruleset().written()->is_usual();
}

/// A formula that fits the quick sample. It has not passed the gate.
struct ListGuess {
  static constexpr std::string_view form = "guess for lists";
  Expr formula;
};

inline Goal guess_for(const Goal& goal) {
  return goal.as<ListGuess>().over(AllLengths{}).by(Basis::conjectured).with_effort(quick_effort);
}

/// Small positions of each length. Throws InputError if the rules fail at one.
std::shared_ptr<ListSample> list_sample(Planner& planner, const Game& game, bool is_quick);

/// Solves small lists, and adds them to a sample.
class ListSampler {
 public:
  ListSampler(Planner& planner, const Game& game, ListSample& sample);

  /// The first lists of that length, up to so many.
  void add_first(std::size_t heaps, std::size_t most, Work allowance);
  /// Lists of a length at which the first ones would all start with zeros.
  void add_random(std::size_t heaps);

 private:
  void add(Words numbers);

  Budget& budget_;
  const RuleFile& rules_;
  Lookup lookup_;
  ListSample& sample_;
};

/// Whether the pattern is right about some small positions of so many numbers.
bool holds_at_length(Planner& planner, const Game& game, const Pattern& pattern, std::size_t width);

/// Has a formula on the list checked for so many numbers. A counterexample is complete.
std::optional<Fact> judge_length(Planner& planner, const Game& game, const Expr& formula,
                                 std::size_t width);

/// Goes on to longer lists until a proof fails. It keeps the count of heaps proved up to date, and
/// returns a counterexample if there is one.
std::optional<Position> judge_lengths(Planner& planner, const Game& game, const Expr& formula,
                                      std::size_t& proved_heaps);

}  // namespace boyi
