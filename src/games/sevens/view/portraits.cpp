#include "games/sevens/view/portraits.hpp"

#include "draw/materials.hpp"
#include "draw/puppets.hpp"

namespace ochi::sevens {
namespace {

using namespace cutout;
using namespace materials;

constexpr std::array sides{-1.0F, 1.0F};
constexpr int mood_count = 3;
constexpr Paint cream = Paint::hex(0xfff4e0);

/// `slant` above zero knits the brows.
void add_eyes(Picture& face, Vec right_eye, Mood mood, float slant = 0, Paint lids = ink) {
  for (const float s : sides) {
    const Vec eye{right_eye.x * s, right_eye.y};
    if (mood == Mood::glad) {
      face.mark(line({eye + Vec{-10, 4}, eye + Vec{0, -12}, eye + Vec{10, 4}}, 3.4F), lids);
    } else if (mood == Mood::glum) {
      face.mark(line({eye + Vec{9 * s, -7}, eye + Vec{-8 * s, 0}}, 3), lids)
          .mark(line({eye + Vec{9 * s, 7}, eye + Vec{-8 * s, 0}}, 3), lids);
    } else {
      figures::add_bead_eye(face, eye, 11);
      if (slant != 0) face.mark(line({eye + Vec{12 * s, -17 - slant}, eye + Vec{-9 * s, -17 + slant}}, 3), ink);
    }
  }
  if (mood == Mood::glum) face.body(stroke({{66, -34}, {68, -12}}, 1, 9), frost);
}

void add_mouth(Picture& face, float y, Mood mood) {
  if (mood == Mood::glad) {
    face.mark(blob({{-14, y - 3}, {-14, y - 3}, {14, y - 3}, {14, y - 3}, {11, y + 17}, {-11, y + 17}}), maw);
  } else {
    face.mark(line({{-11, y + 2}, {0, y + (mood == Mood::glum ? -6.0F : 11.0F)}, {11, y + 2}}, 2.6F), ink);
  }
}

void add_snout(Picture& face, float y, Mood mood, Paint nose = ink) {
  add_mouth(face.mark(oval({0, y}, {9, 6.5F}), nose), y + 15, mood);
}

void add_cheeks(Picture& face, Vec right_cheek) {
  for (const float s : sides) face.mark(oval({right_cheek.x * s, right_cheek.y}, {12, 8}), blush.faded(0.75F), 6);
}

void add_round_ears(Picture& face, Paint fur, Paint inside) {
  for (const float s : sides) face.body(ball({54 * s, -52}, 26), fur).patch(ball({54 * s, -52}, 13), inside);
}

void add_pointed_ears(Picture& face, Paint fur, Paint inside) {
  for (const float s : sides) {
    face.body(plate({{16 * s, -44}, {68 * s, -84}, {72 * s, -8}}, 5), fur)
        .patch(plate({{36 * s, -42}, {62 * s, -66}, {64 * s, -22}}, 2), inside);
  }
}

Shape head() { return oval({0, 14}, {80, 70}); }

Picture chick(Mood mood) {
  Picture face;
  for (const float x : {-20.0F, 0.0F, 20.0F}) face.body(stroke({{0, -48}, {x / 2, -70}, {x * 1.3F, -80}}, 5, 9), gold);
  face.body(head(), Paint::hex(0xffe04d));
  add_cheeks(face, {52, 34});
  add_eyes(face, {33, 8}, mood);
  return face.body(plate({{-17, 31}, {0, 21}, {17, 31}, {0, mood == Mood::glad ? 52.0F : 44.0F}}, 3), ember);
}

Picture bear(Mood mood) {
  Picture face;
  add_round_ears(face, wood, skin);
  face.body(head(), wood).patch(oval({0, 42}, {36, 29}), skin);
  add_eyes(face, {34, 2}, mood, 0.5F);
  add_snout(face, 29, mood);
  return face;
}

Picture tiger(Mood mood) {
  Picture face;
  add_round_ears(face, ember, cream);
  face.body(head(), ember).patch(oval({0, 50}, {44, 32}), cream).patch(stroke({{0, -58}, {0, -26}}, 9, 2), ink);
  for (const float s : sides) {
    face.patch(stroke({{26 * s, -56}, {20 * s, -36}}, 7, 1.5F), ink);
    for (const float y : {14.0F, 38.0F}) face.patch(stroke({{82 * s, y}, {55 * s, y + 3}}, 8, 1.5F), ink);
  }
  add_eyes(face, {32, 8}, mood, 6);
  add_snout(face, 33, mood, maw);
  return face;
}

Picture rabbit(Mood mood) {
  Picture face;
  face.body(oval({-32, -50}, {19, 42}, -10), cream).patch(oval({-32, -52}, {8, 28}, -10), blush);
  face.body(oval({48, -46}, {19, 42}, 42), cream).patch(oval({50, -48}, {8, 28}, 42), blush);
  face.body(oval({0, 30}, {70, 58}), cream);
  add_cheeks(face, {46, 48});
  add_eyes(face, {29, 26}, mood, -5);
  add_snout(face, 44, mood, ruby);
  return face;
}

Picture cat(Mood mood) {
  constexpr Paint fur = Paint::hex(0x6b5f9e);
  Picture face;
  add_pointed_ears(face, fur, blush);
  face.body(oval({0, 18}, {82, 64}), fur);
  for (const float s : sides) {
    for (const float y : {30.0F, 48.0F}) face.mark(line({{50 * s, 38 + (y - 39) / 2}, {88 * s, y}}, 1.6F), cream);
    if (mood != Mood::calm) continue;
    face.mark(blob({{14 * s, 8}, {14 * s, 8}, {54 * s, -4}, {54 * s, -4}, {50 * s, 24}, {22 * s, 26}}), gold)
        .mark(oval({34 * s, 12}, {4.5F, 10}), ink);
  }
  if (mood != Mood::calm) add_eyes(face, {33, 10}, mood, 0, gold);
  add_snout(face, 34, mood, blush);
  return face;
}

Picture fox(Mood mood) {
  constexpr Paint fur = Paint::hex(0xf2a541);
  Picture face;
  add_pointed_ears(face, fur, leather);
  face.body(blob({{-60, -52}, {60, -52}, {90, 34}, {90, 34}, {34, 78}, {0, 92}, {-34, 78}, {-90, 34}, {-90, 34}}), fur);
  for (const float s : sides) face.patch(oval({46 * s, 60}, {52, 30}, -18 * s), cream);
  add_eyes(face, {31, 6}, mood);
  for (const float s : sides) {
    face.mark(
        line({{8 * s, 4}, {10 * s, -14}, {52 * s, -14}, {54 * s, 6}, {50 * s, 28}, {12 * s, 28}, {8 * s, 4}}, 2.4F),
        maw);
  }
  add_snout(face.mark(line({{-8, 2}, {8, 2}}, 2.4F), maw), 44, mood);
  return face;
}

Picture frog(Mood mood) {
  Picture face;
  face.body(oval({0, 26}, {86, 56}), emerald).join(ball({-42, -34}, 32)).join(ball({42, -34}, 32));
  for (const float s : sides) face.patch(ball({42 * s, -34}, 21), white);
  face.patch(oval({0, 78}, {60, 26}), cream);
  add_cheeks(face, {56, 24});
  add_eyes(face, {41, -33}, mood);
  add_mouth(face, 22, mood);
  return face;
}

Picture panda(Mood mood) {
  constexpr Paint dark = Paint::hex(0x4a4668);
  Picture face;
  add_round_ears(face, dark, dark);
  face.body(head(), white);
  for (const float s : sides) face.patch(oval({35 * s, 10}, {20, 26}, -24 * s), dark);
  add_eyes(face, {33, 7}, mood, 0, white);
  add_snout(face, 36, mood);
  return face.body(oval({44, 68}, {26, 9}, 24), emerald);
}

Picture owl(Mood mood) {
  constexpr Paint feathers = Paint::hex(0x8d7be0);
  Picture face;
  face.body(oval({0, 12}, {80, 74}), feathers);
  for (const float s : sides) face.join(plate({{20 * s, -52}, {76 * s, -78}, {72 * s, -14}}, 4));
  for (const float s : sides) face.patch(ball({34 * s, 8}, 37), cream);
  if (mood == Mood::calm) {
    for (const float s : sides) face.patch(ball({33 * s, 8}, 20), gold);
  }
  add_eyes(face, {33, 8}, mood);
  for (const float s : sides) face.body(stroke({{4 * s, -14}, {34 * s, -34}, {66 * s, -32}}, 7, 3), white);
  return face.body(plate({{-11, 28}, {11, 28}, {0, 54}}, 3), ember);
}

Picture person(Mood mood) {
  Picture face;
  face.body(oval({0, 0}, {80, 76}), leather).body(oval({0, 22}, {68, 62}), skin);
  face.body(blob({{-78, 6}, {-78, 6}, {-62, -70}, {62, -70}, {78, 6}, {78, 6}, {26, -26}, {26, -26}, {-20, -6}}),
            leather);
  add_cheeks(face, {44, 46});
  add_eyes(face, {28, 25}, mood);
  add_mouth(face, 52, mood);
  return face;
}

Picture robot(Mood mood) {
  Picture face;
  face.body(line({{0, -40}, {0, -70}}, 5), iron).body(ball({0, -74}, 13), ruby).body(slab({0, 18}, {88, 18}, 8), iron);
  face.body(slab({0, 18}, {74, 62}, 26), steel).patch(slab({0, 6}, {58, 27}, 20), frost);
  add_eyes(face, {29, 6}, mood);
  add_mouth(face, 50, mood);
  return face;
}

Picture courtier(Court court, Paint cloth) {
  Picture face;
  face.body(blob({{-78, 92}, {-78, 92}, {-60, 36}, {60, 36}, {78, 92}, {78, 92}}), cloth)
      .patch(plate({{-36, 44}, {36, 44}, {0, 92}}, 4), court == Court::jester ? white : gold);
  if (court == Court::queen) face.body(slab({0, 12}, {64, 54}, 40), ember);
  if (court == Court::jack) face.body(slab({0, -2}, {58, 38}, 26), leather);
  face.body(oval({0, 4}, {50, 48}), skin);
  if (court == Court::king)
    face.body(blob({{-52, 12}, {-52, 12}, {0, 30}, {52, 12}, {52, 12}, {40, 62}, {0, 84}, {-40, 62}}), white);
  add_eyes(face, {21, 2}, court == Court::jester ? Mood::glad : Mood::calm);
  add_mouth(face, court == Court::king ? 36 : 26, court == Court::jester ? Mood::glad : Mood::calm);
  if (court == Court::jack) {
    face.body(stroke({{20, -50}, {44, -88}, {78, -74}}, 11, 3), white).body(oval({-4, -44}, {62, 25}, -10), cloth);
  } else if (court == Court::jester) {
    for (const float s : sides) {
      face.body(stroke({{18 * s, -44}, {56 * s, -92}, {78 * s, -42}}, 24, 5), s < 0 ? cloth : emerald)
          .body(ball({79 * s, -32}, 11), gold);
    }
    face.body(slab({0, -32}, {50, 8}, 8), gold).body(ball({0, 14}, 8), ruby);
  } else {
    const float w = court == Court::king ? 52 : 38;
    face.body(plate({{-w + 6, -34}, {-w, -80}, {-w / 2.2F, -58}, {0, -88}, {w / 2.2F, -58}, {w, -80}, {w - 6, -34}}, 4),
              gold)
        .patch(ball({0, -48}, 9), cloth);
  }
  return face;
}

Paint paint_character(Vec point, float pixel, int variant) {
  static const std::vector<Picture> faces = [] {
    std::vector<Picture> all;
    for (const auto make : std::array<Picture (*)(Mood), character_count>{chick, bear, tiger, rabbit, cat, fox, frog,
                                                                          panda, owl, person, person, robot}) {
      for (int mood = 0; mood < mood_count; ++mood) all.push_back(make(static_cast<Mood>(mood)));
    }
    return all;
  }();
  return faces[variant].paint_at(point, pixel);
}

Paint paint_courtier(Vec point, float pixel, int variant) {
  static const std::vector<Picture> faces = [] {
    std::vector<Picture> all;
    for (const Court court : {Court::jack, Court::queen, Court::king, Court::jester}) {
      for (const Paint cloth : {court == Court::jester ? amethyst : sapphire, ruby})
        all.push_back(courtier(court, cloth));
    }
    return all;
  }();
  return faces[variant].paint_at(point, pixel);
}

}  // namespace

Sprite portrait(Character character, Mood mood) {
  return {paint_character, static_cast<int>(character) * mood_count + static_cast<int>(mood)};
}

Sprite portrait(Court court, bool is_red) { return {paint_courtier, 2 * static_cast<int>(court) + (is_red ? 1 : 0)}; }

}  // namespace ochi::sevens
