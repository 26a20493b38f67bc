#pragma once

#include "draw/canvas.hpp"
#include "games/chain/rules/field.hpp"

// Pictures of blobs.
namespace ochi::chain {

struct BlobLook {
  /// A bit for each turn of `child_offset` on which it flows into a neighbour.
  int joints = 0;
  Vec scale{1, 1};
  Paint tint = white;
  /// How open its eyes are: 0 in a blink, and over 1 in fright.
  float eyes = 1;
  /// Laid over its body.
  Paint wash{};
};

Paint paint_of(Blob blob);
void draw_blob(Canvas& canvas, Blob blob, Vec centre, float size, const BlobLook& look = {});
/// A ring with the colour's symbol.
void draw_ghost(Canvas& canvas, Blob colour, Vec centre, float size);

/// What the tray counts nuisance in, largest first.
inline constexpr std::array tray_units{720, 360, 180, 30, 6, 1};
/// The units, by their place in that list, that show so much nuisance. Those past `most` are left out.
std::vector<int> tray_icons(int nuisance, std::size_t most);
void draw_tray_icon(Canvas& canvas, int unit_index, Vec centre, float size, Posture posture = {});

}  // namespace ochi::chain
