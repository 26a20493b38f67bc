#pragma once

#include <functional>
#include <memory>

#include "net/messages.hpp"
#include "net/turn_clock.hpp"
#include "players/live_match.hpp"

namespace ochi::server {

/// Runs one match from what its players send, and alone decides how it ends. Times are in seconds.
class Umpire {
 public:
  /// How much of the match one viewer has been sent.
  struct Cursor {
    int viewer = onlooker;
    /// By seat, the last tick whose inputs it has.
    std::array<int, max_seats> told{};
    int confirmed = 0;
    std::size_t news = 0;
  };

  virtual ~Umpire() = default;

  /// Both throw an Error for what no honest client sends.
  virtual void take(int seat, const net::Played& played, double now) = 0;
  virtual void take(int seat, const Choice& choice) = 0;
  /// The seat's player has come back with nothing of the match.
  virtual void welcome_back(int /*seat*/) {}
  void hear_from(int seat, double now) { seats_[seat].heard_at = now; }
  void dismiss(int seat);
  /// The seats in which a CPU plays on for a person.
  std::vector<int> stand_ins() const;

  /// Plays as far as it can. It never stops between the deciding tick and the end.
  virtual void advance(double now) = 0;
  /// Dismisses those who have been silent, or have sat on a move, for too long.
  void check_clocks(double now);

  /// The next thing that a viewer should be told, if there is one. No call takes long.
  virtual std::optional<net::ToClient> brief(Cursor& cursor) const = 0;
  virtual bool is_all_told(const Cursor& cursor) const = 0;
  /// As much of the setup as clients may know.
  virtual Setup open_setup() const = 0;
  /// Once finished, without ratings.
  virtual net::Result result() const;

  const Match& match() const { return live_.match(); }
  int match_ms(double now) const { return static_cast<int>((now - start_) * 1000); }

 protected:
  struct Seat {
    double heard_at = 0;
    bool is_gone = false;
    /// How many went before it.
    int gone_after = 0;
    /// Its going has taken effect.
    bool has_forfeited = false;
    net::TurnClock turn_clock;
  };

  Umpire(const Setup& setup, Catalogue catalogue, double now);

  int tick_at(double now) const { return static_cast<int>((now - start_) * ticks_per_second); }
  bool is_person(int seat) const { return ochi::is_person(match().setup().seats[seat].player); }

  LiveMatch live_;
  std::vector<Seat> seats_;

 private:
  double start_;
};

/// For a game whose clients run it too, from everyone's inputs.
std::unique_ptr<Umpire> make_input_umpire(const Setup& setup, Catalogue catalogue, double now);
/// For a game with secrets, which `entropy` deals.
std::unique_ptr<Umpire> make_table_umpire(Setup setup, Catalogue catalogue, const Entropy& entropy, double now);

}  // namespace ochi::server
