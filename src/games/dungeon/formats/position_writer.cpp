#include <nlohmann/json.hpp>

#include "games/dungeon/formats/names.hpp"
#include "games/dungeon/formats/position.hpp"

namespace ochi::dungeon {
namespace {

Json set_of(std::uint32_t bits, std::span<const std::string_view> ids) {
  Json list = Json::array();
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if ((bits >> i & 1) != 0) list.push_back(ids[i]);
  }
  return list;
}

template <class Letter>
std::vector<std::string> diagram_of(int height, Letter letter_at) {
  std::vector<std::string> rows(height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < side; ++x) rows[height - 1 - y] += letter_at(Cell{x, y});
  }
  return rows;
}

char letter_of(Kind kind) { return letters[static_cast<int>(kind)]; }

}  // namespace

std::vector<std::string> rows_of(Cells cells) {
  return diagram_of(cells == 0 ? 0 : side, [&](Cell cell) { return aim_letters[cell.is_in(cells) ? 1 : 0]; });
}

Json describe_run(const Run& run) {
  Json json{{"phase", phase_ids[static_cast<int>(run.phase)]}, {"floor", run.floor}};
  if (run.phase == Phase::choosing_hero) return json;
  json["hero"] = run.calling().id;
  json["field"] =
      diagram_of(side, [&](Cell cell) { return cell == run.place ? letters.back() : letter_of(run.well[cell].kind); });
  json["monsters"] = Json::array();
  for (const Cell cell : Each{run.well.foes()}) {
    const Thing foe = run.well[cell];
    if (foe == Thing{foe.kind}) continue;
    json["monsters"].push_back({{"x", cell.x}, {"y", cell.y}, {"wounds", foe.wounds}, {"timer", foe.timer}});
  }
  json["next"] = diagram_of(1, [&](Cell cell) { return letter_of(run.next[cell.x]); });
  json["aim"] = rows_of(run.aim);
  json["boss_beaten"] = run.is_boss_beaten;
  json["relics"] = set_of(run.relics, ids_of(charms));
  json["offers"] = Json::array();
  for (const Relic relic : run.offers) json["offers"].push_back(charms[static_cast<int>(relic)].id);
  json["sold"] = set_of(run.sold, ids_of(stocks));
  Run copy = run;
  for (const Count& count : counts_of(copy)) json[count.key] = *count.value;
  return json;
}

std::string write_position(const Position& position) {
  Json json = describe_run(position.run);
  json["seed"] = std::to_string(position.run.seed);
  json["ticks"] = position.ticks;
  return to_line(json);
}

}  // namespace ochi::dungeon
