#include "games/sevens/formats/position.hpp"

#include <fmt/format.h>

#include "games/sevens/formats/notation.hpp"

namespace ochi::sevens {

Deal read_position(std::string_view text, House house, int seats, Random& random) {
  const JsonReader json = JsonReader::parse(text);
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

}  // namespace ochi::sevens
