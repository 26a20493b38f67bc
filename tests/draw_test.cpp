#include "draw/font.hpp"
#include "draw/raster.hpp"
#include "draw/sprites.hpp"
#include "support/helpers.hpp"

namespace ochi {
namespace {

TEST(Raster, BlendsEachPixelOfAShapeOnceAndNoOther) {
  constexpr int width = 960;
  constexpr int height = 720;
  Canvas canvas;
  canvas.begin(width, height, Language::english);
  // Its diagonal, where two triangles meet, goes through the middles of pixels. It also leaves the picture.
  canvas.fill({-10, -10, 30, 30}, white.faded(128.25F / 255));
  std::vector<std::uint8_t> bytes(std::size_t{3} * width * height);
  rasterise(canvas, {width, height, bytes});
  EXPECT_EQ(std::ranges::count(bytes, 128), 3 * 20 * 20);
  EXPECT_EQ(std::ranges::count(bytes, 0), std::ssize(bytes) - 3 * 20 * 20);
  EXPECT_EQ(bytes[3 * (19 * width + 19)], 128);
}

TEST(Font, DrawsALetterThatItLacksAsABox) {
  for (const char32_t letter : {U'\U0001F600', U'\U0010FFFF', U'\t'}) {
    EXPECT_FALSE(font::has_glyph(letter));
    EXPECT_EQ(font::advance(letter, 20), font::advance(U'□', 20));
    EXPECT_EQ(font::rasterise(letter, 20, 0), font::rasterise(U'□', 20, 0));
  }
  EXPECT_GT(font::box_of(U'□', 20, 0).width, 10);
  EXPECT_FALSE(font::use("<html>Not found</html>"));
}

TEST(Font, HasEveryLetterOfTheSource) {
  for (const char* top : {"src", "apps"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir / top)) {
      if (!entry.is_regular_file()) continue;
      for (const char32_t letter : font::decode(contents(entry.path()))) {
        ASSERT_TRUE(letter < 128 || font::has_glyph(letter))
            << entry.path() << ": U+" << std::hex << static_cast<int>(letter);
      }
    }
  }
}

TEST(Font, WrapsAtSpacesAndBetweenJapanesePhrases) {
  EXPECT_EQ(font::wrap("one two three", 10, font::width(U"one two t", 10)),
            (std::vector<std::u32string>{U"one two", U"three"}));
  EXPECT_EQ(font::wrap("次のボールが来る。あと", 10, 51),
            (std::vector<std::u32string>{U"次の", U"ボールが", U"来る。あと"}));
}

TEST(Canvas, TextStaysInsideItsArea) {
  Canvas canvas;
  canvas.begin(960, 720, Language::english);
  const Rect area{100, 100, 120, 60};
  canvas.text("A line that is far too long for its place \xff", area, {.size = theme::large_text});
  canvas.paragraph("とても長い文章でも、枠からはみ出さずに小さくなって全部おさまる。", area);
  ASSERT_GT(canvas.vertices().size(), 200);
  for (const Vertex& vertex : canvas.vertices()) ASSERT_TRUE(area.inset(-2).contains(vertex.position));
}

/// The pixels that the last quad shows.
std::vector<Atlas::Pixel> last_picture(Canvas& canvas) {
  const Vec from = canvas.vertices().last(4)[0].texture * Atlas::side;
  const Vec to = canvas.vertices().last(4)[2].texture * Atlas::side;
  std::vector<Atlas::Pixel> pixels;
  for (auto y = static_cast<std::size_t>(from.y); y < static_cast<std::size_t>(to.y); ++y) {
    const auto row = canvas.atlas().pixels().subspan(y * Atlas::side);
    pixels.insert(pixels.end(), row.begin() + static_cast<int>(from.x), row.begin() + static_cast<int>(to.x));
  }
  return pixels;
}

TEST(Canvas, WithNoTimeToPaintADraftStandsInUntilThePictureIsWhole) {
  const auto frame = [](Canvas& canvas, std::optional<Atlas::Duration> time) {
    canvas.begin(960, 720, Language::english);
    canvas.atlas().allow(time);
    canvas.sprite(sprites::marble(1), {}, 100);
    return last_picture(canvas);
  };
  Canvas hurried;
  EXPECT_EQ(frame(hurried, Atlas::Duration::zero()).size(), 40 * 40);
  for (int row = 0; row < 100; ++row) frame(hurried, Atlas::Duration::zero());
  hurried.atlas().take_changes();
  Canvas patient;
  EXPECT_EQ(frame(hurried, Atlas::Duration::zero()), frame(patient, std::nullopt));
  const std::vector<PixelRect> changes = hurried.atlas().take_changes();
  ASSERT_EQ(changes.size(), 1);
  EXPECT_EQ(changes[0].w, 102);
}

TEST(Canvas, AFullAtlasStartsOver) {
  Canvas canvas;
  canvas.begin(960, 720, Language::english);
  canvas.atlas().allow(Atlas::Duration::zero());
  for (int variant = 0; !canvas.atlas().is_full(); ++variant) canvas.sprite({sprites::disc.painter, variant}, {}, 320);
  canvas.begin(960, 720, Language::english);
  canvas.sprite(sprites::hoop, {}, 320);
  EXPECT_EQ(canvas.vertices().size(), 4);
}

}  // namespace
}  // namespace ochi
