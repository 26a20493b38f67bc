#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "server/host/site.hpp"
#include "server/hub.hpp"

namespace ochi::server {

struct Hosting {
  /// A name or an IP address.
  std::string host;
  /// Zero for any that is free.
  int port = 0;
  Limits limits;
};

/// Runs the server on one thread, with a second for the ledger, until SIGTERM or SIGINT. `listening` is told the port.
/// Throws an Error where it cannot listen.
void run_host(const Hosting& hosting, Catalogue catalogue, Ledger& ledger, const Site& site,
              const std::function<void(int port)>& listening);

}  // namespace ochi::server
