#pragma once

#include "core/inline_vector.hpp"
#include "games/sevens/rules/table.hpp"
#include "match/cursor_keys.hpp"

namespace ochi::sevens {

/// The first four are those of `Direction`.
enum class Button : std::uint8_t { left, right, up, down, select, back, pass_turn };

/// Something to point at: a card in the hand, a place on the table or the pass, each numbered as its move is; or one of
/// the buttons below.
using Target = int;
inline constexpr Target no_target = -1;
inline constexpr Target yes_button = pass + 1;
inline constexpr Target back_button = pass + 2;

constexpr BoardPoint point_on(Target target) { return {target, 1}; }
constexpr Target target_at(BoardPoint point) {
  return point.y == 1 && point.x >= 0 && point.x <= back_button ? point.x : no_target;
}

/// Turns one turn's keys and pointing into a move.
class Chooser {
 public:
  /// `covered` keeps a hand face down until its owner has the screen. `doubting` asks before a move that puts one out.
  enum class Step : std::uint8_t { covered, choosing, aiming, doubting };

  struct Outcome {
    enum class Kind : std::uint8_t { nothing, cursor_moved, refused, chosen };

    Kind kind = Kind::nothing;
    Move move = pass;
  };

  Chooser() = default;
  Chooser(const Table& table, Cards hand, bool is_covered);

  Outcome read(const Input& input);
  Outcome repeat(const Controls& controls);

  Step step() const { return step_; }
  Target cursor() const { return cursor_; }
  /// The move that it asks about.
  Move doubted() const { return doubted_; }
  /// What to point at next, on the way to a move.
  Target way_to(Move move) const;

  void hash_into(Hasher& hasher) const {
    hasher.add(table_, hand_, step_, cursor_, grasped_.has_value(), grasped_.value_or(0), doubted_, keys_);
  }

 private:
  using Targets = InlineVector<Target, card_codes>;

  Targets targets() const;
  void enter(Step step);
  Outcome press(Button button);
  Outcome point(const Input& input);
  Outcome slide(Direction direction);
  Outcome activate(Target target);
  Outcome propose(Move move);

  Table table_;
  Cards hand_ = 0;
  Step step_ = Step::choosing;
  Target cursor_ = no_target;
  /// Where a pointer went down in this step, until it lifts.
  std::optional<Target> grasped_;
  Move doubted_ = pass;
  CursorKeys keys_;
};

}  // namespace ochi::sevens
