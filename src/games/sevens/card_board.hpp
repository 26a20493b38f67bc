#pragma once

#include "games/sevens/play/play.hpp"
#include "games/sevens/seen.hpp"

namespace ochi::sevens {

/// What the real table and its mirrors have in common.
template <class Base>
class CardBoard : public ValueBoard<Play, Base> {
 public:
  using ValueBoard<Play, Base>::ValueBoard;

  // All seats stop together, at the end or at a limit of moves, since the turn cannot pass an empty chair.
  Standing standing(int seat) const final {
    const Sitting& sitting = this->state().sitting();
    const Tally& tally = sitting.tallies[seat];
    return {.state = sitting.phase == Phase::over ? Standing::State::finished : Standing::State::playing,
            .score = tally.points,
            .moves = sitting.laps,
            .stats = {sitting.place_of(seat), tally.firsts, tally.passes, tally.jokers, tally.outs},
            .ticks = sitting.ticks};
  }

  std::unique_ptr<const Seen> seen_by(int seat) const override {
    return std::make_unique<SeenTable>(this->state().scene_for(seat));
  }
};

}  // namespace ochi::sevens
