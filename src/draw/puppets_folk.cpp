#include "draw/materials.hpp"
#include "draw/puppets.hpp"

// The figures that stand on two legs and carry something.
namespace ochi::figures {

using namespace cutout;
using namespace materials;

namespace {

void add_kind_face(Picture& picture, Vec centre) {
  for (const float side : {-1.0F, 1.0F}) {
    add_bead_eye(picture, centre + Vec{14 * side, 0}, 8);
    picture.mark(oval(centre + Vec{23 * side, 11}, {6, 4}), blush.faded(0.7F), 4);
  }
  picture.mark(line({centre + Vec{-5, 12}, centre + Vec{0, 17}, centre + Vec{5, 12}}, 1.6F), ink);
}

void add_skull(Picture& picture, Vec centre, Paint eyes) {
  picture.body(oval(centre, {40, 34}), bone).join(slab(centre + Vec{6, 30}, {23, 13}, 7));
  for (const float x : {-10.0F, 22.0F}) {
    picture.mark(oval(centre + Vec{x, 3}, {11, 13}), ink);
    add_glowing_eye(picture, centre + Vec{x + 1, 4}, 4.5F, eyes);
  }
  picture.mark(plate({centre + Vec{7, 16}, centre + Vec{10, 23}, centre + Vec{4, 23}}, 1), ink);
  for (const float x : {-5.0F, 6.0F, 17.0F}) picture.mark(line({centre + Vec{x, 33}, centre + Vec{x, 42}}, 1.5F), ink);
}

Shape robe() { return blob({{-22, 4}, {24, 4}, {36, 50}, {46, 90}, {46, 90}, {-50, 90}, {-50, 90}, {-36, 50}}); }

}  // namespace

Puppet knight() {
  Puppet p{Puppet::Hold::in_front, {40, 42}, 1.35F};
  p.body.body(blob({{-20, 10}, {-52, 36}, {-70, 82}, {-70, 82}, {-10, 78}}), ruby);
  p.body.body(stroke({{-2, -66}, {-16, -90}, {-48, -82}, {-62, -48}}, 15, 4), ruby);
  add_feet(p.body, 19, iron);
  p.body.body(slab({0, 44}, {31, 32}, 18), sapphire).patch(slab({0, 58}, {40, 5}, 1), leather);
  p.body.body(slab({8, 58}, {6, 6}, 2), gold);
  p.body.body(slab({0, -24}, {46, 44}, 36), steel).patch(slab({8, -56}, {6, 20}, 1), gold);
  p.body.body(slab({10, -11}, {33, 21}, 16), skin).patch(slab({10, -32}, {40, 7}, 1), leather.faded(0.35F));
  add_kind_face(p.body, {11, -13});
  p.body.body(slab({8, -36}, {40, 7}, 6), steel).body(ball({-33, -32}, 7), gold).gleam(oval({-20, -54}, {10, 4}, -30));
  p.body.body(blob({{-58, 22}, {-58, 22}, {-8, 22}, {-8, 22}, {-8, 62}, {-33, 82}, {-33, 82}, {-58, 62}}), gold)
      .patch(blob({{-51, 29}, {-51, 29}, {-15, 29}, {-15, 29}, {-15, 58}, {-33, 73}, {-33, 73}, {-51, 58}}), sapphire)
      .patch(plate({{-33, 36}, {-25, 48}, {-33, 60}, {-41, 48}}, 1), white);
  p.limb.body(plate({{47, 24}, {66, -40}, {78, -54}, {81, -36}, {61, 28}}), steel)
      .patch(plate({{54, 26}, {78, -54}, {90, -36}, {66, 28}}, 0), iron.faded(0.5F));
  p.limb.body(line({{39, 23}, {69, 32}}, 5), gold).body(ball({47, 55}, 5), gold).body(ball({50, 42}, 11), iron);
  return p;
}

Puppet mage() {
  Puppet p{Puppet::Hold::in_front, {50, 44}, 0.8F};
  const Paint cloth = Paint::hex(0x7a5cf0);
  p.body.body(robe(), cloth).patch(slab({0, 86}, {60, 7}, 1), gold).patch(line({{8, 20}, {12, 90}}, 4), gold);
  p.body.body(oval({-4, -2}, {44, 32}), Paint::hex(0xf0f0ff)).body(oval({6, -5}, {35, 29}), skin);
  add_kind_face(p.body, {9, -4});
  p.body
      .body(blob({{-36, -30},
                  {-36, -30},
                  {-24, -66},
                  {-30, -76},
                  {-58, -68},
                  {-58, -68},
                  {-30, -98},
                  {6, -88},
                  {34, -34},
                  {34, -34}}),
            cloth)
      .patch(line({{-40, -40}, {0, -46}, {36, -44}}, 6), gold)
      .patch(plate({{-6, -76}, {0, -66}, {-6, -56}, {-12, -66}}, 1), bone);
  p.body.body(oval({-2, -29}, {58, 11}, -4), cloth).body(ball({-58, -64}, 7), gold);
  p.body.body(stroke({{-22, 32}, {-30, 52}}, 9, 13), cloth).body(ball({-28, 62}, 8), skin);
  p.limb.body(stroke({{54, 86}, {70, -16}}, 4, 5), wood).mark(ball({72, -32}, 19), frost.faded(0.5F), 14);
  p.limb.body(ball({72, -32}, 14), frost)
      .gleam(ball({67, -37}, 4))
      .body(line({{59, -22}, {70, -8}, {83, -19}}, 3.5F), gold);
  p.limb.body(ball({58, 42}, 10), skin);
  return p;
}

Puppet ranger() {
  Puppet p{Puppet::Hold::in_front, {24, 36}, -0.3F};
  const Paint cloak = Paint::hex(0x3fae62);
  for (const float x : {-62.0F, -50.0F}) p.body.body(stroke({{x, x / 2 + 22}, {x + 8, 22}}, 6, 3), ruby);
  p.body.body(line({{-48, 22}, {-34, 58}}, 12), leather);
  add_feet(p.body, 17, leather);
  p.body.body(blob({{-24, 10}, {26, 10}, {34, 74}, {34, 74}, {-34, 74}, {-34, 74}}), Paint::hex(0xd9b070))
      .patch(slab({0, 56}, {40, 5}, 1), leather)
      .patch(slab({8, 56}, {5, 6}, 1), gold);
  p.body.body(plate({{-32, 14}, {30, 14}, {30, 26}, {6, 40}, {-38, 34}}, 4), cloak);
  p.body.body(stroke({{-14, -58}, {-22, -80}, {-42, -90}}, 8, 2), gold);
  p.body.body(oval({0, -22}, {45, 43}), cloak).join(stroke({{-20, -40}, {-50, -48}, {-70, -30}}, 20, 3));
  p.body.body(oval({9, -13}, {33, 29}), skin)
      .patch(oval({-8, -38}, {26, 15}, -20), ember)
      .patch(oval({28, -38}, {20, 13}, 25), ember);
  add_kind_face(p.body, {11, -11});
  p.limb.mark(line({{52, -20}, {38, 36}}, 1.3F), bone).mark(line({{52, 88}, {38, 36}}, 1.3F), bone);
  p.limb.body(stroke({{74, 34}, {72, 2}, {52, -20}}, 6, 3), wood).join(stroke({{74, 34}, {72, 66}, {52, 88}}, 6, 3));
  p.limb.body(line({{36, 35}, {82, 33}}, 2), bone).body(plate({{82, 27}, {93, 33}, {82, 39}}, 1), steel);
  p.limb.body(ball({68, 43}, 8), skin).body(ball({34, 37}, 8), skin);
  return p;
}

Puppet goblin() {
  Puppet p{Puppet::Hold::in_front, {34, 50}, 1.2F};
  const Paint hide = Paint::hex(0x8ccf45);
  add_feet(p.body, 19, hide);
  p.body.body(plate({{-20, 26}, {20, 26}, {28, 72}, {14, 66}, {2, 76}, {-10, 66}, {-28, 72}}, 3), leather);
  p.body.body(stroke({{-22, 36}, {-38, 46}, {-36, 60}}, 6, 8), hide);
  for (const float side : {-1.0F, 1.0F}) {
    p.body.body(blob({{30 * side, -30}, {92 * side, -48}, {92 * side, -48}, {70 * side, -2}, {30 * side, 8}}), hide)
        .patch(stroke({{46 * side, -12}, {76 * side, -32}}, 8, 2), blush);
  }
  p.body.body(stroke({{-2, -42}, {-6, -60}, {10, -70}}, 11, 2), ember).body(oval({0, -8}, {47, 39}), hide);
  add_wide_eye(p.body, {-12, -14}, 11, gold);
  add_wide_eye(p.body, {24, -14}, 10, gold);
  p.body.mark(line({{-26, -30}, {-1, -22}}, 3.5F), ink).mark(line({{36, -29}, {14, -22}}, 3.5F), ink);
  p.body.mark(blob({{-18, 8}, {-18, 8}, {32, 8}, {32, 8}, {22, 25}, {-6, 25}}), maw);
  for (const float x : {-7.0F, 21.0F}) add_fang(p.body, {x, 10}, 8);
  p.body.body(oval({9, -1}, {9, 6}), hide);
  p.limb.body(blob({{48, 40}, {48, 40}, {60, 14}, {86, -2}, {86, -2}, {80, 28}, {60, 48}, {60, 48}}), steel);
  p.limb.body(line({{44, 38}, {62, 52}}, 3.5F), wood).body(ball({44, 54}, 9), hide);
  return p;
}

Puppet skeleton() {
  Puppet p{Puppet::Hold::in_front, {30, 40}, 1.25F};
  for (const float side : {-1.0F, 1.0F}) {
    p.body.body(line({{11 * side, 58}, {16 * side, 82}}, 4.5F), bone).join(oval({16 * side + 4, 85}, {12, 6}));
  }
  p.body.body(line({{-18, 16}, {-40, 28}, {-38, 50}}, 4), bone).join(ball({-38, 54}, 8));
  p.body.body(line({{0, 4}, {0, 56}}, 4.5F), bone).join(oval({0, 58}, {17, 7}));
  p.body.body(line({{-17, 37}, {0, 45}, {17, 37}}, 4), bone).body(line({{-22, 23}, {0, 32}, {22, 23}}, 4), bone);
  p.body.body(line({{-20, 8}, {0, 16}, {22, 8}}, 6), ruby).join(stroke({{-20, 8}, {-44, 0}, {-62, 10}}, 7, 2));
  add_skull(p.body, {-2, -42}, ruby);
  p.body.mark(line({{-16, -74}, {-12, -64}, {-20, -62}, {-15, -54}}, 1.4F), ink);
  p.limb.body(line({{22, 20}, {34, 40}, {48, 42}}, 4), bone);
  p.limb.body(plate({{48, 26}, {58, -2}, {66, -4}, {62, -12}, {70, -34}, {82, -44}, {83, -28}, {61, 30}}), iron);
  p.limb.body(line({{42, 25}, {67, 34}}, 4), leather).body(ball({51, 42}, 8), bone);
  return p;
}

Puppet witch() {
  Puppet p{Puppet::Hold::in_front, {52, 40}, 0.9F};
  const Paint cloth = Paint::hex(0x5a3a86);
  const Paint hide = Paint::hex(0xb5e08a);
  p.body.body(plate({{-36, -24}, {34, -24}, {44, 26}, {-30, 30}, {-46, 48}, {-50, 26}, {-68, 30}}, 4), ember);
  p.body.body(plate({{-18, 14}, {20, 14}, {40, 88}, {20, 80}, {6, 88}, {-10, 80}, {-26, 88}, {-48, 82}}, 3), cloth)
      .patch(slab({0, 48}, {44, 5}, 1), ruby);
  p.body.body(oval({3, -4}, {33, 29}), hide);
  add_wide_eye(p.body, {-8, -8}, 8, gold);
  add_wide_eye(p.body, {21, -8}, 7, gold);
  p.body.mark(line({{-12, 9}, {0, 20}, {16, 14}}, 2), ink).body(stroke({{9, 0}, {26, 2}, {36, 12}}, 6, 3), hide);
  p.body.body(plate({{-32, -32}, {-14, -72}, {8, -92}, {40, -76}, {12, -72}, {28, -30}}, 3), cloth)
      .patch(line({{-40, -44}, {36, -41}}, 6), ruby)
      .patch(slab({2, -43}, {7, 7}, 2), gold);
  p.body.body(stroke({{0, -29}, {-44, -28}, {-72, -40}}, 9, 3), cloth)
      .join(stroke({{0, -29}, {40, -28}, {64, -22}}, 9, 3));
  p.limb.body(line({{74, -8}, {64, 56}}, 4), wood);
  p.limb.body(plate({{58, 58}, {70, 60}, {82, 88}, {68, 84}, {60, 90}, {54, 82}, {44, 84}}), gold);
  p.limb.body(line({{56, 56}, {72, 59}}, 3), ruby)
      .body(line({{24, 30}, {42, 40}, {56, 32}}, 7), cloth)
      .body(ball({66, 30}, 8), hide);
  return p;
}

Puppet troll() {
  Puppet p{Puppet::Hold::in_front, {52, 42}, 1.1F};
  const Paint hide = Paint::hex(0x62a9a6);
  for (const float x : {-28.0F, 14.0F}) p.body.body(slab({x, 76}, {18, 15}, 10), hide);
  p.body.body(oval({-10, 12}, {57, 58}), hide).patch(oval({0, 34}, {33, 30}), Paint::hex(0xb4dcc4));
  p.body.body(plate({{-50, 52}, {34, 54}, {26, 68}, {10, 64}, {-4, 78}, {-18, 64}, {-42, 68}}, 3), leather);
  p.body.body(stroke({{-50, -10}, {-78, 16}, {-72, 56}}, 17, 13), hide).join(ball({-70, 62}, 18));
  p.body.body(plate({{-22, -56}, {-26, -80}, {-8, -70}, {0, -90}, {10, -70}, {24, -78}, {22, -54}}), ember);
  p.body.body(oval({-34, -42}, {13, 8}, 35), hide).body(oval({2, -38}, {33, 27}), hide).join(oval({6, -18}, {38, 21}));
  add_wide_eye(p.body, {-8, -42}, 6.5F);
  add_wide_eye(p.body, {21, -42}, 6.5F);
  p.body.mark(line({{-19, -53}, {6, -47}, {30, -53}}, 3.5F), ink)
      .mark(line({{-20, -10}, {6, -16}, {34, -10}}, 2.2F), ink);
  for (const float x : {-14.0F, 30.0F}) add_fang(p.body, {x, -12}, -15);
  p.body.body(oval({9, -29}, {11, 9}), Paint::hex(0x9b8fc4));
  p.limb.body(plate({{64, -32}, {52, -42}, {66, -48}}, 1), steel).join(plate({{78, -6}, {92, -10}, {84, -22}}, 1));
  p.limb.body(stroke({{52, 58}, {75, -38}}, 6, 17), wood).patch(line({{50, -24}, {94, -12}}, 4), iron);
  p.limb.body(ball({56, 38}, 16), hide);
  return p;
}

Puppet imp() {
  Puppet p{.hold = Puppet::Hold::in_front, .pivot = {44, 40}, .swing = 1.2F, .hovers = true};
  const Paint hide = Paint::hex(0xf5523f);
  p.body.body(plate({{-16, 22}, {-58, -18}, {-90, 14}, {-70, 14}, {-64, 34}, {-48, 28}, {-34, 44}}),
              Paint::hex(0x93306e));
  p.body.body(line({{-12, 58}, {-40, 84}, {-62, 66}}, 3.5F), hide).join(plate({{-72, 70}, {-70, 50}, {-54, 62}}));
  for (const float x : {-10.0F, 14.0F}) p.body.body(stroke({{x, 58}, {x + 4, 72}, {x - 3, 82}}, 8, 5), hide);
  p.body.body(oval({1, 42}, {24, 26}), hide).patch(oval({6, 46}, {13, 16}), Paint::hex(0xffb27a));
  for (const float side : {-1.0F, 1.0F})
    p.body.body(stroke({{22 * side, -44}, {42 * side, -58}, {32 * side, -84}}, 11, 2), bone);
  p.body.body(oval({0, -16}, {42, 37}), hide);
  add_wide_eye(p.body, {-10, -20}, 10, gold);
  add_wide_eye(p.body, {22, -20}, 9, gold);
  p.body.mark(line({{-22, -36}, {0, -27}}, 3), ink).mark(line({{32, -35}, {13, -27}}, 3), ink);
  p.body.mark(line({{-14, -1}, {8, 12}, {28, -2}}, 2.2F), ink);
  add_fang(p.body, {16, 6}, 8);
  p.limb.body(line({{52, 82}, {72, -46}}, 3), gold).join(line({{58, -44}, {52, -14}, {82, -10}, {86, -40}}, 3));
  p.limb.body(line({{24, 34}, {50, 40}}, 5), hide).join(ball({57, 40}, 8));
  return p;
}

Puppet lich() {
  Puppet p{.hold = Puppet::Hold::in_front, .pivot = {56, 36}, .swing = 0.7F, .hovers = true};
  const Paint cloth = Paint::hex(0x4b3396);
  const Paint soul = Paint::hex(0x6dffb4);
  p.body.body(plate({{-22, 20}, {-66, -46}, {-34, -30}, {30, -30}, {54, -44}, {26, 20}}), Paint::hex(0xb02a5e));
  p.body
      .body(plate({{-34, 10}, {32, 10}, {46, 84}, {28, 74}, {14, 90}, {-4, 76}, {-22, 90}, {-36, 74}, {-62, 84}}, 3),
            cloth)
      .patch(line({{2, 20}, {4, 90}}, 9), gold)
      .patch(line({{2, 20}, {4, 90}}, 5), ink);
  for (const float side : {-1.0F, 1.0F}) p.body.body(oval({33 * side - 2, 18}, {18, 10}, 25 * side), gold);
  add_skull(p.body, {-4, -28}, soul);
  p.body.body(plate({{-36, -52}, {-42, -82}, {-22, -68}, {-4, -91}, {14, -68}, {34, -82}, {28, -52}}), gold);
  p.body.body(ball({-4, -63}, 5.5F), ruby);
  add_glowing_eye(p.body, {3, 36}, 7, soul);
  p.limb.body(line({{62, 88}, {73, -20}}, 3.5F), iron).join(line({{60, -46}, {56, -20}, {88, -16}, {89, -44}}, 3));
  p.limb.mark(ball({74, -44}, 18), soul.faded(0.55F), 14)
      .body(ball({74, -40}, 9), soul)
      .join(stroke({{74, -44}, {72, -56}, {78, -68}}, 7, 1));
  p.limb.body(stroke({{36, 34}, {54, 42}}, 8, 12), cloth).body(ball({67, 36}, 8), bone);
  return p;
}

}  // namespace ochi::figures
