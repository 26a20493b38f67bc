#include "games/tetromino/rules/reach.hpp"

#include <utility>

#include "core/bits.hpp"
#include "games/tetromino/rules/kicks.hpp"

// Highway compiles this file once for each instruction set, and picks one at run time. These two add nothing here.
#define HWY_DISABLED_TARGETS (HWY_SSE4 | HWY_AVX3_DL)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/tetromino/rules/reach.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ochi::tetromino::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<Row, Rack::widest_vector> tag;
constexpr int lanes = hn::MaxLanes(tag);
/// The same row of several fields.
using Rows = hn::Vec<decltype(tag)>;

template <int... numbers>
using Numbers = std::integer_sequence<int, numbers...>;
template <int count>
using Below = std::make_integer_sequence<int, count>;

/// No kick moves a pose by more rows than this.
constexpr int margin = 4;
/// Up to this height, a new piece can get to every pose that is clear of the stack and may turn into it.
constexpr int open_sky_height = 17;

/// A bit for each column, in each row of several fields.
class Plane {
 public:
  HWY_INLINE Rows operator[](int y) const { return hn::Load(tag, row(y)); }
  HWY_INLINE void set(int y, Rows value) { hn::Store(value, tag, &rows_[(y + margin) * lanes]); }
  const Row* row(int y) const { return &rows_[(y + margin) * lanes]; }

 private:
  alignas(64) std::array<Row, (field_rows + 3 * margin) * lanes> rows_;
};

/// To the right.
template <int columns>
HWY_INLINE Rows shifted(Rows rows) {
  if constexpr (columns > 0) return hn::ShiftLeft<columns>(rows);
  if constexpr (columns < 0) return hn::ShiftRight<-columns>(rows);
  return rows;
}

HWY_INLINE bool same(Rows a, Rows b) { return hn::AllTrue(tag, hn::Eq(a, b)); }

/// Slides poses along their row as far as they fit: to the right by a carry, and to the left in doubling strides.
template <int width>
HWY_INLINE Rows slid(Rows poses, Rows fit) {
  const Rows pairs = fit & shifted<-1>(fit);
  const Rows fours = pairs & shifted<-2>(pairs);
  poses = poses | hn::AndNot(fit + poses, fit);
  poses = poses | (shifted<-1>(poses) & fit);
  poses = poses | (shifted<-2>(poses) & pairs);
  poses = poses | (shifted<-4>(poses) & fours);
  if constexpr (field_width - width > 1 + 2 + 4) poses = poses | (shifted<-4>(poses) & fours);
  return poses;
}

/// `Looks` are the turns that look different. All four kick differently and are searched apart, but the O never kicks.
template <Piece piece, class Looks = Below<distinct_turns(piece)>,
          class Turns = Below<piece == Piece::o ? 1 : turn_count>>
class Flood;

/// Floods the fields of one vector with a piece. One sweep from the top finds what falling and sliding reach, which is
/// nearly all. Kicks are then tried only into the rows where some field has a pose that fits but was not reached.
template <Piece piece, int... looks, int... turns>
class Flood<piece, Numbers<looks...>, Numbers<turns...>> {
 public:
  Flood() {
    for (int y = -margin; y < 0; ++y) (start_row<looks>(y, hn::Zero(tag), hn::Zero(tag)), ...);
  }

  HWY_NOINLINE void run(const Rack& rack, int first) {
    int height = rack.height();
    while (height > 0 && same(filled(rack, first, height - 1), hn::Zero(tag))) --height;
    const Rows empty = hn::Set(tag, full_row);
    for (int y = 0; y < height; ++y) open_.set(y, filled(rack, first, y) ^ empty);

    RowsByTurn unfinished{};
    if (height <= open_sky_height) [[likely]] {
      top_ = height;
      for (int y = height; y < height + margin; ++y) open_.set(y, empty);
      unfinished = sweep_from_sky();
    } else {
      top_ = std::min(height + margin, field_rows) - 1;
      for (int y = height; y < top_ + 2 * margin; ++y) open_.set(y, y < field_rows ? empty : hn::Zero(tag));
      unfinished = start_at_spawn();
    }
    extend_all(unfinished);
  }

  /// Of the first `fields` fields together.
  HWY_INLINE int count(int fields) const {
    Rows sums = hn::Zero(tag);
    // No pose rests on another, so two rows can be counted as one.
    for (int y = 0; y <= top_; y += 2) {
      ((sums = sums + hn::PopulationCount(resting<looks>(y) | resting<looks>(y + 1))), ...);
    }
    return hn::GetLane(hn::SumOfLanes(tag, hn::IfThenElseZero(hn::FirstN(tag, fields), sums)));
  }

  void visit(int first, int fields, const ReachVisitor& visitor) const {
    std::array<Plane, look_count> rests;
    for (int y = 0; y < top_ + margin; ++y) (rests[looks].set(y, resting<looks>(y)), ...);
    std::array<Landing, look_count * field_width * field_rows / 2> landings;
    for (int lane = 0; lane < fields; ++lane) {
      Landing* end = landings.data();
      ((end = list(rests[looks].row(0) + lane, looks, end)), ...);
      Reach reach{{landings.data(), end}, {}, lanes};
      for (int turn = 0; turn < turn_count; ++turn) reach.columns[turn] = reached_[turn % searched].row(0) + lane;
      visitor(first + lane, reach);
    }
  }

 private:
  static constexpr int look_count = sizeof...(looks);
  static constexpr int searched = sizeof...(turns);
  using RowsByTurn = std::array<RowSet, searched>;

  static HWY_INLINE Rows filled(const Rack& rack, int first, int y) {
    return hn::IfThenElseZero(hn::FirstN(tag, std::min(rack.size() - first, lanes)), hn::Load(tag, rack.row(y, first)));
  }

  template <int look>
  HWY_INLINE Rows fit_in(int y) const {
    constexpr std::array cells = shape_of(piece, look).cells;
    return shifted<-cells[0].x>(open_[y + cells[0].y]) & shifted<-cells[1].x>(open_[y + cells[1].y]) &
           shifted<-cells[2].x>(open_[y + cells[2].y]) & shifted<-cells[3].x>(open_[y + cells[3].y]);
  }

  template <int look>
  HWY_INLINE void start_row(int y, Rows fit, Rows reached) {
    fit_[look].set(y, fit);
    for (int turn = look; turn < searched; turn += look_count) reached_[turn].set(y, reached);
  }

  // Both starts return the rows that may still gain a pose.
  HWY_INLINE RowsByTurn sweep_from_sky() {
    std::array<Rows, look_count> poses{hn::Set(tag, full_row >> (shape_of(piece, looks).width - 1))...};
    for (int y = top_; y <= top_ + margin; ++y) (start_row<looks>(y, poses[looks], poses[looks]), ...);
    std::array<RowSet, look_count> unfinished{};
    for (int y = top_ - 1; y >= 0; --y) {
      const std::array<Rows, look_count> fit{fit_in<looks>(y)...};
      ((poses[looks] = slid<shape_of(piece, looks).width>(poses[looks] & fit[looks], fit[looks])), ...);
      (start_row<looks>(y, fit[looks], poses[looks]), ...);
      ((unfinished[looks] = 2 * unfinished[looks] + (same(poses[looks], fit[looks]) ? 0 : 1)), ...);
    }
    return {unfinished[turns % look_count]...};
  }

  HWY_INLINE RowsByTurn start_at_spawn() {
    for (int y = 0; y <= top_ + margin; ++y) (start_row<looks>(y, fit_in<looks>(y), hn::Zero(tag)), ...);
    const Rows fit = fit_[0][spawn_row];
    reached_[0].set(spawn_row, slid<box_size(piece)>(fit & hn::Set(tag, 1 << spawn_pose(piece).x), fit));
    // First the rows around the spawn alone, so that the rest can be swept from there.
    RowsByTurn unfinished;
    unfinished.fill((RowSet{2} << top_) - (RowSet{1} << open_sky_height));
    extend_all(unfinished);
    std::array<Rows, searched> poses{reached_[turns][open_sky_height]...};
    for (int y = open_sky_height - 1; y >= 0; --y) {
      ((poses[turns] = slid<shape_of(piece, turns).width>(poses[turns] & fit_[turns % look_count][y],
                                                          fit_[turns % look_count][y])),
       ...);
      (reached_[turns].set(y, poses[turns]), ...);
      ((unfinished[turns] |= static_cast<RowSet>(!same(poses[turns], fit_[turns % look_count][y])) << y), ...);
    }
    return unfinished;
  }

  HWY_NOINLINE void extend_all(RowsByTurn& rows) {
    RowsByTurn unfinished = rows;
    for (RowsByTurn due = unfinished; ((due[turns] & unfinished[turns]) | ...) != 0;)
      (extend<turns>(unfinished[turns], due), ...);
    rows = unfinished;
  }

  /// The poses in row `y` that one kick leads to, where the kicks before it are blocked.
  template <int to, Turn by, int kick, int... earlier>
  HWY_INLINE Rows kicked(int y, Numbers<earlier...> /*unused*/) const {
    constexpr int from = (to + turn_count - static_cast<int>(by)) % turn_count;
    constexpr Kicks kicks = pose_kicks(piece, from, by);
    constexpr Cell own = kicks[kick];
    [[maybe_unused]] constexpr std::array<Cell, kick> others{kicks[earlier] - own...};
    Rows poses = shifted<own.x>(reached_[from][y - own.y]);
    ((poses = hn::AndNot(shifted<-others[earlier].x>(fit_[to % look_count][y + others[earlier].y]), poses)), ...);
    return poses;
  }

  template <int to, int... kicks>
  HWY_INLINE Rows turned_into(int y, Numbers<kicks...> /*unused*/) const {
    return ((kicked<to, Turn::left, kicks>(y, Below<kicks>()) | kicked<to, Turn::right, kicks>(y, Below<kicks>())) |
            ...);
  }

  /// The rows that a turn out of `rows` may end in.
  template <int from, Turn by>
  static HWY_INLINE RowSet rows_after(RowSet rows) {
    constexpr Kicks kicks = pose_kicks(piece, from, by);
    RowSet after = 0;
    for (const Cell kick : kicks) after |= kick.y >= 0 ? rows << kick.y : rows >> -kick.y;
    return after;
  }

  /// Adds to each row that is due what one more fall or turn leads to. The rows that those gains lead to become due.
  template <int turn>
  HWY_INLINE void extend(RowSet& unfinished, RowsByTurn& due) {
    RowSet gained = 0;
    for (RowSet rows = std::exchange(due[turn], 0) & unfinished; rows != 0;) {
      const int y = highest_index(rows);
      rows ^= RowSet{1} << y;
      const Rows fit = fit_[turn % look_count][y];
      const Rows before = reached_[turn][y];
      Rows poses = before | reached_[turn][y + 1];
      if constexpr (searched > 1) poses = poses | turned_into<turn>(y, Below<5>());
      if (same(poses & fit, before)) continue;
      poses = slid<shape_of(piece, turn).width>(poses & fit, fit);
      reached_[turn].set(y, poses);
      gained |= RowSet{1} << y;
      unfinished ^= static_cast<RowSet>(same(poses, fit)) << y;
    }
    due[turn] |= gained >> 1;
    due[turned(turn, Turn::left) % searched] |= rows_after<turn, Turn::left>(gained);
    due[turned(turn, Turn::right) % searched] |= rows_after<turn, Turn::right>(gained);
  }

  template <int look>
  HWY_INLINE Rows resting(int y) const {
    return hn::AndNot(fit_[look][y - 1], reached_[look][y] | reached_[(look + look_count) % searched][y]);
  }

  // Four rows to a word make for few, long loops.
  HWY_INLINE Landing* list(const Row* rows, int look, Landing* end) const {
    for (int y = 0; y <= top_; y += 4) {
      Bits64 word = 0;
      for (int i = 0; i < 4; ++i) word |= Bits64{rows[(y + i) * lanes]} << Landing::row_stride * i;
      for (const int start = look * Landing::turn_stride + y * Landing::row_stride; word != 0; word &= word - 1) {
        *end++ = {static_cast<std::uint16_t>(start + lowest_index(word))};
      }
    }
    return end;
  }

  /// The empty cells; then, by the pose's x and y, the poses that fit and those that were reached.
  Plane open_;
  std::array<Plane, look_count> fit_;
  std::array<Plane, searched> reached_;
  /// No pose rests on a higher row.
  int top_ = 0;
};

template <Piece piece>
std::uint64_t flood_rack(const Rack& rack, const ReachVisitor* visitor) {
  Flood<piece> flood;
  std::uint64_t total = 0;
  for (int first = 0; first < rack.size(); first += lanes) {
    const int fields = std::min(rack.size() - first, lanes);
    flood.run(rack, first);
    if (visitor) {
      flood.visit(first, fields, *visitor);
    } else {
      total += flood.count(fields);
    }
  }
  return total;
}

/// Counts the landings, unless there is a visitor.
std::uint64_t flood_with(const Rack& rack, Piece piece, const ReachVisitor* visitor) {
  constexpr std::array by_piece{flood_rack<Piece::i>, flood_rack<Piece::o>, flood_rack<Piece::t>, flood_rack<Piece::l>,
                                flood_rack<Piece::j>, flood_rack<Piece::s>, flood_rack<Piece::z>};
  return by_piece[static_cast<int>(piece)](rack, visitor);
}

}  // namespace
}  // namespace ochi::tetromino::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ochi::tetromino {

HWY_EXPORT(flood_with);

void for_each_reach(const Rack& rack, Piece piece, const ReachVisitor& visit) {
  HWY_DYNAMIC_DISPATCH(flood_with)(rack, piece, &visit);
}

std::uint64_t count_landings(const Rack& rack, Piece piece) {
  return HWY_DYNAMIC_DISPATCH(flood_with)(rack, piece, nullptr);
}

}  // namespace ochi::tetromino
#endif
