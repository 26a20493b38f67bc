#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The embedded typeface. Sizes are the height of its em.
namespace ochi::font {

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string decode(std::string_view text);

/// A letter that the typeface lacks is measured and drawn as an empty box.
bool has_glyph(char32_t letter);
/// Whether that has happened. A browser starts with part of the typeface, and then fetches the whole.
bool has_missed_a_letter();
/// Takes the whole typeface in place of the embedded one. Returns false where the bytes are none.
bool use(std::string bytes);

float advance(char32_t letter, float size);
float width(std::u32string_view text, float size);

/// Breaks at spaces, and between Japanese phrases.
std::vector<std::u32string> wrap(std::string_view text, float size, float line_width);

/// Where a glyph's picture lies from the pen on the baseline.
struct Box {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
};

/// `shift` moves the pen by part of a pixel, which keeps small text evenly spaced.
Box box_of(char32_t letter, int pixel_size, float shift);
/// Coverage, row by row.
std::vector<std::uint8_t> rasterise(char32_t letter, int pixel_size, float shift);

}  // namespace ochi::font
