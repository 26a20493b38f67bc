#pragma once

#include <deque>
#include <set>
#include <utility>

#include "server/ledger.hpp"

namespace ochi::server {

/// Results on their way to the ledger. What the disk refuses waits here, and holds up later ones, since each rating
/// builds on the last. It is for the ledger's thread, and throws no Error. `now` is the hub's.
class Backlog {
 public:
  struct Counts {
    std::uint64_t stored = 0;
    /// Not stored when their match ended.
    std::uint64_t refused = 0;
    std::uint64_t waiting = 0;
    /// Refused while there was no room to wait.
    std::uint64_t lost = 0;
  };

  explicit Backlog(int capacity) : capacity_(capacity) {}

  /// As `Ledger::record`, or else with no ratings and `is_stored` false.
  net::Result record(Ledger& ledger, Outcome outcome, double now);
  /// Stores as many as it can, oldest first.
  void catch_up(Ledger& ledger, double now);

  Counts counts() const { return {stored_, refused_, waiting_.size(), lost_}; }
  /// The identities whose ratings `catch_up` has changed since the last call.
  std::set<std::string> take_rerated() { return std::exchange(rerated_, {}); }

 private:
  struct Waiting {
    Outcome outcome;
    double ended_at;
  };

  std::optional<net::Result> attempt(Ledger& ledger, const Outcome& outcome, double seconds_ago);

  int capacity_;
  std::deque<Waiting> waiting_;
  std::set<std::string> rerated_;
  std::string last_failure_;
  std::uint64_t stored_ = 0;
  std::uint64_t refused_ = 0;
  std::uint64_t lost_ = 0;
};

}  // namespace ochi::server
