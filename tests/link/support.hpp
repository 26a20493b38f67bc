#pragma once

#include <fmt/format.h>

#include "games/link/formats/notation.hpp"
#include "games/link/seen.hpp"
#include "support/table.hpp"

namespace ochi::link {

/// A full bowl, with a row of foxes and a row of penguins.
inline std::string set_bowl(std::string_view earned = "{}") {
  return fmt::format(
      R"({{"earned": {}, "rows": ["GPYGPY", "PYGPYGP", "GRRRRPYG", "YGPYGPY", "PBBBBBBB", "GYPGY", "YRGP"]}})", earned);
}
inline const std::vector foxes{14, 15, 16, 17};
inline const std::vector penguins{29, 30, 31, 32, 33, 34, 35};

inline Heap heap_from(const std::string& position) { return read_position(position).heap; }

/// A bowl in the test's hands, which keeps its events.
class Bowl : public MatchTable<SeenBowl, Button> {
 public:
  explicit Bowl(const std::string& position, const std::string& mode = "timed", Kind character = Kind::fox)
      : MatchTable({"link", mode, "", {fmt::format("character={}", static_cast<int>(character))}, position}) {}

  void point(Input::Kind kind, Point place) { live.push(0, {kind, 0, place.on_board()}); }
  Point place_of(int slot) const { return scene().heap[slot].place; }
  std::vector<int> drawn() const {
    const Chain chain = scene().hand.chain;
    return {chain.begin(), chain.end()};
  }

  /// A toy a tick, from wherever the pointer is.
  void drag_through(const std::vector<int>& slots) {
    for (const int slot : slots) {
      point(scene().hand.is_pointing ? Input::Kind::pointer_move : Input::Kind::pointer_down, place_of(slot));
      run(1);
    }
  }
  void let_go() {
    point(Input::Kind::pointer_up, scene().hand.pointer);
    run(1);
  }
  void clear(const std::vector<int>& slots) {
    drag_through(slots);
    let_go();
  }
  void click(Point place) {
    point(Input::Kind::pointer_down, place);
    point(Input::Kind::pointer_up, place);
    run(1);
  }

  /// Returns the ticks that it took.
  int rest() {
    int ticks = 0;
    for (; ticks < ticks_per_beat || (!scene().is_resting && ticks < round_ticks); ++ticks) run(1);
    return ticks;
  }

  std::vector<Event> events_in(int ticks, Happening kind) {
    std::vector<Event> found;
    for (int tick = 0; tick < ticks; ++tick) {
      run(1);
      std::ranges::copy_if(live.match().events_for(0), std::back_inserter(found),
                           [&](const Event& event) { return event.kind == static_cast<int>(kind); });
    }
    return found;
  }
};

}  // namespace ochi::link
