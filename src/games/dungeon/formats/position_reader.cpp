#include <fmt/format.h>

#include "core/error.hpp"
#include "games/dungeon/formats/names.hpp"
#include "games/dungeon/formats/position.hpp"
#include "match/row_reader.hpp"

namespace ochi::dungeon {
namespace {

/// A bit for each of the names in a list.
std::uint32_t read_set(const JsonReader& list, std::span<const std::string_view> ids) {
  std::uint32_t bits = 0;
  for (const JsonReader& item : list.items(ids.size())) {
    const std::uint32_t bit = 1U << item.choice(ids);
    if ((bits & bit) != 0) item.fail("is listed twice");
    bits |= bit;
  }
  return bits;
}

void read_field(const JsonReader& rows, Run& run) {
  run.well = {};
  int heroes = 0;
  RowReader{side, side, letters}.read(rows, [&](int x, int y, int letter) {
    if (letter < kind_count) return run.well.put({x, y}, {static_cast<Kind>(letter)});
    run.place = {x, y};
    ++heroes;
  });
  if (heroes != 1) rows.fail(fmt::format("needs one hero, written @, and has {}", heroes));
}

void read_monsters(const JsonReader& list, Well& well) {
  Cells listed = 0;
  for (const JsonReader& item : list.items(cell_count)) {
    item.allow_only({"x", "y", "wounds", "timer"});
    const int x = item["x"].integer(0, side - 1);
    const Cell cell{x, item["y"].integer(0, side - 1)};
    if (!cell.is_in(well.foes())) item.fail("names a cell that has no monster");
    if (cell.is_in(listed)) item.fail("names a cell a second time");
    listed |= cell.bit();
    if (const auto wounds = item.find("wounds")) well.set_wounds(cell, wounds->integer(0, UINT8_MAX));
    if (const auto timer = item.find("timer")) well.set_timer(cell, timer->integer(0, UINT8_MAX));
  }
}

Drop read_drop(const JsonReader& rows) {
  Drop drop{};
  RowReader{side, 1, letters.substr(0, static_cast<int>(Kind::serpent))}.read(
      rows, [&](int x, int /*y*/, int letter) { drop[x] = static_cast<Kind>(letter); });
  return drop;
}

void read_well(const JsonReader& json, Run& run) {
  if (const auto field = json.find("field")) read_field(*field, run);
  if (const auto monsters = json.find("monsters")) read_monsters(*monsters, run.well);
  if (const auto next = json.find("next")) run.next = read_drop(*next);
  if (const auto beaten = json.find("boss_beaten")) run.is_boss_beaten = beaten->boolean();
  if (const auto aim = json.find("aim")) {
    RowReader{side, side, aim_letters}.read(*aim, [&](int x, int y, int letter) {
      if (letter != 0) run.aim |= Cell{x, y}.bit();
    });
  }
}

void read_choices(const JsonReader& json, Run& run) {
  if (const auto phase = json.find("phase")) {
    run.phase = static_cast<Phase>(phase->choice(std::span(phase_ids).first(static_cast<int>(Phase::won))));
    if (run.phase == Phase::choosing_hero) phase->fail("cannot be hero once a hero is named");
  }
  if (const auto offers = json.find("offers")) {
    for (const JsonReader& offer : offers->items(relics_in_chest)) {
      run.offers.push_back(static_cast<Relic>(offer.choice(ids_of(charms))));
    }
  }
  if (const auto sold = json.find("sold")) run.sold = read_set(*sold, ids_of(stocks));
}

void read_hero(const JsonReader& json, Run& run) {
  run.hero = static_cast<Hero>(json["hero"].choice(ids_of(callings)));
  if (const auto relics = json.find("relics")) run.relics = read_set(*relics, ids_of(charms));
  run.multiplier = run.lowest_multiplier();
  lay_floor(run);
  for (const Count& count : counts_of(run)) {
    if (const auto value = json.find(count.key)) *count.value = value->integer(count.low, count.high);
  }
  if (!json.find("health")) run.health = run.full_health();
}

}  // namespace

Position read_position(const JsonReader& json, std::uint64_t seed) {
  json.allow_only(
      {"seed",   "ticks",         "floor",       "phase",  "hero",       "relics",         "field",       "monsters",
       "next",   "aim",           "boss_beaten", "offers", "sold",       "meals",          "whetstones",  "health",
       "poison", "charge",        "keys",        "gems",   "multiplier", "multiplier_age", "floor_turns", "floor_kills",
       "drops",  "turns_to_drop", "score",       "turns",  "kills",      "largest_group",  "damage_taken"});
  Position position;
  Run& run = position.run;
  const auto own_seed = json.find("seed");
  run.seed = own_seed ? own_seed->unsigned_in_string(10) : seed;
  if (const auto ticks = json.find("ticks")) position.ticks = ticks->integer(0, largest_count);
  run.floor = json["floor"].integer(gatehouse, last_floor);
  const auto phase = json.find("phase");
  if (!json.find("hero") && phase && phase->choice(phase_ids) == static_cast<int>(Phase::choosing_hero)) {
    json.allow_only({"seed", "ticks", "floor", "phase"});
    return position;
  }
  read_hero(json, run);
  read_well(json, run);
  read_choices(json, run);
  if (const char* rule = run.broken_invariant()) throw Error(rule);
  return position;
}

}  // namespace ochi::dungeon
