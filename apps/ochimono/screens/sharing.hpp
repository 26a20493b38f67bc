#pragma once

#include <functional>

#include "match/match.hpp"
#include "match/replay.hpp"
#include "ochimono/app/shell.hpp"

// Text and replays that come from elsewhere, or go there.
namespace ochi {

inline constexpr Text paste_text{"Paste", "貼りつけ"};
inline constexpr Text cannot_paste_text{"That could not be pasted", "貼りつけできませんでした"};

/// The first seat whose game has a notation; a person's, if there is one.
std::optional<int> seat_to_copy(const Match& match);
/// Throws an Error where the notation cannot hold the board.
std::string position_text(const Match& match, int seat);

/// Says that it did, or why not.
void copy_text(Shell& shell, const std::function<std::string()>& text);

/// Opens the replay screen on a file, or says why not.
void watch_replay(Shell& shell, const std::filesystem::path& file);
void watch_replay(Shell& shell, const Replay& replay);
void review_replay(Shell& shell, const std::filesystem::path& file);

}  // namespace ochi
