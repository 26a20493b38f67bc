#pragma once

#include <algorithm>
#include <deque>

#include "net/messages.hpp"

namespace ochi::net {

/// What pings tell of the line, and of the server's time. All times are in seconds, and `now` is the client's own.
class ServerClock {
 public:
  /// One, where it is time for it. A new line gets several soon.
  std::optional<Ping> due_ping(double now) {
    if (now < next_ping_) return std::nullopt;
    next_ping_ = now + (trips_.size() + unanswered_.size() < 4 ? 0.25 : 2);
    unanswered_.push_back(now);
    return Ping{};
  }

  /// They come back in order.
  void take(const Pong& pong, double now) {
    if (unanswered_.empty()) return;
    keep(trips_, now - unanswered_.front());
    unanswered_.pop_front();
    if (pong.match_ms) keep(offsets_, *pong.match_ms / 1000.0 - now);
  }

  /// For a new line, which will answer none of the old one's.
  void forget_pings() { unanswered_.clear(); }
  void start_match(int match_ms, double now) { offsets_ = {match_ms / 1000.0 - now}; }

  /// The answer that was held up least tells the time best.
  double match_time(double now) const { return now + std::ranges::max(offsets_) + round_trip() / 2; }
  double round_trip() const { return trips_.empty() ? 0 : std::ranges::min(trips_); }
  double longest_wait(double now) const { return unanswered_.empty() ? 0 : now - unanswered_.front(); }

 private:
  static void keep(std::deque<double>& samples, double sample) {
    constexpr std::size_t kept = 8;
    if (samples.size() == kept) samples.pop_front();
    samples.push_back(sample);
  }

  double next_ping_ = 0;
  std::deque<double> unanswered_;
  std::deque<double> trips_;
  std::deque<double> offsets_{0};
};

}  // namespace ochi::net
