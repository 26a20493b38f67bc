#include "games/sevens/formats/news.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/sevens/formats/notation.hpp"

namespace ochi::sevens {
namespace {

std::vector<JsonReader> exactly(int wanted, const JsonReader& list) {
  std::vector<JsonReader> items = list.items(wanted);
  if (std::ssize(items) < wanted) list.fail(fmt::format("must have {} items", wanted));
  return items;
}

Json deal_news(const Scene& scene) {
  const Table& table = scene.known.table;
  Json counts = Json::array();
  for (int seat = 0; seat < table.seats; ++seat) counts.push_back(table.chairs[seat].cards);
  return {{"hand", names_of(scene.known.hand)}, {"cards", counts}, {"sevens", scene.sitting.seven_holders}};
}

}  // namespace

std::string write_news(const Scene& scene, std::span<const Event> events) {
  Hands shown{};
  bool has_move = false;
  for (const Event& event : events) {
    const auto what = static_cast<Happening>(event.kind);
    if (what == Happening::shuffled) return to_line(deal_news(scene));
    has_move |= what < Happening::shuffled;
    if (what <= Happening::spilled && what != Happening::joker_taken) {
      shown[event.seat] |= only(what == Happening::joker_laid ? joker : event.values[0]);
    }
  }
  if (!has_move) return {};
  Json cards = Json::array();
  for (int seat = 0; seat < scene.known.table.seats; ++seat) cards.push_back(names_of(shown[seat]));
  const History& history = scene.known.history;
  return to_line({{"move", history[history.size() - 1].move}, {"shown", cards}});
}

TableNews read_news(const JsonReader& json, int seats) {
  Cards named = sevens_of_all;
  if (const auto move = json.find("move")) {
    MoveNews news{move->integer(0, pass)};
    std::ranges::transform(exactly(seats, json["shown"]), news.shown.begin(),
                           [&](const JsonReader& cards) { return read_set(cards, named); });
    return news;
  }
  DealNews news{read_set(json["hand"], named)};
  const int longest_hand = count(pack) / seats + 1;
  std::ranges::transform(exactly(seats, json["cards"]), news.counts.begin(),
                         [&](const JsonReader& cards) { return cards.integer(1, longest_hand); });
  std::ranges::transform(exactly(suit_count, json["sevens"]), news.seven_holders.begin(),
                         [&](const JsonReader& seat) { return seat.integer(0, seats - 1); });
  return news;
}

}  // namespace ochi::sevens
