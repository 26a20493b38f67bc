#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"
#include "games/sixball/rules/cluster.hpp"

// Wells and pieces as text: rows from top to bottom, each ball a letter of RBGPY in its half-ball column.
namespace ochi::sixball {

inline constexpr std::array<std::string_view, 2> side_names{"left", "right"};
constexpr std::string_view name_of(Side side) { return side_names[side == Side::right ? 1 : 0]; }

Well read_well(const JsonReader& rows);
Piece read_piece(const JsonReader& colours);
Side read_side(const JsonReader& name);
/// `x` and `turn` are members of `position`.
Placement read_placement(const JsonReader& position, const JsonReader& lean);

/// Leaves out empty top rows.
std::vector<std::string> rows_of(const Well& well);
std::string letters_of(const Piece& piece);

}  // namespace ochi::sixball
