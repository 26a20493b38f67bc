#include <fmt/format.h>

#include "core/error.hpp"
#include "ochimono/platform/page.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"
#include "ochimono/screens/sharing.hpp"
#include "stage/names.hpp"

namespace ochi {
namespace {

using theme::space;

constexpr float replay_row = 8.5F * space;

class ReplaysScreen final : public Screen {
 public:
  explicit ReplaysScreen(Shell& shell) : Screen(shell), files_(shell.store.replay_files()) {}

  Text title() const override { return {"Replays", "リプレイ"}; }

  void run_menu() override {
    Rect room = begin_page(shell(), canvas().say(title()), {720, 688});
    if constexpr (in_browser) {
      const Rect corner = Rect{room.x, room.y - theme::row - 2 * space, room.w, theme::row}.cut_right(17 * space);
      if (widgets().button(corner, Text{"Open a file", "ファイルを開く"})) page_choose_file();
    }
    if (files_.empty()) {
      canvas().text(Text{"Every match you play is saved here.", "あそんだ対戦はここに保存されます。"}, room,
                    {.paint = theme::soft_ink});
    }
    const int count = static_cast<int>(files_.size());
    const int rows_per_page = static_cast<int>((room.h - theme::row) / (replay_row + row_gap));
    const int first = pager(shell(), room, page_, count, rows_per_page);
    if (count > 0) widgets().prefer_next();
    for (int index = first; index < std::min(first + rows_per_page, count); ++index) {
      run_row(room.cut_top(replay_row, row_gap), files_[index]);
    }
  }

 private:
  struct Summary {
    std::string players;
    std::string outcome;
    std::string length;
    Paint paint = theme::ink;
  };

  Summary summarise(const std::filesystem::path& file) const {
    const Language language = canvas().language();
    try {
      const Playback playback = Playback::open(file, shell().catalogue);
      const Match& match = playback.match();
      const std::optional<int> result =
          match.seat_count() == 1 && match.finished() ? result_of(match, 0) : std::nullopt;
      return {fmt::format("{}・{}", canvas().say(match.game(0).name),
                          line_up_text(match.setup(), shell().catalogue, language)),
              result             ? result_text(match.mode().record, *result, language)
              : match.finished() ? outcome_text(match, match.winner(), language)
                                 : std::string(canvas().say({"Unfinished", "中断"})),
              clock_text(match.total(0).ticks), outcome_paint(match, match.winner())};
    } catch (const Error&) {
      return {std::string(canvas().say({"Cannot be read", "読めません"})), "", ""};
    }
  }

  void run_row(Rect area, const std::filesystem::path& file) {
    if (!summaries_.contains(file)) summaries_[file] = summarise(file);
    const Summary& summary = summaries_[file];
    const Rect side = in_browser ? area.cut_right(7 * space, row_gap) : Rect{};
    const Rect review_area = area.cut_right(canvas().is_upright() ? 6 * space : 7 * space, row_gap);
    if (widgets().tile(area)) watch_replay(shell(), file);
    if (widgets().icon_button(review_area, sprites::Icon::chart)) {
      shell().attempt(cannot_review_text,
                      [&] { shell().open(review_screen(shell(), Playback::open(file, shell().catalogue).replay())); });
    }
    if constexpr (in_browser) {
      if (widgets().icon_button(side, sprites::Icon::download)) page_download(file.c_str());
    }
    Rect room = area.inset(2 * space, space);
    Rect upper = room.cut_top(3.75F * space);
    canvas().text(summary.outcome, upper.cut_right(upper.w * 0.3F, space),
                  {.paint = summary.paint, .align = Align::right});
    canvas().text(summary.players, upper, {.align = Align::left});
    canvas().text(summary.length, room.cut_right(8 * space),
                  {.size = theme::small_text, .paint = theme::soft_ink, .align = Align::right});
    canvas().text(Store::replay_label(file), room,
                  {.size = theme::small_text, .paint = theme::soft_ink, .align = Align::left});
  }

  std::vector<std::filesystem::path> files_;
  std::map<std::filesystem::path, Summary> summaries_;
  int page_ = 0;
};

}  // namespace

std::unique_ptr<Screen> replays_screen(Shell& shell) { return std::make_unique<ReplaysScreen>(shell); }

}  // namespace ochi
