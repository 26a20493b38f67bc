#pragma once

#include <string>
#include <string_view>

#include "draw/widgets.hpp"

namespace ochi {

/// A game's board editor. The screen around it has the clipboard, undo and the way into play.
class Editor {
 public:
  virtual ~Editor() = default;

  /// Takes a starting position, or whatever else the game's players paste. Empty text clears the board.
  /// Throws an Error that names what is wrong, and then changes nothing.
  virtual void read(std::string_view text) = 0;
  /// A starting position, in the game's notation.
  virtual std::string write() const = 0;
  virtual void run(Canvas& canvas, Widgets& widgets, Rect area) = 0;
};

}  // namespace ochi
