#include "games/tetromino/encoding.hpp"

#include "core/bits.hpp"
#include "games/tetromino/play/tuning.hpp"
#include "games/tetromino/seen.hpp"

namespace ochi::tetromino {
namespace {

/// Up to the top of a new piece.
constexpr int observed_rows = shown_rows + 1;
/// Of one piece, turn and column: the plain drop, and then tucks and spins.
constexpr int most_depths = 8;
constexpr int actions_per_depth = 2 * turn_count * field_width;

// The flags come first, so that one pass over bits writes them all.
constexpr PartList observed{std::to_array<Part>({{"field", {observed_rows, field_width}},
                                                 {"piece", {piece_count}},
                                                 {"hold", {piece_count}},
                                                 {"turn", {turn_count}},
                                                 {"can_hold"},
                                                 {"back_to_back"},
                                                 {"next", {preview_count, piece_count}},
                                                 {"x"},
                                                 {"y"},
                                                 {"lock"},
                                                 {"combo"},
                                                 {"waiting"},
                                                 {"level"},
                                                 {"falling"}})};
constexpr int observed_size = size_of(observed.parts);
static_assert(observed_size % 16 == 0);

class Flags {
 public:
  void put(int start, std::uint64_t bits) {
    words_[start / 64] |= bits << start % 64;
    if (start % 64 != 0) words_[start / 64 + 1] |= bits >> (64 - start % 64);
  }
  const std::uint64_t* words() const { return words_.data(); }

 private:
  std::array<std::uint64_t, observed_size / 64 + 2> words_{};
};

/// With no gaps between them.
std::uint64_t four_rows(const Field& field, int y) {
  const std::uint64_t spaced = field.four_rows(y);
  const std::uint64_t pairs = (spaced & 0x0000ffff0000ffff) | (spaced & 0xffff0000ffff0000) >> (16 - field_width);
  return (pairs & 0xffffffff) | pairs >> 32 << 2 * field_width;
}

constexpr std::uint64_t flag_of(Piece piece) { return std::uint64_t{1} << static_cast<int>(piece); }

}  // namespace

Encoding encoding() { return {observed.parts, most_depths * actions_per_depth}; }

void encode(const Scene& scene, std::span<float> out) {
  const Pose& pose = scene.piece.pose();
  const bool is_falling = scene.phase == Phase::falling;
  Flags flags;
#pragma GCC unroll 8
  for (int y = 0; y < shown_rows; y += 4) flags.put(observed["field"](y), four_rows(scene.field(), y));
  flags.put(observed["field"](shown_rows), scene.field().rows[shown_rows]);
  flags.put(observed["piece"](), is_falling ? flag_of(pose.piece) : 0);
  flags.put(observed["hold"](), scene.hold ? flag_of(*scene.hold) : 0);
  flags.put(observed["turn"](), is_falling ? 1U << pose.turn : 0);
  flags.put(observed["can_hold"](), scene.can_hold ? 1 : 0);
  flags.put(observed["back_to_back"](), scene.streak.difficult > 0 ? 1 : 0);
  std::uint64_t next = 0;
  for (int index = 0; index < preview_count; ++index) next |= flag_of(scene.next[index]) << index * piece_count;
  flags.put(observed["next"](), next);
  spread_bits(flags.words(), out.first(observed_size));

  if (is_falling) {
    // A cell above the field goes to a place that is written next, which spares a branch.
    for (const Cell cell : pose.cells()) {
      const int place = observed["field"](cell.y, cell.x);
      out[place < observed["piece"]() ? place : observed["x"]()] = 0.5F;
    }
    out[observed["x"]()] = share_of(pose.x, field_width);
    out[observed["y"]()] = share_of((pose.y + scene.piece.lift()).to_float(), float{observed_rows});
    out[observed["lock"]()] = share_of(scene.piece.lock_ticks(), lock_delay_ticks);
    out[observed["falling"]()] = 1;
  }
  out[observed["combo"]()] = share_of(scene.streak.clears, 12);
  out[observed["waiting"]()] = share_of(scene.rows_waiting, shown_rows);
  out[observed["level"]()] = share_of(scene.level, last_level);
}

std::span<const Part> SeenField::parts() const { return observed.parts; }

void SeenField::encode(std::span<float> out) const { tetromino::encode(scene_, out); }

std::vector<int> SeenField::actions_for(std::span<const Move> legal) const {
  // By shallowest action and spin, a bit for each height.
  constexpr int spin_count = 3;
  std::array<std::array<RowSet, spin_count>, actions_per_depth> taken{};
  const auto shallowest = [&](const Pose& pose) {
    return ((pose.piece == scene_.piece.pose().piece ? 0 : turn_count) + pose.turn) * field_width + pose.x;
  };
  for (const Move move : legal) {
    const auto [pose, spin] = unpack_placement(move);
    taken[shallowest(pose)][static_cast<int>(spin)] |= RowSet{1} << pose.y;
  }
  std::vector<int> actions;
  actions.reserve(legal.size());
  for (const Move move : legal) {
    const auto [pose, spin] = unpack_placement(move);
    int depth = 0;
    for (int other = 0; other < spin_count; ++other)
      depth += count_bits(taken[shallowest(pose)][other] >> (pose.y + (other < static_cast<int>(spin) ? 0 : 1)));
    actions.push_back(depth < most_depths ? depth * actions_per_depth + shallowest(pose) : no_action);
  }
  return actions;
}

}  // namespace ochi::tetromino
