#pragma once

#include "ochimono/online/visit.hpp"

// The screens of online play. The lobby owns the visit and keeps it going; the others lie on top of it.
namespace ochi {

std::unique_ptr<Screen> lobby_screen(Shell& shell, const Arrival& arrival = {});
std::unique_ptr<Screen> ratings_screen(Shell& shell, Visit& visit, const Game& game);
std::unique_ptr<Screen> room_screen(Shell& shell, Visit& visit);
std::unique_ptr<Screen> room_rules_screen(Shell& shell, Visit& visit);
/// For the client's present match.
std::unique_ptr<Screen> online_play_screen(Shell& shell, Visit& visit);

/// An overlay that asks for a new nickname.
std::unique_ptr<Screen> nickname_screen(Shell& shell, Visit& visit);

}  // namespace ochi
