#include <SDL.h>

#include "ochimono/input/bindings.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/rows.hpp"
#include "ochimono/screens/screens.hpp"
#include "sound/cues.hpp"

namespace ochi {
namespace {

using theme::space;

/// Someone with only a gamepad has no other way out of waiting for a key.
constexpr float seconds_to_choose = 5;

class ControlsScreen final : public Screen {
 public:
  ControlsScreen(Shell& shell, const Game& game)
      : Screen(shell),
        game_(game),
        profile_(static_cast<int>(shell.last_device == Device::gamepad ? Profile::gamepad : Profile::solo)) {}

  Text title() const override { return {"Controls", "キー設定"}; }

  bool handle(const Signal& signal) override {
    if (!waiting_ || signal.kind == Signal::Kind::up) return false;
    if (signal.kind != Signal::Kind::down) return true;
    const bool is_reserved = signal.is_press_of(Device::keyboard, SDL_SCANCODE_ESCAPE) ||
                             signal.is_press_of(Device::gamepad, SDL_CONTROLLER_BUTTON_START);
    if (!is_reserved && signal.device == (profile() == Profile::gamepad ? Device::gamepad : Device::keyboard)) {
      if (const Action* robbed =
              rebind(shell().settings().of(game_.id), game_, profile(), *waiting_, static_cast<int>(signal.code))) {
        shell().notices.push_back({{"That key was taken from another action", "ほかの操作からキーを移しました"},
                                   std::string(canvas().say(robbed->name))});
      }
      shell().play(cues::confirm);
    }
    waiting_ = nullptr;
    return true;
  }

  void advance(float seconds) override {
    seconds_left_ -= seconds;
    if (seconds_left_ <= 0) waiting_ = nullptr;
  }

  void run_menu() override {
    Rect room = begin_page(
        shell(), canvas().say(title()),
        {canvas().is_low() ? 920.0F : 560.0F, 222 + (theme::row + row_gap) * static_cast<float>(actions_.size())});
    choice_row(shell(), room.cut_top(theme::row, 2 * space), canvas().say({"Device", "入力機器"}), profile_names,
               profile_);
    const float wanted = (theme::row + row_gap) * static_cast<float>(actions_.size());
    const float left = room.h - 4 * space - row_gap - theme::row;
    Rows rows(shell(), room.cut_top(std::min(wanted, left) - row_gap, row_gap), actions_.size());
    for (const Action* action : actions_) run_action(rows.next(), *action);
    const Text fixed = profile() == Profile::gamepad
                           ? Text{"Start: pause    Back: undo", "Start：ポーズ　Back：1手戻す"}
                           : Text{"Esc: pause    R: retry    U: undo    F11: full screen",
                                  "Esc：ポーズ　R：やりなおす　U：1手戻す　F11：全画面"};
    canvas().text(fixed, room.cut_top(4 * space, row_gap), {.size = theme::small_text, .paint = theme::soft_ink});
    if (widgets().button(room.cut_top(theme::row), reset_text)) {
      reset_bindings(shell().settings().of(game_.id), profile());
    }
  }

 private:
  Profile profile() const { return static_cast<Profile>(profile_); }

  void run_action(Rect area, const Action& action) {
    if (widgets().tile(area)) {
      waiting_ = &action;
      seconds_left_ = seconds_to_choose;
    }
    std::string shown;
    for (const int code : bound_codes(shell().settings().of(game_.id), profile(), action)) {
      shown += (shown.empty() ? "" : "  /  ") + code_label(profile(), code);
    }
    const Options& own = shell().settings().of(game_.id).personal[profile() == Profile::right_half ? 1 : 0];
    const auto is_off = [&](const Option* option) { return option->id == action.needs && option->value_in(own) == 0; };
    if (std::ranges::any_of(personal_options(game_), is_off)) {
      shown += canvas().say({"  (off in Handling)", "（操作の調整でオフ）"});
    }
    if (waiting_ == &action) {
      shown = canvas().say(profile() == Profile::gamepad
                               ? Text{"Press a button (Start cancels)", "ボタンを押す（Startで中止）"}
                               : Text{"Press a key (Esc cancels)", "キーを押す（Escで中止）"});
    }
    Rect room = area.inset(2 * space, 0);
    canvas().text(shown, room.cut_right(room.w * 0.58F), {.paint = waiting_ == &action ? theme::accent : theme::ink});
    canvas().text(action.name, room, {.paint = theme::soft_ink, .align = Align::left});
  }

  const Game& game_;
  std::vector<const Action*> actions_ = controls_of(game_);
  int profile_;
  const Action* waiting_ = nullptr;
  float seconds_left_ = 0;
};

}  // namespace

std::unique_ptr<Screen> controls_screen(Shell& shell, const Game& game) {
  return std::make_unique<ControlsScreen>(shell, game);
}

}  // namespace ochi
