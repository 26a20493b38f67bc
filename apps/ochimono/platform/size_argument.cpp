#include "ochimono/platform/size_argument.hpp"

#include <fmt/format.h>

#include "core/decimal.hpp"
#include "core/error.hpp"

namespace ochi {

PixelSize parse_size(std::string_view text) {
  constexpr int smallest = 200;
  constexpr int largest = 8192;
  const std::string lower = normalised(text);
  const std::vector<std::string_view> parts = split(lower, 'x');
  const auto is_fit = [](std::string_view part, int& length) {
    length = read_decimal(part).value_or(0);
    return length >= smallest && length <= largest;
  };
  PixelSize size;
  if (parts.size() == 2 && is_fit(parts[0], size.width) && is_fit(parts[1], size.height)) return size;
  throw Error(fmt::format("--size is {}; it must be WxH, each from {} to {}", excerpt(text), smallest, largest));
}

}  // namespace ochi
