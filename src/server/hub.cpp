#include "server/hub.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "net/naming.hpp"
#include "server/secrets.hpp"

// Connections and visitors. hub_rooms.cpp has what they ask for.
namespace ochi::server {
namespace {

using net::Reason;

constexpr double seconds_to_say_hello = 10;
/// A client pings more often than this.
constexpr double seconds_to_seem_gone = 3;
/// Long enough to leave a phone's browser, send the link, and come back.
constexpr double seconds_awaited = 180;

// A message costs 1, and 1 more for every 256 bytes.
constexpr double allowance_per_second = 120;
constexpr double allowance_burst = 600;
constexpr double bytes_per_cost = 256;
/// On top of that, for a request that others hear of or that reads the database.
constexpr double request_cost = 10;
/// For a code that names no room, so that codes cannot be guessed.
constexpr double wrong_guess_cost = 50;

bool is_request(const net::ToServer& message) {
  return !std::holds_alternative<net::Played>(message) && !std::holds_alternative<net::Ping>(message);
}

std::string crowded_origin(const Limits& limits) {
  return fmt::format("the server takes {} connections from one address", limits.connections_per_origin);
}

/// Ends the connection.
struct Dropped {
  Reason reason;
  std::string detail;
};

void spend(Allowance& allowance, double cost, double now) {
  if (!allowance.spend(cost, now)) throw Dropped{Reason::flooding, "the client sent too much, too fast"};
}

}  // namespace

Hub::Hub(Catalogue catalogue, Errands errands, Entropy entropy, Limits limits)
    : catalogue_(catalogue), errands_(std::move(errands)), entropy_(std::move(entropy)), limits_(limits) {}

void Hub::open(Line& line, const std::string& origin, double now) {
  callers_.emplace(&line, Caller{origin, now, {allowance_per_second, allowance_burst}});
  const int from_there = ++counts_by_origin_[origin];
  // The true limits wait for the hello, which may be that of someone whose seat is being kept.
  if (!origin.empty() && from_there > 2 * limits_.connections_per_origin) {
    drop(line, Reason::crowded, crowded_origin(limits_), now);
  }
}

void Hub::receive(Line& line, std::string_view text, double now) try {
  const auto found = callers_.find(&line);
  if (found == callers_.end() || is_stopped_) return;
  Caller& caller = found->second;
  if (caller.visitor) caller.visitor->heard_at = now;
  ++totals_.messages;
  spend(caller.allowance, 1 + static_cast<double>(text.size()) / bytes_per_cost, now);
  const net::ToServer message = net::read_client_message(text);
  if (is_request(message)) spend(caller.allowance, request_cost, now);
  const auto* hello = std::get_if<net::Hello>(&message);
  if ((hello != nullptr) == (caller.visitor != nullptr)) throw Error("a hello comes first, and only once");
  try {
    hello ? greet(line, caller, *hello, now) : serve(caller.visitor, message, now);
  } catch (const Refused& refused) {
    if (refused.reason == Reason::no_room) spend(caller.allowance, wrong_guess_cost, now);
    caller.visitor->tell(net::Refusal{refused.reason, refused.detail});
  }
  if (Room* room = caller.visitor->room) run(*room, now);
} catch (const Dropped& dropped) {
  drop(line, dropped.reason, dropped.detail, now);
} catch (const Error& error) {
  drop(line, Reason::malformed, error.what(), now);
}

void Hub::charge(Line& line, double now) try {
  if (const auto found = callers_.find(&line); found != callers_.end()) spend(found->second.allowance, 1, now);
} catch (const Dropped& dropped) {
  drop(line, dropped.reason, dropped.detail, now);
}

void Hub::greet(Line& line, Caller& caller, const net::Hello& hello, double now) {
  if (hello.version != net::protocol_version) {
    throw Dropped{Reason::version,
                  fmt::format("the client speaks version {} of the protocol, and the server version {}", hello.version,
                              net::protocol_version)};
  }
  for (const Game* game : catalogue_) {
    const auto theirs = hello.rules.find(game->id);
    if (theirs == hello.rules.end() || theirs->second != game->rules_version) {
      throw Dropped{Reason::version, fmt::format("the server has version {} of the {} rules, and the client does not",
                                                 game->rules_version, game->id)};
    }
  }
  if (!net::is_token(hello.secret) || !net::is_token(hello.run)) {
    throw Error(fmt::format("secret and run must each be {} lower-case hexadecimal digits", net::token_length));
  }
  std::string name = net::read_nickname(hello.name);
  const std::string identity = identity_of(hello.secret);
  std::shared_ptr<Visitor> visitor = reclaim(identity, hello.run, now);
  if (visitor) {
    release(visitor->origin);
  } else if (!caller.origin.empty() && counts_by_origin_[caller.origin] > limits_.connections_per_origin) {
    throw Dropped{Reason::crowded, crowded_origin(limits_)};
  } else if (std::ssize(visitors_) >= limits_.connections) {
    throw Dropped{Reason::crowded, fmt::format("the server takes {} connections", limits_.connections)};
  } else {
    visitor = visitors_.emplace(identity, std::make_shared<Visitor>())->second;
  }
  *visitor = {identity, hello.run, std::move(name), caller.origin, visitor->ratings, &line, now, visitor->room};
  caller.visitor = visitor;
  visitor->tell(net::Welcome{visitor->room != nullptr});
  if (visitor->room) visitor->room->note_line(*visitor, now);
  load_ratings(visitor);
}

// The same run may still seem to be connected. Another run, such as a reloaded page, takes only a seat that is empty
// or silent.
std::shared_ptr<Visitor> Hub::reclaim(const std::string& identity, const std::string& run, double now) {
  const auto [first, last] = visitors_.equal_range(identity);
  auto found = std::find_if(first, last, [&](const auto& entry) { return entry.second->run == run; });
  if (found == last)
    found = std::find_if(first, last, [&](const auto& entry) {
      const Visitor& each = *entry.second;
      return !each.line || (each.room && each.room->is_playing(each) && now - each.heard_at > seconds_to_seem_gone);
    });
  if (found == last) return nullptr;
  std::shared_ptr<Visitor> visitor = found->second;
  if (visitor->line) drop(*visitor->line, Reason::replaced, "the same player has connected again", now);
  return visitor->room ? visitor : nullptr;
}

void Hub::forget(Line& line, double now) {
  const auto entry = callers_.extract(&line);
  if (!entry) return;
  const std::shared_ptr<Visitor>& visitor = entry.mapped().visitor;
  if (visitor) {
    visitor->line = nullptr;
    visitor->heard_at = now;
    if (visitor->room && visitor->room->is_gathering()) leave(*visitor);
    if (visitor->room) return visitor->room->note_line(*visitor, now);
    const auto [first, last] = visitors_.equal_range(visitor->identity);
    visitors_.erase(std::find_if(first, last, [&](const auto& each) { return each.second == visitor; }));
  }
  release(entry.mapped().origin);
}

void Hub::release(const std::string& origin) {
  const auto count = counts_by_origin_.find(origin);
  --count->second;
  if (count->second == 0) counts_by_origin_.erase(count);
}

void Hub::drop(Line& line, Reason reason, std::string_view detail, double now) {
  if (!callers_.contains(&line)) return;
  ++totals_.drops[reason];
  forget(line, now);
  line.send(net::write_message(net::Refusal{reason, std::string(detail), true}));
  line.close(reason);
}

void Hub::drop_everyone(double now) {
  while (!callers_.empty()) drop(*callers_.begin()->first, Reason::closing, "the server is stopping", now);
}

void Hub::stop(double now) {
  is_stopped_ = true;
  retry_results(now);
}

void Hub::advance(double now) {
  if (is_stopped_) return;
  for (auto& [code, room] : rooms_) {
    run(room, now);
    room.attend(now);
  }
  if (now < swept_at_ + 1) return;
  swept_at_ = now;
  if (totals_.results.waiting > 0 && !is_retrying_) retry_results(now);
  std::vector<Line*> mute;
  for (const auto& [line, caller] : callers_) {
    if (!caller.visitor && now - caller.opened_at > seconds_to_say_hello) mute.push_back(line);
  }
  for (Line* line : mute) drop(*line, Reason::slow, "the client said no hello", now);
  std::erase_if(visitors_, [&](const auto& entry) {
    Visitor& visitor = *entry.second;
    if (visitor.line || now - visitor.heard_at < seconds_awaited) return false;
    leave(visitor);
    release(visitor.origin);
    return true;
  });
}

Hub::Figures Hub::figures() const {
  Figures figures = totals_;
  figures.connections = callers_.size();
  figures.rooms = rooms_.size();
  figures.matches = std::ranges::count_if(rooms_, [](const auto& entry) { return entry.second.state().is_playing; });
  return figures;
}

}  // namespace ochi::server
