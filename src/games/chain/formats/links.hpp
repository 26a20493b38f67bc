#pragma once

#include <string>
#include <vector>

#include "games/chain/rules/pair.hpp"

// The links of the three simulators that players share boards with.
namespace ochi::chain {

struct Link {
  struct Turn {
    Pair pair;
    std::optional<Placement> placement{};

    friend bool operator==(const Turn&, const Turn&) = default;
  };

  Field field;
  std::vector<Turn> turns{};

  friend bool operator==(const Link&, const Link&) = default;
};

inline constexpr std::size_t most_link_turns = 2000;

/// Throws an Error that names what is wrong.
Link read_link(std::string_view text);
/// For puyop.com.
std::string write_link(const Link& link);

}  // namespace ochi::chain
