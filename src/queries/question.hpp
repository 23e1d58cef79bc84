// A question as the planner's ladder sees it: the ways to answer, and what search would cost.
#pragma once

#include "base/words.hpp"
#include "queries/game_planner.hpp"

namespace boyi {

/// After the first moment, a question gets a glance of search before the rest of the ladder.
inline constexpr Work glance = 30 * microsecond;
/// For a search that may be lucky, before a thorough proof or a refusal.
inline constexpr Work probe = 400 * millisecond;

inline std::string conjecture_hint() {
  return tr(
      ". Small positions suggest a pattern; `guess` tests it further, and uses it if it holds up");
}

struct GamePlanner::Question {
  virtual ~Question() = default;

  /// By whatever is exhaustive: a table, the sieve or a walk. What it has found is kept if it is
  /// broken off.
  virtual void by_search() = 0;
  /// These return false if the pattern does not serve this question.
  virtual bool by_proof(Inquiry& inquiry) = 0;
  virtual bool by_conjecture(Inquiry& inquiry, const Pattern& pattern) = 0;

  virtual Inquiry* inquiry() = 0;
  /// The count of numbers that a conjecture must speak of.
  virtual std::size_t width() const = 0;
  /// A position such that the sieve answers if it covers that one.
  virtual std::optional<std::vector<Word>> corner() const = 0;

  /// The work of search, if it has no luck.
  virtual double likely_work() = 0;
  /// Whether it cannot have any.
  virtual bool is_work_certain() const = 0;
};

}  // namespace boyi
