// What must hold for the strongest CPU of every game.
#include <fmt/format.h>

#include <regex>

#include "core/parallel.hpp"
#include "support/table.hpp"

namespace ochi {
namespace {

Replay short_match(const Game& game, const std::string& player, BotTerms terms, int moves) {
  MatchSetup setup = usual_setup(game, default_mode(game, smallest_mode(game).fewest_seats));
  for (SeatSetup& seat : setup.seats) seat.player = player;
  setup.move_limit = moves;
  LiveMatch live(setup, catalogue(), terms);
  while (!live.match().finished()) live.advance();
  return live.replay();
}

/// As the tuner reads them.
std::vector<int> tuned_weights(const Game& game) {
  const std::string source = contents(source_dir / "src/games" / game.id / "bot/tuned.hpp");
  const std::string numbers = source.substr(source.find(" tuned{"));
  const std::regex number(R"([ {](-?\d+))");
  std::vector<int> weights;
  for (std::sregex_iterator found(numbers.begin(), numbers.end(), number), end; found != end; ++found)
    weights.push_back(std::stoi((*found)[1]));
  return weights;
}

std::string tuned_player(const std::vector<int>& weights) { return fmt::format("tuned:{}", fmt::join(weights, " ")); }

TEST(StrongestCpu, PlaysAlikeWithAnyNumberOfThreads) {
  for (const Game* game : catalogue()) {
    const auto played = [&](int threads) {
      const ThreadShare share(threads);
      return short_match(*game, "cpu:max", {.think_ms = 12}, 6);
    };
    EXPECT_TRUE(played(1) == played(3)) << game->id;
  }
}

TEST(StrongestCpu, IsTheTunedPlayerWithTheTunersWeightsAndPlaysOnWithAnyOthers) {
  Random random(1);
  int tunable = 0;
  for (const Game* game : catalogue()) {
    if (!game->make_tuned) continue;
    ++tunable;
    std::vector<int> weights = tuned_weights(*game);
    const auto inputs = [&](const std::string& player) {
      return short_match(*game, player, {.think_ms = 1}, 12).inputs;
    };
    const auto usual = inputs("cpu:max");
    EXPECT_TRUE(inputs(tuned_player(weights)) == usual) << game->id;
    for (int round = 0; round < 4; ++round) {
      for (int& weight : weights) weight = random.pick(std::array{-10'000, -1, 0, 100, 10'000});
      EXPECT_FALSE(inputs(tuned_player(weights)) == usual) << game->id;
    }
    EXPECT_TRUE(refuses([&] { inputs("tuned:1 2"); }, "weights, not 2"));
    EXPECT_TRUE(refuses([&] { inputs("tuned:1 2.5"); }, "2.5"));
    EXPECT_TRUE(refuses([&] { inputs("tuned:10001"); }, "from -10000 to 10000"));
  }
  EXPECT_GE(tunable, 3);
}

TEST(StrongestCpu, PlaysItsRolloutsAlikeWithAnyNumberOfThreads) {
  const auto played = [&](int threads, int think_ms) {
    const ThreadShare share(threads);
    return short_match(find_game(catalogue(), "sixball"), "cpu:max", {.think_ms = think_ms}, 2);
  };
  const Replay alone = played(1, 50);
  EXPECT_TRUE(alone == played(3, 50));
  EXPECT_GT(alone.ticks, played(1, 20).ticks);
}

TEST(StrongestCpu, ThinksInOtherTicksThanItsTwin) {
  static int thoughts = 0;
  struct Slow final : Brain {
    void begin(Sight /*sight*/) override {}
    std::optional<Move> think() override {
      ++thoughts;
      return std::nullopt;
    }
  };
  Game game = find_game(catalogue(), "sixball");
  game.bots.back().make_brain = [](std::uint64_t, int) -> std::unique_ptr<Brain> { return std::make_unique<Slow>(); };
  const std::array<const Game*, 1> games{&game};
  LiveMatch live(setup_for({"sixball", "watch", "cpu:max,cpu:max", {}, ""}, games), games);
  for (int tick = 0; tick < countdown_ticks + 10; ++tick) live.advance();
  for (int tick = 0; tick < 20; ++tick) {
    thoughts = 0;
    live.advance();
    EXPECT_EQ(thoughts, 1);
  }
}

TEST(SpeedLimit, GivesPlayersOfUnlikePaceTheSameNumberOfMoves) {
  LiveMatch live(setup_for({"tetromino", "", "cpu:max,cpu:5", {}, ""}, catalogue()), catalogue(),
                 {.think_ms = 1, .ticks_per_move = 45});
  while (live.match().tick() < countdown_ticks + 40 * 45) live.advance();
  EXPECT_NEAR(live.match().standing(0).moves, 40, 1);
  EXPECT_NEAR(live.match().standing(1).moves, 40, 1);
}

TEST(SpeedLimit, DoesNotCountTheTurnsThatPassByThemselves) {
  constexpr int ticks_per_move = 200;
  LiveMatch live(setup_for({"dungeon", "", "cpu:3", {"first_fight=0"}, ""}, catalogue()), catalogue(),
                 {.ticks_per_move = ticks_per_move});
  while (live.match().tick() < 10 * ticks_per_move) live.advance();
  EXPECT_GT(live.replay().inputs[0].back().tick, 9 * ticks_per_move);
  const Standing standing = live.match().standing(0);
  const std::vector<Stat>& stats = live.match().game(0).stats;
  EXPECT_EQ(standing.moves, 10);
  EXPECT_GT(standing.stats[std::ranges::find(stats, "turns", &Stat::id) - stats.begin()], standing.moves);
}

}  // namespace
}  // namespace ochi
