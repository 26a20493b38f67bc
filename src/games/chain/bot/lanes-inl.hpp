// Many fields side by side: a vector holds the same column of each, so a neighbour is just another register. It is
// included once for each instruction set, inside its namespace.

inline constexpr std::size_t lane_count = std::max(HWY_MAX_BYTES, 16) / sizeof(Column);
using Lanes [[gnu::vector_size(lane_count * sizeof(Column))]] = Column;
using SignedLanes [[gnu::vector_size(lane_count * sizeof(Column))]] = std::int16_t;

HWY_INLINE Lanes all(int value) { return Lanes{} + static_cast<Column>(value); }
// A comparison gives all ones where it holds.
HWY_INLINE Lanes is_set(Lanes lanes) { return Lanes(lanes != 0); }
HWY_INLINE Lanes is_less(Lanes one, Lanes other) { return Lanes(SignedLanes(one) < SignedLanes(other)); }
HWY_INLINE Lanes above_zero(Lanes lanes) { return lanes & is_less(Lanes{}, lanes); }
HWY_INLINE Lanes times(Lanes lanes, int weight) { return lanes * static_cast<Column>(weight); }

HWY_INLINE Lanes load_lanes(const Column* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}
HWY_INLINE void store_lanes(Lanes lanes, Column* into) { std::memcpy(into, &lanes, sizeof lanes); }

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
// Highway has no vectors for plain x86-64.
HWY_INLINE int count_set(Lanes mask) {
  int count = 0;
  for (std::size_t lane = 0; lane < lane_count; ++lane) count += mask[lane] & 1;
  return count;
}
HWY_INLINE void store_where(Lanes mask, Lanes lanes, Column* into) {
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    *into = lanes[lane];
    into += mask[lane] & 1;
  }
}
#else
// For eight lanes. Without AVX-512, Highway's Compress copies such a table to the stack at each call.
[[maybe_unused]] inline constexpr auto packing_orders = [] {
  std::array<std::array<Column, 8>, 256> orders{};
  for (std::size_t mask = 0; mask < orders.size(); ++mask) {
    // Each names its lane's two bytes.
    for (std::size_t lane = 0, packed = 0; lane < 8; ++lane) {
      if ((mask >> lane & 1) != 0) orders[mask][packed++] = 0x0100 + 0x0202 * lane;
    }
  }
  return orders;
}();

#if HWY_ARCH_WASM
HWY_INLINE int count_set(Lanes mask) { return std::popcount(unsigned{wasm_i16x8_bitmask(v128_t(mask))}); }
HWY_INLINE void store_where(Lanes mask, Lanes lanes, Column* into) {
  const Lanes order = load_lanes(packing_orders[wasm_i16x8_bitmask(v128_t(mask))].data());
  store_lanes(Lanes(wasm_i8x16_swizzle(v128_t(lanes), v128_t(order))), into);
}
#else
namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::FixedTag<Column, lane_count>;

HWY_INLINE hn::Vec<Tag> for_highway(Lanes lanes) { return hn::LoadU(Tag(), reinterpret_cast<const Column*>(&lanes)); }
HWY_INLINE int count_set(Lanes mask) {
  return static_cast<int>(hn::CountTrue(Tag(), hn::MaskFromVec(for_highway(mask))));
}
/// Packs the lanes of the mask together. It may write a whole vector.
HWY_INLINE void store_where(Lanes mask, Lanes lanes, Column* into) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  hn::StoreU(hn::Compress(for_highway(lanes), hn::MaskFromVec(for_highway(mask))), Tag(), into);
#else
  const hn::FixedTag<Column, 8> eight;
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(Tag(), hn::MaskFromVec(for_highway(mask)), bits.data());
  for (std::size_t part = 0; part < lane_count / 8; ++part) {
    const auto some = hn::LoadU(eight, reinterpret_cast<const Column*>(&lanes) + 8 * part);
    hn::StoreU(hn::TableLookupBytes(some, hn::LoadU(eight, packing_orders[bits[part]].data())), eight, into);
    into += std::popcount(bits[part]);
  }
#endif
}
#endif
#endif

HWY_INLINE bool any(Lanes lanes) { return count_set(is_set(lanes)) != 0; }

/// The bits of each four, counted.
HWY_INLINE Lanes count_by_fours(Lanes bits) {
  bits -= bits >> 1 & 0x5555;
  return (bits & 0x3333) + (bits >> 2 & 0x3333);
}
HWY_INLINE Lanes add_fours(Lanes counts) { return ((counts & 0x0f0f) + (counts >> 4 & 0x0f0f)) * 0x0101 >> 8; }

/// A set of cells of each field.
struct Many {
  std::array<Lanes, field_width> columns;

  HWY_INLINE Lanes operator[](int x) const { return x >= 0 && x < field_width ? columns[x] : Lanes{}; }
};

#define OCHI_BY_COLUMN(f)                \
  Many {                                 \
    {                                    \
      f(0), f(1), f(2), f(3), f(4), f(5) \
    }                                    \
  }
#define OCHI_COLUMNWISE(signature, expression)                      \
  HWY_INLINE Many signature {                                       \
    const auto column = [&](int x) HWY_ATTR { return expression; }; \
    return OCHI_BY_COLUMN(column);                                  \
  }
OCHI_COLUMNWISE(operator&(const Many & one, const Many & other), one[x] & other[x])
OCHI_COLUMNWISE(operator|(const Many & one, const Many & other), one[x] | other[x])
OCHI_COLUMNWISE(operator^(const Many & one, const Many & other), one[x] ^ other[x])
OCHI_COLUMNWISE(operator+(const Many & one, const Many & other), one[x] + other[x])
OCHI_COLUMNWISE(operator&(const Many & cells, Column rows), cells[x] & rows)
OCHI_COLUMNWISE(operator-(const Many & cells, Column number), cells[x] - number)
OCHI_COLUMNWISE(operator>>(const Many & cells, int rows), cells[x] >> rows)
OCHI_COLUMNWISE(operator~(const Many & cells), ~cells[x])
OCHI_COLUMNWISE(from_right(const Many& cells), cells[x + 1])
OCHI_COLUMNWISE(from_left(const Many& cells), cells[x - 1])
OCHI_COLUMNWISE(where_floor_is_set(const Many& cells), Lanes(SignedLanes(cells[x]) >> 15))
OCHI_COLUMNWISE(load_many(const Column* from, std::size_t stride), load_lanes(from + x * stride))
#undef OCHI_COLUMNWISE
#undef OCHI_BY_COLUMN

HWY_INLINE void operator&=(Many& cells, const Many& other) { cells = cells & other; }
HWY_INLINE void operator+=(Many& cells, const Many& other) { cells = cells + other; }

HWY_INLINE Lanes has_any(const Many& cells) {
  return is_set(cells[0] | cells[1] | cells[2] | cells[3] | cells[4] | cells[5]);
}
HWY_INLINE bool any(const Many& cells) { return any(has_any(cells)); }
HWY_INLINE Lanes count(const Many& cells) {
  return add_fours(count_by_fours(cells[0]) + count_by_fours(cells[1]) + count_by_fours(cells[2])) +
         add_fours(count_by_fours(cells[3]) + count_by_fours(cells[4]) + count_by_fours(cells[5]));
}
