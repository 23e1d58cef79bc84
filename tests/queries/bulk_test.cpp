// The calls that serve arrays and iterators, each against the call that answers one question.
#include "boyi/plot.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

std::vector<bool> row_verdicts(const Game& game, const std::vector<std::uint64_t>& numbers,
                               std::size_t width) {
  const std::size_t rows = numbers.size() / width;
  const auto verdicts = std::make_unique<bool[]>(rows);
  Solver(patient).wins(game, numbers, width, {verdicts.get(), rows});
  return std::vector<bool>(verdicts.get(), verdicts.get() + rows);
}

TEST(Rows, AgreeWithSingleQuestions) {
  std::mt19937_64 random(1);
  const std::vector<std::tuple<const char*, std::size_t, bool>> cases = {
      {"wythoff", 2, true}, {"nim", 3, true},     {"bash:3", 1, true},
      {"euclid", 2, true},  {"kayles", 2, false}, {"examples/reach-total.game", 2, false}};
  for (const auto& [name, width, any_size] : cases) {
    for (const bool misere : {false, true}) {
      const Game game(name, {.misere = misere});
      std::vector<std::uint64_t> numbers(3000 * width);
      for (std::uint64_t& n : numbers) n = random() % 12;
      if (any_size && !misere) numbers[1500 * width] = numbers.back() = UINT64_MAX;
      const std::vector<bool> verdicts = row_verdicts(game, numbers, width);
      Solver solver(patient);
      for (std::size_t row = 0; row < verdicts.size(); ++row) {
        Position position;
        for (std::size_t i = 0; i < width; ++i)
          position.push_back(from_unsigned(numbers[row * width + i]));
        ASSERT_EQ(verdicts[row], solver.winner(game, position) == Player::first)
            << name << " " << to_string(position);
      }
    }
  }
}

TEST(Rows, NameWhatIsWrong) {
  EXPECT_TRUE(contains(error_of([] { row_verdicts(Game("wythoff"), {1, 2, 3}, 3); }), "needs 2"));
  EXPECT_TRUE(contains(error_of([] { row_verdicts(Game("wythoff"), {1, 2, 3}, 2); }), "each row"));
  const Game odd = Game::from_rules("position n\nrequire n % 2 == 1\ntake (2)\n");
  EXPECT_TRUE(contains(error_of([&] { row_verdicts(odd, {1, 3, 4}, 1); }), "row 2: "));
}

TEST(GrundyArray, HoldsWhatIsVisited) {
  const Game odd = Game::from_rules("position n\nrequire n % 2 == 1\ntake (2)\n");
  const std::vector<std::tuple<Game, int, std::size_t>> cases = {
      {Game("kayles"), 20'000, 1},  {Game("kayles"), 75, 1},
      {Game("kayles"), 20, 2},      {Game("bash:3"), 9001, 1},
      {Game("bash:10^30"), 100, 1}, {Game("subtract:2,5,7"), 999, 1},
      {Game("grundy"), 3000, 1},    {Game("wythoff"), 30, 2},
      {Game("nim"), 0, 1},          {odd, 50, 1}};
  for (const auto& [game, upto, width] : cases) {
    const int side = upto + 1;
    std::vector<std::int32_t> expected(width == 1 ? side : side * side, -1);
    const auto note = [&](const Position& position, const Number& value) {
      const Number cell = position.size() == 1 ? position[0] : position[0] * side + position[1];
      expected[cell.get_ui()] = static_cast<std::int32_t>(value.get_si());
    };
    for_each_grundy(game, upto, note, {.heaps = width});
    const GrundyTable table = grundy_table(game, upto, {.heaps = width});
    EXPECT_EQ(table.width, width);
    EXPECT_EQ(table.values, expected) << game.name();
  }
  EXPECT_THROW(grundy_table(Game("kayles"), parse_number("10^12")), LimitError);
  EXPECT_THROW(grundy_table(Game("kayles"), -1), InputError);
}

std::vector<Position> drained(LosingCursor cursor, std::size_t most = SIZE_MAX) {
  std::vector<Position> list;
  for (std::optional<Position> one; list.size() < most && (one = cursor.next());)
    list.push_back(*one);
  return list;
}

TEST(Cursor, GivesWhatIsListed) {
  const std::vector<std::pair<const char*, LosingQuery>> cases = {
      {"wythoff", {.first = 1000}},
      {"wythoff", {.first = 0}},
      {"wythoff", {.nth = 77}},
      {"wythoff", {.upto = 900, .where = "a % 3 == 1", .ordered = true}},
      {"wythoff", {.upto = 40, .winning = true, .from = 7}},
      {"bash:3", {.first = 16, .upto = 60}},
      {"kayles", {.upto = 25, .heaps = 3}},
      {"subtract:squares", {.upto = 5000}},
      {"examples/maharaja.game", {.upto = 150}},
      {"examples/wythoff.game", {.first = 300}}};
  for (const auto& [name, query] : cases)
    EXPECT_EQ(drained({Game(name), query, patient}), losing_list(Game(name), query)) << name;
}

TEST(Cursor, NeedsNoBound) {
  for (const char* name : {"wythoff", "subtract:squares", "examples/maharaja.game"})
    EXPECT_EQ(drained({Game(name), {}, patient}, 70), losing_list(Game(name), {.first = 70}));
  EXPECT_EQ(drained({Game("nim"), {}, patient}), std::vector<Position>{{0}});
  EXPECT_THROW(LosingCursor(Game("wythoff"), {.where = "c > 1"}), InputError);
}

TEST(Interrupted, StopsLongWork) {
  const Limits limits = {.interrupted = [] { return true; }};
  try {
    grundy_table(Game("grundy"), 1'000'000, {.limits = limits});
    ADD_FAILURE() << "the table was finished";
  } catch (const LimitError& error) {
    EXPECT_EQ(error.cause(), LimitError::Cause::stop);
  }
}

TEST(Bytes, CarryNumbersBothWays) {
  EXPECT_EQ(to_bytes(0), "");
  EXPECT_EQ(to_bytes(-0x0102), "\x02\x01");
  EXPECT_EQ(from_bytes(std::string("\xFF\x01\x00", 3)), 511);
  const Number large = parse_number("7^5000+3");
  EXPECT_EQ(from_bytes(to_bytes(large)), large);
  EXPECT_THROW(from_bytes(std::string(4'200'000, '\x01')), InputError);
}

TEST(InMemory, PicturesAndPrograms) {
  const Picture picture = draw(Game("wythoff"), {.upto = 10});
  EXPECT_TRUE(contains(picture.svg, "<svg"));
  EXPECT_TRUE(picture.png.starts_with("\x89PNG"));
  const std::string path = "examples/bash.game";
  const EmitOptions options = {.batch = {.limits = patient, .input = "{n m}..."}};
  EXPECT_EQ(emit_rules(file_text(path), options, path), emit(path, options));
}

}  // namespace
}  // namespace boyi
