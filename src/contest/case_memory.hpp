// What one case of a stream takes in memory. Its parts and their games come from the heap and not
// from a `Budget`, so they are charged by estimate, before they are made.
//
// Each estimate is the peak memory of a case of 10^4 to 10^6 items, over that count, rounded up.
#pragma once

#include "base/budget.hpp"
#include "base/numbers.hpp"
#include "model/ruleset.hpp"

namespace boyi {

/// A word as it is read: it is copied once, and vectors grow by doubling.
inline constexpr std::size_t bytes_per_case_word = 32;
/// A part, with its value and its place in an answer.
inline constexpr std::size_t bytes_per_case_part = 250;
/// A member of a set that is a parameter. In a subtraction game each becomes a rule.
inline constexpr std::size_t bytes_per_set_member = 3500;
/// A parameter is passed on in decimal, which is kept as a key, as a setting and in the game's
/// name.
inline constexpr std::size_t copies_of_a_setting = 12;

/// A game that one part has to itself, with what the planner keeps for it.
inline std::size_t bytes_of_game(const Game& game) {
  constexpr std::size_t without_rules = 6000;
  constexpr std::size_t per_character_of_rules = 100;
  // A theorem answers without making the rules.
  const RuleFile* rules = game.ruleset().theorem.facts ? nullptr : game.ruleset().written();
  if (rules == nullptr) return without_rules;
  std::size_t bytes = without_rules + per_character_of_rules * rules->source->text.size();
  for (const Parameter& parameter : rules->parameters)
    bytes += bytes_of(parameter.value.value) + bytes_per_set_member * parameter.value.args.size();
  return bytes;
}

/// Memory that counts against a budget until it is released, or this ends.
class Charge {
 public:
  explicit Charge(Budget& budget) : budget_(budget) {}
  Charge(const Charge&) = delete;
  Charge& operator=(const Charge&) = delete;
  ~Charge() { release(); }

  /// Throws LimitError if the budget has no room.
  void add(std::size_t bytes) {
    budget_.charge(bytes);
    bytes_ += bytes;
  }
  void release() { budget_.refund(std::exchange(bytes_, 0)); }
  void swap(Charge& other) noexcept {
    assert(&budget_ == &other.budget_);
    std::swap(bytes_, other.bytes_);
  }

 private:
  Budget& budget_;
  std::size_t bytes_ = 0;
};

}  // namespace boyi
