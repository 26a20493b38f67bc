#include "server/room.hpp"

#include <fmt/format.h>

#include <set>

#include "core/error.hpp"
#include "net/room_setup.hpp"

// Who is in a room, and what they agree to play. room_match.cpp has the match.
namespace ochi::server {
namespace {

using net::Reason;

constexpr int quick_rounds_to_win = 2;

void require_that(bool is_allowed, std::string_view detail) {
  if (!is_allowed) throw Refused{Reason::not_allowed, std::string(detail)};
}

}  // namespace

Room::Room(std::string code, const Game& game, const Mode& mode, bool is_quick, Catalogue catalogue)
    : catalogue_(catalogue), state_{std::move(code), std::string(game.id), std::string(mode.id), is_quick} {
  state_.sitters.resize(mode.players.size());
  state_.arrangement.cpus.resize(mode.players.size());
  if (is_quick && !mode.shares_board) state_.arrangement.rounds_to_win = quick_rounds_to_win;
}

Room::Member& Room::member_of(const Visitor& visitor) {
  return *std::ranges::find(members_, &visitor, &Member::visitor);
}

// A CPU gives way to a person.
std::optional<int> Room::free_seat() const {
  for (const bool takes_cpus : {false, true}) {
    for (int seat = 0; seat < std::ssize(state_.sitters); ++seat) {
      if (state_.sitters[seat].name.empty() && (takes_cpus || state_.arrangement.cpus[seat].empty())) return seat;
    }
  }
  return std::nullopt;
}

// One who is away cannot hold the others up.
const Room::Member* Room::host() const {
  const auto rank = [](const Member& member) { return std::pair(member.seat == onlooker, !member.visitor->line); };
  return members_.empty() ? nullptr : &*std::ranges::min_element(members_, {}, rank);
}

bool Room::awaits_strangers() const {
  const std::ptrdiff_t ready =
      std::ranges::count(state_.sitters, true, [](const net::Sitter& each) { return each.sit.is_ready; });
  return is_gathering() && ready > 0 && ready == std::ssize(members_) - state_.watchers && free_seat();
}

void Room::check_space(bool watches) const {
  if ((watches || !free_seat()) && state_.watchers >= most_watchers) {
    throw Refused{Reason::room_full, fmt::format("a room takes {} spectators", most_watchers)};
  }
}

void Room::admit(Visitor& visitor, bool watches, double now) {
  const bool is_new = visitor.room != this;
  if (is_new) members_.push_back({&visitor});
  visitor.room = this;
  Member& member = member_of(visitor);
  if (watches) vacate(member);
  if (const std::optional<int> seat = free_seat(); seat && !watches && member.seat == onlooker) {
    member.seat = *seat;
    state_.sitters[*seat] = {.sit = {state_.game}};
    state_.arrangement.cpus[*seat].clear();
  }
  note_profile(visitor);
  if (is_new && state_.is_playing) introduce_match(member, onlooker, now);
}

void Room::vacate(Member& member) {
  if (member.seat != onlooker) state_.sitters[std::exchange(member.seat, onlooker)] = {};
}

void Room::remove(Visitor& visitor) {
  take(visitor, net::Resign());
  vacate(member_of(visitor));
  std::erase_if(members_, [&](const Member& member) { return member.visitor == &visitor; });
  visitor.room = nullptr;
  announce();
}

void Room::note_line(Visitor& visitor, double now) {
  Member& member = member_of(visitor);
  if (member.seat != onlooker) {
    state_.sitters[member.seat].is_present = visitor.line != nullptr;
    // Who is not there cannot be drawn into a match.
    state_.sitters[member.seat].sit.is_ready = false;
  }
  note_profile(visitor);
  if (!visitor.line || !member.cursor) return;
  if (const std::optional<int> seat = playing_seat(visitor)) umpire_->hear_from(*seat, now);
  if (member.cursor->viewer != onlooker) umpire_->welcome_back(member.cursor->viewer);
  introduce_match(member, member.cursor->viewer, now);
}

void Room::note_profile(const Visitor& visitor) {
  if (const int seat = member_of(visitor).seat; seat != onlooker) state_.sitters[seat].name = visitor.name;
  announce();
}

void Room::adopt(const net::RoomState& wanted) {
  try {
    net::check_room(wanted, catalogue_);
  } catch (const Error& error) {
    throw Refused{Reason::not_allowed, error.what()};
  }
  state_ = wanted;
}

void Room::take(const Visitor& visitor, const net::Arrange& arrangement) {
  const Member& asker = member_of(visitor);
  require_that(state_.is_quick ? asker.seat != onlooker : &asker == host(), "only the host arranges the room");
  require_that(!state_.is_playing, "a match is being played");
  const net::Arrange& old = state_.arrangement;
  const bool changes_rules = arrangement.rounds_to_win != old.rounds_to_win || arrangement.options != old.options ||
                             arrangement.cpus.size() != old.cpus.size();
  require_that(!state_.is_quick || !changes_rules, "a quick match has fixed rules");

  net::RoomState wanted = state_;
  wanted.arrangement = arrangement;
  wanted.sitters.resize(arrangement.cpus.size());
  // Those whose seats are taken away move up.
  std::vector<Member> members = members_;
  for (Member& member : members) {
    if (member.seat >= std::ssize(wanted.sitters)) {
      const auto empty = std::ranges::find(wanted.sitters, "", &net::Sitter::name);
      require_that(empty != wanted.sitters.end(), "there are more people than that at the table");
      *empty = state_.sitters[std::exchange(member.seat, static_cast<int>(empty - wanted.sitters.begin()))];
    }
    if (member.seat == onlooker) continue;
    wanted.arrangement.cpus[member.seat].clear();
    if (changes_rules) wanted.sitters[member.seat].sit.is_ready = false;
  }
  adopt(wanted);
  members_ = std::move(members);
  announce();
}

void Room::take(const Visitor& visitor, net::Unseat unseat) {
  require_that(!state_.is_quick && &member_of(visitor) == host(), "only the host arranges the room");
  require_that(!state_.is_playing, "a match is being played");
  const auto sitter = std::ranges::find(members_, unseat.seat, &Member::seat);
  if (sitter != members_.end()) vacate(*sitter);
  announce();
}

void Room::take(const Visitor& visitor, const net::Sit& sit) {
  const int seat = member_of(visitor).seat;
  require_that(seat != onlooker, "a spectator has no seat");
  net::RoomState wanted = state_;
  wanted.sitters[seat].sit = sit;
  wanted.sitters[seat].sit.game = normalised(sit.game);
  // Nobody can keep strangers waiting.
  wanted.sitters[seat].sit.is_ready |= is_gathering();
  const net::Sit old = state_.sitters[seat].sit;
  adopt(wanted);
  // A rival agreed to the match as it was.
  const net::Sit& own = state_.sitters[seat].sit;
  if (own.game != old.game || handicaps_of(own) != handicaps_of(old)) {
    for (net::Sitter& other : state_.sitters) other.sit.is_ready &= &other.sit == &own;
  }
  announce();
}

Options Room::handicaps_of(const net::Sit& sit) const { return net::handicaps_of(sit, state_.mode, catalogue_); }

bool Room::is_rated() const {
  std::set<std::string_view> identities;
  for (const Member& member : members_) {
    if (member.seat == onlooker) continue;
    const net::Sit& sit = state_.sitters[member.seat].sit;
    if (!identities.insert(member.visitor->identity).second || sit.game != state_.game || !handicaps_of(sit).empty()) {
      return false;
    }
  }
  return identities.size() > 1;
}

void Room::announce() {
  state_.watchers = static_cast<int>(std::ranges::count(members_, onlooker, &Member::seat));
  state_.is_rated = is_rated();
  for (const Member& member : members_) {
    if (member.seat == onlooker) continue;
    net::Sitter& sitter = state_.sitters[member.seat];
    const auto rating = member.visitor->ratings.find(sitter.sit.game);
    sitter.rating = rating == member.visitor->ratings.end() ? std::nullopt : std::optional(rating->second);
  }
  net::RoomState told = state_;
  const Member* const chosen = host();
  for (const Member& member : members_) {
    told.seat = member.seat;
    told.is_host = &member == chosen;
    member.visitor->tell(told);
  }
}

bool Room::is_ready() const {
  if (state_.is_playing || std::ssize(members_) == state_.watchers) return false;
  for (std::size_t seat = 0; seat < state_.sitters.size(); ++seat) {
    if (!state_.sitters[seat].sit.is_ready && state_.arrangement.cpus[seat].empty()) return false;
  }
  return true;
}

void Room::call_off(const Refused& refused) {
  for (net::Sitter& sitter : state_.sitters) sitter.sit.is_ready = false;
  announce();
  for (const Member& member : members_) member.visitor->tell(net::Refusal{refused.reason, refused.detail});
}

}  // namespace ochi::server
