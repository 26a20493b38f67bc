#pragma once

#include <functional>

#include "coach/take_over.hpp"
#include "match/playback.hpp"
#include "net/messages.hpp"
#include "ochimono/app/shell.hpp"
#include "players/live_match.hpp"

// Every screen, as the others know it.
namespace ochi {

std::unique_ptr<Screen> title_screen(Shell& shell);
std::unique_ptr<Screen> modes_screen(Shell& shell, const Game& game);
/// With `then`, it leads on to that match.
std::unique_ptr<Screen> lessons_screen(Shell& shell, const Game& game, std::optional<Setup> then = std::nullopt);
/// Without a seed, each rematch gets a new one, and a saved game goes on. Throws an Error where the match cannot start.
std::unique_ptr<Screen> play_screen(Shell& shell, const Setup& setup, std::optional<std::uint64_t> seed = std::nullopt);
/// It waits for the first press. Each retry starts from the same moment.
std::unique_ptr<Screen> take_over_screen(Shell& shell, TakeOver moment);
std::unique_ptr<Screen> replay_screen(Shell& shell, Playback playback);
std::unique_ptr<Screen> review_screen(Shell& shell, Replay replay);
std::unique_ptr<Screen> replays_screen(Shell& shell);
std::unique_ptr<Screen> records_screen(Shell& shell);
std::unique_ptr<Screen> settings_screen(Shell& shell, const Game& game);
std::unique_ptr<Screen> controls_screen(Shell& shell, const Game& game);
std::unique_ptr<Screen> handling_screen(Shell& shell, const Game& game);
std::unique_ptr<Screen> stages_screen(Shell& shell, const Game& game, const Mode& mode);
/// For the starting position of a mode that has an editor. With `pastes`, it starts from the clipboard.
std::unique_ptr<Screen> editor_screen(Shell& shell, const Setup& setup, bool pastes = false);

// Overlays of the play screen. `retry` closes both, and starts anew.
std::unique_ptr<Screen> pause_screen(Shell& shell, const Match& match, bool is_kept, std::function<void()> retry);

struct Ending {
  const Match& match;
  std::function<Replay()> replay;
  std::function<void()> retry;
  /// Empty unless there is a next stage.
  std::function<void()> go_on{};
  /// Where the score stands in the records, from 0.
  std::optional<int> place{};
  /// Why it sets no record, or empty.
  Text remark{};
  /// Online, the server's verdict.
  std::vector<net::Placing> placings{};
};
std::unique_ptr<Screen> results_screen(Shell& shell, Ending ending);

}  // namespace ochi
