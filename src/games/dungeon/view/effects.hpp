#pragma once

#include "draw/lingering.hpp"
#include "games/dungeon/rules/happening.hpp"
#include "games/dungeon/rules/run.hpp"
#include "games/dungeon/view/layout.hpp"

namespace ochi::dungeon {

/// Sparks, numbers, words and spells.
class Effects : public Lingering {
 public:
  void react(const Event& event);
  void draw(Canvas& canvas, const Layout& layout, const Grid& grid, bool calm) const;

  float since_cards() const { return since(cards_at_); }
  float since_end() const { return since(ended_at_); }
  float since_hurt() const { return since(hurt_at_); }
  float since_multiplied() const { return since(multiplied_at_); }

 private:
  struct Spell {
    enum class Form : std::uint8_t { blaze, flare, whirl, bolt, arrows, gem };

    Form form;
    Vec place;
    Paint paint;
    double started;
  };

  void react_to_hero(Happening what, const Event& event);
  void react_to_floor(Happening what, const Event& event);
  void burst(int cell, Paint paint, int count);
  void say(int cell, Text words, Paint paint, int value = 0, float size = 0.36F);
  void announce(Text above, Text words, Paint paint, int value = 0);
  void sweep(Spell::Form form, Cells cells, Paint paint);
  void cast(Spell::Form form, int cell, Paint paint, float delay = 0);

  std::vector<Spell> spells_;
  /// Wounds in this tick are the mage's lightning.
  int lightning_tick_ = -1;
  double cards_at_ = long_ago;
  double ended_at_ = long_ago;
  double hurt_at_ = long_ago;
  double multiplied_at_ = long_ago;
};

}  // namespace ochi::dungeon
