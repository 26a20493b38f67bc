#pragma once

#include <string_view>

// libFuzzer's targets. An Error from a reader is an answer; all else is a fault.
namespace ochi::fuzz {

/// Longer matches find nothing new, and slow the search.
inline constexpr int most_ticks = 3000;

void fuzz_server(std::string_view script);
void fuzz_client(std::string_view script);

void fuzz_replay(std::string_view text);
/// Nicknames, invitations and addresses.
void fuzz_text(std::string_view text);
/// Settings, records, the account and saved games.
void fuzz_store(std::string_view text);
/// A line each for the game, the mode, the players, an option and the seed, and then a starting position.
void fuzz_request(std::string_view text);
/// A game on one line, and then an input of `ochi sim`.
void fuzz_sim(std::string_view text);
/// A game on one line, and then the answers of a program in a seat.
void fuzz_answers(std::string_view text);
/// A game on one line, and then what a front end says to our bot.
void fuzz_service(std::string_view text);

}  // namespace ochi::fuzz
