// The window's screens on SDL's dummy driver, with a virtual gamepad and made-up events.
#include "ochimono/app/app.hpp"

#include <nlohmann/json.hpp>

#include "games/catalogue.hpp"
#include "games/looks.hpp"
#include "net/world.hpp"
#include "ochimono/input/bindings.hpp"
#include "ochimono/online/screens.hpp"
#include "ochimono/platform/clipboard.hpp"
#include "ochimono/platform/size_argument.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/keeper.hpp"
#include "ochimono/screens/replay_loader.hpp"
#include "ochimono/screens/screens.hpp"
#include "ochimono/screens/sharing.hpp"
#include "ochimono/screens/text_entry.hpp"
#include "players/request.hpp"
#include "stage/names.hpp"
#include "stage/stage.hpp"
#include "support/full_disk.hpp"
#include "support/helpers.hpp"

namespace ochi {
namespace {

using enum Input::Kind;

constexpr int left_action = 0;
constexpr int drop_action = 5;

class AppTest : public testing::Test {
 protected:
  static PixelSize headless() {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    // With a display, SDL tries to launch a message bus, and libdbus leaks in doing so.
    unsetenv("DISPLAY");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return {256, 144};
  }

  AppTest() {
    shell.dial = [this](const net::ServerAddress& /*address*/) { return world.dial(); };
    frame();
  }

  void frame() {
    world.step();
    app.frame(1.0F / 60);
    window.present();
  }
  void wait(int ticks) {
    for (int tick = 0; tick < ticks && app.is_running(); ++tick) {
      world.step();
      app.advance(1.0F / 60);
    }
    frame();
  }
  void send(SDL_Event event) {
    SDL_PushEvent(&event);
    frame();
    frame();
  }
  void key(SDL_Scancode code, Uint32 type) {
    SDL_Event event{};
    event.type = type;
    event.key.keysym.scancode = code;
    send(event);
  }
  void tap(std::initializer_list<SDL_Scancode> codes) {
    for (const SDL_Scancode code : codes) {
      key(code, SDL_KEYDOWN);
      key(code, SDL_KEYUP);
    }
  }
  /// At a point of a 1280 by 720 screen.
  void finger(Uint32 type, int id, float x, float y) {
    SDL_Event event{};
    event.tfinger = {type, 0, 1, id, x / 1280, y / 720, 0, 0, 1, 0};
    send(event);
  }
  void touch(float x, float y) {
    finger(SDL_FINGERDOWN, 1, x, y);
    finger(SDL_FINGERUP, 1, x, y);
  }
  void lose_focus() {
    SDL_Event event{};
    event.window.type = SDL_WINDOWEVENT;
    event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    send(event);
  }
  SDL_Joystick* plug_in() {
    SDL_Joystick* pad =
        SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, SDL_CONTROLLER_BUTTON_MAX, 0));
    frame();
    return pad;
  }
  void push(SDL_Joystick* pad, SDL_GameControllerButton button) {
    for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
      SDL_JoystickSetVirtualButton(pad, button, state);
      frame();
      frame();
    }
  }

  void start(const std::string& mode, const std::string& game = "sixball") {
    shell.open(play_screen(shell, setup_for({game, mode, "", {}, ""}, catalogue()), 1));
    wait(countdown_ticks + 5);
  }
  std::string_view screen() const { return app.top().title().english; }
  bool shows(std::string_view text) const {
    return std::ranges::contains(shell.canvas.captions(), text, &Canvas::Caption::text);
  }
  void touch(std::string_view text) {
    const auto captions = shell.canvas.captions();
    const auto found = std::ranges::find(captions, text, &Canvas::Caption::text);
    ASSERT_NE(found, captions.end()) << text;
    const Rect bounds = shell.canvas.bounds();
    touch(1280 * found->area.centre().x / bounds.w, 720 * found->area.centre().y / bounds.h);
  }
  void drop_until_results() {
    while (screen() != "Results") {
      tap({SDL_SCANCODE_SPACE});
      wait(60);
    }
    wait(60);
  }

  /// Quits, and reads what reached a seat from the saved replay.
  Inputs inputs_of(int seat) {
    send({.type = SDL_QUIT});
    Inputs inputs;
    const Replay replay = read_replay(contents(store.replay_files().at(0)), catalogue());
    for (const TimedInput& timed : replay.inputs[seat]) inputs.push_back(timed.input);
    return inputs;
  }

  TempFolder folder;
  net::World world;
  Window window{headless()};
  Store store{folder.path, [](const Settings& settings) { check_settings(settings, catalogue()); }};
  Shell shell{.catalogue = catalogue(), .looks = looks(), .store = store, .forced_language = Language::english};
  App app{window, shell};
};

TEST_F(AppTest, TeachesOnceAndThenPlaysAtTheFirstPress) {
  tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "How to play");
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "Title");
  tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "Six-ball");
  EXPECT_TRUE(Store(folder.path).settings().of("sixball").was_taught);
}

TEST_F(AppTest, LosingFocusPausesAndReleasesHeldKeys) {
  start("endless");
  key(SDL_SCANCODE_LEFT, SDL_KEYDOWN);
  lose_focus();
  EXPECT_EQ(screen(), "Paused");
  wait(1000);
  tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(inputs_of(0), (Inputs{{press, left_action}, {release, left_action}}));
  EXPECT_LT(Playback::open(store.replay_files().at(0), catalogue()).length(), 200);
}

class TextEntryTest : public AppTest {
 protected:
  void ask(bool is_code) {
    shell.open(text_screen(shell, {{"Name", ""}, {"", ""}, "", 5, is_code, [this](const std::string& text) {
                                     if (text.empty()) throw Error("a name is needed");
                                     answer = text;
                                     shell.open(records_screen(shell));
                                   }}));
    wait(1);
  }
  void type(Uint32 event_type, std::string_view text) {
    SDL_Event event{.type = event_type};
    std::ranges::copy(text, event.text.text);
    send(event);
  }

  std::string answer;
};

TEST_F(TextEntryTest, TakesTypedAndPastedLettersUpToItsLimit) {
  ask(false);
  EXPECT_TRUE(SDL_IsTextInputActive());
  type(SDL_TEXTINPUT, "a猫犬");
  tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_BACKSPACE});
  write_clipboard("x\ny\xffz");
  ask_for_paste();
  tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(answer, "a猫xy\uFFFD");
  EXPECT_EQ(screen(), "Records");
  EXPECT_FALSE(SDL_IsTextInputActive());
  tap({SDL_SCANCODE_ESCAPE});
  EXPECT_EQ(screen(), "Title");
}

TEST_F(TextEntryTest, LeavesEnterToAnInputMethod) {
  ask(false);
  type(SDL_TEXTINPUT, "a");
  type(SDL_TEXTEDITING, "ねこ");
  tap({SDL_SCANCODE_RETURN});
  EXPECT_TRUE(shows("aねこ"));
  type(SDL_TEXTINPUT, "猫");
  tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(answer, "a猫");
}

TEST_F(TextEntryTest, ShowsARefusalAndWorksWithAGamepadAlone) {
  SDL_Joystick* pad = plug_in();
  push(pad, SDL_CONTROLLER_BUTTON_X);
  ask(true);
  push(pad, SDL_CONTROLLER_BUTTON_START);
  EXPECT_TRUE(shows("a name is needed"));
  for (const auto button : {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A,
                            SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_START})
    push(pad, button);
  EXPECT_EQ(answer, "1A");
}

TEST_F(AppTest, ADroppedReplayPausesTheMatchAndPlays) {
  const auto drop = [&](const char* name) {
    SDL_Event event{.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup((OCHI_SOURCE_DIR "/tests/data/" + std::string(name)).c_str());
    send(event);
  };
  start("endless");
  drop("settings-v1.json");
  EXPECT_EQ(screen(), "Paused");
  drop("replay-v1-mixed.json");
  EXPECT_EQ(screen(), "Replay");
}

class SavedGameTest : public AppTest {
 protected:
  void go_on() {
    shell.open(play_screen(shell, usual_setup(game, mode)));
    wait(1);
  }
  /// By trying swaps until one works.
  void make_a_move() {
    const int before = moves_saved();
    for (Random random(before); moves_saved() == before;) {
      for (int attempt = 0; attempt < 40; ++attempt) {
        SDL_Event event{};
        event.key.keysym.scancode =
            attempt % 2 == 0 ? SDL_SCANCODE_SPACE : static_cast<SDL_Scancode>(SDL_SCANCODE_RIGHT + random.below(4));
        for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
          event.type = type;
          SDL_PushEvent(&event);
        }
      }
      frame();
      wait(5 * ticks_per_second);
    }
  }
  /// As another window, or the next start after a crash, would find it.
  std::optional<Standing> saved() const {
    const std::optional<SavedGame> found = Store(folder.path).load_game(game, mode);
    return found ? std::optional(Match(found->setup, catalogue()).standing(0)) : std::nullopt;
  }
  int moves_saved() const { return saved().value_or(Standing()).moves; }
  void leave() { tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN}); }

  const Game& game = find_game(catalogue(), "match3");
  const Mode& mode = find_mode(game, "zen");
  std::filesystem::path file = folder.path / "save-match3-zen.json";
};

TEST_F(SavedGameTest, ItIsSavedAsItGoesAndHasOneEntryInTheRecords) {
  int score = 0;
  for (int sitting = 0; sitting < 2; ++sitting) {
    go_on();
    make_a_move();
    leave();
    ASSERT_EQ(screen(), "Title");
    const int now = saved().value_or(Standing()).score;
    EXPECT_GT(now, std::exchange(score, now));
    ASSERT_EQ(store.records().at(0).best.size(), 1);
    EXPECT_EQ(store.records().at(0).best[0].score, score);
  }
  EXPECT_GT(Playback::open(store.replay_files().at(0), catalogue()).match().standing(0).score, 0);
}

TEST_F(SavedGameTest, ContinueSaysWhatItHoldsNow) {
  MatchSetup earlier = usual_setup(game, mode);
  earlier.seats[0].position = R"({"score": 4300})";
  store.save_game(game, mode, {earlier});
  shell.settings().of(game.id).last_mode = mode.id;
  shell.open(modes_screen(shell, game));
  wait(1);
  EXPECT_TRUE(shows("Level 2・4300 pts"));
  go_on();
  make_a_move();
  leave();
  EXPECT_TRUE(shows("Level 2・" + std::to_string(saved().value_or(Standing()).score) + " pts"));
  EXPECT_FALSE(shows("Level 2・4300 pts"));
}

TEST_F(SavedGameTest, OnlyTwoSlowPressesOfNewGameGiveItUp) {
  go_on();
  make_a_move();
  tap({SDL_SCANCODE_R, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_R, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN,
       SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "Paused");
  EXPECT_GT(moves_saved(), 0);
  wait(ticks_per_second);
  tap({SDL_SCANCODE_RETURN});
  wait(5 * ticks_per_second);
  EXPECT_EQ(screen(), "Match-three");
  EXPECT_FALSE(saved());
  EXPECT_TRUE(std::filesystem::exists(folder.path / "save-match3-zen-previous.json"));
  EXPECT_EQ(store.records().at(0).best.size(), 1);
}

TEST_F(SavedGameTest, AWindowNeverWritesOverWhatAnotherHasSaved) {
  for (const bool plays_on : {false, true}) {
    go_on();
    make_a_move();
    tap({SDL_SCANCODE_ESCAPE});
    Store other(folder.path);
    SavedGame further = other.load_game(game, mode).value_or(SavedGame{usual_setup(game, mode)});
    further.setup.seats[0].position = R"({"score": 4300})";
    other.save_game(game, mode, further);
    if (plays_on) {
      tap({SDL_SCANCODE_RETURN});
      wait(5 * ticks_per_second);
      tap({SDL_SCANCODE_ESCAPE});
    }
    tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    EXPECT_EQ(saved().value_or(Standing()).score, 4300);
    EXPECT_EQ(std::filesystem::exists(folder.path / "save-match3-zen-copy.json"), plays_on);
    EXPECT_EQ(store.records().empty(), !plays_on);
  }
}

TEST_F(SavedGameTest, GivingUpOneThatWasKilledRecordsItsScore) {
  MatchSetup killed = usual_setup(game, mode);
  killed.seats[0].position = R"({"score": 7777})";
  Store(folder.path).save_game(game, mode, {killed});
  Keeper::give_up(shell, game, mode);
  EXPECT_FALSE(saved());
  EXPECT_EQ(store.records().at(0).best.at(0).score, 7777);
}

TEST_F(SavedGameTest, AGameWithASetSeedLeavesItAlone) {
  go_on();
  make_a_move();
  leave();
  const std::string before = contents(file);
  start("zen", "match3");
  leave();
  EXPECT_EQ(contents(file), before);
}

TEST_F(SavedGameTest, ADamagedOneIsKeptAsideAndReported) {
  go_on();
  make_a_move();
  leave();
  const std::string damaged = replaced(contents(file), R"(score\":)", R"(score\":-)");
  write_file_atomically(file, damaged);
  EXPECT_FALSE(store.load_game(game, mode));
  EXPECT_TRUE(mentions(store.take_notices().at(0).detail, "score"));
  EXPECT_EQ(contents(folder.path / "save-match3-zen-unreadable.json"), damaged);
}

TEST_F(SavedGameTest, OneThatEndsIsRecordedAndRemoved) {
  const Mode& classic = find_mode(game, "classic");
  MatchSetup dead = usual_setup(game, classic);
  dead.seats[0].position = R"({"score": 700, "field": ["12345671", "34567123", "56712345", "71234567",
                                                       "23456712", "45671234", "67123456", "12345671"]})";
  store.save_game(game, classic, {dead});
  shell.open(play_screen(shell, usual_setup(game, classic)));
  wait(5 * ticks_per_second);
  EXPECT_EQ(screen(), "Results");
  EXPECT_FALSE(store.has_saved_game(game, classic));
  ASSERT_EQ(store.records().at(0).best.size(), 1);
  EXPECT_EQ(store.records().at(0).best[0].score, 700);
}

TEST_F(SavedGameTest, AHintEndsItsRecordsInEveryLaterSitting) {
  go_on();
  make_a_move();
  tap({SDL_SCANCODE_H});
  wait(30);
  const Records before = store.records();
  ASSERT_GT(before.at(0).best.at(0).score, 0);
  EXPECT_TRUE(Store(folder.path).load_game(game, mode).value_or(SavedGame()).used_hint);
  leave();
  go_on();
  make_a_move();
  leave();
  EXPECT_GT(saved().value_or(Standing()).score, before.at(0).best.at(0).score);
  Keeper::give_up(shell, game, mode);
  EXPECT_EQ(store.records(), before);
}

TEST_F(AppTest, AHintCostsTheRecordUntilOtherPiecesCome) {
  shell.open(play_screen(shell, setup_for({"tetromino", "marathon", "", {}, ""}, catalogue())));
  wait(countdown_ticks + 5);
  touch("[bulb]");
  wait(30);
  drop_until_results();
  EXPECT_TRUE(shows("Hint used: no record"));
  EXPECT_TRUE(store.records().empty());
  tap({SDL_SCANCODE_R});
  drop_until_results();
  EXPECT_TRUE(shows("New record!"));

  start("marathon", "tetromino");
  tap({SDL_SCANCODE_H});
  wait(30);
  tap({SDL_SCANCODE_R});
  drop_until_results();
  EXPECT_TRUE(shows("Hint used: no record"));
  EXPECT_EQ(store.records().at(0).best.size(), 1);
}

TEST_F(AppTest, ZooCountsItsThreeHints) {
  start("zoo", "match3");
  for (int press = 0; press < 2; ++press) {
    tap({SDL_SCANCODE_H});
    wait(30);
  }
  EXPECT_TRUE(shows("Hints left: 2"));
}

TEST_F(AppTest, TheHintHasAKeyOfItsOwnInEveryGameAndGivesWayToOlderBindings) {
  for (const Game* game : catalogue()) {
    const std::vector<const Action*> actions = controls_of(*game);
    ASSERT_EQ(std::ranges::count_if(actions, &Action::is_hint), 1);
    const Action& hint = **std::ranges::find_if(actions, &Action::is_hint);
    for (const Profile profile : {Profile::solo, Profile::left_half, Profile::right_half, Profile::gamepad}) {
      const int code = bound_codes({}, profile, hint).at(0);
      GameSettings settings;
      EXPECT_EQ(rebind(settings, *game, profile, hint, code), nullptr) << game->id;
      EXPECT_NO_THROW(check_bindings(settings, *game));
    }
    GameSettings older;
    older.bindings["solo"]["left"] = {"h"};
    EXPECT_TRUE(bound_codes(older, Profile::solo, hint).empty());
    const Action* robbed = rebind(older, *game, Profile::solo, hint, SDL_SCANCODE_H);
    ASSERT_NE(robbed, nullptr);
    EXPECT_EQ(bound_codes(older, Profile::solo, *robbed), std::vector<int>{SDL_SCANCODE_LEFT});
  }
}

TEST_F(AppTest, AReviewLeadsToATakeOverThatWaitsForAPressAndSetsNoRecord) {
  start("marathon", "tetromino");
  drop_until_results();
  const Records before = store.records();
  touch("Review");
  ASSERT_EQ(screen(), "Review");
  while (shows("Cancel")) wait(10);
  EXPECT_TRUE(shows("Played") && shows("Better"));
  tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  ASSERT_EQ(screen(), "Tetromino");
  wait(10'000);
  ASSERT_EQ(screen(), "Tetromino");
  tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT});
  drop_until_results();
  EXPECT_TRUE(shows("Taken over: no record"));
  EXPECT_EQ(store.records(), before);
  ASSERT_EQ(store.replay_files().size(), 2);
  for (const auto& file : store.replay_files()) EXPECT_TRUE(Playback::open(file, catalogue()).match().finished());
  tap({SDL_SCANCODE_ESCAPE});
  EXPECT_EQ(screen(), "Review");
}

TEST_F(AppTest, AnUndoEndsTheWaitAfterATakeOver) {
  LiveMatch live(setup_for({"sixball", "practice", "cpu:5", {}, ""}, catalogue()), catalogue());
  while (live.match().standing(0).moves < 2) live.advance();
  Playback playback(live.replay(), catalogue());
  shell.open(take_over_screen(shell, take_over(playback, catalogue(), 0, playback.length())));
  wait(5);
  ASSERT_TRUE(shows("Your move: play goes on at your first press"));
  tap({SDL_SCANCODE_U});
  wait(5);
  EXPECT_FALSE(shows("Your move: play goes on at your first press"));
}

TEST_F(AppTest, TwoPeopleShareTheKeyboard) {
  start("duel");
  tap({SDL_SCANCODE_A, SDL_SCANCODE_UP});
  EXPECT_EQ(inputs_of(0), (Inputs{{press, left_action}, {release, left_action}}));
  EXPECT_EQ(inputs_of(1), (Inputs{{press, drop_action}, {release, drop_action}}));
}

TEST_F(AppTest, AGamepadPluggedInLaterPlaysAndPausesWhenPulledOut) {
  SDL_Joystick* pad = plug_in();
  push(pad, SDL_CONTROLLER_BUTTON_A);
  push(pad, SDL_CONTROLLER_BUTTON_A);
  wait(countdown_ticks + 5);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30000);
  wait(2);
  SDL_JoystickClose(pad);
  SDL_JoystickDetachVirtual(0);
  wait(2);
  EXPECT_EQ(screen(), "Paused");
  tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(inputs_of(0), (Inputs{{press, left_action}, {release, left_action}}));
}

TEST_F(AppTest, TheFirstGamepadGoesToTheSecondPersonAndStaysThere) {
  SDL_Joystick* first = plug_in();
  start("duel");
  push(first, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
  SDL_Joystick* second = plug_in();
  push(first, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
  push(second, SDL_CONTROLLER_BUTTON_Y);
  EXPECT_EQ(inputs_of(0), (Inputs{{press, drop_action}, {release, drop_action}}));
  EXPECT_EQ(inputs_of(1).size(), 4);
}

TEST_F(AppTest, AGamepadThatIsPassedRoundHasItsOwnButtonsShown) {
  SDL_Joystick* pad = plug_in();
  start("party", "sevens");
  ASSERT_TRUE(shows("Space"));
  push(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
  EXPECT_FALSE(shows("Space"));
}

TEST_F(AppTest, SteeringAtASlantDoesNotDrop) {
  SDL_Joystick* pad = plug_in();
  start("endless");
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -23000);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -23000);
  frame();
  frame();
  EXPECT_EQ(inputs_of(0), (Inputs{{press, left_action}}));
}

TEST_F(AppTest, FingersWorkTheMenusTheButtonsAndTheBoard) {
  touch(220, 515);
  EXPECT_EQ(screen(), "How to play");
  tap({SDL_SCANCODE_RETURN});
  wait(countdown_ticks + 5);
  finger(SDL_FINGERDOWN, 1, 130, 690);
  finger(SDL_FINGERDOWN, 2, 250, 300);
  finger(SDL_FINGERUP, 1, 130, 690);
  finger(SDL_FINGERUP, 2, 250, 300);
  std::vector<Input::Kind> kinds;
  for (const Input& input : inputs_of(0)) kinds.push_back(input.kind);
  EXPECT_EQ(kinds, (std::vector{press, pointer_down, release, pointer_up}));
}

TEST_F(AppTest, TheTitleTurnsAtAPressPastItsLastCardAndAtASwipe) {
  tap({SDL_SCANCODE_LEFT});
  EXPECT_TRUE(shows(std::string(catalogue().back()->name.english)));
  wait(60);
  finger(SDL_FINGERDOWN, 1, 480, 300);
  finger(SDL_FINGERMOTION, 1, 380, 300);
  finger(SDL_FINGERUP, 1, 280, 300);
  EXPECT_TRUE(shows("Six-ball") && shows("Match-three"));
}

TEST_F(AppTest, AButtonThatAPageIgnoresTakesNoTouch) {
  start("quest", "match3");
  touch("[bolt]");
  EXPECT_EQ(inputs_of(0), Inputs{});
}

TEST_F(AppTest, EveryGameTakesAGamepadAndAFinger) {
  SDL_Joystick* pad = plug_in();
  for (const Game* game : catalogue()) {
    const Mode& mode = game->modes.front();
    start(std::string(mode.id), std::string(game->id));
    // Until it is the person's turn, where there are turns.
    wait(mode.shares_board ? 600 : 0);
    touch(640, 400);
    touch(400, 400);
    push(pad, SDL_CONTROLLER_BUTTON_A);
    push(pad, SDL_CONTROLLER_BUTTON_START);
    push(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    push(pad, SDL_CONTROLLER_BUTTON_A);
    ASSERT_EQ(screen(), "Title") << game->id;
    const std::filesystem::path file = store.replay_files().at(0);
    const Replay replay = read_replay(contents(file), catalogue());
    std::set<Input::Kind> kinds;
    for (const int seat : human_seats(replay.setup)) {
      for (const TimedInput& timed : replay.inputs[seat]) kinds.insert(timed.input.kind);
    }
    EXPECT_TRUE(kinds.contains(press) && kinds.contains(pointer_down)) << game->id;
    std::filesystem::remove(file);
  }
}

TEST_F(AppTest, TheKeyBarNamesItsButtonsInJapaneseToo) {
  shell.forced_language = Language::japanese;
  start("marathon", "tetromino");
  EXPECT_TRUE(shows("ハードドロップ") && shows("左"));
}

TEST_F(AppTest, OnAnUprightPhoneTheHintIsAtTheTop) {
  window.resize({144, 256});
  shell.last_device = Device::touch;
  for (const Game* game : catalogue()) {
    start(std::string(game->modes.front().id), std::string(game->id));
    const auto captions = shell.canvas.captions();
    const auto hint = std::ranges::find(captions, "[bulb]", &Canvas::Caption::text);
    ASSERT_NE(hint, captions.end()) << game->id;
    EXPECT_LT(hint->area.bottom(), 80) << game->id;
  }
}

TEST_F(AppTest, FaceToFaceTheFarHalfIsTurnedRound) {
  window.resize({144, 256});
  shell.last_device = Device::touch;
  start("duel");
  // The far player's left is the screen's right, and their down is its up.
  touch(1150, 35);
  finger(SDL_FINGERDOWN, 1, 640, 330);
  finger(SDL_FINGERUP, 1, 640, 230);
  const Inputs inputs = inputs_of(0);
  ASSERT_EQ(inputs.size(), 4);
  EXPECT_EQ(inputs[0], (Input{press, left_action}));
  EXPECT_LT(inputs[3].point.y, inputs[2].point.y);
}

TEST_F(AppTest, ALongReplayIsOpenedInSlicesAndOneThatIsDamagedIsRefused) {
  const std::filesystem::path whole = source_dir / "tests/data/replay-v1-link-versus.json";
  Replay replay = read_replay(contents(whole), catalogue());
  ReplayLoader loader(replay, catalogue());
  loader.work_until({});
  EXPECT_EQ(loader.playback().match().tick(), ticks_per_second);

  ++replay.checkpoints[5];
  watch_replay(shell, replay);
  for (frame(); screen() == "Opening the replay";) frame();
  frame();
  EXPECT_EQ(screen(), "Title");
  EXPECT_TRUE(shows("This replay cannot be played"));
  watch_replay(shell, whole);
  for (frame(); screen() == "Opening the replay";) frame();
  EXPECT_EQ(screen(), "Replay");
}

TEST_F(AppTest, TheAtlasHoldsEveryGameAt4K) {
  for (const Game* game : catalogue()) {
    MatchSetup setup = usual_setup(*game, game->modes.front());
    for (const Mode& mode : game->modes) {
      if (mode.id == "versus") setup = usual_setup(*game, mode);
    }
    for (SeatSetup& seat : setup.seats) seat.player = "cpu:2";
    LiveMatch live(setup, catalogue());
    Stage stage(live.match(), looks(), nullptr);
    shell.canvas.atlas().clear();
    for (int tick = 0; tick < 900; ++tick) {
      live.advance();
      stage.follow();
      stage.advance(1.0F / 60);
      if (tick % 20 != 0) continue;
      shell.canvas.begin(3840, 2160, Language::japanese);
      shell.canvas.atlas().allow(Atlas::Duration::zero());
      stage.draw(shell.canvas, shell.canvas.bounds(), {});
      ASSERT_FALSE(shell.canvas.atlas().is_full()) << game->id;
    }
  }
}

TEST_F(AppTest, ARebindingSwapsKeysAndIsKept) {
  const Game& game = *catalogue().front();
  shell.open(controls_screen(shell, game));
  frame();
  tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE, SDL_SCANCODE_ESCAPE});
  EXPECT_EQ(bound_codes(Store(folder.path).settings().of(game.id), Profile::solo, game.actions[drop_action]),
            std::vector<int>{SDL_SCANCODE_LEFT});
  start("endless");
  tap({SDL_SCANCODE_SPACE});
  EXPECT_EQ(inputs_of(0), (Inputs{{press, left_action}, {release, left_action}}));
}

TEST_F(AppTest, AFinishedMatchIsSavedOnceAndOneKeyRetries) {
  start("versus");
  while (screen() != "Results") {
    tap({SDL_SCANCODE_SPACE});
    wait(15);
  }
  tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE});
  EXPECT_EQ(screen(), "Results");
  tap({SDL_SCANCODE_R});
  EXPECT_EQ(screen(), "Six-ball");
  EXPECT_EQ(store.records().at(0).losses, 1);
  EXPECT_EQ(store.replay_files().size(), 1);
}

TEST_F(AppTest, SettingsCanNameNothingThatDoesNotExistAndNoCommand) {
  const std::string good = contents(source_dir / "tests/data/settings-v1.json");
  const auto check = [](const std::string& text) { check_settings(read_settings(text), catalogue()); };
  EXPECT_NO_THROW(check(good));
  EXPECT_TRUE(refuses([&] { check(replaced(good, "cpu:3", "exec:touch ran")); }, "unknown CPU"));
  EXPECT_TRUE(refuses([&] { check(replaced(good, "\"return\"", "\"spcae\"")); }, "unknown key or button \"spcae\""));
  EXPECT_TRUE(refuses([&] { check(replaced(good, "hard_drop", "jump")); }, "unknown action"));
  EXPECT_TRUE(refuses([&] { check(replaced(good, "\"handicap\": 2", "\"handicap\": 99")); }, "option handicap is 99"));
}

TEST_F(AppTest, SettingsAreCheckedForHandlingAndRivalGames) {
  const std::string good = contents(source_dir / "tests/data/settings-v2.json");
  const auto check = [](const std::string& text) { check_settings(read_settings(text), catalogue()); };
  EXPECT_NO_THROW(check(good));
  EXPECT_TRUE(refuses([&] { check(replaced(good, "\"das\": 7", "\"das\": 70")); }, "option das is 70"));
  EXPECT_TRUE(refuses([&] { check(replaced(good, "sixball/cpu:2", "tetromino/tbp:touch ran")); }, "unknown CPU"));
}

TEST_F(AppTest, EachPersonPlaysWithTheirOwnHandling) {
  shell.open(handling_screen(shell, find_game(catalogue(), "tetromino")));
  frame();
  tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT,
       SDL_SCANCODE_ESCAPE});
  start("duel", "tetromino");
  send({.type = SDL_QUIT});
  const MatchSetup setup = Playback::open(store.replay_files().at(0), catalogue()).match().setup();
  EXPECT_EQ(std::pair(setup.seats[0].options.at("das"), setup.seats[1].options.at("das")), std::pair(9, 11));
}

TEST_F(AppTest, TheModesScreenOpensOnTheLastMode) {
  shell.settings().of("sixball") = {
      .was_taught = true, .last_mode = "endless", .modes = {}, .bindings = {}, .personal = {}};
  tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "Six-ball");
  EXPECT_EQ(shell.settings().of("sixball").last_mode, "endless");
}

TEST_F(AppTest, TheModesScreenSetsUpAMixedMatch) {
  shell.open(modes_screen(shell, *catalogue().front()));
  frame();
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_ESCAPE});
  EXPECT_EQ(Store(folder.path).settings().of("sixball").modes["versus"].players,
            (std::vector<std::string>{"human", "tetromino/cpu:1"}));
}

TEST_F(AppTest, APastedBoardIsEditedPlayedAndCopied) {
  const Game& game = find_game(catalogue(), "tetromino");
  const auto shortcut = [&](SDL_Keycode letter) {
    SDL_Event event{};
    event.key = {.type = SDL_KEYDOWN,
                 .timestamp = 0,
                 .windowID = 0,
                 .state = SDL_PRESSED,
                 .repeat = 0,
                 .padding2 = 0,
                 .padding3 = 0,
                 .keysym = {SDL_SCANCODE_F1, letter, KMOD_LCTRL, 0}};
    send(event);
  };
  const auto copied = [&] {
    shortcut(SDLK_c);
    return game.simulate(JsonReader::parse(to_line({{"fumen", read_clipboard()}})));
  };
  shell.settings().of(game.id).was_taught = true;
  shell.open(modes_screen(shell, game));
  write_clipboard(R"({"field": ["..#....###"], "pieces": "I"})");
  shortcut(SDLK_v);
  ASSERT_EQ(screen(), "Board editor");
  write_clipboard("v115@vhAAg");
  shortcut(SDLK_v);
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN,
       SDL_SCANCODE_U});
  EXPECT_EQ(copied()["pages"][0], Json{"###....###"});
  touch(920, 680);
  ASSERT_EQ(screen(), "Tetromino");
  wait(countdown_ticks + 5);
  tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_ESCAPE});
  EXPECT_TRUE(copied()["pages"][0].empty());
  EXPECT_TRUE(Store(folder.path).settings().of(game.id).modes["practice"].position.starts_with("v115@"));

  // Looking at the board in the editor keeps the stored one, and leads back past the first editor.
  const std::string kept = shell.settings().of(game.id).modes["practice"].position;
  tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  ASSERT_EQ(screen(), "Board editor");
  tap({SDL_SCANCODE_ESCAPE});
  EXPECT_EQ(screen(), "Modes");
  EXPECT_EQ(shell.settings().of(game.id).modes["practice"].position, kept);
}

TEST_F(AppTest, ASolvedPuzzleIsMarkedAndLeadsToTheNext) {
  const Game& game = find_game(catalogue(), "chain");
  const Mode& mode = find_mode(game, "puzzle");
  shell.settings().of(game.id).was_taught = true;
  shell.open(stages_screen(shell, game, mode));
  frame();
  tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
  wait(countdown_ticks + 5);
  LiveMatch solver(setup_for({"chain", "puzzle", "cpu:max", {"puzzle=1"}, ""}, catalogue()), catalogue());
  while (!solver.match().finished()) solver.advance();
  const Replay solution = solver.replay();
  constexpr std::array keys{SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_Z,
                            SDL_SCANCODE_X,    SDL_SCANCODE_DOWN,  SDL_SCANCODE_SPACE};
  for (const auto& [tick, input] : solution.inputs[0])
    key(keys[input.code], input.kind == press ? SDL_KEYDOWN : SDL_KEYUP);
  wait(400);
  ASSERT_EQ(screen(), "Results");
  EXPECT_EQ(solved_stages(Store(folder.path).records(), game, mode), std::set{1});
  tap({SDL_SCANCODE_RETURN});
  wait(countdown_ticks + 5);
  send({.type = SDL_QUIT});
  std::set<int> played;
  for (const auto& file : store.replay_files())
    played.insert(Playback::open(file, catalogue()).match().setup().seats[0].options.at("puzzle"));
  EXPECT_EQ(played, (std::set{1, 2}));
}

class FullDiskTest : public AppTest {
 protected:
  FullDiskTest() {
    start("endless");
    send({.type = SDL_QUIT});
  }

  std::optional<FullDisk> full{std::in_place};
};

TEST_F(FullDiskTest, QuittingSaysWhatIsUnsavedAndCanWaitForRoom) {
  ASSERT_TRUE(app.is_running());
  EXPECT_TRUE(shows("Not saved yet") && shows("Replays (1), Settings"));
  EXPECT_TRUE(mentions(store.unsaved().cause, "File too large"));
  touch("Stay");
  ASSERT_EQ(screen(), "Title");
  touch("Quit");
  touch("Save and quit");
  ASSERT_TRUE(app.is_running());
  shell.forced_language = Language::japanese;
  frame();
  EXPECT_TRUE(shows("リプレイ 1件、設定"));
  full.reset();
  touch("保存して終了");
  EXPECT_FALSE(app.is_running());
  EXPECT_EQ(store.replay_files().size(), 1);
}

TEST_F(FullDiskTest, OneCanQuitAllTheSame) {
  touch("Quit without saving");
  EXPECT_FALSE(app.is_running());
}

TEST_F(FullDiskTest, ASecondRequestToQuitIsAnAnswer) {
  ASSERT_TRUE(app.is_running());
  send({.type = SDL_QUIT});
  EXPECT_FALSE(app.is_running());
}

TEST(SizeArgument, IsDecimalWhateverItsSpacing) {
  EXPECT_EQ(parse_size(" 0640 X 0400"), (PixelSize{640, 400}));
  for (const char* bad : {"640", "640x199", "640x400x1", "640.5x400"})
    EXPECT_TRUE(refuses([&] { parse_size(bad); }, "WxH")) << bad;
}

TEST(KeyNames, EveryKeyIsStoredAsItself) {
  const Game& game = *catalogue().front();
  GameSettings settings;
  for (int code = 1; code < SDL_NUM_SCANCODES; ++code) {
    rebind(settings, game, Profile::solo, game.actions[0], code);
    EXPECT_EQ(bound_codes(settings, Profile::solo, game.actions[0]), std::vector{code});
  }
}

TEST_F(AppTest, GoesIdleWhenNobodyIsThere) {
  wait(60);
  EXPECT_FALSE(app.is_idle());
  wait(61 * ticks_per_second);
  EXPECT_TRUE(app.is_idle());
  tap({SDL_SCANCODE_DOWN});
  EXPECT_FALSE(app.is_idle());
}

TEST_F(AppTest, AnOnlineMatchGoesOnUnderItsMenuAndIsSavedWhenTheWindowCloses) {
  net::World::Player& rival = world.add("Rival");
  rival.client().request(net::Quick{"sixball", "versus"});
  shell.open(lobby_screen(shell));
  wait(30);
  tap({SDL_SCANCODE_RETURN});
  wait(200);
  ASSERT_EQ(screen(), "Six-ball");
  EXPECT_FALSE(shows("[bulb]"));
  tap({SDL_SCANCODE_H, SDL_SCANCODE_SPACE, SDL_SCANCODE_ESCAPE});
  wait(300);
  EXPECT_EQ(screen(), "Menu");
  EXPECT_EQ(rival.match().standing(1).moves, 1);
  EXPECT_EQ(inputs_of(1), (Inputs{{press, drop_action}, {release, drop_action}}));
  ASSERT_TRUE(world.until([&] { return rival.is_done(); }));
  EXPECT_TRUE(rival.result().placings[1].has_forfeited);
}

TEST_F(AppTest, AnOnlineMatchIsReviewedAndTakenOverAgainstACpu) {
  net::World::Player& rival = world.add("Rival");
  rival.client().request(net::Quick{"tetromino", "versus"});
  shell.settings().last_game = "tetromino";
  shell.open(lobby_screen(shell));
  wait(30);
  tap({SDL_SCANCODE_RETURN});
  wait(200);
  ASSERT_EQ(screen(), "Tetromino");
  drop_until_results();
  touch("Review");
  while (shows("Cancel")) wait(10);
  touch("Take over from here");
  EXPECT_TRUE(shows("CPU 3") && shows("[bulb]"));
}

TEST_F(AppTest, AMonkeyCannotBreakTheMenus) {
  Random random(1);
  constexpr std::array keys{SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,
                            SDL_SCANCODE_LEFT,  SDL_SCANCODE_RIGHT,  SDL_SCANCODE_RETURN,
                            SDL_SCANCODE_SPACE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_R};
  std::set<std::string_view> visited;
  std::optional<App> monkeys;
  for (int step = 0; step < 1500; ++step) {
    // Starting over now and then keeps it from spending all its time in one match.
    if (step % 30 == 0 || !monkeys->is_running()) {
      shell.widgets = {};
      monkeys.emplace(window, shell);
    }
    visited.insert(monkeys->top().title().english);
    SDL_Event event{};
    if (random.percent(60)) {
      event.key.keysym.scancode = random.pick(keys);
      for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) SDL_PushEvent(&(event.type = type, event));
    } else {
      event.tfinger.x = static_cast<float>(random.between(15, 85)) / 100;
      event.tfinger.y = static_cast<float>(random.below(100)) / 100;
      for (const Uint32 type : {SDL_FINGERDOWN, SDL_FINGERUP}) SDL_PushEvent(&(event.type = type, event));
    }
    monkeys->frame(0.2F);
    window.present();
  }
  EXPECT_GE(visited.size(), 9);
  for (const auto& file : store.replay_files()) EXPECT_NO_THROW(Playback::open(file, catalogue()));
}

}  // namespace
}  // namespace ochi
