#include "games/link/formats/notation.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "games/link/rules/bowl.hpp"

namespace ochi::link {
namespace {

constexpr std::array<std::string_view, 9> kind_names{"fox",  "penguin",   "frog",       "owl",       "chick",
                                                     "bomb", "time_bomb", "score_bomb", "grand_bomb"};
/// The toys by their colours, and then the bombs.
constexpr std::string_view kind_letters = "rbgpyotsx";
/// More than any game has, and too little to squeeze a toy through a wall.
constexpr int most_total_overlap = 1200;

struct Figure {
  std::string_view key;
  int Earnings::* member;
  int most;
};

constexpr std::array<Figure, 12> figures{{{"score", &Earnings::score, most_points},
                                          {"cleared", &Earnings::cleared, most_points},
                                          {"best_chain", &Earnings::best_chain, slot_count * big_worth},
                                          {"best_combo", &Earnings::best_combo, most_points},
                                          {"fevers", &Earnings::fevers, most_points},
                                          {"bombs", &Earnings::bombs, most_points},
                                          {"charge", &Earnings::charge, 99},
                                          {"heat", &Earnings::heat, toys_per_fever - 1},
                                          {"combo", &Earnings::combo, most_points},
                                          {"combo_ticks", &Earnings::combo_ticks, combo_length},
                                          {"fever_ticks", &Earnings::fever_ticks, fever_length},
                                          {"far_reach_ticks", &Earnings::far_reach_ticks, far_reach_length}}};

Heap read_toys(const JsonReader& list) {
  Heap heap{};
  int slot = 0;
  for (const JsonReader& item : list.items(slot_count)) {
    item.allow_only({"kind", "x", "y", "big"});
    Toy& toy = heap[slot++];
    toy.kind = static_cast<Kind>(item["kind"].choice(kind_names));
    toy.place = {item["x"].integer(-bowl_radius, bowl_radius), item["y"].integer(chute_top, bowl_radius)};
    if (const auto big = item.find("big")) toy.is_big = big->boolean();
    if (toy.is_big && is_bomb(toy.kind)) item.fail("is a bomb, which cannot be big");
  }
  return heap;
}

// Each row is centred, and the last lies on the floor.
Heap read_rows(const JsonReader& list) {
  constexpr int lowest_row = 378;
  constexpr int row_height = 87;
  constexpr std::size_t most_rows = 10;
  const std::vector<JsonReader> rows = list.items(most_rows);
  Heap heap{};
  int slot = 0;
  int y = lowest_row - row_height * static_cast<int>(rows.size());
  for (const JsonReader& row : rows) {
    const std::string letters = normalised(row.string());
    int x = -toy_radius * (static_cast<int>(letters.size()) + 1);
    y += row_height;
    for (const char letter : letters) {
      x += 2 * toy_radius;
      if (letter == '.') continue;
      const std::size_t kind = kind_letters.find(letter);
      if (kind == std::string_view::npos) {
        row.fail(fmt::format("is {}; its letters must be of: .RBGPYOTSX", excerpt(row.string())));
      }
      if (slot == slot_count) list.fail(fmt::format("has more than {} toys", slot_count));
      heap[slot++] = {.kind = static_cast<Kind>(kind), .place = {x, y}};
    }
  }
  return heap;
}

Earnings read_earnings(const JsonReader& object) {
  Earnings earned;
  for (const auto& [key, value] : object.members()) {
    const auto figure = std::ranges::find(figures, normalised(key), &Figure::key);
    if (figure == figures.end()) {
      std::vector<std::string_view> known;
      std::ranges::transform(figures, std::back_inserter(known), &Figure::key);
      value.fail(fmt::format("is not a known key (known: {})", fmt::join(known, ", ")));
    }
    earned.*figure->member = value.integer(0, figure->most);
  }
  if (earned.combo > 0 && earned.combo_ticks == 0) object.fail("has a combo without combo_ticks");
  return earned;
}

}  // namespace

std::string_view name_of(Kind kind) { return kind_names[static_cast<int>(kind)]; }

Kind read_character(const JsonReader& name) {
  return static_cast<Kind>(name.choice(std::span(kind_names).first(toy_kind_count)));
}

Json write_toy(const Toy& toy) {
  Json words{{"kind", name_of(toy.kind)}, {"x", toy.place.x}, {"y", toy.place.y}};
  if (toy.is_big) words["big"] = true;
  return words;
}

Json write_toys(const Heap& heap) {
  Json toys = Json::array();
  for_each_slot(free_slots(heap), [&](int slot) { toys.push_back(write_toy(heap[slot])); });
  return toys;
}

Json write_chain(const Chain& chain) { return std::vector(chain.begin(), chain.end()); }

Json write_slots(Slots slots) {
  Json list = Json::array();
  for_each_slot(slots, [&](int slot) { list.push_back(slot); });
  return list;
}

Heap read_heap(const JsonReader& holder) {
  const std::optional<JsonReader> rows = holder.find("rows");
  if (rows && holder.find("toys")) rows->fail("cannot be combined with toys");
  const JsonReader list = rows ? *rows : holder["toys"];
  const Heap heap = rows ? read_rows(list) : read_toys(list);
  if (const char* fault = fault_in(heap)) list.fail(fmt::format("cannot be: {}", fault));
  if (crowding_of(heap).total > most_total_overlap) list.fail("cannot be: too many toys overlap");
  return heap;
}

Position read_position(std::string_view text) {
  const JsonReader file = JsonReader::parse(text);
  file.allow_only({"toys", "rows", "earned"});
  const std::optional<JsonReader> earned = file.find("earned");
  return {file.find("toys") || file.find("rows") ? read_heap(file) : Heap{},
          earned ? read_earnings(*earned) : Earnings()};
}

std::string write_position(const Position& position) {
  Json earned = Json::object();
  for (const Figure& figure : figures) earned[figure.key] = position.earned.*figure.member;
  return to_line({{"toys", write_toys(position.heap)}, {"earned", std::move(earned)}});
}

}  // namespace ochi::link
