#pragma once

#include <string>
#include <string_view>

// The percent escapes of JavaScript's `escape`, which links to puzzle sites are written with.
namespace ochi {

/// Of ASCII text.
std::string escaped(std::string_view text);

/// `%XX` and `%uXXXX` become UTF-8. All else stays as it is.
std::string unescaped(std::string_view text);

}  // namespace ochi
