#pragma once

#include "games/match3/referees/gauge.hpp"

namespace ochi::match3 {

struct Zoo : Referee {
  static constexpr Specials specials = Specials::none;
  static constexpr int dead_board_bonus = 1000;

  Gauge gauge;
  int stage = 1;
  /// By kind, from 1, and no more than the quota.
  std::array<int, kind_count> caught{};
  int lucky = 1;
  int hints = 3;

  int quota() const { return 2 + stage; }
  int level(const Tally& /*tally*/) const { return stage; }
  Offer offer(int /*seat*/) const { return {.takes_swaps = !gauge.is_empty() && !is_complete()}; }
  bool is_complete() const { return std::ranges::min(caught) >= quota(); }
  int worth_of(const Popped& popped) const;
  bool grant_hint(bool is_requested);

  void on_tick(const Context& context);
  void on_clear(const Context& context, const Popped& popped);
  void on_rest(const Context& context);
  void on_dead_board(const Context& context);
  void list(Entries& entries);
};

}  // namespace ochi::match3
