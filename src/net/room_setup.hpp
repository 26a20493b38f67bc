#pragma once

#include "net/messages.hpp"

// What a room's choices mean, to the server and to its clients alike.
namespace ochi::net {

/// Throws an Error unless the game offers it online.
const Mode& find_online_mode(const Game& game, std::string_view id);
/// Those that the server runs. The one that thinks longest would hold up every other match.
std::vector<const Bot*> online_cpus(const Game& game);
/// A table for more than two counts its own deals.
inline bool has_rounds(const Mode& mode) { return mode.most_seats == 2; }

/// Those of a player's options that give a head start.
Options handicaps_of(const Sit& sit, std::string_view mode, Catalogue catalogue);

/// The match that the room would play now, without a seed. An empty seat has an empty label.
Setup setup_of(const RoomState& room, Catalogue catalogue);
/// Throws an Error that names a choice which the room cannot have.
void check_room(const RoomState& room, Catalogue catalogue);

}  // namespace ochi::net
