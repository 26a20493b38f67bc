#include "games/dungeon/view/pictures.hpp"

#include "draw/cutout.hpp"

namespace ochi::dungeon {
namespace {

Paint paint_block(Vec point, float pixel, int floor) {
  static const auto pictures = [] {
    using namespace cutout;
    std::array<Picture, floors.size()> all;
    for (int i = 0; i <= last_floor; ++i) {
      const Paint stone = stone_of(i);
      const Paint crack = ink.faded(0.4F);
      all[i]
          .body(slab({0, 0}, {93, 93}, 22), stone)
          .patch(slab({-3, -5}, {70, 68}, 14), stone.towards(white, 0.1F))
          .patch(plate({{18, -96}, {10, -58}, {30, -42}, {24, -20}, {38, -44}, {18, -60}, {28, -96}}, 0.5F), crack)
          .patch(plate({{-96, 26}, {-56, 32}, {-42, 56}, {-58, 39}, {-96, 36}}, 0.5F), crack)
          .patch(oval({-34, -28}, {10, 7}), crack.faded(0.5F))
          .patch(oval({36, 34}, {13, 9}), crack.faded(0.5F));
    }
    return all;
  }();
  return pictures[floor].paint_at(point, pixel);
}

}  // namespace

figures::Kind figure_of(Hero hero) {
  using enum figures::Kind;
  return std::array{knight, mage, ranger}[static_cast<int>(hero)];
}

figures::Kind figure_of(Kind foe) {
  using enum figures::Kind;
  constexpr std::array<figures::Kind, foes.size()> all{slime,  rat,   bat,     goblin, skeleton, mushroom,
                                                       spider, wolf,  ghost,   imp,    golem,    witch,
                                                       troll,  mimic, serpent, lich,   dragon};
  return all[static_cast<int>(foe) - static_cast<int>(Kind::slime)];
}

Sprite emblem_of(Relic relic) {
  using enum emblems::Kind;
  constexpr std::array<emblems::Kind, relic_count> all{sword,  shield,  helm, heart,     ring, amulet, boots, book,
                                                       hammer, feather, fang, hourglass, leaf, flame,  bomb,  crown};
  return emblems::sprite(all[static_cast<int>(relic)]);
}

Sprite emblem_of(Ware ware) {
  using enum emblems::Kind;
  return emblems::sprite(std::array{potion, sword, key, chest}[static_cast<int>(ware)]);
}

Sprite sprite_of(Kind kind, int floor) {
  if (kind == Kind::block) return {paint_block, floor};
  using enum emblems::Kind;
  return emblems::sprite(std::array{potion, key, chest, door}[static_cast<int>(kind) - static_cast<int>(Kind::potion)]);
}

Paint paint_of(Kind kind) {
  constexpr std::array<std::uint32_t, kind_count> colours{0xffffff, 0xb9b2c9, 0xff7b9c, 0xffd23e, 0xffd23e, 0xffe9a0,
                                                          0x3ed47e, 0xf0b27a, 0x7f8cff, 0xd8e040, 0xe0dccb, 0xf06bd8,
                                                          0xff8a5b, 0x4f9dff, 0x5fe6f0, 0xffb02e, 0xb08b62, 0xb070ff,
                                                          0x3ec9a0, 0xffd23e, 0x27bfb0, 0x8d6bff, 0xff6a3d};
  return Paint::hex(colours[static_cast<int>(kind)]);
}

Paint stone_of(int floor) {
  constexpr std::array<std::uint32_t, floors.size()> colours{0x8d90b3, 0x7d9590, 0x8f7db0, 0x7fb2d9,
                                                             0x7b7f99, 0xa67c66, 0x965c6c};
  return Paint::hex(colours[floor]);
}

void draw_kind(Canvas& canvas, Kind kind, int floor, Vec centre, float size, float time) {
  if (is_foe(kind)) return figures::draw(canvas, figure_of(kind), centre, size, {.time = time});
  canvas.sprite(sprite_of(kind, floor), centre, size);
}

}  // namespace ochi::dungeon
