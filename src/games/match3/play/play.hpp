#pragma once

#include "games/match3/play/scene.hpp"

namespace ochi::match3 {

/// Joins the hands, the gems and a mode's referee, tick by tick.
class Play {
 public:
  Play(const Scene& start, std::uint64_t seed, bool hints_by_itself);

  void tick(const Exchange& exchange);
  /// As it will be once all that moves has come to rest.
  Scene settled() const;

  const Scene& scene() const { return scene_; }
  void hash_into(Hasher& hasher) const;

 private:
  static constexpr int no_swap = -1;

  void read_input(int seat, const Context& context);
  void take(Move move, int seat, const Context& context);
  void count(const Popped& popped, const Context& context);
  void rest(const Context& context);
  void show_hint(bool is_requested, const Context& context);

  Scene scene_;
  Random supply_;
  Random luck_;
  bool hints_by_itself_;
  int idle_ticks_ = 0;
  /// Swaps and spells count once they are played out.
  int unsettled_moves_ = 0;
  /// One that came while another was sliding.
  int queued_swap_ = no_swap;
};

}  // namespace ochi::match3
