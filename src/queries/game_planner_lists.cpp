// The planner's work on a list of heaps. It has two rungs before the ladder of game_planner.cpp:
// one formula for all lengths, as the guess for this one, and the same as a conjecture.
#include "queries/list_inquiry.hpp"
#include "queries/question.hpp"

namespace boyi {
namespace {

/// So many positions are searched in about the time that a formula takes to find,
constexpr double soon_searched = 1e5;
/// and so many in a few seconds, which the prover may need without a formula.
constexpr double searchable = 2e7;

/// How many positions lie below this one.
double box_below(const Position& position, bool unordered) {
  double box = 1;
  for (std::size_t i = 0; i < position.size() && box < 1e30; ++i) {
    const auto place = static_cast<double>(i + 1);
    box *= (static_cast<double>(clamp_to_word(position[i])) + (unordered ? place : 1)) /
           (unordered ? place : 1);
  }
  return box;
}

}  // namespace

ListInquiry& GamePlanner::list_inquiry() {
  if (!list_inquiry_) list_inquiry_ = std::make_shared<ListInquiry>(*this, budget_);
  return *list_inquiry_;
}

void GamePlanner::climb_with_list(Question& question, const Position& position, const Ask& ask) {
  const auto search = [&] { question.by_search(); };
  if (search_briefly(search)) return;
  ListInquiry& lists = list_inquiry();
  const bool accepts_guess = budget_.limits().guess != nullptr;
  Inquiry* const inquiry = question.inquiry();
  if (inquiry != nullptr && inquiry->proof() && question.by_proof(*inquiry)) return;
  const double box = box_below(position, lists.rules().unordered);
  if (box < soon_searched && budget_.within(300 * millisecond, search)) return;

  // The rules may fail in a position that this question never comes to.
  const auto unless_faulty = [](const auto& step) {
    try {
      return static_cast<bool>(step());
    } catch (const InputError&) {
      return false;
    }
  };
  const bool has_guess = unless_faulty([&] { return lists.guess(); });
  if (has_guess && inquiry != nullptr && lists.proves(position.size()) &&
      question.by_proof(*inquiry))
    return;
  if (box < searchable &&
      (accepts_guess ? search_before_guess(0, search) : budget_.within(5 * one_second, search)))
    return;
  if (accepts_guess && unless_faulty([&] { return lists.conjecture_for(position.size()); })) {
    if (inquiry != nullptr && inquiry->proof() && question.by_proof(*inquiry)) return;
    lists.announce();
    return ask_outcomes(*conjectured_outcomes(lists.rules(), *lists.known_conjecture(), budget_),
                        position, ask);
  }
  try {
    climb(question);
  } catch (const LimitError& error) {
    if (accepts_guess || !has_guess || error.cause() == LimitError::Cause::stop ||
        std::string_view(error.what()).ends_with(conjecture_hint()))
      throw;
    throw LimitError(error.what() + conjecture_hint(), error.cause());
  }
}

}  // namespace boyi
