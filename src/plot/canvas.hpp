// A page to draw on with Cairo, the same way for both formats. The colours are Okabe and Ito's.
#pragma once

#include <cairo.h>

#include <cstdint>
#include <memory>
#include <string>

#include "base/function_ref.hpp"

namespace boyi {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using Colour = std::uint32_t;

inline constexpr Colour white = 0xFFFFFF;
inline constexpr Colour ink = 0x222222;
inline constexpr Colour grey = 0x666666;
inline constexpr Colour faint = 0xE4E4E4;
inline constexpr Colour blue = 0x0072B2;
inline constexpr Colour vermilion = 0xD55E00;
inline constexpr Colour pale_yellow = 0xFBF3C4;
inline constexpr Colour pale_grey = 0xEFEFEF;

class Canvas {
 public:
  Canvas(cairo_t* own, double page_width) : context_(own), right_edge_(page_width) {}

  cairo_t* context() const { return context_; }
  void use(Colour colour) const;
  /// `align` is 0 for text that starts at x, 0.5 for centred and 1 for text that ends there.
  /// Returns its length.
  double text(const std::string& words, double x, double y, double align, double size,
              Colour colour, bool heavy = false) const;
  void line(double x1, double y1, double x2, double y2, double thickness, Colour colour) const;
  void box(double x, double y, double across, double down, Colour colour) const;
  /// Adds it to the path.
  void circle(double x, double y, double radius) const;

 private:
  cairo_t* context_;
  double right_edge_;
};

enum class ImageFormat { svg, png };

/// The bytes of the file, for a white page of that size.
std::string image_of(ImageFormat format, double width, double height,
                     FunctionRef<void(const Canvas&)> paint);

}  // namespace boyi
