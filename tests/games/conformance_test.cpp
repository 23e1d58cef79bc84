// Every game of the catalogue against its own rules. A game is tested by being listed.
#include "games/catalogue.hpp"
#include "games/written.hpp"
#include "language/evaluator.hpp"
#include "language/parser.hpp"
#include "language/printer.hpp"
#include "model/space.hpp"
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
  std::erase_if(positions, [&](const Position& position) { return !has_position(game, position); });
  return positions;
}

/// The largest number, and the count of numbers.
std::vector<std::pair<int, std::size_t>> small_boxes(const Game& game) {
  const Shape& shape = game.ruleset().shape;
  std::vector<std::pair<int, std::size_t>> boxes = {{22, 1}, {16, 2}};
  if (shape.separate) boxes = {{shape.splits ? 14 : 45, 1}, {6, 2}, {3, 3}};
  if (shape.names.empty()) boxes = {{5, 1}, {5, 2}, {4, 3}, {2, 5}};
  return boxes;
}

std::vector<Position> small_positions(const Game& game) {
  std::vector<Position> positions;
  for (const auto& [top, width] : small_boxes(game)) {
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
    const Shape& shape = game.ruleset().shape;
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

// The words of a theorem are apart from the code that answers by it, so they can drift by
// themselves.
TEST_P(Conformance, TheStatedTheoremHoldsOnABox) {
  for (const Game& game : conventions()) {
    const Ruleset& ruleset = game.ruleset();
    if (!ruleset.theorem.statement) continue;
    Oracle oracle;
    for (const auto& [top, width] : small_boxes(game)) {
      const std::vector<Position> positions = legal_box(game, top, width);
      if (positions.empty()) continue;
      const Space space(game, width);
      const std::optional<Statement> statement =
          ruleset.theorem.statement(game.misere(), space.names());
      if (!statement) continue;
      const Discovery found = discover(game, {.limits = patient, .heaps = width, .proof = false});
      ASSERT_EQ(found.status, Discovery::Status::proved);
      ASSERT_EQ(found.formula.has_value(), !statement->losing.empty() || !statement->value.empty());
      if (!found.formula) {
        EXPECT_FALSE(statement->words.empty());
        continue;
      }
      Budget budget;
      const Expr formula = space.parse(budget, *found.formula, "formula");
      for (const Position& position : positions) {
        ASSERT_NE(is_true(formula, position), oracle.wins(game.parts(position)))
            << *found.formula << " at " << to_string(position) << (game.misere() ? ", misère" : "");
      }
    }
  }
}

TEST_P(Conformance, GrundyValuesAreTheMexOfTheRules) {
  const Game game(GetParam());
  const Ruleset& ruleset = game.ruleset();
  Solver solver(patient);
  const auto value = [&](const Position& part) {
    return solver.solve(game, part, {.max_moves = 0, .grundy = true}).grundy.value();
  };
  for (const Position& position : small_positions(game)) {
    const std::vector<Part> parts = game.parts(position);
    if (parts.size() > 1) continue;
    std::set<Number> seen;
    for (const Move& move : Oracle::moves(parts)) {
      Number sum = 0;
      for (const Position& part : move.to) sum ^= value(part);
      seen.insert(sum);
    }
    Number mex = 0;
    while (seen.contains(mex)) ++mex;
    ASSERT_EQ(value(position), mex) << to_string(position);

    if (!ruleset.theorem.statement || ruleset.file() == nullptr) continue;
    const std::optional<Statement> statement =
        ruleset.theorem.statement(false, ruleset.shape.names);
    if (!statement || statement->value.empty()) continue;
    Budget budget;
    const Expr stated = parse_expression(budget, statement->value, "value", ruleset.shape.names,
                                         ruleset.file()->parameters);
    ASSERT_EQ(Evaluator(budget, parts[0].position).value(stated), mex)
        << statement->value << " at " << to_string(position);
  }
}

// The prover sees a game of several heaps, or of any count of numbers, only through these rules.
TEST_P(Conformance, ItsTextForSeveralNumbersHasTheSameMoves) {
  const Game game(GetParam());
  const Shape& shape = game.ruleset().shape;
  for (const auto& [top, width] : small_boxes(game)) {
    if (!shape.names.empty() && !(shape.separate && width > 1)) continue;
    Budget budget;
    const std::optional<RuleFile> rules = Space(game, width).as_rules(budget);
    ASSERT_EQ(rules.has_value(), game.ruleset().rules_for || shape.has_list() ||
                                     (game.ruleset().file() != nullptr && !shape.splits));
    if (!rules) continue;
    const std::string& text = rules->source->text;
    const Game written = game_of(*rules, false);
    ASSERT_EQ(to_text(*Game::from_rules(text).ruleset().file()), to_text(*rules));
    const auto successors = [&](const std::vector<Part>& parts) {
      std::set<Position> all;
      for (const Move& move : Oracle::moves(parts)) {
        Position numbers;
        for (const Part& part : after(parts, move))
          numbers.insert(numbers.end(), part.position.begin(), part.position.end());
        if (written.ruleset().file()->unordered) std::sort(numbers.begin(), numbers.end());
        all.insert(numbers);
      }
      return all;
    };
    for (const Position& position : box(top, width)) {
      const bool exists = has_position(game, position);
      ASSERT_EQ(has_position(written, position), exists) << text << to_string(position);
      if (!exists) continue;
      ASSERT_EQ(successors(written.parts(position)), successors(game.parts(position)))
          << text << to_string(position);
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
