#pragma once

#include <optional>
#include <string>
#include <string_view>

// Nicknames, room codes and addresses, as people type and paste them. Each reader throws an Error that says what is
// wrong.
namespace ochi::net {

/// No vowels, so that no code spells a word, and no 0 or 1.
inline constexpr std::string_view code_letters = "23456789BCDFGHJKLMNPQRSTVWXZ";

/// Without the space around it.
std::string read_nickname(std::string_view text);
/// In capitals, without spaces or dashes.
std::string read_room_code(std::string_view text);

struct ServerAddress {
  bool is_secure = false;
  /// An IPv6 address has no brackets here.
  std::string host{};
  int port = 0;
  /// The folder of the web game. It starts and ends with a slash.
  std::string path = "/";

  /// The host, with the port where it is not the usual one.
  std::string authority() const;
  /// Of the web game: the form that people see.
  std::string page_url() const;
  std::string socket_path() const { return path + "ws"; }
  std::string socket_url() const;
};

/// An http, https, ws or wss address. Without a scheme it is secure, unless it is an IP address or a
/// name on the local network.
ServerAddress read_server_address(std::string_view text);

/// The one that a page's `server=` names, or else the page's own.
ServerAddress server_of_page(std::string_view page);

struct Invitation {
  /// Nothing for a bare code.
  std::optional<ServerAddress> server;
  std::string code;
};

/// A room's code, or its link.
Invitation read_invitation(std::string_view text);
/// With an empty code, it leads only to the server.
std::string room_link(std::string_view page, const ServerAddress& server, std::string_view code);

/// Whether it can be a secret, or a run's name.
bool is_token(std::string_view text);

}  // namespace ochi::net
