#include <fmt/format.h>

#include <cstdlib>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "games/catalogue.hpp"
#include "match/playback.hpp"
#include "net/naming.hpp"
#include "players/exec_brain.hpp"
#include "players/live_match.hpp"
#include "players/request.hpp"
#include "players/roster.hpp"
#include "store/account.hpp"
#include "store/records.hpp"
#include "store/saved_game.hpp"
#include "store/settings.hpp"
#include "support.hpp"
#include "targets.hpp"

namespace ochi::fuzz {
namespace {

/// What is read can be written, and then reads the same.
template <class Rewrite>
void check_rewriting(std::string_view text, const Rewrite& rewrite) {
  std::string once;
  try {
    once = rewrite(text);
  } catch (const Error&) {
    return;
  }
  try {
    if (rewrite(once) != once) fault("it reads differently once it has been written");
  } catch (const Error& error) {
    fault(error.what());
  }
}

/// A position that was accepted must bear being played and shown, and a game that was saved from it must open.
void play_briefly(Setup setup) {
  constexpr int ticks = countdown_ticks + 200;
  for (SeatSetup& seat : setup.seats) seat.player = random_player;
  LiveMatch live(setup, catalogue());
  const Match& match = live.match();
  try {
    to_line(match.seen(0, 0)->describe());
    while (match.tick() < ticks && !match.finished()) live.advance();
    if (const char* rule = match.broken_invariant()) fault(rule);
    if (!match.mode().can_resume) return;
    setup.seats[0].position = match.bookmark();
    const Match resumed(setup, catalogue());
  } catch (const Error& error) {
    fault(error.what());
  }
}

class ScriptedProgram final : public Program {
 public:
  explicit ScriptedProgram(std::string_view lines) : lines_(lines) {}

  void send(const Json& /*message*/) override {}
  bool has_had(std::chrono::milliseconds /*time*/) override { return true; }
  std::optional<std::string> receive() override {
    if (lines_.empty()) throw Error("it has said all");
    return take_line(lines_);
  }

 private:
  std::string_view lines_;
};

Sight first_sight(const Game& game) {
  Match match(usual_setup(game, smallest_mode(game)), catalogue());
  const std::vector<Inputs> nothing(match.seat_count());
  for (; match.tick() < most_ticks; match.advance(nothing)) {
    for (int seat = 0; seat < match.seat_count(); ++seat) {
      std::shared_ptr<const Seen> seen = match.seen(match.board_of(seat), seat);
      if (seen->decision()) return {seat, std::move(seen), {}};
    }
  }
  fault("no seat ever has a decision");
}

}  // namespace

void fuzz_replay(std::string_view text) {
  const Replay replay = read_replay(text, catalogue());
  if (read_replay(write_replay(replay, catalogue()), catalogue()).inputs != replay.inputs) fault("its inputs changed");
  // Without the hashes, which would stop nearly every changed replay.
  Match match(replay.setup, catalogue());
  std::vector<Inputs> scratch;
  while (match.tick() < std::min(replay.ticks, most_ticks) && !match.finished()) play_next_tick(replay, match, scratch);
  if (const char* rule = match.broken_invariant()) fault(rule);
}

void fuzz_text(std::string_view text) {
  check_rewriting(text, net::read_nickname);
  check_rewriting(text, [](std::string_view link) { return net::read_invitation(link).code; });
  check_rewriting(text, [](std::string_view page) { return net::server_of_page(page).page_url(); });
}

void fuzz_store(std::string_view text) {
  const JsonReader names = JsonReader::parse(text);
  check_rewriting(text, [](std::string_view file) { return write_settings(read_settings(file)); });
  check_rewriting(text, [](std::string_view file) { return write_records(read_records(file)); });
  check_rewriting(text, [](std::string_view file) { return write_account(read_account(file)); });
  const Game& game = find_game(catalogue(), names["game"].string());
  const Mode& mode = find_mode(game, names["mode"].string());
  if (!mode.can_resume) return;
  check_rewriting(text, [&](std::string_view file) { return write_saved_game(read_saved_game(file, game, mode)); });
  play_briefly(read_saved_game(text, game, mode).setup);
}

void fuzz_request(std::string_view text) {
  Request request;
  for (std::string* part : {&request.game, &request.mode, &request.players}) *part = take_line(text);
  if (std::string option = take_line(text); !option.empty()) request.options.push_back(std::move(option));
  const std::uint64_t seed = parse_seed(take_line(text));
  request.position = text;
  Setup setup = setup_for(request, catalogue());
  setup.seed = seed;
  // Only these are made, for their weights. A program's command must not be run.
  for (const SeatSetup& seat : setup.seats) {
    if (seat.player.starts_with("tuned:")) make_driver(find_game(catalogue(), seat.game), seat.player, 0, {});
  }
  play_briefly(setup);
}

void fuzz_sim(std::string_view text) {
  const Game& game = find_game(catalogue(), take_line(text));
  const JsonReader input = JsonReader::parse(text);
  // These would slow it a thousandfold, so they have a target of their own.
  if (input.find("puzzle") || input.find("player")) return;
  if (const auto deals = input.find("deals")) deals->integer(1, 3);
  if (const auto queue = input.find("queue")) queue->string(2);
  to_line(game.simulate(input));
  const std::unique_ptr<Workload> workload = game.make_workload();
  workload->add(input);
  workload->run();
}

void fuzz_searches(std::string_view text) {
  const Game& game = find_game(catalogue(), take_line(text));
  const JsonReader input = JsonReader::parse(text);
  // Better players are only read, and longer chains passed over: they may rightly take minutes.
  if (const auto player = input.find("player")) {
    game.make_workload()->add(input);
    if (normalised(player->string()) != "cpu:1") return;
  } else {
    input["puzzle"]["chain"].integer(std::numeric_limits<int>::min(), 5);
  }
  const Json answer = game.simulate(input);
  if (const Json rule = answer.value("fault", Json()); !rule.is_null()) fault(to_line(rule));
  if (answer.contains("url"))
    play_briefly(setup_for({std::string(game.id), "practice", "", {}, answer["url"]}, catalogue()));
}

void fuzz_answers(std::string_view text) {
  const Game& game = find_game(catalogue(), take_line(text));
  static std::map<const Game*, Sight> sights;
  if (!sights.contains(&game)) sights[&game] = first_sight(game);
  const Sight& sight = sights[&game];
  std::vector<std::unique_ptr<Brain>> brains;
  brains.push_back(make_exec_brain(game, std::make_unique<ScriptedProgram>(text)));
  for (const Protocol& protocol : game.protocols) {
    brains.push_back(protocol.make_brain(std::make_unique<ScriptedProgram>(text), 1));
  }
  std::vector<Move> legal = sight.own->legal_moves();
  for (const std::optional<int> button : buttons_of(game)) legal.push_back(press_move(button));
  for (const std::unique_ptr<Brain>& brain : brains) {
    try {
      while (true) {
        brain->begin(sight);
        if (!std::ranges::contains(legal, brain->think())) fault("an illegal move was let through");
      }
    } catch (const Error&) {
      continue;
    }
  }
}

void fuzz_service(std::string_view text) {
  constexpr int most_lines = 12;
  for (const Protocol& protocol : find_game(catalogue(), take_line(text)).protocols) {
    const std::unique_ptr<Service> service = protocol.make_service(1);
    std::string_view rest = text;
    for (int line = 0; line < most_lines && !rest.empty(); ++line) {
      try {
        to_line(service->answer(JsonReader::parse(take_line(rest))));
      } catch (const Error&) {
        continue;
      }
    }
  }
}

}  // namespace ochi::fuzz
