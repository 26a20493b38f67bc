#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "match/brain.hpp"

namespace ochi {

/// Someone's program, which answers lines of JSON with lines. Its time counts from the last thing that it was sent.
class Program {
 public:
  virtual ~Program() = default;

  virtual void send(const Json& message) = 0;
  /// Its next line that is not blank. Nothing only where the match goes on without waiting for it.
  /// Throws an Error once it has died or run out of time.
  virtual std::optional<std::string> receive() = 0;
  /// Whether so much time has passed. Where the match waits for it, so does this.
  virtual bool has_had(std::chrono::milliseconds time) = 0;
};

/// One of our bots, for someone else's program to ask.
class Service {
 public:
  virtual ~Service() = default;

  virtual Json greeting() const = 0;
  /// Null for a message that needs no answer. Throws an Error for a bad one, which then changes nothing.
  virtual Json answer(const JsonReader& message) = 0;
  virtual bool has_ended() const = 0;
};

/// A way of talking to bots that a game's players already use. `ID:COMMAND` takes a seat, and `ochi ID` is our bot.
struct Protocol {
  std::string_view id;
  std::string_view about;
  /// For both, a `think_ms` of zero means the usual time.
  std::unique_ptr<Brain> (*make_brain)(std::unique_ptr<Program> program, int think_ms);
  std::unique_ptr<Service> (*make_service)(int think_ms);
};

}  // namespace ochi
