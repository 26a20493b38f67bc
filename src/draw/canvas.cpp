#include "draw/canvas.hpp"

#include "draw/distance.hpp"
#include "draw/font.hpp"
#include "draw/sprites.hpp"

namespace ochi {
namespace {

constexpr float line_spacing = 1.45F;
/// Larger pictures are stretched, so that the atlas always holds a frame.
constexpr int largest_picture = 320;
constexpr int soft_picture = 128;
constexpr int draft_picture = 40;
/// Small glyphs are painted at this many places within a pixel.
constexpr int glyph_shifts = 4;
constexpr int largest_shifted_glyph = 32;

Paint paint_solid(Vec /*point*/, float /*pixel*/, int /*variant*/) { return white; }

Paint paint_ring(Vec point, float pixel, int thickness_in_pixels) {
  const float half = static_cast<float>(thickness_in_pixels) * pixel / 2;
  return white.faded(distance::coverage(std::abs(point.length() - 1 + half) - half, pixel));
}

Paint paint_blur(Vec point, float /*pixel*/, int /*variant*/) {
  return white.faded(ease_in_out(unit(1 - point.length())));
}

int whole(float value) { return static_cast<int>(std::lround(value)); }

Rect as_rect(PixelRect place) {
  return {static_cast<float>(place.x), static_cast<float>(place.y), static_cast<float>(place.w),
          static_cast<float>(place.h)};
}

std::array<Vec, 4> corners_of(Rect area) {
  return {{{area.x, area.y}, {area.right(), area.y}, {area.right(), area.bottom()}, {area.x, area.bottom()}}};
}

}  // namespace

void Canvas::begin(int pixel_width, int pixel_height, Language language) {
  const Vec pixels{static_cast<float>(std::max(pixel_width, 1)), static_cast<float>(std::max(pixel_height, 1))};
  const Vec least = pixels.y > pixels.x ? Vec{420, 760} : Vec{960, is_small_ ? 540.0F : 720.0F};
  const float scale = std::min(pixels.x / least.x, pixels.y / least.y);
  if (scale != scale_ || atlas_.is_full()) atlas_.clear();
  scale_ = scale;
  bounds_ = {0, 0, pixels.x / scale, pixels.y / scale};
  language_ = language;
  opacity_ = 1;
  pivot_.reset();
  vertices_.clear();
  indices_.clear();
  captions_.clear();
}

Rect Canvas::to_pixels(Rect area) const {
  const Vec corner{std::round(area.x * scale_), std::round(area.y * scale_)};
  return {corner.x, corner.y, std::round(area.right() * scale_) - corner.x,
          std::round(area.bottom() * scale_) - corner.y};
}

PixelRect Canvas::picture(Sprite sprite, int pixel_size, Urgency urgency) {
  const int size = sprite.is_soft ? soft_picture : std::clamp(pixel_size, 1, largest_picture);
  const Atlas::Key key{reinterpret_cast<const void*>(sprite.painter), sprite.variant, size};
  if (const PixelRect* place = atlas_.find(key)) return *place;
  const float pixel = 2 / static_cast<float>(size);
  const auto brush = [sprite, pixel](int x, int y) {
    const Vec point{(static_cast<float>(x) + 0.5F) * pixel - 1, (static_cast<float>(y) + 0.5F) * pixel - 1};
    return sprite.painter(point, pixel, sprite.variant).bytes();
  };
  if (urgency == Urgency::now || size <= draft_picture) return atlas_.add(key, size, size, brush);
  if (const std::optional<PixelRect> place = atlas_.order(key, size, size, brush)) return *place;
  return picture({sprite.painter, sprite.variant}, draft_picture);
}

PixelRect Canvas::glyph(char32_t letter, int pixel_size, int shift) {
  const Atlas::Key key{nullptr, static_cast<int>(letter) * glyph_shifts + shift, pixel_size};
  if (const PixelRect* place = atlas_.find(key)) return *place;
  const font::Box box = font::box_of(letter, pixel_size, static_cast<float>(shift) / glyph_shifts);
  const std::vector<std::uint8_t> coverage =
      font::rasterise(letter, pixel_size, static_cast<float>(shift) / glyph_shifts);
  return atlas_.add(key, box.width, box.height, [&](int x, int y) {
    const bool is_inside = x >= 0 && y >= 0 && x < box.width && y < box.height;
    return Atlas::Pixel{255, 255, 255, is_inside ? coverage[y * box.width + x] : std::uint8_t{0}};
  });
}

void Canvas::quad(const std::array<Vec, 4>& corners, Rect source, Paint top, Paint bottom) {
  if (source.w <= 0 || std::max(top.a, bottom.a) * opacity_ <= 0) return;
  const int first = static_cast<int>(vertices_.size());
  const std::array<Vec, 4> texture = corners_of(source);
  const std::array colours{top.faded(opacity_).bytes(), bottom.faded(opacity_).bytes()};
  for (int i = 0; i < 4; ++i) {
    // Whole pixels stay whole.
    const Vec position =
        pivot_ ? corners[i].turned_about({std::round(pivot_->x * scale_), std::round(pivot_->y * scale_)}) : corners[i];
    vertices_.push_back({position, colours[i / 2], texture[i] * (1.0F / Atlas::side)});
  }
  for (const int corner : {0, 1, 2, 0, 2, 3}) indices_.push_back(first + corner);
}

void Canvas::quad(Rect target, Rect source, Paint paint) {
  if (target.w > 0 && target.h > 0) quad(corners_of(target), source, paint, paint);
}

void Canvas::fill(Rect area, Paint top, Paint bottom) {
  quad(corners_of(to_pixels(area)), as_rect(picture({paint_solid}, 2)), top, bottom);
}

// The picture's quarters are the corners, and its middle pixels are stretched between them.
void Canvas::nine_slice(Sprite sprite, Rect area, float radius, Paint paint) {
  const Rect target = to_pixels(area);
  const float edge = std::min({std::round(radius * scale_), std::floor(target.w / 2), std::floor(target.h / 2)});
  const Rect source = as_rect(picture(sprite, 2 * whole(std::max(edge, 1.0F)) + 1));
  const float source_edge = std::floor((source.w - 1) / 2);
  const auto slice = [](Rect whole_area, float margin, int column, int row) {
    const std::array xs{whole_area.x, whole_area.x + margin, whole_area.right() - margin, whole_area.right()};
    const std::array ys{whole_area.y, whole_area.y + margin, whole_area.bottom() - margin, whole_area.bottom()};
    return Rect{xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]};
  };
  for (int part = 0; part < 9; ++part) {
    const bool is_middle = part == 4;
    if (is_middle && sprite.painter == paint_ring) continue;
    quad(slice(target, edge, part % 3, part / 3), slice(source, source_edge, part % 3, part / 3), paint);
  }
}

void Canvas::rounded(Rect area, float radius, Paint paint) { nine_slice(sprites::disc, area, radius, paint); }

void Canvas::outline(Rect area, float radius, float thickness, Paint paint) {
  nine_slice({paint_ring, std::max(whole(thickness * scale_), 1)}, area, radius, paint);
}

void Canvas::shadow(Rect area, float blur, Paint paint) {
  nine_slice({paint_blur, 0, true}, area.inset(-blur), 2 * blur, paint);
}

void Canvas::sprite(Sprite sprite, Vec centre, float size, Paint tint, Posture posture) {
  const int pixels = std::max(whole(size * scale_), 1);
  const Vec extent = posture.scale * static_cast<float>(pixels);
  std::array<Vec, 4> corners = corners_of(Rect::around({}, extent));
  for (Vec& corner : corners) corner = centre * scale_ + (posture.angle == 0 ? corner : corner.rotated(posture.angle));
  quad(corners, as_rect(picture(sprite, pixels, Urgency::when_time_allows)), tint, tint);
}

void Canvas::letters(std::u32string_view line, Rect area, TextStyle style) {
  const float wanted = std::floor(std::min(style.size, area.w / font::width(line, 1)) * scale_ + 0.25F);
  const int pixel_size = std::clamp(whole(wanted), 1, largest_picture);
  const float stretch = style.zoom * wanted / static_cast<float>(pixel_size);
  const float size = wanted * style.zoom;
  const float slack = area.w * scale_ - font::width(line, size);
  constexpr float baseline_below_middle = 0.365F;
  Vec pen{area.x * scale_ + slack * static_cast<float>(style.align) / 2,
          std::round(area.centre().y * scale_ + size * baseline_below_middle)};
  for (const char32_t letter : line) {
    const float x = stretch == 1 ? std::floor(pen.x) : pen.x;
    const int shift = pixel_size < largest_shifted_glyph ? static_cast<int>((pen.x - x) * glyph_shifts) : 0;
    const font::Box box = font::box_of(letter, pixel_size, static_cast<float>(shift) / glyph_shifts);
    const Rect shape = as_rect({box.left, box.top, box.width, box.height});
    quad({x + shape.x * stretch, pen.y + shape.y * stretch, shape.w * stretch, shape.h * stretch},
         as_rect(glyph(letter, pixel_size, shift)), style.paint);
    pen.x += font::advance(letter, size);
  }
}

void Canvas::caption(std::string_view text, Rect area) {
  captions_.push_back({std::string(text), pivot_ ? area.turned_about(*pivot_) : area});
}

void Canvas::text(std::string_view line, Rect area, TextStyle style) {
  caption(line, area);
  const std::u32string decoded = font::decode(line);
  if (style.has_outline) {
    TextStyle rim = style;
    rim.paint = theme::night.faded(ease_in(ease_in(style.paint.a)));
    constexpr int copies = 12;
    for (int i = 0; i < copies; ++i) {
      letters(decoded,
              area.moved(Vec{style.size * style.zoom / 12, 0}.rotated(2 * pi * static_cast<float>(i) / copies)), rim);
    }
  }
  letters(decoded, area, style);
}

void Canvas::paragraph(std::string_view words, Rect area, TextStyle style) {
  caption(words, area);
  while (style.size > 1 && paragraph_height(words, style.size, area.w) > area.h + 1) --style.size;
  for (const std::u32string& line : font::wrap(words, style.size, area.w)) {
    letters(line, area.cut_top(style.size * line_spacing), style);
  }
}

float Canvas::text_width(std::string_view line, float size) { return font::width(font::decode(line), size); }

float Canvas::paragraph_height(std::string_view words, float size, float width) {
  return static_cast<float>(font::wrap(words, size, width).size()) * size * line_spacing;
}

}  // namespace ochi
