#include "games/looks.hpp"

namespace ochi {

#define OCHI_GAME(name) \
  namespace name {      \
  const Look& look();   \
  }
#include "games/catalogue.def"
#undef OCHI_GAME

Looks looks() {
  static const std::vector<const Look*> all{
#define OCHI_GAME(name) &name::look(),
#include "games/catalogue.def"
#undef OCHI_GAME
  };
  return all;
}

}  // namespace ochi
