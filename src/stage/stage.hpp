#pragma once

#include <optional>
#include <vector>

#include "draw/particles.hpp"
#include "match/match.hpp"
#include "stage/look.hpp"

namespace ochi {

/// Shows a whole match: its boards, their names, attacks in flight, the countdown and each round's end.
class Stage {
 public:
  enum class Style : std::uint8_t { full, boards_only };

  /// `speaker` may be null, for silence.
  Stage(const Match& match, Looks looks, Speaker* speaker, Style style = Style::full);

  /// After each tick.
  void follow() { follow(match_.events_for(viewer_), match_.tick()); }
  /// For a match that is a guess past `settled_tick`. The end of a round is not announced until it is sure.
  void follow(std::span<const Event> events, int settled_tick);
  /// With a match that trails this one, or null.
  void draw_rivals_from(const Match* late) { late_ = late; }
  /// Of two boards, one above the other, turns the upper one round for someone at the far side of the screen.
  void set_face_to_face(bool is_on) { is_face_to_face_ = is_on; }
  /// Shows a move on the seat's board, until it is replaced.
  void mark(int seat, std::optional<Move> move) { marks_[seat] = move; }
  /// Shows the match as this seat sees it, whoever plays there.
  void look_from(int seat) {
    viewer_ = seat;
    has_fixed_viewer_ = true;
    reset();
  }
  /// Drops all effects, after a jump in time.
  void reset();
  void advance(float seconds);
  void draw(Canvas& canvas, Rect area, Moment moment);

  /// Whether a point of the last frame is on a seat's board, and where on it.
  bool is_on_board(int seat, Vec point) const;
  BoardPoint locate(int seat, Vec point) const;

 private:
  struct Shown {
    std::unique_ptr<BoardView> view;
    BoardPlaces places{};
    /// Set while it is turned round.
    std::optional<Vec> pivot{};

    /// Between the view's places and the screen's, either way.
    Vec turned(Vec point) const { return pivot ? point.turned_about(*pivot) : point; }
  };

  void arrange(Rect area);
  void announce_phase(int settled_tick);
  void play(const Cue& cue) const;
  void draw_board(Canvas& canvas, int board, int viewer, Moment moment);
  void draw_name(Canvas& canvas, int seat) const;
  void draw_flights(Canvas& canvas, float fraction) const;
  void draw_countdown(Canvas& canvas, Rect area, float fraction) const;
  void draw_verdict(Canvas& canvas, int seat, float age) const;

  const Match& match_;
  const Match* late_ = nullptr;
  Looks looks_;
  Speaker* speaker_;
  Style style_;
  /// The one person who plays, or `onlooker`.
  int viewer_;
  bool has_fixed_viewer_ = false;
  std::vector<Shown> boards_;
  std::array<std::optional<Move>, max_seats> marks_{};
  bool is_face_to_face_ = false;
  float time_ = 0;
  float undrawn_seconds_ = 0;
  int round_ = 0;
  int undo_count_ = 0;
  /// When the end of this round was announced.
  std::optional<int> verdict_tick_;
  Particles confetti_;
};

}  // namespace ochi
