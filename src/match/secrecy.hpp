#pragma once

#include <functional>
#include <optional>
#include <string>

#include "match/game.hpp"

namespace ochi {

/// A move, and the number of the decision that it answers.
struct Choice {
  int decision = 0;
  Move move = 0;
};

/// A board with secrets, as a program far from the server keeps it: it knows only what it has been told.
class Mirror : public Board {
 public:
  /// Keeps it for the first tick that is ready for it. Either throws an Error for news that cannot be true.
  virtual void hear(const JsonReader& news) = 0;
  /// The number of pieces of news that are still waiting.
  virtual int backlog() const = 0;
  /// What the seat has chosen since the last call.
  virtual std::optional<Choice> take_choice() = 0;
};

/// Gives numbers that nobody can foresee.
using Entropy = std::function<std::uint64_t()>;

/// How a game with hidden things on a shared board is played online, where only the server may hold them.
struct Secrecy {
  /// A starting position that fixes all that is hidden, so that the seed decides none of it.
  std::string (*deal)(const BoardSetup& setup, const Entropy& entropy);
  /// What a viewer learns from a tick, as JSON, or empty. It is made from only what that viewer may know.
  std::string (*news)(const Seen& seen, std::span<const Event> events);
  /// `viewer` is a seat or `onlooker`.
  std::unique_ptr<Mirror> (*make_mirror)(const BoardSetup& setup, int viewer);
};

}  // namespace ochi
