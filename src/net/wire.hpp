#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/naming.hpp"

namespace ochi::net {

/// A client's WebSocket. No call blocks.
class Wire {
 public:
  virtual ~Wire() = default;

  /// Before the connection is made, it waits.
  virtual void send(std::string text) = 0;
  /// What has come since the last call.
  virtual std::vector<std::string> receive() = 0;
  /// Why it has closed, once it has.
  virtual std::optional<std::string> failure() const = 0;
};

/// The platform's own: a socket, or the browser's.
std::unique_ptr<Wire> open_wire(const ServerAddress& address);

}  // namespace ochi::net
