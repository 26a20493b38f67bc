#include <fmt/format.h>

#include "draw/backdrop.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/keeper.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/rows.hpp"
#include "ochimono/screens/save_labels.hpp"
#include "ochimono/screens/screens.hpp"
#include "ochimono/screens/setup_rows.hpp"

namespace ochi {
namespace {

using theme::space;

class ModesScreen final : public Screen {
 public:
  ModesScreen(Shell& shell, const Game& game)
      : Screen(shell), game_(game), mode_(static_cast<int>(&last_mode(shell, game) - game.modes.data())) {}

  Text title() const override { return {"Modes", "モード選択"}; }

  void come_back() override { saves_.forget(); }
  void advance(float seconds) override { new_game_.advance(seconds); }

  bool handle(const Signal& signal) override {
    const auto editable = std::ranges::find_if(game_.modes, &Mode::has_editor);
    if (signal.kind == Signal::Kind::paste && editable != game_.modes.end()) {
      shell().open(editor_screen(shell(), remembered_setup(shell(), game_, *editable), true));
    }
    return false;
  }

  void run_menu() override {
    Rect room = begin_page(shell(), canvas().say(game_.name), {canvas().is_low() ? 1140.0F : 860.0F, 780});
    if (canvas().is_upright()) {
      widgets().choice(room.cut_top(theme::row, space), "",
                       fmt::format("{}  ({}/{})", canvas().say(game_.modes[mode_].name), mode_ + 1, game_.modes.size()),
                       mode_, static_cast<int>(game_.modes.size()));
    } else {
      run_mode_list(room.cut_left(canvas().is_low() ? 340 : 250, 3 * space));
      draw_panel(canvas(), room);
      room = room.inset(2.5F * space, 2 * space);
    }
    const Mode& mode = game_.modes[mode_];
    const Rect help = room.cut_top(canvas().is_upright() ? 5.5F * space : 4 * space, space);

    Setup setup = remembered_setup(shell(), game_, mode);
    const Setup before = setup;
    run_start(room.cut_top(7 * space, row_gap), setup);
    const Text about = run_setup_rows(shell(), room, game_, mode, setup);
    canvas().paragraph(
        canvas().say(about), help,
        {.size = canvas().is_upright() ? theme::small_text : theme::body_text, .paint = theme::soft_ink});
    if (setup != before) remember(shell(), setup);
  }

 private:
  void run_start(Rect area, const Setup& setup) {
    const Mode& mode = game_.modes[mode_];
    const std::string& save = saves_.of(shell(), game_, mode);
    const bool has_save = !save.empty();
    const Rect other = has_save ? area.cut_right(0.4F * area.w, row_gap) : Rect();
    if (play_button(shell(), area, has_save ? continue_text : Text{"Start", "スタート"}, save)) {
      start_match(shell(), game_, setup);
    }
    if (has_save && new_game_.run(shell(), other)) {
      Keeper::give_up(shell(), game_, mode);
      start_match(shell(), game_, setup);
    }
  }

  void run_mode_list(Rect room) {
    const bool is_new = std::exchange(is_new_, false);
    Rows places(shell(), room, game_.modes.size(), 7 * space);
    for (int mode = 0; mode < std::ssize(game_.modes); ++mode) {
      const Rect area = places.next();
      if (mode == mode_) widgets().prefer_next();
      if (widgets().tile(area)) {
        mode_ = mode;
        // On to Start, which comes after the way back and the modes.
        widgets().focus_on(1 + game_.modes.size());
      }
      // A mouse crosses other modes on its way to the options, so it chooses only by a click.
      if (widgets().last_has_focus() && shell().last_device != Device::mouse && !is_new) mode_ = mode;
      if (mode == mode_) {
        canvas().rounded(Rect{area.x + space, area.y, space / 2, area.h}.inset(0, 1.5F * space), space / 4,
                         theme::accent);
      }
      canvas().text(game_.modes[mode].name, area.inset(3 * space, 0),
                    {.paint = mode == mode_ ? theme::accent : theme::ink, .align = Align::left});
    }
  }

  const Game& game_;
  int mode_;
  bool is_new_ = true;
  NewGameButton new_game_;
  SaveLabels saves_;
};

}  // namespace

std::unique_ptr<Screen> modes_screen(Shell& shell, const Game& game) {
  return std::make_unique<ModesScreen>(shell, game);
}

}  // namespace ochi
