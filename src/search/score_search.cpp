#include "search/score_search.hpp"

#include <map>

#include "search/lone_board.hpp"
#include "search/walk.hpp"

namespace boyi {
namespace {

class ScoreWalk final : public Walk<LoneBoard, std::uint64_t> {
 public:
  using Walk::Walk;

  Word margin(Words position) { return static_cast<Word>(label(position.data()) - zero); }

 private:
  /// The label of the margin 0. All margins lie within `word_limit` of it.
  static constexpr std::uint64_t zero = word_limit + open;

  std::uint64_t evaluate(Words position) override {
    std::optional<Word> best;
    bool is_complete = true;
    const auto weigh = [&](Words to, Word gain, bool again) {
      budget().spend(work_per_move);
      const std::uint64_t option = table().get(to.data());
      if (option <= open) {
        is_complete = false;
        return postpone(to.data());
      }
      const Word worth = worth_of_move(gain, again, static_cast<Word>(option - zero));
      best = std::max(best.value_or(worth), worth);
      return true;
    };
    board().scored_moves(position, weigh, budget());
    if (!is_complete) return unknown;
    if (std::abs(best.value_or(0)) >= word_limit) refuse_large_score();
    return zero + best.value_or(0);
  }

  bool take(const MoveRun& /*run*/) override { return false; }  // No move comes without its score.

  static constexpr Work work_per_move = 30;
};

class ScoreSearch final : public Scores {
 public:
  ScoreSearch(const Ruleset& game, Budget& budget) : board_(game, budget), budget_(budget) {}

  Word margin(Words position) override {
    const Words key = board_.key(position);
    return walks_.try_emplace(key.size(), board_, key.size(), budget_).first->second.margin(key);
  }

 private:
  LoneBoard board_;
  Budget& budget_;
  std::map<std::size_t, ScoreWalk> walks_;  // By the count of numbers.
};

}  // namespace

std::shared_ptr<Scores> search_scores(const Ruleset& game, Budget& budget) {
  assert(game.shape.has_scores);
  return std::make_shared<ScoreSearch>(game, budget);
}

}  // namespace boyi
