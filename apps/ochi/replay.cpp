#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/catalogue.hpp"
#include "match/playback.hpp"
#include "ochi/commands.hpp"
#include "ochi/table.hpp"

namespace ochi::cli {

int check_replay(const std::string& file, Output output) {
  const Playback playback = Playback::open(file, catalogue());
  const Match& match = playback.match();
  const std::string hash = fmt::format("{:016x}", match.hash());
  const std::optional<int> winner = match.winner();
  const std::string_view outcome = !match.finished()         ? "unfinished"
                                   : match.seat_count() == 1 ? "ended"
                                   : winner                  ? "won"
                                                             : "draw";
  Json seats = Json::array();
  Table table{{"seat", "game", "player", "rounds", "score", "moves"}};
  for (int seat = 0; seat < match.seat_count(); ++seat) {
    const SeatSetup& sitter = match.setup().seats[seat];
    const Standing total = match.total(seat);
    const int rounds = match.progress().seats[seat].rounds_won;
    seats.push_back({{"game", sitter.game},
                     {"player", sitter.player},
                     {"rounds_won", rounds},
                     {"score", total.score},
                     {"moves", total.moves}});
    table.push_back({fmt::to_string(seat), sitter.game, excerpt(sitter.player), fmt::to_string(rounds),
                     fmt::to_string(total.score), fmt::to_string(total.moves)});
  }
  if (output == Output::json) {
    const Json result{{"outcome", outcome}, {"winner", winner ? Json(*winner) : Json()}, {"seats", seats}};
    fmt::print("{}\n", to_line({{"ticks", match.tick()}, {"hash", hash}, {"result", result}}));
  } else {
    print_table({{"ticks", fmt::to_string(match.tick())},
                 {"hash", hash},
                 {"result", outcome == "won" ? fmt::format("seat {} won", winner.value_or(0)) : std::string(outcome)}});
    fmt::print("\n");
    print_table(table);
  }
  return 0;
}

}  // namespace ochi::cli
