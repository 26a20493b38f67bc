#pragma once

#include <array>
#include <string>
#include <vector>

#include "match/game.hpp"
#include "store/settings.hpp"

// Which physical key or gamepad button does which action.
namespace ochi {

/// One person has the whole keyboard; two have a half each.
enum class Profile : std::uint8_t { solo, left_half, right_half, gamepad };
inline constexpr int profile_count = 4;
inline constexpr std::array<Text, profile_count> profile_names{{{"Keyboard", "キーボード"},
                                                                {"Player 1 keys", "1Pのキー"},
                                                                {"Player 2 keys", "2Pのキー"},
                                                                {"Gamepad", "ゲームパッド"}}};

/// The game's actions in their order, and then the hint, unless it has that among them.
std::vector<const Action*> controls_of(const Game& game);

/// Scancodes, or gamepad buttons.
std::vector<int> bound_codes(const GameSettings& settings, Profile profile, const Action& action);

/// Throws an Error for a profile, action or key that does not exist.
void check_bindings(const GameSettings& settings, const Game& game);

/// Makes `code` the action's only key. An action that would be left with none gets this one's old keys.
/// Returns the other action that had the key, if any.
const Action* rebind(GameSettings& settings, const Game& game, Profile profile, const Action& action, int code);
void reset_bindings(GameSettings& settings, Profile profile);

/// What is printed on the key in the user's layout.
std::string code_label(Profile profile, int code);

}  // namespace ochi
