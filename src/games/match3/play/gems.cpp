#include "games/match3/play/gems.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "games/match3/rules/cascade.hpp"
#include "games/match3/rules/deal.hpp"

namespace ochi::match3 {
namespace {

void report_gems(const Exchange& exchange, Happening happening, const Field& field, Bits cells) {
  for_each_cell(cells, [&](Cell cell) { exchange.report(happening, {cell.index(), field.at(cell).code()}); });
}

}  // namespace

Bits Gems::cells_where(auto is_so) const {
  Bits cells = 0;
  for (int index = 0; index < cell_count; ++index) cells |= Bits{is_so(motions_[index])} << index;
  return cells;
}

bool Gems::is_at_rest() const {
  return slide_.is_over() && std::ranges::count(waves_, Wave::Stage::unused, &Wave::stage) == std::ssize(waves_);
}

Bits Gems::resting() const {
  if (is_at_rest()) return all_cells;
  return cells_where([](const Motion& motion) { return motion.lift == 0 && motion.wave == no_wave; });
}

// No gem has less lift than the one beneath, so the top one tells.
Bits Gems::falling_columns() const {
  Bits columns = 0;
  for (int x = 0; x < board_size; ++x) columns |= motion({x, board_size - 1}).lift > 0 ? column_bits(x) : 0;
  return columns;
}

Field Gems::standing() const {
  return field_.only(cells_where([](const Motion& motion) { return motion.wave == no_wave; }));
}

std::optional<int> Gems::free_wave() const {
  const auto* found = std::ranges::find(waves_, Wave::Stage::unused, &Wave::stage);
  return found == waves_.end() ? std::nullopt : std::optional(static_cast<int>(found - waves_.begin()));
}

bool Gems::try_swap(Swap swap, const Exchange& exchange) {
  if (!slide_.is_over() || !free_wave() || !swaps().contains(swap)) return false;
  match3::exchange(field_, swap);
  std::iota(sources_.begin(), sources_.end(), 0);
  std::swap(sources_[swap.first().index()], sources_[swap.second().index()]);
  slide_ = {0, swap_ticks};
  sliding_swap_ = swap.number;
  exchange.report(Happening::swapped);
  return true;
}

bool Gems::petrify(Form blocker, Random& random, const Exchange& exchange) {
  const Bits place = slide_.is_over() ? pick_cells(field_.plain() & resting(), 1, random) : 0;
  field_.put(place, {0, blocker});
  report_gems(exchange, Happening::petrified, field_, place);
  return place != 0;
}

void Gems::shuffle(Random& random) {
  const std::optional<Shuffle> shuffle = shuffled(field_, specials_, random);
  if (!shuffle) return replace();
  field_ = shuffle->field;
  sources_ = shuffle->sources;
  slide_ = {0, shuffle_ticks};
}

void Gems::replace() {
  waves_[0] = {Wave::Stage::replacing, 0, {0, blast_ticks}};
  motions_.fill({.lift = 0, .speed = 0, .wave = 0});
}

void Gems::pour(Random& random) {
  field_ = deal(random);
  for_each_cell(all_cells,
                [&](Cell cell) { motions_[cell.index()] = {board_size + spawn_gap * (cell.y + 2 * cell.x), 0}; });
  waves_[0] = {Wave::Stage::falling, 0, {}, all_cells};
}

Popped Gems::alter(const Field& changed, Bits destroyed, const Exchange& exchange) {
  Bits differing = 0;
  for (std::size_t plane = 0; plane < field_.planes.size(); ++plane)
    differing |= field_.planes[plane] ^ changed.planes[plane];
  report_gems(exchange, Happening::made, changed, differing);
  field_ = changed;
  const Popped popped{field_, {.gone = destroyed}};
  begin_pop(0, popped, exchange);
  waves_[0].pop.length = blast_ticks;
  return popped;
}

void Gems::tick(Random& supply, const Exchange& exchange, std::vector<Popped>& popped) {
  if (is_at_rest()) return;
  drop(exchange);
  if (!slide_.is_over()) {
    ++slide_.done;
    if (slide_.is_over()) finish_slide(exchange, popped);
    return;
  }
  for (int wave = 0; wave < std::ssize(waves_); ++wave) advance_wave(wave, supply, exchange, popped);
}

void Gems::finish_slide(const Exchange& exchange, std::vector<Popped>& popped) {
  const Swap swap{std::exchange(sliding_swap_, no_swap)};
  const std::optional<int> wave = free_wave();
  if (swap.number == no_swap || !wave) return;
  Field field = standing();
  const Clear clear = clear_after(field, swap, specials_, resting());
  popped.push_back({field, clear, 1, swap});
  begin_pop(*wave, popped.back(), exchange);
}

// The gems stay in the field, and hold up those above, until they have popped.
void Gems::begin_pop(int wave, const Popped& popped, const Exchange& exchange) {
  const Clear& clear = popped.clear;
  waves_[wave] = {Wave::Stage::popping, popped.round, {0, clear.fired != 0 ? blast_ticks : pop_ticks}};
  Field after = popped.field;
  apply(after, clear);
  for_each_cell(clear.gone | clear.cracked, [&](Cell cell) {
    const bool pops = (clear.holes() & cell.bit()) != 0;
    field_.put(cell.bit(), (pops ? popped.field : after).at(cell));
    if (pops) motions_[cell.index()].wave = wave;
  });
  report_gems(exchange, Happening::fired, popped.field, clear.fired);
  report_gems(exchange, Happening::made, after, clear.made.filled());
  report_gems(exchange, Happening::cracked, after, clear.cracked);
  if (const Bits cubes = clear.fired & popped.field.cubes()) {
    Bits blasted = 0;
    for_each_cell(clear.fired & ~cubes, [&](Cell cell) { blasted |= blast_of(popped.field.at(cell).form, cell); });
    for_each_cell(clear.gone & popped.field.coloured() & (clear.fired | ~blasted),
                  [&](Cell cell) { exchange.report(Happening::zapped, {cell.index(), first_cell(cubes).index()}); });
  }
}

void Gems::advance_wave(int wave, Random& supply, const Exchange& exchange, std::vector<Popped>& popped) {
  Wave& own = waves_[wave];
  if (own.stage == Wave::Stage::unused) return;
  if (own.stage != Wave::Stage::falling) {
    ++own.pop.done;
    if (!own.pop.is_over()) return;
    const Bits holes = cells_where([&](const Motion& motion) { return motion.wave == wave; });
    report_gems(exchange, Happening::burst, field_, holes);
    if (own.stage == Wave::Stage::replacing) return pour(supply);
    close_gaps(holes, supply);
    own.stage = Wave::Stage::falling;
    for_each_cell(holes, [&](Cell cell) { own.columns |= column_bits(cell.x); });
  } else if ((own.columns & falling_columns()) == 0) {
    const Lines lines = lines_of(field_.only(resting()), specials_);
    if (lines.empty()) {
      own = {};
      return;
    }
    const Field field = standing();
    popped.push_back({field, clear_lines(field, lines, 0, specials_), own.round + 1});
    begin_pop(wave, popped.back(), exchange);
  }
}

void Gems::close_gaps(Bits holes, Random& supply) {
  field_.remove(holes);
  fall(field_);
  refill(field_, supply);
  for (int x = 0; x < board_size; ++x) {
    const std::span column = std::span(motions_).subspan(Cell{x, 0}.index(), board_size);
    int kept = 0;
    for (int y = 0; y < board_size; ++y) {
      if ((holes & Cell{x, y}.bit()) != 0) continue;
      column[kept] = column[y];
      column[kept].lift += y - kept;
      ++kept;
    }
    for (int y = kept; y < board_size; ++y) {
      column[y] = {std::max(Fixed(board_size - kept), y > 0 ? column[y - 1].lift : 0) + spawn_gap, 0};
    }
  }
}

void Gems::drop(const Exchange& exchange) {
  for_each_cell(falling_columns(), [&](Cell cell) {
    const int index = cell.index();
    Motion& motion = motions_[index];
    if (motion.lift == 0) return;
    const Motion beneath = cell.y > 0 ? motions_[index - 1] : Motion();
    motion.speed = std::min(motion.speed + gravity, top_speed);
    motion.lift -= motion.speed;
    if (motion.lift > beneath.lift) return;
    motion.lift = beneath.lift;
    motion.speed = beneath.speed;
    if (motion.lift == 0) exchange.report(Happening::landed, {index});
  });
}

Gems Gems::in_sight() const {
  Gems seen = *this;
  for_each_cell(~resting(), [&](Cell cell) {
    if (motion(cell).lift + cell.y >= board_size) seen.field_.remove(cell.bit());
  });
  return seen;
}

const char* Gems::broken_invariant() const {
  if (field_.filled() != all_cells) return "the board has a hole";
  for (int index = 0; index < cell_count; ++index) {
    const Fixed least = Cell::numbered(index).y > 0 ? motions_[index - 1].lift : 0;
    if (motions_[index].lift < least) return "a gem overlaps the one beneath";
    if (is_at_rest() && (motions_[index].lift != 0 || motions_[index].wave != no_wave)) return "a gem moves in no wave";
  }
  if (is_at_rest() && !lines_of(field_, specials_).empty()) return "a line is left standing";
  return nullptr;
}

}  // namespace ochi::match3
