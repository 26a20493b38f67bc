#pragma once

#include <functional>
#include <string>

#include "ochimono/app/shell.hpp"

namespace ochi {

struct TextRequest {
  Text title;
  Text hint;
  /// What the field holds at first.
  std::string text;
  int most_letters;
  /// Keyboards start with capitals. What is typed or pasted keeps its case.
  bool is_code = false;
  /// Gets valid UTF-8 with no control characters. Screens that it opens or closes come after this one has closed. If it
  /// throws an Error, this one stays open and shows the message.
  std::function<void(const std::string&)> accept;
};

/// An overlay that asks for one line of text.
std::unique_ptr<Screen> text_screen(Shell& shell, TextRequest request);

}  // namespace ochi
