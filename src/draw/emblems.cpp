#include "draw/emblems.hpp"

#include "draw/cutout.hpp"
#include "draw/materials.hpp"

namespace ochi::emblems {
namespace {

using namespace cutout;
using namespace materials;

Shape hoop_of(Vec centre, Vec radii, float thickness) {
  std::vector<Vec> path;
  constexpr int sides = 8;
  for (int i = 0; i <= sides + 1; ++i) {
    const Vec turn = Vec{0, -1}.rotated(2 * pi * static_cast<float>(i) / sides);
    path.push_back(turn);
  }
  // It starts and ends in the middle of a side, where smoothing leaves the path alone.
  path.front() = path.back() = mix(path[0], path[1], 0.5F);
  for (Vec& point : path) point = centre + Vec{point.x * radii.x, point.y * radii.y};
  return line(path, thickness);
}

void add_jewel(Picture& p, Vec centre, float size, Paint paint) {
  const auto at = [&](float x, float y) { return centre + Vec{x, y} * (size / 10); };
  p.body(plate({at(-5, -7), at(5, -7), at(10, -2), at(0, 9), at(-10, -2)}), paint)
      .patch(plate({at(-5, -8), at(5, -8), at(11, -2), at(-11, -2)}, 0), white.faded(0.3F))
      .patch(plate({at(0, -8), at(4, -2), at(0, 9), at(-4, -2)}, 0), white.faded(0.3F));
}

void draw_sword(Picture& p) {
  p.body(plate({{-36, 14}, {48, -70}, {80, -80}, {70, -48}, {-14, 36}}), steel)
      .patch(plate({{-25, 25}, {84, -84}, {80, -40}, {-8, 44}}, 0), iron.faded(0.55F));
  p.body(line({{-32, 32}, {-64, 64}}, 9), leather).body(ball({-70, 70}, 13), gold);
  p.body(line({{-58, -2}, {-34, 34}, {2, 58}}, 10), gold).body(ball({-30, 30}, 8), ruby);
}

void draw_shield(Picture& p) {
  const auto outline = [](float s) {
    return blob({{0, -86 * s},
                 {0, -86 * s},
                 {36 * s, -68 * s},
                 {72 * s, -66 * s},
                 {72 * s, -66 * s},
                 {72 * s, 42 * s},
                 {0, 88 * s},
                 {0, 88 * s},
                 {-72 * s, 42 * s},
                 {-72 * s, -66 * s},
                 {-72 * s, -66 * s},
                 {-36 * s, -68 * s}});
  };
  p.body(outline(1), steel).body(outline(0.76F), sapphire).patch(slab({40, 0}, {40, 90}, 1), ink.faded(0.18F));
  p.body(plate({{0, -36}, {24, -4}, {0, 30}, {-24, -4}}), gold);
}

void draw_heart(Picture& p) {
  p.body(ball({-37, -28}, 44), ruby).join(ball({37, -28}, 44)).join(plate({{-64, 0}, {64, 0}, {0, 72}}, 6));
  p.gleam(oval({-48, -42}, {17, 9}, -40));
}

void draw_potion(Picture& p) {
  p.body(slab({0, -72}, {17, 16}, 5), wood);
  p.body(ball({0, 28}, 60), Paint::hex(0xd9f0ff))
      .join(slab({0, -36}, {21, 24}, 3))
      .patch(blob({{-54, 2}, {-54, 2}, {-20, -8}, {20, 10}, {54, 2}, {54, 2}, {56, 56}, {0, 92}, {-56, 56}}), ruby)
      .patch(ball({18, 40}, 8), blush)
      .patch(ball({-4, 56}, 5), blush);
  p.body(slab({0, -56}, {29, 8}, 7), steel).gleam(oval({-34, 10}, {18, 7}, -58));
}

void draw_coin(Picture& p) {
  p.body(ball({0, 0}, 80), gold).patch(ball({0, 0}, 60), ember.faded(0.55F)).patch(ball({3, 4}, 55), gold);
  p.body(plate({{0, -40}, {11, -11}, {36, 0}, {11, 11}, {0, 40}, {-11, 11}, {-36, 0}, {-11, -11}}),
         Paint::hex(0xfff0a8));
}

void draw_key(Picture& p) {
  p.body(hoop_of({-38, -38}, {36, 36}, 13), gold)
      .join(line({{-12, -12}, {68, 68}}, 11))
      .join(line({{62, 62}, {42, 82}}, 9))
      .join(line({{36, 36}, {18, 54}}, 9))
      .gleam(oval({-62, -60}, {10, 4}, -45));
}

void draw_chest(Picture& p) {
  for (const Shape& half :
       {slab({0, 38}, {80, 40}, 8), blob({{-82, 0}, {-82, 0}, {-82, -68}, {82, -68}, {82, 0}, {82, 0}})}) {
    p.body(half, wood).patch(line({{-90, half.bounds.centre().y}, {90, half.bounds.centre().y}}, 1.6F), leather);
    p.patch(slab({-56, 0}, {10, 90}, 1), gold)
        .patch(slab({56, 0}, {10, 90}, 1), gold)
        .patch(slab({0, 0}, {90, 10}, 1), gold);
  }
  p.body(slab({0, 8}, {19, 23}, 8), steel).mark(ball({0, 3}, 7), ink).mark(line({{0, 4}, {0, 19}}, 3.5F), ink);
}

void draw_ring(Picture& p) {
  p.body(hoop_of({0, 26}, {54, 53}, 12), gold);
  add_jewel(p, {0, -50}, 42, ruby);
}

void draw_amulet(Picture& p) {
  p.body(hoop_of({0, -42}, {52, 44}, 5), gold).body(oval({0, 36}, {46, 51}), gold);
  p.body(oval({0, 36}, {30, 35}), amethyst).gleam(oval({-11, 20}, {10, 5}, -50));
}

void draw_boots(Picture& p) {
  for (const Vec by : {Vec{22, -14}, Vec{-14, 8}}) {
    p.body(slab(by + Vec{-22, 4}, {27, 58}, 10), wood.towards(ink, by.x > 0 ? 0.25F : 0))
        .join(slab(by + Vec{6, 48}, {55, 24}, 20))
        .patch(slab(by + Vec{6, 72}, {66, 10}, 1), leather)
        .patch(slab(by + Vec{-24, 12}, {32, 6}, 1), gold);
    p.body(slab(by + Vec{-22, -50}, {34, 15}, 9), bone);
  }
}

void draw_book(Picture& p) {
  p.body(slab({2, 62}, {64, 22}, 12), bone).patch(line({{-50, 72}, {70, 72}}, 1.5F), wood);
  p.body(plate({{18, 60}, {40, 60}, {40, 91}, {29, 83}, {18, 91}}, 1), ruby);
  p.body(slab({0, -12}, {68, 72}, 10), amethyst).patch(slab({-58, -12}, {13, 80}, 1), ink.faded(0.35F));
  p.body(plate({{10, -54}, {20, -24}, {44, -14}, {20, -4}, {10, 26}, {0, -4}, {-24, -14}, {0, -24}}), gold);
}

void draw_helm(Picture& p) {
  p.body(stroke({{0, -52}, {6, -84}, {44, -80}, {62, -56}}, 14, 4), ruby);
  p.body(ball({0, 2}, 62), steel).join(slab({0, 46}, {62, 38}, 14)).patch(slab({0, -30}, {8, 40}, 1), gold);
  p.mark(slab({0, 18}, {46, 10}, 8), ink).mark(slab({0, 50}, {9, 34}, 5), ink).gleam(oval({-32, -28}, {14, 6}, -45));
}

void draw_bow(Picture& p) {
  p.body(line({{-66, -70}, {70, 66}}, 1.5F), bone);
  p.body(stroke({{40, -40}, {-2, -80}, {-72, -72}}, 11, 5), wood).join(stroke({{40, -40}, {80, 2}, {72, 72}}, 11, 5));
  p.body(plate({{-40, 40}, {-66, 42}, {-82, 60}, {-62, 62}, {-60, 82}, {-42, 66}}), ruby);
  p.body(line({{-58, 58}, {62, -62}}, 4), bone).body(plate({{50, -72}, {84, -84}, {72, -50}}), steel);
}

void draw_staff(Picture& p) {
  p.body(stroke({{-74, 78}, {24, -24}}, 7, 10), wood).mark(ball({42, -44}, 42), frost.faded(0.4F), 24);
  p.body(ball({42, -44}, 31), frost).gleam(oval({31, -57}, {10, 5}, -40));
  p.body(line({{6, -62}, {0, -26}, {24, -2}, {60, -8}}, 7), gold);
}

void draw_gem(Picture& p) { add_jewel(p, {0, -2}, 82, Paint::hex(0x35c8f5)); }

void draw_bomb(Picture& p) {
  p.body(line({{26, -42}, {38, -74}, {62, -66}}, 4), bone).body(line({{14, -24}, {26, -42}}, 16), iron);
  p.body(ball({-8, 24}, 63), Paint::hex(0x55568a)).gleam(oval({-36, -6}, {17, 8}, -48));
  p.body(plate({{68, -90}, {74, -74}, {90, -68}, {74, -62}, {68, -46}, {62, -62}, {48, -68}, {62, -74}}, 1), ember)
      .patch(ball({68, -68}, 8), gold);
}

void draw_hammer(Picture& p) {
  p.body(line({{-70, 72}, {48, -50}}, 10), wood).patch(line({{-72, 74}, {-44, 44}}, 14), leather);
  p.body(plate({{-26, -46}, {10, -82}, {82, -10}, {46, 26}}, 7), steel).patch(line({{2, -2}, {56, -56}}, 12), gold);
}

void draw_feather(Picture& p) {
  p.body(blob({{-52, 54},
               {-52, 54},
               {-58, -8},
               {8, -72},
               {78, -84},
               {78, -84},
               {70, -20},
               {34, 4},
               {34, 4},
               {48, 12},
               {48, 12},
               {6, 52}}),
         ember)
      .patch(oval({-26, 26}, {52, 36}, -45), gold)
      .patch(ball({76, -80}, 46), ruby);
  p.body(stroke({{-74, 82}, {-20, 12}, {46, -52}}, 5, 1), bone);
}

void draw_fang(Picture& p) {
  p.body(stroke({{-14, -44}, {30, 18}, {-12, 82}}, 33, 3), bone).patch(ball({0, 80}, 32), ruby);
  p.body(line({{-44, -44}, {14, -68}}, 15), gold).body(ball({-15, -56}, 8), ruby);
}

void draw_hourglass(Picture& p) {
  p.body(blob({{-46, -70},
               {-46, -70},
               {46, -70},
               {46, -70},
               {46, -28},
               {2, 0},
               {46, 28},
               {46, 70},
               {46, 70},
               {-46, 70},
               {-46, 70},
               {-46, 28},
               {-2, 0},
               {-46, -28}}),
         Paint::hex(0xbfe6ff))
      .patch(plate({{-30, -34}, {30, -34}, {0, -6}}), ember)
      .patch(plate({{-42, 66}, {42, 66}, {0, 30}}), ember)
      .patch(line({{0, -6}, {0, 34}}, 2), ember);
  for (const float y : {-74.0F, 74.0F}) p.body(slab({0, y}, {60, 11}, 8), wood);
}

void draw_leaf(Picture& p) {
  p.body(blob({{-54, 54}, {-54, 54}, {-84, -14}, {-14, -76}, {78, -78}, {78, -78}, {76, 14}, {14, 84}}), emerald);
  for (const float t : {-24.0F, 8.0F})
    p.patch(line({{t - 8, -t - 44}, {t - 4, -t + 4}, {t + 44, -t + 8}}, 2.5F), bone.faded(0.6F));
  p.body(stroke({{-78, 80}, {44, -44}}, 6, 1), Paint::hex(0xb8ec8a));
}

void draw_flame(Picture& p) {
  p.body(blob({{6, -90},
               {6, -90},
               {24, -42},
               {70, -4},
               {64, 76},
               {0, 92},
               {-64, 76},
               {-72, 10},
               {-46, -40},
               {-46, -40},
               {-30, -10},
               {-26, -56}}),
         Paint::hex(0xff5a36))
      .patch(blob({{4, -30}, {4, -30}, {46, 24}, {40, 82}, {-40, 82}, {-42, 26}}), ember)
      .patch(blob({{0, 14}, {0, 14}, {28, 52}, {18, 82}, {-18, 82}, {-26, 52}}), Paint::hex(0xffe773));
}

void draw_crown(Picture& p) {
  p.body(plate({{-62, 54}, {-76, -36}, {-34, 2}, {0, -56}, {34, 2}, {76, -36}, {62, 54}}, 4), gold);
  for (const Vec tip : {Vec{-76, -42}, Vec{0, -62}, Vec{76, -42}}) p.body(ball(tip, 12), bone);
  p.body(slab({0, 58}, {70, 12}, 8), gold).body(oval({0, 16}, {13, 17}), ruby);
}

void draw_door(Picture& p) {
  const Paint light = Paint::hex(0xffe9a0);
  p.body(ball({0, -10}, 80), iron).join(slab({0, 40}, {79, 50}, 5));
  for (const float angle : {-1.9F, -1.2F, -0.4F, 0.4F, 1.2F, 1.9F}) {
    p.patch(line({{0, -10}, Vec{0, -10} + Vec{0, -96}.rotated(angle)}, 1.8F), ink.faded(0.6F));
  }
  p.body(ball({0, -8}, 52), gold)
      .join(slab({0, 40}, {51, 50}, 2))
      .patch(oval({0, 6}, {36, 50}), light)
      .patch(oval({0, 10}, {20, 34}), white);
  for (const float step : {0.0F, 1.0F, 2.0F})
    p.body(slab({0, 50 + 16 * step}, {34 + 9 * step, 8}, 2), wood.towards(light, 0.5F - 0.2F * step));
}

Paint paint_emblem(Vec point, float pixel, int kind) {
  static const auto pictures = [] {
    constexpr std::array<void (*)(Picture&), kind_count> makers{
        draw_sword,  draw_shield,  draw_heart, draw_potion,    draw_coin, draw_key,   draw_chest, draw_ring,
        draw_amulet, draw_boots,   draw_book,  draw_helm,      draw_bow,  draw_staff, draw_gem,   draw_bomb,
        draw_hammer, draw_feather, draw_fang,  draw_hourglass, draw_leaf, draw_flame, draw_crown, draw_door};
    std::array<Picture, kind_count> all;
    for (int i = 0; i < kind_count; ++i) makers[i](all[i]);
    return all;
  }();
  return pictures[kind].paint_at(point, pixel);
}

}  // namespace

Sprite sprite(Kind kind) { return {paint_emblem, static_cast<int>(kind)}; }

}  // namespace ochi::emblems
