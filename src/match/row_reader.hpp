#pragma once

#include <functional>
#include <string_view>

#include "core/json.hpp"

namespace ochi {

/// Reads a field as people type it: a list of rows from the top, with a letter for each cell, in either case.
struct RowReader {
  int width;
  int most_rows;
  /// As messages show them.
  std::string_view letters;
  /// Pairs of what other programs write, and the letter that it stands for.
  std::string_view aliases{};

  /// Calls `put` with each cell's column, its row from the floor, and its letter's place in `letters`.
  void read(const JsonReader& rows, const std::function<void(int x, int y, int letter)>& put) const;
};

}  // namespace ochi
