#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <string>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/random.hpp"
#include "match/match.hpp"

namespace ochi {

/// GoogleTest reserves the name `Setup` inside tests.
using MatchSetup = Setup;

inline const std::filesystem::path source_dir = OCHI_SOURCE_DIR;

inline std::string contents(const std::filesystem::path& path) { return read_file(path, 1 << 26); }

inline std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
  return text.replace(text.find(old_part), old_part.size(), new_part);
}

inline testing::AssertionResult mentions(const std::string& text, std::string_view part) {
  if (text.contains(part)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << '"' << text << "\" lacks \"" << part << '"';
}

template <class Action>
testing::AssertionResult refuses(const Action& action, std::string_view cause) {
  try {
    action();
  } catch (const Error& error) {
    return mentions(error.what(), cause);
  }
  return testing::AssertionFailure() << "no Error about " << cause;
}

class TempFolder {
 public:
  TempFolder() {
    std::string pattern = (std::filesystem::temp_directory_path() / "ochi-落ち物-XXXXXX").string();
    path = mkdtemp(pattern.data());
  }
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder() { std::filesystem::remove_all(path); }

  std::filesystem::path path;
};

/// What a monkey does in one tick: anything that a replay may hold, short of giving up.
inline Inputs monkey_inputs(Random& random, const Game& game) {
  Inputs inputs;
  while (random.percent(22)) {
    const int roll = random.below(100);
    if (roll < 78 && !game.actions.empty()) {
      inputs.push_back({static_cast<Input::Kind>(roll % 2), random.below(static_cast<int>(game.actions.size()))});
    } else if (roll < 94) {
      const int reach = random.percent(10) ? max_coordinate : 600;
      inputs.push_back(
          {static_cast<Input::Kind>(2 + roll % 3), 0, {random.between(-reach, reach), random.between(-reach, reach)}});
    } else {
      inputs.push_back(roll < 99 ? Input{Input::Kind::command, random.below(300)} : Input{Input::Kind::undo});
    }
  }
  return inputs;
}

}  // namespace ochi
