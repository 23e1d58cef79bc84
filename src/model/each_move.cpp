#include "model/each_move.hpp"

#include <algorithm>
#include <set>

namespace boyi {
namespace {

class EachMove final : public MoveSink {
 public:
  EachMove(Budget& budget, const std::function<bool(Words)>& visit)
      : budget_(budget), visit_(visit) {}

  bool take(const MoveRun& run) override {
    to_.resize(run.first.size());
    for (Word move = 0; move < run.count; ++move) {
      budget_.spend(16);
      for (std::size_t i = 0; i < to_.size(); ++i) to_[i] = run.at(move, i);
      if (!visit_(to_)) return false;
    }
    return true;
  }

 private:
  Budget& budget_;
  const std::function<bool(Words)>& visit_;
  std::vector<Word> to_;
};

}  // namespace

void for_each_move(const Ruleset& rules, Words position, Budget& budget,
                   const std::function<bool(Words to)>& visit) {
  EachMove sink(budget, visit);
  rules.moves(position, sink, budget);
}

void list_moves(const Ruleset& rules, Words position, Budget& budget,
                const std::function<bool(Words to)>& test, MoveList& moves) {
  // All positions have one width, so options compare as their numbers in a row do.
  std::pmr::set<Counted<Word>> found(&budget);
  for_each_move(rules, position, budget, [&](Words to) {
    if (!test(to)) return true;
    Counted<Word> row(&budget);
    for (const Position& part : to_option(to, position.size())) {
      for (const Number& n : part) row.push_back(n.get_si());
    }
    found.insert(std::move(row));
    return true;
  });
  for (const Counted<Word>& row : found) {
    if (!moves.wants_more()) break;
    moves.add(to_option(row, position.size()));
  }
}

Option to_option(Words to, std::size_t width) {
  Option option;
  for (std::size_t i = 0; i < to.size(); i += width) {
    option.push_back(to_position(to.subspan(i, width)));
  }
  std::sort(option.begin(), option.end());
  return option;
}

}  // namespace boyi
