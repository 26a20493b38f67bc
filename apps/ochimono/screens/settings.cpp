#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"

namespace ochi {
namespace {

class SettingsScreen final : public Screen {
 public:
  SettingsScreen(Shell& shell, const Game& game)
      : Screen(shell), game_(static_cast<int>(std::ranges::find(shell.catalogue, &game) - shell.catalogue.begin())) {}

  Text title() const override { return {"Settings", "設定"}; }

  void run_menu() override {
    Rect room = begin_page(shell(), canvas().say(title()), {560, 540});
    const float height = row_height(room.inset(0, theme::space / 2), 7, 7 * theme::space);
    const auto row = [&] { return room.cut_top(height, row_gap); };
    Settings& settings = shell().settings();
    run_language(row());
    widgets().slider(row(), canvas().say({"Music", "音楽"}), settings.music_volume, max_volume);
    widgets().slider(row(), canvas().say({"Sounds", "効果音"}), settings.sound_volume, max_volume);
    switch_row(shell(), row(), {"Calm effects", "ひかえめ演出"}, settings.calm);
    switch_row(shell(), row(), {"Full screen", "全画面"}, settings.fullscreen);
    room.cut_top(theme::space);
    const Game& game = *shell().catalogue[game_];
    widgets().choice(row(), canvas().say({"Game", "ゲーム"}), canvas().say(game.name), game_,
                     static_cast<int>(shell().catalogue.size()));
    const int count = personal_options(game).empty() ? 1 : 2;
    const Rect buttons = row();
    if (widgets().button(buttons.column(0, count, row_gap), Text{"Controls", "キー設定"})) {
      shell().open(controls_screen(shell(), game));
    }
    if (count > 1 && widgets().button(buttons.column(1, count, row_gap), handling_text)) {
      shell().open(handling_screen(shell(), game));
    }
  }

 private:
  void run_language(Rect area) {
    constexpr std::array<Text, 3> labels{{{"English", "English"}, {"日本語", "日本語"}, {"Automatic", "自動"}}};
    constexpr int automatic = 2;
    const std::optional<Language> now = shell().forced_language ? shell().forced_language : shell().settings().language;
    int index = now ? static_cast<int>(*now) : automatic;
    if (!choice_row(shell(), area, canvas().say({"Language・言語", "言語・Language"}), labels, index)) return;
    shell().forced_language.reset();
    shell().settings().language = index == automatic ? std::nullopt : std::optional(static_cast<Language>(index));
  }

  /// Whose controls are offered.
  int game_;
};

}  // namespace

std::unique_ptr<Screen> settings_screen(Shell& shell, const Game& game) {
  return std::make_unique<SettingsScreen>(shell, game);
}

}  // namespace ochi
