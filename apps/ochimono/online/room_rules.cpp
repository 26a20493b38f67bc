#include <fmt/format.h>

#include "net/room_setup.hpp"
#include "ochimono/online/screens.hpp"
#include "ochimono/online/words.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/rows.hpp"
#include "ochimono/screens/screens.hpp"

namespace ochi {
namespace {

using theme::space;

/// The room's rules, which all can read and its host can change, and then each player's own choices.
class RoomRulesScreen final : public Screen {
 public:
  RoomRulesScreen(Shell& shell, Visit& visit) : Screen(shell), visit_(visit) {}

  Text title() const override { return rules_text; }

  void run_menu() override {
    const std::optional<net::RoomState> room = visit_.room();
    if (!room) return;
    Rect area = begin_page(shell(), canvas().say(title()), {canvas().is_low() ? 920.0F : 620.0F, 720});
    const Rect help_area = area.cut_top(5.5F * space, space / 2);
    is_host_ = room->is_host && !room->is_quick && !room->is_playing;
    help_ = room->is_quick ? Text{"A quick match has fixed rules.", "クイックマッチのルールは固定です。"}
            : is_host_     ? Text{}
                           : Text{"The host sets the room's rules.", "ルームのルールはホストが決めます。"};
    const Game& game = find_game(shell().catalogue, room->game);
    net::Arrange arrangement = room->arrangement;
    const net::Sit old_sit = room->seat == onlooker ? net::Sit() : room->sitters[room->seat].sit;
    net::Sit sit = old_sit;

    std::vector<Row> rows;
    add_room_rows(rows, find_mode(game, room->mode), arrangement);
    if (room->seat != onlooker) add_own_rows(rows, *room, sit);
    Rows places(shell(), area, rows.size());
    for (const Row& row : rows) row(places.next());
    canvas().paragraph(canvas().say(help_), help_area, {.size = theme::small_text, .paint = theme::soft_ink});

    if (arrangement != room->arrangement) visit_.arrange(arrangement);
    if (sit.game != old_sit.game) sit.options.clear();
    if (sit != old_sit) visit_.sit(sit);
  }

 private:
  using Row = std::function<void(Rect)>;

  /// One that is not the player's to change has no arrows. Returns the new index.
  int run_row(Rect area, const Text& label, std::string_view shown, int index, int count, bool can_change) {
    if (can_change) {
      widgets().choice(area, canvas().say(label), shown, index, count);
      return index;
    }
    canvas().rounded(area, theme::corner, theme::night.faded(0.45F));
    Rect line = area.inset(2 * space, 0);
    canvas().text(shown, line.cut_right(line.w * 0.35F, space), {.align = Align::right});
    canvas().text(label, line, {.paint = theme::soft_ink, .align = Align::left});
    return index;
  }

  Row option_row(const Option& option, Options& options, bool can_change) {
    return [this, &option, &options, can_change](Rect area) {
      const int old = option.value_in(options);
      const int value = run_row(area, option.name, canvas().say(option.labels[old]), old,
                                static_cast<int>(option.labels.size()), can_change);
      if (value != old) options[std::string(option.id)] = value;
      if (can_change && widgets().last_has_focus()) help_ = option.about;
    };
  }

  void add_room_rows(std::vector<Row>& rows, const Mode& mode, net::Arrange& arrangement) {
    rows.emplace_back([&](Rect area) {
      if (net::has_rounds(mode)) {
        int& rounds = arrangement.rounds_to_win;
        rounds = 1 + run_row(area, {"Rounds to win", "先取本数"}, fmt::to_string(rounds), rounds - 1, max_rounds_to_win,
                             is_host_);
        return;
      }
      const int seats = static_cast<int>(arrangement.cpus.size());
      arrangement.cpus.resize(mode.fewest_seats + run_row(area, {"Players", "人数"}, fmt::to_string(seats),
                                                          seats - mode.fewest_seats,
                                                          mode.most_seats - mode.fewest_seats + 1, is_host_));
    });
    for (const Option* option : mode.options) {
      if (option->scope == Option::Scope::match) rows.push_back(option_row(*option, arrangement.options, is_host_));
    }
  }

  void add_own_rows(std::vector<Row>& rows, const net::RoomState& room, net::Sit& sit) {
    const Game& own = find_game(shell().catalogue, sit.game);
    const std::vector<const Game*> games =
        games_that_meet(shell().catalogue, find_game(shell().catalogue, room.game), room.mode);
    if (games.size() > 1 && !room.is_quick) {
      rows.emplace_back([&, games](Rect area) {
        const int index = static_cast<int>(std::ranges::find(games, &own) - games.begin());
        sit.game = games[run_row(area, {"Your game", "自分のゲーム"}, canvas().say(own.name), index,
                                 static_cast<int>(games.size()), true)]
                       ->id;
      });
    }
    for (const Option* option : find_mode(own, room.mode).options) {
      if (option->scope != Option::Scope::seat || (option->is_handicap && room.is_quick)) continue;
      rows.push_back(option_row(*option, sit.options, true));
    }
    rows.emplace_back([&](Rect area) {
      if (!widgets().button(area, Text{"Settings and controls", "設定・操作"})) return;
      // Handling is sent on getting ready.
      sit.is_ready &= room.is_quick;
      shell().open(settings_screen(shell(), own));
    });
  }

  Visit& visit_;
  bool is_host_ = false;
  Text help_;
};

}  // namespace

std::unique_ptr<Screen> room_rules_screen(Shell& shell, Visit& visit) {
  return std::make_unique<RoomRulesScreen>(shell, visit);
}

}  // namespace ochi
