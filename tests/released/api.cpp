// A user's program, written against the headers of release 0.1.0. It must compile and pass with no
// change but the upgrade steps of CHANGELOG.md. Options are also given by their place, so fields
// keep their order.
#include <boyi/boyi.hpp>
#include <boyi/plot.hpp>
#include <iostream>
#include <utility>

namespace {

using namespace boyi;

int failures = 0;

void expect(bool holds, const char* what) {
  if (!holds) std::cout << "failed: " << what << '\n';
  failures += holds ? 0 : 1;
}

template <class Exception, class Work>
bool throws(Work work) {
  try {
    work();
  } catch (const Exception&) {
    return true;
  }
  return false;
}

Reader reader_of(std::string text) {
  return [rest = std::move(text)](std::span<char> buffer) mutable {
    const std::size_t count = rest.copy(buffer.data(), buffer.size());
    rest.erase(0, count);
    return count;
  };
}

// A new enumerator would make a warning of these switches.
bool is_first(Player player) {
  switch (player) {
    case Player::first:
      return true;
    case Player::second:
    case Player::draw:
      break;
  }
  return false;
}

bool is_certain(Basis basis) {
  switch (basis) {
    case Basis::theorem:
    case Basis::search:
    case Basis::proved:
      return true;
    case Basis::conjectured:
      break;
  }
  return false;
}

bool is_settled(Discovery::Status status) {
  switch (status) {
    case Discovery::Status::proved:
    case Discovery::Status::refuted:
      return true;
    case Discovery::Status::conjectured:
    case Discovery::Status::none:
      break;
  }
  return false;
}

void games_and_numbers() {
  const Game game("bash", GameOptions{true, Settings{{"m", "4"}}});
  expect(game.name() == "bash:4" && game.misere(), "Game");
  const std::vector<Part> parts = game.parts(parse_position("[7, 2^3]"));
  const auto& [part_game, position] = parts.at(1);
  expect(part_game.name() == "bash:4" && to_string(position) == "8", "Part");
  expect(parse_number("1e3") == Number(1000) && max_digits == 10'000'000, "parse_number");
  const GameInfo info = game_info("nim");
  expect(info.name == "nim" && info.usage == "nim" && !info.example.empty() &&
             catalogue().size() >= 17,
         "catalogue");
  expect(throws<InputError>([] { return Game("chess"); }), "InputError");
  expect(throws<Error>([] { throw LimitError("mine"); }), "LimitError");
}

void solving() {
  Solver first(Limits{std::nullopt, 1 << 28, std::stop_token(), [](const Progress&) {}, {}});
  Solver solver = std::move(first);
  const Game nim("nim");
  expect(solver.winner(nim, {1, 2, 3}) == Player::second, "Solver::winner");

  const Answer answer = solver.solve(nim, {3, 5, 7}, SolveOptions{2, true, true, true, true});
  expect(is_first(answer.winner) && is_certain(answer.basis) && answer.grundy == 1, "Answer");
  expect(answer.moves == std::vector<Move>{{0, {{2}}}, {1, {{4}}}} && answer.truncated &&
             answer.move_count == 3,
         "Answer::moves");
  expect(!answer.explanation.empty() && answer.line->finished && answer.line->moves.size() % 2 == 1,
         "Line");
  expect(solver.solve(after(answer.parts, answer.moves[1])).winner == Player::second, "after");
  expect(!describe(answer.parts, answer.moves[0]).empty() && !to_text(answer).empty(), "to_text");
  expect(to_json(solve(nim, {0})).starts_with(R"({"winner":"second")"), "to_json");

  std::stop_source stop;
  stop.request_stop();
  expect(throws<LimitError>(
             [&] { Solver({.stop = stop.get_token()}).winner(Game("grundy"), {1'000'000}); }),
         "Limits::stop");
}

void sets_and_tables() {
  const Game wythoff("wythoff");
  std::string text;
  const Writer write = [&](std::string_view more) { text += more; };
  for_each_losing(wythoff, LosingQuery{Number(2), std::nullopt, std::nullopt, 2, "a > 1"},
                  [&](const Position& position) { text += to_string(position) + ";"; });
  expect(std::exchange(text, "") == "3 5;4 7;", "for_each_losing");
  expect(
      count_losing(wythoff, {.upto = 10}) == 5 && sum_losing(wythoff, {.first = 3}, Limits()) == 11,
      "count_losing");

  for_each_grundy(
      Game("kayles"), 6, [&](const Position&, const Number& value) { text += value.get_str(); },
      TableOptions{Limits(), 1, "", 1});
  write_table(Game("bash:1"), 1, TableFormat::lines, write);
  expect(text == "01231430 0\n1 1\n", "tables");

  const std::vector<std::string> names = read_game_list(reader_of("dawson # chess\n"));
  const Period period = find_period(Game(names.at(0)), PeriodOptions{Number(1000), false, {}});
  expect(period.game == "dawson" && period.period == 34 && period.max_grundy == 9 &&
             period.limit.empty() && !to_text(period).empty() && !to_json(period).empty(),
         "find_period");
}

void streams() {
  std::string text;
  const Writer write = [&](std::string_view more) { text += more; };
  batch("bash", Streams{reader_of("title 1\n2\n3 8\n3 9\n"), write, {}},
        BatchOptions{{}, {}, 1, true, false, {"m", "n"}, "W", "L", std::nullopt});
  judge("hdu1527", {.read = reader_of("3 5\n"), .write = write});
  expect(text == "L\nW\n0\n", "batch and judge");
}

void proofs() {
  const Game game = Game::from_rules("position n\nmove (n / 2) if n > 0\n", {}, "halve");
  const Discovery found =
      discover(game, DiscoverOptions{{.max_seconds = std::nullopt}, std::nullopt, std::nullopt});
  expect(is_settled(found.status) && found.kind == "automaton" && !found.statement.empty() &&
             found.conjecture.empty() && !found.method.empty() && found.checked_upto > 0 &&
             found.first_losing.at(1) == Position{2} && !found.dot.empty(),
         "Discovery");
  expect(!to_text(found).empty() && !to_json(found).empty(), "to_text");
  expect(!emit_rules("position n\nmove (n / 2) if n > 0\n", {}).empty(), "emit_rules");
  expect(verify(reader_of(found.proof), Limits()).holds, "verify");
  expect(discover(game, {.claim = "n % 2 == 0"}).counterexample == Position{3}, "a claim");
  expect(throws<Error>([] { save_text("no such folder/proof", "text"); }), "save_text");
  expect(throws<InputError>([&] {
           plot(game, PlotOptions{9, false, Position{1}, 1, {}}, "a.gif");
         }),
         "plot");
}

void playing() {
  Match match(Game("nim").parts({1, 2}), Limits());
  expect(match.mover_wins() && !match.over() && !match.picture().empty(), "Match");
  const Move best = match.best_move();
  match.play(match.read_move(match.describe(best)));
  expect(match.moves_played() == 1 && match.parts()[1].position == Position{1}, "Match::play");
  match.undo();
  expect(match.moves_played() == 0, "Match::undo");
}

}  // namespace

int main() try {
  games_and_numbers();
  solving();
  sets_and_tables();
  streams();
  proofs();
  playing();
  return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cout << error.what() << '\n';
  return 1;
}
