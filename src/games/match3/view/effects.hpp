#pragma once

#include <optional>

#include "draw/figures.hpp"
#include "draw/lingering.hpp"
#include "games/match3/view/layout.hpp"

namespace ochi::match3 {

/// What lingers on screen after an event: blasts, sparks, flying gems, flinches and words.
class Effects : public Lingering {
 public:
  /// Where things fly to and rise from, as particles count. Panels set them as they are drawn.
  struct Anchors {
    /// By kind, from 1.
    std::array<std::optional<Vec>, kind_count> gems{};
    std::array<Vec, 2> fighters{};
  };

  explicit Effects(Skin skin = Skin::jewel);

  void react(const Event& event);
  void advance(float seconds);
  void draw(Canvas& canvas, const Layout& layout, bool calm) const;

  /// How a gem has been pushed out of its place and shape, in cells.
  struct Nudge {
    Vec offset;
    Vec scale{1, 1};
  };
  Nudge nudge(Cell cell) const;
  figures::Stance stance(int side, bool is_down, bool calm) const;

  /// From 0 to 1 in so many seconds after the last event of a kind.
  float after(Happening happening, float seconds) const {
    return progress(since(last_[static_cast<int>(happening)]), 0, seconds);
  }

  Anchors anchors;

 private:
  struct Flash {
    /// A cube's stands for a bolt from `from`.
    Form form;
    Cell cell;
    Vec from;
    Paint paint;
    double at;
  };
  struct Mote {
    Vec from;
    Vec to;
    int kind;
    double at;
  };
  struct Combatant {
    double struck_at = long_ago;
    double hurt_at = long_ago;
    double fell_at = long_ago;
    /// Both around its figure.
    Particles sparks;
    Popups numbers;
  };

  void react_on_board(const Event& event);
  void react_in_words(const Event& event);
  void react_in_fight(const Event& event);
  void draw_flash(Canvas& canvas, const Grid& grid, const Flash& flash, bool calm) const;

  Skin skin_;
  std::array<double, static_cast<int>(Happening::game_over) + 1> last_{};
  std::array<double, cell_count> landed_at_{};
  std::array<double, cell_count> changed_at_{};
  Swap refused_;
  std::array<Combatant, 2> combatants_{};
  std::vector<Flash> flashes_;
  std::vector<Mote> motes_;
};

}  // namespace ochi::match3
