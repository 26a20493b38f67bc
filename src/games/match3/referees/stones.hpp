#pragma once

#include "games/match3/play/referee.hpp"

namespace ochi::match3 {

/// Blockers that are on their way. When their time comes they land one by one, each in place of a plain gem.
struct Stones {
  static constexpr int most_waiting = cell_count;
  static constexpr int warning_ticks = 4 * ticks_per_second;

  int soft = 0;
  int hard = 0;
  int ticks_left = 0;

  int waiting() const { return soft + hard; }

  void add(const Context& context, int count, Form form = Form::blocker) {
    if (count <= 0) return;
    if (waiting() == 0) ticks_left = warning_ticks;
    (form == Form::blocker ? soft : hard) += std::min(count, std::max(most_waiting - waiting(), 0));
    context.report(Happening::attack_arrived);
  }

  /// Returns what is left of `count`.
  int cancel(const Context& context, int count) {
    if (count > 0 && waiting() > 0) context.report(Happening::attack_cancelled);
    for (int* pile : {&soft, &hard}) {
      const int cancelled = std::min(*pile, count);
      *pile -= cancelled;
      count -= cancelled;
    }
    return count;
  }

  /// None lands while the board has `most` blockers.
  void tick(const Context& context, int most) {
    constexpr int ticks_between = 6;
    ticks_left = std::max(ticks_left - 1, 0);
    if (waiting() == 0 || ticks_left > 0 || std::popcount(context.gems.field().blockers()) >= most) return;
    if (!context.gems.petrify(hard > 0 ? Form::hard_blocker : Form::blocker, context.luck, context.exchange)) return;
    --(hard > 0 ? hard : soft);
    ticks_left = ticks_between;
  }

  void list(Entries& entries) {
    entries.number("soft", soft, 0, most_waiting);
    entries.number("hard", hard, 0, most_waiting);
    entries.number("ticks_left", ticks_left, 0, warning_ticks);
  }
};

}  // namespace ochi::match3
