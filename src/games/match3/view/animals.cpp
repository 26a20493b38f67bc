#include "draw/cutout.hpp"
#include "draw/materials.hpp"
#include "games/match3/rules/field.hpp"
#include "games/match3/view/jewels.hpp"
#include "games/match3/view/pictures.hpp"

namespace ochi::match3 {
namespace {

using namespace cutout;
using materials::blush;
using materials::bone;

constexpr std::array<float, 2> both_sides{-1, 1};

void add_eyes(Picture& face, Vec eye, float radius = 9) {
  for (const float way : both_sides) {
    face.mark(oval({way * eye.x, eye.y}, {radius, 1.15F * radius}), ink);
    face.mark(ball({way * eye.x - radius / 3, eye.y - radius / 2.5F}, radius / 2.8F), white);
  }
}

Picture fox(Paint fur) {
  Picture face;
  for (const float way : both_sides) {
    face.body(plate({{way * 18, -44}, {way * 72, -84}, {way * 72, -8}}, 6), fur)
        .patch(plate({{way * 42, -42}, {way * 63, -62}, {way * 63, -24}}, 3), ink.faded(0.6F));
  }
  face.body(blob({{-56, -58}, {56, -58}, {90, 18}, {90, 18}, {22, 86}, {-22, 86}, {-90, 18}, {-90, 18}}), fur);
  for (const float way : both_sides) face.patch(oval({way * 44, 56}, {52, 32}, way * -28), bone);
  add_eyes(face, {32, 4});
  return face.mark(oval({0, 58}, {13, 10}), ink);
}

Picture elephant(Paint hide) {
  Picture face;
  for (const float way : both_sides) {
    face.body(oval({way * 58, -16}, {33, 54}, way * 10), hide)
        .patch(oval({way * 64, -14}, {17, 36}, way * 10), white.faded(0.35F));
  }
  for (const float way : both_sides) face.body(stroke({{way * 28, 28}, {way * 34, 52}, {way * 48, 60}}, 9, 4), bone);
  face.body(oval({0, -16}, {52, 56}), hide).join(stroke({{0, 10}, {-4, 72}, {22, 76}}, 21, 12));
  add_eyes(face, {24, -18}, 8);
  return face.mark(line({{-9, 32}, {8, 32}}, 2), ink.faded(0.4F)).mark(line({{-8, 45}, {7, 45}}, 2), ink.faded(0.4F));
}

Picture frog(Paint hide) {
  Picture face;
  face.body(oval({0, 22}, {88, 58}), hide).join(ball({-44, -42}, 33)).join(ball({44, -42}, 33));
  face.patch(oval({0, 76}, {66, 30}), Paint::hex(0xe6ffb8));
  for (const float way : both_sides)
    face.mark(ball({way * 44, -43}, 22), white).mark(oval({way * 62, 18}, {12, 8}), blush, 3);
  add_eyes(face, {42, -41}, 12);
  return face.mark(line({{-44, 18}, {0, 48}, {44, 18}}, 4), ink);
}

Picture chick(Paint down) {
  Picture face;
  face.body(oval({0, 14}, {76, 72}), down)
      .join(stroke({{0, -50}, {-4, -72}, {-20, -80}}, 11, 6))
      .join(stroke({{4, -50}, {12, -70}, {26, -72}}, 9, 5));
  for (const float way : both_sides) face.mark(oval({way * 50, 30}, {13, 9}), blush, 3);
  add_eyes(face, {31, 0});
  return face.body(plate({{0, 12}, {19, 26}, {0, 44}, {-19, 26}}, 3), materials::ember);
}

Picture owl(Paint feathers) {
  Picture face;
  face.body(slab({0, 14}, {74, 70}, 50), feathers);
  for (const float way : both_sides) face.join(plate({{way * 20, -50}, {way * 74, -80}, {way * 68, -10}}, 5));
  face.patch(oval({0, 84}, {46, 32}), white.faded(0.35F));
  for (const float way : both_sides)
    face.mark(ball({way * 32, -2}, 31), bone).mark(ball({way * 31, -2}, 20), materials::gold);
  add_eyes(face, {31, -2}, 12);
  return face.body(plate({{-9, 24}, {9, 24}, {0, 46}}, 3), materials::ember);
}

Picture lion(Paint mane) {
  Picture face;
  face.body(ball({0, 0}, 66), mane);
  for (int tuft = 0; tuft < 10; ++tuft) face.join(ball(Vec{0, -67}.rotated(pi * static_cast<float>(tuft) / 5), 23));
  face.body(oval({0, 4}, {50, 48}), Paint::hex(0xffc583)).join(ball({-38, -36}, 14)).join(ball({38, -36}, 14));
  face.patch(oval({0, 32}, {28, 20}), bone);
  add_eyes(face, {22, -4}, 7.5F);
  for (const float way : both_sides) face.mark(line({{0, 22}, {way * 3, 38}, {way * 16, 34}}, 2.5F), ink);
  return face.mark(plate({{-8, 15}, {8, 15}, {0, 23}}, 3), ink);
}

Picture panda(Paint fur) {
  constexpr Paint dark = Paint::hex(0x3a3552);
  Picture face;
  for (const float way : both_sides) face.body(ball({way * 56, -54}, 28), dark);
  face.body(oval({0, 12}, {82, 70}), fur.towards(white, 0.6F));
  for (const float way : both_sides) {
    face.mark(oval({way * 35, 6}, {19, 26}, way * -28), dark)
        .mark(ball({way * 32, 2}, 8), white)
        .mark(ball({way * 31, 3}, 4.5F), ink);
    face.mark(line({{0, 40}, {way * 3, 55}, {way * 16, 51}}, 2.5F), ink);
  }
  return face.mark(oval({0, 35}, {12, 8}), ink);
}

}  // namespace

Paint paint_animal(Vec point, float pixel, int kind) {
  static const std::array<Picture, kind_count> faces{
      fox(jewel_paint(1)), elephant(jewel_paint(2)), frog(jewel_paint(3)), chick(jewel_paint(4)),
      owl(jewel_paint(5)), lion(jewel_paint(6)),     panda(jewel_paint(7))};
  return faces[kind - 1].paint_at(point, pixel);
}

}  // namespace ochi::match3
