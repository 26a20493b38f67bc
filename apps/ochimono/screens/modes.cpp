#include <fmt/format.h>

#include "draw/backdrop.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"
#include "stage/names.hpp"

namespace ochi {
namespace {

using theme::space;

class ModesScreen final : public Screen {
 public:
  ModesScreen(Shell& shell, const Game& game)
      : Screen(shell), game_(game), mode_(static_cast<int>(&last_mode(shell, game) - game.modes.data())) {}

  Text title() const override { return {"Modes", "モード選択"}; }

  void run_menu() override {
    Rect room = begin_page(shell(), canvas().say(game_.name), {860, 780});
    if (canvas().is_upright()) {
      widgets().choice(room.cut_top(theme::row, space), "",
                       fmt::format("{}  ({}/{})", canvas().say(game_.modes[mode_].name), mode_ + 1, game_.modes.size()),
                       mode_, static_cast<int>(game_.modes.size()));
    } else {
      run_mode_list(room.cut_left(250, 3 * space));
      draw_panel(canvas(), room);
      room = room.inset(2.5F * space, 2 * space);
    }
    const Mode& mode = game_.modes[mode_];
    const Rect help = room.cut_top(canvas().is_upright() ? 5.5F * space : 4 * space, space);
    help_ = mode.about;

    Setup setup = remembered_setup(shell().settings().of(game_.id), game_, mode);
    const Setup before = setup;
    if (widgets().button(room.cut_top(7 * space, 2 * space), Text{"Start", "スタート"}, Widgets::Emphasis::primary)) {
      start_match(shell(), game_, setup);
    }
    run_players(room, setup);
    for (const Option* option : mode.options) run_option(room, setup, *option);
    canvas().paragraph(
        canvas().say(help_), help,
        {.size = canvas().is_upright() ? theme::small_text : theme::body_text, .paint = theme::soft_ink});
    if (setup != before) remember(shell(), setup);
  }

 private:
  void run_mode_list(Rect room) {
    for (int mode = 0; mode < std::ssize(game_.modes); ++mode) {
      const Rect area = room.cut_top(7 * space, row_gap);
      if (mode == mode_) widgets().prefer_next();
      if (widgets().tile(area)) {
        mode_ = mode;
        // On to Start, which comes after the way back and the modes.
        widgets().focus_on(1 + game_.modes.size());
      }
      // A mouse crosses other modes on its way to the options, so it chooses only by a click.
      if (widgets().last_has_focus() && shell().last_device != Device::mouse) mode_ = mode;
      if (mode == mode_) {
        canvas().rounded(Rect{area.x + space, area.y, space / 2, area.h}.inset(0, 1.5F * space), space / 4,
                         theme::accent);
      }
      canvas().text(game_.modes[mode].name, area.inset(3 * space, 0),
                    {.paint = mode == mode_ ? theme::accent : theme::ink, .align = Align::left});
    }
  }

  /// A label that says whose it is, where there are several seats.
  std::string for_seat(const Text& label, const Setup& setup, int seat) const {
    if (setup.seats.size() == 1) return std::string(canvas().say(label));
    const std::size_t people = human_seats(setup).size();
    const bool is_person = setup.seats[seat].player == human_player;
    const std::string whose = people == 1 && is_person ? seat_name(setup, game_, seat, canvas().language())
                              : people == 1 && setup.seats.size() == 2 ? "CPU"
                                                                       : fmt::format("{}P", seat + 1);
    return fmt::format("{} ({})", canvas().say(label), whose);
  }

  void run_players(Rect& room, Setup& setup) {
    for (int seat = 0; seat < std::ssize(setup.seats); ++seat) {
      const Bot* bot = find_bot(game_, setup.seats[seat].player);
      if (!bot) continue;
      int index = static_cast<int>(bot - game_.bots.data());
      widgets().choice(room.cut_top(theme::row, row_gap),
                       human_seats(setup).empty() ? for_seat({"Level", "強さ"}, setup, seat)
                                                  : std::string(canvas().say({"Opponent", "相手"})),
                       canvas().say(bot->name), index, static_cast<int>(game_.bots.size()));
      setup.seats[seat].player = game_.bots[index].id;
    }
    if (setup.seats.size() == 1) return;
    int index = setup.rounds_to_win - 1;
    widgets().choice(room.cut_top(theme::row, row_gap), canvas().say({"Rounds to win", "先取本数"}),
                     fmt::to_string(setup.rounds_to_win), index, max_rounds_to_win);
    setup.rounds_to_win = index + 1;
  }

  void run_option(Rect& room, Setup& setup, const Option& option) {
    const int rows = option.per_seat ? static_cast<int>(setup.seats.size()) : 1;
    for (int row = 0; row < rows; ++row) {
      int value = option.value_in(setup.seats[row].options);
      const std::string label =
          option.per_seat ? for_seat(option.name, setup, row) : std::string(canvas().say(option.name));
      const bool has_changed = choice_row(shell(), room.cut_top(theme::row, row_gap), label, option.labels, value);
      if (widgets().last_has_focus()) help_ = option.about;
      if (!has_changed) continue;
      for (int seat = 0; seat < std::ssize(setup.seats); ++seat) {
        if (seat == row || !option.per_seat) setup.seats[seat].options[std::string(option.id)] = value;
      }
    }
  }

  const Game& game_;
  int mode_;
  /// About the option that has the focus, or else the mode.
  Text help_;
};

}  // namespace

std::unique_ptr<Screen> modes_screen(Shell& shell, const Game& game) {
  return std::make_unique<ModesScreen>(shell, game);
}

}  // namespace ochi
