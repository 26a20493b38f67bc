#pragma once

#include "ochimono/platform/window.hpp"

namespace ochi {

/// Throws an Error unless the text is WxH, of a size that a window can have.
PixelSize parse_size(std::string_view text);

}  // namespace ochi
