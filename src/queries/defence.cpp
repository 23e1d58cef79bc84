#include "queries/defence.hpp"

#include <algorithm>
#include <map>

#include "boyi/error.hpp"
#include "model/each_move.hpp"

namespace boyi {
namespace {

class Lengths {
 public:
  using Sum = std::vector<std::pair<const Ruleset*, std::vector<Word>>>;

  struct Result {
    bool wins = false;
    int length = 0;  // With the winner hurrying and the loser stalling.
  };

  Lengths(bool misere, Budget& budget) : misere_(misere), budget_(budget) {}

  bool gave_up() const { return work_ > most_work; }

  /// Sets `choice`, if given, to a move that attains the result.
  Result search(const Sum& sum, int depth, std::optional<Move>* choice = nullptr) {
    if (depth > most_depth) work_ = most_work + 1;
    std::optional<Result> best;
    for (std::size_t i = 0; i < sum.size() && !gave_up(); ++i) {
      const std::size_t width = sum[i].second.size();
      for_each_move(*sum[i].first, sum[i].second, budget_, [&](Words to) {
        const Result reply = result_after(sum, i, to, depth);
        const Result result{!reply.wins, reply.length + 1};
        const auto rank = [](const Result& r) {
          return r.wins ? 2 * most_depth - r.length : r.length - most_depth;
        };
        if (!best || rank(result) > rank(*best)) {
          best = result;
          if (choice != nullptr) *choice = Move{i, to_option(to, width)};
        }
        return !gave_up();
      });
    }
    return best.value_or(Result{sum[0].first->ending(sum[0].second, budget_).value_or(misere_)});
  }

 private:
  static constexpr std::size_t most_work = 60'000;
  static constexpr int most_depth = 200;

  Result result_after(Sum sum, std::size_t part, Words to, int depth) {
    const auto [rules, position] = sum[part];
    sum.erase(sum.begin() + static_cast<Word>(part));
    for (auto start = to.begin(); start != to.end(); start += std::ssize(position)) {
      sum.emplace_back(rules, std::vector<Word>(start, start + std::ssize(position)));
    }
    std::sort(sum.begin(), sum.end());
    work_ += sum.size() + position.size() / 8;
    if (const auto known = known_.find(sum); known != known_.end()) return known->second;
    return known_[sum] = search(sum, depth + 1);
  }

  bool misere_;
  Budget& budget_;
  std::map<Sum, Result> known_;
  std::size_t work_ = 0;
};

}  // namespace

std::optional<Move> longest_defence(const std::vector<Part>& parts, Budget& budget) {
  Lengths::Sum sum;
  for (const Part& part : parts) {
    if (!is_small(part.position)) return std::nullopt;
    sum.emplace_back(&part.game.ruleset(), to_words(part.position));
  }
  Lengths lengths(parts[0].game.misere(), budget);
  std::optional<Move> move;
  try {
    lengths.search(sum, 0, &move);
  } catch (const LimitError&) {
    return std::nullopt;  // Some position in reach is beyond search.
  }
  return lengths.gave_up() ? std::nullopt : move;
}

}  // namespace boyi
