#include "arena/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace ochi {
namespace {

struct PlayerResults {
  std::string name;
  const Game* game;
  std::vector<PlayerResult> games{};
};

std::vector<PlayerResults> by_player(const Arena& arena, std::span<const GameResult> results) {
  std::vector<PlayerResults> players;
  for (const SeatSetup& seat : arena.setup().seats) {
    players.push_back(
        {qualified_player(seat, normalised(arena.request().match.game)), &find_game(arena.catalogue(), seat.game)});
    for (const GameResult& result : results) players.back().games.push_back(result.players.at(players.size() - 1));
  }
  return players;
}

template <class Measure>
Estimate estimate(const PlayerResults& player, Measure measure) {
  std::vector<Sample> samples;
  samples.reserve(player.games.size());
  for (const PlayerResult& game : player.games) samples.push_back(measure(game));
  return estimate_ratio(samples);
}

std::string with_interval(Estimate estimate, int decimals, double scale = 1) {
  const auto shown = [&](double value) { return fmt::format("{:.{}f}", value * scale, decimals); };
  if (std::isnan(estimate.low)) return shown(estimate.value);
  return fmt::format("{} ({} to {})", shown(estimate.value), shown(estimate.low), shown(estimate.high));
}

}  // namespace

ArenaReport report_on(const Arena& arena, std::span<const GameResult> results) {
  const std::vector<PlayerResults> players = by_player(arena, results);
  const std::string_view mode = arena.setup().mode;
  const int games = static_cast<int>(results.size());
  Json entries = Json::array();
  std::vector<std::vector<std::string>> table{
      {"player", "wins", "win % (95%)", "score (95%)", "attack a piece (95%)", "ms a move", "seconds"}};
  // Different games count different things, so a mixed match has them in its JSON alone.
  const bool shows_stats = std::ranges::count(players, players[0].game, &PlayerResults::game) == std::ssize(players);
  if (shows_stats) {
    for (const Stat& stat : players[0].game->stats) {
      if (includes(stat.modes, mode)) table[0].emplace_back(stat.id);
    }
  }

  for (const PlayerResults& player : players) {
    const int wins = static_cast<int>(std::ranges::count_if(player.games, &PlayerResult::won));
    const Estimate share = estimate_share(wins, games);
    const Estimate score = estimate(player, [](const PlayerResult& one) { return Sample{1.0 * one.standing.score}; });
    const Estimate attack = estimate(player, [](const PlayerResult& one) {
      return Sample{1.0 * one.standing.attack_sent, 1.0 * one.standing.moves};
    });
    const double milliseconds = estimate(player, [](const PlayerResult& one) { return one.thinking; }).value;
    const double seconds = estimate(player, [](const PlayerResult& one) {
                             return Sample{1.0 * one.standing.ticks / ticks_per_second};
                           }).value;
    table.push_back({player.name, fmt::to_string(wins), with_interval(share, 1, 100), with_interval(score, 0),
                     with_interval(attack, 2), fmt::format("{:.3f}", milliseconds), fmt::format("{:.0f}", seconds)});

    Json stats = Json::object();
    for (std::size_t i = 0; i < player.game->stats.size(); ++i) {
      const Stat& stat = player.game->stats[i];
      if (!includes(stat.modes, mode)) continue;
      const double mean = estimate(player, [&](const PlayerResult& one) {
                            return Sample{stat.value_of(one.standing.stats[i], one.standing.ticks)};
                          }).value;
      stats[stat.id] = mean;
      if (shows_stats) table.back().push_back(fmt::format("{:.1f}", mean));
    }
    entries.push_back({{"name", player.name},
                       {"wins", wins},
                       {"win_rate_interval", {share.low, share.high}},
                       {"score", score.value},
                       {"score_interval", {score.low, score.high}},
                       {"ms_per_move", milliseconds},
                       {"seconds", seconds},
                       {"attack_per_piece", attack.value},
                       {"attack_per_piece_interval", {attack.low, attack.high}},
                       {"forfeits", std::ranges::count_if(player.games, &PlayerResult::forfeited)},
                       {"stats", stats}});
    for (std::size_t i = 0; i < player.game->stats.size(); ++i) {
      const std::string_view id = player.game->stats[i].list_id;
      if (id.empty() || !includes(player.game->stats[i].modes, mode)) continue;
      for (const PlayerResult& one : player.games) entries.back()[id].push_back(one.standing.stats[i]);
    }
  }
  const bool has_failed = std::ranges::any_of(results, [](const GameResult& one) { return !one.troubles.empty(); });
  return {to_line({{"games", games}, {"players", entries}}), table, has_failed};
}

}  // namespace ochi
