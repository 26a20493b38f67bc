#pragma once

#include "draw/grid.hpp"
#include "stage/look.hpp"

namespace ochi {

/// A view whose events all become effects and sounds.
template <class Effects, void (*sound)(const Event&, const BoardSpeaker&)>
class EffectsView : public BoardView {
 public:
  void react(const Event& event, const BoardSpeaker& speaker) override {
    effects_.react(event);
    sound(event, speaker);
  }

  void advance(float seconds) override { effects_.advance(seconds); }

 protected:
  Effects effects_;
};

/// For `locate`, where a cell is so many of the board's points wide.
inline BoardPoint point_on_grid(const Grid& grid, Vec screen, int points_in_cell) {
  const Vec place = grid.to_place(screen) * static_cast<float>(points_in_cell);
  return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
}

}  // namespace ochi
