#include "games/match3/rules/lines.hpp"

namespace ochi::match3 {
namespace {

template <class Find>
auto for_any_wild_kind(const Field& field, Find find) {
  decltype(find(field)) found;
  for (int kind = 1; kind <= wild_kinds; ++kind) {
    Field tamed = field;
    tamed.put(field.cubes(), {kind});
    found = found | find(tamed);
  }
  return found;
}

}  // namespace

Lines wild_lines(const Field& field) { return for_any_wild_kind(field, plain_lines); }

Swaps wild_swaps(const Field& field) {
  return for_any_wild_kind(field, [](const Field& tamed) { return plain_swaps(tamed); });
}

}  // namespace ochi::match3
