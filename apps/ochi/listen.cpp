#include "ochi/listen.hpp"

#include <fmt/format.h>

#include <charconv>

#include "core/error.hpp"

namespace ochi::cli {

void read_listen(std::string_view text, server::Hosting& hosting) {
  const std::size_t colon = text.rfind(':');
  std::string_view host = text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  const std::string_view port = colon == std::string_view::npos ? "" : text.substr(colon + 1);
  std::uint16_t number = 0;
  const auto [end, error] = std::from_chars(port.data(), port.data() + port.size(), number);
  if (host.empty() || error != std::errc() || end != port.data() + port.size()) {
    throw Error(fmt::format("--listen is {}; it must be HOST:PORT, with a port from 0 to 65535", excerpt(text)));
  }
  hosting.host = host;
  hosting.port = number;
}

}  // namespace ochi::cli
