#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "match/input_queue.hpp"
#include "match/playable.hpp"
#include "match/recording.hpp"
#include "players/roster.hpp"

namespace ochi {

/// A match being played: it gathers input from people and bots, and records it.
class LiveMatch final : public Playable {
 public:
  struct Forfeit {
    int seat;
    std::string cause;
  };

  /// Starts the programs that the setup names, so the setup must come from the local user.
  LiveMatch(const Setup& setup, Catalogue catalogue, BotTerms terms = {});

  /// As `Recording::resume`. Buttons that are down there are let go, since other hands held them.
  void resume(const Replay& past, const Match::Snapshot& state);
  void set_driver(int seat, Driver driver) { drivers_[seat] = std::move(driver); }
  void push(int seat, const Input& input) override { queues_[seat].push(input); }
  void advance();

  const Match& match() const override { return recording_.match(); }
  /// Inputs that come with their own ticks go straight in here.
  Recording& recording() { return recording_; }
  const Recording& recording() const { return recording_; }
  const std::optional<Driver>& driver(int seat) const { return drivers_[seat]; }
  /// Of the match so far.
  Replay replay() const { return recording_.replay(); }
  /// Bots that have failed since the last call.
  std::vector<Forfeit> take_forfeits() { return std::exchange(forfeits_, {}); }

 private:
  void gather(int seat);

  Recording recording_;
  std::vector<std::optional<Driver>> drivers_;
  std::vector<InputQueue> queues_;
  Inputs scratch_;
  std::vector<Forfeit> forfeits_;
};

}  // namespace ochi
