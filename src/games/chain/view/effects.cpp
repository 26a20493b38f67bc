#include "games/chain/view/effects.hpp"

#include <fmt/format.h>

#include "games/chain/play/scene.hpp"
#include "games/chain/view/blobs.hpp"

namespace ochi::chain {

void Effects::react(const Event& event) {
  const auto [first, second, third] = event.values;
  switch (static_cast<Happening>(event.kind)) {
    case Happening::appeared:
      appeared_at_ = time_;
      break;
    case Happening::landed:
      if (first != 0) shake_.jolt(0.22F);
      break;
    case Happening::popping: {
      // The counter grows, and gets white-hot.
      const float heat = progress(static_cast<float>(first), 2, 10);
      std::vector<Callout::Line> lines{{{"+{}", "+{}"}, 0.45F, theme::ink, fmt::to_string(second)}};
      if (first > 1)
        lines.insert(lines.begin(), {{"{}-chain", "{}連鎖"},
                                     mix(0.95F, 1.35F, heat),
                                     theme::accent.towards(white, 0.8F * heat),
                                     fmt::to_string(first)});
      callout_.show(std::move(lines), 1.15F);
      shake_.jolt(0.12F * heat);
      break;
    }
    case Happening::burst:
      sparks_.add({{static_cast<float>(first) + 0.5F, -static_cast<float>(second) - 0.5F},
                   paint_of(static_cast<Blob>(third)),
                   8,
                   5,
                   0.42F,
                   9,
                   0.6F});
      break;
    case Happening::all_clear:
      callout_.show({{{"All clear!", "全消し！"}, 1.1F, theme::accent}}, 1.8F);
      break;
    case Happening::attack_arrived:
      tray_at_ = time_;
      break;
    case Happening::attack_cancelled:
      tray_at_ = cancelled_at_ = time_;
      break;
    case Happening::lost:
      lost_at_ = time_;
      shake_.jolt(0.3F);
      break;
    default:
      break;
  }
}

void Effects::draw(Canvas& canvas, const Grid& grid, Rect well) const {
  sparks_.draw(canvas, grid.origin, grid.cell);
  callout_.draw(canvas, well.moved({0, -1.5F * grid.cell}), grid.cell);
}

}  // namespace ochi::chain
