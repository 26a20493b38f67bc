#include "games/chain/rules/resolve.hpp"

#include <cstring>

// Highway compiles this file once for each instruction set, and picks one at run time. The vectors are the compiler's
// own, since Highway's fallback for plain x86-64 has none of 128 bits.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/chain/rules/resolve.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ochi::chain::HWY_NAMESPACE {
namespace {

/// A set of cells of one field.
using One [[gnu::vector_size(16)]] = Column;
using OneSigned [[gnu::vector_size(16)]] = std::int16_t;
using Words [[gnu::vector_size(16)]] = Bits64;

// Each `from_` gives every cell the bit of its neighbour on that side.
HWY_INLINE One from_right(One cells) { return __builtin_shufflevector(cells, One{}, 1, 2, 3, 4, 5, 6, 7, 8); }
HWY_INLINE One from_left(One cells) { return __builtin_shufflevector(One{}, cells, 7, 8, 9, 10, 11, 12, 13, 14); }
HWY_INLINE One where_floor_is_set(One cells) { return One(OneSigned(cells) >> 15); }
HWY_INLINE bool any(One cells) { return (Words(cells)[0] | Words(cells)[1]) != 0; }
HWY_INLINE int count(One cells) { return std::popcount(Words(cells)[0]) + std::popcount(Words(cells)[1]); }

// Not bit_cast, which GCC 12 takes apart column by column.
HWY_INLINE One load(const Cells& cells) {
  One loaded;
  std::memcpy(&loaded, cells.columns.data(), sizeof loaded);
  return loaded;
}
HWY_INLINE void store(One cells, Cells& into) { std::memcpy(into.columns.data(), &cells, sizeof cells); }

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
/// The same of two fields, side by side.
using Two [[gnu::vector_size(32)]] = Column;

HWY_INLINE Two from_right(Two cells) { return Two(_mm256_bsrli_epi128(__m256i(cells), 2)); }
HWY_INLINE Two from_left(Two cells) { return Two(_mm256_bslli_epi128(__m256i(cells), 2)); }
HWY_INLINE Two where_floor_is_set(Two cells) { return Two(_mm256_srai_epi16(__m256i(cells), 15)); }
HWY_INLINE bool any(Two cells) { return _mm256_testz_si256(__m256i(cells), __m256i(cells)) == 0; }
HWY_INLINE Two joined(One first, One second) { return Two(_mm256_set_m128i(__m128i(second), __m128i(first))); }
HWY_INLINE One first_of(Two cells) { return One(_mm256_castsi256_si128(__m256i(cells))); }
HWY_INLINE One second_of(Two cells) { return One(_mm256_extracti128_si256(__m256i(cells), 1)); }
#endif

#include "games/chain/rules/planes-inl.hpp"

HWY_INLINE Planes<One> load(const Field& field) {
  return {load(field.planes[0]), load(field.planes[1]), load(field.planes[2])};
}
HWY_INLINE void store(One a, One b, One c, Field& into) {
  store(a, into.planes[0]);
  store(b, into.planes[1]);
  store(c, into.planes[2]);
}

/// Group by group.
HWY_NOINLINE int group_bonuses(Joints<One> joints, One popped) {
  int bonus = 0;
  while (count(popped) >= 2 * smallest_group) {
    const Words lowest = Words(popped) & -Words(popped);
    One before = One(lowest[0] != 0 ? Words{lowest[0], 0} : lowest);
    One group = joints.touching(joints.touching(before).ends()).ends();
    for (; any(before ^ group); group = joints.touching(before).ends()) before = joints.touching(group).ends();
    bonus += group_bonus(count(group));
    popped &= ~group;
  }
  return bonus + group_bonus(count(popped));
}

/// That of the colours and of all groups. A colour is nearly always one group, which then needs no finding.
HWY_INLINE int bonus_of(const Field& field, One popped) {
  const Planes<One> planes = load(field);
  const int with_b = count(popped & planes.b);
  const int with_c = count(popped & planes.c);
  const int green = count(popped & planes.a & planes.b);
  const int yellow = count(popped & planes.a & planes.c);
  const int purple = with_b + with_c - count(popped);
  constexpr auto of_one_group = [] {
    std::array<int, 2 * smallest_group> table{};
    for (int size = 0; size < std::ssize(table); ++size) table[size] = group_bonus(size);
    return table;
  }();
  int colours = 0;
  int groups = 0;
  int sizes = 0;
  for (const int size : {with_b - green - purple, green, with_c - yellow - purple, yellow, purple}) {
    colours += size > 0 ? 1 : 0;
    groups += of_one_group[static_cast<unsigned>(size) % of_one_group.size()];
    sizes |= size;
  }
  return colour_bonus(colours) + (sizes < 2 * smallest_group ? groups : group_bonuses(planes.joints(), popped));
}

/// Fewer blobs than two groups need are one group, of one colour.
constexpr auto points_of_one_group = [] {
  std::array<std::array<int, 2 * smallest_group>, longest_chain + 2> table{};
  for (int link = 1; link < std::ssize(table); ++link) {
    for (int blobs = 0; blobs < 2 * smallest_group; ++blobs)
      table[link][blobs] = link_points(link, blobs, group_bonus(blobs));
  }
  return table;
}();

/// Plays the same link of every chain that is still going, and then the next. No branch depends on where a chain ends,
/// and no step waits for the one before it.
void resolve_batch(Field* fields, Outcome* outcomes, int size) {
  std::array<int, largest_batch> going;
  for (int index = 0; index < size; ++index) outcomes[going[index] = index] = {};
  for (int link = 1; size > 0; ++link) {
    int kept = 0;
    const auto tally = [&](int index, One popped) HWY_ATTR {
      const int blobs = count(popped);
      outcomes[index].score += blobs < 2 * smallest_group ? points_of_one_group[link][blobs]
                                                          : link_points(link, blobs, bonus_of(fields[index], popped));
      outcomes[index].chain = blobs > 0 ? link : link - 1;
      going[kept] = index;
      kept += blobs > 0 ? 1 : 0;
    };
    int next = 0;
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
    for (; next + 1 < size; next += 2) {
      const int first = going[next];
      const int second = going[next + 1];
      const Planes<One> one = load(fields[first]);
      const Planes<One> other = load(fields[second]);
      const Planes<Two> planes{joined(one.a, other.a), joined(one.b, other.b), joined(one.c, other.c)};
      const Two popped = planes.joints().popping();
      const Planes<Two> rest = planes.without(planes.with_nuisance(popped));
      tally(first, first_of(popped));
      tally(second, second_of(popped));
      store(first_of(rest.a), first_of(rest.b), first_of(rest.c), fields[first]);
      store(second_of(rest.a), second_of(rest.b), second_of(rest.c), fields[second]);
    }
#endif
    for (; next < size; ++next) {
      const int index = going[next];
      const Planes<One> planes = load(fields[index]);
      const One popped = planes.joints().popping();
      const Planes<One> rest = planes.without(planes.with_nuisance(popped));
      tally(index, popped);
      store(rest.a, rest.b, rest.c, fields[index]);
    }
    size = kept;
  }
}

Pop pop_of(const Field& field) {
  const Planes<One> planes = load(field);
  const One popped = planes.joints().popping();
  Pop pop{{}, count(popped), bonus_of(field, popped)};
  store(planes.with_nuisance(popped), pop.gone);
  return pop;
}

}  // namespace
}  // namespace ochi::chain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ochi::chain {

HWY_EXPORT(resolve_batch);
HWY_EXPORT(pop_of);

Pop find_pop(const Field& field) { return HWY_DYNAMIC_DISPATCH(pop_of)(field); }

void resolve_all(std::span<Field> fields, std::span<Outcome> outcomes) {
  for (std::size_t first = 0; first < fields.size(); first += largest_batch) {
    const auto size = static_cast<int>(std::min<std::size_t>(fields.size() - first, largest_batch));
    HWY_DYNAMIC_DISPATCH(resolve_batch)(&fields[first], &outcomes[first], size);
  }
}

}  // namespace ochi::chain
#endif
