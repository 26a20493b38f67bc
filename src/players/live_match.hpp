#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "match/replay.hpp"
#include "players/roster.hpp"

namespace ochi {

/// A match being played: it gathers input from people and bots, and records it.
class LiveMatch {
 public:
  struct Forfeit {
    int seat;
    std::string cause;
  };

  /// Starts the programs that the setup names, so the setup must come from the local user.
  LiveMatch(const Setup& setup, Catalogue catalogue, BotTerms terms = {});

  void set_driver(int seat, Driver driver) { drivers_[seat] = std::move(driver); }
  /// A person's input, for the next tick.
  void push(int seat, const Input& input);
  void advance();

  const Match& match() const { return match_; }
  const std::optional<Driver>& driver(int seat) const { return drivers_[seat]; }
  /// Of the match so far.
  Replay replay() const;
  /// Bots that have failed since the last call.
  std::vector<Forfeit> take_forfeits() { return std::exchange(forfeits_, {}); }

 private:
  void gather(int seat);

  Match match_;
  std::vector<std::optional<Driver>> drivers_;
  /// By seat: what is waiting for a tick, and what the current tick takes.
  std::vector<Inputs> queued_;
  std::vector<Inputs> inputs_;
  Replay replay_;
  std::vector<Forfeit> forfeits_;
};

}  // namespace ochi
