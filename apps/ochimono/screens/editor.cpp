#include "ochimono/platform/clipboard.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"
#include "ochimono/screens/sharing.hpp"

namespace ochi {
namespace {

using theme::space;

constexpr std::size_t most_undo_steps = 500;

class EditorScreen final : public Screen {
 public:
  EditorScreen(Shell& shell, Setup setup, bool pastes)
      : Screen(shell),
        setup_(std::move(setup)),
        game_(find_game(shell.catalogue, setup_.seats[0].game)),
        editor_(look_of(shell.looks, game_).make_editor()) {
    shell.attempt(cannot_edit_text, [&] { editor_->read(setup_.seats[0].position); });
    history_.push_back(editor_->write());
    if (pastes) paste();
  }

  Text title() const override { return {"Board editor", "盤面エディタ"}; }

  bool handle(const Signal& signal) override {
    if (signal.kind == Signal::Kind::paste) paste();
    if (signal.kind == Signal::Kind::copy) copy();
    if (is_undo(signal)) undo();
    return false;
  }

  void run_menu() override {
    Rect room = begin_page(shell(), canvas().say(title()), {canvas().is_low() ? 1100.0F : 720.0F, 860});
    Rect side = canvas().is_low() ? room.cut_right(360, 3 * space) : Rect{};
    Rect& rest = canvas().is_low() ? side : room;
    Rect lower = rest.cut_bottom(theme::row, row_gap);
    Rect upper = canvas().is_low() || canvas().is_upright() ? rest.cut_bottom(theme::row, row_gap)
                                                            : lower.cut_left(lower.w * 0.6F, row_gap);
    editor_->run(canvas(), widgets(), room);
    if (widgets().button(upper.cut_right(upper.w * 0.5F, row_gap), game_.notation->copy_label)) copy();
    if (widgets().icon_button(upper.cut_left(7 * space, row_gap), sprites::Icon::undo)) undo();
    if (widgets().button(upper, paste_text)) ask_for_paste();
    if (widgets().button(lower.cut_left(lower.w * 0.4F, row_gap), Text{"Clear", "全部消す"})) editor_->read("");
    if (widgets().button(lower, Text{"Start", "スタート"}, Widgets::Emphasis::primary)) {
      keep();
      start_match(shell(), game_, setup_, 1);
    }
    if (!widgets().is_dragging()) note_change();
  }

  // A board that was only looked at does not replace the one that is kept.
  void leave() override {
    note_change();
    if (history_.size() > 1) keep();
  }

 private:
  void keep() {
    setup_.seats[0].position = editor_->write();
    remember(shell(), setup_);
  }

  void note_change() {
    if (std::string now = editor_->write(); now != history_.back()) history_.push_back(std::move(now));
    if (history_.size() > most_undo_steps) history_.erase(history_.begin());
  }

  void undo() {
    note_change();
    if (history_.size() == 1) return;
    history_.pop_back();
    editor_->read(history_.back());
  }

  void paste() {
    shell().attempt(cannot_paste_text, [&] { editor_->read(read_clipboard()); });
  }
  void copy() {
    copy_text(shell(), [&] { return editor_->write(); });
  }

  Setup setup_;
  const Game& game_;
  std::unique_ptr<Editor> editor_;
  /// The last one is the board as it is.
  std::vector<std::string> history_;
};

}  // namespace

std::unique_ptr<Screen> editor_screen(Shell& shell, const Setup& setup, bool pastes) {
  return std::make_unique<EditorScreen>(shell, setup, pastes);
}

}  // namespace ochi
