#include <fmt/format.h>

#include "core/error.hpp"
#include "draw/backdrop.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"
#include "stage/names.hpp"

namespace ochi {
namespace {

using theme::space;

constexpr float record_card = 12.75F * space;

class RecordsScreen final : public Screen {
 public:
  using Screen::Screen;

  Text title() const override { return {"Records", "記録"}; }

  void run_menu() override {
    Rect room = begin_page(shell(), canvas().say(title()), {720, 688});
    const Records& records = shell().store.records();
    if (records.empty()) {
      canvas().text(Text{"Finish a match to set a record.", "最後まであそぶと記録が残ります。"}, room,
                    {.paint = theme::soft_ink});
    }
    const int count = static_cast<int>(records.size());
    const int cards_per_page = static_cast<int>((room.h - theme::row) / (record_card + row_gap));
    const int first = pager(shell(), room, page_, count, cards_per_page);
    for (int index = first; index < std::min(first + cards_per_page, count); ++index) {
      draw_card(room.cut_top(record_card, row_gap), records[index]);
    }
  }

 private:
  struct Heading {
    std::string name;
    std::string terms;
    Mode::Record kind = Mode::Record::score;
  };

  Heading heading_of(const RecordTable::Key& key) const {
    try {
      const Game& game = find_game(shell().catalogue, key.game);
      const Mode& mode = find_mode(game, key.mode);
      Heading heading{fmt::format("{}・{}", canvas().say(game.name), canvas().say(mode.name)), "", mode.record};
      std::vector<const Game*> games{&game};
      for (const std::string& rival : key.rivals) {
        const auto [played, player] = split_player(shell().catalogue, game, rival);
        heading.name += "・" + label_name(*played, player, canvas().language());
        if (played != &game) heading.name += fmt::format(" ({})", canvas().say(played->name));
        games.push_back(played);
      }
      for (std::size_t seat = 0; seat < std::min(key.options.size(), games.size()); ++seat) {
        for (const auto& [id, value] : key.options[seat]) {
          const Option& option = find_option(find_mode(*games[seat], key.mode).options, id);
          if (value >= std::ssize(option.labels) ||
              (seat > 0 && games[seat] == &game && option.scope == Option::Scope::match)) {
            continue;
          }
          heading.terms += fmt::format("{}{}: {}   ", canvas().say(option.name), seat > 0 ? " (CPU)" : "",
                                       canvas().say(option.labels[value]));
        }
      }
      return heading;
    } catch (const Error&) {
      // The records of a game or mode that this program lacks are still the player's.
      return {key.game + "・" + key.mode, ""};
    }
  }

  void draw_card(Rect area, const RecordTable& table) const {
    draw_panel(canvas(), area);
    Rect room = area.inset(2 * space, space);
    const Heading heading = heading_of(table.key);
    canvas().text(heading.name, room.cut_top(3.5F * space), {.align = Align::left});
    if (!heading.terms.empty()) {
      canvas().text(heading.terms, room.cut_top(2 * space),
                    {.size = theme::small_text, .paint = theme::soft_ink, .align = Align::left});
    }
    const auto figure = [&](int column, int columns, const std::string& value, std::string_view label) {
      Rect cell = room.column(column, columns, space).limited({room.w, 5.5F * space});
      canvas().text(value, cell.cut_top(3.25F * space), {.paint = column == 0 ? theme::accent : theme::ink});
      canvas().text(label, cell, {.size = theme::small_text, .paint = theme::soft_ink});
    };
    for (int place = 0; place < std::ssize(table.best); ++place) {
      figure(place, best_scores_kept, result_text(heading.kind, table.best[place].score, canvas().language()),
             table.best[place].date);
    }
    if (!table.solved.empty()) figure(0, 1, fmt::to_string(table.solved.size()), canvas().say({"Solved", "クリア"}));
    if (!table.best.empty() || !table.solved.empty()) return;
    figure(0, 3, fmt::to_string(table.wins), canvas().say({"Won", "勝ち"}));
    figure(1, 3, fmt::to_string(table.losses), canvas().say({"Lost", "負け"}));
    figure(2, 3, fmt::to_string(table.draws), canvas().say({"Drawn", "引き分け"}));
  }

  int page_ = 0;
};

}  // namespace

std::unique_ptr<Screen> records_screen(Shell& shell) { return std::make_unique<RecordsScreen>(shell); }

}  // namespace ochi
