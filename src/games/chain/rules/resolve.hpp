#pragma once

#include <span>

#include "games/chain/rules/field.hpp"
#include "games/chain/rules/scoring.hpp"

// Pops and falls.
namespace ochi::chain {

inline constexpr int longest_chain = 19;
/// So many fields stay in the nearest cache.
inline constexpr int largest_batch = 256;

/// One link of a chain.
struct Pop {
  /// With the nuisance.
  Cells gone;
  /// The coloured ones.
  int blobs = 0;
  /// That of the colours and of all groups.
  int bonus = 0;
};

struct Outcome {
  int chain = 0;
  int score = 0;

  friend bool operator==(Outcome, Outcome) = default;
};

/// What pops now, if anything. Blobs may hang in the air.
Pop find_pop(const Field& field);

/// Plays out the chain of each settled field, and leaves what remains of it. Many at once go faster.
void resolve_all(std::span<Field> fields, std::span<Outcome> outcomes);

/// Link by link, going on from a chain so far. Blobs that hang in the air stay there until something pops.
inline Outcome play_out(Field& field, Outcome so_far = {}) {
  for (Pop pop = find_pop(field); pop.blobs > 0; pop = find_pop(field)) {
    so_far.score += link_points(++so_far.chain, pop.blobs, pop.bonus);
    field.remove(pop.gone);
    field = settled(field);
  }
  return so_far;
}

inline Outcome resolve(Field& field) {
  Outcome outcome;
  resolve_all({&field, 1}, {&outcome, 1});
  return outcome;
}

}  // namespace ochi::chain
