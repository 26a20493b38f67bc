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
/// As that, for the inputs that ask for a new puzzle or a whole round.
void fuzz_searches(std::string_view text);
/// A game on one line, and then the answers of a program in a seat.
void fuzz_answers(std::string_view text);
/// A game on one line, and then what a front end says to our bot.
void fuzz_service(std::string_view text);
/// A line each for the game, the mode and whether it takes buttons, and then a saved episode, or nothing for a new one.
void fuzz_episode(std::string_view text);

void fuzz_listen(std::string_view text);
void fuzz_size(std::string_view text);
/// A line that is empty for the keyboard, and then the name of a key or button.
void fuzz_keys(std::string_view text);
/// A file of JSON lines. Its first ~ stands for nearly as many spaces as a line may have.
void fuzz_lines(std::string_view text);

}  // namespace ochi::fuzz
