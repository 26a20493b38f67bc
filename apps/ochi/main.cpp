#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "games/catalogue.hpp"
#include "ochi/commands.hpp"
#include "ochi/listen.hpp"
#include "ochi/serve.hpp"

namespace ochi::cli {
namespace {

constexpr int bad_input_status = 1;
constexpr int usage_status = 2;

/// For a wrong name in an argument, which is wrong usage and not bad input.
template <class Read>
auto argument(Read read) {
  try {
    return read();
  } catch (const Error& error) {
    throw CLI::ValidationError(error.what());
  }
}

int run(int argc, char** argv) {
  CLI::App app("Ochimono without a window: rules, benchmarks, bot matches, replays and the server.", "ochi");
  app.set_version_flag("--version", OCHI_VERSION);
  app.require_subcommand(0, 1);
  app.fallthrough();
  bool json = false;
  app.add_flag("--json", json, "Print one JSON object, not a table");
  const auto output = [&] { return json ? Output::json : Output::table; };

  int status = 0;
  std::string game;
  std::string file;
  const auto named_game = [&] { return argument([&] { return &find_game(catalogue(), game); }); };

  app.add_subcommand("games", "List games, modes and players")->callback([&] { status = list_games(output()); });

  CLI::App* command = app.add_subcommand("sim", "Answer each JSON line with what the rules make of it");
  command->add_option("GAME", game)->required();
  command->add_option("FILE", file, "Default: standard input");
  command->callback([&] { status = simulate(*named_game(), file); });

  int milliseconds = 1000;
  command = app.add_subcommand("bench", "Measure the rules on one thread");
  CLI::Option* benched = command->add_option("GAME", game, "Default: every game");
  command->add_option("--input", file, "Lines as for sim. Default: samples of random play")->needs(benched);
  command->add_option("--ms", milliseconds, "How long to measure")
      ->check(CLI::Range(1, 600'000))
      ->capture_default_str();
  command->callback(
      [&] { status = bench(game.empty() ? nullptr : named_game(), file, milliseconds / 1000.0, output()); });

  ArenaRequest request;
  std::string seed = "1";
  int threads = 0;
  command = app.add_subcommand("arena", "Let bots play, and compare them");
  command->add_option("GAME", request.match.game)->required();
  command
      ->add_option("--players", request.match.players,
                   "A[,B...], as `ochi games` lists them. GAME/A plays another game")
      ->required();
  command->add_option("--games", request.games)->capture_default_str();
  command->add_option("--seed", seed)->capture_default_str();
  command->add_option("--mode", request.match.mode);
  command->add_option("--option", request.match.options, "ID=VALUE, or ID=A,B by player")->allow_extra_args(false);
  command->add_option("--position", request.match.position, "A starting position, in the game's notation");
  command->add_option("--pieces", request.pieces, "Stop each player after this many moves")->check(CLI::PositiveNumber);
  command->add_option("--think-ms", request.think_ms, "For a move of cpu:max, or of a protocol's bot")
      ->check(CLI::PositiveNumber);
  command->add_option("--ticks-per-move", request.ticks_per_move, "Hold all players to one speed. A tick is 1/60 s")
      ->check(CLI::PositiveNumber);
  command->add_option("--threads", threads, "Default: one for each core")->check(CLI::Range(1, max_threads));
  command->add_option("--save", request.save_folder, "A folder for one replay a game");
  command->callback([&] {
    request.seed = argument([&] { return parse_seed(seed); });
    status = hold_arena(argument([&] { return Arena(request, catalogue()); }), threads, output());
  });

  command = app.add_subcommand("replay", "Play a replay through and check its hashes");
  command->add_option("FILE", file)->required();
  command->callback([&] { status = check_replay(file, output()); });

  command = app.add_subcommand("review", "List the mistakes that the coach finds in a replay");
  command->add_option("FILE", file)->required();
  command->callback([&] { status = review_replay(file, output()); });

  ServeRequest serving;
  std::string listen = "127.0.0.1:8080";
  server::Limits& limits = serving.hosting.limits;
  command = app.add_subcommand("serve", "Serve the web game and online play");
  command->add_option("--listen", listen, "HOST:PORT. Port 0 takes any that is free")->capture_default_str();
  command->add_option("--data", serving.data_folder, "The database's folder. Default: ~/.local/share/ochimono-server");
  command->add_option("--web", serving.web_folder, "The web build. Default: build/web, if it has been built");
  for (const auto& [name, limit] : {std::pair{"--max-connections", &limits.connections},
                                    {"--max-per-address", &limits.connections_per_origin},
                                    {"--max-rooms", &limits.rooms}}) {
    command->add_option(name, *limit)->check(CLI::Range(1, 1'000'000))->capture_default_str();
  }
  command->callback([&] {
    argument([&] { read_listen(listen, serving.hosting); });
    status = serve(serving);
  });

  for (const Game* each : catalogue()) {
    for (const Protocol& protocol : each->protocols) {
      command = app.add_subcommand(std::string(protocol.id), std::string(protocol.about));
      command->add_option("--think-ms", request.think_ms, "The budget for a move")->check(CLI::Range(1, most_think_ms));
      command->callback([&] { status = speak(protocol, request.think_ms); });
    }
  }

  take_only_decimals(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : usage_status;
  }
  if (app.get_subcommands().empty()) {
    fmt::print(stderr, "{}", app.help());
    return usage_status;
  }
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw Error("cannot write to standard output");
  return status;
}

}  // namespace
}  // namespace ochi::cli

int main(int argc, char** argv) {
  try {
    return ochi::cli::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "ochi: %s\n", error.what());
    return ochi::cli::bad_input_status;
  }
}
