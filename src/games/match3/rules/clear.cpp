#include "games/match3/rules/clear.hpp"

#include <algorithm>

namespace ochi::match3 {
namespace {

/// The lines that share gems with the one that starts first.
Lines first_group(Lines lines) {
  Lines group = lines.across != 0 ? Lines{first_bit(lines.across), 0} : Lines{0, first_bit(lines.upright)};
  for (Bits cells = 0; cells != group.cells();) {
    cells = group.cells();
    group = {lines.across & (cells | cells >> board_size | cells >> 2 * board_size),
             lines.upright & (cells | cells >> 1 | cells >> 2)};
  }
  return group;
}

Form form_made(int longest, bool is_crossed, Specials specials) {
  if (specials != Specials::arcade) return specials == Specials::wild && longest >= 5 ? Form::wild : Form::empty;
  return longest >= 6   ? Form::nova
         : longest == 5 ? Form::cube
         : is_crossed   ? Form::star
         : longest == 4 ? Form::flame
                        : Form::empty;
}

/// With the cells to either side.
Bits widened(Bits cells) { return cells | moved<1, 0>(cells) | moved<-1, 0>(cells); }
Bits heightened(Bits cells) { return cells | moved<0, 1>(cells) | moved<0, -1>(cells); }

}  // namespace

Bits blast_of(Form form, Cell cell) {
  if (form == Form::flame) return widened(heightened(cell.bit()));
  if (form == Form::star) return row_bits(cell.y) | column_bits(cell.x);
  return heightened(row_bits(cell.y)) | widened(column_bits(cell.x));
}

void clear_large_groups(const Field& field, Lines lines, Bits swapped, Specials specials, Clear& clear) {
  while (!lines.empty()) {
    const Lines group = first_group(lines);
    lines = {lines.across & ~group.across, lines.upright & ~group.upright};
    int longest = 2;
    Lines longest_starts;
    for (Lines starts = group; !starts.empty();
         starts = {starts.across & starts.across >> board_size, starts.upright & starts.upright >> 1}) {
      longest_starts = starts;
      ++longest;
    }
    clear.worth += std::popcount(group.cells()) - 2;
    clear.longest = std::max(clear.longest, longest);

    const Bits crossings = group.across_cells() & group.upright_cells();
    const Form form = form_made(longest, crossings != 0, specials);
    if (form == Form::empty) continue;
    const int half = (longest - 1) / 2;
    const Bits middles = longest_starts.across << half * board_size | longest_starts.upright << half;
    const Bits place = first_bit((swapped & group.cells()) != 0 ? swapped & group.cells()
                                 : crossings != 0               ? crossings
                                                                : middles);
    clear.made.put(place, {form == Form::cube ? 0 : field.at(first_cell(place)).kind, form});
  }
}

// A cube that a blast reaches clears the kind of the gem that set it off.
void set_off_specials(const Field& field, Clear& clear) {
  const Bits gems = field.filled() & ~field.blockers();
  const int gems_before = std::popcount(clear.gone & gems);
  while (const Bits waiting = clear.gone & field.powered() & ~clear.fired) {
    const Cell cell = first_cell(waiting);
    const Gem gem = field.at(cell);
    const Bits blast = blast_of(gem.form, cell) & field.filled();
    const Bits cubes = blast & field.cubes() & ~clear.fired;
    clear.fired |= cell.bit() | cubes;
    clear.gone |= blast | (cubes != 0 ? field.of_kind(gem.kind) : 0);
  }
  clear.worth += std::popcount(clear.gone & gems) - gems_before;
}

Clear clear_by_cube(Field& field, Swap swap) {
  Clear clear{.fired = field.cubes() & swap.cells()};
  if (clear.fired == swap.cells()) {
    clear.gone = field.filled();
  } else {
    const Gem other = field.at(first_cell(swap.cells() & ~clear.fired));
    const Bits kin = field.of_kind(other.kind);
    if (other.form == Form::flame || other.form == Form::star) field.put(kin & field.plain(), other);
    clear.gone = clear.fired | kin;
  }
  clear.worth = std::max(std::popcount(clear.gone & ~field.blockers()) - 2, 1);
  set_off_specials(field, clear);
  knock_blockers(field, clear);
  return clear;
}

}  // namespace ochi::match3
