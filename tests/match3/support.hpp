#pragma once

#include <fmt/format.h>

#include "games/match3/formats/notation.hpp"
#include "games/match3/rules/cascade.hpp"
#include "games/match3/seen.hpp"
#include "support/table.hpp"

namespace ochi::match3 {

using Rows = std::vector<std::string>;

/// No line and no move.
inline const Rows dead_rows{"12345671", "34567123", "56712345", "71234567",
                            "23456712", "45671234", "67123456", "12345671"};

inline std::string json_rows(const Rows& rows) { return fmt::format(R"(["{}"])", fmt::join(rows, R"(", ")")); }

/// The rows stand on the floor, under empty ones.
inline Field field_of(Rows rows) {
  rows.insert(rows.begin(), board_size - rows.size(), "........");
  return read_field(JsonReader::parse(json_rows(rows)));
}

/// A dead board with the given rows laid over its foot. A space leaves a gem as it is.
inline Rows over_dead(const Rows& foot) {
  Rows rows = dead_rows;
  for (std::size_t y = 0; y < foot.size(); ++y) {
    for (std::size_t x = 0; x < foot[y].size(); ++x) {
      if (foot[y][x] != ' ') rows[board_size - foot.size() + y][x] = foot[y][x];
    }
  }
  return rows;
}

/// A push of (2, 1) down makes a line of `length` on the floor. `kind` must be 1, 4 or 5.
inline Rows line_of(char kind, int length = 3) {
  std::string floor = std::string(length, kind) + '7';
  floor[2] = '6';
  return over_dead({{'3', '2', kind, '3', '2'}, floor});
}
inline constexpr Cell pushed{2, 1};
inline constexpr Cell gap{2, 0};

class GemTable : public MatchTable<SeenGems, Button> {
 public:
  explicit GemTable(const std::string& mode, const std::string& position = "", const std::string& players = "",
                    const std::vector<std::string>& options = {})
      : MatchTable({"match3", mode, players, options, position}) {}
  /// `more` has further keys of the position, each after a comma.
  GemTable(const std::string& mode, const Rows& rows, const std::string& more = "")
      : GemTable(mode, fmt::format(R"({{"field": {}{}}})", json_rows(rows), more)) {}

  const Match& match() const { return live.match(); }
  Scene scene(int seat = 0) const { return scene_of(*match().own_board(seat)); }
  template <class Rules>
  Rules referee(int seat = 0) const {
    return std::get<Rules>(scene(seat).referee);
  }

  /// Also gathers the events.
  void run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      live.advance();
      std::ranges::copy(match().events_for(0), std::back_inserter(events));
    }
  }
  void send(std::initializer_list<Input> inputs, int seat = 0) {
    for (const Input& input : inputs) live.push(seat, input);
    run(1);
  }
  void command(Move move, int seat = 0) { send({{Input::Kind::command, move}}, seat); }
  void choose(int choice, int seat = 0) { command(move_choosing(choice), seat); }
  void click(BoardPoint point) { send({{Input::Kind::pointer_down, 0, point}, {Input::Kind::pointer_up, 0, point}}); }
  void settle(int seat = 0) {
    while (!scene(seat).gems.is_at_rest() && match().phase() == Match::Phase::playing) run(1);
  }
  void play(Cell from, Cell to, int seat = 0) {
    command(Swap::between(from, to).number, seat);
    settle(seat);
  }

  std::vector<std::array<int, 3>> all(Happening happening) const {
    std::vector<std::array<int, 3>> found;
    for (const Event& event : events) {
      if (event.kind == static_cast<int>(happening)) found.push_back(event.values);
    }
    return found;
  }

  std::vector<Event> events;
};

}  // namespace ochi::match3
