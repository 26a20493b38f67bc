#include "match/row_reader.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace ochi {

void RowReader::read(const JsonReader& rows, const std::function<void(int x, int y, int letter)>& put) const {
  const std::string known = normalised(letters);
  const std::string others = normalised(aliases);
  const std::vector<JsonReader> items = rows.items(most_rows);
  int y = static_cast<int>(items.size());
  for (const JsonReader& row : items) {
    --y;
    const std::string text = normalised(row.string());
    for (int x = 0; x < std::min(static_cast<int>(text.size()), width); ++x) {
      const std::size_t alias = others.find(text[x]);
      const std::size_t letter = known.find(alias == std::string::npos ? text[x] : others[alias | 1]);
      if (letter == std::string::npos) {
        row.fail(fmt::format("has {} in column {}; a cell is one of {}", excerpt(text.substr(x, 1)), x, letters));
      }
      put(x, y, static_cast<int>(letter));
    }
    if (std::ssize(text) != width) row.fail(fmt::format("has {} cells, not {}", text.size(), width));
  }
}

}  // namespace ochi
