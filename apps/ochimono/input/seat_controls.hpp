#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "match/playable.hpp"
#include "ochimono/input/bindings.hpp"
#include "ochimono/input/signal.hpp"

namespace ochi {

/// Sends what people press to their seats. An action stays down until the last key or finger on it lifts.
class SeatControls {
 public:
  struct Target {
    int seat;
    /// By its place in `controls_of`.
    int action;

    friend bool operator==(Target, Target) = default;
  };

  explicit SeatControls(Playable& playable);

  const std::vector<int>& seats() const { return seats_; }
  /// At a table for more than two, there is one set of controls, which belongs to whoever's turn it is.
  bool are_passed_round() const;
  /// Whose this seat's controls are now.
  int seat_in_charge(int seat) const;
  Profile keyboard_profile(int seat) const;
  int seat_of_pad(int slot) const;

  /// What a key or a gamepad button is bound to.
  std::optional<Target> target_of(const Signal& signal, Settings& settings) const;
  void press(const Signal& source, Target target);
  void release(const Signal& source);
  void release_all();
  bool is_down(Target target) const;

 private:
  using Source = std::tuple<Device, int, std::int64_t>;

  Playable& playable_;
  std::vector<int> seats_;
  std::map<Source, Target> held_;
};

}  // namespace ochi
