#include "ochimono/screens/quitting.hpp"

#include "draw/backdrop.hpp"
#include "ochimono/screens/page.hpp"

namespace ochi {
namespace {

using theme::space;

std::string list_unsaved(const Unsaved& unsaved, const Canvas& canvas) {
  std::string list;
  const auto add = [&](int count, const Text& words) {
    if (count == 0) return;
    if (!list.empty()) list += canvas.say({", ", "、"});
    list += fill(canvas.say(words), std::to_string(count));
  };
  add(unsaved.games, {"Saved games ({})", "セーブ {}件"});
  add(unsaved.replays, {"Replays ({})", "リプレイ {}件"});
  add(unsaved.records ? 1 : 0, {"Records", "記録"});
  add(unsaved.settings ? 1 : 0, {"Settings", "設定"});
  add(unsaved.account ? 1 : 0, {"Online account", "オンラインのアカウント"});
  return list;
}

class UnsavedScreen final : public Screen {
 public:
  using Screen::Screen;

  Text title() const override { return {"Not saved yet", "まだ保存できていません"}; }
  bool is_overlay() const override { return true; }

  void run_menu() override {
    const Unsaved unsaved = shell().store.unsaved();
    if (!unsaved.any()) return quit();
    Rect room = draw_explanation(unsaved);
    const auto row = [&] { return room.cut_top(theme::row, row_gap); };
    if (widgets().button(row(), Text{"Save and quit", "保存して終了"}, Widgets::Emphasis::primary)) retry();
    if (widgets().button(row(), Text{"Stay", "終了しない"}) || widgets().went_back()) shell().close();
    if (widgets().button(row(), Text{"Quit without saving", "保存せずに終了"})) quit();
  }

 private:
  /// Returns the room for three buttons.
  Rect draw_explanation(const Unsaved& unsaved) const {
    const Text advice{"Make room on the disk, or allow writing to the folder. Then try again.",
                      "ディスクの空きとフォルダーの権限を確かめて、もう一度ためしてください。"};
    const std::array<std::pair<std::string, TextStyle>, 3> paragraphs{
        {{list_unsaved(unsaved, canvas()), {.paint = theme::accent}},
         {unsaved.cause, {.size = theme::small_text, .paint = theme::soft_ink}},
         {std::string(canvas().say(advice)), {.size = theme::small_text}}}};
    const float width = std::min(canvas().bounds().w - 2 * space, 680.0F);
    const auto height_of = [&](const auto& paragraph) {
      return std::min(Canvas::paragraph_height(paragraph.first, paragraph.second.size, width - 6 * space), 96.0F);
    };
    float height = 4 * (theme::row + row_gap) + 6 * space - row_gap;
    for (const auto& each : paragraphs) height += height_of(each) + row_gap;
    const Rect panel = canvas().bounds().limited({width, height});
    draw_panel(canvas(), panel);
    Rect room = panel.inset(3 * space);
    const Rect buttons = room.cut_bottom(3 * (theme::row + row_gap) - row_gap);
    canvas().text(title(), room.cut_top(theme::row, row_gap), {.size = theme::large_text});
    for (const auto& each : paragraphs) {
      canvas().paragraph(each.first, room.cut_top(height_of(each), row_gap), each.second);
    }
    return buttons;
  }

  void retry() const {
    shell().store.catch_up();
    if (shell().store.unsaved().any()) {
      shell().notices.push_back({{"It still cannot be saved", "まだ保存できません"}, "", true});
    }
  }

  /// The title screen goes too.
  void quit() const { shell().close(2); }
};

}  // namespace

void quit_or_ask(Shell& shell) {
  shell.store.catch_up();
  shell.store.unsaved().any() ? shell.open(std::make_unique<UnsavedScreen>(shell)) : shell.close();
}

bool asks_about_quitting(const Screen& screen) { return dynamic_cast<const UnsavedScreen*>(&screen) != nullptr; }

}  // namespace ochi
