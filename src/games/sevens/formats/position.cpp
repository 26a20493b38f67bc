#include "games/sevens/formats/position.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/sevens/formats/notation.hpp"

namespace ochi::sevens {
namespace {

Hands read_shuffle(const JsonReader& json, House house, int seats) {
  Cards named = 0;
  Hands hands{};
  std::ranges::transform(json.items(seats), hands.begin(),
                         [&](const JsonReader& hand) { return read_set(hand, named); });
  if (named != house.cards()) json.fail(fmt::format("must deal all {} cards", count(house.cards())));
  for (int seat = 0; seat < seats; ++seat) {
    if ((hands[seat] & ~sevens_of_all) == 0) json.fail(fmt::format("leaves seat {} with no cards", seat));
  }
  return hands;
}

Deal read_deal_under_way(const JsonReader& json, House house, int seats, Random& random) {
  json.allow_only({"hands", "table", "turn", "passes_left"});
  Cards named = 0;
  if (const auto laid = json.find("table")) read_laid(*laid, named);
  Hands hands{};
  int given = 0;
  for (const JsonReader& hand : json["hands"].items(seats)) {
    hands[given] = read_set(hand, named);
    if ((hands[given++] & sevens_of_all) != 0) hand.fail("has a seven, and those start on the table");
  }
  if (has(named, joker) && !house.has_joker) json["hands"].fail("has the joker, which is switched off");
  if (given < seats) deal_out(pack & ~sevens_of_all & ~named, given, seats - 1, hands, random);

  Table table = Deal(house, seats, hands).table();
  table.joker_has_left = house.has_joker && !has(named, joker);
  for (int seat = 0; seat < seats; ++seat) {
    if (hands[seat] == 0) json["hands"].fail(fmt::format("leaves seat {} with no cards", seat));
  }
  if (const auto turn = json.find("turn")) table.turn = turn->integer(0, seats - 1);
  if (const auto passes = json.find("passes_left")) {
    int seat = 0;
    for (const JsonReader& left : passes->items(seats)) {
      table.chairs[seat++].passes_left = static_cast<std::uint8_t>(left.integer(0, house.passes));
    }
  }
  return {table, hands};
}

}  // namespace

Opening read_position(std::string_view text, House house, int seats, Random& random) {
  const JsonReader json = JsonReader::parse(text);
  const auto deals = json.find("deals");
  if (!deals) return {read_deal_under_way(json, house, seats, random)};
  json.allow_only({"deals"});
  Opening opening;
  for (const JsonReader& deal : deals->items(most_deals)) opening.shuffles.push_back(read_shuffle(deal, house, seats));
  return opening;
}

std::string write_position(const Shuffles& shuffles, int seats) {
  Json deals = Json::array();
  for (const Hands& hands : shuffles) {
    Json& deal = deals.emplace_back(Json::array());
    for (int seat = 0; seat < seats; ++seat) deal.push_back(names_of(hands[seat]));
  }
  return to_line({{"deals", deals}});
}

}  // namespace ochi::sevens
