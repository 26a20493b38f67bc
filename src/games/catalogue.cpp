#include "games/catalogue.hpp"

namespace ochi {

#define OCHI_GAME(name) \
  namespace name {      \
  const Game& game();   \
  }
#include "games/catalogue.def"
#undef OCHI_GAME

Catalogue catalogue() {
  static const std::vector<const Game*> games{
#define OCHI_GAME(name) &name::game(),
#include "games/catalogue.def"
#undef OCHI_GAME
  };
  return games;
}

}  // namespace ochi
