#include "games/dungeon/encoding.hpp"

#include "games/dungeon/rules/reach.hpp"
#include "games/dungeon/seen.hpp"

namespace ochi::dungeon {
namespace {

constexpr int card_sorts = static_cast<int>(Card::Sort::stairs) + 1;
constexpr int hero_count = static_cast<int>(callings.size());
constexpr int most_observed_health = 200;
constexpr int most_observed_gems = 10'000;

constexpr PartList observed{std::to_array<Part>({{"things", {kind_count - 1, side, side}},
                                                 {"place", {side, side}},
                                                 {"threatened", {side, side}},
                                                 {"aimed_at", {side, side}},
                                                 {"foe_health", {side, side}},
                                                 {"foe_timer", {side, side}},
                                                 {"next", {kind_count - 1, side}},
                                                 {"hero", {hero_count}},
                                                 {"relics", {relic_count}},
                                                 {"card_sorts", {most_cards, card_sorts}},
                                                 {"card_kinds", {most_cards, relic_count}},
                                                 {"card_prices", {most_cards}},
                                                 {"cursor", {most_cards}},
                                                 {"health"},
                                                 {"full_health"},
                                                 {"power"},
                                                 {"poison"},
                                                 {"charge"},
                                                 {"keys"},
                                                 {"gems"},
                                                 {"multiplier"},
                                                 {"floor"},
                                                 {"quota"},
                                                 {"unrest"},
                                                 {"turns_to_drop"},
                                                 {"ready"},
                                                 {"guide"}})};

void encode_well(const Run& run, std::span<float> out) {
  for (const Cell cell : Each{run.well.filled()})
    out[observed["things"](static_cast<int>(run.well[cell].kind) - 1, cell.y, cell.x)] = 1;
  out[observed["place"](run.place.y, run.place.x)] = 1;
  for (const Cell cell : Each{threatened(run)}) out[observed["threatened"](cell.y, cell.x)] = 1;
  for (const Cell cell : Each{run.aim}) out[observed["aimed_at"](cell.y, cell.x)] = 1;
  for (const Cell cell : Each{run.well.each_once(run.well.foes())}) {
    const Thing foe = run.well[cell];
    out[observed["foe_health"](cell.y, cell.x)] = log_share_of(run.health_of(foe), most_observed_health);
    out[observed["foe_timer"](cell.y, cell.x)] = share_of(int{foe.timer}, foe_of(foe.kind).period);
  }
  for (int x = 0; x < side; ++x) {
    if (run.next[x] != Kind::none) out[observed["next"](static_cast<int>(run.next[x]) - 1, x)] = 1;
  }
  out[observed["floor"]()] = share_of(run.floor, last_floor);
  out[observed["quota"]()] = share_of(run.floor_kills, std::max(run.plan().quota, 1));
  out[observed["unrest"]()] = share_of(run.unrest(), most_unrest);
  out[observed["turns_to_drop"]()] = share_of(run.turns_to_drop, 10);
}

void encode_hero(const Run& run, std::span<float> out) {
  out[observed["hero"](static_cast<int>(run.hero))] = 1;
  for (int relic = 0; relic < relic_count; ++relic)
    out[observed["relics"](relic)] = flag(run.has(static_cast<Relic>(relic)));
  out[observed["health"]()] = share_of(run.health, run.full_health());
  out[observed["full_health"]()] = share_of(run.full_health(), most_observed_health);
  out[observed["power"]()] = share_of(run.power(), 20);
  out[observed["poison"]()] = share_of(run.poison, 10);
  out[observed["charge"]()] = share_of(run.charge, run.full_charge());
  out[observed["keys"]()] = share_of(run.keys, most_keys);
  out[observed["gems"]()] = log_share_of(run.gems, most_observed_gems);
  out[observed["multiplier"]()] = share_of(run.multiplier, 10);
}

}  // namespace

Encoding encoding() { return {observed.parts, move_count}; }

std::span<const Part> SeenRun::parts() const { return observed.parts; }

void SeenRun::encode(std::span<float> out) const {
  std::ranges::fill(out, 0);
  const Run& run = scene_.run;
  if (run.phase != Phase::choosing_hero) {
    encode_well(run, out);
    encode_hero(run, out);
  }
  const Cards cards = cards_of(run);
  for (int index = 0; index < cards.size(); ++index) {
    if (cards[index].is_sold) continue;
    out[observed["card_sorts"](index, static_cast<int>(cards[index].sort))] = 1;
    out[observed["card_kinds"](index, cards[index].which)] = 1;
    out[observed["card_prices"](index)] = log_share_of(cards[index].price, most_observed_gems);
  }
  if (scene_.cursor < cards.size()) out[observed["cursor"](scene_.cursor)] = 1;
  out[observed["ready"]()] = flag(decision().has_value());
  out[observed["guide"]()] = flag(scene_.guide_page > 0);
}

}  // namespace ochi::dungeon
