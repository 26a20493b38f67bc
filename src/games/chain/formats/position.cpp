#include "games/chain/formats/position.hpp"

#include "games/chain/formats/notation.hpp"
#include "games/chain/play/tuning.hpp"

namespace ochi::chain {
namespace {

Position read_json(const JsonReader& json) {
  json.allow_only({"field", "pairs", "waiting"});
  Position position;
  if (const auto field = json.find("field")) position.field = read_field(*field);
  if (const auto pairs = json.find("pairs"))
    std::ranges::transform(pairs->items(Position::most_pairs), std::back_inserter(position.pairs), read_pair);
  if (const auto waiting = json.find("waiting")) position.nuisance_waiting = waiting->integer(0, most_nuisance_waiting);
  return position;
}

}  // namespace

std::vector<Position> read_positions(std::string_view text) {
  if (is_json_object(text)) return {read_json(JsonReader::parse(text))};
  const Link link = read_link(text);
  std::vector<Position> positions;
  Field field = link.field;
  for (std::span rest = link.turns;; rest = rest.subspan(1)) {
    positions.push_back({field, {}});
    for (const Link::Turn& turn : rest.first(std::min<std::size_t>(rest.size(), Position::most_pairs)))
      positions.back().pairs.push_back(turn.pair);
    const std::optional<Placement> placement = rest.empty() ? std::nullopt : rest.front().placement;
    if (!placement) return positions;
    field = settled(field);
    resolve(field);
    place(field, rest.front().pair, *placement);
  }
}

std::string link_to(const Position& position) {
  Link link{position.field};
  for (const Pair pair : position.pairs) link.turns.push_back({pair});
  return write_link(link);
}

Position position_of(const Scene& scene) { return {scene.field, scene.pairs_in_sight()}; }

}  // namespace ochi::chain
