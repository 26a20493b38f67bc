#pragma once

#include <map>

#include "net/messages.hpp"
#include "server/database.hpp"

namespace ochi::server {

/// A finished match, as it is stored.
struct Outcome {
  Setup setup;
  /// By seat. Empty for a CPU.
  std::vector<std::string> identities;
  bool is_rated = false;
  net::Result result;
};

/// Results and ratings. It blocks on the disk, and is for one thread. Failures are Errors.
class Ledger {
 public:
  /// Creates the file where there is none.
  explicit Ledger(const std::filesystem::path& file);

  /// Fills in the ratings. Once it returns, neither a crash nor a power cut loses the result.
  net::Result record(const Outcome& outcome, double seconds_ago = 0);
  /// By game.
  Options ratings_of(std::string_view identity);
  net::Ratings table_of(const std::string& game, std::string_view identity);

 private:
  std::vector<net::PastMatch> recent_matches(std::string_view game, std::string_view identity);

  Database database_;
};

}  // namespace ochi::server
