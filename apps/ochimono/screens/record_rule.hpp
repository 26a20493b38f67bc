#pragma once

#include "match/match.hpp"

namespace ochi {

/// Whether a local match may set a record, and why not.
struct RecordRule {
  bool is_taken_over = false;
  /// Also in an earlier sitting, or an earlier try with the same pieces.
  bool used_hint = false;

  bool allows(const Match& match) const;
  /// Why a match of a kind that has records sets none, or else empty.
  Text remark(const Match& match) const;
  /// What a hint has shown is still known where the same pieces come again.
  RecordRule for_retry(bool has_same_pieces) const { return {is_taken_over, used_hint && has_same_pieces}; }
};

}  // namespace ochi
