#pragma once

#include "coach/review.hpp"
#include "stage/look.hpp"

namespace ochi {

/// A mistake's position twice: with the move that was played, and with the better one.
class Comparison {
 public:
  Comparison(Looks looks, const Match& match, Mistake mistake);

  /// Side by side, or one above the other where that leaves the boards larger.
  void draw(Canvas& canvas, Rect area);

 private:
  void draw_half(Canvas& canvas, Rect area, bool is_better);

  const Match& match_;
  Mistake mistake_;
  std::unique_ptr<BoardView> view_;
};

}  // namespace ochi
