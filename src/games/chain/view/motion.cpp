#include "games/chain/view/motion.hpp"

#include "games/chain/play/tuning.hpp"

namespace ochi::chain {
namespace {

/// Each blob's squash, from 0 to 1 and back past 0, as it lands; or nothing while it is in the air.
std::optional<float> squash_of(int rows, float ticks) {
  if (rows_fallen(ticks) < static_cast<float>(rows)) return std::nullopt;
  const float t = progress(ticks - static_cast<float>(ticks_to_fall(rows)), 0, bounce_ticks);
  return std::sin(2 * pi * t) * (1 - t) * 1.3F;
}

}  // namespace

std::vector<ShownBlob> field_blobs(const Scene& scene, float fraction) {
  const float ticks = static_cast<float>(scene.phase_tick) + fraction;
  const auto is_still = [&](Cell cell) {
    const auto rows = scene.drops[cell.x][cell.y];
    return !rows || ticks >= static_cast<float>(ticks_to_fall(*rows)) + 0.8F * bounce_ticks;
  };
  const auto joins = [&](Cell cell, Cell other) {
    const bool is_inside =
        other.x >= 0 && other.x < field_width && other.y >= 0 && std::max(cell.y, other.y) < shown_rows;
    return is_inside && scene.field.at(other) == scene.field.at(cell) && is_still(cell) && is_still(other);
  };

  std::vector<ShownBlob> blobs;
  float sag = 0;
  for_each_blob(scene.field, [&](Cell cell, Blob blob) {
    if (cell.y == 0) sag = 0;
    ShownBlob shown{blob, cell, static_cast<float>(cell.y) + 0.5F - sag, {}};
    if (const auto rows = scene.drops[cell.x][cell.y]) {
      if (const std::optional<float> squash = squash_of(*rows, ticks)) {
        const float amount = (blob == Blob::nuisance ? 0.1F : 0.24F) * *squash;
        shown.look.scale = {1 + 0.7F * amount, 1 - amount};
        shown.y -= amount / 2;
        sag += amount;
      } else {
        shown.y += sag + static_cast<float>(*rows) - rows_fallen(ticks);
      }
    }
    for (int turn = 0; turn < turn_count && is_colour(blob); ++turn)
      shown.look.joints |= joins(cell, cell + child_offset(turn)) ? 1 << turn : 0;
    blobs.push_back(shown);
  });
  return blobs;
}

Preview preview_of(const Scene& scene, Placement placement) {
  Field after = scene.field;
  place(after, scene.pair.colours(), placement);
  Preview preview{{}, find_pop(after).gone};
  for_each_blob(after, [&](Cell cell, Blob blob) {
    if (scene.field.at(cell) == Blob::none) preview.landings.emplace_back(cell, blob);
  });
  return preview;
}

}  // namespace ochi::chain
