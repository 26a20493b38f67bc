#pragma once

#include <string>

#include "draw/geometry.hpp"

namespace ochi {

/// While it exists, the system turns keys into text. The desktop then sends `typed` and `composing` signals. A browser
/// lays an element of its own over the field, which brings up a phone's keyboard, and sends `edited`.
class TextField {
 public:
  TextField(const std::string& label, bool is_code);
  TextField(const TextField&) = delete;
  TextField& operator=(const TextField&) = delete;
  ~TextField();

  /// `area` lies within `bounds`, which is the whole window.
  void show(const std::string& text, Rect area, Rect bounds) const;
};

}  // namespace ochi
