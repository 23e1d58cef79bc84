#include "plot/canvas.hpp"

#include <cairo-svg.h>
#include <pango/pangocairo.h>

#include <numbers>

#include "base/phrase.hpp"
#include "boyi/error.hpp"

namespace boyi {
namespace {

/// Address space, of which little is touched.
constexpr std::size_t room_to_draw = std::size_t{256} << 20;

void check_drawn(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS)
    throw Error(phrase("cannot draw the picture: {}", cairo_status_to_string(status)));
}

/// Cairo is written in C, so no exception may pass through it.
cairo_status_t append_bytes(void* file, const unsigned char* bytes, unsigned length) {
  try {
    static_cast<std::string*>(file)->append(reinterpret_cast<const char*>(bytes), length);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

/// Pango and the libraries under it end the process if they are refused memory or a thread. So the
/// room that they need is asked for first, untouched, which throws std::bad_alloc instead.
void require_room_to_draw() { ::operator delete(::operator new(room_to_draw)); }

/// Returns the length of the text in that font.
double set_font(PangoLayout* layout, double size, bool heavy) {
  PangoFontDescription* const font =
      pango_font_description_from_string(heavy ? "sans-serif bold" : "sans-serif");
  pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
  int length = 0;
  pango_layout_get_size(layout, &length, nullptr);
  return pango_units_to_double(length);
}

}  // namespace

void Canvas::use(Colour colour) const {
  cairo_set_source_rgb(context_, (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                       (colour & 0xFF) / 255.0);
}

double Canvas::text(const std::string& words, double x, double y, double align, double size,
                    Colour colour, bool heavy) const {
  const std::unique_ptr<PangoLayout, decltype(&g_object_unref)> layout(
      pango_cairo_create_layout(context_), g_object_unref);
  PangoContext* const own = pango_layout_get_context(layout.get());
  // Without this, Chinese may get the Japanese forms of its characters.
  pango_context_set_language(own, pango_language_from_string("zh-cn"));
  pango_context_set_round_glyph_positions(own, FALSE);
  const std::string shown =
      words.substr(0, words.size() > 200 ? words.find_first_of(" ,", 150) : words.size());
  pango_layout_set_text(layout.get(), shown.c_str(), -1);
  const double length = set_font(layout.get(), size, heavy);
  if (const double room = right_edge_ - x - 10; align == 0 && length > room)
    set_font(layout.get(), size * room / length, heavy);
  use(colour);
  cairo_move_to(context_, x - align * length, y + 0.36 * size);
  pango_cairo_show_layout_line(context_, pango_layout_get_line_readonly(layout.get(), 0));
  cairo_new_path(context_);
  return length;
}

void Canvas::line(double x1, double y1, double x2, double y2, double thickness,
                  Colour colour) const {
  use(colour);
  cairo_set_line_width(context_, thickness);
  cairo_move_to(context_, x1, y1);
  cairo_line_to(context_, x2, y2);
  cairo_stroke(context_);
}

void Canvas::box(double x, double y, double across, double down, Colour colour) const {
  use(colour);
  cairo_rectangle(context_, x, y, across, down);
  cairo_fill(context_);
}

void Canvas::circle(double x, double y, double radius) const {
  cairo_new_sub_path(context_);
  cairo_arc(context_, x, y, radius, 0, 2 * std::numbers::pi);
}

std::string image_of(ImageFormat format, double width, double height,
                     FunctionRef<void(const Canvas&)> paint) {
  constexpr double png_scale = 2;
  require_room_to_draw();
  std::string file;
  const bool svg = format == ImageFormat::svg;
  const Surface surface(
      svg ? cairo_svg_surface_create_for_stream(append_bytes, &file, width, height)
          : cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(png_scale * width),
                                       static_cast<int>(png_scale * height)),
      cairo_surface_destroy);
  if (!svg) cairo_surface_set_device_scale(surface.get(), png_scale, png_scale);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context(cairo_create(surface.get()),
                                                                   cairo_destroy);
  const Canvas canvas(context.get(), width);
  canvas.use(white);
  cairo_paint(context.get());
  paint(canvas);
  check_drawn(cairo_status(context.get()));
  if (!svg) check_drawn(cairo_surface_write_to_png_stream(surface.get(), append_bytes, &file));
  cairo_surface_finish(surface.get());  // An SVG is written only now.
  check_drawn(cairo_surface_status(surface.get()));
  return file;
}

}  // namespace boyi
