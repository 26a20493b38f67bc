#pragma once

#include <limits>

#include "core/json.hpp"
#include "core/text.hpp"
#include "match/setup.hpp"

namespace ochi {

/// `validate` checks them against a mode.
inline Options read_options(const JsonReader& json) {
  Options options;
  for (const auto& [id, value] : json.members()) {
    options[normalised(id)] = value.integer(0, std::numeric_limits<int>::max());
  }
  return options;
}

}  // namespace ochi
