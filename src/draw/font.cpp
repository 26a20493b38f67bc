#include "draw/font.hpp"

#include <stb_truetype.h>
#include <utf8.h>

#include <iterator>

namespace ochi {

const char* font_bytes();

namespace font {
namespace {

bool has_missed = false;

stbtt_fontinfo& face() {
  static stbtt_fontinfo info = [] {
    stbtt_fontinfo loaded{};
    stbtt_InitFont(&loaded, reinterpret_cast<const unsigned char*>(font_bytes()), 0);
    return loaded;
  }();
  return info;
}

int glyph_of(char32_t letter) {
  if (const int glyph = stbtt_FindGlyphIndex(&face(), static_cast<int>(letter))) return glyph;
  // No typeface has a picture for a control character.
  has_missed = has_missed || letter >= U' ';
  return stbtt_FindGlyphIndex(&face(), U'□');
}

float scale_for(float size) { return stbtt_ScaleForMappingEmToPixels(&face(), size); }

/// A Japanese phrase ends in hiragana or a mark, and the next one mostly starts with some other script.
bool can_break(char32_t before, char32_t after) {
  constexpr std::u32string_view closing_marks = U"、。・！？）」：";
  const auto is_hiragana = [](char32_t letter) { return letter >= U'ぁ' && letter <= U'ん'; };
  if (closing_marks.find(after) != std::u32string_view::npos) return false;
  return before == U' ' || closing_marks.find(before) != std::u32string_view::npos ||
         (is_hiragana(before) && !is_hiragana(after) && after != U'ー');
}

}  // namespace

std::u32string decode(std::string_view text) {
  std::string valid;
  utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  return utf8::utf8to32(valid);
}

bool has_glyph(char32_t letter) { return stbtt_FindGlyphIndex(&face(), static_cast<int>(letter)) != 0; }

bool has_missed_a_letter() { return has_missed; }

bool use(std::string bytes) {
  constexpr std::string_view truetype_tag("\0\1\0\0", 4);
  if (!bytes.starts_with(truetype_tag)) return false;
  static std::string kept;
  kept = std::move(bytes);
  return stbtt_InitFont(&face(), reinterpret_cast<const unsigned char*>(kept.data()), 0) != 0;
}

float advance(char32_t letter, float size) {
  int units = 0;
  stbtt_GetGlyphHMetrics(&face(), glyph_of(letter), &units, nullptr);
  return static_cast<float>(units) * scale_for(size);
}

float width(std::u32string_view text, float size) {
  float total = 0;
  for (const char32_t letter : text) total += advance(letter, size);
  return total;
}

std::vector<std::u32string> wrap(std::string_view text, float size, float line_width) {
  std::vector<std::u32string> lines(1);
  std::size_t last_break = 0;
  for (const char32_t letter : decode(text)) {
    std::u32string line = lines.back();
    if (!line.empty() && can_break(line.back(), letter)) last_break = line.size();
    if (!line.empty() && letter != U' ' && width(line + letter, size) > line_width) {
      const std::size_t cut = last_break > 0 ? last_break : line.size();
      lines.back().resize(line[cut - 1] == U' ' ? cut - 1 : cut);
      lines.push_back(line.substr(cut));
      last_break = 0;
    }
    lines.back() += letter;
  }
  return lines;
}

Box box_of(char32_t letter, int pixel_size, float shift) {
  const float scale = scale_for(static_cast<float>(pixel_size));
  Box box;
  stbtt_GetGlyphBitmapBoxSubpixel(&face(), glyph_of(letter), scale, scale, shift, 0, &box.left, &box.top, &box.width,
                                  &box.height);
  return {box.left, box.top, box.width - box.left, box.height - box.top};
}

std::vector<std::uint8_t> rasterise(char32_t letter, int pixel_size, float shift) {
  const float scale = scale_for(static_cast<float>(pixel_size));
  const Box box = box_of(letter, pixel_size, shift);
  std::vector<std::uint8_t> coverage(static_cast<std::size_t>(box.width) * box.height);
  stbtt_MakeGlyphBitmapSubpixel(&face(), coverage.data(), box.width, box.height, box.width, scale, scale, shift, 0,
                                glyph_of(letter));
  return coverage;
}

}  // namespace font
}  // namespace ochi
