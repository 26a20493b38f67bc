#include "store/saved_game.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "match/options_json.hpp"

namespace ochi {
namespace {

constexpr std::string_view save_format = "ochimono save";
constexpr int save_version = 1;

}  // namespace

std::string write_saved_game(const SavedGame& saved) {
  const SeatSetup& seat = saved.setup.seats[0];
  Json file{{"format", save_format},    {"version", save_version}, {"game", seat.game},
            {"mode", saved.setup.mode}, {"options", seat.options}, {"recorded_score", saved.recorded_score},
            {"position", seat.position}};
  if (saved.used_hint) file["used_hint"] = true;
  return file.dump(2) + '\n';
}

SavedGame read_saved_game(std::string_view text, const Game& game, const Mode& mode) {
  const JsonReader file = JsonReader::parse(text);
  require_format(file, save_format, save_version);
  file.allow_only({"format", "version", "game", "mode", "options", "recorded_score", "position", "used_hint"});
  file["game"].choice({&game.id, 1});
  file["mode"].choice({&mode.id, 1});
  const SeatSetup seat{std::string(game.id), std::string(mode.players[0]), read_options(file["options"]),
                       file["position"].string(max_position_bytes)};
  if (seat.position.empty()) file["position"].fail("is empty");
  const Setup setup{std::string(mode.id), {seat}};
  SavedGame saved{setup, file["recorded_score"].integer(0, std::numeric_limits<int>::max())};
  if (const auto used_hint = file.find("used_hint")) saved.used_hint = used_hint->boolean();
  for (const auto& [id, value] : seat.options) find_option(mode.options, id).check(value);
  game.make_board({mode, saved.setup.seats, 0});
  return saved;
}

}  // namespace ochi
