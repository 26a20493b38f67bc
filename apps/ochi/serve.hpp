#pragma once

#include "server/host/host.hpp"

namespace ochi::cli {

struct ServeRequest {
  server::Hosting hosting;
  /// Empty for the usual ones.
  std::string data_folder;
  std::string web_folder;
};

/// Returns the exit status, or throws an Error.
int serve(const ServeRequest& request);

}  // namespace ochi::cli
