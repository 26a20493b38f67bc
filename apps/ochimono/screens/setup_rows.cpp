#include "ochimono/screens/setup_rows.hpp"

#include <fmt/format.h>

#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/rows.hpp"
#include "ochimono/screens/screens.hpp"
#include "stage/names.hpp"

namespace ochi {
namespace {

class SetupRows {
 public:
  SetupRows(Shell& shell, const Game& game, const Mode& mode)
      : shell_(shell), game_(game), mode_(mode), help_(mode.about) {}

  Text run(Rect room, Setup& setup) {
    const std::vector<Row> rows = rows_of(setup);
    Rows places(shell_, room, rows.size());
    for (const Row& row : rows) row(places.next());
    if (wanted_seats_) set_seat_count(setup, *wanted_seats_);
    return help_;
  }

 private:
  /// Runs one row of widgets.
  using Row = std::function<void(Rect)>;

  Canvas& canvas() const { return shell_.canvas; }
  Widgets& widgets() const { return shell_.widgets; }
  const Game& game_of(const SeatSetup& seat) const { return find_game(shell_.catalogue, seat.game); }

  /// A label that says whose it is, where there are several seats.
  std::string for_seat(const Text& label, const Setup& setup, int seat) const {
    if (setup.seats.size() == 1) return std::string(canvas().say(label));
    const std::size_t people = human_seats(setup).size();
    const bool is_person = setup.seats[seat].player == human_player;
    const std::string whose = people == 1 && is_person ? seat_name(setup, game_, seat, canvas().language())
                              : people == 1 && setup.seats.size() == 2 ? "CPU"
                                                                       : fmt::format("{}P", seat + 1);
    return fmt::format("{} ({})", canvas().say(label), whose);
  }

  std::vector<Row> rows_of(Setup& setup) {
    std::vector<Row> rows;
    const int seats = static_cast<int>(setup.seats.size());
    if (mode_.has_editor) {
      rows.emplace_back([&](Rect area) {
        if (widgets().button(area, edit_text)) shell_.open(editor_screen(shell_, setup));
        if (widgets().last_has_focus()) {
          help_ = {"Draw a board, or paste one with Ctrl+V.", "盤面を描くか、Ctrl+Vで貼りつける。"};
        }
      });
    }
    const bool is_open = has_open_seats(mode_);
    if (is_open) rows.emplace_back([&](Rect area) { run_seat_count(area, setup); });
    for (int seat = 0; seat < seats; ++seat) {
      if (is_open) {
        rows.emplace_back([&, seat](Rect area) { run_sitter(area, setup, seat); });
      } else if (setup.seats[seat].player != human_player) {
        rows.emplace_back([&, seat](Rect area) { run_level(area, setup, seat); });
      }
      if (seat > 0 && rival_games().size() > 1) {
        rows.emplace_back([&, seat](Rect area) { run_game(area, setup, seat); });
      }
    }
    // An open table counts its own deals.
    if (seats > 1 && !is_open) rows.emplace_back([&](Rect area) { run_rounds(area, setup); });
    for (const Option::Scope scope : {Option::Scope::seat, Option::Scope::match}) {
      for (int seat = 0; seat < seats; ++seat) {
        if (scope == Option::Scope::match && seat > 0 && setup.seats[seat].game == game_.id) continue;
        for (const Option* option : find_mode(game_of(setup.seats[seat]), setup.mode).options) {
          // What changes no result is there for a person's eyes.
          const bool is_idle = seat > 0 && !option->splits_records && setup.seats[seat].player != human_player;
          if (option->scope == scope && !is_idle) {
            rows.emplace_back([&, seat, option](Rect area) { run_option(area, setup, seat, *option); });
          }
        }
      }
    }
    for (const int seat : human_seats(setup)) {
      const Game& game = game_of(setup.seats[seat]);
      if (personal_options(game).empty() || (seat > 0 && &game == &game_)) continue;
      rows.emplace_back([&, seat](Rect area) {
        const std::string label =
            &game == &game_ ? std::string(canvas().say(handling_text)) : for_seat(handling_text, setup, seat);
        if (widgets().button(area, label)) shell_.open(handling_screen(shell_, game));
      });
    }
    return rows;
  }

  std::vector<const Game*> rival_games() const { return games_that_meet(shell_.catalogue, game_, mode_.id); }

  void run_game(Rect area, Setup& setup, int seat) {
    const std::vector<const Game*> games = rival_games();
    SeatSetup& sitter = setup.seats[seat];
    int index = static_cast<int>(std::ranges::find(games, sitter.game, &Game::id) - games.begin());
    if (!widgets().choice(area, for_seat({"Game", "ゲーム"}, setup, seat), canvas().say(games[index]->name), index,
                          static_cast<int>(games.size()))) {
      return;
    }
    const Game& game = *games[index];
    sitter.game = game.id;
    if (sitter.player != human_player && !find_bot(game, sitter.player)) sitter.player = game.bots.front().id;
    // Within one game, the options of the match are the same for all.
    sitter.options = &game == &game_ ? setup.seats[0].options : Options();
    std::erase_if(sitter.options, [&](const auto& entry) {
      return find_option(mode_.options, entry.first).scope != Option::Scope::match;
    });
  }

  void run_level(Rect area, Setup& setup, int seat) {
    const Game& game = game_of(setup.seats[seat]);
    int index = static_cast<int>(find_bot(game, setup.seats[seat].player) - game.bots.data());
    widgets().choice(area,
                     human_seats(setup).empty() ? for_seat({"Level", "強さ"}, setup, seat)
                                                : std::string(canvas().say({"Opponent", "相手"})),
                     canvas().say(game.bots[index].name), index, static_cast<int>(game.bots.size()));
    setup.seats[seat].player = game.bots[index].id;
  }

  void run_seat_count(Rect area, const Setup& setup) {
    int index = static_cast<int>(setup.seats.size()) - mode_.fewest_seats;
    if (widgets().choice(area, canvas().say({"Players", "人数"}), fmt::to_string(setup.seats.size()), index,
                         mode_.most_seats - mode_.fewest_seats + 1)) {
      wanted_seats_ = mode_.fewest_seats + index;
    }
  }

  /// A new seat goes to the first CPU that is not at the table yet, by name.
  void set_seat_count(Setup& setup, int count) const {
    while (std::ssize(setup.seats) < count) {
      const auto bot = std::ranges::find_if(game_.bots, [&](const Bot& each) {
        return !each.id.starts_with("cpu:") && !std::ranges::contains(setup.seats, each.id, &SeatSetup::player);
      });
      setup.seats.push_back(setup.seats.front());
      setup.seats.back().player = bot == game_.bots.end() ? game_.bots.front().id : bot->id;
    }
    setup.seats.resize(count);
  }

  void run_sitter(Rect area, Setup& setup, int seat) {
    std::string& player = setup.seats[seat].player;
    const Bot* bot = find_bot(game_, player);
    int index = bot ? 1 + static_cast<int>(bot - game_.bots.data()) : 0;
    widgets().choice(area, fill(canvas().say({"Player {}", "{}P"}), fmt::to_string(seat + 1)),
                     canvas().say(bot ? bot->name : Text{"Person", "人間"}), index,
                     1 + static_cast<int>(game_.bots.size()));
    player = index == 0 ? human_player : game_.bots[index - 1].id;
  }

  void run_rounds(Rect area, Setup& setup) {
    int index = setup.rounds_to_win - 1;
    widgets().choice(area, canvas().say({"Rounds to win", "先取本数"}), fmt::to_string(setup.rounds_to_win), index,
                     max_rounds_to_win);
    setup.rounds_to_win = index + 1;
  }

  void run_option(Rect area, Setup& setup, int seat, const Option& option) {
    const SeatSetup& owner = setup.seats[seat];
    if (&option == mode_.stages) {
      const std::string label = fmt::format("{}  ({}/{})", canvas().say(option.name),
                                            option.value_in(owner.options) + 1, option.labels.size());
      if (widgets().button(area, label)) shell_.open(stages_screen(shell_, game_, mode_));
      if (widgets().last_has_focus()) help_ = option.about;
      return;
    }
    const auto shares = [&](const SeatSetup& other) {
      return &other == &owner || (option.scope == Option::Scope::match && other.game == owner.game);
    };
    int value = option.value_in(owner.options);
    const std::string label = std::ranges::all_of(setup.seats, shares) ? std::string(canvas().say(option.name))
                                                                       : for_seat(option.name, setup, seat);
    const bool has_changed = choice_row(shell_, area, label, option.labels, value);
    if (widgets().last_has_focus()) help_ = option.about;
    for (SeatSetup& other : setup.seats) {
      if (has_changed && shares(other)) other.options[std::string(option.id)] = value;
    }
  }

  Shell& shell_;
  const Game& game_;
  const Mode& mode_;
  Text help_;
  /// Takes effect after the rows of this frame, which are for the old number.
  std::optional<int> wanted_seats_;
};

}  // namespace

Text run_setup_rows(Shell& shell, Rect room, const Game& game, const Mode& mode, Setup& setup) {
  return SetupRows(shell, game, mode).run(room, setup);
}

}  // namespace ochi
