#pragma once

#include "server/host/host.hpp"

namespace ochi::cli {

/// Throws an Error unless the text is HOST:PORT.
void read_listen(std::string_view text, server::Hosting& hosting);

}  // namespace ochi::cli
