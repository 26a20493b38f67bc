#pragma once

#include <functional>
#include <memory>

#include "match/playable.hpp"
#include "match/replay.hpp"
#include "net/messages.hpp"

namespace ochi::net {

/// A match that the server runs, as a player or a spectator follows it. The player's own seat is labelled `human`.
/// Whatever the server says that cannot be true is thrown as an Error.
class OnlineMatch : public Playable {
 public:
  /// What a screen must do to keep up with `match()`.
  struct Follower {
    /// After each tick, with the events that have not been shown before.
    std::function<void(std::span<const Event>)> show = [](std::span<const Event>) {};
    /// After a jump in time.
    std::function<void()> reset = [] {};
  };

  virtual void take(const Ticks& ticks) = 0;
  virtual void take(const News& news) = 0;
  virtual void take(const Result& result) = 0;
  /// `clock` is the server's time in ticks, as well as it is known.
  virtual void advance(double seconds, double clock) = 0;
  /// What to tell the server now.
  virtual std::optional<ToServer> take_report() = 0;

  /// Once a CPU plays the seat, which only a game with secrets has.
  virtual void stop_playing() {}

  /// Where to draw the rivals' boards from, if not from `match()`.
  virtual const Match* late_match() const { return nullptr; }
  /// How far the time is from the last tick to the next.
  virtual float fraction() const = 0;
  /// Up to this tick, `match()` is no longer a guess.
  virtual int settled_tick() const = 0;
  /// Whether the result has come, and all that led to it has been shown.
  virtual bool is_over() const = 0;
  /// Once it is over.
  virtual Replay replay() const = 0;

  /// It must be taken back before what it refers to ends.
  void set_follower(Follower follower) { follower_ = std::move(follower); }

 protected:
  const Follower& follower() const { return follower_; }

 private:
  Follower follower_;
};

/// `setup` has the viewer's seat labelled `human`. The first is for games with no secrets, and the second for the rest.
std::unique_ptr<OnlineMatch> make_rollback_match(const Setup& setup, int viewer, Catalogue catalogue);
std::unique_ptr<OnlineMatch> make_mirrored_match(const Setup& setup, int viewer, Catalogue catalogue);

}  // namespace ochi::net
