#pragma once

#include <span>
#include <vector>

#include "games/chain/bot/weights.hpp"
#include "games/chain/rules/resolve.hpp"

namespace ochi::chain {

/// Judges quiet fields, mostly by the chain that each could be made to fire. The chains of all are played out together.
class Judge {
 public:
  explicit Judge(const Weights& weights) : weights_(&weights) {}

  /// Adds each field's worth to its value.
  void add_worth(std::span<const Field> fields, std::span<int> values);

 private:
  /// Blobs of one colour, dropped into one column of a field.
  struct Probe {
    int field;
    int x;
    Blob colour;
  };

  void add_probes(const Field& field, int index);
  int worth_of_chain(const Field& field, const Probe& probe, int keys, int links, const Field& rest) const;

  const Weights* weights_;
  std::vector<Probe> probes_;
  std::vector<Field> trials_;
  std::vector<Outcome> outcomes_;
  std::vector<int> best_;
};

}  // namespace ochi::chain
