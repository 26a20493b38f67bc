#pragma once

#include <string>

#include "net/messages.hpp"

namespace ochi::server {

/// The server's end of a connection. Neither call may come back into the hub.
class Line {
 public:
  virtual ~Line() = default;

  virtual void send(std::string text) = 0;
  /// After what has been sent. The hub has forgotten the line by then.
  virtual void close(net::Reason reason) = 0;
};

class Room;

/// Someone who has said hello. In a room they outlast their connection for a while.
struct Visitor {
  std::string identity;
  std::string run;
  std::string name;
  /// Whom the limits hold responsible. Empty for this machine.
  std::string origin;
  /// By game.
  Options ratings{};
  /// Null while they are away.
  Line* line = nullptr;
  /// Of their last message or, once they are away, of their going.
  double heard_at = 0;
  Room* room = nullptr;

  void tell(const net::ToClient& message) const {
    if (line) line->send(net::write_message(message));
  }
};

/// A request that an honest client can make, but that cannot be met now.
struct Refused {
  net::Reason reason;
  std::string detail;
};

}  // namespace ochi::server
