#include "games/link/view/effects.hpp"

#include <fmt/format.h>

#include "draw/sprites.hpp"
#include "games/link/content/characters.hpp"
#include "games/link/play/scene.hpp"
#include "games/link/rules/scoring.hpp"
#include "games/link/view/toys.hpp"

namespace ochi::link {
namespace {

constexpr Text plus_text{"+{}", "+{}"};

Text praise_for(int worth) {
  return worth >= 15   ? Text{"Amazing!", "ミラクル！"}
         : worth >= 10 ? Text{"Great!", "すごい！"}
                       : Text{"Nice!", "ナイス！"};
}

}  // namespace

Effects::Effects() {
  bumped_at_.fill(long_ago);
  swelled_at_.fill(long_ago);
}

void Effects::react(const Event& event) {
  const auto [first, second, third] = event.values;
  const Vec place = as_vec(unpacked(first));
  switch (static_cast<Happening>(event.kind)) {
    case Happening::linked:
      swelled_at_[second] = time_;
      break;
    case Happening::bumped:
      bumped_at_[first] = time_;
      break;
    case Happening::scored:
      show_score(place, second, third);
      break;
    case Happening::popped:
      sparks_.add({place, paint_of(static_cast<Kind>(second)), 9, 520, 44, 700, 0.6F});
      add_ring(place, 85, paint_of(static_cast<Kind>(second)).towards(white, 0.5F), 0.25F);
      break;
    case Happening::changed:
      sparks_.add({place, white, 6, 380, 40, 0, 0.5F});
      swelled_at_[second] = time_;
      break;
    case Happening::exploded: {
      const auto bomb = static_cast<Kind>(second);
      sparks_.add({place, paint_of(bomb), 30, 1100, 60, 400});
      add_ring(place, 1.25F * static_cast<float>(blast_radius(bomb)), paint_of(bomb).towards(white, 0.4F), 0.42F);
      shake_.jolt(22);
      break;
    }
    case Happening::bomb_made:
      swelled_at_[first] = time_;
      break;
    case Happening::time_added:
      popups_.add(
          {-215, -465},
          {{"+{} s", "+{}秒"}, 48, paint_of(Kind::time_bomb), fmt::format("{:.2g}", 1.0 * first / ticks_per_second)});
      [[fallthrough]];
    case Happening::ticked:
      clock_at_ = time_;
      break;
    case Happening::fever_began:
      callout_.show({{{"Fever!", "フィーバー！"}, 1.15F, theme::accent}}, 1.1F);
      break;
    case Happening::charged:
      skill_at_ = time_;
      sparks_.add({as_vec(skill_button.centre), theme::accent, 16, 480, 44, 200});
      break;
    case Happening::skill_used:
      show_skill(static_cast<Kind>(first));
      break;
    case Happening::fanned:
      fanned_at_ = time_;
      jet_ = static_cast<float>(second);
      if (first != 0) callout_.show({{{"No links left", "つなげません"}, 0.75F, theme::ink}}, 1.1F);
      break;
    case Happening::time_up:
      callout_.show({{{"Time's up!", "タイムアップ！"}, 1.2F, theme::ink}}, 1.1F);
      break;
    default:
      break;
  }
}

void Effects::add_ring(Vec centre, float radius, Paint paint, float seconds) {
  std::erase_if(rings_, [&](const Ring& ring) { return since(ring.start) >= ring.seconds; });
  rings_.push_back({centre, radius, paint, seconds, time_});
}

void Effects::show_score(Vec place, int points, int chain_worth) {
  scored_at_ = time_;
  const bool is_long = is_bomb(bomb_for(chain_worth, true));
  popups_.add({std::clamp(place.x, -320.0F, 320.0F), place.y},
              {plus_text, is_long || chain_worth == 0 ? 66.0F : 50.0F, is_long ? theme::accent : theme::ink,
               fmt::to_string(points)});
  if (is_long) {
    callout_.show({{praise_for(chain_worth), 0.95F, theme::accent},
                   {{"{} links", "{}チェーン"}, 0.55F, theme::ink, fmt::to_string(chain_worth)}},
                  1);
  }
}

void Effects::show_skill(Kind character) {
  skill_at_ = time_;
  const Paint paint = paint_of(character).towards(white, 0.45F);
  callout_.show({{character_of(character).skill, 1.1F, paint}}, 1.1F);
  shake_.jolt(14);
  if (character == Kind::penguin) {
    for (int splash = -2; splash <= 2; ++splash) {
      const Vec place = as_vec({140 * splash, 340 - 30 * splash * splash});
      add_ring(place, 170, paint, 0.5F);
      sparks_.add({place, paint, 12, 800, 54, 900});
    }
  } else if (character == Kind::fox) {
    add_ring(as_vec(firework.centre), 1.3F * firework.radius, paint, 0.5F);
    for (const Paint colour : theme::bright) sparks_.add({as_vec(firework.centre), colour, 14, 1200, 58, 300, 1});
  } else {
    add_ring({}, 470, paint, 0.55F);
  }
}

Vec Effects::scale_of(int slot) const {
  const auto wobble = [&](double start, float seconds) {
    const float t = progress(since(start), 0, seconds);
    return std::sin(2 * pi * t) * (1 - t);
  };
  const float squash = 0.13F * wobble(bumped_at_[slot], 0.26F);
  return Vec{1 + squash, 1 - squash} * (1 + 0.3F * wobble(swelled_at_[slot], 0.3F));
}

void Effects::draw_wind(Canvas& canvas, const Lens& lens) const {
  constexpr int streaks = 11;
  for (int streak = 0; streak < streaks; ++streak) {
    const float delay = 0.05F * static_cast<float>(streak * 4 % streaks);
    const float t = progress(gust(), delay, delay + 0.45F);
    if (t <= 0 || t >= 1) continue;
    const Vec place{jet_ + 26 * static_cast<float>(2 * streak - streaks + 1) / 2, mix(260.0F, -300.0F, t)};
    canvas.sprite(sprites::glow, lens.to_screen(place), 380 * lens.scale, white.faded(0.9F * std::sin(pi * t)),
                  {{0.08F, 1}});
  }
}

void Effects::draw(Canvas& canvas, const Layout& layout, bool calm) const {
  const Lens& lens = layout.lens;
  draw_wind(canvas, lens);
  for (const Ring& ring : rings_) {
    const float t = progress(since(ring.start), 0, ring.seconds);
    const float zoom = mix(0.35F, 1.0F, ease_out(t));
    const Vec centre = lens.to_screen(ring.centre);
    const float width = 2 * ring.radius * lens.scale;
    if (!calm) canvas.sprite(sprites::glow, centre, 1.7F * width, ring.paint.faded(ease_in(1 - t)));
    canvas.sprite(sprites::hoop, centre, width, ring.paint.faded(0.85F * (1 - t)), {{zoom, zoom}});
  }
  sparks_.draw(canvas, lens.origin, lens.scale);
  popups_.draw(canvas, lens.origin, lens.scale);
  // Over the heap, so that it hides no toy that could be linked.
  callout_.draw(canvas, layout.field.moved({0, -275 * lens.scale}), 100 * lens.scale);
}

}  // namespace ochi::link
