#pragma once

#include <string>
#include <vector>

#include "core/json.hpp"
#include "games/chain/rules/pair.hpp"

// Blobs as letters, and fields as rows of letters from top to bottom.
namespace ochi::chain {

/// Without the empty rows on top.
std::vector<std::string> rows_of(const Field& field);
/// The pivot's first.
std::string letters_of(Pair pair);

Field read_field(const JsonReader& rows);
Pair read_pair(const JsonReader& name);

}  // namespace ochi::chain
