#pragma once

#include "server/host/host.hpp"

namespace ochi::cli {

struct ServeRequest {
  server::Hosting hosting;
  /// Empty for the usual ones.
  std::string data_folder;
  std::string web_folder;
};

/// Throws an Error unless the text is HOST:PORT.
void read_listen(std::string_view text, server::Hosting& hosting);
/// Returns the exit status, or throws an Error.
int serve(const ServeRequest& request);

}  // namespace ochi::cli
