#include "ochimono/screens/comparison.hpp"

#include "draw/sprites.hpp"
#include "stage/marks.hpp"
#include "stage/names.hpp"

namespace ochi {
namespace {

using theme::space;

/// By then all that eases into place has got there.
constexpr float seconds_to_settle = 5;
constexpr float caption_line = 3.25F * space;

/// A narrow board has its caption on two lines.
float caption_height(Rect half) { return half.w < 300 ? 2 * caption_line : caption_line + space / 2; }

Rect below_caption(Rect half) {
  half.cut_top(caption_height(half), space / 2);
  return half;
}

}  // namespace

Comparison::Comparison(Looks looks, const Match& match, Mistake mistake)
    : match_(match), mistake_(std::move(mistake)), view_(look_of(looks, match.game(mistake_.seat)).make_view()) {
  view_->prepare(*mistake_.seen);
  view_->advance(seconds_to_settle);
}

void Comparison::draw(Canvas& canvas, Rect area) {
  constexpr float gap = 2 * space;
  const auto beside = [](Rect both) { return std::pair(both.column(0, 2, gap), both.column(1, 2, gap)); };
  const Rect upper = Rect(area).cut_top((area.h - space) / 2);
  // In a tall place a view may show more panels, and so a smaller field.
  const std::array layouts{beside(area), beside(area.limited({area.w, 0.72F * area.w})),
                           std::pair(upper, upper.moved({0, upper.h + space}))};
  std::pair<Rect, Rect> best = layouts[0];
  float best_width = 0;
  for (const auto& halves : layouts) {
    const float width = view_->arrange(below_caption(halves.first), false).field.w;
    if (width <= 1.1F * best_width) continue;
    best = halves;
    best_width = width;
  }
  draw_half(canvas, best.first, false);
  draw_half(canvas, best.second, true);
}

void Comparison::draw_half(Canvas& canvas, Rect area, bool is_better) {
  const Seen& seen = *mistake_.seen;
  const Move move = is_better ? mistake_.verdict.best : mistake_.played;
  const Paint paint = is_better ? marks::better : marks::played;
  const BoardPlaces places = view_->arrange(below_caption(area), false);
  view_->draw(canvas, seen, {.calm = true, .seconds = seconds_to_settle, .has_mark = true, .is_diagram = true});
  view_->draw_move(canvas, seen, move, paint);
  for (int seat = 0; seat < match_.seat_count() && match_.mode().shares_board; ++seat) {
    const Rect plate = places.names[seat];
    canvas.text(seat_name(match_.setup(), match_.game(seat), seat, canvas.language()), plate.inset(space / 2, 0),
                {.size = std::min(0.8F * plate.h, theme::body_text), .align = Align::left});
  }

  const std::string_view heading = canvas.say(is_better ? Text{"Better", "おすすめ"} : Text{"Played", "打った手"});
  const std::string name = match_.game(mistake_.seat).coaching->name_move(seen, move, canvas.language());
  const float heading_width = 3 * space + Canvas::text_width(heading, theme::body_text);
  const float height = caption_height(area);
  Rect caption{area.x, places.whole.y - height - space / 2, area.w, height};
  Rect title;
  if (height >= 2 * caption_line) {
    title = caption.cut_top(caption_line).limited({heading_width, caption_line});
  } else {
    caption = caption.limited({heading_width + 1.5F * space + Canvas::text_width(name, theme::small_text), height});
    title = caption.cut_left(heading_width, 1.5F * space);
  }
  canvas.sprite(sprites::icon(is_better ? sprites::Icon::check : sprites::Icon::close),
                title.cut_left(2.5F * space, space / 2).centre(), 2.5F * space, paint);
  canvas.text(heading, title, {.paint = paint});
  canvas.text(name, caption, {.size = theme::small_text});
}

}  // namespace ochi
