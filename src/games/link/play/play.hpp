#pragma once

#include "games/link/play/position.hpp"
#include "games/link/play/supply.hpp"
#include "match/cursor_keys.hpp"

namespace ochi::link {

/// One bowl, tick by tick. A plain value, which with a snapshot of its physics is the whole game.
class Play {
 public:
  Play(const Position& start, Terms terms, std::uint64_t seed, Physics& physics);

  void tick(const Exchange& exchange, Physics& physics);

  const Scene& scene() const { return scene_; }
  const char* broken_invariant() const;
  void hash_into(Hasher& hasher) const {
    hasher.add(scene_, supply_, wind_, keys_, jet_, extra_ticks_, closing_beats_left_);
  }

 private:
  // controls.cpp
  void obey(const Controls& controls, const Exchange& exchange);
  void put_pointer_down(Point point, const Exchange& exchange);
  void drag(Point to, const Exchange& exchange);
  void press(Button button, const Exchange& exchange);
  void step(Direction direction, const Exchange& exchange);
  /// Puts it on the nearest toy, where its own has gone. Returns whether it is on one.
  bool mend_cursor();
  /// Starts a chain, or sets off a bomb.
  void touch(int slot, const Exchange& exchange);
  void add_link(int slot, const Exchange& exchange);
  void undo_link(const Exchange& exchange);

  // moves.cpp
  void release(const Exchange& exchange);
  void strike(Slots struck, Point centre, const Exchange& exchange);
  void use_skill(const Exchange& exchange);
  void use_fan(const Exchange& exchange);
  void earn(Slots toys, int points, Point place, int chain_worth, const Exchange& exchange);
  void charge(Slots toys, const Exchange& exchange);
  void add_time(int ticks, const Exchange& exchange);
  void count_move(Deed deed);

  // play.cpp
  void beat(const Exchange& exchange, Physics& physics);
  void burn_fuses(const Exchange& exchange, Physics& physics);
  void start_gust(bool is_unasked, const Exchange& exchange);
  void blow(Physics& physics);
  void close(const Exchange& exchange);
  void move_toys(const Exchange& exchange, Physics& physics);
  void pass_time(const Exchange& exchange);

  Scene scene_;
  Supply supply_;
  Random wind_;
  CursorKeys keys_;
  /// Where across the bowl the fan blows.
  int jet_ = 0;
  int extra_ticks_ = 0;
  int closing_beats_left_ = closing_beats;
};

}  // namespace ochi::link
