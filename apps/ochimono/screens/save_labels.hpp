#pragma once

#include <map>

#include "ochimono/app/shell.hpp"

namespace ochi {

/// What saved games hold, for the buttons that go on with them. Each file is read once, until `forget`.
class SaveLabels {
 public:
  /// Such as "Level 3・9200 pts", or empty where the mode has no saved game.
  const std::string& of(Shell& shell, const Game& game, const Mode& mode);
  void forget() { labels_.clear(); }

 private:
  std::map<const Mode*, std::string> labels_;
};

}  // namespace ochi
