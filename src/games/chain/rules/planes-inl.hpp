// Pops and falls, for any way of laying sets of cells out in vectors. It is included once for each instruction set,
// inside its namespace, after a layout's `from_right`, `from_left`, `where_floor_is_set` and `any`.

template <class Set>
HWY_INLINE Set from_below(Set cells) {
  return cells >> 1;
}
template <class Set>
HWY_INLINE Set from_above(Set cells) {
  return cells + cells;
}

/// Pairs of neighbours that have one colour, each marked at its upper or its left cell. All colours are found at once.
template <class Set>
struct Joints {
  Set down;
  Set right;

  HWY_INLINE Set ends() const { return down | from_above(down) | right | from_left(right); }
  HWY_INLINE Joints touching(Set cells) const {
    return {down & (cells | from_below(cells)), right & (cells | from_right(cells))};
  }
  HWY_INLINE Joints within(Set cells) const {
    return {down & cells & from_below(cells), right & cells & from_right(cells)};
  }

  /// Blobs with at least two joints.
  HWY_INLINE Set middles() const {
    const Set up = from_above(down);
    const Set left = from_left(right);
    return (up & down) | (left & right) | ((up | down) & (left | right));
  }

  /// A group of four has a blob with three joints, or two joined blobs with two each. Any other blob of it is next
  /// to such a one.
  HWY_INLINE Set popping() const {
    const Set up = from_above(down);
    const Set left = from_left(right);
    const Set threes = ((up & down) & (left | right)) | ((left & right) & (up | down));
    return touching(threes | within(middles()).ends()).ends();
  }
};

template <class Set>
struct Planes {
  Set a;
  Set b;
  Set c;

  HWY_INLINE Joints<Set> joints() const {
    const Set coloured = (b | c) & rows_below(shown_rows);
    return {coloured & ~((a ^ from_below(a)) | (b ^ from_below(b)) | (c ^ from_below(c))),
            coloured & ~((a ^ from_right(a)) | (b ^ from_right(b)) | (c ^ from_right(c)))};
  }

  HWY_INLINE Set with_nuisance(Set popped) const {
    const Set beside = from_below(popped) | from_above(popped) | from_left(popped) | from_right(popped);
    return popped | (beside & a & ~(b | c) & rows_below(shown_rows));
  }

  /// Closes the highest gap of each column.
  HWY_INLINE void fall_once(Set& gaps) {
    const Set less = gaps - 1;
    // In a column with no gap this is all rows, the floor too.
    const Set over_gap = less & ~gaps;
    const Set falling = over_gap & ~where_floor_is_set(over_gap);
    gaps &= less;
    a += a & falling;
    b += b & falling;
    c += c & falling;
  }

  HWY_INLINE Planes without(Set gone) const {
    Planes rest{a & ~gone, b & ~gone, c & ~gone};
    // Three rounds are nearly always enough, and cost less than a branch that is guessed wrong.
    for (int round = 0; round < 3; ++round) rest.fall_once(gone);
    while (any(gone)) rest.fall_once(gone);
    return rest;
  }
};
