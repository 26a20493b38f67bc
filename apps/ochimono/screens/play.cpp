#include <fmt/format.h>

#include <random>

#include "match/clock.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/cockpit.hpp"
#include "ochimono/screens/keeper.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/record_rule.hpp"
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

/// How a match begins, and begins again.
struct Start {
  Setup setup;
  std::optional<std::uint64_t> fixed_seed;
  std::shared_ptr<const TakeOver> moment{};
  RecordRule rule{};
};

class PlayScreen final : public Screen {
 public:
  PlayScreen(Shell& shell, Start start)
      : Screen(shell),
        start_(std::move(start)),
        keeper_(Keeper::open(shell, start_.setup, start_.fixed_seed.has_value())),
        // A match that is taken over keeps its handling, on which its past depends.
        live_(start_.moment
                  ? start_.setup
                  : seeded(with_handling(shell, keeper_ ? keeper_->setup() : start_.setup), start_.fixed_seed),
              shell.catalogue, {.waits_for_programs = shell.is_unattended}),
        hints_(shell, live_),
        cockpit_(shell, live_, {"Pause", "ポーズ"}, &hints_),
        rule_(start_.rule) {
    if (keeper_) rule_.used_hint = keeper_->used_hint();
    if (!start_.moment) return;
    live_.resume(start_.moment->past, start_.moment->state);
    cockpit_.stage().reset();
  }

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
    for (int due = clock_.advance(seconds); due > 0 && !match().finished() && !is_waiting(); --due) {
      live_.advance();
      cockpit_.stage().follow();
    }
    if (hints_.show_on(cockpit_.stage())) note_hint();
    cockpit_.stage().advance(seconds);
    for (const auto& [seat, cause] : live_.take_forfeits()) {
      shell().notices.push_back({{"A program has forfeited", "プログラムが棄権しました"},
                                 fmt::format("{}: {}", start_.setup.seats[seat].player, cause)});
    }
    if (keeper_) keeper_->follow(match());
    if (match().finished()) show_results();
  }

  void draw_scene() override {
    cockpit_.draw(is_waiting() ? 0 : clock_.fraction());
    if (is_waiting())
      draw_banner(canvas(), canvas().say({"Your move: play goes on at your first press", "操作すると再開します"}),
                  theme::bright[1]);
  }

  void leave() override {
    // A match that is decided counts, even if its last seconds are cut short.
    while (match().is_ending()) live_.advance();
    save();
  }

 private:
  const Match& match() const { return live_.match(); }
  bool is_waiting() const {
    if (!start_.moment || cockpit_.was_touched() || has_undone_) return false;
    const int seat = cockpit_.seats()[0];
    return match().own_board(seat)->decision().has_value();
  }
  void note_hint() {
    const bool was_allowed = rule_.allows(match());
    rule_.used_hint = true;
    if (!was_allowed) return;
    if (keeper_) keeper_->note_hint(match());
    shell().notices.push_back({rule_.remark(match()), "", true});
  }

  void obey(Command command) {
    if (command == Command::pause) {
      cockpit_.release_all();
      if (keeper_) keeper_->save(match());
      shell().open(pause_screen(shell(), match(), keeper_.has_value(), [this] { start_over(); }));
    } else if (match().mode().allows_undo && !cockpit_.seats().empty()) {
      live_.push(cockpit_.seats()[0], {Input::Kind::undo});
      shell().play(cues::undo);
      has_undone_ = true;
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
    start_.rule = rule_.for_retry(start_.fixed_seed || match().mode().stages);
    shell().attempt(cannot_start_text, [&] {
      auto next = std::make_unique<PlayScreen>(shell(), start_);
      shell().close(screens_to_close);
      shell().open(std::move(next));
    });
  }

  /// Returns the score's place in the records.
  std::optional<int> save() {
    if (std::exchange(is_saved_, true)) return std::nullopt;
    const int first_tick = start_.moment ? start_.moment->past.ticks : countdown_ticks;
    if (match().tick() > first_tick) shell().store.save_replay(live_.replay(), shell().catalogue);
    if (keeper_) return keeper_->close(match());
    if (!match().finished() || !rule_.allows(match()) || shell().is_unattended) return std::nullopt;
    return shell().store.save_result(match(), cockpit_.seats()[0]);
  }

  void show_results() {
    cockpit_.release_all();
    // Nothing moves under the results, so words and sparks run their course now.
    constexpr float longest_effect = 2;
    cockpit_.stage().advance(longest_effect);
    const Option* stages = match().mode().stages;
    const int next = stages ? stages->value_in(start_.setup.seats[0].options) + 1 : 0;
    std::function<void()> go_on;
    if (stages && match().winner() && next < std::ssize(stages->labels) && !cockpit_.seats().empty() &&
        !start_.moment) {
      Setup remembered = remembered_setup(shell(), match().game(0), match().mode());
      remembered.seats[0].options[std::string(stages->id)] = next;
      remember(shell(), remembered);
      go_on = [this, stages, next] {
        start_.setup.seats[0].options[std::string(stages->id)] = next;
        rule_.used_hint = false;
        restart(2);
      };
    }
    shell().open(results_screen(shell(), {match(), [this] { return live_.replay(); }, [this] { restart(2); }, go_on,
                                          save(), rule_.remark(match())}));
  }

  Start start_;
  std::optional<Keeper> keeper_;
  LiveMatch live_;
  Hints hints_;
  Cockpit cockpit_;
  RecordRule rule_;
  Clock clock_;
  bool has_undone_ = false;
  bool is_saved_ = false;
};

}  // namespace

std::unique_ptr<Screen> play_screen(Shell& shell, const Setup& setup, std::optional<std::uint64_t> seed) {
  return std::make_unique<PlayScreen>(shell, Start{setup, seed});
}

std::unique_ptr<Screen> take_over_screen(Shell& shell, TakeOver moment) {
  const auto shared = std::make_shared<const TakeOver>(std::move(moment));
  const Setup& setup = shared->past.setup;
  return std::make_unique<PlayScreen>(shell, Start{setup, setup.seed, shared, {.is_taken_over = true}});
}

}  // namespace ochi
