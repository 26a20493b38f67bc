#include "store/store.hpp"

#include <cctype>
#include <nlohmann/json.hpp>

#include "games/catalogue.hpp"
#include "players/live_match.hpp"
#include "players/request.hpp"
#include "support/full_disk.hpp"
#include "support/helpers.hpp"

namespace ochi {
namespace {

std::string stored_file(const std::string& name) { return contents(source_dir / "tests/data" / name); }

/// With every key in capitals, space around every key, and CRLF after a byte-order mark.
std::string as_retyped(const std::string& text) {
  std::string result = "\uFEFF";
  for (const std::string_view view : split(text, '\n')) {
    std::string line(view);
    const std::size_t end = line.find("\": ");
    // The path in a server's address has its own letter case.
    if (end != std::string::npos && line.find("://") > end) {
      for (char& letter : std::span(line).first(end)) letter = static_cast<char>(std::toupper(letter));
      line.insert(end, "\u3000").insert(line.find('"') + 1, " ");
    }
    result += line + " \r\n";
  }
  return result;
}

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

TEST_F(StoreTest, AStoredGameOfEveryModeThatIsSavedOpensWhole) {
  std::set<const Mode*> stored_modes;
  for (const auto& entry : std::filesystem::directory_iterator(source_dir / "tests/data")) {
    if (!entry.path().filename().string().starts_with("save")) continue;
    const std::string text = contents(entry.path());
    const JsonReader names = JsonReader::parse(text);
    const Game& game = find_game(catalogue(), names["game"].string());
    const Mode& mode = find_mode(game, names["mode"].string());
    SavedGame saved = read_saved_game(text, game, mode);
    saved.setup.seats[0].position = Match(saved.setup, catalogue()).bookmark();
    EXPECT_EQ(Json::parse(write_saved_game(saved)), Json::parse(text)) << entry.path();
    stored_modes.insert(&mode);
  }
  for (const Game* game : catalogue()) {
    for (const Mode& mode : game->modes)
      EXPECT_EQ(stored_modes.contains(&mode), mode.can_resume) << game->id << mode.id;
  }
}

TEST_F(StoreTest, AStoredReplayOfEveryGameOpensWhole) {
  std::set<std::string> stored_games;
  for (const auto& entry : std::filesystem::directory_iterator(source_dir / "tests/data")) {
    if (!entry.path().filename().string().starts_with("replay")) continue;
    const std::string text = contents(entry.path());
    const Replay replay = read_replay(text, catalogue());
    // A later version may write more, such as a new option, but must keep every value.
    const nlohmann::json again = nlohmann::json::parse(write_replay(replay, catalogue()));
    for (const nlohmann::json& change : nlohmann::json::diff(nlohmann::json::parse(text), again)) {
      EXPECT_EQ(change["op"], "add") << entry.path() << change;
    }
    stored_games.insert(replay.setup.seats[0].game);
  }
  EXPECT_EQ(stored_games.size(), catalogue().size());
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

TEST_F(StoreTest, EveryFileReadsTheSameRetyped) {
  const auto expect_same = [](const char* name, const auto& read) {
    const std::string text = stored_file(name);
    EXPECT_TRUE(read(as_retyped(text)) == read(text)) << name;
  };
  expect_same("settings-v2.json", read_settings);
  expect_same("records-v2.json", read_records);
  expect_same("account-v1.json", read_account);
  const Game& game = find_game(catalogue(), "dungeon");
  expect_same("save-v1-dungeon.json",
              [&](const std::string& text) { return read_saved_game(text, game, game.modes[0]); });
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

  {
    const FullDisk full;
    play(store, "versus", "cpu:4,random", 2);
  }

  EXPECT_TRUE(mentions(store.take_notices().at(0).detail, "cannot write"));
  EXPECT_EQ(contents(folder.path / "records.json"), before);
  play(store, "versus", "cpu:4,random", 3);
  EXPECT_EQ(Store(folder.path).records().at(0).wins, 3);
}

TEST_F(StoreTest, AllThatAFullDiskRefusedIsWrittenOnceThereIsRoom) {
  const Game& game = find_game(catalogue(), "match3");
  const Mode& mode = find_mode(game, "classic");
  const SavedGame earlier = read_saved_game(stored_file("save-v1-match3-classic.json"), game, mode);
  SavedGame later = earlier;
  later.recorded_score = 7;
  const std::string replay = stored_file("replay-v1-mixed.json");
  Store store(folder.path);
  store.save_game(game, mode, earlier);
  store.change_account([](Account& account) { account.name = "Old"; });
  const Account wanted{"New", "", {{"https://a.example/", std::string(32, 'a')}}};

  std::optional<SavedGame> resumed;
  {
    const FullDisk full;
    store.settings().calm = true;
    play(store, "versus", "cpu:4,random", 1);
    store.change_account([&](Account& account) { account = wanted; });
    store.save_game(game, mode, later);
    store.save_replay(read_replay(replay, catalogue()), catalogue());
    for (int again = 0; again < 3; ++again) store.catch_up();
    resumed = store.load_game(game, mode);
  }
  EXPECT_EQ(store.take_notices().size(), 5) << "one for each file";
  const Unsaved unsaved = store.unsaved();
  EXPECT_TRUE(unsaved.settings && unsaved.account && unsaved.records && unsaved.games == 1 && unsaved.replays == 1);
  EXPECT_EQ(resumed, later);
  EXPECT_EQ(Store(folder.path).load_game(game, mode), earlier);

  store.catch_up();
  EXPECT_FALSE(store.unsaved().any());
  Store next(folder.path);
  EXPECT_TRUE(next.settings().calm);
  EXPECT_EQ(next.records().at(0).wins, 1);
  EXPECT_EQ(next.change_account([](Account&) {}), wanted);
  EXPECT_EQ(next.load_game(game, mode), later);
  ASSERT_EQ(next.replay_files().size(), 1);
  EXPECT_EQ(contents(next.replay_files()[0]), replay);
  EXPECT_TRUE(store.take_notices().empty());
}

TEST_F(StoreTest, AGameThatWaitedForRoomNeverReplacesAnotherWindows) {
  const Game& game = find_game(catalogue(), "match3");
  const Mode& mode = find_mode(game, "classic");
  const std::string text = stored_file("save-v1-match3-classic.json");
  Store store(folder.path);
  {
    const FullDisk full;
    store.save_game(game, mode, read_saved_game(text, game, mode));
  }
  write_file_atomically(folder.path / "save-match3-classic.json", "theirs");
  store.catch_up();
  EXPECT_EQ(contents(folder.path / "save-match3-classic.json"), "theirs");
  EXPECT_EQ(Json::parse(contents(folder.path / "save-match3-classic-copy.json")), Json::parse(text));
}

TEST_F(StoreTest, TwoWindowsBothAddTheirResults) {
  Store first(folder.path);
  Store second(folder.path);
  play(first, "versus", "cpu:4,random", 1);
  play(second, "versus", "cpu:4,random", 2);
  EXPECT_EQ(Store(folder.path).records().at(0).wins, 2);
}

TEST_F(StoreTest, ResultsThatWaitedForRoomJoinAnotherWindows) {
  Store first(folder.path);
  Store second(folder.path);
  {
    const FullDisk full;
    play(first, "versus", "cpu:4,random", 1);
    play(first, "endless", "cpu:2", 1);
  }
  play(second, "versus", "cpu:4,random", 2);
  play(second, "endless", "cpu:2", 2);
  first.catch_up();
  const Records records = Store(folder.path).records();
  EXPECT_EQ(records.at(0).best.size(), 2);
  EXPECT_EQ(records.at(1).wins, 2);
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
