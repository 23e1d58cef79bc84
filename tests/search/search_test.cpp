#include "search/search.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

/// One number, with moves from a function and no theory.
class BareRules final : public Rules {
 public:
  using Lister = std::function<void(Word, MoveSink&)>;
  explicit BareRules(Lister lister) : lister_(std::move(lister)) {}

  void moves(Words position, MoveSink& sink, Budget& /*budget*/) const override {
    lister_(position[0], sink);
  }

 private:
  Lister lister_;
};

Game bare_game(const BareRules::Lister& lister, bool splits = false) {
  const auto make = [=] { return Ruleset::Made{std::make_shared<BareRules>(lister)}; };
  const Shape shape = {.names = {"n"}, .separate = true, .splits = splits};
  return {std::make_shared<Ruleset>("bare", shape, make), false};
}

TEST(Search, AgreesWithTheOracleOnWythoffsGame) {
  for (const bool misere : {false, true}) {
    const Game game("wythoff", {.misere = misere});
    Budget budget;
    Oracle oracle;
    const auto search = search_outcomes(game.ruleset(), misere, budget);
    std::vector<Position> positions = box(15, 2);
    std::reverse(positions.begin(), positions.end());
    for (const Position& position : positions) {
      MoveList moves(100, false, budget);
      EXPECT_EQ(search->wins(position), oracle.wins(game.parts(position)));
      search->winning_moves(position, moves);
      EXPECT_EQ(moves.take_moves(), oracle.winning_moves(game.parts(position)));
    }
  }
}

TEST(Search, AddsPartsThatSplit) {
  const Game game = bare_game(
      [](Word n, MoveSink& sink) {
        const std::array<std::size_t, 1> cuts = {1};
        if (n > 0 &&
            !sink.take({{std::array{n - 1}}, std::array<Word, 1>{-1}, std::min<Word>(n, 2)}))
          return;
        if (n > 2)
          sink.take({{std::array<Word, 2>{n - 2, 1}, cuts}, std::array<Word, 2>{-1, 1}, n - 2});
      },
      true);
  Solver solver;
  Oracle oracle;
  for (const Position& position : box(7, 2)) expect_agreement(solver, oracle, game.parts(position));
}

TEST(Search, ALongGameNeedsNoDeepStack) {
  const Game game = bare_game([](Word n, MoveSink& sink) {
    if (n > 0) sink.one(std::array{n - 1});
  });
  EXPECT_EQ(Solver().winner(game, {500'001}), Player::first);
  EXPECT_EQ(Solver().winner(game, {500'001, 1}), Player::second);
}

TEST(Search, ShowsACycle) {
  const Game game = bare_game([](Word n, MoveSink& sink) { sink.one(std::array{n % 3 + 1}); });
  Solver solver;
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_TRUE(contains(error_of([&] { solver.winner(game, {0}); }), "(1) -> (2) -> (3) -> (1)"));
  }
}

TEST(Search, KeepsToItsLimits) {
  const Game endless = bare_game([](Word n, MoveSink& sink) { sink.one(std::array{n + 1}); });
  const auto refusal = [&](const Limits& limits) {
    return error_of<LimitError>([&] { Solver(limits).winner(endless, {0}); });
  };
  EXPECT_TRUE(contains(refusal({.max_memory = 1 << 20}), "positions; `max_memory`"));
  EXPECT_TRUE(contains(refusal({.max_seconds = 0.01}), "positions; `max_seconds`"));
  std::stop_source source;
  source.request_stop();
  EXPECT_TRUE(contains(refusal({.stop = source.get_token()}), "stopped"));
}

}  // namespace
}  // namespace boyi
