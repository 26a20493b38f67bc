#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "match/setup.hpp"

namespace ochi {

inline constexpr int max_volume = 10;

/// What was last chosen on a mode's screen.
struct ModeChoice {
  /// Both by seat. A player of another game is `GAME/PLAYER`.
  std::vector<std::string> players;
  std::vector<Options> options;
  int rounds_to_win = 1;
  /// From the editor.
  std::string position{};

  friend bool operator==(const ModeChoice&, const ModeChoice&) = default;
};

/// By action id, the names of its keys or buttons.
using ActionBindings = std::map<std::string, std::vector<std::string>>;

struct GameSettings {
  bool was_taught = false;
  std::string last_mode;
  std::map<std::string, ModeChoice> modes;
  /// By profile. Only those that the player has changed.
  std::map<std::string, ActionBindings> bindings;
  /// The options that belong to a person: the first one's, and the second's where two play.
  std::array<Options, 2> personal;

  friend bool operator==(const GameSettings&, const GameSettings&) = default;
};

struct Settings {
  /// Nothing follows the system.
  std::optional<Language> language;
  int music_volume = 7;
  int sound_volume = 8;
  bool calm = false;
  bool fullscreen = false;
  std::string last_game;
  std::map<std::string, GameSettings> games;

  GameSettings& of(std::string_view game) { return games[std::string(game)]; }
  friend bool operator==(const Settings&, const Settings&) = default;
};

/// `theirs`, with the changes that lead from `base` to `ours`.
Settings merged(Settings base, const Settings& ours, Settings theirs);

std::string write_settings(const Settings& settings);
/// What is left out has its default. Throws an Error that names what is wrong.
Settings read_settings(std::string_view text);

}  // namespace ochi
