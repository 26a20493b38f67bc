#pragma once

#include <stdexcept>

namespace ochi {

/// A failure that the user can mend. Its message names the cause and is shown as it is.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace ochi
