#pragma once

#include <string>
#include <vector>

namespace ochi::cli {

using Table = std::vector<std::vector<std::string>>;

/// To standard output, in columns.
void print_table(const Table& rows);

}  // namespace ochi::cli
