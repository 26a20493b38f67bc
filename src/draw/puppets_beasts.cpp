#include "draw/materials.hpp"
#include "draw/puppets.hpp"

// The figures that fight with what they were born with.
namespace ochi::figures {

using namespace cutout;
using namespace materials;

Puppet slime() {
  Puppet p;
  const Paint jelly = Paint::hex(0x4fdc8b);
  p.body.body(blob({{-46, -30}, {40, -36}, {74, 22}, {84, 90}, {-88, 90}, {-74, 22}}), jelly)
      .join(oval({-68, 80}, {22, 10}))
      .join(oval({66, 81}, {24, 9}))
      .join(stroke({{-8, -28}, {-12, -46}, {-28, -52}}, 14, 7))
      .patch(oval({0, 78}, {56, 15}), Paint::hex(0xc2ffb0).faded(0.55F))
      .patch(ball({-48, 48}, 7), white.faded(0.35F))
      .patch(ball({-36, 62}, 4), white.faded(0.35F));
  p.body.body(ball({-52, -66}, 7), jelly).gleam(oval({-40, -6}, {17, 7}, -52));
  for (const float side : {-1.0F, 1.0F}) {
    add_bead_eye(p.body, {14 + 23 * side, 22}, 14);
    p.body.mark(oval({14 + 38 * side, 41}, {9, 5}), blush.faded(0.7F), 4);
  }
  p.body.mark(blob({{3, 40}, {3, 40}, {25, 40}, {25, 40}, {22, 56}, {6, 56}}), maw).mark(oval({14, 52}, {6, 3}), blush);
  return p;
}

Puppet rat() {
  Puppet p{.hold = Puppet::Hold::behind, .pivot = {-48, 66}, .swing = 0.4F, .sway = 0.1F};
  const Paint fur = Paint::hex(0xa99ab5);
  p.limb.body(stroke({{-48, 68}, {-92, 56}, {-84, 4}, {-56, -14}, {-68, -44}}, 7, 2.5F), blush);
  p.body.body(oval({-14, 46}, {47, 40}), fur).patch(oval({12, 62}, {26, 24}), bone);
  for (const float x : {-26.0F, 24.0F}) p.body.body(oval({x, 84}, {16, 7}), blush);
  p.body.body(ball({38, -38}, 22), fur).patch(ball({39, -36}, 13), blush);
  p.body.body(oval({22, 4}, {38, 33}), fur).join(stroke({{36, 8}, {76, 18}}, 23, 9));
  p.body.body(ball({-12, -32}, 27), fur).patch(ball({-10, -30}, 17), blush);
  add_wide_eye(p.body, {32, -1}, 10, ruby);
  p.body.mark(line({{20, -17}, {44, -9}}, 3), ink)
      .body(slab({60, 33}, {5, 7}, 2), white)
      .body(ball({83, 15}, 8), blush);
  p.body.mark(line({{36, 22}, {48, 30}, {68, 28}}, 1.8F), ink).body(oval({30, 52}, {10, 7}, 30), blush);
  for (const float y : {10.0F, 18.0F}) p.body.mark(line({{62, 8 + y / 2}, {46, y + 1}}, 0.9F), ink.faded(0.6F));
  return p;
}

Puppet bat() {
  Puppet p{.hold = Puppet::Hold::behind, .swing = 0.3F, .sway = 0.13F, .tempo = 7, .hovers = true};
  const Paint fur = Paint::hex(0x8e6ae0);
  for (const float s : {-1.0F, 1.0F}) {
    p.limb
        .body(plate({{20 * s, -6},
                     {62 * s, -44},
                     {86 * s, -18},
                     {93 * s, 26},
                     {76 * s, 12},
                     {64 * s, 38},
                     {50 * s, 22},
                     {28 * s, 40}}),
              Paint::hex(0xc75fc4))
        .patch(line({{62 * s, -44}, {64 * s, 38}}, 2.5F), fur)
        .patch(line({{20 * s, -6}, {62 * s, -44}}, 7), fur)
        .patch(line({{62 * s, -44}, {88 * s, -18}, {93 * s, 26}}, 6), fur);
    p.body.body(line({{13 * s, 42}, {15 * s, 58}}, 5), fur);
    p.body.body(plate({{8 * s, -28}, {30 * s, -64}, {35 * s, -14}}, 4), fur)
        .patch(plate({{18 * s, -28}, {28 * s, -48}, {29 * s, -22}}), blush);
  }
  p.body.body(oval({0, 6}, {40, 42}), fur).patch(oval({2, 42}, {22, 14}), Paint::hex(0xd6c2ff));
  add_wide_eye(p.body, {-13, -2}, 11, gold);
  add_wide_eye(p.body, {18, -2}, 11, gold);
  p.body.mark(line({{-12, 18}, {3, 23}, {18, 18}}, 2), ink);
  for (const float x : {-6.0F, 12.0F}) add_fang(p.body, {x, 22}, 9);
  return p;
}

Puppet spider() {
  Puppet p{.hold = Puppet::Hold::behind, .pivot = {0, 36}, .swing = -0.2F, .sway = 0.03F, .tempo = 6};
  const Paint shell = Paint::hex(0x66589c);
  for (const float s : {-1.0F, 1.0F}) {
    for (const Vec knee : {Vec{76, -34}, Vec{80, 6}, Vec{68, 34}, Vec{46, 52}}) {
      const Vec foot{std::min(knee.x + 12, 91.0F) * s, std::min(knee.y + 52, 87.0F)};
      p.limb.body(stroke({{20 * s, 36}, {knee.x * s, knee.y}}, 5, 6), shell)
          .join(stroke({{knee.x * s, knee.y}, foot}, 6, 2.5F));
      p.limb.patch(ball({knee.x * s, knee.y}, 9), ember);
    }
  }
  p.body.body(oval({-8, -16}, {47, 46}), shell)
      .patch(plate({{-24, -46}, {8, -46}, {-8, -26}}), ember)
      .patch(plate({{-24, -6}, {8, -6}, {-8, -26}}), ember)
      .gleam(oval({-36, -38}, {10, 4}, -52));
  for (const float s : {-1.0F, 1.0F})
    p.body.body(stroke({{6 + 14 * s, 58}, {6 + 18 * s, 72}, {6 + 8 * s, 82}}, 7, 1.5F), bone);
  p.body.body(oval({5, 36}, {38, 30}), shell.towards(white, 0.12F));
  for (const float s : {-1.0F, 1.0F}) {
    add_wide_eye(p.body, {7 + 14 * s, 40}, 11, ruby);
    add_glowing_eye(p.body, {7 + 8 * s, 19}, 3.5F, ruby);
    add_glowing_eye(p.body, {7 + 24 * s, 23}, 3, ruby);
  }
  return p;
}

Puppet wolf() {
  Puppet p{.hold = Puppet::Hold::behind, .pivot = {-50, 30}, .swing = -0.4F, .sway = 0.12F, .tempo = 4};
  const Paint fur = Paint::hex(0x7f9bcf);
  const Paint pale = Paint::hex(0xe8f0ff);
  p.limb.body(blob({{-44, 40}, {-92, 30}, {-92, -16}, {-70, -46}, {-70, -46}, {-58, -6}, {-40, 16}}), fur)
      .patch(ball({-76, -38}, 22), pale);
  for (const float x : {-26.0F, 36.0F}) p.body.body(line({{x, 50}, {x + 2, 82}}, 8), fur.towards(ink, 0.3F));
  p.body.body(oval({-10, 36}, {48, 28}), fur)
      .join(stroke({{-40, 44}, {-50, 66}, {-46, 82}}, 16, 9))
      .join(stroke({{14, 44}, {14, 82}}, 14, 9));
  p.body.patch(slab({-10, 86}, {60, 9}, 1), pale);
  p.body.body(plate({{-6, 4}, {50, 4}, {48, 34}, {40, 32}, {30, 54}, {20, 38}, {8, 42}}, 3), pale);
  p.body.body(plate({{26, -48}, {44, -78}, {52, -38}}, 3), fur.towards(ink, 0.2F));
  p.body.body(oval({22, -20}, {37, 32}), fur)
      .join(plate({{-8, -34}, {-4, -80}, {22, -48}}, 3))
      .join(plate({{-6, -30}, {-30, -12}, {-16, -8}, {-24, 8}, {10, 10}}))
      .join(stroke({{44, -10}, {78, -8}}, 19, 12))
      .patch(plate({{0, -46}, {0, -66}, {11, -50}}), blush)
      .patch(oval({56, 4}, {42, 15}, -6), pale);
  p.body.body(oval({85, -15}, {7, 6}), ink.towards(white, 0.15F)).mark(line({{36, -4}, {48, 4}, {78, 2}}, 1.8F), ink);
  for (const float x : {54.0F, 70.0F}) add_fang(p.body, {x, 4}, 9);
  add_wide_eye(p.body, {32, -25}, 9, gold);
  p.body.mark(line({{19, -39}, {45, -30}}, 3.5F), ink);
  return p;
}

Puppet mushroom() {
  Puppet p{.hold = Puppet::Hold::in_front, .pivot = {0, -4}, .swing = 0.3F};
  const Paint cap = Paint::hex(0xd24fd0);
  const Paint spot = Paint::hex(0xd9f76a);
  add_feet(p.body, 22, wood);
  for (const float s : {-1.0F, 1.0F}) p.body.body(line({{32 * s, 44}, {50 * s, 54}}, 7), bone);
  p.body.body(blob({{-28, -24}, {28, -24}, {46, 84}, {-46, 84}}), bone)
      .patch(oval({0, 0}, {44, 20}), wood.faded(0.35F));
  for (const float s : {-1.0F, 1.0F}) {
    add_bead_eye(p.body, {6 + 15 * s, 38}, 9);
    p.body.mark(line({{6 + 24 * s, 24}, {6 + 8 * s, 30}}, 2.5F), ink);
  }
  p.body.mark(line({{-1, 59}, {6, 53}, {13, 59}}, 2), ink);
  p.limb.body(blob({{-50, -80}, {46, -84}, {96, -14}, {72, 10}, {0, 2}, {-72, 10}, {-96, -14}}), cap)
      .patch(oval({-4, -50}, {19, 15}), spot)
      .patch(oval({-56, -26}, {13, 16}, 30), spot)
      .patch(oval({52, -32}, {14, 17}, -30), spot)
      .patch(oval({12, -14}, {9, 6}), spot)
      .patch(oval({-24, -16}, {6, 5}), spot);
  return p;
}

Puppet ghost() {
  Puppet p{.hovers = true};
  const Paint sheet = Paint::hex(0xe4f1ff);
  p.body.mark(ball({0, 0}, 66), frost.faded(0.22F), 50).body(stroke({{40, 8}, {66, 4}, {76, 20}}, 13, 7), sheet);
  p.body.body(ball({4, -28}, 52), sheet)
      .join(plate({{-44, -24}, {53, -24}, {44, 36}, {-52, 36}}, 3))
      .join(stroke({{28, 34}, {26, 60}, {12, 72}}, 19, 5))
      .join(stroke({{-4, 36}, {-8, 66}, {-28, 80}}, 18, 5))
      .join(stroke({{-36, 30}, {-48, 58}, {-78, 58}}, 19, 4));
  for (const float s : {-1.0F, 1.0F}) {
    p.body.mark(oval({14 + 19 * s, -30}, {10, 15}, -10 * s), ink);
    add_glowing_eye(p.body, {15 + 19 * s, -27}, 4, frost);
  }
  p.body.mark(oval({15, 3}, {11, 13}), maw)
      .mark(oval({15, 10}, {7, 5}), blush)
      .body(stroke({{-30, 12}, {-14, 16}, {-10, 30}}, 10, 6), sheet);
  return p;
}

Puppet golem() {
  Puppet p{.hold = Puppet::Hold::in_front, .pivot = {56, -20}, .swing = -1.1F};
  const Paint rock = Paint::hex(0xb9a48c);
  const Paint moss = Paint::hex(0x6fb85a);
  const auto add_arm = [&](Picture& picture, float s) {
    picture.body(slab({66 * s, 10}, {14, 26}, 8), rock.towards(ink, 0.2F));
    picture.body(plate({{46 * s, -40}, {70 * s, -44}, {84 * s, -24}, {78 * s, -6}, {50 * s, -8}}, 5), rock)
        .patch(oval({62 * s, -46}, {24, 12}), moss);
    picture.body(plate({{56 * s, 30}, {84 * s, 28}, {88 * s, 56}, {78 * s, 66}, {54 * s, 62}}, 5), rock);
  };
  for (const float s : {-1.0F, 1.0F}) p.body.body(slab({24 * s, 70}, {18, 21}, 7), rock.towards(ink, 0.15F));
  p.body.body(plate({{-44, -36}, {44, -36}, {48, 6}, {30, 48}, {-30, 48}, {-48, 6}}, 6), rock)
      .patch(line({{-50, 12}, {-26, 18}, {-24, 36}, {-12, 52}}, 1.6F), ink.faded(0.6F))
      .patch(line({{50, 20}, {28, 24}, {26, 38}}, 1.6F), ink.faded(0.6F));
  p.body.body(plate({{4, -6}, {17, 10}, {4, 26}, {-9, 10}}), frost).mark(ball({4, 10}, 16), frost.faded(0.4F), 20);
  add_arm(p.body, -1);
  p.body.body(plate({{-18, -74}, {22, -78}, {30, -60}, {28, -30}, {-22, -30}}, 6), rock)
      .patch(oval({-8, -80}, {28, 13}), moss)
      .patch(slab({7, -51}, {24, 8}, 4), ink);
  for (const float x : {-5.0F, 19.0F}) add_glowing_eye(p.body, {x, -51}, 5, frost);
  add_arm(p.limb, 1);
  return p;
}

Puppet mimic() {
  Puppet p{.hold = Puppet::Hold::in_front, .pivot = {-66, 20}, .swing = 0.36F, .sway = 0.06F, .tempo = 4};
  p.body.body(plate({{-64, 22}, {-56, 2}, {48, -28}, {56, 26}}), maw);
  for (const float x : {-40.0F, -14.0F, 12.0F, 56.0F}) add_fang(p.body, {x, 28}, -18);
  p.body.body(slab({0, 59}, {68, 31}, 7), wood)
      .patch(line({{-70, 62}, {70, 62}}, 1.5F), leather)
      .patch(slab({-50, 60}, {8, 36}, 1), gold)
      .patch(slab({50, 60}, {8, 36}, 1), gold)
      .patch(slab({0, 32}, {72, 7}, 1), gold);
  p.body.body(stroke({{18, 14}, {48, 12}, {72, 30}, {76, 60}}, 9, 13), blush)
      .patch(line({{48, 16}, {70, 30}, {76, 54}}, 1.5F), ruby);
  for (const float x : {-32.0F, -6.0F, 20.0F, 46.0F}) add_fang(p.limb, {x, -9 - x * 0.42F}, 20);
  p.limb.body(blob({{-72, 12}, {-72, 12}, {-88, -44}, {36, -94}, {60, -34}, {60, -34}}), wood)
      .patch(line({{-72, 10}, {62, -38}}, 8), gold)
      .patch(line({{-54, 4}, {-74, -50}}, 7), gold)
      .patch(line({{44, -32}, {22, -90}}, 7), gold);
  add_wide_eye(p.limb, {-30, -35}, 11, ruby);
  add_wide_eye(p.limb, {4, -47}, 13, ruby);
  return p;
}

Puppet serpent() {
  Puppet p{.hold = Puppet::Hold::in_front, .pivot = {0, 46}, .swing = 0.55F, .sway = 0.07F};
  const Paint scales = Paint::hex(0x27bfb0);
  const Paint belly = Paint::hex(0xffe9a3);
  p.body.body(stroke({{-46, 72}, {-86, 62}, {-80, 18}}, 14, 3), scales);
  for (const auto& [y, reach] : {std::pair{73.0F, 50.0F}, std::pair{50.0F, 34.0F}}) {
    p.body.body(line({{-reach, y - 3}, {0, y + 4}, {reach, y - 3}}, 16), scales);
    for (const float x : {-28.0F, 0.0F, 28.0F})
      p.body.patch(plate({{x, y - 10}, {x + 7, y}, {x, y + 9}, {x - 7, y}}, 1), amethyst);
  }
  p.limb.body(oval({-8, -30}, {40, 46}), amethyst).patch(oval({-6, -26}, {29, 35}), Paint::hex(0xe6a6ff));
  p.limb.body(line({{4, 36}, {14, 12}, {-14, -14}, {-2, -50}}, 15), scales)
      .patch(line({{12, 44}, {22, 12}, {-6, -14}, {6, -44}}, 8), belly);
  p.limb.body(line({{50, -42}, {68, -34}, {84, -42}}, 2.2F), ruby).join(line({{72, -37}, {84, -28}}, 2.2F));
  for (const float x : {30.0F, 46.0F}) add_fang(p.limb, {x, -40}, 15);
  p.limb.body(oval({10, -58}, {31, 25}), scales).join(oval({36, -52}, {24, 15}));
  add_wide_eye(p.limb, {18, -62}, 10, gold);
  p.limb.mark(line({{6, -77}, {31, -68}}, 3), ink).mark(ball({51, -56}, 2), ink);
  return p;
}

Puppet dragon() {
  Puppet p{.hold = Puppet::Hold::behind, .pivot = {-16, 10}, .swing = -0.35F, .sway = 0.08F};
  const Paint scales = Paint::hex(0xe6403f);
  const Paint belly = Paint::hex(0xffd680);
  p.limb.body(plate({{-10, 10}, {-44, -82}, {-76, -58}, {-92, -12}, {-72, -20}, {-64, 10}, {-48, 0}, {-36, 28}}), ember)
      .patch(line({{-10, 10}, {-44, -82}}, 9), scales)
      .patch(line({{-44, -82}, {-78, -58}, {-92, -12}}, 6), scales)
      .patch(line({{-44, -82}, {-64, 10}}, 2.5F), scales);
  p.body.body(plate({{-92, 46}, {-84, 22}, {-70, 44}}), gold)
      .body(stroke({{-20, 68}, {-78, 88}, {-82, 46}}, 17, 4), scales);
  p.body.body(oval({38, 82}, {18, 9}), scales.towards(ink, 0.2F));
  p.body.body(oval({2, 44}, {42, 43}), scales)
      .join(line({{6, 20}, {12, -24}}, 21))
      .patch(oval({24, 42}, {22, 42}), belly)
      .patch(line({{24, 10}, {28, -20}}, 11), belly);
  for (const float y : {14.0F, 30.0F, 46.0F, 62.0F}) p.body.patch(line({{12, y}, {28, y + 4}, {46, y}}, 1.2F), ember);
  p.body.body(oval({-18, 62}, {22, 22}), scales)
      .join(oval({-8, 82}, {22, 9}))
      .body(stroke({{0, 22}, {10, 40}, {26, 36}}, 9, 7), scales);
  p.body.body(stroke({{24, -62}, {22, -80}, {8, -91}}, 8, 2), bone)
      .body(plate({{-6, -50}, {-28, -42}, {-12, -34}, {-24, -20}, {0, -18}}), gold);
  p.body.body(plate({{30, -30}, {80, -30}, {72, -12}, {34, -14}}), maw)
      .body(stroke({{20, -22}, {44, -8}, {72, -8}}, 11, 6), scales);
  for (const float x : {54.0F, 72.0F}) add_fang(p.body, {x, -30}, 11);
  p.body.body(oval({20, -44}, {32, 26}), scales).join(slab({58, -42}, {29, 14}, 11)).join(ball({76, -54}, 7));
  p.body.body(stroke({{2, -60}, {-8, -78}, {-26, -84}}, 9, 2), bone);
  add_wide_eye(p.body, {29, -48}, 10, gold);
  p.body.mark(line({{16, -63}, {42, -54}}, 3.5F), ink).mark(oval({77, -51}, {3.5F, 2.5F}), ink);
  return p;
}

}  // namespace ochi::figures
