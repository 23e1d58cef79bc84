#include "search/search.hpp"

#include <map>

#include "base/phrase.hpp"
#include "search/lone_board.hpp"
#include "search/walks.hpp"

namespace boyi {
namespace {

class OutcomeSearch final : public Outcomes {
 public:
  OutcomeSearch(const Ruleset& game, bool misere, Budget& budget)
      : board_(game, budget), misere_(misere), budget_(budget) {
    assert(!game.shape.splits);
  }

  bool wins(const Position& position) override { return wins_small(to_words(position)); }
  bool wins_small(Words position) override {
    const Words key = board_.key(position);
    if (last_ == nullptr || last_->first != key.size())
      last_ = &*walks_.try_emplace(key.size(), board_, key.size(), budget_, misere_).first;
    return last_->second.wins(key.data());
  }
  void winning_moves(const Position& position, MoveList& moves) override {
    const auto loses = [&](Packed to) { return !wins_small(to.numbers); };
    board_.rules().list_moves(position, budget_, loses, moves);
  }
  Basis basis() const override { return Basis::search; }
  Explanation explain(const Position& position) override {
    return explain_search(position, wins(position));
  }

 private:
  LoneBoard board_;
  bool misere_;
  Budget& budget_;
  std::map<std::size_t, OutcomeWalk<LoneBoard>> walks_;  // By the count of numbers.
  decltype(walks_)::pointer last_ = nullptr;
};

class GrundySearch final : public SearchedValues {
 public:
  GrundySearch(const Ruleset& game, Budget& budget)
      : SearchedValues(game.rules(), budget), board_(game, budget) {}

  Word grundy_small(Words position) override {
    const Words key = board_.key(position);
    return walks_.try_emplace(key.size(), board_, key.size(), budget(), Mex(budget()))
        .first->second.value(key);
  }

 private:
  LoneBoard board_;
  std::map<std::size_t, FullWalk<LoneBoard, Mex>> walks_;
};

}  // namespace

void SearchedValues::moves_to(const Position& position, const Number& wanted, MoveList& moves) {
  const auto has_value = [this, value = clamp_to_word(wanted)](Packed to) {
    Word sum = 0;
    for (std::size_t i = 0; i < to.part_count(); ++i) {
      if (to.count(i) % 2 == 1) sum ^= grundy_small(to.part(i));
    }
    return sum == value;
  };
  rules_.list_moves(position, budget_, has_value, moves);
}

Phrase SearchedValues::reason(const Position& /*position*/) {
  return phrase("the least value that no move leads to, found by search");
}

Explanation explain_search(const Position& position, bool wins) {
  return {phrase("A position wins exactly if some move leads to a losing one."),
          phrase("Working back from the end of the game shows that from {} {} does.",
                 to_string(position), wins ? phrase("some move") : phrase("no move"))};
}

std::shared_ptr<Outcomes> search_outcomes(const Ruleset& game, bool misere, Budget& budget) {
  return std::make_shared<OutcomeSearch>(game, misere, budget);
}

std::shared_ptr<Values> search_values(const Ruleset& game, Budget& budget) {
  return std::make_shared<GrundySearch>(game, budget);
}

}  // namespace boyi
