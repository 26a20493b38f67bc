#pragma once

#include <string>
#include <utility>
#include <vector>

#include "server/host/connection.hpp"

namespace ochi::server {

/// A request for a WebSocket.
struct Upgrade {
  std::vector<std::pair<std::string, std::string>> headers;
  /// Behind a proxy, it is not the peer's.
  std::string client_origin;
};

/// Answers the request, and hands the WebSocket to the hub.
void open_line(MeteredSocket socket, const std::string& peer_origin, const Upgrade& upgrade, Shared& shared);

}  // namespace ochi::server
