#include <fmt/format.h>

#include "core/error.hpp"
#include "ochimono/platform/page.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/replay_loader.hpp"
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

  void advance(float seconds) override { frame_seconds_ = seconds; }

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
    slice_end_ = end_of_slice(frame_seconds_);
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

  struct Entry {
    Summary summary;
    std::optional<ReplayLoader> loader;
    bool is_done = false;
  };

  /// The outcome is known only once the replay has been played through.
  Summary summarise(const Playback& playback) const {
    const Language language = canvas().language();
    const Match& match = playback.match();
    const std::string players = fmt::format("{}・{}", canvas().say(match.game(0).name),
                                            line_up_text(match.setup(), shell().catalogue, language));
    if (!playback.at_end()) return {players, "…", ""};
    const std::optional<int> result = match.seat_count() == 1 && match.finished() ? result_of(match, 0) : std::nullopt;
    return {players,
            result             ? result_text(match.mode().record, *result, language)
            : match.finished() ? outcome_text(match, match.winner(), language)
                               : std::string(canvas().say({"Unfinished", "中断"})),
            clock_text(match.total(0).ticks), outcome_paint(match, match.winner())};
  }

  /// Rows are read in turn, for as long as the frame has time.
  const Summary& summary_of(const std::filesystem::path& file) {
    Entry& entry = entries_[file];
    if (entry.is_done || std::chrono::steady_clock::now() > slice_end_) return entry.summary;
    try {
      ReplayLoader& loader =
          entry.loader ? *entry.loader : entry.loader.emplace(ReplayLoader::open(file, shell().catalogue));
      loader.work_until(slice_end_);
      entry.summary = summarise(loader.playback());
      entry.is_done = loader.is_done();
    } catch (const Error&) {
      entry.summary = {std::string(canvas().say({"Cannot be read", "読めません"})), "", ""};
      entry.is_done = true;
    }
    if (entry.is_done) entry.loader.reset();
    return entry.summary;
  }

  void run_row(Rect area, const std::filesystem::path& file) {
    const Summary& summary = summary_of(file);
    const Rect side = in_browser ? area.cut_right(7 * space, row_gap) : Rect{};
    const Rect review_area = area.cut_right(canvas().is_upright() ? 6 * space : 7 * space, row_gap);
    if (widgets().tile(area)) watch_replay(shell(), file);
    if (widgets().icon_button(review_area, sprites::Icon::chart)) review_replay(shell(), file);
    if constexpr (in_browser) {
      if (widgets().icon_button(side, sprites::Icon::download)) page_download(file.c_str());
    }
    Rect room = area.inset(2 * space, space);
    Rect upper = room.cut_top(3.75F * space);
    // On a narrow screen the players need the whole upper line, and the outcome takes the place of the length.
    const bool is_narrow = canvas().is_upright();
    canvas().text(
        summary.outcome, is_narrow ? room.cut_right(room.w * 0.42F, space) : upper.cut_right(upper.w * 0.3F, space),
        {.size = is_narrow ? theme::small_text : theme::body_text, .paint = summary.paint, .align = Align::right});
    canvas().text(summary.players, upper, {.align = Align::left});
    if (!is_narrow) {
      canvas().text(summary.length, room.cut_right(8 * space),
                    {.size = theme::small_text, .paint = theme::soft_ink, .align = Align::right});
    }
    canvas().text(Store::replay_label(file), room,
                  {.size = theme::small_text, .paint = theme::soft_ink, .align = Align::left});
  }

  std::vector<std::filesystem::path> files_;
  std::map<std::filesystem::path, Entry> entries_;
  float frame_seconds_ = 0;
  std::chrono::steady_clock::time_point slice_end_;
  int page_ = 0;
};

}  // namespace

std::unique_ptr<Screen> replays_screen(Shell& shell) { return std::make_unique<ReplaysScreen>(shell); }

}  // namespace ochi
