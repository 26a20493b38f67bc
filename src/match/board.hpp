#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

#include "core/hash.hpp"
#include "match/attack.hpp"
#include "match/seen.hpp"

namespace ochi {

inline constexpr int max_seats = 6;
inline constexpr int max_stats = 8;

/// Something that happened, for views to show. (tick, seat, index) names it, also after a rollback.
struct Event {
  int tick = 0;
  int seat = 0;
  int index = 0;
  /// The game gives these their meaning.
  int kind = 0;
  std::array<int, 3> values{};
  /// Only `seat` may learn of it.
  bool secret = false;

  friend bool operator==(const Event&, const Event&) = default;
};

struct Controls {
  std::span<const Input> inputs;
  /// A bit for each action that is down after those inputs.
  std::uint32_t held = 0;

  template <class Button>
  bool is_held(Button button) const {
    return (held >> static_cast<int>(button) & 1) != 0;
  }
};

/// A board's link to its match during one tick. Seats are counted from the board's first.
struct Exchange {
  std::span<const Controls> controls;
  std::span<const Attack> received;
  std::vector<Attack>& sent;
  std::vector<Event>& events;
  /// False where no view follows, so that events may be left out.
  bool is_heard = true;

  template <class Kind>
  void report(Kind kind, std::array<int, 3> values = {}) const {
    if (is_heard) events.push_back({.kind = static_cast<int>(kind), .values = values});
  }
};

struct Standing {
  enum class State : std::uint8_t { playing, finished, lost };

  State state = State::playing;
  int score = 0;
  /// Decisions that have been played out.
  int moves = 0;
  int attack_sent = 0;
  /// In the order of the game's `stats`.
  std::array<int, max_stats> stats{};
  /// The time played. The board's own hash covers it.
  int ticks = 0;

  void hash_into(Hasher& hasher) const { hasher.add(state, score, moves, attack_sent, stats); }
};

using Bytes = std::vector<std::byte>;

/// One board in play, tick by tick: one seat's own, or a table that all seats share.
class Board {
 public:
  virtual ~Board() = default;

  /// Must take any input at any time, since replays come from outside.
  virtual void tick(const Exchange& exchange) = 0;
  virtual Standing standing(int seat) const = 0;
  /// `seat` may be `onlooker`.
  virtual std::unique_ptr<const Seen> seen_by(int seat) const = 0;
  // These two spare the copy that `seen_by` makes.
  /// True only where the seat faces no decision.
  virtual bool is_busy(int /*seat*/) const { return false; }
  virtual void encode(int seat, std::span<float> out) const { seen_by(seat)->encode(out); }

  virtual std::unique_ptr<Board> clone() const = 0;
  virtual Bytes save() const = 0;
  /// Takes only what `save` gave, in the same program.
  virtual void load(const Bytes& saved) = 0;
  virtual void hash_into(Hasher& hasher) const = 0;

  /// In a mode that can be resumed: the starting position that goes on from here, with any move under way played out.
  /// Empty once the game is over.
  virtual std::string bookmark() const { return {}; }

  /// Names a rule that the state breaks, or is null.
  virtual const char* broken_invariant() const = 0;
};

/// A board whose whole state is one plain value.
template <class State, class Base = Board>
class ValueBoard : public Base {
  static_assert(std::is_trivially_copyable_v<State>);

 public:
  explicit ValueBoard(const State& start) : state_(start) {}

  Bytes save() const final {
    const auto bytes = std::as_bytes(std::span(&state_, 1));
    return {bytes.begin(), bytes.end()};
  }
  void load(const Bytes& saved) final { std::memcpy(&state_, saved.data(), sizeof state_); }
  void hash_into(Hasher& hasher) const final { hasher.add(state_); }

 protected:
  State& state() { return state_; }
  const State& state() const { return state_; }

 private:
  State state_;
};

}  // namespace ochi
