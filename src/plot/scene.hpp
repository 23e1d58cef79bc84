// What a picture shows, apart from how it is drawn.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/numbers.hpp"
#include "boyi/plot.hpp"

namespace boyi {

struct Point {
  Word x = 0;
  Word y = 0;
};

/// The points 0..x_top by 0..y_top, gathered into a grid of at most about one cell a pixel.
struct Cells {
  static constexpr Word empty = -1;

  Cells() = default;
  Cells(Point largest, Point most)
      : top(largest), size{std::min(top.x + 1, most.x), std::min(top.y + 1, most.y)} {
    values.assign(size.x * size.y, empty);
  }

  Word& at(Point point) {
    return values[point.y * size.y / (top.y + 1) * size.x + point.x * size.x / (top.x + 1)];
  }

  Point top;
  Point size;
  std::vector<Word> values;
};

struct Scene {
  enum class Kind {
    values,    ///< One number: a point for each heap and its Grundy value.
    outcomes,  ///< One number: at 0 for a loss, 1 for a win and 2 for a draw.
    losing,    ///< Two numbers: a point for each losing position.
    heat       ///< Two numbers: each cell holds a Grundy value.
  };

  Kind kind = Kind::values;
  std::string title;
  std::string subtitle;
  std::array<std::string, 2> axes;
  Cells cells;

  /// With scores: the margin that a row, or a cell, of 0 stands for. Otherwise nothing.
  std::optional<Word> least_margin;
  std::optional<std::pair<Word, Word>> period;  ///< Its start and its length.
  std::optional<Point> position;
  std::string position_label;
  std::vector<Point> moves;
};

Scene make_scene(const Game& game, const PlotOptions& options);

enum class ImageFormat;

/// The bytes of the file.
std::string render(const Scene& scene, ImageFormat format);
/// The same for a position of a game on a graph.
std::string render_graph(const Game& game, const PlotOptions& options, ImageFormat format);

}  // namespace boyi
