#include "arena/statistics.hpp"
#include "core/bits.hpp"
#include "core/fixed.hpp"
#include "core/json.hpp"
#include "support/helpers.hpp"

namespace ochi {
namespace {

TEST(Random, ScramblesAsSplitMix64Does) {
  // The first output of the reference generator from the seed 0.
  EXPECT_EQ(Random().next(), 0xe220a8397b1dcdaf);
  EXPECT_NE(Random(1, 0).next(), Random(1, 1).next());
}

TEST(Random, IsEven) {
  Random random(3);
  std::array<int, 5> counts{};
  for (int i = 0; i < 50'000; ++i) ++counts.at(random.below(5));
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 300);
}

TEST(Fixed, RoundsAlikeInBothDirections) {
  const Fixed third = Fixed::ratio(1, 3);
  EXPECT_EQ(-third * third, -(third * third));
  EXPECT_EQ(Fixed::ratio(9, 4).sqrt(), Fixed::ratio(3, 2));
  EXPECT_EQ(Fixed(-1).sqrt(), 0);
  for (std::int64_t root = 256; root < 11'000'000; root += 997) {
    const std::int64_t least = (root * root + 65535) / 65536;
    EXPECT_GE(Fixed::ratio(least, 65536).sqrt(), Fixed::ratio(root, 65536));
    EXPECT_LT(Fixed::ratio(least - 1, 65536).sqrt(), Fixed::ratio(root, 65536));
  }
  EXPECT_EQ(Fixed::ratio(-1, 2).floor(), -1);
}

TEST(Bits, AllWidthsAgree) {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const Bits128 a(trial % 3 == 0 ? 0 : random.next(), random.next());
    const Bits128 b(trial % 5 == 0 ? ~Bits64{0} : random.next(), random.next());
    const WideBits<2> wide(a);
    const int by = random.below(64);
    ASSERT_EQ(WideBits<2>(a << by), wide << by);
    ASSERT_EQ(WideBits<2>(a >> by), wide >> by);
    ASSERT_EQ(WideBits<2>(a + b), wide + WideBits<2>(b));
    ASSERT_EQ(WideBits<2>(lowest_bit(a)), lowest_bit(wide));
    ASSERT_EQ(count_bits(a), __builtin_popcountll(a.low()) + __builtin_popcountll(a.high()));
  }
}

TEST(Json, ErrorsNameThePlace) {
  const JsonReader json = JsonReader::parse(R"({"a": {"b": [1, "x"]}})");
  EXPECT_TRUE(
      refuses([&] { json["a"]["b"].items(2)[1].integer(0, 9); }, "\"a.b[1]\" must be a whole number from 0 to 9"));
  EXPECT_TRUE(refuses([&] { json["a"]["c"]; }, "\"a.c\" is missing"));
  EXPECT_TRUE(refuses([&] { json.allow_only({"z"}); }, "\"a\" is not a known key"));
}

TEST(Json, RefusesDeepNestingButNotBracketsInStrings) {
  EXPECT_TRUE(refuses([] { JsonReader::parse(std::string(100'000, '[')); }, "nested more than 32"));
  EXPECT_EQ(JsonReader::parse("\"\\\"" + std::string(100, '[') + '"').string().size(), 101);
}

TEST(Files, NewFilesReplaceNothingAndLeaveNoDrafts) {
  const TempFolder folder;
  write_new_file(folder.path / "a.json", "first");
  EXPECT_EQ(write_new_file(folder.path / "a.json", "second"), folder.path / "a-2.json");
  EXPECT_EQ(contents(folder.path / "a.json"), "first");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path), {}), 2);
  EXPECT_TRUE(refuses([&] { read_file(folder.path / "a.json", 2); }, "larger than the limit"));
}

TEST(Statistics, MatchTheTextbook) {
  const Estimate share = estimate_share(81, 263);
  EXPECT_NEAR(share.low, 0.2553, 1e-4);
  EXPECT_NEAR(share.high, 0.3662, 1e-4);
  const std::array<Sample, 3> samples{{{1}, {2}, {3}}};
  EXPECT_NEAR(estimate_ratio(samples).high, 2 + 1.96 / std::sqrt(3), 1e-9);
}

TEST(Text, FillTakesOnePlaceAtATime) {
  EXPECT_EQ(fill(fill("{} and {}", "a"), "{b}"), "a and {b}");
  EXPECT_EQ(fill("none", "a"), "none");
}

}  // namespace
}  // namespace ochi
