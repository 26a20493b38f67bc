#include "ochimono/screens/control_bar.hpp"

#include "stage/names.hpp"

namespace ochi {
namespace {

using sprites::Icon;
using theme::space;

constexpr float gap = 0.75F * space;

Icon icon_for(Action::Role role) {
  return std::array{
      Icon::left, Icon::right, Icon::down, Icon::drop, Icon::turn_left, Icon::turn_right}[static_cast<int>(role)];
}

/// Shows as much as there is room for: the icon, then the key, then the name.
void draw_chip(Canvas& canvas, Rect area, Icon icon, std::string_view name, std::string_view key, bool is_down) {
  canvas.rounded(area, 1.5F * space, is_down ? theme::raised.towards(white, 0.2F) : theme::raised.faded(0.5F));
  if (key.empty()) {
    canvas.sprite(sprites::icon(icon), area.centre(), std::min(area.h, area.w) * 0.5F, theme::ink);
    return;
  }
  Rect room = area.inset(gap);
  const bool has_name = !name.empty() && area.w > 14 * space;
  const float key_width =
      std::min(std::max(Canvas::text_width(key, theme::small_text) + space, 3 * space), room.w - 2.5F * space);
  const Rect cap = room.cut_right(key_width, space / 4).limited({key_width, 3.25F * space});
  canvas.rounded(cap, gap, theme::ink.faded(0.9F));
  canvas.text(key, cap.inset(2, 0), {.size = theme::small_text, .paint = theme::night});
  if (has_name) {
    canvas.text(name, room.inset(space / 4, 0), {.size = theme::small_text, .paint = theme::soft_ink});
  } else {
    canvas.sprite(sprites::icon(icon), room.centre(), 2.5F * space, theme::soft_ink);
  }
}

template <class Value>
std::optional<Value> value_at(const std::vector<std::pair<Rect, Value>>& areas, Vec point) {
  for (const auto& [area, value] : areas) {
    if (area.inset(-gap / 2).contains(point)) return value;
  }
  return std::nullopt;
}

bool is_for_fingers(const Shell& shell) { return shell.last_device == Device::touch || shell.canvas.is_upright(); }

}  // namespace

Rect ControlBar::draw(Shell& shell, const Match& match, const SeatControls& controls) {
  actions_.clear();
  commands_.clear();
  Canvas& canvas = shell.canvas;
  const bool is_upright = canvas.is_upright();
  Rect room = canvas.bounds().inset(is_upright ? space : 2 * space, space);
  Rect bar =
      room.cut_bottom(is_for_fingers(shell) && !controls.seats().empty() ? 8.5F * space : 5 * space, 1.5F * space);
  bar = bar.limited({1180, bar.h});

  // On an upright screen the bar is full, and the top corner is free.
  Rect corner = is_upright && match.seat_count() > 1 ? Rect(room).cut_top(5 * space)
                : is_upright                         ? room.cut_top(5 * space)
                                                     : bar;
  const auto command = [&](Command which, Icon icon, std::string_view key, std::string_view button) {
    const std::string_view shown = is_for_fingers(shell) ? "" : shell.last_device == Device::gamepad ? button : key;
    const Rect area = corner.cut_right(shown.empty() ? 7 * space : 9.5F * space, gap);
    draw_chip(canvas, area, icon, "", shown, false);
    commands_.emplace_back(area, which);
  };
  command(Command::pause, Icon::pause, "Esc", "Start");
  if (match.mode().allows_undo && !controls.seats().empty()) command(Command::undo, Icon::undo, "U", "Back");
  if (!is_upright) bar.w = corner.w - space;

  const int people = static_cast<int>(controls.seats().size());
  for (int person = 0; person < people; ++person) {
    const int seat = controls.seats()[person];
    const Rect area = bar.column(person, people, 3 * space);
    draw_actions(shell, area, match.game(seat), seat, controls);
    if (people > 1) canvas.rounded({area.x, area.bottom() + 2, area.w, 3}, 1.5F, seat_paint(seat));
  }
  return room;
}

void ControlBar::draw_actions(Shell& shell, Rect area, const Game& game, int seat, const SeatControls& controls) {
  const bool uses_pad =
      controls.has_pad(seat, shell.pad_count) && (shell.last_device == Device::gamepad || controls.seats().size() > 1);
  const Profile profile = uses_pad ? Profile::gamepad : controls.keyboard_profile(seat);
  const int count = static_cast<int>(game.actions.size());
  for (int index = 0; index < count; ++index) {
    const Action& action = game.actions[index];
    const std::vector<int> codes = bound_codes(shell.settings().of(game.id), profile, action);
    const std::string key = codes.empty() || is_for_fingers(shell) ? "" : code_label(profile, codes[0]);
    const Rect chip = area.column(index, count, gap);
    draw_chip(shell.canvas, chip, icon_for(action.role), shell.canvas.say(action.name), key,
              controls.is_down({seat, index}));
    actions_.emplace_back(chip, SeatControls::Target{seat, index});
  }
}

std::optional<SeatControls::Target> ControlBar::action_at(Vec point) const { return value_at(actions_, point); }
std::optional<ControlBar::Command> ControlBar::command_at(Vec point) const { return value_at(commands_, point); }

}  // namespace ochi
