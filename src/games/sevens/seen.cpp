#include "games/sevens/seen.hpp"

#include <nlohmann/json.hpp>

#include "games/sevens/formats/notation.hpp"

namespace ochi::sevens {

std::optional<int> SeenTable::decision() const {
  return scene_.chooser ? std::optional(scene_.sitting.turns) : std::nullopt;
}

std::vector<Move> SeenTable::legal_moves() const { return scene_.known.table.moves(scene_.known.hand); }

bool SeenTable::steer(Move move, Inputs& inputs) const {
  if (!scene_.chooser || !scene_.known.table.allows(move, scene_.known.hand)) return false;
  const BoardPoint point = point_on(scene_.chooser->way_to(move));
  inputs.push_back({Input::Kind::pointer_down, 0, point});
  inputs.push_back({Input::Kind::pointer_up, 0, point});
  return true;
}

Json SeenTable::describe() const {
  const auto& [table, history, seat, hand] = scene_.known;
  Json players = Json::array();
  for (int each = 0; each < table.seats; ++each) {
    const Chair& chair = table.chairs[each];
    players.push_back({{"cards", chair.cards},
                       {"passes_left", chair.passes_left},
                       {"place", chair.is_playing() ? Json() : Json(chair.place)},
                       {"out", chair.is_out},
                       {"points", scene_.sitting.tallies[each].points}});
  }
  Json turns = Json::array();
  for (const Turn& turn : history) {
    Json entry = describe(turn.move);
    entry["seat"] = turn.seat;
    if (turn.holder != Turn::none) entry["holder"] = turn.holder;
    if (turn.partner != Turn::none) entry["partner"] = name_of(turn.partner);
    turns.push_back(std::move(entry));
  }
  const House& house = table.house;
  return {{"hand", names_of(hand)},
          {"table", names_of(table.laid)},
          {"open", names_of(table.rows().open())},
          {"turn", table.turn},
          {"players", players},
          {"history", turns},
          {"joker_in_play", house.has_joker && !table.joker_has_left},
          {"deal", scene_.sitting.deal + 1},
          {"deals", scene_.sitting.deals},
          {"rules",
           {{"passes", house.passes},
            {"joker", house.has_joker},
            {"joker_open", house.joker_needs_opening},
            {"joker_pair", house.joker_takes_partner},
            {"joker_foul", house.joker_finish_is_foul},
            {"tunnel", house.has_tunnel}}}};
}

Json SeenTable::describe(Move move) const {
  if (move == pass) return {{"pass", true}};
  return {{is_plain(move) ? "card" : "joker", name_of(place_of(move))}};
}

Move SeenTable::read_move(const JsonReader& move) const {
  move.allow_only({"card", "joker", "pass"});
  if (move.members().size() != 1) move.fail("must have exactly one of card, joker and pass");
  if (const auto passes = move.find("pass")) {
    if (!passes->boolean()) passes->fail("must be true");
    return pass;
  }
  const auto place = move.find("joker");
  const JsonReader name = place ? *place : move["card"];
  const Card card = read_card(name);
  if (card == joker) name.fail(R"(cannot be JOKER; name its place, as in {"joker": "H9"})");
  return place ? joker_on(card) : card;
}

}  // namespace ochi::sevens
