#include "draw/distance.hpp"
#include "draw/sprites.hpp"

namespace ochi::sprites {
namespace {

constexpr float stroke = 0.13F;

float chevron(Vec point) {
  return distance::segment({point.x, std::abs(point.y)}, {0.28F, 0}, {-0.24F, 0.52F}) - stroke;
}

float arrow_down(Vec point, float tip) {
  const Vec half{std::abs(point.x), point.y};
  return std::min(distance::segment(half, {0, -0.7F}, {0, tip}),
                  distance::segment(half, {0, tip}, {0.46F, tip - 0.46F})) -
         stroke;
}

float clockwise_arrow(Vec point) {
  constexpr float radius = 0.56F;
  constexpr std::array<Vec, 3> head{{{0.02F, -0.86F}, {0.42F, -0.54F}, {0.02F, -0.24F}}};
  const bool is_in_gap = point.x > 0 && point.y < 0;
  const float arc = is_in_gap ? (point - Vec{radius, 0}).length() : std::abs(point.length() - radius);
  return std::min(arc - stroke, distance::polygon(point, head) - 0.06F);
}

float return_arrow(Vec point) {
  const Vec from_bend = point - Vec{0.2F, 0.15F};
  const float bend =
      from_bend.x > 0 ? std::abs(from_bend.length() - 0.45F) : distance::segment(point, {0.2F, 0.6F}, {-0.3F, 0.6F});
  const Vec from_shaft{point.x, std::abs(point.y + 0.3F)};
  return std::min({bend, distance::segment(from_shaft, {-0.6F, 0}, {0.2F, 0}),
                   distance::segment(from_shaft, {-0.6F, 0}, {-0.25F, 0.35F})}) -
         stroke;
}

float half_turn_arrows(Vec point) {
  const auto arrow = [](Vec at) {
    constexpr float radius = 0.56F;
    constexpr std::array<Vec, 3> head{{{0.26F, -0.3F}, {0.86F, -0.3F}, {0.58F, 0.06F}}};
    const float arc = at.y < -0.25F ? std::abs(at.length() - radius) : (at - Vec{-0.5F, -0.25F}).length();
    return std::min(arc - stroke, distance::polygon(at, head) - 0.05F);
  };
  return std::min(arrow(point), arrow(point * -1));
}

float swap_arrows(Vec point) {
  const auto arrow = [](Vec at) {
    const Vec half{at.x, std::abs(at.y + 0.38F)};
    return std::min(distance::segment(half, {-0.6F, 0}, {0.6F, 0}), distance::segment(half, {0.6F, 0}, {0.3F, 0.3F})) -
           stroke;
  };
  return std::min(arrow(point), arrow(point * -1));
}

float two_sheets(Vec point) {
  const auto sheet = [&](float offset) { return distance::box(point - Vec{offset, offset}, {0.3F, 0.36F}) - 0.14F; };
  return std::min(std::abs(sheet(0.2F)), std::max(std::abs(sheet(-0.2F)), 0.3F - sheet(0.2F))) - 0.7F * stroke;
}

float erase_key(Vec point) {
  constexpr std::array<Vec, 5> key{{{-0.85F, 0}, {-0.4F, -0.58F}, {0.82F, -0.58F}, {0.82F, 0.58F}, {-0.4F, 0.58F}}};
  const float cross = distance::segment({std::abs(point.x - 0.17F), std::abs(point.y)}, {0, 0}, {0.22F, 0.22F});
  return std::min(std::abs(distance::polygon(point, key)), cross) - 0.7F * stroke;
}

float lightning_bolt(Vec point) {
  constexpr std::array<Vec, 6> corners{
      {{0.2F, -0.82F}, {-0.5F, 0.12F}, {-0.06F, 0.12F}, {-0.2F, 0.82F}, {0.5F, -0.12F}, {0.06F, -0.12F}}};
  return distance::polygon(point, corners) - 0.06F;
}

float gusts(Vec point) {
  const auto gust = [](Vec at, float length) {
    constexpr float radius = 0.24F;
    const Vec from_curl = at - Vec{0, -radius};
    const float curl = from_curl.x > 0 || from_curl.y < 0 ? std::abs(from_curl.length() - radius)
                                                          : (from_curl + Vec{radius, 0}).length();
    return std::min(curl, distance::segment(at, {-length, 0}, {0, 0})) - 0.7F * stroke;
  };
  return std::min(gust(point - Vec{0.1F, -0.16F}, 0.85F), gust({point.x - 0.5F, 0.2F - point.y}, 1.25F));
}

float light_bulb(Vec point) {
  return std::min({(point - Vec{0, -0.28F}).length() - 0.54F,
                   distance::box(point - Vec{0, 0.25F}, {0.16F, 0.12F}) - 0.08F,
                   distance::segment(point, {-0.14F, 0.7F}, {0.14F, 0.7F}) - 0.1F});
}

float open_book(Vec point) {
  constexpr std::array<Vec, 4> page{{{0, -0.42F}, {0.76F, -0.6F}, {0.76F, 0.44F}, {0, 0.62F}}};
  return std::abs(distance::polygon({std::abs(point.x), point.y}, page)) - 0.75F * stroke;
}

float line_chart(Vec point) {
  return std::min({distance::segment(point, {-0.72F, 0.5F}, {-0.26F, -0.2F}),
                   distance::segment(point, {-0.26F, -0.2F}, {0.2F, 0.24F}),
                   distance::segment(point, {0.2F, 0.24F}, {0.72F, -0.56F})}) -
         stroke;
}

float icon_distance(Vec point, Icon which) {
  const Vec mirrored{-point.x, point.y};
  const auto double_chevron = [](Vec at) { return std::min(chevron(at + Vec{0.3F, 0}), chevron(at - Vec{0.3F, 0})); };
  switch (which) {
    case Icon::left:
      return chevron(mirrored);
    case Icon::right:
      return chevron(point);
    case Icon::down:
      return chevron({point.y, point.x});
    case Icon::drop:
      return std::min(arrow_down(point, 0.3F), distance::segment(point, {-0.55F, 0.72F}, {0.55F, 0.72F}) - stroke);
    case Icon::turn_left:
      return clockwise_arrow(mirrored);
    case Icon::turn_right:
      return clockwise_arrow(point);
    case Icon::half_turn:
      return half_turn_arrows(point);
    case Icon::hold:
      return swap_arrows(point);
    case Icon::copy:
      return two_sheets(point);
    case Icon::erase:
      return erase_key(point);
    case Icon::undo:
      return return_arrow(point);
    case Icon::play:
      return distance::star<3>({point.y, -point.x - 0.1F}, 0.62F, 0.31F) - 0.12F;
    case Icon::pause:
      return distance::box({std::abs(point.x) - 0.32F, point.y}, {0.05F, 0.46F}) - 0.12F;
    case Icon::back:
      return double_chevron(mirrored);
    case Icon::close:
      return distance::segment({std::abs(point.x), std::abs(point.y)}, {0, 0}, {0.5F, 0.5F}) - stroke;
    case Icon::up:
      return chevron({-point.y, point.x});
    case Icon::check:
      return std::min(distance::segment(point, {-0.6F, 0.05F}, {-0.2F, 0.48F}),
                      distance::segment(point, {-0.2F, 0.48F}, {0.62F, -0.45F})) -
             stroke;
    case Icon::bolt:
      return lightning_bolt(point);
    case Icon::wind:
      return gusts(point);
    case Icon::bulb:
      return light_bulb(point);
    case Icon::download:
      return std::min({arrow_down(point + Vec{0, 0.08F}, 0.3F),
                       distance::segment(point, {-0.7F, 0.72F}, {0.7F, 0.72F}) - stroke,
                       distance::segment({std::abs(point.x), point.y}, {0.7F, 0.72F}, {0.7F, 0.38F}) - stroke});
    case Icon::book:
      return open_book(point);
    case Icon::chart:
      return line_chart(point);
    case Icon::forward:
      return double_chevron(point);
  }
  return 1;
}

Paint paint_icon(Vec point, float pixel, int which) {
  return white.faded(distance::coverage(icon_distance(point, static_cast<Icon>(which)), pixel));
}

}  // namespace

Sprite icon(Icon which) { return {paint_icon, static_cast<int>(which)}; }

std::string_view name_of(Icon which) {
  constexpr std::array names{"[left]",      "[right]", "[down]",    "[drop]",     "[turn left]", "[turn right]",
                             "[half turn]", "[hold]",  "[copy]",    "[erase]",    "[undo]",      "[play]",
                             "[pause]",     "[back]",  "[forward]", "[close]",    "[up]",        "[check]",
                             "[bolt]",      "[wind]",  "[bulb]",    "[download]", "[book]",      "[chart]"};
  return names.at(static_cast<std::size_t>(which));
}

}  // namespace ochi::sprites
