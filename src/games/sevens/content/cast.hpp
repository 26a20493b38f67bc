#pragma once

#include <cstdint>

#include "core/text.hpp"

namespace ochi::sevens {

/// Who sits in a seat. It changes only what is shown. A guest is a person at another screen.
enum class Character : std::uint8_t { chick, bear, tiger, rabbit, cat, fox, frog, panda, owl, person, guest, program };
inline constexpr int cpu_character_count = static_cast<int>(Character::person);
inline constexpr int character_count = static_cast<int>(Character::program) + 1;

/// When a CPU has something to say. Each is open to all, so talk never gives a hand away.
enum class Occasion : std::uint8_t { greeting, passing, joking, robbed, finishing, losing };
inline constexpr int occasion_count = static_cast<int>(Occasion::losing) + 1;

/// Empty for people and programs.
Text remark_of(Character character, Occasion occasion);

}  // namespace ochi::sevens
