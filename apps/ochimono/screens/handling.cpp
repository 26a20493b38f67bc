#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/rows.hpp"
#include "ochimono/screens/screens.hpp"

namespace ochi {
namespace {

using theme::space;

class HandlingScreen final : public Screen {
 public:
  HandlingScreen(Shell& shell, const Game& game) : Screen(shell), game_(game), options_(personal_options(game)) {}

  Text title() const override { return handling_text; }

  void run_menu() override {
    constexpr std::array<Text, 2> people{{{"You, or player 1", "あなた・1P"}, {"Player 2", "2P"}}};
    Rect room = begin_page(shell(), canvas().say(title()), {canvas().is_low() ? 920.0F : 620.0F, 860});
    const Rect help_area = room.cut_top(5.5F * space, space / 2);
    Text help{"These apply to every mode, from the next game on.", "すべてのモードで、次のゲームから反映される。"};
    Rows rows(shell(), room, options_.size() + 2);
    choice_row(shell(), rows.next(), canvas().say({"For", "プレイヤー"}), people, person_);
    Options& chosen = shell().settings().of(game_.id).personal[person_];
    for (const Option* option : options_) {
      int value = option->value_in(chosen);
      if (choice_row(shell(), rows.next(), canvas().say(option->name), option->labels, value)) {
        chosen[std::string(option->id)] = value;
      }
      if (widgets().last_has_focus()) help = option->about;
    }
    if (widgets().button(rows.next(), reset_text)) chosen.clear();
    canvas().paragraph(canvas().say(help), help_area, {.size = theme::small_text, .paint = theme::soft_ink});
  }

 private:
  const Game& game_;
  std::vector<const Option*> options_;
  int person_ = 0;
};

}  // namespace

std::unique_ptr<Screen> handling_screen(Shell& shell, const Game& game) {
  return std::make_unique<HandlingScreen>(shell, game);
}

}  // namespace ochi
