#pragma once

#include <memory>
#include <span>
#include <vector>

#include "draw/canvas.hpp"
#include "match/game.hpp"
#include "sound/synth.hpp"
#include "stage/editor.hpp"

// The table that a game's view fills in.
namespace ochi {

/// One board's sounds, placed and scaled for where it is.
struct BoardSpeaker {
  Speaker* speaker = nullptr;
  float volume = 1;
  float pan = 0;

  void play(const Cue& cue, float semitones = 0, float loudness = 1) const {
    if (speaker) speaker->play(cue, semitones, volume * loudness, pan);
  }

  /// The cue that a table of pairs has for this kind of event, if any.
  template <class Kind, class Table>
  void play_for(Kind kind, const Table& cues) const {
    for (const auto& [happening, cue] : cues) {
      if (happening == kind) play(*cue);
    }
  }
};

struct Moment {
  /// How far the time is from the last tick to the next.
  float fraction = 0;
  /// No shake and no flashes.
  bool calm = false;
  /// Since the last frame. The stage fills it in.
  float seconds = 0;
  /// A move is drawn on the board next, so the game's own suggestion keeps out of its way.
  bool has_mark = false;
  /// A position to study, with no guide or cursor of the player's.
  bool is_diagram = false;
};

/// Where a view has put the parts of its board that the stage refers to.
struct BoardPlaces {
  /// All that it draws.
  Rect whole;
  /// The field of play.
  Rect field;
  /// Where attacks fly to.
  Vec tray;
  /// At a shared board: where each seat's name goes.
  std::array<Rect, max_seats> names{};
};

/// Shows a board. It keeps only effects, so a new view can start at any tick.
class BoardView {
 public:
  virtual ~BoardView() = default;

  /// Once, before anything else, for a view whose layout depends on the mode.
  virtual void prepare(const Seen& /*seen*/) {}
  /// Chooses a layout within `area`. `faces_left` where its rival is on that side.
  virtual BoardPlaces arrange(Rect area, bool faces_left) = 0;
  virtual void react(const Event& event, const BoardSpeaker& speaker) = 0;
  /// Ages the effects.
  virtual void advance(float seconds) = 0;
  virtual void draw(Canvas& canvas, const Seen& seen, Moment moment) = 0;
  /// On what `draw` has just drawn: one of the seat's moves, with the shapes of marks.hpp.
  virtual void draw_move(Canvas& canvas, const Seen& seen, Move move, Paint paint) const = 0;
  /// One of this board's attacks, in flight.
  virtual void draw_attack(Canvas& canvas, const Attack& attack, Vec centre, Posture posture) const = 0;
  virtual BoardPoint locate(Vec point) const = 0;
};

struct Look {
  const Game* game;
  std::unique_ptr<BoardView> (*make_view)();
  std::vector<const Cue*> cues;
  /// For a game that has a notation.
  std::unique_ptr<Editor> (*make_editor)() = nullptr;
  /// For a game with pages or questions: whether a button does nothing on the one that the seat sees.
  bool (*ignores)(const Seen& seen, Action::Role role) = nullptr;
  /// For a game that can be resumed: how far a saved one has come, in a few words.
  std::string (*progress_text)(const Seen& seen, Language language) = nullptr;
  /// The id of the stat that is a seat's place at the end. Online, the server's verdict is shown for it.
  std::string_view place_stat{};
};

using Looks = std::span<const Look* const>;

inline const Look& look_of(Looks looks, const Game& game) { return **std::ranges::find(looks, &game, &Look::game); }

}  // namespace ochi
