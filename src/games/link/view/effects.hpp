#pragma once

#include "draw/lingering.hpp"
#include "games/link/rules/heap.hpp"
#include "games/link/view/layout.hpp"
#include "match/board.hpp"

namespace ochi::link {

/// What lingers on screen after an event: sparks, rings, squashes and words.
class Effects : public Lingering {
 public:
  Effects();

  void react(const Event& event);
  void draw(Canvas& canvas, const Layout& layout, bool calm) const;

  /// Of a toy that has just landed, been linked or been made.
  Vec scale_of(int slot) const;
  // Each from 0 to 1 after its event.
  float scoring() const { return progress(since(scored_at_), 0, 0.3F); }
  float clock_change() const { return progress(since(clock_at_), 0, 0.4F); }
  float skill_change() const { return progress(since(skill_at_), 0, 0.45F); }
  float gust() const { return progress(since(fanned_at_), 0, 0.9F); }

 private:
  struct Ring {
    Vec centre;
    float radius;
    Paint paint;
    float seconds;
    double start;
  };

  void add_ring(Vec centre, float radius, Paint paint, float seconds);
  void show_score(Vec place, int points, int chain_worth);
  void show_skill(Kind character);
  void draw_wind(Canvas& canvas, const Lens& lens) const;

  std::vector<Ring> rings_;
  std::array<double, slot_count> bumped_at_{};
  std::array<double, slot_count> swelled_at_{};
  double scored_at_ = long_ago;
  double clock_at_ = long_ago;
  double skill_at_ = long_ago;
  double fanned_at_ = long_ago;
  float jet_ = 0;
};

}  // namespace ochi::link
