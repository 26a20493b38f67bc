#include "net/room_setup.hpp"
#include "server/room.hpp"

// A room's match, from its start until everyone has been told the result.
namespace ochi::server {

void Room::start(const Entropy& entropy, double now) {
  Setup setup = net::setup_of(state_, catalogue_);
  setup.seed = entropy();
  umpire_ = find_game(catalogue_, state_.game).secrecy ? make_table_umpire(setup, catalogue_, entropy, now)
                                                       : make_input_umpire(setup, catalogue_, now);
  Outcome outcome{setup, std::vector<std::string>(setup.seats.size()), state_.is_rated, {}};
  for (const Member& member : members_) {
    if (member.seat != onlooker) outcome.identities[member.seat] = member.visitor->identity;
  }
  outcome_ = std::move(outcome);
  was_walked_out_on_ = false;
  state_.stand_ins.clear();
  result_.reset();
  ++match_count_;
  state_.is_playing = true;
  for (net::Sitter& sitter : state_.sitters) sitter.sit.is_ready = false;
  announce();
  for (Member& member : members_) introduce_match(member, member.seat, now);
}

void Room::introduce_match(Member& member, int viewer, double now) {
  member.cursor = Umpire::Cursor{viewer};
  member.has_result = false;
  member.visitor->tell(net::Start{match_count_, umpire_->open_setup(), viewer, umpire_->match_ms(now)});
}

std::optional<int> Room::playing_seat(const Visitor& visitor) {
  const std::optional<Umpire::Cursor>& cursor = member_of(visitor).cursor;
  return outcome_ && cursor && cursor->viewer != onlooker ? std::optional(cursor->viewer) : std::nullopt;
}

void Room::take(const Visitor& visitor, const net::Played& played, double now) {
  if (const std::optional<int> seat = playing_seat(visitor)) {
    umpire_->hear_from(*seat, now);
    umpire_->take(*seat, played, now);
  }
}

void Room::take(const Visitor& visitor, const Choice& choice) {
  if (const std::optional<int> seat = playing_seat(visitor)) umpire_->take(*seat, choice);
}

void Room::take(const Visitor& visitor, net::Resign /*resign*/) {
  const std::optional<int> seat = playing_seat(visitor);
  if (!seat) return;
  // They may have stopped looking for a rival just as one came.
  was_walked_out_on_ |= state_.is_quick && state_.sitters.size() == 2 && umpire_->match().tick() < ticks_per_second;
  umpire_->dismiss(*seat);
}

net::Pong Room::answer_ping(const Visitor& visitor, double now) {
  if (const std::optional<int> seat = playing_seat(visitor)) umpire_->hear_from(*seat, now);
  return {state_.is_playing ? std::optional(umpire_->match_ms(now)) : std::nullopt};
}

std::optional<Outcome> Room::advance(double now) {
  if (!outcome_) return std::nullopt;
  umpire_->advance(now);
  if (umpire_->match().finished()) {
    outcome_->result = umpire_->result();
    outcome_->is_rated &= !was_walked_out_on_;
    return std::exchange(outcome_, std::nullopt);
  }
  for (Member& member : members_) {
    if (member.cursor && member.cursor->viewer != onlooker) brief(member);
  }
  return std::nullopt;
}

void Room::attend(double now) {
  if (outcome_) {
    umpire_->check_clocks(now);
    if (const std::vector<int> seats = umpire_->stand_ins(); std::exchange(state_.stand_ins, seats) != seats)
      announce();
  }
  if (!outcome_ && !result_) return;
  for (Member& member : members_) brief(member);
}

void Room::brief(Member& member) {
  if (!member.cursor || member.has_result || !member.visitor->line) return;
  if (const std::optional<net::ToClient> message = umpire_->brief(*member.cursor)) member.visitor->tell(*message);
  if (!result_ || !umpire_->is_all_told(*member.cursor)) return;
  member.visitor->tell(*result_);
  member.has_result = true;
}

void Room::conclude(net::Result result) {
  const std::vector<net::Placing>& placings = result_.emplace(std::move(result)).placings;
  state_.is_playing = false;
  for (Member& member : members_) {
    const int seat = member.cursor ? member.cursor->viewer : onlooker;
    if (const auto rating = seat == onlooker ? std::nullopt : placings[seat].rating) {
      member.visitor->ratings[state_.game] = *rating;
    }
    brief(member);
  }
  announce();
}

}  // namespace ochi::server
