#include "draw/cutout.hpp"
#include "draw/materials.hpp"
#include "games/match3/content/spells.hpp"
#include "games/match3/view/jewels.hpp"
#include "games/match3/view/pictures.hpp"

namespace ochi::match3 {
namespace {

using namespace cutout;

constexpr Paint rock_paint = Paint::hex(0x8d8aa3);

Shape star_plate(int points, float outer, float inner, float rounding) {
  std::vector<Vec> corners(2 * static_cast<std::size_t>(points));
  for (int i = 0; i < 2 * points; ++i) {
    corners[i] = Vec{0, i % 2 == 0 ? -outer : -inner}.rotated(pi * static_cast<float>(i) / static_cast<float>(points));
  }
  return plate(corners, rounding);
}

Shape tongue(float size, float lift = 0) {
  std::vector<Vec> corners{{6, -96}, {6, -96},  {34, -44},  {62, -66},  {62, -66},  {104, 30},
                           {50, 96}, {-50, 96}, {-104, 30}, {-58, -58}, {-58, -58}, {-34, -38}};
  for (Vec& corner : corners) corner = corner * size - Vec{0, lift};
  return blob(corners);
}

Picture mana_orb(int kind) {
  const std::array<Shape, wild_kinds> signs{tongue(0.46F, 2),
                                            blob({{0, -54}, {0, -54}, {48, 18}, {22, 48}, {-22, 48}, {-48, 18}}),
                                            blob({{40, -40}, {40, -40}, {42, 38}, {-40, 40}, {-40, 40}, {-38, -42}}),
                                            plate({{12, -50}, {-30, 8}, {-4, 8}, {-12, 50}, {30, -8}, {4, -8}}, 3)};
  Picture orb;
  orb.body(ball({0, 0}, 80), jewel_paint(kind))
      .mark(signs[kind - 1], kind == runes::yellow ? ink.faded(0.55F) : white.faded(0.9F));
  if (kind == runes::green) orb.mark(line({{-34, 34}, {18, -18}}, 3), jewel_paint(kind));
  return orb.gleam(oval({-42, -48}, {16, 7}, -42));
}

Picture skull_picture() {
  Picture skull;
  skull.body(oval({0, -16}, {76, 66}), materials::bone).join(slab({0, 50}, {42, 32}, 14));
  for (const float way : {-1.0F, 1.0F}) {
    skull.mark(oval({way * 32, -4}, {22, 19}, way * -22), ink).mark(ball({way * 29, -2}, 6), materials::ruby, 3);
    skull.mark(line({{way * 14, 60}, {way * 14, 80}}, 3), ink);
  }
  return skull.mark(plate({{0, 22}, {8, 37}, {-8, 37}}, 2), ink);
}

Picture coin_stack() {
  Picture coins;
  for (const Vec at : {Vec{-4, 48}, Vec{6, 14}, Vec{-2, -22}}) {
    coins.body(oval(at + Vec{0, 8}, {74, 30}), Paint::hex(0xd9821c)).join(slab(at, {73, 9}, 2));
    coins.body(oval(at - Vec{0, 12}, {74, 30}), Paint::hex(0xffb43a))
        .patch(oval(at - Vec{0, 11}, {46, 16}), Paint::hex(0xffe29a));
  }
  return coins;
}

Picture prop_picture(Prop prop) {
  Picture picture;
  switch (prop) {
    case Prop::blocker:
      return picture
          .body(plate({{-70, -58}, {-20, -76}, {62, -70}, {76, -10}, {70, 68}, {4, 76}, {-72, 66}}, 10), rock_paint)
          .patch(line({{8, -88}, {-10, -30}, {-10, -30}, {16, -4}, {16, -4}, {-6, 44}}, 3.5F), ink.faded(0.75F))
          .patch(line({{16, -4}, {52, 14}}, 3), ink.faded(0.7F))
          .patch(oval({-44, 30}, {11, 8}), ink.faded(0.2F));
    case Prop::hard_blocker:
      picture.body(slab({0, 0}, {86, 86}, 16), Paint::hex(0x5d6488)).body(slab({0, 0}, {54, 54}, 8), rock_paint);
      for (const Vec at : {Vec{-68, -68}, Vec{68, -68}, Vec{68, 68}, Vec{-68, 68}})
        picture.mark(ball(at, 8), materials::steel);
      return picture.body(line({{-50, -50}, {50, 50}}, 9), materials::iron)
          .body(line({{50, -50}, {-50, 50}}, 9), materials::iron);
    case Prop::cube:
      return picture.body(plate({{0, -84}, {74, -42}, {74, 42}, {0, 84}, {-74, 42}, {-74, -42}}, 4), white)
          .patch(plate({{0, -74}, {62, -40}, {0, -6}, {-62, -40}}, 0), jewel_paint(4))
          .patch(plate({{0, -74}, {31, -57}, {-31, -23}, {-62, -40}}, 0), jewel_paint(6))
          .patch(plate({{-67, -31}, {-5, 4}, {-5, 72}, {-67, 37}}, 0), jewel_paint(1))
          .patch(plate({{-67, 3}, {-5, 38}, {-5, 72}, {-67, 37}}, 0), jewel_paint(5))
          .patch(plate({{67, -31}, {5, 4}, {5, 72}, {67, 37}}, 0), jewel_paint(2))
          .patch(plate({{67, -31}, {36, -14}, {36, 55}, {67, 37}}, 0), jewel_paint(3));
    case Prop::wild:
      picture.body(ball({0, 0}, 82), white);
      for (int kind = 1; kind <= wild_kinds; ++kind)
        picture.patch(slab({kind % 2 == 0 ? 46.0F : -46.0F, kind > 2 ? 46.0F : -46.0F}, {46, 46}, 1),
                      jewel_paint(kind));
      return picture.body(star_plate(4, 62, 20, 4), white);
    case Prop::fire:
      return picture.mark(tongue(0.96F), Paint::hex(0xff4a1c), 6)
          .mark(tongue(0.78F, -12), Paint::hex(0xffb02e), 8)
          .mark(tongue(0.56F, -26), Paint::hex(0xfff3a8), 10);
    case Prop::tree:
      return picture.body(slab({0, 66}, {11, 22}, 4), materials::wood)
          .body(plate({{0, -36}, {62, 54}, {-62, 54}}, 6), Paint::hex(0x2f9a62))
          .body(plate({{0, -82}, {44, 4}, {-44, 4}}, 6), Paint::hex(0x3db574));
    case Prop::mountain:
      return picture.body(plate({{-6, -66}, {30, -6}, {44, -22}, {88, 62}, {-88, 62}}, 5), rock_paint)
          .patch(plate({{-6, -78}, {26, -22}, {4, -30}, {-10, -14}, {-22, -30}, {-40, -22}}, 1), white);
  }
  return picture;
}

Paint paint_prop(Vec point, float pixel, int prop) {
  using enum Prop;
  static const std::array all{prop_picture(blocker), prop_picture(hard_blocker), prop_picture(cube),
                              prop_picture(wild),    prop_picture(fire),         prop_picture(tree),
                              prop_picture(mountain)};
  return all[prop].paint_at(point, pixel);
}

}  // namespace

Paint paint_rune(Vec point, float pixel, int kind) {
  static const std::array<Picture, kind_count> all{
      mana_orb(runes::red),
      mana_orb(runes::blue),
      mana_orb(runes::green),
      mana_orb(runes::yellow),
      skull_picture(),
      coin_stack(),
      Picture().body(star_plate(5, 80, 38, 9), jewel_paint(5)).gleam(oval({-14, -26}, {15, 6}, -60))};
  return all[kind - 1].paint_at(point, pixel);
}

Sprite sprite_of(Prop prop) { return {paint_prop, static_cast<int>(prop)}; }

}  // namespace ochi::match3
