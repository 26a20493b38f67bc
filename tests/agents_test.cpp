// The native side of the Python package, here so that the sanitizers see it. python/tests has the rest.
#include <nlohmann/json.hpp>
#include <set>

#include "agents/batch.hpp"
#include "games/catalogue.hpp"
#include "match/playback.hpp"
#include "support/helpers.hpp"

namespace ochi::agents {
namespace {

std::shared_ptr<const Task> task_in(const Game& game, const Mode& mode, bool uses_buttons, Random& random) {
  TaskRequest request{
      .game = std::string(game.id), .mode = std::string(mode.id), .is_self_play = true, .uses_buttons = uses_buttons};
  for (const Option* option : mode.options) {
    const int value = random.below(static_cast<int>(option->labels.size()));
    request.options.push_back(std::string(option->id) + '=' + std::to_string(value));
  }
  return std::make_shared<Task>(request, catalogue());
}

/// What a batch wrote in its last step.
struct Rows {
  static constexpr int count = 5;

  explicit Rows(const Task& task) : observations(std::size_t{count} * task.observation_size(0)) {}
  Results results() {
    return {observations.data(), rewards.data(), terminated.data(), truncated.data(), scores.data(), nullptr};
  }
  friend bool operator==(const Rows&, const Rows&) = default;

  std::vector<float> observations;
  std::array<double, count> rewards{};
  std::array<bool, count> terminated{};
  std::array<bool, count> truncated{};
  std::array<int, count> scores{};
};

class AgentsInEveryGame : public testing::TestWithParam<const Game*> {};

TEST_P(AgentsInEveryGame, GetSharesAndDistinctActionsAndLeaveAReplay) {
  Random random(1);
  for (const Mode& mode : GetParam()->modes) {
    SCOPED_TRACE(mode.id);
    const auto task = task_in(*GetParam(), mode, false, random);
    Episode episode(task, random.next());
    std::vector<float> numbers(task->observation_size(0));
    for (int step = 0; step < 25 && !episode.is_over(); ++step) {
      std::ranges::fill(numbers, -1);
      episode.observe(random.below(task->seat_count()), numbers);
      ASSERT_TRUE(std::ranges::all_of(numbers, [](float number) { return number >= 0 && number <= 1; }));
      const std::span<const int> legal = episode.legal_actions();
      const std::set<int> distinct(legal.begin(), legal.end());
      ASSERT_EQ(distinct.size(), episode.match().own_board(episode.turn().value_or(0))->legal_moves().size());
      ASSERT_TRUE(*distinct.begin() >= 0 && *distinct.rbegin() < task->action_count(0));
      episode.act(random.pick(legal));
    }
    EXPECT_EQ(Episode::restore(task, Episode(episode).saved())->saved(), episode.saved());
    Playback playback(episode.replay(), catalogue());
    playback.seek(episode.match().tick());
    EXPECT_EQ(playback.match().hash(), episode.match().hash());
  }
}

TEST(SavedEpisode, AMoveUnderWayMustHaveBeenLegal) {
  const auto task =
      std::make_shared<Task>(TaskRequest{.game = "link", .mode = "versus", .is_self_play = true}, catalogue());
  Episode episode(task, 1);
  episode.act(episode.legal_actions().front());
  Json saved = Json::parse(episode.saved());
  EXPECT_EQ(Episode::restore(task, saved.dump())->saved(), episode.saved());
  saved["seats"][0].at("move") = 1'999'999'999;
  EXPECT_TRUE(refuses([&] { Episode::restore(task, saved.dump()); }, "never legal"));
}

TEST_P(AgentsInEveryGame, GetTheSameFromBareBoardsAsFromWholeMatches) {
  Random random(2);
  for (const Mode& mode : GetParam()->modes) {
    if (mode.fewest_seats > 1 || !GetParam()->encoding.is_real_time) continue;
    SCOPED_TRACE(mode.id);
    const auto task = task_in(*GetParam(), mode, true, random);
    const auto bare = make_batch(task, {.size = Rows::count, .max_steps = 150});
    const auto whole = make_batch(task, {.size = Rows::count, .max_steps = 150, .records = true});
    Rows of_bare(*task);
    Rows of_whole(*task);
    const std::array<std::uint64_t, Rows::count> seeds{1, 2, 3, 4, 5};
    bare->reset(seeds, of_bare.results());
    whole->reset(seeds, of_whole.results());
    for (int step = 0; step < 200; ++step) {
      ASSERT_TRUE(of_bare == of_whole) << "in step " << step;
      std::array<std::int64_t, Rows::count> actions{};
      bare->draw_actions(random, actions);
      bare->step(actions, of_bare.results());
      whole->step(actions, of_whole.results());
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, AgentsInEveryGame, testing::ValuesIn(catalogue().begin(), catalogue().end()),
                         [](const auto& each) { return std::string(each.param->id); });

TEST(InputLog, DropsHoursOfInputsAndKeepsWhatACopyHas) {
  InputLog copy;
  {
    InputLog log;
    for (int tick = 1; tick <= 2 * max_match_ticks; ++tick) {
      log.add(tick % 2, {tick, {}});
      if (tick == 1001) copy = log;
    }
  }
  const auto inputs = copy.by_seat(2);
  EXPECT_EQ(inputs[0].size(), 500);
  EXPECT_EQ(inputs[1].back().tick, 1001);
}

}  // namespace
}  // namespace ochi::agents
