#pragma once

#include "games/catalogue.hpp"
#include "players/live_match.hpp"
#include "players/request.hpp"
#include "support/helpers.hpp"

namespace ochi {

/// A match just after its countdown, with its people in the test's hands.
template <class SeenBoard, class Button>
class MatchTable {
 public:
  explicit MatchTable(const Request& request) : live(setup_for(request, catalogue()), catalogue()) {
    while (live.match().phase() == Match::Phase::countdown) live.advance();
  }

  auto scene(int seat = 0) const { return dynamic_cast<const SeenBoard&>(*live.match().seen(seat, seat)).scene(); }
  void run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) live.advance();
  }
  void press(Button button, int seat = 0) { live.push(seat, {Input::Kind::press, static_cast<int>(button)}); }
  void release(Button button, int seat = 0) { live.push(seat, {Input::Kind::release, static_cast<int>(button)}); }
  /// All within one tick.
  void tap(std::initializer_list<Button> buttons, int seat = 0) {
    for (const Button button : buttons) {
      press(button, seat);
      release(button, seat);
    }
    run(1);
  }
  void finish() {
    while (!live.match().finished()) live.advance();
  }

  LiveMatch live;
};

}  // namespace ochi
