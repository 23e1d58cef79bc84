// Draws a scene. The heat map runs from light to dark, so that the colour-blind can read it.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "plot/canvas.hpp"
#include "plot/scene.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

Colour heat_colour(double share) {
  constexpr std::array<Colour, 5> stops = {0xF7FBE1, 0xB5DFC0, 0x4FB0C6, 0x2463A8, 0x0B1F57};
  const double place = share * (stops.size() - 1);
  const auto below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  Colour mixed = 0;
  for (const int shift : {0, 8, 16}) {
    const double level = std::lerp(stops[below] >> shift & 0xFF, stops[below + 1] >> shift & 0xFF,
                                   place - static_cast<double>(below));
    mixed |= static_cast<Colour>(std::lround(level)) << shift;
  }
  return mixed;
}

/// 1, 2 or 5 times a power of ten, so that there are at most `most` steps.
Word tick_step(Word top, Word most) {
  for (Word power = 1;; power *= 10) {
    for (const Word digit : {1, 2, 5}) {
      if (top <= most * digit * power) return digit * power;
    }
  }
}

std::string grouped(Word n) {
  std::string digits = std::to_string(std::abs(n));
  for (auto at = std::ssize(digits) - 3; std::abs(n) >= 10'000 && at > 0; at -= 3)
    digits.insert(at, ",");
  return n < 0 ? "−" + digits : digits;
}

struct Layout {
  explicit Layout(const Scene& scene)
      : square(scene.kind == Scene::Kind::losing || scene.kind == Scene::Kind::heat),
        width(square ? 620 : 1000),
        height(square                                ? 620
               : scene.kind == Scene::Kind::outcomes ? 160
                                                     : 480),
        page_width(left + width + (square ? 290 : 70)),
        page_height(top + height + (square ? 80 : 125)) {}

  static constexpr double left = 110;
  static constexpr double top = 100;
  bool square;
  double width;  // Of the frame.
  double height;
  double page_width;
  double page_height;
};

class Painter : Layout, Canvas {
 public:
  Painter(const Scene& scene, const Canvas& canvas)
      : Layout(scene), Canvas(canvas), scene_(scene), cells_(scene.cells), cr_(context()) {}

  void paint() {
    text(scene_.title, left, 38, 0, 26, ink, true);
    text(scene_.subtitle, left, 72, 0, 17, grey);
    if (scene_.period) shade_period();
    draw_axes();
    if (scene_.kind == Scene::Kind::heat) {
      draw_heat();
    } else {
      draw_points();
    }
    if (scene_.position) draw_position();
  }

 private:
  static constexpr double inset = 8;

  static double share(double n, Word last) { return (n + 0.5) / static_cast<double>(last + 1); }
  double x_of(double x) const {
    return left + inset + (width - 2 * inset) * share(x, cells_.top.x);
  }
  double y_of(double y) const {
    return top + height - inset - (height - 2 * inset) * share(y, cells_.top.y);
  }
  std::pair<double, double> place(Point point) const {
    return {x_of(static_cast<double>(point.x)), y_of(static_cast<double>(point.y))};
  }

  /// A mark with a white edge, so that it shows on any ground.
  void outline(double x, double y, bool diamond) {
    if (diamond) {
      for (const auto& [dx, dy] : {std::pair(11, 0), {0, 11}, {-11, 0}, {0, -11}})
        cairo_line_to(cr_, x + dx, y + dy);
      cairo_close_path(cr_);
    } else {
      circle(x, y, 9);
    }
    use(white);
    cairo_set_line_width(cr_, 5);
    cairo_stroke_preserve(cr_);
    use(ink);
    cairo_set_line_width(cr_, 2.5);
    cairo_stroke(cr_);
  }

  /// Writes the next entry of the legend, and returns the place for its sign.
  std::pair<double, double> legend(const std::string& label) {
    const double x = square ? left + width + 35 : left + 10 + legend_used_;
    const double y = square ? top + 15 + legend_used_ : top + height + 98;
    const double length = text(label, x + 18, y, 0, 15, ink);
    legend_used_ += square ? 34 : length + 48;
    return {x, y};
  }

  void shade_period() {
    const auto [start, length] = *scene_.period;
    const auto edge = [&](Word heap) {
      return x_of(static_cast<double>(std::min(heap, cells_.top.x + 1)) - 0.5);
    };
    const auto shade = [&](Word from, Word to, Colour colour, const std::string& label) {
      box(edge(from), top, std::max(edge(to) - edge(from), 3.0), height, colour);
      const auto [x, y] = legend(label);
      box(x - 9, y - 9, 18, 18, grey);
      box(x - 8, y - 8, 16, 16, colour);
    };
    if (start > 0) shade(0, start, pale_grey, tr("preperiod"));
    shade(start, start + length, pale_yellow, tr("first period"));
    const bool roomy = edge(start + length) - edge(start) > 15;
    for (Word heap = start; heap <= cells_.top.x && (roomy || heap == start); heap += length) {
      const double dash = 5;
      cairo_set_dash(cr_, &dash, 1, 0);
      line(edge(heap), top, edge(heap), top + height, 1, grey);
      cairo_set_dash(cr_, nullptr, 0, 0);
    }
  }

  void draw_axes() {
    const bool outcomes = scene_.kind == Scene::Kind::outcomes;
    for (Word n = 0; n <= cells_.top.x;
         n += tick_step(cells_.top.x, cells_.top.x < 10'000 ? 10 : 6)) {
      const double x = place({n, 0}).first;
      if (!scene_.period) line(x, top, x, top + height, 1, faint);
      line(x, top + height, x, top + height + 6, 1.5, ink);
      text(grouped(n), x, top + height + 20, 0.5, 15, ink);
    }
    const Word least = square ? 0 : scene_.least_margin.value_or(0);
    const Word step = tick_step(cells_.top.y, 10);
    for (Word n = least / step * step; n <= cells_.top.y + least; n += step) {
      const double y = place({0, n - least}).second;
      line(left, y, left + width, y, 1, faint);
      line(left - 6, y, left, y, 1.5, ink);
      text(!outcomes ? grouped(n)
           : n == 0  ? tr("loses")
           : n == 1  ? tr("wins")
                     : tr("draws"),
           left - 11, y, 1, 15, ink);
    }
    line(left, top, left, top + height, 1.5, ink);
    line(left, top + height, left + width, top + height, 1.5, ink);
    text(scene_.axes[0], left + width / 2, top + height + 52, 0.5, 18, ink);
    cairo_save(cr_);
    cairo_translate(cr_, cells_.top.y < 10'000 ? 45 : 18, top + height / 2);
    cairo_rotate(cr_, -std::numbers::pi / 2);
    text(scene_.axes[1], 0, 0, 0.5, 18, ink);
    cairo_restore(cr_);
  }

  /// Lays an image of so many pixels over the cells. `colour` may return 0 for none.
  template <class ColourAt>
  void overlay(Point size, ColourAt colour) {
    const Surface image(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, static_cast<int>(size.x),
                                                   static_cast<int>(size.y)),
                        cairo_surface_destroy);
    auto* pixels = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(image.get()));
    if (pixels == nullptr) throw std::bad_alloc();
    for (Word y = 0; y < size.y; ++y) {
      for (Word x = 0; x < size.x; ++x) {
        const Colour found = colour(x, size.y - 1 - y);
        *pixels++ = found == 0 ? 0 : 0xFF000000 | found;
      }
    }
    cairo_surface_mark_dirty(image.get());
    cairo_save(cr_);
    cairo_translate(cr_, left + inset, top + inset);
    cairo_scale(cr_, (width - 2 * inset) / static_cast<double>(size.x),
                (height - 2 * inset) / static_cast<double>(size.y));
    cairo_set_source_surface(cr_, image.get(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr_), CAIRO_FILTER_NEAREST);
    cairo_paint(cr_);
    cairo_restore(cr_);
  }

  // Few points are circles. Many go into one image, which keeps an SVG small.
  void draw_points() {
    const Point size = cells_.size;
    const auto colour_of = [&](Word value) {
      return value == 0 ? vermilion : value == 2 ? grey : blue;
    };
    const auto count = std::count_if(cells_.values.begin(), cells_.values.end(),
                                     [](Word value) { return value != Cells::empty; });
    const double across = (width - 2 * inset) / static_cast<double>(size.x);
    const double down = (height - 2 * inset) / static_cast<double>(size.y);
    if (count <= 1500) {
      for (const Word kind : {2, 1, 0}) {
        for (Word i = 0; i < std::ssize(cells_.values); ++i) {
          const auto [row, column] = std::div(i, size.x);
          if (cells_.values[i] != kind) continue;
          circle(left + inset + (static_cast<double>(column) + 0.5) * across,
                 top + height - inset - (static_cast<double>(row) + 0.5) * down,
                 std::clamp(0.45 * across, square ? 1.5 : 2.0, 6.0));
        }
        use(colour_of(kind));
        cairo_fill(cr_);
      }
    } else {
      const Point zoom = {std::lround(std::ceil(across)), std::lround(std::ceil(down))};
      overlay({size.x * zoom.x, size.y * zoom.y}, [&](Word x, Word y) -> Colour {
        const Word value = cells_.values[y / zoom.y * size.x + x / zoom.x];
        const bool thin = !square && std::abs(2 * (y % zoom.y) - zoom.y + 1) > 4;
        return value == Cells::empty || thin ? 0 : colour_of(value);
      });
    }
    for (const Word kind : {0, 1, 2}) {
      if (kind > (square                                 ? 0
                  : scene_.kind == Scene::Kind::outcomes ? cells_.top.y
                  : scene_.least_margin                  ? 2
                                                         : 1))
        break;
      const auto [x, y] = legend(kind == 0   ? tr("losing")
                                 : kind == 1 ? tr("winning")
                                             : tr("drawn"));
      circle(x, y, 6);
      use(colour_of(kind));
      cairo_fill(cr_);
    }
  }

  void draw_heat() {
    const Word largest = std::max<Word>(std::ranges::max(cells_.values), 2);
    const Word least = scene_.least_margin.value_or(0);
    const Word first = scene_.least_margin ? 0 : 1;  // A Grundy value of 0 has a colour of its own.
    const auto colour_of = [&](Word value) {
      return value < first ? vermilion
                           : heat_colour(static_cast<double>(value - first) /
                                         static_cast<double>(largest - first));
    };
    // Several pixels a cell, as SVG viewers blur an image that they enlarge.
    const Word zoom = (620 + cells_.size.x - 1) / cells_.size.x;
    overlay({cells_.size.x * zoom, cells_.size.y * zoom}, [&](Word x, Word y) -> Colour {
      const Word value = cells_.values[y / zoom * cells_.size.x + x / zoom];
      return value == Cells::empty ? 0 : colour_of(value);
    });
    for (Word i = 0; cells_.size.x <= 21 && i < std::ssize(cells_.values); ++i) {
      const auto [x, y] = place({i % cells_.size.x, i / cells_.size.x});
      const Word value = cells_.values[i];
      if (value != Cells::empty)
        text(std::to_string(value + least), x, y, 0.5, 13,
             value < first || 2 * value > largest ? white : ink);
    }
    const auto [x, y] = legend(first > 0 ? tr("0: losing") : "");
    if (first > 0) box(x - 9, y - 9, 18, 18, vermilion);
    constexpr int bar = 300;
    const double bottom = top + height - inset;
    for (int i = 0; i < bar; i += 3)
      box(x - 9, bottom - i - 3, 18, 3.5, heat_colour(i / (bar - 3.0)));
    text(first > 0 ? tr("Grundy value") : tr("margin"), x - 9, bottom - bar - 24, 0, 15, ink);
    text(grouped(largest + least), x + 18, bottom - bar + 6, 0, 15, ink);
    text(grouped(first + least), x + 18, bottom - 6, 0, 15, ink);
  }

  void arrow(Point from, Point to) {
    const auto [x1, y1] = place(from);
    const auto [x2, y2] = place(to);
    const double length = std::hypot(x2 - x1, y2 - y1);
    if (length < 34) return;
    cairo_save(cr_);
    cairo_translate(cr_, x2, y2);
    cairo_rotate(cr_, std::atan2(y1 - y2, x1 - x2));
    line(16, 0, length - 12, 0, 4, white);
    line(16, 0, length - 12, 0, 2, ink);
    for (const auto& [x, y] : {std::pair(10, 0), {22, 5}, {22, -5}}) cairo_line_to(cr_, x, y);
    cairo_fill(cr_);
    cairo_restore(cr_);
  }

  void draw_position() {
    const auto mark = [&](std::pair<double, double> at, bool diamond) {
      outline(at.first, at.second, diamond);
    };
    for (const Point to : scene_.moves) {
      if (scene_.moves.size() <= 8) arrow(*scene_.position, to);
      mark(place(to), false);
    }
    mark(place(*scene_.position), true);
    mark(legend(scene_.position_label), true);
    if (!scene_.moves.empty())
      mark(legend(scene_.least_margin ? tr("left by a best move") : tr("left by a winning move")),
           false);
  }

  const Scene& scene_;
  const Cells& cells_;
  cairo_t* cr_;
  double legend_used_ = 0;
};

}  // namespace

std::string render(const Scene& scene, ImageFormat format) {
  const Layout layout(scene);
  return image_of(format, layout.page_width, layout.page_height,
                  [&](const Canvas& canvas) { Painter(scene, canvas).paint(); });
}

}  // namespace boyi
