#pragma once

#include "games/sevens/view/effects.hpp"
#include "stage/look.hpp"

namespace ochi::sevens {

/// What can be pointed at, from the back to the front.
using Hotspots = std::vector<std::pair<Rect, Target>>;

/// All that one picture is drawn from.
struct Frame {
  Canvas& canvas;
  const Scene& scene;
  const Layout& layout;
  const Effects& effects;
  Hotspots& hotspots;
  Moment moment;

  const Table& table() const { return scene.known.table; }
  bool is_at(Chooser::Step step) const { return scene.chooser && scene.chooser->step() == step; }
  bool points_at(Target target) const {
    return !moment.is_diagram && scene.chooser && scene.chooser->cursor() == target;
  }
  /// In ticks.
  float phase_age() const {
    return moment.is_diagram ? ticks_per_second : static_cast<float>(scene.sitting.phase_ticks) + moment.fraction;
  }
  /// From 0 to 1 and back, for what asks to be looked at.
  float beat() const { return moment.calm ? 1 : pulse(effects.time(), 1.1F); }
  /// How far card `index` of `cards` has come from the dealer, from 0 to 1.
  float dealt(int index, int cards) const {
    if (scene.sitting.phase != Phase::dealing) return 1;
    const float start = 45 * static_cast<float>(index) / static_cast<float>(cards);
    return progress(phase_age(), start, start + 16);
  }
  /// The sevens that a seat has still to lay.
  Cards sevens_with(int seat) const {
    Cards cards = 0;
    for (int suit = 0; suit < suit_count; ++suit) {
      if (!scene.sitting.shows_seven(suit) && scene.sitting.seven_holders[suit] == seat) {
        cards |= only(card_at(suit, seven_rank));
      }
    }
    return cards;
  }

  void draw_cursor(Rect area, float corner) const {
    const float reach = (3 + beat()) * layout.unit;
    canvas.outline(area.inset(-reach), corner + reach, 3.5F * layout.unit, theme::accent);
  }
};

void draw_felt(const Frame& frame);
void draw_seats(const Frame& frame);
/// The line of help, the button, and any question or standings over the table.
void draw_notices(const Frame& frame);

/// On a disc of its seat's colour.
void draw_portrait(const Frame& frame, int seat, Rect area);
void draw_medal(const Frame& frame, int place, Rect area);

}  // namespace ochi::sevens
