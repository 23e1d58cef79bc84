// The theorem of a user's game, with one position's numbers in it.
#include <fmt/ranges.h>

#include "base/words.hpp"
#include "language/tokens.hpp"
#include "queries/game_planner.hpp"

namespace boyi {
namespace {

std::string with_numbers(const std::string& formula, const Names& names, const Position& position) {
  std::string text;
  std::size_t done = 0;
  const Tokens tokens("a formula", formula);
  for (std::size_t i = 0; i < tokens.all().size(); ++i) {
    const Token& token = tokens.all()[i];
    const std::size_t slot = std::ranges::find(names, token.text) - names.begin();
    if (slot >= position.size() || tokens.peek(i + 1).text == "(") continue;
    text += formula.substr(done, token.column - done) + brief(position[slot]);
    done = token.column + token.text.size();
  }
  return text + formula.substr(done);
}

}  // namespace

Explanation GamePlanner::explain_by_theorem(const Position& position) {
  if (!game_.ruleset().theorem.source.empty() || family_outcomes_) return {};
  const bool is_short = !position.empty() && position.size() <= RuleFile::max_width;
  Inquiry* const own =
      shape_.has_list() && is_short ? inquiry(Space(game_, position.size())) : own_inquiry();
  if (own == nullptr) return {};
  // The answer is in hand, and is not to be lost for the sake of its explanation.
  constexpr Work longest = 2 * one_second;
  Explanation steps;
  try {
    budget_.within(longest, [&] {
      if (own->prove(Effort::quick)) steps = explain_by_proof(*own, position);
    });
  } catch (const LimitError& error) {
    if (error.cause() == LimitError::Cause::stop) throw;
  }
  return steps;
}

Explanation GamePlanner::explain_by_proof(Inquiry& inquiry, const Position& position) {
  const Names& names = inquiry.rules().names;
  // The theorem about the starts of a game is the simpler, where it applies.
  Position numbers(position.begin(),
                   position.begin() + static_cast<std::ptrdiff_t>(inquiry.rules().given()));
  try {
    if (parts_of(game_, numbers, budget_)[0].position != position) numbers = position;
  } catch (const InputError&) {
    numbers = position;
  }
  const Pattern* theorem = inquiry.theorem(numbers.size(), Effort::thorough);
  if (theorem == nullptr) return {};

  const bool loses = theorem->holds(numbers, budget_);
  const std::string& text =
      theorem->words.find('\n') == std::string::npos ? theorem->words : theorem->formula;
  Names values;
  for (std::size_t i = 0; i < numbers.size(); ++i)
    values.push_back(names[i] + " = " + brief(numbers[i]));
  Explanation steps = {
      tr("It is proved that{} the player to move loses exactly when {}.",
         shape_.has_list() ? tr(", for the numbers {},", fmt::join(names, ", ")) : "",
         after_a_word(text))};
  const std::string truth = loses ? tr("true") : tr("false");
  if (text == theorem->formula) {
    steps.push_back(tr("With {} that reads {}, which is {}.", fmt::join(values, ", "),
                       with_numbers(text, names, numbers), truth));
  } else {
    steps.push_back(tr("With {} that is {}.", fmt::join(values, ", "), truth));
  }
  steps.emplace_back(
      loses ? tr("So the second player wins: no move leaves a position that loses.")
            : tr("So the first player wins: each winning move leaves a position that loses."));
  return steps;
}

}  // namespace boyi
