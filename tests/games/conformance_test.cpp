// Every game of the catalogue against its own rules. A game is tested by being listed.
#include "games/catalogue.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

std::vector<std::string> catalogue_samples() {
  std::vector<std::string> specs;
  for (const CatalogueEntry& entry : catalogue_entries()) {
    specs.insert(specs.end(), entry.samples.begin(), entry.samples.end());
  }
  return specs;
}

/// Those positions of the box that the game has.
std::vector<Position> legal_box(const Game& game, int top, std::size_t width) {
  std::vector<Position> positions = box(top, width);
  if (error_of([&] { game.ruleset().check_count(width); }) != error_of([] {})) return {};
  std::erase_if(positions, [&](const Position& position) { return !game.ruleset().has(position); });
  return positions;
}

std::vector<Position> small_positions(const Game& game) {
  const Shape& shape = game.ruleset().shape();
  std::vector<std::pair<int, std::size_t>> boxes = {{22, 1}, {16, 2}};
  if (shape.separate) boxes = {{shape.splits ? 14 : 45, 1}, {6, 2}, {3, 3}};
  if (shape.names.empty()) boxes = {{5, 1}, {5, 2}, {4, 3}, {2, 5}};
  std::vector<Position> positions;
  for (const auto& [top, width] : boxes) {
    for (Position& position : legal_box(game, top, width)) positions.push_back(std::move(position));
  }
  return positions;
}

class Conformance : public testing::TestWithParam<std::string> {
 protected:
  std::vector<Game> conventions() { return {Game(GetParam()), Game(GetParam(), {.misere = true})}; }
};

TEST_P(Conformance, WinnersAndWholeSetsOfMoves) {
  for (const Game& game : conventions()) {
    Solver solver;
    Oracle oracle;
    ASSERT_FALSE(small_positions(game).empty());
    for (const Position& position : small_positions(game)) {
      expect_agreement(solver, oracle, game.parts(position));
      if (HasFailure()) return;
    }
  }
}

TEST_P(Conformance, BatchAgreesWithSolve) {
  for (const Game& game : conventions()) {
    Solver solver;
    std::string input;
    std::string expected;
    for (const Position& position : small_positions(game)) {
      input += to_string(position) + "\n";
      expected += solver.solve(game, position).winner == Player::first ? "1\n" : "0\n";
    }
    EXPECT_EQ(run_batch(GetParam(), input, {.game = {.misere = game.misere()}}), Outputs{expected});
  }
}

TEST_P(Conformance, LinesAreLegalAndEndAsPromised) {
  for (const Game& game : conventions()) {
    Solver solver;
    const std::vector<Position> positions = small_positions(game);
    for (std::size_t i = 0; i < positions.size(); i += 7) {
      const Answer answer = solver.solve(game, positions[i], {.line = true});
      std::vector<Part> parts = answer.parts;
      for (const Move& move : answer.line->moves) {
        const std::vector<Move> legal = Oracle::moves(parts);
        ASSERT_NE(std::find(legal.begin(), legal.end(), move), legal.end()) << move;
        EXPECT_FALSE(describe(parts, move).empty());
        parts = after(parts, move);
      }
      EXPECT_TRUE(answer.line->finished && Oracle::moves(parts).empty());
      EXPECT_EQ(answer.winner == Player::first,
                (answer.line->moves.size() % 2 == 1) != game.misere());
    }
  }
}

TEST_P(Conformance, InASumWithNim) {
  for (const Game& game : conventions()) {
    const Game nim("nim", {.misere = game.misere()});
    const std::vector<Position> positions = small_positions(game);
    Solver solver;
    Oracle oracle;
    for (std::size_t i = 0; i < positions.size(); i += 3) {
      std::vector<Part> parts = game.parts(positions[i]);
      if (parts.size() > 1) continue;
      parts.push_back({nim, {i / 3 % 5}});
      expect_agreement(solver, oracle, parts);
      if (HasFailure()) return;
    }
  }
}

TEST_P(Conformance, AMatchAllowsExactlyTheLegalMovesAndReadsItsOwnWords) {
  const Game game(GetParam());
  const std::vector<Position> positions = small_positions(game);
  for (std::size_t i = 0; i < positions.size(); i += 11) {
    std::vector<Part> parts = game.parts(positions[i]);
    if (i % 2 == 1) parts.insert(parts.begin(), {Game("nim"), {2}});
    Match match(parts);
    const std::vector<Move> legal = Oracle::moves(parts);
    for (const Move& move : legal)
      ASSERT_EQ(match.read_move(match.describe(move)), move) << match.describe(move);

    const std::size_t width = parts.back().position.size();
    std::vector<Option> options;
    for (const Position& p : box(width == 1 ? 24 : width == 2 ? 9 : 2, width))
      options.push_back({p});
    for (const Position& p : box(width == 1 ? 6 : -1, 2)) options.push_back({{p[0]}, {p[1]}});
    for (const Option& to : options) {
      const Move move{parts.size() - 1, to};
      const bool allowed = error_of([&] { match.play(move); }) == error_of([] {});
      ASSERT_EQ(allowed, std::count(legal.begin(), legal.end(), move) == 1)
          << to_string(positions[i]) << ", " << move;
      match.undo();
    }
  }
}

TEST_P(Conformance, LosingPositionsInOrder) {
  for (const Game& game : conventions()) {
    const Shape& shape = game.ruleset().shape();
    const int top = shape.names.empty() ? 5 : shape.splits ? 14 : 22;
    const std::size_t heaps = shape.names.empty() ? 3 : shape.names.size() - shape.defaults;
    Oracle oracle;
    std::vector<Position> expected = legal_box(game, top, heaps);
    std::erase_if(expected, [&](const Position& p) {
      return (shape.interchangeable && !std::is_sorted(p.begin(), p.end())) ||
             oracle.wins(game.parts(p));
    });
    const auto largest = [](const Position& p) { return *std::max_element(p.begin(), p.end()); };
    std::stable_sort(expected.begin(), expected.end(),
                     [&](const auto& a, const auto& b) { return largest(a) < largest(b); });
    EXPECT_EQ(losing_list(game, {.upto = top, .heaps = heaps}), expected);

    Number sum = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
      EXPECT_EQ(sum_losing(game, {.first = i, .heaps = heaps}), sum);
      EXPECT_EQ(losing_list(game, {.nth = i, .heaps = heaps}),
                std::vector<Position>(1, expected[i]));
      for (const Number& n : expected[i]) sum += n;
    }
    for (int bound = 0; bound <= top; ++bound) {
      const auto within = [&](const Position& p) { return largest(p) <= bound; };
      EXPECT_EQ(count_losing(game, {.upto = bound, .heaps = heaps}),
                std::count_if(expected.begin(), expected.end(), within));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Conformance, testing::ValuesIn(catalogue_samples()),
                         [](const auto& sample) {
                           std::string name = sample.param.substr(0, 24);
                           std::replace_if(
                               name.begin(), name.end(), [](char c) { return !isalnum(c); }, '_');
                           return name;
                         });

TEST(Catalogue, EveryEntryHasSamplesAndAPage) {
  for (const CatalogueEntry& entry : catalogue_entries()) {
    const GameInfo& page = entry.info;
    EXPECT_FALSE(entry.samples.empty()) << page.name;
    for (const std::string& text : {page.position, page.move, page.theorem, page.source}) {
      EXPECT_FALSE(text.empty()) << page.name;
    }
    EXPECT_TRUE(page.usage.starts_with(page.name) && page.example.starts_with(page.name));
  }
}

TEST(Catalogue, MistakesNameTheirCause) {
  const auto refusal = [](const char* spec) { return error_of([&] { return Game(spec); }); };
  EXPECT_TRUE(contains(refusal("withoff"), "did you mean 'wythoff'?"));
  EXPECT_TRUE(contains(refusal("bash"), "M is missing"));
  EXPECT_TRUE(contains(refusal("bash:0"), "M must be at least 1"));
  EXPECT_TRUE(contains(refusal("bash:1,2"), "takes 1 parameter, not 2"));
  EXPECT_TRUE(contains(refusal("count:3"), "TARGET is missing"));
  EXPECT_TRUE(contains(refusal("count:3,x"), "'x' is not a number"));
  EXPECT_EQ(Game("Count：３，20").name(), "count:3,20");
  EXPECT_TRUE(contains(error_of([] { Game("count:3,20").parts({21}); }), "past the target"));
  EXPECT_TRUE(contains(error_of([] { Game("wythoff").parts({1}); }), "needs 2 numbers"));
  EXPECT_TRUE(contains(error_of([] { Game("wythoff").parts({1, -2}); }), "negative"));
}

}  // namespace
}  // namespace boyi
