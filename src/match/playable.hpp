#pragma once

#include "match/match.hpp"

namespace ochi {

/// A match under way, here or online, as the people at this screen know it.
class Playable {
 public:
  virtual ~Playable() = default;

  virtual const Match& match() const = 0;
  /// A person's input, for the next tick.
  virtual void push(int seat, const Input& input) = 0;
};

}  // namespace ochi
