// Pictures of games. This part needs Cairo, so it is a library of its own: link boyi::plot.
#pragma once

#include <optional>
#include <string>

#include "boyi/game.hpp"
#include "boyi/limits.hpp"

namespace boyi {

struct PlotOptions {
  Number upto;                       ///< Every number from 0 to this. A game on a graph needs none.
  bool grundy = false;               ///< For two numbers: a heat map instead of losing positions.
  std::optional<Position> at;        ///< Marks this position and its winning moves.
  std::optional<std::size_t> heaps;  ///< As in `LosingQuery`.
  Limits limits;
};

/// Draws a game of one or two numbers into an SVG or a PNG file, by the ending of `path`.
/// "-", /dev/stdout and /dev/stderr get SVG.
/// Throws InputError, LimitError, or Error if the write fails, which leaves an old file as it was.
void plot(const Game& game, const PlotOptions& options, const std::string& path);

/// What `plot` would write to a file of either kind.
struct Picture {
  std::string svg;
  std::string png;
};

Picture draw(const Game& game, const PlotOptions& options);

}  // namespace boyi
