#pragma once

#include <cstdint>

namespace ochi::sevens {

/// The kinds of events. Each has a seat and one value, and all are open to everyone.
enum class Happening : std::uint8_t {
  /// The value of these is a card or its place.
  laid,
  joker_laid,
  /// Along with the joker.
  partner_laid,
  /// By its holder, where the joker lies.
  forced,
  joker_taken,
  /// From the hand of someone who is out.
  spilled,
  /// The passes left.
  passed,
  /// The value of these is the place in the ranking.
  finished,
  went_out,
  fouled,
  left_last,

  shuffled,
  seven_laid,
  /// A person's turn begins.
  called,
  cursor_moved,
  refused,
  deal_ended
};

}  // namespace ochi::sevens
