#pragma once

#include <initializer_list>

#include "match/game.hpp"

// Entries of a game's table that falling games have in common.
namespace ochi {

inline constexpr Text in_frames{"{} f", "{}フレーム"};
inline constexpr Text instant_text{"Instant", "一瞬"};
inline constexpr Text none_text{"None", "なし"};

/// Labels: a word for zero, and then the numbers from 1.
std::vector<Text> counted(Text zero, Text pattern, int last);

/// These belong to a person, and keep no records of their own.
Option personal_option(std::string_view id, Text name, Text about, std::vector<Text> labels, int initial);
Option personal_switch(std::string_view id, Text name, Text about, bool initial);
Option shift_delay_option(int initial);
Option shift_interval_option(int initial);

std::vector<Action> usual_actions(std::initializer_list<Action::Role> roles);

/// The four of `Direction`, and one to choose with.
std::vector<Action> cursor_actions(Text select);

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
