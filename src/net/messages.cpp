#include "net/messages.hpp"

#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "match/match.hpp"
#include "match/options_json.hpp"
#include "net/limits.hpp"

// Each message lists its fields once, for the writer and for the reader.
namespace ochi::net {
namespace {

using namespace std::string_view_literals;

constexpr std::array reason_names{"version"sv,  "malformed"sv, "oversized"sv,  "flooding"sv, "slow"sv,
                                  "crowded"sv,  "replaced"sv,  "closing"sv,    "no_room"sv,  "room_full"sv,
                                  "no_match"sv, "busy"sv,      "not_allowed"sv};
// In the order of the variants.
constexpr std::array client_types{"played"sv, "ping"sv,  "hello"sv,  "rename"sv, "create"sv,
                                  "quick"sv,  "join"sv,  "watch"sv,  "leave"sv,  "arrange"sv,
                                  "sit"sv,    "chose"sv, "resign"sv, "unseat"sv, "ratings"sv};
constexpr std::array server_types{"ticks"sv, "pong"sv, "welcome"sv, "refusal"sv, "room"sv,
                                  "start"sv, "news"sv, "result"sv,  "ratings"sv};

/// The range of a number, or the most bytes of a string. In a list it holds for each item.
struct Bounds {
  int low = std::numeric_limits<int>::min();
  int high = std::numeric_limits<int>::max();
};
constexpr Bounds natural{0};
constexpr Bounds label{0, 64};
constexpr Bounds tick_range{0, max_match_ticks};
constexpr Bounds rating_range{-100'000, 100'000};
constexpr std::size_t longest_list = 100;

void fields(auto& field, Hello& hello) {
  field("version", hello.version);
  if (hello.version != protocol_version) return;
  field("rules", hello.rules);
  field("name", hello.name, label);
  field("secret", hello.secret, label);
  field("run", hello.run, label);
}
void fields(auto& /*field*/, Ping& /*ping*/) {}
void fields(auto& field, Rename& rename) { field("name", rename.name, label); }
void fields(auto& field, Create& create) {
  field("game", create.game, label);
  field("mode", create.mode, label);
}
void fields(auto& field, Quick& quick) {
  field("game", quick.game, label);
  field("mode", quick.mode, label);
  field("options", quick.options);
}
void fields(auto& field, Join& join) {
  field("code", join.code, label);
  field("watches", join.watches);
}
void fields(auto& field, Watch& watch) { field("game", watch.game, label); }
void fields(auto& /*field*/, Leave& /*leave*/) {}
void fields(auto& field, Arrange& arrange) {
  field("rounds_to_win", arrange.rounds_to_win, {1, max_rounds_to_win});
  field("options", arrange.options);
  field("cpus", arrange.cpus, label, max_seats);
}
void fields(auto& field, Unseat& unseat) { field("seat", unseat.seat, {0, max_seats - 1}); }
void fields(auto& field, Sit& sit) {
  field("game", sit.game, label);
  field("options", sit.options);
  field("ready", sit.is_ready);
}
void fields(auto& field, Played& played) {
  field("after", played.after, tick_range);
  field("through", played.through, {played.after, max_match_ticks});
  field("inputs", played.inputs);
}
void fields(auto& field, Choice& choice) {
  field("decision", choice.decision, natural);
  field("move", choice.move, natural);
}
void fields(auto& /*field*/, Resign& /*resign*/) {}
void fields(auto& field, AskRatings& ask) { field("game", ask.game, label); }

void fields(auto& field, Welcome& welcome) { field("has_room", welcome.has_room); }
void fields(auto& field, Pong& pong) { field("match_ms", pong.match_ms); }
void fields(auto& field, Refusal& refusal) {
  field("reason", refusal.reason);
  field("detail", refusal.detail, {0, 1024});
  field("final", refusal.is_final);
}
void fields(auto& field, Sitter& sitter) {
  field("name", sitter.name, label);
  fields(field, sitter.sit);
  field("rating", sitter.rating, rating_range);
  field("present", sitter.is_present);
}
void fields(auto& field, RoomState& room) {
  field("code", room.code, label);
  field("game", room.game, label);
  field("mode", room.mode, label);
  field("quick", room.is_quick);
  fields(field, room.arrangement);
  field("sitters", room.sitters, {}, max_seats);
  field("watchers", room.watchers, natural);
  field("playing", room.is_playing);
  field("rated", room.is_rated);
  field("stand_ins", room.stand_ins);
  field("seat", room.seat, {onlooker, static_cast<int>(room.sitters.size()) - 1});
  field("host", room.is_host);
}
void fields(auto& field, SeatSetup& seat) {
  field("game", seat.game, label);
  field("player", seat.player, label);
  field("options", seat.options);
}
void fields(auto& field, Start& start) {
  field("number", start.number);
  field("mode", start.setup.mode, label);
  field("seed", start.setup.seed);
  field("rounds_to_win", start.setup.rounds_to_win, {1, max_rounds_to_win});
  field("seats", start.setup.seats, {}, max_seats);
  field("seat", start.seat, {onlooker, static_cast<int>(start.setup.seats.size()) - 1});
  field("match_ms", start.match_ms);
}
void fields(auto& field, SeatTicks& ticks) {
  field("seat", ticks.seat, {0, max_seats - 1});
  fields(field, ticks.played);
}
void fields(auto& field, Ticks& ticks) {
  field("seats", ticks.seats, {}, max_seats);
  field("confirmed", ticks.confirmed, tick_range);
  field("hash", ticks.hash);
}
void fields(auto& field, News& news) { field("items", news.items, {0, 4096}); }
void fields(auto& field, Placing& placing) {
  field("place", placing.place, {1, max_seats});
  field("score", placing.score);
  field("forfeited", placing.has_forfeited);
  field("rating_before", placing.rating_before, rating_range);
  field("rating", placing.rating, rating_range);
}
void fields(auto& field, Result& result) {
  field("placings", result.placings, {}, max_seats);
  field("stored", result.is_stored);
  field("replay", result.replay, {0, static_cast<int>(largest_server_message)});
}
void fields(auto& field, Rated& rated) {
  field("rank", rated.rank, natural);
  field("name", rated.name, label);
  field("rating", rated.rating, rating_range);
  field("matches", rated.matches, natural);
  field("wins", rated.wins, natural);
}
void fields(auto& field, PastMatch& match) {
  field("time", match.time, label);
  field("rivals", match.rivals, label, max_seats);
  fields(field, match.placing);
  field("draw", match.is_draw);
}
void fields(auto& field, Ratings& ratings) {
  field("game", ratings.game, label);
  field("best", ratings.best);
  field("own", ratings.own);
  field("recent", ratings.recent);
}

template <class Value>
constexpr bool is_optional = false;
template <class Value>
constexpr bool is_optional<std::optional<Value>> = true;

template <class Value>
concept Plain = std::is_same_v<Value, int> || std::is_same_v<Value, bool> || std::is_same_v<Value, std::string> ||
                std::is_same_v<Value, Options> || std::is_same_v<Value, std::vector<int>>;

struct FieldWriter {
  Json& object;

  template <class Value>
  void operator()(const char* key, Value& value, Bounds /*bounds*/ = {}, std::size_t /*most*/ = 0) {
    if constexpr (is_optional<Value>) {
      if (value) (*this)(key, *value);
    } else {
      object[key] = written(value);
    }
  }

  template <class Value>
  static Json written(Value& value) {
    if constexpr (Plain<Value>) {
      return value;
    } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
      return fmt::format("{:016x}", value);
    } else if constexpr (std::is_same_v<Value, Reason>) {
      return name_of(value);
    } else if constexpr (std::ranges::range<Value>) {
      Json list = Json::array();
      for (auto& item : value) list.push_back(written(item));
      return list;
    } else {
      Json inner = Json::object();
      FieldWriter writer{inner};
      fields(writer, value);
      return inner;
    }
  }
};

struct FieldReader {
  const JsonReader& object;

  template <class Value>
  void operator()(const char* key, Value& value, Bounds bounds = {}, std::size_t most = longest_list) {
    if constexpr (is_optional<Value>) {
      if (const auto found = object.find(key)) read(*found, value.emplace(), bounds, most);
    } else {
      read(object[key], value, bounds, most);
    }
  }

  template <class Value>
  static void read(const JsonReader& json, Value& value, Bounds bounds, std::size_t most) {
    if constexpr (std::is_same_v<Value, int>) {
      value = json.integer(bounds.low, bounds.high);
    } else if constexpr (std::is_same_v<Value, bool>) {
      value = json.boolean();
    } else if constexpr (std::is_same_v<Value, std::string>) {
      value = json.string(bounds.high);
    } else if constexpr (std::is_same_v<Value, Options>) {
      value = read_options(json);
    } else if constexpr (std::is_same_v<Value, std::vector<int>>) {
      value = json.integers();
    } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
      value = json.unsigned_in_string(16);
    } else if constexpr (std::is_same_v<Value, Reason>) {
      value = static_cast<Reason>(json.choice(reason_names));
    } else if constexpr (std::ranges::range<Value>) {
      for (const JsonReader& item : json.items(most)) read(item, value.emplace_back(), bounds, most);
    } else {
      FieldReader reader{json};
      fields(reader, value);
    }
  }
};

// By value, since one list of fields serves reading too.
template <class Message>
std::string write_any(Message message, std::span<const std::string_view> types) {
  Json json = Json::object();
  json["type"] = types[message.index()];
  FieldWriter writer{json};
  std::visit([&](auto& body) { fields(writer, body); }, message);
  return to_line(json);
}

template <class Message, std::size_t... index>
Message read_any(std::string_view text, const std::array<std::string_view, sizeof...(index)>& types,
                 std::index_sequence<index...> /*indices*/) {
  const JsonReader json = JsonReader::parse(text);
  const std::size_t type = json["type"].choice(types);
  Message message;
  ((type == index ? FieldReader::read(json, message.template emplace<index>(), {}, 0) : void()), ...);
  return message;
}

}  // namespace

std::string_view name_of(Reason reason) { return reason_names[static_cast<int>(reason)]; }

std::string write_message(const ToServer& message) { return write_any(message, client_types); }
std::string write_message(const ToClient& message) { return write_any(message, server_types); }

ToServer read_client_message(std::string_view text) {
  return read_any<ToServer>(text, client_types, std::make_index_sequence<std::variant_size_v<ToServer>>());
}

ToClient read_server_message(std::string_view text) {
  return read_any<ToClient>(text, server_types, std::make_index_sequence<std::variant_size_v<ToClient>>());
}

std::optional<int> winner_of(std::span<const Placing> placings) {
  if (std::ranges::count(placings, 1, &Placing::place) != 1) return std::nullopt;
  return std::ranges::find(placings, 1, &Placing::place) - placings.begin();
}

Options rules_versions(Catalogue catalogue) {
  Options versions;
  for (const Game* game : catalogue) versions.emplace(game->id, game->rules_version);
  return versions;
}

}  // namespace ochi::net
