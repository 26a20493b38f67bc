#pragma once

#include <initializer_list>

#include "match/game.hpp"

// Entries of a game's table that falling games have in common.
namespace ochi {

std::vector<Action> usual_actions(std::initializer_list<Action::Role> roles);

/// One that keeps no records allows undo.
Mode solo_mode(std::string_view id, Text name, Text about, std::vector<const Option*> options, Mode::Record record);

/// Against a CPU, against a person, and between CPUs. Games that have these can meet in them.
std::vector<Mode> versus_modes(Text about, const std::vector<const Option*>& options);

/// How a falling game's CPU levels play.
struct Level {
  Pace pace;
  std::unique_ptr<Brain> (*make_brain)(std::uint64_t seed, int think_ms);
};

/// `cpu:1` to `cpu:5`, and `cpu:max`.
std::vector<Bot> usual_bots(const std::array<Level, 6>& levels);

}  // namespace ochi
