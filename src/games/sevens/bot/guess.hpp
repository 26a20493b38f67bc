#pragma once

#include <vector>

#include "games/sevens/rules/knowledge.hpp"

namespace ochi::sevens {

/// How a rival may be playing: as `random`, as `blocker`, or with passes by choice.
enum class Style : std::uint8_t { careless, blocking, cunning };
inline constexpr int style_count = 3;

/// Walks among the deals that fit what a seat has seen, and stays longest on those that best explain each rival's
/// cards and passes (Metropolis sampling).
class Guess {
 public:
  Guess(const Knowledge& known, Random& random);

  void shift(Random& random);
  const Hands& hands() const { return hands_; }
  /// Draws one by how well it explains the seat's turns, with the hand that it has now.
  Style style_of(int seat, Random& random) const;

 private:
  /// For each style, how unlikely a seat's turns are: minus the logarithm of their chance, in eighths of a bit.
  using Surprise = std::array<int, style_count>;

  struct Clue {
    Rows rows;
    Cards open;
    /// The cards that were in the hand for certain.
    Cards held;
    Move move;
  };

  struct Hidden {
    Card card;
    int seat;
  };

  void gather_clues(const Knowledge& known);
  Surprise surprise_at(int seat, Cards hand) const;
  void try_swaps(int tries, Random& random);

  House house_;
  Cards unseen_ = 0;
  Hands hands_{};
  InlineVector<Hidden, card_codes> hidden_;
  std::array<std::vector<Clue>, max_seats> clues_;
  std::array<Surprise, max_seats> surprises_{};
};

}  // namespace ochi::sevens
