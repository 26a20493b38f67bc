#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/catalogue.hpp"
#include "ochi/commands.hpp"
#include "ochi/table.hpp"
#include "players/roster.hpp"

namespace ochi::cli {

int list_games(Output output) {
  Json games = Json::array();
  Table table{{"game", "modes", "players", "options"}};
  for (const Game* game : catalogue()) {
    std::vector<std::string_view> modes;
    std::vector<std::string_view> options;
    std::ranges::transform(game->modes, std::back_inserter(modes), &Mode::id);
    std::ranges::transform(options_of(*game), std::back_inserter(options), &Option::id);
    const std::vector<std::string_view> players = player_names(*game);
    games.push_back({{"id", game->id}, {"modes", modes}, {"players", players}, {"options", options}});
    table.push_back({std::string(game->id), fmt::format("{}", fmt::join(modes, " ")),
                     fmt::format("{} {}", fmt::join(players, " "), fmt::join(program_forms(*game), " ")),
                     fmt::format("{}", fmt::join(options, " "))});
  }
  if (output == Output::json) {
    fmt::print("{}\n", to_line({{"games", games}}));
  } else {
    print_table(table);
  }
  return 0;
}

}  // namespace ochi::cli
