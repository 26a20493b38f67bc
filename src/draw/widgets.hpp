#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "draw/sprites.hpp"

namespace ochi {

enum class Nav : std::uint8_t { up, down, left, right, confirm, back };

/// What a frame's keys, buttons and pointers mean to a menu.
struct MenuInput {
  std::optional<Nav> nav;
  /// Set where a mouse has moved.
  std::optional<Vec> hover;
  /// Set while a pointer is down, and in the frame in which it lifts.
  std::optional<Vec> pressed_at;
  Vec pointer;
  bool released = false;
};

/// Menus that are declared anew in each frame. Widgets are known by their order, and arrows move between them by
/// where they are on screen, so any layout works with keys, gamepad, mouse and touch alike.
class Widgets {
 public:
  enum class Feedback : std::uint8_t { moved, changed, confirmed, went_back };
  enum class Emphasis : std::uint8_t { plain, primary };

  /// A cell of a grid, from the top left.
  struct Spot {
    int column = 0;
    int row = 0;
  };
  struct Stroke {
    /// Each cell that it has come over in this frame.
    std::vector<Spot> spots;
    bool is_new = false;
  };

  void begin(Canvas& canvas, const MenuInput& input, float seconds);
  /// What happened in this frame that deserves a sound.
  std::optional<Feedback> end();
  /// On a page's first frame, gives the focus to the next widget.
  void prefer_next();
  bool last_has_focus() const { return focus_ + 1 == areas_.size(); }
  /// By its order in the frame, from 0.
  void focus_on(std::size_t widget) { focus_ = widget; }

  bool button(Rect area, std::string_view label, Emphasis emphasis = Emphasis::plain);
  bool button(Rect area, const Text& label, Emphasis emphasis = Emphasis::plain);
  bool icon_button(Rect area, sprites::Icon icon);
  /// A button whose face the caller draws afterwards.
  bool tile(Rect area);
  /// Steps `index` through `count` values, and returns whether it did. `shown` names the current one.
  bool choice(Rect area, std::string_view label, std::string_view shown, int& index, int count);
  /// `value` goes from 0 to `most`, by `step` with the arrows.
  bool slider(Rect area, std::string_view label, int& value, int most, int step = 1);
  /// Cells to paint on, by a pointer or with the arrows. The caller has drawn them; this adds the cursor.
  Stroke grid(Rect area, int columns, int rows, Spot& cursor);
  /// Whether a pointer is down.
  bool is_dragging() const { return input_.pressed_at && !input_.released; }
  bool went_back();
  /// Claims a press of left or right, as -1 or 1, from whichever widget has the focus.
  int take_sideways();
  /// -1 or 1 where the last frame's press of left or right found no widget that way, or else 0.
  int push_past_edge() const { return push_past_edge_; }

 private:
  struct Item {
    Rect area;
    bool has_focus;
    bool is_pressed;
    bool is_clicked;
    float glow;
  };

  Item add(Rect area);
  bool take(const Item& item, Nav nav);
  bool is_activated(const Item& item);
  void draw_frame(const Item& item, Emphasis emphasis);
  /// Draws the label, and returns the room for the value.
  Rect draw_labelled(const Item& item, std::string_view label);
  void move_focus(Nav direction);

  Canvas* canvas_ = nullptr;
  MenuInput input_;
  float seconds_ = 0;
  std::vector<Rect> areas_;
  std::vector<float> glows_;
  std::size_t focus_ = 0;
  int push_past_edge_ = 0;
  bool is_new_ = true;
  bool is_stroking_ = false;
  std::optional<Feedback> feedback_;
};

}  // namespace ochi
