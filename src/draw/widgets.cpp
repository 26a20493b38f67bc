#include "draw/widgets.hpp"

#include <limits>

namespace ochi {
namespace {

using sprites::Icon;
using theme::space;

constexpr float radius = 1.5F * space;
constexpr float icon_size = 2.5F * space;

float gap_between(float start, float end, float other_start, float other_end) {
  return std::max({other_start - end, start - other_end, 0.0F});
}

}  // namespace

void Widgets::begin(Canvas& canvas, const MenuInput& input, float seconds) {
  canvas_ = &canvas;
  input_ = input;
  seconds_ = seconds;
  areas_.clear();
  feedback_.reset();
}

std::optional<Widgets::Feedback> Widgets::end() {
  push_past_edge_ = 0;
  if (areas_.empty()) return feedback_;
  is_new_ = false;
  focus_ = std::min(focus_, areas_.size() - 1);
  if (input_.nav && *input_.nav <= Nav::right) move_focus(*input_.nav);
  return feedback_;
}

void Widgets::prefer_next() {
  if (!is_new_) return;
  focus_ = areas_.size();
  std::ranges::fill(glows_, 0);
}

// The nearest widget that way, where being out of line counts heavily. Past the last, it wraps round to the furthest.
void Widgets::move_focus(Nav direction) {
  const bool is_vertical = direction == Nav::up || direction == Nav::down;
  const float forward = direction == Nav::down || direction == Nav::right ? 1 : -1;
  const Rect from = areas_[focus_];
  float best_cost = std::numeric_limits<float>::max();
  for (std::size_t i = 0; i < areas_.size(); ++i) {
    const Rect to = areas_[i];
    const Vec offset = to.centre() - from.centre();
    const float across = gap_between(from.x, from.right(), to.x, to.right());
    const float down = gap_between(from.y, from.bottom(), to.y, to.bottom());
    if ((is_vertical ? down : across) == 0) continue;
    const float ahead = forward * (is_vertical ? offset.y : offset.x);
    constexpr float wrapping = 1e5F;
    const float cost = ahead + (ahead < 0 ? wrapping : 0) + (is_vertical ? across / 4 : 8 * down);
    if (cost < best_cost && (is_vertical || ahead > 0)) {
      best_cost = cost;
      focus_ = i;
      feedback_ = Feedback::moved;
    }
  }
  if (!is_vertical && best_cost == std::numeric_limits<float>::max()) push_past_edge_ = static_cast<int>(forward);
}

Widgets::Item Widgets::add(Rect area) {
  const std::size_t index = areas_.size();
  areas_.push_back(area);
  glows_.resize(std::max(glows_.size(), areas_.size()));
  const bool is_grabbed = input_.pressed_at && area.contains(*input_.pressed_at);
  if (focus_ != index && (is_grabbed || (input_.hover && area.contains(*input_.hover)))) {
    focus_ = index;
    if (!is_grabbed) feedback_ = Feedback::moved;
  }
  const bool has_focus = focus_ == index;
  const float glow = has_focus ? 1 : 0;
  glows_[index] = is_new_ ? glow : approach(glows_[index], glow, 24, seconds_);
  return {area, has_focus, is_grabbed, is_grabbed && input_.released && area.contains(input_.pointer), glows_[index]};
}

bool Widgets::take(const Item& item, Nav nav) {
  if (!item.has_focus || input_.nav != nav) return false;
  input_.nav.reset();
  return true;
}

bool Widgets::is_activated(const Item& item) {
  if (!item.is_clicked && !take(item, Nav::confirm)) return false;
  feedback_ = Feedback::confirmed;
  return true;
}

bool Widgets::went_back() {
  if (input_.nav != Nav::back) return false;
  input_.nav.reset();
  feedback_ = Feedback::went_back;
  return true;
}

int Widgets::take_sideways() {
  if (input_.nav != Nav::left && input_.nav != Nav::right) return 0;
  feedback_ = Feedback::changed;
  return std::exchange(input_.nav, std::nullopt) == Nav::left ? -1 : 1;
}

void Widgets::draw_frame(const Item& item, Emphasis emphasis) {
  const Paint base = emphasis == Emphasis::primary ? theme::accent : theme::raised;
  canvas_->shadow(item.area.moved({0, 3}), space / 2, black.faded(0.25F));
  canvas_->rounded(item.area, radius,
                   base.towards(white, 0.12F * item.glow).towards(black, item.is_pressed ? 0.15F : 0));
  constexpr float ring = 4;
  canvas_->outline(item.area.inset(-ring), radius + ring, 2.5F, theme::ink.faded(item.glow));
}

bool Widgets::tile(Rect area) {
  const Item item = add(area);
  draw_frame(item, Emphasis::plain);
  return is_activated(item);
}

bool Widgets::button(Rect area, std::string_view label, Emphasis emphasis) {
  const Item item = add(area);
  draw_frame(item, emphasis);
  canvas_->text(label, area.inset(space, 0), {.paint = emphasis == Emphasis::primary ? theme::night : theme::ink});
  return is_activated(item);
}

bool Widgets::button(Rect area, const Text& label, Emphasis emphasis) {
  return button(area, canvas_->say(label), emphasis);
}

bool Widgets::icon_button(Rect area, Icon icon) {
  const bool is_chosen = tile(area);
  canvas_->caption(sprites::name_of(icon), area);
  canvas_->sprite(sprites::icon(icon), area.centre(), icon_size, theme::ink);
  return is_chosen;
}

Rect Widgets::draw_labelled(const Item& item, std::string_view label) {
  draw_frame(item, Emphasis::plain);
  Rect room = item.area.inset(space / 2, 0);
  if (label.empty()) return room;
  const Rect value = room.cut_right(room.w * 0.52F);
  room.cut_left(1.5F * space);
  canvas_->text(label, room, {.paint = theme::soft_ink.towards(theme::ink, item.glow), .align = Align::left});
  return value;
}

bool Widgets::choice(Rect area, std::string_view label, std::string_view shown, int& index, int count) {
  const Item item = add(area);
  Rect value = draw_labelled(item, label);
  const Rect earlier{value.x - space, value.y, value.w / 3, value.h};
  const Paint arrows = theme::soft_ink.towards(theme::accent, item.glow);
  canvas_->sprite(sprites::icon(Icon::left), value.cut_left(4 * space).centre(), icon_size, arrows);
  canvas_->sprite(sprites::icon(Icon::right), value.cut_right(4 * space).centre(), icon_size, arrows);
  canvas_->text(shown, value);

  const bool steps_back = take(item, Nav::left) || (item.is_clicked && earlier.contains(input_.pointer));
  if (!steps_back && !take(item, Nav::right) && !is_activated(item)) return false;
  index = (index + (steps_back ? count - 1 : 1)) % count;
  feedback_ = Feedback::changed;
  return true;
}

Widgets::Stroke Widgets::grid(Rect area, int columns, int rows, Spot& cursor) {
  const Item item = add(area);
  const Vec cell{area.w / static_cast<float>(columns), area.h / static_cast<float>(rows)};
  // At an edge the arrows lead on to the next widget.
  if (cursor.column > 0 && take(item, Nav::left)) --cursor.column;
  if (cursor.column < columns - 1 && take(item, Nav::right)) ++cursor.column;
  if (cursor.row > 0 && take(item, Nav::up)) --cursor.row;
  if (cursor.row < rows - 1 && take(item, Nav::down)) ++cursor.row;

  const Spot before = cursor;
  const bool is_painting = item.is_pressed && area.contains(input_.pointer);
  if (is_painting || (input_.hover && area.contains(*input_.hover))) {
    cursor = {std::min(static_cast<int>((input_.pointer.x - area.x) / cell.x), columns - 1),
              std::min(static_cast<int>((input_.pointer.y - area.y) / cell.y), rows - 1)};
  }
  Stroke stroke;
  if ((is_painting && !is_stroking_) || take(item, Nav::confirm)) {
    stroke = {{cursor}, true};
    feedback_ = Feedback::changed;
  } else if (is_painting) {
    const int steps = std::max(std::abs(cursor.column - before.column), std::abs(cursor.row - before.row));
    for (int step = 1; step <= steps; ++step) {
      stroke.spots.push_back({before.column + (cursor.column - before.column) * step / steps,
                              before.row + (cursor.row - before.row) * step / steps});
    }
  }
  is_stroking_ = (is_stroking_ || is_painting) && is_dragging();
  const Vec corner{area.x + cell.x * static_cast<float>(cursor.column),
                   area.y + cell.y * static_cast<float>(cursor.row)};
  canvas_->outline(Rect{corner.x, corner.y, cell.x, cell.y}.inset(-2), space / 2, 2.5F, theme::ink.faded(item.glow));
  return stroke;
}

bool Widgets::slider(Rect area, std::string_view label, int& value, int most, int step) {
  const Item item = add(area);
  const Rect room = draw_labelled(item, label);
  const Rect track = Rect::around(room.centre(), {room.w - 4 * space, space});
  const int before = value;
  if (take(item, Nav::left)) value = std::max(value - step, 0);
  if (take(item, Nav::right)) value = std::min(value + step, most);
  if (item.is_pressed && input_.pressed_at && room.contains(*input_.pressed_at)) {
    value =
        static_cast<int>(std::lround(progress(input_.pointer.x, track.x, track.right()) * static_cast<float>(most)));
  }
  const float filled = track.w * static_cast<float>(value) / static_cast<float>(std::max(most, 1));
  canvas_->rounded(track, space / 2, theme::night.faded(0.6F));
  canvas_->rounded({track.x, track.y, filled, track.h}, space / 2, theme::accent);
  canvas_->sprite(sprites::disc, {track.x + filled, track.centre().y}, icon_size, theme::ink);
  if (value != before && !label.empty()) feedback_ = Feedback::changed;
  return value != before;
}

}  // namespace ochi
