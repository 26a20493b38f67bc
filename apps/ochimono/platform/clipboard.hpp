#pragma once

#include <string>

namespace ochi {

/// Both throw an Error where they fail, as reading does with an empty clipboard.
std::string read_clipboard();
void write_clipboard(const std::string& text);

}  // namespace ochi
