#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "draw/atlas.hpp"
#include "draw/theme.hpp"

namespace ochi {

/// Laid out as SDL's, in pixels.
struct Vertex {
  Vec position;
  Atlas::Pixel colour;
  Vec texture;
};

/// A picture as a function of a point from (-1, -1) to (1, 1). `pixel` is a pixel's width in the same units.
/// Clear parts should have the colour of the nearest edge, which filtering mixes in.
using Painter = Paint (*)(Vec point, float pixel, int variant);

struct Sprite {
  Painter painter;
  int variant = 0;
  /// Has no detail, so one small picture serves for every size.
  bool is_soft = false;
};

/// Changes that need no new picture in the atlas.
struct Posture {
  Vec scale{1, 1};
  float angle = 0;
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float size = theme::body_text;
  Paint paint = theme::ink;
  Align align = Align::centre;
  /// For animation. It stretches the glyphs, so it needs no new ones.
  float zoom = 1;
  bool has_outline = false;
};

/// Collects a frame as textured triangles. It knows no window.
class Canvas {
 public:
  /// Layout is in units, of which a landscape screen has at least 960 by 720 and an upright one 420 by 760.
  void begin(int pixel_width, int pixel_height, Language language);
  /// A phone on its side has only 540 units from top to bottom, so that words and buttons keep their size.
  void set_small(bool is_small) { is_small_ = is_small; }

  Rect bounds() const { return bounds_; }
  bool is_upright() const { return bounds_.h > bounds_.w; }
  bool is_low() const { return is_small_ && !is_upright(); }
  Language language() const { return language_; }
  std::string_view say(const Text& text) const { return text.in(language_); }
  /// For all that is drawn from now on.
  void set_opacity(float opacity) { opacity_ = opacity; }
  float opacity() const { return opacity_; }
  /// Turns all that is drawn from now on half round this point, for someone at the far side of the screen.
  void set_pivot(std::optional<Vec> pivot) { pivot_ = pivot; }

  void fill(Rect area, Paint top, Paint bottom);
  void fill(Rect area, Paint paint) { fill(area, paint, paint); }
  void rounded(Rect area, float radius, Paint paint);
  void outline(Rect area, float radius, float thickness, Paint paint);
  /// Fades out over `blur` on each side of the area's edge.
  void shadow(Rect area, float blur, Paint paint);
  void sprite(Sprite sprite, Vec centre, float size, Paint tint = white, Posture posture = {});

  /// One line, centred from top to bottom. It shrinks rather than be clipped.
  void text(std::string_view line, Rect area, TextStyle style = {});
  void text(const Text& line, Rect area, TextStyle style = {}) { text(say(line), area, style); }
  /// Wrapped, from the top. It shrinks rather than overflow.
  void paragraph(std::string_view words, Rect area, TextStyle style = {});
  static float text_width(std::string_view line, float size);
  static float paragraph_height(std::string_view words, float size, float width);

  /// What a frame says, and where: its text, and the names of its icons. Scripts find their way by it.
  struct Caption {
    std::string text;
    Rect area;
  };
  void caption(std::string_view text, Rect area);
  std::span<const Caption> captions() const { return captions_; }

  std::span<const Vertex> vertices() const { return vertices_; }
  std::span<const int> indices() const { return indices_; }
  Atlas& atlas() { return atlas_; }

 private:
  enum class Urgency : std::uint8_t { now, when_time_allows };

  /// One that has to wait is stood in for by a small draft.
  PixelRect picture(Sprite sprite, int pixel_size, Urgency urgency = Urgency::now);
  PixelRect glyph(char32_t letter, int pixel_size, int shift);
  /// `corners` go clockwise from the top left. All in pixels.
  void quad(const std::array<Vec, 4>& corners, Rect source, Paint top, Paint bottom);
  void quad(Rect target, Rect source, Paint paint);
  void nine_slice(Sprite sprite, Rect area, float radius, Paint paint);
  void letters(std::u32string_view line, Rect area, TextStyle style);
  Rect to_pixels(Rect area) const;

  Atlas atlas_;
  std::vector<Vertex> vertices_;
  std::vector<int> indices_;
  std::vector<Caption> captions_;
  Rect bounds_;
  bool is_small_ = false;
  float scale_ = 1;
  float opacity_ = 1;
  std::optional<Vec> pivot_;
  Language language_ = Language::english;
};

}  // namespace ochi
