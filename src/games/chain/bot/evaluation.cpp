#include "games/chain/bot/evaluation.hpp"

#include <cstring>
#include <utility>

#include "games/chain/rules/scoring.hpp"
#include "search/scratch.hpp"

// Highway compiles this file once for each instruction set, and picks one at run time.
#define HWY_WANT_AVX3_DL
#define HWY_DISABLED_TARGETS HWY_SSSE3
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/chain/bot/evaluation.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ochi::chain::HWY_NAMESPACE {
namespace {

#include "games/chain/bot/lanes-inl.hpp"
#include "games/chain/rules/planes-inl.hpp"

/// The probes of so many fields stay near the processor.
constexpr std::size_t fields_at_once = 128;
constexpr int safe_rows = 8;
constexpr Column shown = rows_below(shown_rows);

/// Rows of `size` numbers. One more vector keeps them out of each other's way in the cache.
template <std::size_t rows, std::size_t size>
struct Table {
  static constexpr std::size_t stride = size + 32;

  alignas(64) std::array<Column, rows * stride> numbers{};

  HWY_INLINE Column* at(std::size_t row, std::size_t place) { return &numbers[row * stride + place]; }
  HWY_INLINE Lanes lanes(std::size_t row, std::size_t place) { return load_lanes(at(row, place)); }
  HWY_INLINE Many cells(std::size_t row, std::size_t place) { return load_many(at(row, place), stride); }
  HWY_INLINE Planes<Many> planes(std::size_t place) {
    return {cells(0, place), cells(field_width, place), cells(2 * field_width, place)};
  }
};

/// What goes along with a probe's field.
struct Label {
  Lanes field;
  Lanes worth;
  /// Its score so far, in 80s and without bonuses.
  Lanes power;
};

/// Fields with a few blobs of one colour added, whose chains are being played.
class Probes {
 public:
  std::size_t size = 0;

  HWY_INLINE void add(Lanes mask, const Planes<Many>& planes, const Label& label) {
    put(mask, planes.a, 0);
    put(mask, planes.b, field_width);
    put(mask, planes.c, 2 * field_width);
    store_where(mask, label.field, table_.at(label_row, size));
    store_where(mask, label.worth, table_.at(label_row + 1, size));
    store_where(mask, label.power, table_.at(label_row + 2, size));
    size += count_set(mask);
  }

  HWY_INLINE Planes<Many> planes(std::size_t place) { return table_.planes(place); }
  HWY_INLINE Label label(std::size_t place) {
    return {table_.lanes(label_row, place), table_.lanes(label_row + 1, place), table_.lanes(label_row + 2, place)};
  }

 private:
  static constexpr std::size_t label_row = 3 * field_width;

  HWY_INLINE void put(Lanes mask, const Many& cells, std::size_t row) {
#pragma GCC unroll 6
    for (int x = 0; x < field_width; ++x) store_where(mask, cells[x], table_.at(row + x, size));
  }

  Table<label_row + 3, fields_at_once * field_width * colour_count> table_;
};

/// In 32nds of what a link adds to that of a long chain, by a quarter of its power.
constexpr auto roots = [] {
  std::array<std::uint16_t, 2048> table{};
  for (int quarter = 0, root = 0; quarter < std::ssize(table); ++quarter) {
    while ((root + 1) * (root + 1) <= 512 * quarter) ++root;
    table[quarter] = root;
  }
  return table;
}();

HWY_INLINE Lanes lane_numbers() {
  Lanes numbers{};
  for (std::size_t lane = 0; lane < lane_count; ++lane) numbers[lane] = lane;
  return numbers;
}

/// What the fields of one vector look like.
struct Survey {
  Planes<Many> planes;
  Many filled;
  Many heights;
  /// All ones where a pair can get to the column.
  Many open;
};

HWY_INLINE Survey survey_of(const Planes<Many>& planes) {
  Survey survey{planes, planes.a | planes.b | planes.c, {}, {}};
  for (int x = 0; x < field_width; ++x) survey.heights.columns[x] = add_fours(count_by_fours(survey.filled[x]));
  for (const int way : {-1, 1}) {
    Lanes open = ~Lanes{};
    for (int x = spawn_cell.x; x >= 0 && x < field_width; x += way)
      survey.open.columns[x] = open &= is_less(survey.heights[x], all(shown_rows));
  }
  return survey;
}

HWY_INLINE Lanes worth_of_shape(const Survey& survey, const Weights& weights) {
  const Many& heights = survey.heights;
  const Lanes blobs = heights[0] + heights[1] + heights[2] + heights[3] + heights[4] + heights[5];
  Lanes off_profile{};
  Lanes worth{};
#pragma GCC unroll 6
  for (int x = 0; x < field_width; ++x) {
    const Lanes left = heights[x == 0 ? 1 : x - 1];
    const Lanes right = heights[x == field_width - 1 ? x - 1 : x + 1];
    const Lanes gap = above_zero(left - right);
    const Lanes off = times(heights[x], 60) - times(blobs, 10) - all(weights.profile[x]);
    off_profile += above_zero(off) + above_zero(-off);
    worth += times(above_zero(left - gap - heights[x]), weights.pit) +
             times(above_zero(heights[x] - right - gap), weights.spike) +
             times(above_zero(shown_rows - heights[x]) & ~survey.open[x], weights.walled_off) +
             times(above_zero(heights[x] - shown_rows), weights.hidden);
  }
  const Lanes excess = above_zero(heights[spawn_cell.x] - safe_rows);
  const Joints<Many> joints = survey.planes.joints();
  return worth + times(off_profile >> 4, weights.off_profile * 16 / 60) + times(excess * excess, weights.peril) +
         times(count(survey.filled & ~(survey.planes.b | survey.planes.c)), weights.nuisance) +
         times(count(joints.right), weights.level_joint) + times(count(joints.down), weights.upright_joint) +
         times(count(joints.middles()), weights.three);
}

HWY_INLINE Lanes worth_of_trigger(const Many& heights, int x, const Weights& weights) {
  Lanes worth = times(heights[x], weights.trigger_row) + all(weights.trigger_column[x]);
  for (const int way : {-1, 1}) {
    Lanes has_room = ~Lanes{};
    Lanes slopes = ~Lanes{};
    for (int side = x + way; side >= 0 && side < field_width; side += way) {
      has_room &= ~is_less(heights[x], heights[side]);
      slopes &= is_less(heights[side], heights[x]);
      worth += (has_room & all(weights.trigger_room)) + (slopes & all(weights.trigger_slope));
    }
  }
  return worth;
}

/// The rows of a column that lie beside a group of at least one, two and three blobs of a colour.
struct Touch {
  Lanes one;
  Lanes two;
  Lanes three;

  /// As if the two groups were one. They can be the same only where that has three already.
  HWY_INLINE Touch operator+(const Touch& other) const {
    return {one | other.one, two | other.two | (one & other.one),
            three | other.three | (two & other.one) | (one & other.two)};
  }
  HWY_INLINE Touch over(Lanes row) const { return {(one & row) >> 1, (two & row) >> 1, (three & row) >> 1}; }
};

/// One for each column and colour where up to three blobs would pop something.
HWY_INLINE void add_probes(const Survey& survey, Lanes fields, Lanes is_field, const Weights& weights, Probes& probes) {
  const Planes<Many>& planes = survey.planes;
  const Joints<Many> joints = planes.joints();
  const Many twos = joints.ends();
  const Many threes = joints.touching(joints.middles()).ends();
  Many triggers;
  for (int x = 0; x < field_width; ++x) triggers.columns[x] = worth_of_trigger(survey.heights, x, weights);
  for (int colour = 0; colour < colour_count; ++colour) {
    const int code = static_cast<int>(colour_at(colour));
    const Many own = ((code & 1) != 0 ? planes.a : ~planes.a) & ((code & 2) != 0 ? planes.b : ~planes.b) &
                     ((code & 4) != 0 ? planes.c : ~planes.c) & shown;
    if (!any(own)) continue;
    const auto touch = [&](int x) HWY_ATTR { return Touch{own[x], own[x] & twos[x], own[x] & threes[x]}; };
#pragma GCC unroll 6
    for (int x = 0; x < field_width; ++x) {
      const Lanes first = (survey.filled[x] >> 1 | row_bit(0)) & ~survey.filled[x] & survey.open[x] & is_field;
      const Lanes second = first >> 1 & shown;
      const Lanes third = first >> 2 & shown;
      const Touch beside = touch(x - 1) + touch(x + 1);
      const Touch with_one = beside + touch(x).over(~Lanes{});
      const Touch with_two = beside + with_one.over(first);
      const Touch with_three = beside + with_two.over(second);
      const Lanes needs_two = ~is_set(with_one.three & first);
      const Lanes needs_three = needs_two & ~is_set(with_two.two & second);
      const Lanes pops = ~needs_three | is_set(with_three.one & third);
      const Lanes keys = first | (second & needs_two) | (third & needs_three);
      Planes<Many> probe = planes;
      probe.a.columns[x] |= keys & all(-(code & 1));
      probe.b.columns[x] |= keys & all(-(code >> 1 & 1));
      probe.c.columns[x] |= keys & all(-(code >> 2));
      const Lanes lack = (needs_two & ~needs_three & all(weights.keys[0])) | (needs_three & all(weights.keys[1]));
      probes.add(pops, probe, {fields, triggers[x] + lack, Lanes{}});
    }
  }
}

/// Plays one link of every probe, and keeps those that had one. The others have ended, and count for their field.
HWY_INLINE void play_link(int link, Probes& probes, const Weights& weights, Prospect* best) {
  const std::size_t size = std::exchange(probes.size, 0);
  for (std::size_t place = 0; place < size; place += lane_count) {
    const Lanes is_probe = is_less(lane_numbers(), all(static_cast<int>(size - place)));
    const Planes<Many> planes = probes.planes(place);
    const Label label = probes.label(place);
    const Joints<Many> joints = planes.joints();
    const Many popped = joints.popping();
    const Lanes goes_on = has_any(popped) & is_probe;
    // A single pop is no chain.
    if (const int ended = count_set(is_probe & ~goes_on); ended > 0 && link > 2) {
      const Lanes worth = label.worth + times(count(planes.a | planes.b | planes.c), weights.spare_blob) +
                          times(count(joints.down) + count(joints.right), weights.spare_joint) +
                          times(count(joints.middles()), weights.spare_three);
      std::array<std::array<Column, lane_count>, 3> packed;
      store_where(is_probe & ~goes_on, label.field, packed[0].data());
      store_where(is_probe & ~goes_on, worth, packed[1].data());
      store_where(is_probe & ~goes_on, label.power, packed[2].data());
      for (int index = 0; index < ended; ++index) {
        const int whole = static_cast<std::int16_t>(packed[1][index]) + (link - 1) * weights.link +
                          (roots[packed[2][index] / 4] * weights.root_score >> 5);
        Prospect& so_far = best[packed[0][index]];
        so_far.links = whole > so_far.worth ? link - 1 : so_far.links;
        so_far.worth = std::max(so_far.worth, whole);
      }
    }
    if (!any(goes_on)) continue;
    probes.add(goes_on, planes.without(planes.with_nuisance(popped)),
               {label.field, label.worth, label.power + times(count(popped), chain_power(link) / 8)});
  }
}

struct Scratch {
  Table<3 * field_width, fields_at_once> fields;
  Probes probes;
};

HWY_FLATTEN void judge_some(const Field* fields, std::size_t size, const Weights& weights, Prospect* prospects,
                            Scratch& scratch) {
  for (std::size_t index = 0; index < size; ++index) {
#pragma GCC unroll 18
    for (int row = 0; row < 3 * field_width; ++row)
      *scratch.fields.at(row, index) = fields[index].planes[row / field_width].columns[row % field_width];
    prospects[index] = {};
  }
  std::array<Column, fields_at_once> shapes{};
  for (std::size_t place = 0; place < size; place += lane_count) {
    const Survey survey = survey_of(scratch.fields.planes(place));
    const Lanes numbers = lane_numbers() + static_cast<Column>(place);
    store_lanes(worth_of_shape(survey, weights), &shapes[place]);
    add_probes(survey, numbers, is_less(numbers, all(static_cast<int>(size))), weights, scratch.probes);
  }
  for (int link = 1; scratch.probes.size > 0; ++link) play_link(link, scratch.probes, weights, prospects);
  for (std::size_t index = 0; index < size; ++index) prospects[index].worth += static_cast<std::int16_t>(shapes[index]);
}

void judge_all(std::span<const Field> fields, const Weights& weights, std::span<Prospect> prospects) {
  auto& scratch = thread_scratch<Scratch>();
  for (std::size_t first = 0; first < fields.size(); first += fields_at_once)
    judge_some(&fields[first], std::min(fields.size() - first, fields_at_once), weights, &prospects[first], scratch);
}

}  // namespace
}  // namespace ochi::chain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ochi::chain {

HWY_EXPORT(judge_all);

void judge(std::span<const Field> fields, const Weights& weights, std::span<Prospect> prospects) {
  HWY_DYNAMIC_DISPATCH(judge_all)(fields, weights, prospects);
}

}  // namespace ochi::chain
#endif
