#include <fmt/format.h>

#include <random>

#include "match/clock.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/cockpit.hpp"
#include "ochimono/screens/keeper.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"
#include "sound/cues.hpp"

namespace ochi {
namespace {

using Command = Cockpit::Command;
using Kind = Signal::Kind;

Setup seeded(Setup setup, std::optional<std::uint64_t> seed) {
  setup.seed = seed ? *seed : std::random_device()();
  return setup;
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
        cockpit_(shell, live_, {"Pause", "ポーズ"}) {}

  Text title() const override { return match().game(0).name; }
  bool is_busy() const override { return true; }

  bool handle(const Signal& signal) override {
    if (signal.kind == Kind::focus_lost || signal.kind == Kind::unplugged) {
      obey(Command::pause);
    } else if (signal.kind == Kind::paste && match().mode().has_editor) {
      shell().close();
      shell().open(editor_screen(shell(), remembered_setup(shell(), match().game(0), match().mode()), true));
    } else if (const std::optional<Command> command = cockpit_.handle(signal)) {
      obey(*command);
    } else if (is_retry(signal) && !cockpit_.is_bound(signal) && cockpit_.seats().size() <= 1 && !keeper_) {
      // With two at the keyboard, one's slip of the finger would end the other's game. Nor may it end a saved one.
      restart(1);
    }
    return true;
  }

  void advance(float seconds) override {
    for (int due = clock_.advance(seconds); due > 0 && !match().finished(); --due) {
      live_.advance();
      cockpit_.stage().follow();
    }
    cockpit_.stage().advance(seconds);
    for (const auto& [seat, cause] : live_.take_forfeits()) {
      shell().notices.push_back({{"A program has forfeited", "プログラムが棄権しました"},
                                 fmt::format("{}: {}", setup_.seats[seat].player, cause)});
    }
    if (keeper_) keeper_->follow(match());
    if (match().finished()) show_results();
  }

  void draw_scene() override { cockpit_.draw(clock_.fraction()); }

  void leave() override {
    // A match that is decided counts, even if its last seconds are cut short.
    while (match().is_ending()) live_.advance();
    save();
  }

 private:
  const Match& match() const { return live_.match(); }

  void obey(Command command) {
    if (command == Command::pause) {
      cockpit_.release_all();
      if (keeper_) keeper_->save(match());
      shell().open(pause_screen(shell(), match(), keeper_.has_value(), [this] { start_over(); }));
    } else if (match().mode().allows_undo && !cockpit_.seats().empty()) {
      live_.push(cockpit_.seats()[0], {Input::Kind::undo});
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
    if (!match().finished() || cockpit_.seats().size() != 1 || shell().is_unattended) return std::nullopt;
    return shell().store.save_result(match(), cockpit_.seats()[0]);
  }

  void show_results() {
    cockpit_.release_all();
    // Nothing moves under the results, so words and sparks run their course now.
    constexpr float longest_effect = 2;
    cockpit_.stage().advance(longest_effect);
    const Option* stages = match().mode().stages;
    const int next = stages ? stages->value_in(setup_.seats[0].options) + 1 : 0;
    std::function<void()> go_on;
    if (stages && match().winner() && next < std::ssize(stages->labels) && !cockpit_.seats().empty()) {
      Setup remembered = remembered_setup(shell(), match().game(0), match().mode());
      remembered.seats[0].options[std::string(stages->id)] = next;
      remember(shell(), remembered);
      go_on = [this, stages, next] {
        setup_.seats[0].options[std::string(stages->id)] = next;
        restart(2);
      };
    }
    shell().open(
        results_screen(shell(), {match(), [this] { return live_.replay(); }, [this] { restart(2); }, go_on, save()}));
  }

  Setup setup_;
  std::optional<std::uint64_t> fixed_seed_;
  std::optional<Keeper> keeper_;
  LiveMatch live_;
  Cockpit cockpit_;
  Clock clock_;
  bool is_saved_ = false;
};

}  // namespace

std::unique_ptr<Screen> play_screen(Shell& shell, const Setup& setup, std::optional<std::uint64_t> seed) {
  return std::make_unique<PlayScreen>(shell, setup, seed);
}

}  // namespace ochi
