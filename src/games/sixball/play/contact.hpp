#pragma once

#include "core/fixed.hpp"
#include "games/sixball/rules/cluster.hpp"

namespace ochi::sixball {

/// How many rows above its cells a cluster, held `sideways` columns off them, really touches the pile or the floor.
Fixed contact_lift(const Cells& balls, const Cluster& cluster, Fixed sideways);

int lowest_row(const Cluster& cluster);

}  // namespace ochi::sixball
