// A game in progress. The page keeps the start and the moves, and each question plays them again,
// so nothing is lost with a worker.
#include "question.hpp"

namespace boyi::web {
namespace {

constexpr std::size_t most_offered_moves = 200;

Move move_of(const Json& json) {
  Move move{.part = json.at("part"),
            .score = Json::parse(json.value("score", "0")).get<std::int64_t>(),
            .again = json.value("again", false)};
  for (const Json& numbers : json.at("to")) {
    Position& position = move.to.emplace_back();
    for (const Json& n : numbers) position.push_back(parse_number(n.get<std::string>()));
  }
  return move;
}

Json worded(const Match& match, const Move& move) {
  Json json = json_of(move);
  json["words"] = match.describe(move);
  return json;
}

/// The position, who wins it, and the best move if there is any.
Json turn_of(Match& match) {
  Json turn = {{"parts", Json::array()}, {"best", nullptr}, {"played", nullptr}};
  for (const Part& part : match.parts()) turn["parts"].push_back(json_of(part.position));
  constexpr std::array winners = {"first", "second", "draw"};
  turn["winner"] = winners.at(static_cast<std::size_t>(match.winner()));
  turn["mover"] = winners.at(static_cast<std::size_t>(match.turn().mover));
  if (match.parts().size() == 1 && match.parts()[0].game.has_scores())
    turn["totals"] = json_of(Position(match.turn().totals.begin(), match.turn().totals.end()));
  if (!match.over()) turn["best"] = worded(match, match.best_move());
  return turn;
}

}  // namespace

Json hint_reply(const Question& question) {
  Match match(question.game().parts(question.position(), question.limits()), question.limits());
  for (const Json& move : question["moves"]) match.play(move_of(move));
  const Hint hint = match.hint();
  return {{"move", worded(match, hint.move)}, {"reason", hint.reason}};
}

Json play_reply(const Question& question) {
  Limits limits = question.limits();
  bool conjectured = false;
  if (limits.guess) limits.guess = [&](std::string_view /*conjecture*/) { conjectured = true; };
  Match match(question.game().parts(question.position(), limits), limits);
  Json turns = Json::array({turn_of(match)});
  const auto play = [&](const Move& move) {
    match.play(move);  // It checks the move, which only then can be described.
    match.undo();
    turns.back()["played"] = worded(match, move);
    match.play(move);
    turns.push_back(turn_of(match));
  };
  for (const Json& move : question["moves"]) play(move_of(move));
  if (const std::optional<std::string> words = question.typed("typed"))
    play(match.read_move(*words));

  const LegalMoves legal = match.legal_moves(most_offered_moves);
  Json moves = Json::array();
  for (const Move& move : legal.moves) moves.push_back(worded(match, move));
  return {{"turns", std::move(turns)},    {"legal", std::move(moves)},
          {"truncated", legal.truncated}, {"repeated", match.repeated()},
          {"examples", match.examples()}, {"conjectured", conjectured}};
}

}  // namespace boyi::web
