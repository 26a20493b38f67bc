#pragma once

#include "server/ledger.hpp"
#include "server/umpire.hpp"
#include "server/visitor.hpp"

namespace ochi::server {

/// Seats, spectators and one match after another. A request that cannot be met throws Refused.
class Room {
 public:
  static constexpr int most_watchers = 50;

  Room(std::string code, const Game& game, const Mode& mode, bool is_quick, Catalogue catalogue);

  /// Whether there is a seat or, for a spectator, a place.
  void check_space(bool watches) const;
  /// Whoever finds no seat watches. For a member, it changes their part.
  void admit(Visitor& visitor, bool watches, double now);
  /// Leaving a match forfeits it.
  void remove(Visitor& visitor);
  /// After the visitor's line has dropped or come back.
  void note_line(Visitor& visitor, double now);
  void note_profile(const Visitor& visitor);

  void take(const Visitor& visitor, const net::Arrange& arrangement);
  void take(const Visitor& visitor, net::Unseat unseat);
  void take(const Visitor& visitor, const net::Sit& sit);
  void take(const Visitor& visitor, const net::Played& played, double now);
  void take(const Visitor& visitor, const Choice& choice);
  void take(const Visitor& visitor, net::Resign resign);
  net::Pong answer_ping(const Visitor& visitor, double now);

  bool is_ready() const;
  void call_off(const Refused& refused);
  void start(const Entropy& entropy, double now);
  /// Plays on, and tells the players. Returns a match that has just ended: until `conclude`, nobody hears more of it.
  std::optional<Outcome> advance(double now);
  /// What can wait a moment: the clocks, and the spectators.
  void attend(double now);
  void conclude(net::Result result);

  const net::RoomState& state() const { return state_; }
  /// A quick room, before its first match.
  bool is_gathering() const { return state_.is_quick && match_count_ == 0; }
  bool awaits_strangers() const;
  bool is_playing(const Visitor& visitor) { return playing_seat(visitor).has_value(); }
  bool is_deserted() const { return members_.empty() && !state_.is_playing; }

 private:
  struct Member {
    Visitor* visitor;
    int seat = onlooker;
    /// Where they follow the room's last match.
    std::optional<Umpire::Cursor> cursor{};
    bool has_result = false;
  };

  Member& member_of(const Visitor& visitor);
  /// The member's seat in the match that is being played.
  std::optional<int> playing_seat(const Visitor& visitor);
  std::optional<int> free_seat() const;
  const Member* host() const;
  Options handicaps_of(const net::Sit& sit) const;
  bool is_rated() const;
  void vacate(Member& member);
  void adopt(const net::RoomState& wanted);
  void announce();
  void introduce_match(Member& member, int viewer, double now);
  void brief(Member& member);

  Catalogue catalogue_;
  net::RoomState state_;
  /// In the order in which they came.
  std::vector<Member> members_;
  std::unique_ptr<Umpire> umpire_;
  int match_count_ = 0;
  /// Of the match being played, until it is handed on to be stored.
  std::optional<Outcome> outcome_;
  bool was_walked_out_on_ = false;
  std::optional<net::Result> result_;
};

}  // namespace ochi::server
