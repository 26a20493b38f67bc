#pragma once

#include "games/dungeon/play/scene.hpp"
#include "games/dungeon/view/actors.hpp"
#include "games/dungeon/view/effects.hpp"
#include "stage/look.hpp"

namespace ochi::dungeon {

/// All that the parts of the view draw from.
struct Frame {
  Canvas& canvas;
  const Layout& layout;
  const Scene& scene;
  const Run& run;
  const Actors& actors;
  const Effects& effects;
  Moment moment;

  float time() const { return effects.time(); }
  /// From 0 to 1 and back; steady where all is calm.
  float throb(float per_second) const { return moment.calm ? 0.6F : pulse(time(), per_second); }
  std::string words(const Text& pattern, int value) const { return fill(canvas.say(pattern), std::to_string(value)); }
};

/// The values that the gauges show, which follow the run's smoothly. Each is a share of the whole.
struct Gauges {
  float health = 0;
  float skill = 0;
  float goal = 0;
};

// chamber.cpp
void draw_chamber(const Frame& frame, const Grid& grid);
// panels.cpp
Gauges gauges_of(const Run& run);
/// Its depth and its name.
std::string floor_text(const Run& run, Language language);
void draw_panels(const Frame& frame, const Gauges& gauges);
// notes.cpp
void draw_notes(const Frame& frame);
// sheets.cpp: cards and the guide, where there are any
Rect card_area(const Layout& layout, CardRows rows, int index);
void draw_sheet(const Frame& frame);

}  // namespace ochi::dungeon
