#include "store/settings.hpp"

#include <nlohmann/json.hpp>

#include "match/board.hpp"
#include "match/options_json.hpp"

namespace ochi {
namespace {

constexpr std::string_view settings_format = "ochimono settings";
constexpr int settings_version = 2;
constexpr std::array<std::string_view, 3> language_names{"en", "ja", "auto"};
constexpr std::size_t most_keys_per_action = 8;

std::vector<std::string> read_names(const JsonReader& list, std::size_t most) {
  std::vector<std::string> names;
  for (const JsonReader& name : list.items(most)) names.push_back(normalised(name.string()));
  return names;
}

ModeChoice read_choice(const JsonReader& json) {
  json.allow_only({"players", "options", "rounds_to_win", "position"});
  ModeChoice choice{read_names(json["players"], max_seats), {}, json["rounds_to_win"].integer(1, max_rounds_to_win)};
  for (const JsonReader& options : json["options"].items(max_seats)) choice.options.push_back(read_options(options));
  if (const auto position = json.find("position")) choice.position = position->string(max_position_bytes);
  return choice;
}

GameSettings read_game(const JsonReader& json) {
  json.allow_only({"was_taught", "last_mode", "modes", "bindings", "personal"});
  GameSettings game;
  if (const auto taught = json.find("was_taught")) game.was_taught = taught->boolean();
  if (const auto mode = json.find("last_mode")) game.last_mode = normalised(mode->string());
  if (const auto modes = json.find("modes")) {
    for (const auto& [id, choice] : modes->members()) game.modes[normalised(id)] = read_choice(choice);
  }
  if (const auto profiles = json.find("bindings")) {
    for (const auto& [profile, actions] : profiles->members()) {
      for (const auto& [action, keys] : actions.members()) {
        game.bindings[normalised(profile)][normalised(action)] = read_names(keys, most_keys_per_action);
      }
    }
  }
  if (const auto people = json.find("personal")) {
    std::ranges::transform(people->items(game.personal.size()), game.personal.begin(), read_options);
  }
  return game;
}

}  // namespace

Settings merged(Settings base, const Settings& ours, Settings theirs) {
  const auto keep_changes = [](const auto& before, const auto& after, auto& into, auto... parts) {
    ((into.*parts = after.*parts != before.*parts ? after.*parts : into.*parts), ...);
  };
  keep_changes(base, ours, theirs, &Settings::language, &Settings::music_volume, &Settings::sound_volume,
               &Settings::calm, &Settings::fullscreen, &Settings::last_game);
  for (const auto& [id, game] : ours.games) {
    keep_changes(base.of(id), game, theirs.of(id), &GameSettings::was_taught, &GameSettings::last_mode,
                 &GameSettings::modes, &GameSettings::bindings, &GameSettings::personal);
  }
  return theirs;
}

std::string write_settings(const Settings& settings) {
  Json games = Json::object();
  for (const auto& [id, game] : settings.games) {
    Json modes = Json::object();
    for (const auto& [mode, choice] : game.modes) {
      modes[mode] = {{"players", choice.players}, {"options", choice.options}, {"rounds_to_win", choice.rounds_to_win}};
      if (!choice.position.empty()) modes[mode]["position"] = choice.position;
    }
    games[id] = {{"was_taught", game.was_taught},
                 {"last_mode", game.last_mode},
                 {"modes", modes},
                 {"bindings", game.bindings},
                 {"personal", game.personal}};
  }
  const Json file{
      {"format", settings_format},
      {"version", settings_version},
      {"language", settings.language ? language_names[static_cast<int>(*settings.language)] : language_names[2]},
      {"music_volume", settings.music_volume},
      {"sound_volume", settings.sound_volume},
      {"calm", settings.calm},
      {"fullscreen", settings.fullscreen},
      {"last_game", settings.last_game},
      {"games", games}};
  return file.dump(2) + '\n';
}

Settings read_settings(std::string_view text) {
  const JsonReader file = JsonReader::parse(text);
  require_format(file, settings_format, settings_version);
  file.allow_only(
      {"format", "version", "language", "music_volume", "sound_volume", "calm", "fullscreen", "last_game", "games"});
  Settings settings;
  if (const auto language = file.find("language")) {
    if (const int index = language->choice(language_names); index < 2) settings.language = static_cast<Language>(index);
  }
  if (const auto volume = file.find("music_volume")) settings.music_volume = volume->integer(0, max_volume);
  if (const auto volume = file.find("sound_volume")) settings.sound_volume = volume->integer(0, max_volume);
  if (const auto calm = file.find("calm")) settings.calm = calm->boolean();
  if (const auto fullscreen = file.find("fullscreen")) settings.fullscreen = fullscreen->boolean();
  if (const auto game = file.find("last_game")) settings.last_game = normalised(game->string());
  if (const auto games = file.find("games")) {
    for (const auto& [id, game] : games->members()) settings.games[normalised(id)] = read_game(game);
  }
  return settings;
}

}  // namespace ochi
