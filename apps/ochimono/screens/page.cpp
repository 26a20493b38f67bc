#include "ochimono/screens/page.hpp"

#include <SDL.h>
#include <fmt/format.h>

namespace ochi {

using theme::space;

Rect begin_page(Shell& shell, std::string_view heading, Vec size) {
  Rect room = shell.canvas.bounds().inset(2 * space);
  room = room.limited({size.x, shell.canvas.is_upright() ? room.h : size.y});
  Rect top = room.cut_top(theme::row, 2 * space);
  if (shell.widgets.icon_button(top.cut_left(theme::row, 2 * space), sprites::Icon::left) ||
      shell.widgets.went_back()) {
    shell.close();
  }
  shell.canvas.text(heading, top, {.size = theme::large_text, .align = Align::left});
  shell.widgets.prefer_next();
  return room;
}

float row_height(Rect room, std::size_t rows, float usual) {
  return std::min(usual, (room.h + row_gap) / static_cast<float>(rows) - row_gap);
}

bool choice_row(Shell& shell, Rect area, std::string_view label, std::span<const Text> labels, int& index) {
  return shell.widgets.choice(area, label, shell.canvas.say(labels[index]), index, static_cast<int>(labels.size()));
}

bool switch_row(Shell& shell, Rect area, const Text& label, bool& is_on) {
  int index = is_on ? 1 : 0;
  const bool has_changed = choice_row(shell, area, shell.canvas.say(label), off_on, index);
  is_on = index == 1;
  return has_changed;
}

int pager(Shell& shell, Rect& room, int& page, int count, int per_page) {
  const int pages = (count + per_page - 1) / per_page;
  page = std::clamp(page, 0, std::max(pages - 1, 0));
  if (pages > 1) {
    shell.widgets.choice(room.cut_bottom(theme::row, row_gap).limited({240, theme::row}), "",
                         fmt::format("{} / {}", page + 1, pages), page, pages);
  }
  return page * per_page;
}

bool play_button(Shell& shell, Rect area, const Text& label, std::string_view detail) {
  if (detail.empty()) return shell.widgets.button(area, label, Widgets::Emphasis::primary);
  const bool is_pressed = shell.widgets.button(area, "", Widgets::Emphasis::primary);
  Rect room = area.inset(space, area.h / 9);
  shell.canvas.text(detail, room.cut_bottom(2.5F * space),
                    {.size = theme::small_text, .paint = theme::night.faded(0.75F)});
  shell.canvas.text(label, room, {.size = std::min(0.7F * theme::large_text, 0.85F * room.h), .paint = theme::night});
  return is_pressed;
}

bool run_progress(Shell& shell, Rect area, const Text& words, float share) {
  Canvas& canvas = shell.canvas;
  Rect room = area.limited({360, 21 * space});
  canvas.text(words, room.cut_top(4 * space, space));
  const Rect track = room.cut_top(2 * space, space);
  canvas.rounded(track, space, theme::night.faded(0.7F));
  canvas.rounded({track.x, track.y, mix(track.h, track.w, share), track.h}, space, theme::accent);
  canvas.text(fmt::format("{}%", static_cast<int>(100 * share)), room.cut_top(3 * space),
              {.size = theme::small_text, .paint = theme::soft_ink});
  shell.widgets.prefer_next();
  return shell.widgets.button(room.cut_bottom(theme::row).limited({200, theme::row}), Text{"Cancel", "やめる"});
}

void draw_page_dots(Canvas& canvas, Rect area, int count, int first, int lit) {
  const Rect dots = area.limited({2.5F * space * static_cast<float>(count), area.h});
  for (int dot = 0; dot < count; ++dot) {
    const bool is_lit = (dot - first + count) % count < lit;
    canvas.sprite(sprites::disc, dots.column(dot, count).centre(), 1.25F * space,
                  is_lit ? theme::accent : white.faded(0.25F));
  }
}

void draw_banner(Canvas& canvas, std::string_view words, Paint paint) {
  const float width = std::min(Canvas::text_width(words, theme::body_text) + 5 * space, canvas.bounds().w - 2 * space);
  const Rect band = Rect::around({canvas.bounds().centre().x, 3.5F * space}, {width, 5 * space});
  canvas.rounded(band, band.h / 2, paint.towards(theme::night, 0.45F));
  canvas.text(words, band.inset(2 * space, 0));
}

bool NewGameButton::run(Shell& shell, Rect area) {
  const bool is_pressed = shell.widgets.button(
      area, is_asking_ ? Text{"Erase the saved game?", "セーブを消しますか？"} : Text{"New game", "はじめから"});
  if (is_asking_) shell.canvas.outline(area, theme::corner, 3, theme::danger);
  constexpr float seconds_to_be_sure = 0.8F;
  const bool is_sure = is_pressed && is_asking_ && seconds_asking_ >= seconds_to_be_sure;
  if (is_pressed) seconds_asking_ = 0;
  is_asking_ = is_pressed ? !is_sure : is_asking_ && shell.widgets.last_has_focus();
  return is_sure;
}

bool is_retry(const Signal& signal) { return signal.is_press_of(Device::keyboard, SDL_SCANCODE_R); }

bool is_undo(const Signal& signal) {
  return signal.is_press_of(Device::keyboard, SDL_SCANCODE_U) ||
         signal.is_press_of(Device::keyboard, SDL_SCANCODE_BACKSPACE) ||
         signal.is_press_of(Device::gamepad, SDL_CONTROLLER_BUTTON_BACK);
}

}  // namespace ochi
