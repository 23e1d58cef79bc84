// A position of a game on a graph. Vertices stand in rows by their distance from the token, or from
// the least vertex of their piece. An edge bends where a straight one could hide another.
#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "model/ruleset.hpp"
#include "plot/canvas.hpp"
#include "plot/scene.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

using Mark = Diagram::Mark;

Colour colour_of_mark(Mark mark) {
  constexpr Colour out_of_play = 0xBBBBBB;
  constexpr std::array colours = {ink, out_of_play, blue, vermilion, ink};
  return colours.at(static_cast<std::size_t>(mark));
}

class GraphPainter {
 public:
  GraphPainter(Diagram diagram, std::string title)
      : diagram_(std::move(diagram)), title_(std::move(title)) {
    for (const auto& [vertex, mark] : diagram_.vertices) {
      if (mark == Mark::token) add_piece(vertex);
    }
    for (const auto& [vertex, mark] : diagram_.vertices) add_piece(vertex);
  }

  double width() const { return std::max(least_width, 2 * margin + columns_ * gap); }
  double height() const { return heading + (rows_ + 1) * gap; }

  void paint(const Canvas& canvas) const {
    canvas.text(title_, margin, 38, 0, 26, ink, true);
    canvas.text(diagram_.verdict.spelled(), margin, 72, 0, 17, grey);
    if (diagram_.numbers_edges) canvas.line(margin, y_of(0), width() - margin, y_of(0), 2, faint);
    std::map<std::pair<Word, Word>, int> drawn;
    for (std::size_t i = 0; i < diagram_.edges.size(); ++i) {
      const Diagram::Edge& edge = diagram_.edges[i];
      draw_edge(canvas, i, drawn[std::minmax(edge.from, edge.to)]++);
    }
    for (const auto& [vertex, mark] : diagram_.vertices) draw_vertex(canvas, vertex, mark);
  }

 private:
  static constexpr double gap = 90;
  static constexpr double margin = 40;
  static constexpr double heading = 70;
  static constexpr double least_width = 640;
  static constexpr double radius = 16;

  struct Spot {
    double column;
    double row;
  };

  /// Places what is joined to the vertex, to the right of all so far.
  void add_piece(Word start) {
    if (!spots_.try_emplace(start).second) return;
    std::vector<std::vector<Word>> rows = {{start}};
    double widest = 0;
    while (!rows.back().empty()) {
      std::vector<Word> next;
      for (const Word vertex : rows.back()) {
        for (const auto& [from, to, mark] : diagram_.edges) {
          const Word other = from == vertex ? to : from;
          if ((from == vertex || to == vertex) && spots_.try_emplace(other).second)
            next.push_back(other);
        }
      }
      widest = std::max(widest, static_cast<double>(rows.back().size()));
      rows.push_back(std::move(next));
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
      double column = columns_ + (widest - static_cast<double>(rows[row].size()) + 1) / 2;
      for (const Word vertex : rows[row]) spots_[vertex] = {column++, static_cast<double>(row)};
    }
    columns_ += widest;
    rows_ = std::max(rows_, static_cast<double>(rows.size() - 1));
  }

  double x_of(double column) const { return width() / 2 + (column - columns_ / 2) * gap; }
  /// A bush grows upwards.
  double y_of(double row) const {
    return heading + gap * (diagram_.numbers_edges ? rows_ - row + 0.3 : row + 1);
  }

  /// `copy` counts the earlier edges with the same ends.
  void draw_edge(const Canvas& canvas, std::size_t index, int copy) const {
    const Diagram::Edge& edge = diagram_.edges[index];
    const Spot from = spots_.at(std::min(edge.from, edge.to));
    const Spot to = spots_.at(std::max(edge.from, edge.to));
    const double x = x_of(from.column);
    const double y = y_of(from.row);
    const double dx = x_of(to.column) - x;
    const double dy = y_of(to.row) - y;
    const bool passes_others = from.row == to.row && std::abs(dx) > 1.5 * gap;
    const int turn = copy + (passes_others ? 1 : 0);
    const int sideways = turn % 2 == 1 ? (turn + 1) / 2 : -turn / 2;
    const double bend = edge.from == edge.to ? 0 : 48.0 * sideways / std::hypot(dx, dy);
    const double loop = edge.from == edge.to ? 55 + 25 * copy : 0;
    const std::array xs = {x + dx / 3 + bend * dy + loop, x + 2 * dx / 3 + bend * dy + loop};
    const std::array ys = {y + dy / 3 - bend * dx - 0.7 * loop,
                           y + 2 * dy / 3 - bend * dx + 0.7 * loop};

    cairo_t* const context = canvas.context();
    const double dash = 5;
    canvas.use(colour_of_mark(edge.mark));
    cairo_set_dash(context, &dash, edge.mark == Mark::gone ? 1 : 0, 0);
    cairo_set_line_width(context, edge.mark == Mark::winning ? 5 : 2);
    cairo_move_to(context, x, y);
    cairo_curve_to(context, xs[0], ys[0], xs[1], ys[1], x + dx, y + dy);
    cairo_stroke(context);
    cairo_set_dash(context, nullptr, 0, 0);
    if (!diagram_.numbers_edges) return;
    const double middle_x = (2 * x + dx + 3 * (xs[0] + xs[1])) / 8;
    const double middle_y = (2 * y + dy + 3 * (ys[0] + ys[1])) / 8;
    canvas.box(middle_x - 11, middle_y - 8, 22, 16, white);
    canvas.text(std::to_string(index), middle_x, middle_y, 0.5, 13, colour_of_mark(edge.mark),
                edge.mark == Mark::winning);
  }

  void draw_vertex(const Canvas& canvas, Word vertex, Mark mark) const {
    const bool is_filled = mark != Mark::plain && mark != Mark::gone;
    const double x = x_of(spots_.at(vertex).column);
    const double y = y_of(spots_.at(vertex).row);
    canvas.circle(x, y, radius);
    canvas.use(is_filled ? colour_of_mark(mark) : white);
    cairo_fill_preserve(canvas.context());
    canvas.use(colour_of_mark(mark));
    cairo_set_line_width(canvas.context(), 2);
    cairo_stroke(canvas.context());
    const std::string name = std::to_string(vertex);
    const double size = std::min(15.0, 45.0 / static_cast<double>(name.size()));
    canvas.text(name, x, y, 0.5, size, is_filled ? white : colour_of_mark(mark));
  }

  Diagram diagram_;
  std::string title_;
  std::map<Word, Spot> spots_;
  double columns_ = 0;
  double rows_ = 0;
};

}  // namespace

std::string render_graph(const Game& game, const PlotOptions& options, ImageFormat format) {
  Solver solver(options.limits);
  const auto loses = [&](const Position& position) {
    return solver.winner(game, position) == Player::second;
  };
  const Position position =
      options.at ? game.parts(*options.at, options.limits)[0].position : Position();
  Diagram diagram = game.ruleset().diagram(position, loses);
  if (diagram.verdict.empty()) {
    diagram.verdict = loses(position)
                          ? phrase("The player to move loses")
                          : phrase("The player to move wins, by a move that is drawn in blue");
  }
  const GraphPainter painter(std::move(diagram),
                             printable(game.name()) + (game.misere() ? tr(", misère") : ""));
  return image_of(format, painter.width(), painter.height(),
                  [&](const Canvas& canvas) { painter.paint(canvas); });
}

}  // namespace boyi
