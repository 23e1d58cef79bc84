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

class GrundySearch final : public Values {
 public:
  GrundySearch(const Ruleset& game, Budget& budget) : board_(game, budget), budget_(budget) {}

  Number grundy(const Position& position) override { return value({to_words(position)}); }
  Word grundy_small(Words position) override { return value({position}); }
  void moves_to(const Position& position, const Number& wanted, MoveList& moves) override {
    const auto has_value = [&](Packed to) { return value(to) == wanted; };
    board_.rules().list_moves(position, budget_, has_value, moves);
  }
  Basis basis(const Position& /*position*/) override { return Basis::search; }
  Phrase reason(const Position& /*position*/) override {
    return phrase("the least value that no move leads to, found by search");
  }

 private:
  std::uint32_t value(Packed parts) {
    std::uint32_t sum = 0;
    for (std::size_t i = 0; i < parts.part_count(); ++i) {
      if (parts.count(i) % 2 == 0) continue;
      const Words key = board_.key(parts.part(i));
      sum ^= walks_.try_emplace(key.size(), board_, key.size(), budget_, Mex(budget_))
                 .first->second.value(key);
    }
    return sum;
  }

  LoneBoard board_;
  Budget& budget_;
  std::map<std::size_t, FullWalk<LoneBoard, Mex>> walks_;
};

}  // namespace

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
