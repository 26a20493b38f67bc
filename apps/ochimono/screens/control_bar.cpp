#include "ochimono/screens/control_bar.hpp"

#include "stage/names.hpp"

namespace ochi {
namespace {

using sprites::Icon;
using theme::space;

constexpr float chip_gap = 0.75F * space;

Icon icon_for(Action::Role role) {
  return std::array{Icon::left,      Icon::right,      Icon::up,   Icon::down,  Icon::hold,  Icon::turn_left,
                    Icon::half_turn, Icon::turn_right, Icon::drop, Icon::check, Icon::close, Icon::bolt,
                    Icon::wind,      Icon::book,       Icon::bulb, Icon::bulb}[static_cast<int>(role)];
}

template <class Value>
std::optional<Value> value_at(const std::vector<std::pair<Rect, Value>>& areas, Vec point) {
  for (const auto& [area, value] : areas) {
    if (area.inset(-chip_gap / 2).contains(point)) return value;
  }
  return std::nullopt;
}

bool is_for_fingers(const Shell& shell) { return shell.last_device == Device::touch; }

/// On a phone on its side, the boards take the whole height, and the chips go under the thumbs.
bool is_aside(const Shell& shell, int people) { return shell.canvas.is_low() && is_for_fingers(shell) && people == 1; }

/// A hint ends a game's records, so it is kept away from buttons that are hammered, and from under a thumb.
bool is_set_apart(const Shell& shell, const Action& action, const SeatControls& controls) {
  const bool is_under_thumb = action.is_hint() && is_for_fingers(shell) && shell.canvas.is_upright();
  return (action.role == Action::Role::spare_hint || is_under_thumb) && controls.seats().size() == 1;
}

constexpr float side_chip = 10.5F * space;

/// The first `on_left` go in the lower left corner and the rest in the right, two to a row; one that is left over has
/// the bottom row to itself. A game that is played on its board has none on the left, and one column.
Rect side_place(Rect room, int place, int count, int on_left) {
  const int columns = on_left > 0 ? 2 : 1;
  const bool is_left = place < on_left;
  const int index = is_left ? place : place - on_left;
  const int from_row_on = (is_left ? on_left : count - on_left) - index / columns * columns;
  const float width = static_cast<float>(columns) * (side_chip + chip_gap) - chip_gap;
  const int rows_below = (from_row_on - 1) / columns;
  Rect side = is_left ? room.cut_left(width) : room.cut_right(width);
  side.cut_bottom(2 * space + static_cast<float>(rows_below) * (side_chip + chip_gap));
  return side.cut_bottom(side_chip).column(index % columns, std::min(from_row_on, columns), chip_gap);
}

/// A long name takes room from the short ones. Where even that is not enough, all lose theirs and are of one width.
std::vector<Rect> place_in_row(Rect row, std::span<Chip> chips) {
  const int count = static_cast<int>(chips.size());
  float slack = row.w + chip_gap;
  for (const Chip& chip : chips) slack -= full_width(chip) + chip_gap;
  const bool has_names = slack >= 0 && row.h < tall_chip;
  std::vector<Rect> places;
  Rect rest = row;
  for (int index = 0; index < count; ++index) {
    places.push_back(has_names ? rest.cut_left(full_width(chips[index]) + slack / static_cast<float>(count), chip_gap)
                               : row.column(index, count, chip_gap));
    if (!has_names) chips[index].name = {};
  }
  return places;
}

}  // namespace

bool is_face_to_face(const Shell& shell, const SeatControls& controls) {
  return shell.canvas.is_upright() && is_for_fingers(shell) && controls.seats().size() == 2 &&
         !controls.are_passed_round();
}

Rect ControlBar::draw(Shell& shell, const Match& match, const SeatControls& controls) {
  actions_.clear();
  commands_.clear();
  Canvas& canvas = shell.canvas;
  const bool is_upright = canvas.is_upright();
  const int people = controls.are_passed_round() ? 1 : static_cast<int>(controls.seats().size());
  const float height = is_upright || is_for_fingers(shell) ? 8.5F * space : 5 * space;
  Rect room = canvas.bounds().inset(is_upright ? space : 2 * space, space);
  const bool has_sides = is_aside(shell, people);
  const bool is_empty = is_upright && people == 1 && shown_actions(shell, match, controls.seats()[0], controls).empty();
  Rect bar = has_sides || is_empty
                 ? Rect(room).cut_top(7 * space)
                 : room.cut_bottom(people > 0 ? height : 5 * space, 1.5F * space).limited({1280, height});
  // Upright, two people face each other across the screen.
  const Rect far_bar = is_upright && people > 1 ? room.cut_top(height, 1.5F * space) : Rect{};

  // Beside a rival's miniature the top corner is free.
  const bool has_free_corner = people == 1 && match.board_count() > 1;
  Rect corner = bar;
  if (is_upright && people > 0) corner = has_free_corner ? Rect(room).cut_top(5 * space) : room.cut_top(5 * space);
  const bool is_tight = people > 1 || (is_upright && has_free_corner);
  const auto command = [&](Command which, Icon icon, const Text& name, const char* key, const char* button) {
    Chip chip{icon, canvas.say(name), ""};
    if (!is_for_fingers(shell)) chip.key = shell.last_device == Device::gamepad ? button : key;
    const float keyed_width = (is_tight ? 9.5F : match.mode().allows_undo ? 12 : 13.5F) * space;
    const Rect area = corner.cut_right(chip.key.empty() ? 7 * space : keyed_width, chip_gap);
    draw_chip(canvas, area, chip);
    commands_.emplace_back(area, which);
  };
  command(Command::pause, Icon::pause, pause_label_, "Esc", "Start");
  if (match.mode().allows_undo && people > 0) command(Command::undo, Icon::undo, {"Undo", "1手戻す"}, "U", "Back");
  if (hints_ && people == 1) {
    const int seat = controls.seats()[0];
    const std::vector<const Action*> actions = controls_of(match.game(seat));
    const auto found = std::ranges::find_if(actions, &Action::is_hint);
    if (found != actions.end() && is_set_apart(shell, **found, controls)) {
      const SeatControls::Target hint{seat, static_cast<int>(found - actions.begin())};
      const Chip chip = chip_for(shell, match, hint, controls);
      const float width = chip.key.empty() ? 7 * space : 10 * space;
      const Rect area = is_upright ? corner.cut_left(width) : corner.cut_right(width, chip_gap);
      draw_chip(canvas, area, chip);
      actions_.emplace_back(area, hint);
    }
  }
  if (!is_upright) bar.w = corner.w - space;
  if (has_sides) {
    draw_actions(shell, room, match, controls.seats()[0], controls);
    float edge = corner.right();
    for (const auto& [area, target] : actions_) edge = area.x > room.centre().x ? std::min(edge, area.x) : edge;
    return room.inset(room.right() - edge + space, 0);
  }

  for (int person = 0; person < people; ++person) {
    const int seat = controls.seats()[person];
    const Rect area = !is_upright ? bar.column(person, people, 3 * space) : person + 1 < people ? far_bar : bar;
    const auto pivot = person == 0 && is_face_to_face(shell, controls) ? std::optional(area.centre()) : std::nullopt;
    canvas.set_pivot(pivot);
    draw_actions(shell, area, match, seat, controls, pivot);
    if (people > 1) canvas.rounded({area.x, area.bottom() + 2, area.w, 3}, 1.5F, seat_paint(seat));
    canvas.set_pivot(std::nullopt);
  }
  return room;
}

Chip ControlBar::chip_for(Shell& shell, const Match& match, SeatControls::Target target,
                          const SeatControls& controls) const {
  const int seat = target.seat;
  const auto plays_seat = [&](int slot) { return controls.seat_of_pad(slot) == seat; };
  const bool is_pad_last = shell.last_device == Device::gamepad;
  const bool uses_pad = controls.are_passed_round() ? is_pad_last
                                                    : std::ranges::any_of(shell.pad_slots, plays_seat) &&
                                                          (is_pad_last || controls.seats().size() > 1);
  const Profile profile = uses_pad ? Profile::gamepad : controls.keyboard_profile(seat);
  const Game& game = match.game(seat);
  const Action& action = *controls_of(game)[target.action];
  const std::vector<int> codes = bound_codes(shell.settings().of(game.id), profile, action);
  const std::string key = codes.empty() || is_for_fingers(shell) ? "" : code_label(profile, codes[0]);
  const bool is_down = action.is_hint() ? hints_->is_asked(controls.seat_in_charge(seat)) : controls.is_down(target);
  const auto ignores = look_of(shell.looks, game).ignores;
  const bool is_idle = ignores && ignores(*match.own_board(controls.seat_in_charge(seat)), action.role);
  return {
      icon_for(action.role), shell.canvas.say(action.name), key, is_down, action.role == Action::Role::drop, is_idle};
}

std::vector<int> ControlBar::shown_actions(const Shell& shell, const Match& match, int seat,
                                           const SeatControls& controls) const {
  const Game& game = match.game(seat);
  const std::vector<const Action*> actions = controls_of(game);
  const Mode& mode = find_mode(game, match.setup().mode);
  std::vector<int> shown;
  for (int index = 0; index < std::ssize(actions); ++index) {
    const Action& action = *actions[index];
    if (action.is_hint() && (!hints_ || is_set_apart(shell, action, controls))) continue;
    const bool is_on = action.needs.empty() ||
                       find_option(mode.options, action.needs).value_in(match.setup().seats[seat].options) != 0;
    if (is_on && includes(action.modes, mode.id) && !(action.is_for_keys && is_for_fingers(shell)))
      shown.push_back(index);
  }
  // Sliding goes under the left thumb, and turning and dropping under the right.
  std::ranges::sort(shown, {}, [&](int index) { return std::pair(actions[index]->role, index); });
  return shown;
}

void ControlBar::draw_actions(Shell& shell, Rect area, const Match& match, int seat, const SeatControls& controls,
                              std::optional<Vec> pivot) {
  const std::vector<const Action*> actions = controls_of(match.game(seat));
  const std::vector<int> shown = shown_actions(shell, match, seat, controls);
  const int count = static_cast<int>(shown.size());
  constexpr float widest_chip = 30 * space;
  const bool has_sides = area.h > 2 * side_chip;
  if (!has_sides) area = area.limited({widest_chip * static_cast<float>(count), area.h});
  std::vector<Chip> chips;
  chips.reserve(shown.size());
  for (const int index : shown) chips.push_back(chip_for(shell, match, {seat, index}, controls));
  const std::vector<Rect> places = has_sides ? std::vector<Rect>() : place_in_row(area, chips);
  const auto on_left = static_cast<int>(
      std::ranges::count_if(shown, [&](int index) { return actions[index]->role <= Action::Role::hold; }));
  for (int place = 0; place < count; ++place) {
    const Rect spot = has_sides ? side_place(area, place, count, on_left) : places[place];
    draw_chip(shell.canvas, spot, chips[place]);
    if (chips[place].is_idle) continue;
    actions_.emplace_back(pivot ? spot.turned_about(*pivot) : spot, SeatControls::Target{seat, shown[place]});
  }
}

std::optional<SeatControls::Target> ControlBar::action_at(Vec point) const { return value_at(actions_, point); }
std::optional<ControlBar::Command> ControlBar::command_at(Vec point) const { return value_at(commands_, point); }

}  // namespace ochi
