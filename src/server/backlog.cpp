#include "server/backlog.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/log.hpp"

namespace ochi::server {

net::Result Backlog::record(Ledger& ledger, Outcome outcome, double now) {
  catch_up(ledger, now);
  if (const auto stored = waiting_.empty() ? attempt(ledger, outcome, 0) : std::nullopt) return *stored;
  net::Result result = outcome.result;
  result.is_stored = false;
  ++refused_;
  const bool has_room = std::ssize(waiting_) < capacity_;
  log_line(fmt::format("ochi: {}; the result {}", last_failure_,
                       has_room ? "waits in memory" : "is lost, since too many are waiting"));
  if (has_room) {
    // The ledger keeps no replay, so its memory can go.
    std::string().swap(outcome.result.replay);
    waiting_.push_back({std::move(outcome), now});
  } else {
    ++lost_;
  }
  return result;
}

void Backlog::catch_up(Ledger& ledger, double now) {
  for (; !waiting_.empty(); waiting_.pop_front()) {
    const auto& [outcome, ended_at] = waiting_.front();
    if (!attempt(ledger, outcome, now - ended_at)) return;
    if (outcome.is_rated) rerated_.insert(outcome.identities.begin(), outcome.identities.end());
  }
}

std::optional<net::Result> Backlog::attempt(Ledger& ledger, const Outcome& outcome, double seconds_ago) try {
  net::Result result = ledger.record(outcome, seconds_ago);
  ++stored_;
  return result;
} catch (const Error& error) {
  last_failure_ = error.what();
  return std::nullopt;
}

}  // namespace ochi::server
