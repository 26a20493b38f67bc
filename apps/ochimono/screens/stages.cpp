#include <fmt/format.h>

#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"

namespace ochi {
namespace {

using theme::space;

class StagesScreen final : public Screen {
 public:
  StagesScreen(Shell& shell, const Game& game, const Mode& mode) : Screen(shell), game_(game), mode_(mode) {}

  Text title() const override { return mode_.name; }

  void run_menu() override {
    const Option& option = *mode_.stages;
    const int count = static_cast<int>(option.labels.size());
    const std::set<int> solved = solved_stages(shell().store.records(), game_, mode_);
    Rect room = begin_page(shell(),
                           fmt::format("{}  ★{}/{}", canvas().say(title()),
                                       std::distance(solved.begin(), solved.lower_bound(count)), count),
                           {860, 600});
    const Rect caption = room.cut_top(4 * space, space);
    const int columns = canvas().is_upright() ? 6 : 12;
    const float height = row_height(room, (count + columns - 1) / columns, 8 * space);
    Setup setup = remembered_setup(shell(), game_, mode_);
    const int current = option.value_in(setup.seats[0].options);
    int focused = current;
    Rect row;
    for (int stage = 0; stage < count; ++stage) {
      if (stage % columns == 0) row = room.cut_top(height, row_gap);
      Rect tile = row.column(stage % columns, columns, row_gap);
      if (stage == current) widgets().prefer_next();
      if (widgets().tile(tile)) {
        setup.seats[0].options[std::string(option.id)] = stage;
        remember(shell(), setup);
        start_match(shell(), game_, setup);
      }
      if (widgets().last_has_focus()) focused = stage;
      const bool is_solved = solved.contains(stage);
      tile = tile.limited({tile.w, 5 * space});
      canvas().sprite(sprites::symbol(4), tile.cut_bottom(2 * space).centre(), 1.75F * space,
                      is_solved ? theme::accent : white.faded(0.15F));
      canvas().text(fmt::to_string(stage + 1), tile, {.paint = is_solved ? theme::accent : theme::ink});
    }
    canvas().text(option.labels[focused], caption, {.paint = theme::soft_ink});
  }

 private:
  const Game& game_;
  const Mode& mode_;
};

}  // namespace

std::unique_ptr<Screen> stages_screen(Shell& shell, const Game& game, const Mode& mode) {
  return std::make_unique<StagesScreen>(shell, game, mode);
}

}  // namespace ochi
