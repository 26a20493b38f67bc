#pragma once

#include <functional>
#include <map>

#include "net/online_match.hpp"
#include "net/server_clock.hpp"
#include "net/wire.hpp"

namespace ochi::net {

/// A player's side of the protocol. It keeps the connection up, rejoins when it drops, and holds what the server said.
class Client {
 public:
  enum class State : std::uint8_t { connecting, online, reconnecting, failed };
  using Dial = std::function<std::unique_ptr<Wire>()>;

  /// `hello` needs its name, secret and run.
  Client(Catalogue catalogue, Dial dial, Hello hello);

  /// `seconds` must be the true time since the last call.
  void advance(double seconds);
  /// It waits for the connection. Requests go out in order and not too fast, and one replaces a waiting one of its
  /// kind.
  void request(const ToServer& message);
  /// At once, for when there will be no further call.
  void say_goodbye();

  State state() const { return state_; }
  /// Once it has failed: the server's reason if it gave one, and the cause in words.
  const std::optional<Reason>& failure_reason() const { return failure_reason_; }
  const std::string& failure() const { return failure_; }
  double round_trip() const { return clock_.round_trip(); }
  /// Whether the server has been silent for long enough to notice.
  bool is_stalled() const { return clock_.longest_wait(now_) > 1; }
  /// Just after a welcome that promised one.
  bool awaits_room() const { return awaits_room_; }

  const std::optional<RoomState>& room() const { return room_; }
  /// The room's last match, or null. After rejoining, it is a new object.
  const std::shared_ptr<OnlineMatch>& match() const { return match_; }
  /// The room's count of matches up to that one.
  int match_number() const { return match_number_; }
  const std::optional<Result>& result() const { return result_; }
  const Ratings* ratings(std::string_view game) const;
  std::vector<Refusal> take_refusals() { return std::exchange(refusals_, {}); }

 private:
  void connect();
  void lose_connection(const std::string& cause);
  void fail(std::optional<Reason> reason, const std::string& cause);
  void listen();
  void speak();
  void send(const ToServer& message) { wire_->send(write_message(message)); }
  void forget_room();

  void take(const Welcome& welcome);
  void take(const Pong& pong) { clock_.take(pong, now_); }
  void take(const Refusal& refusal);
  void take(const RoomState& room);
  void take(const Start& start);
  void take(const Ticks& ticks);
  void take(const News& news);
  void take(const Result& result);
  void take(const Ratings& ratings);

  Catalogue catalogue_;
  Dial dial_;
  Hello hello_;
  std::unique_ptr<Wire> wire_;
  State state_ = State::connecting;
  std::optional<Reason> failure_reason_;
  std::string failure_;
  double now_ = 0;
  double dialled_at_ = 0;
  int attempts_ = 0;
  ServerClock clock_;
  std::deque<ToServer> requests_;
  double requested_at_ = -1;

  std::optional<RoomState> room_;
  /// The server has yet to learn that the player has left their room.
  bool is_leaving_ = false;
  bool awaits_room_ = false;
  std::shared_ptr<OnlineMatch> match_;
  /// Whether this connection has been sent that match.
  bool is_following_ = false;
  int match_number_ = 0;
  std::optional<Result> result_;
  std::map<std::string, Ratings, std::less<>> ratings_;
  std::vector<Refusal> refusals_;
};

}  // namespace ochi::net
