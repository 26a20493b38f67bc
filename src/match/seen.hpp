#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/json.hpp"
#include "match/encoding.hpp"
#include "match/input.hpp"

namespace ochi {

/// Stands in for a seat number: someone who sees only what is open to all.
inline constexpr int onlooker = -1;
inline constexpr int no_action = -1;

/// What one seat knows of a board. Views and bots are given this and nothing else.
class Seen {
 public:
  virtual ~Seen() = default;

  /// The number of the decision that the seat faces now, if any. A new decision has a new number.
  virtual std::optional<int> decision() const = 0;
  /// Not empty while there is a decision.
  virtual std::vector<Move> legal_moves() const = 0;
  /// Adds the next press on the way to a move, as a person would make it. False once the move can no longer be made.
  virtual bool steer(Move move, Inputs& inputs) const = 0;

  virtual Json describe() const = 0;
  virtual Json describe(Move move) const = 0;
  /// Reads what `describe` wrote. The move may still be illegal.
  virtual Move read_move(const JsonReader& move) const = 0;

  /// Those of the game's `Encoding`, with which `encode` fills `out`.
  virtual std::span<const Part> parts() const = 0;
  virtual void encode(std::span<float> out) const = 0;
  /// For each of `legal_moves`, its own action of the `Encoding`, or `no_action`.
  virtual std::vector<int> actions_for(std::span<const Move> legal) const { return {legal.begin(), legal.end()}; }
};

/// For a game whose seats see a plain value.
template <class Scene>
class SeenScene : public Seen {
 public:
  explicit SeenScene(const Scene& scene) : scene_(scene) {}

  const Scene& scene() const { return scene_; }

 protected:
  Scene scene_;
};

}  // namespace ochi
