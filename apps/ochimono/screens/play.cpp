#include <SDL.h>
#include <fmt/format.h>

#include <random>

#include "match/clock.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/control_bar.hpp"
#include "ochimono/screens/keeper.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"
#include "sound/cues.hpp"
#include "stage/stage.hpp"

namespace ochi {
namespace {

using Command = ControlBar::Command;
using Kind = Signal::Kind;

Setup seeded(Setup setup, std::optional<std::uint64_t> seed) {
  setup.seed = seed ? *seed : std::random_device()();
  return setup;
}

std::optional<Command> command_of(const Signal& signal) {
  const auto is_key = [&](int scancode) { return signal.is_press_of(Device::keyboard, scancode); };
  const auto is_button = [&](int button) { return signal.is_press_of(Device::gamepad, button); };
  if (is_key(SDL_SCANCODE_ESCAPE) || is_key(SDL_SCANCODE_P) || is_button(SDL_CONTROLLER_BUTTON_START)) {
    return Command::pause;
  }
  return is_undo(signal) ? std::optional(Command::undo) : std::nullopt;
}

class PlayScreen final : public Screen {
 public:
  PlayScreen(Shell& shell, const Setup& setup, std::optional<std::uint64_t> seed)
      : Screen(shell),
        setup_(setup),
        fixed_seed_(seed),
        keeper_(Keeper::open(shell, setup, seed.has_value())),
        live_(seeded(with_handling(shell, keeper_ ? keeper_->setup() : setup), seed), shell.catalogue,
              {.waits_for_programs = shell.is_unattended}),
        stage_(live_.match(), shell.looks, shell.speaker),
        controls_(live_) {}

  Text title() const override { return match().game(0).name; }
  bool is_busy() const override { return true; }

  bool handle(const Signal& signal) override {
    if (signal.kind == Kind::focus_lost || signal.kind == Kind::unplugged) {
      obey(Command::pause);
    } else if (signal.kind == Kind::paste && match().mode().has_editor) {
      shell().close();
      shell().open(editor_screen(shell(), remembered_setup(shell(), match().game(0), match().mode()), true));
    } else if (signal.is_pointer()) {
      handle_pointer(signal);
    } else if (signal.kind == Kind::up) {
      controls_.release(signal);
    } else if (signal.kind == Kind::down) {
      handle_press(signal);
    }
    return true;
  }

  void advance(float seconds) override {
    for (int due = clock_.advance(seconds); due > 0 && !match().finished(); --due) {
      live_.advance();
      stage_.follow();
    }
    stage_.advance(seconds);
    for (const auto& [seat, cause] : live_.take_forfeits()) {
      shell().notices.push_back({{"A program has forfeited", "プログラムが棄権しました"},
                                 fmt::format("{}: {}", setup_.seats[seat].player, cause)});
    }
    if (keeper_) keeper_->follow(match());
    if (match().finished()) show_results();
  }

  void draw_scene() override {
    stage_.draw(canvas(), bar_.draw(shell(), match(), controls_), {clock_.fraction(), shell().settings().calm});
  }

  void leave() override {
    // A match that is decided counts, even if its last seconds are cut short.
    while (match().is_ending()) live_.advance();
    save();
  }

 private:
  const Match& match() const { return live_.match(); }

  void handle_press(const Signal& signal) {
    if (const auto target = controls_.target_of(signal, shell().settings())) {
      controls_.press(signal, *target);
    } else if (const auto command = command_of(signal)) {
      obey(*command);
    } else if (is_retry(signal) && controls_.seats().size() <= 1 && !keeper_) {
      // With two at the keyboard, one's slip of the finger would end the other's game. Nor may it end a saved one.
      restart(1);
    }
  }

  void handle_pointer(const Signal& signal) {
    const std::pair source(signal.device, signal.code);
    if (signal.kind == Kind::down) {
      if (const auto command = bar_.command_at(signal.point)) obey(*command);
      if (const auto target = bar_.action_at(signal.point)) controls_.press(signal, *target);
      for (const int seat : controls_.seats()) {
        const bool is_taken = std::ranges::any_of(drags_, [&](const auto& drag) { return drag.second == seat; });
        // At a shared board, the pointer belongs to whoever's turn it is.
        const bool must_wait = match().mode().shares_board && !match().seen(0, seat)->decision();
        if (!is_taken && !must_wait && stage_.is_on_board(seat, signal.point)) drags_[source] = seat;
      }
    }
    if (const auto drag = drags_.find(source); drag != drags_.end()) {
      const auto kind = signal.kind == Kind::down ? Input::Kind::pointer_down
                        : signal.kind == Kind::up ? Input::Kind::pointer_up
                                                  : Input::Kind::pointer_move;
      live_.push(drag->second, {kind, 0, stage_.locate(drag->second, signal.point)});
    }
    if (signal.kind == Kind::up) {
      controls_.release(signal);
      drags_.erase(source);
    }
  }

  void obey(Command command) {
    if (command == Command::pause) {
      controls_.release_all();
      drags_.clear();
      if (keeper_) keeper_->save(match());
      shell().open(pause_screen(shell(), match(), keeper_.has_value(), [this] { start_over(); }));
    } else if (match().mode().allows_undo && !controls_.seats().empty()) {
      live_.push(controls_.seats()[0], {Input::Kind::undo});
      shell().play(cues::undo);
    }
  }

  void start_over() {
    if (keeper_) {
      save();
      shell().store.put_game_away(match().game(0), match().mode());
    }
    restart(2);
  }

  void restart(int screens_to_close) {
    shell().attempt(cannot_start_text, [&] {
      std::unique_ptr<Screen> next = play_screen(shell(), setup_, fixed_seed_);
      shell().close(screens_to_close);
      shell().open(std::move(next));
    });
  }

  /// Returns the score's place in the records.
  std::optional<int> save() {
    if (std::exchange(is_saved_, true)) return std::nullopt;
    if (match().tick() > countdown_ticks) shell().store.save_replay(live_.replay(), shell().catalogue);
    if (keeper_) return keeper_->close(match());
    if (!match().finished() || controls_.seats().size() != 1 || shell().is_unattended) return std::nullopt;
    return shell().store.save_result(match(), controls_.seats()[0]);
  }

  void show_results() {
    controls_.release_all();
    // Nothing moves under the results, so words and sparks run their course now.
    constexpr float longest_effect = 2;
    stage_.advance(longest_effect);
    const Option* stages = match().mode().stages;
    const int next = stages ? stages->value_in(setup_.seats[0].options) + 1 : 0;
    std::function<void()> go_on;
    if (stages && match().winner() && next < std::ssize(stages->labels) && !controls_.seats().empty()) {
      Setup remembered = remembered_setup(shell(), match().game(0), match().mode());
      remembered.seats[0].options[std::string(stages->id)] = next;
      remember(shell(), remembered);
      go_on = [this, stages, next] {
        setup_.seats[0].options[std::string(stages->id)] = next;
        restart(2);
      };
    }
    shell().open(results_screen(shell(), live_, save(), [this] { restart(2); }, go_on));
  }

  Setup setup_;
  std::optional<std::uint64_t> fixed_seed_;
  std::optional<Keeper> keeper_;
  LiveMatch live_;
  Stage stage_;
  Clock clock_;
  SeatControls controls_;
  ControlBar bar_;
  /// The seat of each pointer that is down on a board.
  std::map<std::pair<Device, std::int64_t>, int> drags_;
  bool is_saved_ = false;
};

}  // namespace

std::unique_ptr<Screen> play_screen(Shell& shell, const Setup& setup, std::optional<std::uint64_t> seed) {
  return std::make_unique<PlayScreen>(shell, setup, seed);
}

}  // namespace ochi
