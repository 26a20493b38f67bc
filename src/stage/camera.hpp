#pragma once

#include "draw/raster.hpp"
#include "stage/stage.hpp"

namespace ochi {

/// Takes pictures of a match, as one seat sees it, with no window.
class Camera {
 public:
  Camera(const Match& match, Looks looks, int seat);

  /// After each tick, for pictures that show effects too.
  void follow();
  /// Lets effects run on, while the match stands still.
  void wait(int ticks);
  /// A canvas keeps what it has painted, so one serves best for all pictures.
  void take(Canvas& canvas, const RgbImage& image);

 private:
  const Match& match_;
  Stage stage_;
};

}  // namespace ochi
