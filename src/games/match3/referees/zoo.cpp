#include "games/match3/referees/zoo.hpp"

namespace ochi::match3 {
namespace {

constexpr int gain_per_animal = 420;
constexpr int gain_per_board = Gauge::full / 4;
/// The drain also grows with time, or a player could stay at one level for ever.
constexpr int ticks_per_step_of_drain = 20 * ticks_per_second;

}  // namespace

int Zoo::worth_of(const Popped& popped) const {
  const Lines lines = plain_lines(popped.field.only(popped.clear.gone & popped.field.of_kind(lucky)));
  return popped.clear.worth + clear_lines(popped.field, lines, 0, specials).worth;
}

bool Zoo::grant_hint(bool is_requested) {
  if (!is_requested || hints == 0) return false;
  --hints;
  return true;
}

void Zoo::on_tick(const Context& context) {
  if (!is_complete()) gauge.drain(context, 6 + stage + context.ticks / ticks_per_step_of_drain);
}

void Zoo::on_clear(const Context& context, const Popped& popped) {
  gauge.fill(gain_per_animal * popped.gem_count());
  for (int kind = 1; kind <= kind_count; ++kind) {
    int& count = caught[kind - 1];
    if (count >= quota()) continue;
    count = std::min(count + popped.count_of(kind), quota());
    if (count == quota()) context.report(Happening::quota_met, {kind});
  }
}

void Zoo::on_rest(const Context& context) {
  if (is_complete()) {
    ++stage;
    caught = {};
    lucky = 1 + (lucky + context.luck.below(kind_count - 1)) % kind_count;
    gauge.fill(gain_per_board);
    context.gems.replace();
  } else if (gauge.is_empty()) {
    context.lose();
  }
}

void Zoo::on_dead_board(const Context& context) {
  context.tallies[0].earn(dead_board_bonus * stage);
  gauge.fill(gain_per_board);
  context.report(Happening::dead_board, {dead_board_bonus * stage});
  context.gems.replace();
}

void Zoo::list(Entries& entries) {
  entries.number("gauge", gauge.left, 0, Gauge::full);
  entries.number("level", stage, 1, 9999);
  entries.numbers("caught", caught, 0, 99'999);
  entries.number("lucky", lucky, 1, kind_count);
  entries.number("hints", hints, 0, 3);
}

}  // namespace ochi::match3
