#pragma once

#include <string>

namespace ochi {

/// Both throw an Error where they fail, as reading does with an empty clipboard.
/// A browser shows its clipboard only on a paste, so read it only in answer to a paste signal.
std::string read_clipboard();
void write_clipboard(const std::string& text);

/// For a Paste button: it leads to a paste signal, as Ctrl+V does.
void ask_for_paste();

}  // namespace ochi
