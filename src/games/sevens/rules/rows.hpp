#pragma once

#include "games/sevens/rules/cards.hpp"

namespace ochi::sevens {

/// The four rows on the table, and the order in which their places open.
class Rows {
 public:
  constexpr Rows(Cards laid, bool has_tunnel) : laid_(laid), turned_(has_tunnel ? turned_sides(laid) : 0) {}

  /// The cards that can be laid.
  constexpr Cards open() const { return pack & ~laid_ & ~behind(pack & ~laid_); }

  /// The places that must be filled before some of `cards` can be laid.
  constexpr Cards before(Cards cards) const {
    const Cards low = cards & low_sides;
    const Cards high = cards & high_sides;
    const Cards outward = (above(low) & (low_sides | sevens_of_all)) | (below(high) & (high_sides | sevens_of_all));
    if (turned_ == 0) return outward;
    return (outward & ~turned_) | (((below(low) & low_sides) | (above(high) & high_sides)) & turned_);
  }

  /// The places that stay shut until some of `cards` are laid.
  constexpr Cards behind(Cards cards) const {
    const Cards low = cards & (low_sides | sevens_of_all);
    const Cards high = cards & (high_sides | sevens_of_all);
    const Cards outward = (below(low) & low_sides) | (above(high) & high_sides);
    if (turned_ == 0) return outward;
    return (outward & ~turned_) | (((above(low) & low_sides) | (below(high) & high_sides)) & turned_);
  }

  /// The place just past this one, if there is one.
  constexpr Cards beyond(Card card) const { return (only(card) << 1 | only(card) >> 1) & behind(only(card)); }

 private:
  // Up to eight places away, which is never as far as the same side of another suit.
  static constexpr Cards above(Cards cards) {
    cards |= cards << 1;
    cards |= cards << 2;
    return (cards | cards << 4) << 1;
  }
  static constexpr Cards below(Cards cards) {
    cards |= cards >> 1;
    cards |= cards >> 2;
    return (cards | cards >> 4) >> 1;
  }

  static constexpr Cards turned_sides(Cards laid) {
    // Adding one carries out of a side only when it is full.
    const auto filled = [](Cards side) { return (((side & low_sides) + aces) >> seven_rank & aces) * 0x3f; };
    return filled(laid >> (seven_rank + 1)) | filled(laid) << (seven_rank + 1);
  }

  Cards laid_;
  /// The sides that the tunnel has turned, so that they fill from their ends.
  Cards turned_;
};

}  // namespace ochi::sevens
