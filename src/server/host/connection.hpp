#pragma once

#include <functional>
#include <memory>

#include "server/host/shared.hpp"

// What a socket has in common while it speaks HTTP and once it is a WebSocket.
namespace ochi::server {

inline constexpr double seconds_for_request = 10;
inline constexpr double seconds_for_closing = 2;

/// Beast reads any number of empty frames without calling a handler, so floods are caught here, below it.
class MeteredSocket : public Socket {
 public:
  explicit MeteredSocket(Socket socket) : Socket(std::move(socket)) {}

  template <class Buffers, class Handler>
  auto async_read_some(const Buffers& buffers, Handler&& handler) {
    ++reads_;
    if (reads_ == most_reads_per_second && on_flood) on_flood();
    // By then it has had its chance to read why it is dropped.
    if (reads_ == 3 * most_reads_per_second) hang_up();
    return Socket::async_read_some(buffers, std::forward<Handler>(handler));
  }

  void hang_up() {
    Failure ignored;
    std::ignore = close(ignored);
  }
  void begin_second() { reads_ = 0; }

  std::function<void()> on_flood;

 private:
  static constexpr int most_reads_per_second = 1000;

  int reads_ = 0;
};

/// It is counted and swept for as long as it lives, which is while one of its steps is under way.
template <class Self>
class Connection : public Watched, public std::enable_shared_from_this<Self> {
 public:
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  ~Connection() override {
    shared_.connections.erase(this);
    const auto count = shared_.counts.find(origin_);
    --count->second;
    if (count->second == 0) shared_.counts.erase(count);
  }

 protected:
  /// One type for every step's handler, which keeps the build short.
  struct Step {
    std::shared_ptr<Self> self;
    void (Self::*next)(Failure);

    void operator()(Failure failure, std::size_t /*bytes*/ = 0) const { (*self.*next)(failure); }
  };

  Step then(void (Self::*next)(Failure)) { return {this->shared_from_this(), next}; }

  Shared& shared_;
  /// Of the peer, which may be a proxy.
  std::string origin_;

 private:
  friend Self;

  Connection(std::string origin, Shared& shared) : shared_(shared), origin_(std::move(origin)) {
    shared_.connections.insert(this);
    ++shared_.counts[origin_];
  }
};

}  // namespace ochi::server
