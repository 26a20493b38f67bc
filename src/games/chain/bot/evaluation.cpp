#include "games/chain/bot/evaluation.hpp"

#include <cstdlib>

namespace ochi::chain {
namespace {

constexpr int most_keys = 3;
constexpr int safe_rows = 8;

int worth_of_shape(const Field& field, const Weights& weights) {
  constexpr std::array bowl{1, 0, -1, -1, 0, 1};
  const Heights heights = field.heights();
  const int blobs = field.count();
  Cells nuisance;
  int points = 0;
  for (int x = 0; x < field_width; ++x) {
    const int left = heights[x == 0 ? 1 : x - 1];
    const int right = heights[x == field_width - 1 ? x - 1 : x + 1];
    points += std::abs(field_width * (heights[x] - bowl[x]) - blobs) * weights.off_bowl / field_width +
              std::max(std::min(left, right) - heights[x], 0) * weights.pit +
              std::max(heights[x] - std::max(left, right), 0) * weights.spike;
    if (x > 0 && x < field_width - 1 && heights[x] >= shown_rows - 1) points += weights.wall;
    nuisance.columns[x] = field.filled(x) & ~(field.planes[1].columns[x] | field.planes[2].columns[x]);
  }
  const int excess = std::max(heights[spawn_cell.x] - safe_rows, 0);
  return points + excess * excess * weights.peril + nuisance.count() * weights.nuisance +
         count_joints(field) * weights.joint;
}

}  // namespace

// Only colours that would touch their like, in columns that a pair can get to.
void Judge::add_probes(const Field& field, int index) {
  const Heights heights = field.heights();
  for (const int way : {-1, 1}) {
    for (int x = spawn_cell.x + (way > 0 ? 1 : 0); x >= 0 && x < field_width && heights[x] < shown_rows; x += way) {
      const int y = heights[x];
      unsigned near = y > 0 ? 1U << static_cast<int>(field.at({x, y - 1})) : 0;
      for (const int side : {x - 1, x + 1}) {
        if (side >= 0)
          near |= 1U << static_cast<int>(field.at({side, y})) | 1U << static_cast<int>(field.at({side, y + 1}));
      }
      for (near &= ~0U << static_cast<int>(Blob::red); near != 0; near &= near - 1)
        probes_.push_back({index, x, static_cast<Blob>(lowest_index(near))});
    }
  }
}

int Judge::worth_of_chain(const Field& field, const Probe& probe, int keys, int links, const Field& rest) const {
  const int row = field.height(probe.x);
  int room = 0;
  for (const int way : {-1, 1}) {
    for (int x = probe.x + way; x >= 0 && x < field_width && field.height(x) <= row; x += way) ++room;
  }
  return links * weights_->link + keys * weights_->key + row * weights_->trigger_row + room * weights_->trigger_room +
         count_joints(rest) * weights_->spare_joint;
}

void Judge::add_worth(std::span<const Field> fields, std::span<int> values) {
  probes_.clear();
  for (int index = 0; index < std::ssize(fields); ++index) add_probes(fields[index], index);
  best_.assign(fields.size(), 0);
  // A probe that sets nothing off is tried again with one more blob.
  for (int keys = 1; keys <= most_keys; ++keys) {
    trials_.clear();
    for (const Probe& probe : probes_) {
      Field& trial = trials_.emplace_back(fields[probe.field]);
      for (int key = 0; key < keys; ++key) trial.stack(probe.x, probe.colour);
    }
    outcomes_.resize(trials_.size());
    resolve_all(trials_, outcomes_);
    std::size_t kept = 0;
    for (std::size_t index = 0; index < trials_.size(); ++index) {
      const Probe probe = probes_[kept] = probes_[index];
      const int links = outcomes_[index].chain;
      kept += links == 0 ? 1 : 0;
      if (links > 1)
        best_[probe.field] =
            std::max(best_[probe.field], worth_of_chain(fields[probe.field], probe, keys, links, trials_[index]));
    }
    probes_.resize(kept);
  }
  for (std::size_t index = 0; index < fields.size(); ++index)
    values[index] += best_[index] + worth_of_shape(fields[index], *weights_);
}

}  // namespace ochi::chain
