#include "search/part_numbers.hpp"

#include <map>

#include "search/lone_board.hpp"
#include "search/walks.hpp"

namespace boyi {
namespace {

/// How long a part lasts when its winner stalls and its loser hurries (Conway, 1976).
class SuspenseFold : public AddsByXor {
 public:
  explicit SuspenseFold(Budget& /*budget*/) {}

  void start() { best_.reset(); }
  void add(std::uint32_t option) {
    if (!best_ || merit(option) > merit(*best_)) best_ = option;
  }
  std::uint32_t result(Words /*position*/) const { return best_ ? *best_ + 1 : 0; }

 private:
  static Word merit(Word suspense) { return suspense % 2 == 0 ? suspense : -suspense; }

  std::optional<std::uint32_t> best_;
};

class HeatFold : public Heat {
 public:
  explicit HeatFold(Budget& budget) : mex_(budget) {}

  void start() {
    mex_.start();
    has_move_ = wins_at_once_ = false;
  }
  void add(std::uint32_t option) {
    has_move_ = true;
    if (option == over || option == of_no_parts) {
      wins_at_once_ = true;
    } else if (option != hot) {
      mex_.add(option - cold);
    }
  }
  std::uint32_t result(Words position) const {
    return !has_move_ ? over : wins_at_once_ ? hot : cold + mex_.result(position);
  }

 private:
  Mex mex_;
  bool has_move_ = false;
  bool wins_at_once_ = false;
};

template <class Fold>
class PartSearch final : public PartNumbers {
 public:
  PartSearch(const Ruleset& game, Budget& budget) : board_(game, budget), budget_(budget) {}

  std::uint32_t of(Words position) override {
    const Words key = board_.key(position);
    return walks_.try_emplace(key.size(), board_, key.size(), budget_, Fold(budget_))
        .first->second.value(key);
  }

 private:
  LoneBoard board_;
  Budget& budget_;
  std::map<std::size_t, FullWalk<LoneBoard, Fold>> walks_;  // By the count of numbers.
};

}  // namespace

std::unique_ptr<PartNumbers> search_part_numbers(const Ruleset& game, Budget& budget) {
  assert(game.shape.joining != Joining::side_by_side);
  if (game.shape.joining == Joining::together)
    return std::make_unique<PartSearch<SuspenseFold>>(game, budget);
  return std::make_unique<PartSearch<HeatFold>>(game, budget);
}

}  // namespace boyi
