#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "match/secrecy.hpp"

// What clients and the server say to each other. docs/protocol.md describes it.
namespace ochi::net {

/// Raised whenever a client of the old version could not follow.
inline constexpr int protocol_version = 1;

/// Why the server refuses a request, or ends a connection.
enum class Reason : std::uint8_t {
  version,
  malformed,
  oversized,
  flooding,
  slow,
  crowded,
  replaced,
  closing,
  no_room,
  room_full,
  no_match,
  busy,
  not_allowed
};

std::string_view name_of(Reason reason);

// From a client.

struct Hello {
  int version = protocol_version;
  /// By game, the version of its rules.
  Options rules{};
  std::string name{};
  std::string secret{};
  /// New at each start of the program. It tells a rejoining client from a second one with the same secret.
  std::string run{};
};
struct Ping {};
struct Rename {
  std::string name;
};
struct Create {
  std::string game;
  std::string mode;
};
struct Quick {
  std::string game;
  std::string mode;
  Options options{};
};
struct Join {
  std::string code;
  bool watches = false;
};
/// Any quick match of the game that is under way.
struct Watch {
  std::string game;
};
struct Leave {};
/// What a room's host decides.
struct Arrange {
  int rounds_to_win = 1;
  Options options{};
  /// One for each seat: a CPU, or empty.
  std::vector<std::string> cpus{};

  friend bool operator==(const Arrange&, const Arrange&) = default;
};
/// The host makes someone a spectator.
struct Unseat {
  int seat = 0;
};
/// What each player decides.
struct Sit {
  std::string game;
  Options options{};
  bool is_ready = false;

  friend bool operator==(const Sit&, const Sit&) = default;
};
/// All of a seat's inputs in the ticks after `after` up to `through`, in the code of `encode_inputs`.
struct Played {
  int after = 0;
  int through = 0;
  std::vector<int> inputs{};
};
struct Resign {};
struct AskRatings {
  std::string game;
};

using ToServer = std::variant<Played, Ping, Hello, Rename, Create, Quick, Join, Watch, Leave, Arrange, Sit, Choice,
                              Resign, Unseat, AskRatings>;

inline bool asks_for_room(const ToServer& message) {
  return std::holds_alternative<Create>(message) || std::holds_alternative<Quick>(message) ||
         std::holds_alternative<Join>(message) || std::holds_alternative<Watch>(message);
}

// From the server.

struct Welcome {
  /// The room is sent next.
  bool has_room = false;
};
struct Pong {
  /// The clock of the match in the client's room.
  std::optional<int> match_ms{};
};
struct Refusal {
  Reason reason = Reason::not_allowed;
  std::string detail{};
  /// The connection ends with it.
  bool is_final = false;
};
struct Sitter {
  /// Empty where no person sits.
  std::string name{};
  Sit sit{};
  std::optional<int> rating{};
  bool is_present = true;
};
struct RoomState {
  /// Empty once the client has left.
  std::string code;
  std::string game;
  std::string mode;
  bool is_quick = false;
  Arrange arrangement{};
  std::vector<Sitter> sitters{};
  int watchers = 0;
  bool is_playing = false;
  bool is_rated = false;
  /// The seats of the match in which a CPU plays on for a person.
  std::vector<int> stand_ins{};
  // Of the client that is told.
  int seat = onlooker;
  bool is_host = false;
};
struct Start {
  /// Counts the room's matches.
  int number = 0;
  /// In a game with secrets it has neither the seed nor a position.
  Setup setup{};
  int seat = onlooker;
  /// Below zero until the first tick.
  int match_ms = 0;
};
struct SeatTicks {
  int seat = 0;
  /// They replace whatever the client has for those ticks.
  Played played{};
};
struct Ticks {
  std::vector<SeatTicks> seats{};
  /// No input up to this tick will change.
  int confirmed = 0;
  /// Of the match at that tick.
  std::optional<std::uint64_t> hash{};
};
struct News {
  /// Each is the JSON that `Secrecy::news` gave.
  std::vector<std::string> items;
};
struct Placing {
  /// From 1. A draw shares it.
  int place = 1;
  int score = 0;
  bool has_forfeited = false;
  std::optional<int> rating_before{};
  std::optional<int> rating{};
};
struct Result {
  /// By seat.
  std::vector<Placing> placings{};
  /// False only where the server's database failed.
  bool is_stored = true;
  /// Only in a game with secrets. Of others, a client has every input.
  std::string replay{};
};
struct Rated {
  int rank = 0;
  std::string name{};
  int rating = 0;
  int matches = 0;
  int wins = 0;

  friend bool operator==(const Rated&, const Rated&) = default;
};
struct PastMatch {
  /// UTC, as YYYY-MM-DD HH:MM.
  std::string time;
  /// The other seats' labels.
  std::vector<std::string> rivals{};
  Placing placing{};
  bool is_draw = false;
};
struct Ratings {
  std::string game;
  std::vector<Rated> best{};
  std::optional<Rated> own{};
  /// The asker's, newest first.
  std::vector<PastMatch> recent{};
};

using ToClient = std::variant<Ticks, Pong, Welcome, Refusal, RoomState, Start, News, Result, Ratings>;

std::string write_message(const ToServer& message);
std::string write_message(const ToClient& message);
/// Both throw an Error that names what is wrong. A hello of another version has only its version read.
ToServer read_client_message(std::string_view text);
ToClient read_server_message(std::string_view text);

/// The seat that has first place to itself.
std::optional<int> winner_of(std::span<const Placing> placings);

/// What a hello says of these games.
Options rules_versions(Catalogue catalogue);

}  // namespace ochi::net
