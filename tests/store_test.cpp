#include "store/store.hpp"

#include <sys/resource.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "games/catalogue.hpp"
#include "players/live_match.hpp"
#include "players/request.hpp"
#include "support/helpers.hpp"

namespace ochi {
namespace {

class StoreTest : public testing::Test {
 protected:
  static std::optional<int> play(Store& store, const std::string& mode, const std::string& players, std::uint64_t seed,
                                 const std::vector<std::string>& options = {}) {
    MatchSetup setup = setup_for({"sixball", mode, players, options, ""}, catalogue());
    setup.seed = seed;
    LiveMatch live(setup, catalogue());
    while (!live.match().finished()) live.advance();
    return store.save_result(live.match(), 0);
  }

  TempFolder folder;
  std::filesystem::path settings_file = folder.path / "settings.json";
};

TEST_F(StoreTest, FilesOfVersionOneOpenWhole) {
  const std::string settings = contents(source_dir / "tests/data/settings-v1.json");
  const std::string records = contents(source_dir / "tests/data/records-v1.json");
  Json expected = Json::parse(settings);
  expected.merge_patch(
      {{"version", 2}, {"last_game", ""}, {"games", {{"sixball", {{"personal", {Json::object(), Json::object()}}}}}}});
  EXPECT_EQ(nlohmann::json::parse(write_settings(read_settings(settings))), nlohmann::json::parse(expected.dump()));
  EXPECT_EQ(write_records(read_records(records)), replaced(records, "\"version\": 1", "\"version\": 2"));
}

TEST_F(StoreTest, FilesOfVersionTwoOpenWhole) {
  const std::string records = contents(source_dir / "tests/data/records-v2.json");
  EXPECT_EQ(write_records(read_records(records)), records);
  const std::string settings = contents(source_dir / "tests/data/settings-v2.json");
  EXPECT_EQ(write_settings(read_settings(settings)), settings);
}

TEST_F(StoreTest, TheAccountOpensWholeAndKeepsWhatAnotherWindowAdded) {
  const std::string stored = contents(source_dir / "tests/data/account-v1.json");
  EXPECT_EQ(write_account(read_account(stored)), stored);
  EXPECT_EQ(read_account(replaced(stored, "00a", "00A ")), read_account(stored));
  EXPECT_EQ(read_account(replaced(stored, "ねこ", std::string(40, 'x'))).secrets.size(), 2);
  EXPECT_TRUE(refuses([&] { read_account(replaced(stored, "00a", "a")); }, "32 hexadecimal digits"));

  Store first(folder.path);
  first.change_account([](Account& account) { account.name = "Old"; });
  write_file_atomically(folder.path / "account.json", stored);
  first.change_account([](Account& account) { account.name = "New"; });
  EXPECT_EQ(contents(folder.path / "account.json"), replaced(stored, "ねこ", "New"));
}

TEST_F(StoreTest, StoredSavedGamesOpenWhole) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_dir / "tests/data")) {
    if (!entry.path().filename().string().starts_with("save")) continue;
    const std::string text = contents(entry.path());
    const JsonReader names = JsonReader::parse(text);
    const Game& game = find_game(catalogue(), names["game"].string());
    const SavedGame saved = read_saved_game(text, game, find_mode(game, names["mode"].string()));
    EXPECT_EQ(Match(saved.setup, catalogue()).bookmark(), saved.setup.seats[0].position) << entry.path();
    ++count;
  }
  EXPECT_GE(count, 3);
}

// Long strings own memory, so a part that was destroyed twice as the error passed would end the program.
TEST_F(StoreTest, ABadNumberAfterLongNamesIsRefusedInEveryFormat) {
  const auto damaged = [](const char* file, const char* text_key, const char* number_key) {
    Json json = Json::parse(contents(source_dir / "tests/data" / file));
    json[Json::json_pointer(text_key)] = std::string(100, 'x');
    json[Json::json_pointer(number_key)] = "many";
    return json.dump();
  };
  const Game& game = find_game(catalogue(), "match3");
  EXPECT_TRUE(refuses([&] { read_replay(damaged("replay-v1-mixed.json", "/mode", "/ticks"), catalogue()); }, "ticks"));
  EXPECT_TRUE(refuses([&] { read_records(damaged("records-v2.json", "/tables/0/mode", "/tables/0/wins")); }, "wins"));
  EXPECT_TRUE(refuses(
      [&] {
        read_saved_game(damaged("save-v1-match3-classic.json", "/position", "/recorded_score"), game, game.modes[0]);
      },
      "recorded_score"));
}

TEST_F(StoreTest, ReadsSettingsAsPeopleSaveThem) {
  write_file_atomically(
      settings_file, "\xEF\xBB\xBF{\"format\": \"ochimono settings\",\r\n \"version\": 1, \"language\": \" JA\"}\r\n");
  Store store(folder.path);
  EXPECT_TRUE(store.take_notices().empty());
  EXPECT_EQ(store.settings().language, Language::japanese);
}

TEST_F(StoreTest, KeepsEachDamagedOrNewerFileAside) {
  const std::vector<std::array<std::string, 3>> files{
      {"{\"format\": ", "settings-unreadable.json", "not valid JSON"},
      {R"({"format": "ochimono settings", "version": 3})", "settings-unreadable-2.json", "newer Ochimono"},
      {R"({"format": "ochimono settings", "version": 1, "music_volume": 11})", "settings-unreadable-3.json",
       "music_volume"},
      {std::string(Store::largest_file + 1, ' '), "settings-unreadable-4.json", "larger than the limit"}};
  for (const auto& [text, kept_as, cause] : files) {
    write_file_atomically(settings_file, text);
    Store store(folder.path);
    const std::string detail = store.take_notices().at(0).detail;
    EXPECT_TRUE(mentions(detail, cause));
    EXPECT_TRUE(mentions(detail, kept_as));
    store.settings().calm = true;
    store.save_settings();
    EXPECT_TRUE(Store(folder.path).settings().calm);
  }
  for (const auto& [text, kept_as, cause] : files) EXPECT_TRUE(contents(folder.path / kept_as) == text) << kept_as;
}

TEST_F(StoreTest, KeepsAsideAFileThatChangesWhileItRuns) {
  Store store(folder.path);
  write_file_atomically(settings_file, "mine");
  store.settings().calm = true;
  store.save_settings();
  EXPECT_EQ(contents(folder.path / "settings-unreadable.json"), "mine");
}

TEST_F(StoreTest, AFullDiskIsReportedAndLosesNothing) {
  Store store(folder.path);
  play(store, "versus", "cpu:4,random", 1);
  const std::string before = contents(folder.path / "records.json");

  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tiny{16, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tiny);
  play(store, "versus", "cpu:4,random", 2);
  setrlimit(RLIMIT_FSIZE, &usual);

  EXPECT_TRUE(mentions(store.take_notices().at(0).detail, "cannot write"));
  EXPECT_EQ(contents(folder.path / "records.json"), before);
  play(store, "versus", "cpu:4,random", 3);
  EXPECT_EQ(Store(folder.path).records().at(0).wins, 3);
}

TEST_F(StoreTest, TwoWindowsBothAddTheirResults) {
  Store first(folder.path);
  Store second(folder.path);
  play(first, "versus", "cpu:4,random", 1);
  play(second, "versus", "cpu:4,random", 2);
  EXPECT_EQ(Store(folder.path).records().at(0).wins, 2);
}

TEST_F(StoreTest, TwoWindowsBothKeepTheirSettings) {
  Store first(folder.path);
  Store second(folder.path);
  first.settings().of("game").bindings["solo"]["left"] = {"q"};
  first.save_settings();
  second.settings().of("game").was_taught = true;
  second.settings().music_volume = 1;
  second.save_settings();
  Store third(folder.path);
  EXPECT_EQ(third.settings().music_volume, 1);
  EXPECT_EQ(third.settings().of("game").bindings.size(), 1);
}

TEST_F(StoreTest, KeepsTheBestScoresOfEachVariant) {
  Store store(folder.path);
  EXPECT_EQ(play(store, "endless", "cpu:2", 0), 0);
  for (int seed = 1; seed < 9; ++seed) play(store, "endless", "cpu:2", seed, {"guide=0"});
  play(store, "endless", "cpu:2", 0, {"handicap=3"});
  play(store, "practice", "random", 0);
  ASSERT_EQ(store.records().size(), 2);
  EXPECT_EQ(store.records()[0].best.size(), best_scores_kept);
  EXPECT_TRUE(std::ranges::is_sorted(store.records()[0].best, std::greater(), &BestScore::score));
}

}  // namespace
}  // namespace ochi
