// A scene as numbers. Agents ask for tens of millions a second, so it is compiled for each instruction set.
#include <utility>

#include "games/tetromino/encoding.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/tetromino/observation.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ochi::tetromino::HWY_NAMESPACE {

constexpr int observed_size = size_of(observed.parts);
constexpr std::size_t field_size = observed["piece"]();
constexpr int longest_observed_combo = 12;
using Flags = std::array<std::uint64_t, observed_size / 64 + 1>;

/// By piece and turn, how far each cell's number is from that of the pose's corner.
constexpr auto cell_offsets = [] {
  std::array<std::array<std::array<std::uint8_t, 4>, turn_count>, piece_count> offsets{};
  for (int piece = 0; piece < piece_count; ++piece) {
    for (int turn = 0; turn < turn_count; ++turn) {
      for (int index = 0; index < 4; ++index) {
        const Cell cell = shapes[piece][turn].cells[index];
        offsets[piece][turn][index] = static_cast<std::uint8_t>(observed["field"](cell.y, cell.x));
      }
    }
  }
  return offsets;
}();

/// From the lowest bit.
[[maybe_unused]] alignas(32) constexpr auto flags_of_byte = [] {
  std::array<std::array<float, 8>, 256> flags{};
  for (int bit = 0; bit < 8 * 256; ++bit) flags[bit / 8][bit % 8] = flag((bit / 8 >> bit % 8 & 1) != 0);
  return flags;
}();

template <int start, int count>
HWY_INLINE void put_flags(Flags& flags, std::uint64_t bits) {
  flags[start / 64] |= bits << start % 64;
  if constexpr (start % 64 + count > 64) flags[start / 64 + 1] |= bits >> (64 - start % 64);
}

template <int y>
HWY_INLINE void put_four_rows(Flags& flags, const Field& field) {
#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2
  const std::uint64_t cells = _pext_u64(field.four_rows(y), 0x0001'0001'0001'0001ULL * full_row);
#else
  const std::uint64_t rows = field.four_rows(y);
  const std::uint64_t pairs = (rows & 0x0000'ffff'0000'ffff) | (rows & 0xffff'0000'ffff'0000) >> (16 - field_width);
  const std::uint64_t cells = (pairs & 0xffff'ffff) | pairs >> 32 << 2 * field_width;
#endif
  put_flags<observed["field"](y), 4 * field_width>(flags, cells);
  if constexpr (y + 4 < shown_rows) put_four_rows<y + 4>(flags, field);
}

template <class Index>
HWY_INLINE std::uint64_t one_hot(bool is_set, Index index) {
  return std::uint64_t{is_set} << static_cast<int>(index);
}

HWY_INLINE Flags flags_of(const Scene& scene) {
  const bool is_falling = scene.phase == Phase::falling;
  Flags flags{};
  put_four_rows<0>(flags, scene.field());
  put_flags<observed["field"](shown_rows), field_width>(flags, scene.field().rows[shown_rows]);
  put_flags<observed["piece"](), piece_count>(flags, one_hot(is_falling, scene.piece.pose().piece));
  put_flags<observed["hold"](), piece_count>(flags, one_hot(scene.hold.has_value(), scene.other_piece()));
  put_flags<observed["turn"](), turn_count>(flags, one_hot(is_falling, scene.piece.pose().turn));
  std::uint64_t next = 0;
  for (int index = 0; index < preview_count; ++index)
    next |= std::uint64_t{1} << index * piece_count << static_cast<int>(scene.next[index]);
  put_flags<observed["next"](), preview_count * piece_count>(flags, next);
  put_flags<observed["can_hold"](), 1>(flags, scene.can_hold);
  put_flags<observed["back_to_back"](), 1>(flags, scene.streak.difficult > 0);
  put_flags<observed["falling"](), 1>(flags, is_falling);
  return flags;
}

HWY_INLINE void spread(const Flags& flags, float* out) {
  namespace hn = hwy::HWY_NAMESPACE;
  static_assert(observed_size % 16 == 0);
  const hn::CappedTag<float, HWY_ARCH_X86 ? 16 : 8> numbers;
  HWY_UNROLL(34)
  for (std::size_t first = 0; first < observed_size; first += hn::Lanes(numbers)) {
    const std::uint64_t rest = flags[first / 64] >> first % 64;
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    const auto is_set = hn::LoadMaskBits(numbers, reinterpret_cast<const std::uint8_t*>(&rest));
    hn::StoreU(hn::IfThenElseZero(is_set, hn::Set(numbers, 1)), numbers, out + first);
#else
    // With no mask registers, a table is quicker.
    static_assert(hn::MaxLanes(numbers) <= 8);
    hn::StoreU(hn::LoadU(numbers, flags_of_byte[rest & 0xff].data()), numbers, out + first);
#endif
  }
}

/// `share_of` for a count, from a table.
template <unsigned most>
HWY_INLINE float listed_share(unsigned count) {
  return shares_up_to<most>[std::min(count, most)];
}

HWY_INLINE void write_scene(const Scene& scene, float* HWY_RESTRICT out) {
  spread(flags_of(scene), out);
  if (scene.phase == Phase::falling) {
    const Pose& pose = scene.piece.pose();
    // A cell above the field goes to a place that is written next, which spares a branch.
    const std::size_t corner = observed["field"](pose.y, pose.x);
    for (const std::size_t offset : cell_offsets[static_cast<int>(pose.piece)][pose.turn]) {
      out[corner + offset < field_size ? corner + offset : observed["x"]()] = 0.5F;
    }
    out[observed["x"]()] = listed_share<field_width>(pose.x);
    out[observed["y"]()] = std::min((pose.y + scene.piece.lift()).to_float() * (1.0F / observed_rows), 1.0F);
    out[observed["lock"]()] = listed_share<lock_delay_ticks>(scene.piece.lock_ticks());
  }
  out[observed["combo"]()] = listed_share<longest_observed_combo>(scene.streak.clears);
  out[observed["waiting"]()] = listed_share<shown_rows>(scene.rows_waiting);
  out[observed["level"]()] = listed_share<last_level>(scene.level);
}

void write_one(const Scene& scene, float* out) { write_scene(scene, out); }

void write_all(std::span<const Seat> seats, float* out) {
  for (const Seat& seat : seats) write_scene(seat.play.scene(), std::exchange(out, out + observed_size));
}

}  // namespace ochi::tetromino::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ochi::tetromino {

HWY_EXPORT(write_one);
HWY_EXPORT(write_all);

void encode(const Scene& scene, std::span<float> out) { HWY_DYNAMIC_DISPATCH(write_one)(scene, out.data()); }
void encode_all(std::span<const Seat> seats, float* out) { HWY_DYNAMIC_DISPATCH(write_all)(seats, out); }

}  // namespace ochi::tetromino
#endif
