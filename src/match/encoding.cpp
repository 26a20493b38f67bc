#include "match/encoding.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "match/encoding.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ochi::HWY_NAMESPACE {

void spread(const std::uint64_t* words, float* out, std::size_t count) {
  namespace hn = hwy::HWY_NAMESPACE;
  constexpr std::size_t bits_at_once = 16;
  const hn::CappedTag<float, bits_at_once> numbers;
  const hn::RebindToUnsigned<decltype(numbers)> codes;
  const auto one = hn::Set(numbers, 1);
  HWY_ALIGN constexpr std::array<std::uint32_t, bits_at_once> places{1,   2,   4,    8,    16,   32,   64,    128,
                                                                     256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(words);
  for (std::size_t first = 0; first < count; first += bits_at_once) {
    std::uint16_t bits = 0;
    hwy::CopyBytes<sizeof bits>(bytes + first / 8, &bits);
    const auto everywhere = hn::Set(codes, bits);
    for (std::size_t lane = 0; lane < bits_at_once; lane += hn::Lanes(numbers)) {
      const auto is_set = hn::RebindMask(numbers, hn::TestBit(everywhere, hn::Load(codes, places.data() + lane)));
      hn::StoreU(hn::IfThenElseZero(is_set, one), numbers, out + first + lane);
    }
  }
}

}  // namespace ochi::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ochi {

HWY_EXPORT(spread);

void spread_bits(const std::uint64_t* words, std::span<float> out) {
  HWY_DYNAMIC_DISPATCH(spread)(words, out.data(), out.size());
}

}  // namespace ochi
#endif
