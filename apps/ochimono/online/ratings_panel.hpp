#pragma once

#include "net/messages.hpp"
#include "ochimono/app/shell.hpp"

namespace ochi {

/// A game's best players, or the player's last matches.
class RatingsPanel {
 public:
  /// `ratings` is null until they have come.
  void run(Shell& shell, Rect area, const net::Ratings* ratings);

 private:
  int tab_ = 0;
};

}  // namespace ochi
