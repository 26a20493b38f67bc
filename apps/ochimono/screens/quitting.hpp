#pragma once

#include "ochimono/app/shell.hpp"

namespace ochi {

/// For when only the title screen is open. Closes it or, where that would lose something, asks first.
void quit_or_ask(Shell& shell);
bool asks_about_quitting(const Screen& screen);

}  // namespace ochi
