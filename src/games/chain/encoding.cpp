#include "games/chain/encoding.hpp"

#include "games/chain/play/tuning.hpp"
#include "games/chain/seen.hpp"

namespace ochi::chain {
namespace {

constexpr int most_observed_nuisance = field_width * shown_rows;
constexpr int most_observed_links = 19;

constexpr PartList observed{std::to_array<Part>({{"blobs", {blob_count - 1, field_rows, field_width}},
                                                 {"pair", {2, colour_count}},
                                                 {"next", {most_puzzle_pairs, 2, colour_count}},
                                                 {"turn", {turn_count}},
                                                 {"x", {field_width}},
                                                 {"y"},
                                                 {"steering"},
                                                 {"waiting"},
                                                 {"announced"},
                                                 {"link"},
                                                 {"all_clear"},
                                                 {"level"}})};

}  // namespace

Encoding encoding() { return {observed.parts, field_width * turn_count}; }

void encode(const Scene& scene, std::span<float> out) {
  std::ranges::fill(out, 0);
  for (int x = 0; x < field_width; ++x) {
    for (int y = scene.field.height(x) - 1; y >= 0; --y) {
      const Blob blob = scene.field.at({x, y});
      if (blob != Blob::none) out[observed["blobs"](static_cast<int>(blob) - 1, y, x)] = 1;
    }
  }
  const auto put_pair = [&](int start, Pair pair) {
    out[start + index_of(pair.pivot)] = 1;
    out[start + colour_count + index_of(pair.child)] = 1;
  };
  for (int index = 0; index < scene.next.size(); ++index) put_pair(observed["next"](index), scene.next[index]);
  if (scene.phase == Phase::steering) {
    const Pose pose = scene.pair.pose();
    put_pair(observed["pair"](), scene.pair.colours());
    out[observed["turn"](pose.turn)] = 1;
    out[observed["x"](pose.pivot.x)] = 1;
    out[observed["y"]()] = share_of((pose.pivot.y + scene.pair.lift()).to_float(), float{field_rows});
    out[observed["steering"]()] = 1;
  }
  out[observed["waiting"]()] = share_of(scene.tray.ready, most_observed_nuisance);
  out[observed["announced"]()] = share_of(scene.tray.held, most_observed_nuisance);
  out[observed["link"]()] = share_of(scene.is_chaining ? scene.chain.chain : 0, most_observed_links);
  out[observed["all_clear"]()] = flag(scene.has_all_clear);
  out[observed["level"]()] = share_of(scene.level, last_level);
}

std::span<const Part> SeenField::parts() const { return observed.parts; }

void SeenField::encode(std::span<float> out) const { chain::encode(scene_, out); }

}  // namespace ochi::chain
