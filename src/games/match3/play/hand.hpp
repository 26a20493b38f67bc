#pragma once

#include "games/match3/play/happening.hpp"
#include "games/match3/rules/lines.hpp"
#include "match/cursor_keys.hpp"

namespace ochi::match3 {

/// The first four are those of `Direction`.
enum class Button : std::uint8_t { left, right, up, down, select, hint, spells };

/// A pointer counts from the lower left corner of the board.
inline constexpr int points_per_cell = 100;
/// A pointer at this y is on the button of choice number x, wherever the view has put it.
inline constexpr int button_row = -20'000;

constexpr BoardPoint point_on(Cell cell) {
  return {cell.x * points_per_cell + points_per_cell / 2, cell.y * points_per_cell + points_per_cell / 2};
}

/// A move is a swap's number, or one of these: a spell, or an entry of a menu.
inline constexpr int most_choices = 32;
constexpr Move move_choosing(int choice) { return Swap::count + choice; }

/// What a seat may do now.
struct Offer {
  bool has_board = true;
  bool takes_swaps = true;
  /// A bit for each choice that can be looked at, and for each that can be taken.
  std::uint32_t shown = 0;
  std::uint32_t open = 0;
  /// They lie in rows of so many.
  int columns = 1;
  /// Those that change nothing but the page, so that one click takes them.
  std::uint32_t harmless = 0;
  /// Where the focus starts, in a menu.
  int first = 0;

  static constexpr bool has(std::uint32_t choices, int choice) {
    return choice >= 0 && choice < most_choices && (choices >> choice & 1) != 0;
  }
};

/// Turns drags, clicks and keys into moves, which may be illegal. A choice takes two presses: to look, and to take.
class Hand {
 public:
  static constexpr int no_focus = -1;

  std::optional<Move> read(const Input& input, const Offer& offer, const Exchange& exchange);
  /// Once a tick, after its inputs.
  void follow(const Controls& controls, const Offer& offer, const Exchange& exchange);
  void let_go();

  std::optional<Cell> selected() const { return is_selected_ ? std::optional(cursor_) : std::nullopt; }
  /// Nothing while a pointer is in use.
  std::optional<Cell> cursor() const {
    return uses_keys_ && focus_ == no_focus ? std::optional(cursor_) : std::nullopt;
  }
  /// The choice that is being looked at.
  int focus() const { return focus_; }

  void hash_into(Hasher& hasher) const {
    hasher.add(keys_, cursor_, is_selected_, was_selected_, is_dragging_, uses_keys_, grip_.x, grip_.y, focus_);
  }

 private:
  std::optional<Move> press(Button button, const Offer& offer, const Exchange& exchange);
  std::optional<Move> step(Direction direction, const Offer& offer, const Exchange& exchange);
  std::optional<Move> touch(BoardPoint point, const Offer& offer, const Exchange& exchange);
  std::optional<Move> drag(BoardPoint point);
  std::optional<Move> swap_with(Cell other);

  CursorKeys keys_;
  Cell cursor_{3, 4};
  bool is_selected_ = false;
  /// Before the pointer came down on it.
  bool was_selected_ = false;
  bool is_dragging_ = false;
  bool uses_keys_ = false;
  BoardPoint grip_;
  int focus_ = no_focus;
};

}  // namespace ochi::match3
