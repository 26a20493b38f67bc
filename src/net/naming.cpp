#include "net/naming.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>

#include "core/error.hpp"
#include "core/escapes.hpp"
#include "core/text.hpp"
#include "net/limits.hpp"

namespace ochi::net {
namespace {

constexpr std::string_view room_marker = "#room=";
constexpr std::string_view server_key = "server=";
constexpr std::size_t longest_address = 300;

bool is_space(char32_t letter) {
  return letter == U' ' || (letter >= U'\t' && letter <= U'\r') || letter == 0xa0 || letter == 0x3000;
}

/// Controls, and what has no width or turns the text round.
bool is_unseen(char32_t letter) {
  constexpr std::array<std::pair<char32_t, char32_t>, 13> ranges{{{0, 0x1f},
                                                                  {0x7f, 0x9f},
                                                                  {0xad, 0xad},
                                                                  {0x34f, 0x34f},
                                                                  {0x61c, 0x61c},
                                                                  {0x115f, 0x1160},
                                                                  {0x2000, 0x200f},
                                                                  {0x2028, 0x202f},
                                                                  {0x205f, 0x206f},
                                                                  {0x3164, 0x3164},
                                                                  {0xfe00, 0xfe0f},
                                                                  {0xfeff, 0xfeff},
                                                                  {0xe0000, 0xe0fff}}};
  return std::ranges::any_of(ranges,
                             [&](const auto& range) { return letter >= range.first && letter <= range.second; });
}

std::u32string trimmed_letters(std::string_view text, std::string_view what) {
  if (!utf8::is_valid(text)) throw Error(fmt::format("{} must be UTF-8 text", what));
  std::u32string letters = utf8::utf8to32(text);
  while (!letters.empty() && is_space(letters.back())) letters.pop_back();
  letters.erase(letters.begin(), std::ranges::find_if_not(letters, is_space));
  return letters;
}

/// Takes from the front of `text` all that comes before any of `ends`.
std::string_view take_until(std::string_view& text, std::string_view ends) {
  const std::string_view front = text.substr(0, text.find_first_of(ends));
  text.remove_prefix(front.size());
  return front;
}

bool has_only(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

int usual_port(bool is_secure) { return is_secure ? 443 : 80; }

}  // namespace

std::string read_nickname(std::string_view text) {
  const std::u32string letters = trimmed_letters(text, "a nickname");
  std::string name = utf8::utf32to8(letters);
  // A seat's label in a replay has room for three bytes a letter.
  if (letters.empty() || letters.size() > longest_nickname || name.size() > 3 * longest_nickname) {
    throw Error(fmt::format("a nickname has 1 to {} letters", longest_nickname));
  }
  if (std::ranges::any_of(letters, is_unseen)) throw Error("a nickname cannot hold control or invisible characters");
  return name;
}

std::string read_room_code(std::string_view text) {
  const auto refuse = [&] {
    return Error(fmt::format("{} is no room code: a code is {} letters and digits, with no vowel, 0 or 1",
                             excerpt(text), room_code_length));
  };
  std::string code;
  for (char32_t letter : trimmed_letters(text, "a room code")) {
    // A Japanese keyboard types full-width forms.
    if (letter > 0xff00 && letter < 0xff5f) letter -= 0xfee0;
    if (letter >= U'a' && letter <= U'z') letter -= U'a' - U'A';
    if (is_space(letter) || letter == U'-') continue;
    if (letter > U'Z' || code_letters.find(static_cast<char>(letter)) == std::string_view::npos) throw refuse();
    code += static_cast<char>(letter);
  }
  if (code.size() != room_code_length) throw refuse();
  return code;
}

std::string ServerAddress::authority() const {
  const std::string name = !host.contains(':') ? host : '[' + host + ']';
  return port == usual_port(is_secure) ? name : fmt::format("{}:{}", name, port);
}

std::string ServerAddress::page_url() const {
  return fmt::format("{}://{}{}", is_secure ? "https" : "http", authority(), path);
}

std::string ServerAddress::socket_url() const {
  return fmt::format("{}://{}{}", is_secure ? "wss" : "ws", authority(), socket_path());
}

ServerAddress read_server_address(std::string_view text) {
  const auto refuse = [&](std::string_view cause) {
    return Error(fmt::format("{} is no server's address: {}", excerpt(text), cause));
  };
  const std::string whole = utf8::utf32to8(trimmed_letters(text, "an address"));
  std::string_view rest = whole;
  rest = take_until(rest, "?#");
  std::string scheme;
  if (const std::size_t end = rest.find("://"); end != std::string_view::npos) {
    scheme = normalised(rest.substr(0, end));
    rest.remove_prefix(end + 3);
    if (scheme != "http" && scheme != "https" && scheme != "ws" && scheme != "wss") {
      throw refuse("it must start with https://, http://, wss:// or ws://");
    }
  }

  ServerAddress address;
  const bool is_bracketed = rest.starts_with('[');
  if (is_bracketed) rest.remove_prefix(1);
  address.host = normalised(take_until(rest, is_bracketed ? "]" : ":/"));
  const std::string_view host_letters = is_bracketed ? "0123456789abcdef:." : "0123456789abcdefghijklmnopqrstuvwxyz-._";
  if (address.host.empty() || !has_only(address.host, host_letters) || (is_bracketed && rest.empty())) {
    throw refuse("it names no host");
  }
  if (is_bracketed) rest.remove_prefix(1);
  const std::string_view port = take_until(rest, "/");
  if (!port.empty()) {
    const auto [end, error] = std::from_chars(port.data() + 1, port.data() + port.size(), address.port);
    if (port[0] != ':' || error != std::errc() || end != port.data() + port.size() || address.port < 1 ||
        address.port > 65535) {
      throw refuse("a port is a number from 1 to 65535");
    }
  }
  const bool is_near =
      !address.host.contains('.') || address.host.ends_with(".local") || has_only(address.host, "0123456789.");
  address.is_secure = scheme.empty() ? !is_near : scheme == "https" || scheme == "wss";
  if (address.port == 0) address.port = usual_port(address.is_secure);

  if (std::ranges::any_of(rest, [](unsigned char letter) { return letter <= ' ' || letter > '~'; })) {
    throw refuse("its path holds a space or a letter that is not ASCII");
  }
  if (rest.ends_with("/ws") || rest.ends_with(".html")) rest = rest.substr(0, rest.rfind('/'));
  address.path = std::string(rest) + (rest.ends_with('/') ? "" : "/");
  // Of the form that is stored, so that it can always be read back.
  if (address.page_url().size() > longest_address)
    throw refuse(fmt::format("it is over {} bytes long", longest_address));
  return address;
}

ServerAddress server_of_page(std::string_view page) {
  std::string_view query = take_until(page, "#");
  const std::string_view folder = take_until(query, "?");
  for (const std::string_view part : split(query.substr(query.empty() ? 0 : 1), '&')) {
    if (part.starts_with(server_key)) return read_server_address(unescaped(part.substr(server_key.size())));
  }
  return read_server_address(folder);
}

Invitation read_invitation(std::string_view text) {
  const std::size_t marker = text.find(room_marker);
  if (marker == std::string_view::npos) return {std::nullopt, read_room_code(text)};
  std::string code = read_room_code(text.substr(marker + room_marker.size()));
  return {server_of_page(text), std::move(code)};
}

std::string room_link(std::string_view page, const ServerAddress& server, std::string_view code) {
  std::string link(take_until(page, "?#"));
  if (read_server_address(link).page_url() != server.page_url())
    link += fmt::format("?{}{}", server_key, server.page_url());
  return code.empty() ? link : fmt::format("{}{}{}", link, room_marker, code);
}

bool is_token(std::string_view text) { return text.size() == token_length && has_only(text, "0123456789abcdef"); }

}  // namespace ochi::net
