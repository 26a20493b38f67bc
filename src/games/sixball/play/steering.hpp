#pragma once

#include "games/sixball/play/scene.hpp"
#include "match/board.hpp"
#include "match/gestures.hpp"

namespace ochi::sixball {

/// Turns buttons and drags into motion of the piece. It follows them between pieces too, so a held key stays charged.
class Steering {
 public:
  /// One tick's input. `piece` is null between pieces. Returns true for a hard drop.
  bool apply(const Exchange& exchange, FallingPiece* piece, const Cells& balls);

  void hash_into(Hasher& hasher) const { hasher.add(side_, held_ticks_, gestures_); }

 private:
  /// The buttons that the input amounts to.
  InlineVector<Button, right_wall> translate(const Input& input);

  /// The newest direction wins.
  Side side_ = Side::left;
  int held_ticks_ = 0;
  Gestures gestures_;
};

}  // namespace ochi::sixball
