// Whole matches over bad lines. `./soak desync` runs many more of them.
#include "match/playback.hpp"
#include "net/room_setup.hpp"
#include "net/world.hpp"

namespace ochi::net {
namespace {

std::vector<std::pair<const Game*, const Mode*>> online_modes() {
  std::vector<std::pair<const Game*, const Mode*>> all;
  for (const Game* game : catalogue()) {
    for (const Mode& mode : game->modes) {
      if (mode.is_online()) all.emplace_back(game, &mode);
    }
  }
  return all;
}

struct Damage {
  int stalls = 0;
  int outages = 0;
  int restarts = 0;
  std::int64_t ticks = 0;
  int forfeits = 0;
};

/// About every 8 seconds a stall of up to 2.5, and less often a dead line or a restart of the program.
void trouble(World& world, World::Player& player, const std::string& name, Damage& damage) {
  Random& random = world.random;
  if (player.weather.is_down) {
    player.weather.is_down = random.below(120) != 0 || player.client().state() == Client::State::connecting;
  } else if (random.below(480) == 0) {
    player.weather.stalled_until = world.now + random.between(100, 2500) / 1000.0;
    ++damage.stalls;
  } else if (player.client().state() == Client::State::online && random.below(1200) == 0) {
    if (random.percent(70)) {
      player.weather.is_down = true;
      ++damage.outages;
      return;
    }
    player.started.reset();
    world.wait(0.3);
    // A line that died unnoticed keeps its seat from another run.
    world.hub.forget(*player.cable, world.now);
    world.restart(player, name);
    ++damage.restarts;
  }
}

void weather_storm(int number, double longest, Damage& damage) {
  const auto modes = online_modes();
  const auto [game, mode] = modes[number % modes.size()];
  SCOPED_TRACE(fmt::format("storm {}: {} {}", number, game->id, mode->id));
  World world(number);
  Random& random = world.random;
  const Weather rough{.delay = 0.15, .jitter = 0.05};
  const int seats = random.between(mode->fewest_seats, mode->most_seats);
  const int count = random.percent(75) ? std::max(2, seats - 1) : 1;
  std::vector<World::Player*> people;
  std::list<Puppet> puppets;
  const auto any_cpu = [&, cpus = online_cpus(*game)] { return std::string(cpus[random.below(3)]->id); };
  for (int seat = 0; seat < count; ++seat) {
    people.push_back(&world.add(fmt::to_string(seat), rough));
    const std::string cpu = any_cpu();
    puppets.emplace_back(*people.back(), cpu, random.next());
  }
  Arrange arrange{has_rounds(*mode) ? random.between(1, 2) : 1, {}, std::vector(seats, any_cpu())};
  for (const Option* option : mode->options) {
    const int values = std::min(static_cast<int>(option->labels.size()), 4);
    if (option->scope == Option::Scope::match) arrange.options[std::string(option->id)] = random.below(values);
  }
  world.start_match(people, {std::string(game->id), std::string(mode->id)}, arrange);
  World::Player& watcher = world.add("watcher", rough);
  const double watches_from = world.now + random.below(10);
  const std::string code = people[0]->room().code;
  std::vector<World::Player*> everyone = people;
  everyone.push_back(&watcher);

  bool is_watching = false;
  const double end = world.now + longest;
  while (world.hub.figures().matches > 0) {
    world.step();
    for (Puppet& puppet : puppets) puppet.act();
    if (world.now > watches_from && !std::exchange(is_watching, true)) watcher.client().request(Join{code, true});
    for (int seat = 0; seat < count; ++seat) {
      Client& client = people[seat]->client();
      ASSERT_NE(client.state(), Client::State::failed) << client.failure();
      if (world.now > end && world.frames % 120 == 0) client.request(Resign());
      trouble(world, *people[seat], fmt::to_string(seat), damage);
    }
    ASSERT_LT(world.now, end + 120);
  }
  if (!watcher.client().match()) everyone.pop_back();
  for (World::Player* each : everyone) each->weather.is_down = false;
  for (World::Player* each : everyone) {
    ASSERT_TRUE(world.until([&] { return each->is_done(); }, 40)) << each->client().failure();
    // Each has checked its hashes against the server's. What it showed last, and what it saves, must agree too.
    const Replay replay = each->online().replay();
    const Playback playback(replay, catalogue());
    ASSERT_EQ(replay.final_hash, people[0]->online().replay().final_hash);
    const bool is_cut_short = std::ranges::any_of(playback.match().progress().seats, &Match::Seat::forfeited);
    if (!game->secrecy) {
      ASSERT_EQ(each->match().hash(), replay.final_hash);
    }
    for (int seat = 0; seat < seats; ++seat) {
      ASSERT_EQ(playback.match().total(seat).score, each->result().placings[seat].score);
      if (is_cut_short) continue;
      ASSERT_EQ(each->match().total(seat).stats, playback.match().total(seat).stats);
    }
  }
  damage.ticks += people[0]->online().replay().ticks;
  damage.forfeits += std::ranges::any_of(people[0]->result().placings, &Placing::has_forfeited) ? 1 : 0;
  for (const auto& [reason, drops] : world.hub.figures().drops) {
    ASSERT_TRUE(reason == Reason::replaced || reason == Reason::slow) << name_of(reason);
  }
}

TEST(Storm, MatchesOverBadLinesEndAlikeForEveryone) {
  const char* wanted = std::getenv("OCHI_STORMS");
  const int storms = wanted ? std::stoi(wanted) : static_cast<int>(online_modes().size());
  Damage damage;
  for (int number = 0; number < storms && !HasFailure(); ++number) weather_storm(number, wanted ? 240 : 25, damage);
  fmt::print("{} matches of {} ticks in all, {} with a forfeit: {} stalls, {} dead lines, {} restarts\n", storms,
             damage.ticks, damage.forfeits, damage.stalls, damage.outages, damage.restarts);
  EXPECT_GT(damage.stalls, storms);
  EXPECT_GT(damage.outages + damage.restarts, storms / 2);
}

}  // namespace
}  // namespace ochi::net
