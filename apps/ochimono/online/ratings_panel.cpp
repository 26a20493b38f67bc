#include "ochimono/online/ratings_panel.hpp"

#include <fmt/format.h>

#include "draw/backdrop.hpp"
#include "ochimono/online/screens.hpp"
#include "ochimono/online/words.hpp"
#include "ochimono/screens/page.hpp"
#include "stage/names.hpp"

namespace ochi {
namespace {

using theme::space;

struct Entry {
  std::string front;
  std::string name;
  std::string aside;
  std::string figure;
  Paint paint = theme::ink;
};

/// The best, and the player's own line after them if it is not among them.
std::vector<Entry> ranking_of(const Canvas& canvas, const net::Ratings& ratings, std::size_t most) {
  const auto is_own = [&](const net::Rated& rated) { return ratings.own == rated; };
  std::vector<net::Rated> shown = ratings.best;
  shown.resize(std::min(shown.size(), most));
  if (ratings.own && std::ranges::none_of(shown, is_own)) {
    shown.resize(std::min(shown.size(), most - 1));
    shown.push_back(*ratings.own);
  }
  std::vector<Entry> entries;
  entries.reserve(shown.size());
  for (const net::Rated& rated : shown) {
    entries.push_back(
        {fmt::to_string(rated.rank), rated.name,
         fmt::format(fmt::runtime(canvas.say({"won {0} of {1}", "{1}戦{0}勝"})), rated.wins, rated.matches),
         fmt::to_string(rated.rating), is_own(rated) ? theme::accent : theme::ink});
  }
  return entries;
}

std::vector<Entry> history_of(const Shell& shell, const net::Ratings& ratings) {
  const Canvas& canvas = shell.canvas;
  std::vector<Entry> entries;
  entries.reserve(ratings.recent.size());
  for (const auto& [time, rivals, placing, is_draw] : ratings.recent) {
    std::vector<std::string> names;
    names.reserve(rivals.size());
    for (const std::string& rival : rivals) {
      names.push_back(label_name(find_game(shell.catalogue, ratings.game), rival, canvas.language()));
    }
    const Text outcome = rivals.size() > 1    ? Text{"#{}", "{}位"}
                         : is_draw            ? Text{"Draw", "分"}
                         : placing.place == 1 ? Text{"Won", "勝"}
                                              : Text{"Lost", "負"};
    entries.push_back({fill(canvas.say(outcome), fmt::to_string(placing.place)),
                       fmt::format("{}", fmt::join(names, ", ")), time.substr(0, time.find(' ')),
                       rating_change_text(placing), placing.place == 1 && !is_draw ? theme::accent : theme::ink});
  }
  return entries;
}

class RatingsScreen final : public Screen {
 public:
  RatingsScreen(Shell& shell, Visit& visit, const Game& game) : Screen(shell), visit_(visit), game_(game) {}

  Text title() const override { return ratings_text; }

  void run_menu() override {
    const Rect room = begin_page(shell(), canvas().say(game_.name), {620, 688});
    panel_.run(shell(), room, visit_.client().ratings(game_.id));
  }

 private:
  Visit& visit_;
  const Game& game_;
  RatingsPanel panel_;
};

}  // namespace

void RatingsPanel::run(Shell& shell, Rect area, const net::Ratings* ratings) {
  constexpr std::array<Text, 2> tabs{{ratings_text, {"Your matches", "対戦履歴"}}};
  constexpr float line = 5.5F * space;
  Canvas& canvas = shell.canvas;
  draw_panel(canvas, area);
  Rect room = area.inset(1.5F * space);
  choice_row(shell, room.cut_top(theme::row, space), "", tabs, tab_);
  if (!ratings) return;
  const auto most = static_cast<std::size_t>(std::max(room.h / line, 1.0F));
  const std::vector<Entry> entries = tab_ == 0 ? ranking_of(canvas, *ratings, most) : history_of(shell, *ratings);
  if (entries.empty()) {
    canvas.text(Text{"No matches yet", "まだ対戦がありません"}, room, {.paint = theme::soft_ink});
  }
  for (std::size_t index = 0; index < std::min(entries.size(), most); ++index) {
    const Entry& entry = entries[index];
    Rect row = room.cut_top(line);
    if (index % 2 == 0) canvas.rounded(row, space, theme::night.faded(0.3F));
    row = row.inset(space, 0);
    canvas.text(entry.front, row.cut_left(5 * space, space), {.paint = entry.paint});
    canvas.text(entry.figure, row.cut_right(6.5F * space, space), {.paint = entry.paint, .align = Align::right});
    canvas.text(entry.aside, row.cut_right(std::min(11 * space, row.w * 0.42F), space),
                {.size = theme::small_text, .paint = theme::soft_ink, .align = Align::right});
    canvas.text(entry.name, row, {.paint = entry.paint, .align = Align::left});
  }
}

std::unique_ptr<Screen> ratings_screen(Shell& shell, Visit& visit, const Game& game) {
  return std::make_unique<RatingsScreen>(shell, visit, game);
}

}  // namespace ochi
