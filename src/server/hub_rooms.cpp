#include <fmt/format.h>

#include "core/error.hpp"
#include "core/log.hpp"
#include "net/naming.hpp"
#include "net/room_setup.hpp"
#include "server/hub.hpp"

// What visitors ask the hub for: rooms, matches and ratings.
namespace ochi::server {
namespace {

template <class... Handlers>
struct Overloads : Handlers... {
  using Handlers::operator()...;
};
template <class... Handlers>
Overloads(Handlers...) -> Overloads<Handlers...>;

}  // namespace

void Hub::serve(const std::shared_ptr<Visitor>& visitor, const net::ToServer& message, double now) {
  Room* const room = visitor->room;
  // A second click, which crossed the match's start, must not forfeit it.
  if (room && net::asks_for_room(message) && room->is_playing(*visitor)) {
    throw Refused{net::Reason::not_allowed, "leave the match first"};
  }
  std::visit(
      Overloads{[](const net::Hello&) {},
                [&](const net::Ping&) { visitor->tell(room ? room->answer_ping(*visitor, now) : net::Pong()); },
                [&](const net::Rename& rename) {
                  visitor->name = net::read_nickname(rename.name);
                  if (room) room->note_profile(*visitor);
                },
                [&](const net::AskRatings& ask) { send_ratings(visitor, find_game(catalogue_, ask.game)); },
                [&](const net::Create& create) {
                  const Game& game = find_game(catalogue_, create.game);
                  enter(*visitor, create_room(game, net::find_online_mode(game, create.mode), false), false, now);
                },
                [&](const net::Quick& quick) { find_match(*visitor, quick, now); },
                [&](const net::Watch& watch) { find_match_to_watch(*visitor, find_game(catalogue_, watch.game), now); },
                [&](const net::Join& join) {
                  const auto found = rooms_.find(net::read_room_code(join.code));
                  if (found == rooms_.end()) throw Refused{net::Reason::no_room, "no room has the code " + join.code};
                  enter(*visitor, found->second, join.watches || found->second.state().is_quick, now);
                },
                [&](const net::Leave&) {
                  leave(*visitor);
                  visitor->tell(net::RoomState());
                },
                // What was sent just before leaving a room may still arrive after.
                [&](const net::Played& played) { room ? room->take(*visitor, played, now) : void(); },
                [&](const auto& for_room) { room ? room->take(*visitor, for_room) : void(); }},
      message);
}

// Results must never wait long behind these.
void Hub::look_up(const std::shared_ptr<Visitor>& visitor, std::function<std::function<void()>(Ledger&)> read) {
  constexpr int most_lookups = 500;
  const auto refuse = [visitor] { visitor->tell(net::Refusal{net::Reason::busy, "the ratings cannot be read"}); };
  if (lookups_ >= most_lookups) return refuse();
  ++lookups_;
  errands_([this, refuse, read = std::move(read)](Ledger& ledger) -> std::function<void()> {
    std::function<void()> answer = refuse;
    try {
      answer = read(ledger);
    } catch (const Error& error) {
      log_line(fmt::format("ochi: {}", error.what()));
    }
    return [this, answer] {
      --lookups_;
      answer();
    };
  });
}

void Hub::load_ratings(const std::shared_ptr<Visitor>& visitor) {
  look_up(visitor, [visitor, identity = visitor->identity](Ledger& ledger) {
    return [visitor, ratings = ledger.ratings_of(identity)] {
      visitor->ratings = ratings;
      if (visitor->room) visitor->room->note_profile(*visitor);
    };
  });
}

void Hub::send_ratings(const std::shared_ptr<Visitor>& visitor, const Game& game) {
  look_up(visitor, [visitor, identity = visitor->identity, &game](Ledger& ledger) {
    return [visitor, table = ledger.table_of(std::string(game.id), identity)] { visitor->tell(table); };
  });
}

Room& Hub::create_room(const Game& game, const Mode& mode, bool is_quick) {
  if (std::ssize(rooms_) >= limits_.rooms) {
    throw Refused{net::Reason::busy, fmt::format("the server takes {} rooms", limits_.rooms)};
  }
  std::string code(net::room_code_length, ' ');
  do {
    for (char& letter : code) letter = net::code_letters[entropy_() % net::code_letters.size()];
  } while (rooms_.contains(code));
  if (is_quick) gathering_.insert(code);
  return rooms_.try_emplace(code, code, game, mode, is_quick, catalogue_).first->second;
}

void Hub::find_match(Visitor& visitor, const net::Quick& quick, double now) try {
  const Game& game = find_game(catalogue_, quick.game);
  const Mode& mode = net::find_online_mode(game, quick.mode);
  leave(visitor);
  const auto waiting = std::ranges::find_if(gathering_, [&](const std::string& code) {
    const Room& room = rooms_.at(code);
    return room.state().game == game.id && room.state().mode == mode.id && room.awaits_strangers();
  });
  Room& room = waiting == gathering_.end() ? create_room(game, mode, true) : rooms_.at(*waiting);
  enter(visitor, room, false, now);
  room.take(visitor, net::Sit{quick.game, quick.options, true});
} catch (const Refused&) {
  leave(visitor);
  visitor.tell(net::RoomState());
  throw;
}

void Hub::find_match_to_watch(Visitor& visitor, const Game& game, double now) {
  std::vector<Room*> open;
  for (auto& [code, room] : rooms_) {
    const net::RoomState& state = room.state();
    const bool has_space = state.watchers < Room::most_watchers && &room != visitor.room;
    if (state.is_quick && state.is_playing && state.game == game.id && has_space) open.push_back(&room);
  }
  if (open.empty()) throw Refused{net::Reason::no_match, ""};
  enter(visitor, *open[entropy_() % open.size()], true, now);
}

void Hub::enter(Visitor& visitor, Room& room, bool watches, double now) {
  if (visitor.room != &room) {
    room.check_space(watches);
    leave(visitor);
  }
  room.admit(visitor, watches, now);
}

void Hub::leave(Visitor& visitor) {
  Room* const room = visitor.room;
  if (!room) return;
  room->remove(visitor);
  close_if_deserted(*room);
}

void Hub::close_if_deserted(const Room& room) {
  if (!room.is_deserted()) return;
  const std::string code = room.state().code;
  gathering_.erase(code);
  rooms_.erase(code);
}

void Hub::run(Room& room, double now) {
  if (room.is_ready() && is_overloaded_) room.call_off({net::Reason::busy, "the server is too busy for another match"});
  if (room.is_ready()) {
    gathering_.erase(room.state().code);
    room.start(entropy_, now);
  }
  if (std::optional<Outcome> outcome = room.advance(now)) store(room, *std::move(outcome), now);
}

// A room stays until its match has been concluded.
void Hub::store(Room& room, Outcome outcome, double now) {
  use_backlog([this, &room, outcome = std::move(outcome), now](Ledger& ledger) {
    return [this, &room, result = backlog_.record(ledger, outcome, now)] {
      room.conclude(result);
      close_if_deserted(room);
    };
  });
}

void Hub::retry_results(double now) {
  is_retrying_ = true;
  use_backlog([this, now](Ledger& ledger) {
    backlog_.catch_up(ledger, now);
    return [this] { is_retrying_ = false; };
  });
}

void Hub::use_backlog(std::function<std::function<void()>(Ledger&)> work) {
  errands_([this, work = std::move(work)](Ledger& ledger) -> std::function<void()> {
    const std::function<void()> finish = work(ledger);
    return [this, finish, counts = backlog_.counts(), rerated = backlog_.take_rerated()] {
      totals_.results = counts;
      finish();
      for (const std::string& identity : rerated) {
        for (auto [each, end] = visitors_.equal_range(identity); each != end; ++each) load_ratings(each->second);
      }
    };
  });
}

}  // namespace ochi::server
