#include "ochimono/screens/value_graph.hpp"

#include "draw/backdrop.hpp"
#include "draw/sprites.hpp"
#include "draw/strokes.hpp"
#include "stage/marks.hpp"
#include "stage/names.hpp"

namespace ochi {
namespace {

using theme::space;

constexpr Paint curve_paint = Paint::hex(0x6fc3ff);
/// More dots than these would hide the curve.
constexpr std::size_t most_dots = 30;

float height_at(std::span<const Vec> curve, float x) {
  const auto next = std::ranges::lower_bound(curve, x, {}, &Vec::x);
  if (next == curve.begin()) return next->y;
  const Vec last = *(next - 1);
  return next == curve.end() ? last.y : mix(last.y, next->y, progress(x, last.x, next->x));
}

}  // namespace

void ValueGraph::follow(const Course& course) {
  yardstick_ = course.yardstick;
  for (; points_taken_ < course.points.size(); ++points_taken_) {
    const Course::Point& point = course.points[points_taken_];
    Span& span = spans_[std::min(point.tick * span_count / ticks_, span_count - 1)];
    span.tick_sum += point.tick;
    span.value_sum += point.value.value_or(0);
    ++(point.value ? span.values : span.lost);
  }
}

float ValueGraph::x_at(double tick) const { return plot_.x + plot_.w * static_cast<float>(tick / ticks_); }

// A few desperate positions must not flatten the rest.
std::pair<double, double> ValueGraph::range() const {
  std::vector<double> means;
  for (const Span& span : spans_) {
    if (span.values > 0) means.push_back(span.mean());
  }
  if (means.empty()) return {0, 1};
  std::ranges::sort(means);
  const double high = means.back();
  const double low = std::max(means.front(), means[means.size() / 2] - 2 * yardstick_.defeat);
  const double margin = std::max(2 * yardstick_.least_loss - (high - low), 0.0) / 2;
  return {low - margin, high + margin};
}

void ValueGraph::draw_curve(Canvas& canvas, std::span<const Vec> points) const {
  constexpr float strip = 2;
  for (int index = 0; strip * static_cast<float>(index + 1) <= points.back().x - points.front().x; ++index) {
    const float x = points.front().x + strip * static_cast<float>(index);
    const float y = height_at(points, x + strip / 2);
    canvas.fill({x, y, strip, plot_.bottom() - y}, curve_paint.faded(0.4F * (plot_.bottom() - y) / plot_.h),
                curve_paint.faded(0));
  }
  draw_line(canvas, points, 2.5F, curve_paint);
}

void ValueGraph::draw(Canvas& canvas, Rect area, std::span<const Mistake> mistakes, const Mistake* chosen) {
  draw_panel(canvas, area);
  Rect room = area.inset(2 * space, space);
  const Rect top = room.cut_top(2.5F * space, space);
  const Rect bottom = room.cut_bottom(2.5F * space, space);
  plot_ = room;
  const auto note = [&](std::string_view words, Rect line, Align align) {
    canvas.text(words, line, {.size = theme::small_text, .paint = theme::soft_ink, .align = align});
  };
  note(canvas.say({"Position value", "局面の評価"}), top, Align::right);
  note(clock_text(ticks_), bottom, Align::right);
  for (const float share : {0.0F, 0.5F, 1.0F}) {
    canvas.fill({plot_.x, plot_.y + share * plot_.h, plot_.w, 1}, white.faded(0.08F));
  }

  const auto [low, high] = range();
  std::vector<Vec> curve;
  for (const Span& span : spans_) {
    if (span.values + span.lost == 0) continue;
    const float share = span.lost > 0 ? 0 : unit(static_cast<float>((span.mean() - low) / (high - low)));
    curve.push_back({x_at(span.tick_sum / (span.values + span.lost)), plot_.bottom() - share * plot_.h});
  }
  if (curve.empty()) return;
  note(amount_text(yardstick_, high, canvas.language()), top, Align::left);
  note(amount_text(yardstick_, low, canvas.language()), bottom, Align::left);
  draw_curve(canvas, curve);

  const auto dot = [&](const Mistake& mistake, float size, Paint rim) {
    const Vec centre{x_at(mistake.tick), height_at(curve, x_at(mistake.tick))};
    canvas.sprite(sprites::disc, centre, size + 5, rim);
    canvas.sprite(sprites::disc, centre, size, marks::played);
  };
  for (const Mistake& mistake : mistakes.first(std::min(mistakes.size(), most_dots))) dot(mistake, 7, theme::panel);
  if (!chosen) return;
  canvas.fill({x_at(chosen->tick) - 1, plot_.y, 2, plot_.h}, theme::ink.faded(0.45F));
  dot(*chosen, 11, theme::ink);
}

std::optional<int> ValueGraph::mistake_at(Vec point, std::span<const Mistake> mistakes) const {
  if (mistakes.empty() || !plot_.inset(-2 * space).contains(point)) return std::nullopt;
  const std::span dotted = mistakes.first(std::min(mistakes.size(), most_dots));
  const auto distance = [&](const Mistake& mistake) { return std::abs(x_at(mistake.tick) - point.x); };
  return static_cast<int>(std::ranges::min_element(dotted, {}, distance) - dotted.begin());
}

}  // namespace ochi
