#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <chrono>
#include <unordered_map>
#include <unordered_set>

#include "server/host/site.hpp"
#include "server/hub.hpp"

// What the parts of the host have in common. Only they include it.
namespace ochi::server {

namespace asio = boost::asio;
using Failure = boost::system::error_code;
/// With the context's own executor, which spares each operation a type-erased one.
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

/// A connection. One sweep a second keeps all their deadlines, which costs less than a timer for each read.
class Watched {
 public:
  virtual ~Watched() = default;

  /// `is_stopping` once the server takes no more requests.
  virtual void check(double now, bool is_stopping) = 0;
};

struct Shared {
  Hub& hub;
  const Site& site;
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  std::unordered_set<Watched*> connections{};
  /// Sockets by the origin of their peer.
  std::unordered_map<std::string, int> counts{};
  double load = 0;

  double now() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(); }
};

/// Whom the limits hold responsible: an IPv4 address, an IPv6 network of 64 bits, or nobody for this machine.
std::string origin_of(asio::ip::address address);

/// Answers HTTP on it, and hands a WebSocket to the hub.
void attend_to(Socket socket, const std::string& origin, Shared& shared);

}  // namespace ochi::server
