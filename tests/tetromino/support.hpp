#pragma once

#include <nlohmann/json.hpp>

#include "games/tetromino/formats/notation.hpp"
#include "games/tetromino/seen.hpp"
#include "support/table.hpp"

namespace ochi::tetromino {

using Rows = std::vector<std::string>;

inline Stack stack_of(const Rows& rows) { return read_stack(JsonReader::parse(to_line(rows))); }

inline std::string position(const Rows& rows, const std::string& pieces, int waiting = 0) {
  return to_line({{"field", rows}, {"pieces", pieces}, {"waiting", waiting}});
}

/// With no full row.
inline Field scattered_field(Random& random, int height) {
  Field field;
  const int density = random.between(8, 55);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < field_width; ++x) field.rows[y] |= random.percent(density) ? 1 << x : 0;
    field.rows[y] &= ~(1 << random.below(field_width));
  }
  return field;
}

class Table : public MatchTable<SeenField, Button> {
 public:
  explicit Table(const std::string& mode, const std::string& start = "", const std::vector<std::string>& options = {},
                 const std::string& players = "")
      : MatchTable({"tetromino", mode, players, options, start}) {}

  Pose pose() const { return scene().piece.pose(); }
  void land() {
    while (!scene().piece.is_grounded(scene().field())) tap({Button::soft_drop});
  }
};

}  // namespace ochi::tetromino
