// The data of a picture: the verdict and the winning moves of each position in a square, or in a
// row. Where a position has more than two numbers, the last two vary and the others stay.
#include <algorithm>
#include <chrono>

#include "question.hpp"

namespace boyi::web {
namespace {

constexpr std::size_t most_moves_of_cell = 6;
/// A picture comes unasked, so it gets only a share of the time limit, but at least a few seconds.
constexpr double share_of_time = 1.0 / 6;
constexpr double least_seconds = 5;

/// How many numbers a cell's position has.
std::size_t width_of(const PositionForm& form, const Position& shown) {
  const std::size_t given = form.names.size() - form.defaults;
  if (form.separate) return 1;
  if (form.names.empty()) return std::max<std::size_t>(shown.size(), 1);
  return std::clamp(shown.size(), given, form.names.size());
}

/// Null if the game has no such position.
Json cell_of(Solver& solver, const Game& game, const Position& numbers, bool grundy) {
  std::vector<Part> parts;
  try {
    parts = game.parts(numbers);
  } catch (const InputError&) {
    return nullptr;
  }
  const Answer answer = solver.solve(parts, {.max_moves = most_moves_of_cell, .grundy = grundy});
  Json cell = Json::parse(to_json(answer));
  cell["position"] = json_of(numbers);
  return cell;
}

}  // namespace

Json picture_reply(const Question& question) {
  const Game game = question.game();
  Position numbers = question.position();
  numbers.resize(width_of(game.form(), numbers));
  const std::size_t axes = std::min<std::size_t>(numbers.size(), 2);
  const std::size_t first_axis = numbers.size() - axes;
  Position fixed = numbers;
  fixed.resize(first_axis);
  Json reply = {
      {"fixed", json_of(fixed)}, {"axes", axes}, {"cells", Json::array()}, {"setback", ""}};

  Limits limits = question.limits();
  const double allowed = limits.max_seconds.value_or(least_seconds);
  limits.max_seconds = std::min(allowed, std::max(least_seconds, allowed * share_of_time));
  const auto deadline =
      std::chrono::steady_clock::now() + std::chrono::duration<double>(*limits.max_seconds);
  Solver solver(limits);
  const auto add = [&](unsigned x, unsigned y) {
    numbers.back() = y;
    numbers[first_axis] = x;
    Json cell = cell_of(solver, game, numbers, question.flag("grundy"));
    if (!cell.is_null()) reply["cells"].push_back(std::move(cell));
  };

  // Small positions come first, so that a picture that cannot be finished is still of use.
  const unsigned side = question[axes == 1 ? "length" : "side"];
  unsigned reached = 0;
  try {
    for (; reached < side && std::chrono::steady_clock::now() < deadline; ++reached) {
      for (unsigned less = 0; axes == 2 && less < reached; ++less) {
        add(less, reached);
        add(reached, less);
      }
      add(reached, reached);
    }
  } catch (const Error& error) {
    if (reply["cells"].empty()) throw;
    reply["setback"] = error.what();
    reply["place"] = json_of(error.place());
  }
  reply["reached"] = reached;
  return reply;
}

}  // namespace boyi::web
