#pragma once

#include "games/link/rules/heap.hpp"

namespace ochi::link {

/// What a bomb or a skill clears.
struct Blast {
  Slots toys = 0;
  /// Those that go off.
  Slots bombs = 0;
  /// Before the combo and the fever.
  int points = 0;
};

/// Of these slots. A bomb among them goes off, and so does any that it catches.
Blast blast_of(const Heap& heap, Slots struck);

}  // namespace ochi::link
