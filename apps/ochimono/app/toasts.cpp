#include "ochimono/app/toasts.hpp"

#include <algorithm>

#include "draw/backdrop.hpp"

namespace ochi {

void Toasts::drop_replies() {
  if (!queue_.empty() && queue_.front().is_reply) age_ = 0;
  std::erase_if(queue_, [](const Notice& notice) { return notice.is_reply; });
}

void Toasts::add(Notice notice) {
  if (notice.is_reply) drop_replies();
  const auto is_same = [&](const Notice& other) {
    return other.detail == notice.detail && other.headline.english == notice.headline.english;
  };
  if (std::ranges::none_of(queue_, is_same)) queue_.push_back(std::move(notice));
}

void Toasts::advance(float seconds) {
  if (queue_.empty()) return;
  age_ += seconds;
  if (age_ < lifetime()) return;
  queue_.pop_front();
  age_ = 0;
}

void Toasts::draw(Canvas& canvas) const {
  using theme::space;
  if (queue_.empty()) return;
  const Notice& notice = queue_.front();
  const bool is_brief = notice.detail.empty();
  const float width = std::min(canvas.bounds().w - 2 * space, is_brief ? 320.0F : 680.0F);
  const float detail_height =
      is_brief ? 0 : std::min(Canvas::paragraph_height(notice.detail, theme::small_text, width - 4 * space), 200.0F);
  // A brief one keeps to the line of names, clear of the boards.
  const float height = is_brief ? 4.25F * space : theme::row + detail_height + space;
  const float shown = ease_out(std::min(progress(age_, 0, 0.3F), progress(age_, lifetime(), lifetime() - 0.3F)));
  const Rect panel{(canvas.bounds().w - width) / 2, mix(-height - 4 * space, is_brief ? space / 2 : space, shown),
                   width, height};
  draw_panel(canvas, panel, theme::night);
  canvas.outline(panel, theme::corner, 2, theme::accent);
  Rect room = panel.inset(2 * space, space / 2);
  canvas.text(notice.headline, room.cut_top(std::min(theme::row - space, room.h)), {.paint = theme::accent});
  canvas.paragraph(notice.detail, room, {.size = theme::small_text});
}

}  // namespace ochi
