#pragma once

#include "net/client.hpp"
#include "ochimono/app/shell.hpp"

namespace ochi {

/// How the player comes to the online screen. What is empty takes its stored or usual value.
struct Arrival {
  std::optional<net::ServerAddress> server{};
  std::string name{};
  /// Of a room to join.
  std::string code{};
};

/// By a room's code or link. Throws an Error for other text.
inline Arrival arrival_by(std::string_view code_or_link) {
  const auto [server, code] = net::read_invitation(code_or_link);
  return {server, "", code};
}

/// The player's time online: their account and their client, which all the online screens share.
class Visit {
 public:
  Visit(Shell& shell, const Arrival& arrival);

  void advance(double seconds);
  /// Anew, to this server.
  void connect(const net::ServerAddress& server);
  // These throw an Error for text that is not what they ask for.
  void rename(std::string_view name);
  /// It is remembered. Empty text goes back to the usual one.
  void change_server(std::string_view address);
  void join(std::string_view code_or_link);

  /// Both show at once in `room`, before the server has answered.
  void arrange(const net::Arrange& arrangement);
  /// It adds the player's handling.
  void sit(net::Sit sit);
  void find_match(const Game& game, const Mode& mode);

  net::Client& client() { return *client_; }
  std::optional<net::RoomState> room() const;
  std::string room_link(std::string_view code) const;
  const std::string& name() const { return name_; }
  const net::ServerAddress& server() const { return server_; }

 private:
  net::ServerAddress usual_server() const;

  Shell& shell_;
  std::string name_;
  net::ServerAddress server_;
  std::unique_ptr<net::Client> client_;
  /// A room to join once connected, unless the player is found to be in a match.
  std::string wanted_code_;
  std::optional<net::Arrange> asked_arrangement_;
  std::optional<net::Sit> asked_sit_;
  double seconds_since_asking_ = 0;
};

}  // namespace ochi
