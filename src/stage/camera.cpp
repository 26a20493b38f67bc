#include "stage/camera.hpp"

#include "draw/backdrop.hpp"

namespace ochi {

Camera::Camera(const Match& match, Looks looks, int seat) : match_(match), stage_(match, looks, nullptr) {
  stage_.look_from(seat);
}

void Camera::follow() {
  stage_.follow();
  wait(1);
}

void Camera::wait(int ticks) {
  for (int tick = 0; tick < ticks; ++tick) stage_.advance(1.0F / ticks_per_second);
}

void Camera::take(Canvas& canvas, const RgbImage& image) {
  // A frame that fills the atlas lacks some sprites. The next begins with an empty one.
  for (int attempt = 0; attempt == 0 || (attempt == 1 && canvas.atlas().is_full()); ++attempt) {
    canvas.begin(image.width, image.height, Language::english);
    draw_backdrop(canvas, static_cast<float>(match_.tick()) / ticks_per_second);
    stage_.draw(canvas, canvas.bounds().inset(2 * theme::space), {.fraction = 1});
  }
  std::ranges::fill(image.bytes, 0);
  rasterise(canvas, image);
}

}  // namespace ochi
