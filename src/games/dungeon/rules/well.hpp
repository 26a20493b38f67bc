#pragma once

#include <array>

#include "games/dungeon/rules/cells.hpp"

namespace ochi::dungeon {

enum class Kind : std::uint8_t {
  none,
  block,
  potion,
  key,
  chest,
  door,
  slime,
  rat,
  bat,
  goblin,
  skeleton,
  mushroom,
  spider,
  wolf,
  ghost,
  imp,
  golem,
  witch,
  troll,
  mimic,
  serpent,
  lich,
  dragon
};
inline constexpr int kind_count = static_cast<int>(Kind::dragon) + 1;

constexpr bool is_foe(Kind kind) { return kind >= Kind::slime; }
constexpr bool is_boss(Kind kind) { return kind >= Kind::serpent; }

struct Thing {
  Kind kind = Kind::none;
  std::uint8_t wounds = 0;
  /// Where a foe is in its round of habits.
  std::uint8_t timer = 0;

  void hash_into(Hasher& hasher) const { hasher.add(kind, wounds, timer); }
  friend constexpr bool operator==(Thing, Thing) = default;
};

/// All but the hero. A boss fills two cells by two, and the first of them has its wounds and timer.
class Well {
 public:
  const Thing& operator[](Cell cell) const { return things_[cell.index()]; }
  Cells filled() const { return filled_; }
  /// With the boss.
  Cells foes() const { return foes_; }
  Cells boss() const { return boss_; }
  /// With only one cell of the boss.
  Cells each_once(Cells cells) const { return (cells & boss_) == 0 ? cells : (cells & ~boss_) | first_of(boss_).bit(); }

  Cells all(Kind kind) const {
    Cells found = 0;
    for (const Cell cell : Each{is_foe(kind) ? foes_ : filled_ & ~foes_}) {
      if ((*this)[cell].kind == kind) found |= cell.bit();
    }
    return found;
  }

  void put(Cell cell, Thing thing) {
    const auto mark = [cell](Cells& cells, bool is_in) { cells = is_in ? cells | cell.bit() : cells & ~cell.bit(); };
    things_[cell.index()] = thing;
    mark(filled_, thing.kind != Kind::none);
    mark(foes_, is_foe(thing.kind));
    mark(boss_, is_boss(thing.kind));
  }
  Thing take(Cell cell) {
    const Thing thing = (*this)[cell];
    put(cell, {});
    return thing;
  }
  void set_wounds(Cell cell, int wounds) { things_[cell.index()].wounds = static_cast<std::uint8_t>(wounds); }
  void set_timer(Cell cell, int timer) { things_[cell.index()].timer = static_cast<std::uint8_t>(timer); }

  void hash_into(Hasher& hasher) const {
    hasher.add(filled_);
    for (const Cell cell : Each{filled_}) hasher.add((*this)[cell]);
  }

 private:
  std::array<Thing, cell_count> things_{};
  Cells filled_ = 0;
  Cells foes_ = 0;
  Cells boss_ = 0;
};

}  // namespace ochi::dungeon
