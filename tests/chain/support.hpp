#pragma once

#include <nlohmann/json.hpp>

#include "games/chain/formats/notation.hpp"
#include "games/chain/seen.hpp"
#include "support/table.hpp"

namespace ochi::chain {

using Rows = std::vector<std::string>;

inline Field field_of(const Rows& rows) { return read_field(JsonReader::parse(to_line(rows))); }

inline std::string position(const Rows& rows, const Rows& pairs, int waiting = 0) {
  return to_line({{"field", rows}, {"pairs", pairs}, {"waiting", waiting}});
}

inline Field random_field(Random& random) {
  Field field;
  const int colours = random.between(2, colour_count);
  for (int blob = random.below(110); blob > 0; --blob)
    field.stack(random.below(field_width), random.percent(10) ? Blob::nuisance : colour_at(random.below(colours)));
  return field;
}

/// Rows of nuisance under the rows that are given, in the columns that have a `#` in `columns`.
inline Rows on_towers(Rows rows, const std::string& columns, int height) {
  rows.insert(rows.end(), height, columns);
  return rows;
}

class Table : public MatchTable<SeenField, Button> {
 public:
  explicit Table(const std::string& mode, const std::string& start = "", const std::vector<std::string>& options = {},
                 const std::string& players = "")
      : MatchTable({"chain", mode, players, options, start}) {}

  Pose pose() const { return scene().pair.pose(); }
  /// Soft-drops the pair, and plays its turn out.
  void drop(int seat = 0) {
    const int pairs = scene(seat).tally.pairs;
    press(Button::soft_drop, seat);
    while (scene(seat).tally.pairs == pairs) run(1);
    release(Button::soft_drop, seat);
  }
};

}  // namespace ochi::chain
