#pragma once

#include "coach/review.hpp"
#include "draw/canvas.hpp"

namespace ochi {

/// How a seat's position went over a match, with its mistakes. It keeps a fixed number of means, however long that is.
class ValueGraph {
 public:
  explicit ValueGraph(int ticks) : ticks_(std::max(ticks, 1)) {}

  /// Takes in the points that are new since the last call.
  void follow(const Course& course);
  /// `chosen` is one of the mistakes, or null.
  void draw(Canvas& canvas, Rect area, std::span<const Mistake> mistakes, const Mistake* chosen);
  /// The mistake that is nearest to a point, where that is on the graph of the last frame.
  std::optional<int> mistake_at(Vec point, std::span<const Mistake> mistakes) const;

 private:
  static constexpr int span_count = 120;

  struct Span {
    double value_sum = 0;
    double tick_sum = 0;
    int values = 0;
    int lost = 0;

    double mean() const { return value_sum / values; }
  };

  float x_at(double tick) const;
  /// The lowest and the highest value on the axis.
  std::pair<double, double> range() const;
  void draw_curve(Canvas& canvas, std::span<const Vec> points) const;

  int ticks_;
  std::array<Span, span_count> spans_{};
  std::size_t points_taken_ = 0;
  Yardstick yardstick_;
  Rect plot_;
};

}  // namespace ochi
