// What must hold for every mode of every game in the catalogue.
#include <nlohmann/json.hpp>

#include "coach/scout.hpp"
#include "coach/take_over.hpp"
#include "games/catalogue.hpp"
#include "games/looks.hpp"
#include "match/coaching.hpp"
#include "match/playback.hpp"
#include "players/live_match.hpp"
#include "players/request.hpp"
#include "stage/stage.hpp"
#include "support/helpers.hpp"

namespace ochi {
namespace {

struct GameMode {
  const Game* game;
  const Mode* mode;
};

std::vector<GameMode> all_modes() {
  std::vector<GameMode> all;
  for (const Game* game : catalogue()) {
    for (const Mode& mode : game->modes) {
      // These tests seat their own players, so modes that differ in nothing else would only repeat each other.
      const bool is_repeat = mode.most_seats > 1 && !all.empty() && all.back().game == game &&
                             all.back().mode->most_seats == mode.most_seats &&
                             all.back().mode->shares_board == mode.shares_board &&
                             all.back().mode->options == mode.options;
      if (!is_repeat) all.push_back({game, &mode});
    }
  }
  return all;
}

class EveryMode : public testing::TestWithParam<GameMode> {
 protected:
  static const Game& game() { return *GetParam().game; }

  /// With random options. The first seat is a monkey's, and the strongest CPU has the others.
  static MatchSetup random_setup(Random& random) {
    MatchSetup setup = usual_setup(game(), *GetParam().mode);
    setup.seed = random.next();
    setup.rounds_to_win = random.between(1, 2);
    for (SeatSetup& seat : setup.seats) {
      seat.player = &seat == setup.seats.data() ? human_player : game().bots.back().id;
      for (const Option* option : GetParam().mode->options) {
        seat.options[std::string(option->id)] = random.below(static_cast<int>(option->labels.size()));
      }
    }
    return setup;
  }

  static void monkey_tick(LiveMatch& live, Random& random) {
    for (const Input& input : monkey_inputs(random, game())) live.push(0, input);
    // By chance alone, it would seldom find a move in a game where few are legal.
    if (const auto seen = random.percent(3) ? live.match().seen(0, 0) : nullptr; seen && seen->decision()) {
      live.push(0, {Input::Kind::command, random.pick(seen->legal_moves())});
    }
    live.advance();
  }
};

TEST_P(EveryMode, RandomPlayBreaksNoInvariant) {
  Random random(1);
  for (int round = 0, ticks = 0; round < 12 && ticks < 18'000; ++round) {
    LiveMatch live(random_setup(random), catalogue(), {.think_ms = 1});
    while (!live.match().finished() && live.match().tick() < 6000) {
      monkey_tick(live, random);
      ASSERT_STREQ(live.match().broken_invariant(), nullptr) << "round " << round << ", tick " << live.match().tick();
    }
    EXPECT_GT(live.match().total(0).moves, 0);
    ticks += live.match().tick();
  }
}

TEST_P(EveryMode, AReplayGivesTheSameHashAtEveryTickAndAfterAnySeek) {
  Random random(2);
  LiveMatch live(random_setup(random), catalogue(), {.think_ms = 1});
  std::vector<std::uint64_t> hashes{live.match().hash()};
  while (!live.match().finished() && live.match().tick() < 4000) {
    monkey_tick(live, random);
    hashes.push_back(live.match().hash());
  }
  const Replay read = read_replay(write_replay(live.replay(), catalogue()), catalogue());
  EXPECT_EQ(read, live.replay());

  Playback playback(read, catalogue());
  for (playback.seek(0); !playback.at_end();) {
    playback.advance();
    ASSERT_EQ(playback.match().hash(), hashes[playback.match().tick()]);
  }
  for (int seek = 0; seek < 20; ++seek) {
    const int tick = random.below(playback.length());
    playback.seek(tick);
    ASSERT_EQ(playback.match().hash(), hashes[tick]);
  }
}

TEST_P(EveryMode, RollingBackOnEveryTickChangesNothing) {
  Random random(3);
  const MatchSetup setup = random_setup(random);
  Match straight(setup, catalogue());
  Match rolled(setup, catalogue());
  const auto monkeys = [&] {
    std::vector<Inputs> inputs(setup.seats.size());
    for (Inputs& seat : inputs) seat = monkey_inputs(random, game());
    return inputs;
  };
  while (!straight.finished() && straight.tick() < 3000) {
    const Match::Snapshot snapshot = rolled.save();
    for (int wrong_guess = 0; wrong_guess < 3; ++wrong_guess) rolled.advance(monkeys());
    rolled.load(snapshot);
    const std::vector<Inputs> inputs = monkeys();
    straight.advance(inputs);
    rolled.advance(inputs);
    ASSERT_EQ(rolled.hash(), straight.hash()) << "tick " << straight.tick();
    ASSERT_EQ(rolled.events_for(0), straight.events_for(0));
  }
}

TEST_P(EveryMode, TheViewDrawsInsideTheScreenAndChangesNothing) {
  Random random(4);
  LiveMatch live(random_setup(random), catalogue(), {.think_ms = 1});
  Stage stage(live.match(), looks(), nullptr);
  Canvas canvas;
  for (int frame = 0; frame < 200 && !live.match().finished(); ++frame) {
    for (int tick = 0; tick < 11; ++tick) {
      monkey_tick(live, random);
      stage.follow();
    }
    const std::uint64_t hash = live.match().hash();
    const Rect screen = frame / 25 % 2 == 0 ? Rect{0, 0, 640, 360} : Rect{0, 0, 200, 420};
    canvas.begin(static_cast<int>(screen.w), static_cast<int>(screen.h), static_cast<Language>(frame % 2));
    stage.advance(0.18F);
    stage.draw(canvas, canvas.bounds(), {0.5F});
    const auto inside = std::ranges::count_if(canvas.vertices(),
                                              [&](const Vertex& vertex) { return screen.contains(vertex.position); });
    ASSERT_GT(inside, 200);
    ASSERT_GT(inside, canvas.vertices().size() * 3 / 4);
    ASSERT_FALSE(canvas.atlas().is_full());
    ASSERT_EQ(live.match().hash(), hash);
  }
}

TEST_P(EveryMode, NothingIsLeftHalfDrawnWhenTheMatchEnds) {
  for (int seed = 0, ticks = 0; seed < 4 && ticks < 10'000; ++seed) {
    MatchSetup setup = usual_setup(game(), *GetParam().mode);
    setup.seed = seed;
    if (GetParam().mode->can_resume) setup.move_limit = 150;
    for (SeatSetup& seat : setup.seats) seat.player = random_player;
    LiveMatch live(setup, catalogue());
    Stage stage(live.match(), looks(), nullptr);
    while (!live.match().finished()) {
      live.advance();
      stage.follow();
      stage.advance(1.0F / ticks_per_second);
      ++ticks;
    }
    Canvas canvas;
    canvas.begin(640, 360, Language::english);
    stage.advance(5);
    stage.draw(canvas, canvas.bounds(), {});
    for (std::size_t quad = 0; quad < canvas.vertices().size(); quad += 4) {
      ASSERT_GT((canvas.vertices()[quad + 2].position - canvas.vertices()[quad].position).length(), 0.1F);
    }
  }
}

/// Notes the last move that a brain chose.
class Informer final : public Brain {
 public:
  Informer(std::unique_ptr<Brain> brain, Move& chosen) : brain_(std::move(brain)), chosen_(chosen) {}

  void begin(Sight sight) override { brain_->begin(std::move(sight)); }
  std::optional<Move> think() override {
    const std::optional<Move> move = brain_->think();
    chosen_ = move.value_or(chosen_);
    return move;
  }

 private:
  std::unique_ptr<Brain> brain_;
  Move& chosen_;
};

TEST_P(EveryMode, TheCoachRecognisesNamesAndDrawsTheMoveThatABotChose) {
  const MatchSetup setup = usual_setup(game(), *GetParam().mode);
  LiveMatch live(setup, catalogue());
  std::array<Move, max_seats> chosen{};
  std::vector<int> seats;
  for (int seat = 0; seat < live.match().seat_count(); ++seat) {
    live.set_driver(seat, Driver(std::make_unique<Informer>(game().bots[2].make_brain(seat, 0), chosen[seat]), {4, 2}));
    seats.push_back(seat);
  }
  Scout scout(live.match(), seats);
  Canvas canvas;
  int recognised = 0;
  while (!live.match().finished() && live.match().tick() < 3000 && recognised < 30) {
    live.advance();
    std::vector<Decision> found;
    scout.follow(found);
    for (const auto& [tick, sight, played] : found) {
      ++recognised;
      const Seen& seen = *sight.own;
      Json wanted = seen.describe(chosen[sight.seat]);
      Json made = seen.describe(played);
      // Toys roll while a chain is drawn, so that it may end sooner than was planned.
      if (made.contains("length") && made["length"] < wanted["length"]) {
        for (const char* key : {"length", "clears", "points"}) wanted[key] = made[key];
      }
      ASSERT_EQ(made, wanted) << "tick " << tick;
      EXPECT_FALSE(game().coaching->name_move(seen, played, static_cast<Language>(recognised % 2)).empty());

      const auto view = look_of(looks(), game()).make_view();
      view->prepare(seen);
      canvas.begin(320, 180, Language::english);
      view->arrange(canvas.bounds(), false);
      view->draw(canvas, seen, {.has_mark = true, .is_diagram = true});
      const std::size_t unmarked = canvas.vertices().size();
      view->draw_move(canvas, seen, played, white);
      ASSERT_GT(canvas.vertices().size(), unmarked) << made;
    }
  }
  EXPECT_GT(recognised, 0);
  EXPECT_GE(recognised, live.match().total(0).moves);
}

TEST_P(EveryMode, AMatchThatIsTakenOverGoesOnFromTheSamePositionAndHasASoundReplay) {
  Random random(7);
  LiveMatch first(random_setup(random), catalogue(), {.think_ms = 1});
  while (!first.match().finished() && first.match().tick() < 700) monkey_tick(first, random);
  Playback playback(first.replay(), catalogue());
  const int seat = first.match().seat_count() - 1;
  const int tick = playback.length() * 9 / 10;
  const TakeOver moment = take_over(playback, catalogue(), seat, tick);

  LiveMatch live(moment.past.setup, catalogue());
  live.resume(moment.past, moment.state);
  const int board = live.match().board_of(seat);
  EXPECT_EQ(live.match().tick(), tick);
  EXPECT_EQ(live.match().seen(board, seat)->describe(), playback.match().seen(board, seat)->describe());
  for (int each = 0; each <= seat; ++each) EXPECT_EQ(live.driver(each).has_value(), each != seat);
  live.advance();
  EXPECT_EQ(live.match().progress().seats[seat].held, 0);
  for (int more = 0; more < 100; ++more) live.advance();
  EXPECT_EQ(Playback(live.replay(), catalogue()).match().hash(), live.match().hash());
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EveryMode, testing::ValuesIn(all_modes()), [](const auto& test) {
  return std::string(test.param.game->id) + "_" + std::string(test.param.mode->id);
});

TEST(EveryGame, EachBotFinishesAGameTheSameWayTwice) {
  for (const Game* game : catalogue()) {
    for (const Bot& bot : game->bots) {
      MatchSetup setup = usual_setup(*game, game->modes.front());
      for (SeatSetup& seat : setup.seats) seat.player = bot.id;
      setup.move_limit = 12;
      const auto play = [&] {
        LiveMatch live(setup, catalogue());
        while (!live.match().finished()) live.advance();
        EXPECT_GT(live.match().total(0).moves, 0);
        return live.match().hash();
      };
      EXPECT_EQ(play(), play()) << bot.id;
    }
  }
}

TEST(EveryGame, ABookmarkReadsBackAsItselfWithItsScore) {
  Random random(5);
  for (const auto [game, mode] : all_modes()) {
    if (!mode->can_resume) continue;
    SCOPED_TRACE(mode->id);
    MatchSetup setup = usual_setup(*game, *mode);
    setup.seats[0].player = game->bots[2].id;
    LiveMatch live(setup, catalogue());
    for (int stop = 0; stop < 150 && !live.match().bookmark().empty(); ++stop) {
      setup.seats[0].position = live.match().bookmark();
      const Match resumed(setup, catalogue());
      ASSERT_EQ(resumed.bookmark(), setup.seats[0].position);
      ASSERT_GE(resumed.standing(0).score, live.match().standing(0).score);
      ASSERT_STREQ(resumed.broken_invariant(), nullptr);
      for (int tick = random.between(1, 200); tick > 0; --tick) live.advance();
    }
    EXPECT_GT(Match(setup, catalogue()).standing(0).score, 0);
  }
}

TEST(EveryGame, ABookmarkWithOtherNumbersIsRefusedOrPlaysSoundly) {
  Random random(6);
  Canvas canvas;
  for (const auto [game, mode] : all_modes()) {
    if (!mode->can_resume) continue;
    MatchSetup setup = usual_setup(*game, *mode);
    setup.seats[0].player = game->bots[2].id;
    LiveMatch source(setup, catalogue());
    int played = 0;
    for (int attempt = 0; attempt < 120 && !source.match().bookmark().empty(); ++attempt) {
      Json flat = Json::parse(source.match().bookmark()).flatten();
      for (Json& value : flat) {
        if (value.is_number() && random.below(static_cast<int>(flat.size())) < 2)
          value = random.pick(std::array{-1, 0, 1, 2, 5, 16, 99, 9999});
      }
      setup.seats[0].position = flat.unflatten().dump();
      for (int tick = 0; tick < 60; ++tick) source.advance();
      std::optional<LiveMatch> live;
      if (refuses([&] { live.emplace(setup, catalogue()); }, "starting position")) continue;
      ASSERT_TRUE(live) << setup.seats[0].position;
      ++played;
      Stage stage(live->match(), looks(), nullptr);
      canvas.begin(320, 180, Language::english);
      stage.draw(canvas, canvas.bounds(), {});
      for (int tick = 0; tick < 200; ++tick) live->advance();
      ASSERT_STREQ(live->match().broken_invariant(), nullptr) << setup.seats[0].position;
    }
    EXPECT_GT(played, 10) << mode->id;
  }
}

TEST(EveryGame, HasALookBotsAndLessons) {
  for (const Game* game : catalogue()) {
    EXPECT_EQ(std::ranges::count(looks(), game, &Look::game), 1);
    EXPECT_FALSE(game->bots.empty());
    EXPECT_FALSE(game->lessons.empty());
  }
}

TEST(EveryGame, SurvivesAnyAttack) {
  for (const Game* game : catalogue()) {
    const MatchSetup setup = usual_setup(*game, smallest_mode(*game));
    const auto board = game->make_board({smallest_mode(*game), setup.seats, 1});
    const std::vector<Controls> controls(setup.seats.size());
    const std::vector<Attack> attacks{{500, 77}, {0, -1}};
    for (int tick = 0; tick < 5000; ++tick) {
      std::vector<Attack> sent;
      std::vector<Event> events;
      board->tick({controls, std::span(attacks).first(tick == 0 ? 2 : 0), sent, events});
      ASSERT_STREQ(board->broken_invariant(), nullptr);
    }
  }
}

TEST(EveryGame, MovesReadBackAsTheyAreDescribed) {
  for (const Game* game : catalogue()) {
    const Match match(usual_setup(*game, game->modes.front()), catalogue());
    const auto seen = match.seen(0, 0);
    ASSERT_FALSE(seen->legal_moves().empty());
    for (const Move move : seen->legal_moves()) {
      EXPECT_EQ(seen->read_move(JsonReader::parse(to_line(seen->describe(move)))), move);
    }
  }
}

}  // namespace
}  // namespace ochi
