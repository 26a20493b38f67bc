#pragma once

#include "games/tetromino/play/play.hpp"
#include "match/auto_shift.hpp"
#include "match/gestures.hpp"

namespace ochi::tetromino {

/// Turns a seat's keys and drags into play, by its handling. Presses act in their order, however short they are.
class Hands {
 public:
  void tick(Play& play, const Exchange& exchange);
  /// The same, for a tick with no key held and at most one tap, in which most of it compiles to nothing.
  void tap(std::optional<Button> button, Play& play, const Exchange& exchange);

  void hash_into(Hasher& hasher) const { hasher.add(shift_, gestures_, is_soft_dropping_, spawns_seen_); }

 private:
  void start_tick(Play& play, const Exchange& exchange);
  void end_tick(const Controls& controls, Play& play, const Exchange& exchange);
  void read(const Input& input, Play& play, const Exchange& exchange);
  void press(Button button, Play& play, const Exchange& exchange);
  void cut_delay_at_spawn(const Play& play);
  /// What held keys do without waiting, which comes before the next press.
  void act_instantly(Button next, Play& play, const Exchange& exchange);
  void shift_if_due(Play& play, const Exchange& exchange);

  AutoShift shift_;
  Gestures gestures_;
  bool is_soft_dropping_ = false;
  int spawns_seen_ = 1;
};

/// The whole state of a board.
struct Seat {
  Hands hands{};
  Play play;

  void hash_into(Hasher& hasher) const { hasher.add(play, hands); }
};

}  // namespace ochi::tetromino
