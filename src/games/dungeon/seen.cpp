#include "games/dungeon/seen.hpp"

#include <nlohmann/json.hpp>

#include "games/dungeon/formats/names.hpp"
#include "games/dungeon/formats/position.hpp"
#include "games/dungeon/rules/reach.hpp"

namespace ochi::dungeon {
namespace {

std::string_view id_of(const Run& run, Card card) {
  if (card.sort == Card::Sort::hero) return callings[card.which].id;
  if (card.sort == Card::Sort::relic) return charms[card.which].id;
  if (card.sort == Card::Sort::stairs) return "stairs";
  const bool is_relic = static_cast<Ware>(card.which) == Ware::relic && !run.offers.empty();
  return is_relic ? charms[static_cast<int>(run.offers[0])].id : stocks[card.which].id;
}

}  // namespace

std::optional<int> SeenRun::decision() const {
  return scene_.run.is_over() || scene_.recovery > 0 ? std::nullopt : std::optional(scene_.decisions);
}

std::vector<Move> SeenRun::legal_moves() const {
  const Moves moves = dungeon::legal_moves(scene_.run);
  return {moves.begin(), moves.end()};
}

bool SeenRun::steer(Move move, Inputs& inputs) const {
  if (!is_legal(scene_.run, move)) return false;
  const int card = move - first_card_move;
  const Button button = scene_.guide_page > 0 || card == scene_.cursor ? Button::select
                        : card < 0                                     ? static_cast<Button>(move)
                        : card < scene_.cursor                         ? Button::up
                                                                       : Button::down;
  add_tap(inputs, static_cast<int>(button));
  return true;
}

Json SeenRun::describe() const {
  const Run& run = scene_.run;
  Json json{{"position", describe_run(run)}};
  if (run.phase == Phase::choosing_hero) return json;
  json["hero"] = {{"x", run.place.x},     {"y", run.place.y},
                  {"health", run.health}, {"full_health", run.full_health()},
                  {"power", run.power()}, {"full_charge", run.full_charge()}};
  json["foes"] = Json::array();
  for (const Cell cell : Each{run.well.each_once(run.well.foes())}) {
    const Thing foe = run.well[cell];
    json["foes"].push_back({{"kind", foe_of(foe.kind).id},
                            {"x", cell.x},
                            {"y", cell.y},
                            {"health", run.health_of(foe)},
                            {"strikes_back", answer_of(run, cell)},
                            {"faded", is_faded(foe)}});
  }
  json["threatened"] = rows_of(threatened(run));
  json["quota"] = run.plan().quota;
  return json;
}

Json SeenRun::describe(Move move) const {
  const Run& run = scene_.run;
  Json json{{"move", move_ids[move]}};
  if (!is_legal(run, move)) return json;
  if (move >= first_card_move) {
    const Card card = cards_of(run)[move - first_card_move];
    json["takes"] = id_of(run, card);
    json["price"] = card.price;
    return json;
  }
  // None of these depends on the seed.
  Run after = run;
  commit(after, move);
  json["kills"] = after.tally.kills - run.tally.kills;
  json["gems"] = after.gems - run.gems;
  json["health"] = after.health - run.health;
  return json;
}

Move SeenRun::read_move(const JsonReader& move) const { return move["move"].choice(move_ids); }

}  // namespace ochi::dungeon
