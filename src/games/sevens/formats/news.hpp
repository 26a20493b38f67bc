#pragma once

#include <string>
#include <variant>

#include "games/sevens/play/scene.hpp"

// What the server tells one viewer of a table.
namespace ochi::sevens {

struct DealNews {
  /// The viewer's.
  Cards hand = 0;
  /// By seat, without the sevens.
  std::array<int, max_seats> counts{};
  SevenHolders seven_holders{};
};

struct MoveNews {
  Move move = pass;
  /// By seat: the cards that it brought to light.
  Hands shown{};
};

using TableNews = std::variant<DealNews, MoveNews>;

/// Empty where the tick's events hold neither a deal nor a move.
std::string write_news(const Scene& scene, std::span<const Event> events);
TableNews read_news(const JsonReader& json, int seats);

}  // namespace ochi::sevens
