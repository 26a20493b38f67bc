#pragma once

#include <nlohmann/json.hpp>

#include "games/catalogue.hpp"
#include "games/tetromino/formats/notation.hpp"
#include "games/tetromino/seen.hpp"
#include "players/live_match.hpp"
#include "players/request.hpp"
#include "support/helpers.hpp"

namespace ochi::tetromino {

using Rows = std::vector<std::string>;

inline Stack stack_of(const Rows& rows) { return read_stack(JsonReader::parse(to_line(rows))); }

inline std::string position(const Rows& rows, const std::string& pieces, int waiting = 0) {
  return to_line({{"field", rows}, {"pieces", pieces}, {"waiting", waiting}});
}

/// With no full row.
inline Field scattered_field(Random& random, int height) {
  Field field;
  const int density = random.between(8, 55);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < field_width; ++x) field.rows[y] |= random.percent(density) ? 1 << x : 0;
    field.rows[y] &= ~(1 << random.below(field_width));
  }
  return field;
}

/// A match just after its countdown, with the first seat in the test's hands.
class Table {
 public:
  explicit Table(const std::string& mode, const std::string& start = "", const std::vector<std::string>& options = {},
                 const std::string& players = "")
      : live(setup_for({"tetromino", mode, players, options, start}, catalogue()), catalogue()) {
    run(countdown_ticks);
  }

  Scene scene(int seat = 0) const { return scene_of(*live.match().seen(seat, seat)); }
  Pose pose() const { return scene().piece.pose(); }
  void run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) live.advance();
  }
  void press(Button button) { live.push(0, {Input::Kind::press, static_cast<int>(button)}); }
  void release(Button button) { live.push(0, {Input::Kind::release, static_cast<int>(button)}); }
  /// All within one tick.
  void tap(std::initializer_list<Button> buttons, int seat = 0) {
    for (const Button button : buttons) {
      for (const auto kind : {Input::Kind::press, Input::Kind::release})
        live.push(seat, {kind, static_cast<int>(button)});
    }
    run(1);
  }
  void land() {
    while (!scene().piece.is_grounded(scene().field())) tap({Button::soft_drop});
  }
  void finish() {
    while (!live.match().finished()) live.advance();
  }

  LiveMatch live;
};

}  // namespace ochi::tetromino
