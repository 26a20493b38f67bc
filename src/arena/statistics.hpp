#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace ochi {

/// A value with its 95% interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

inline constexpr double z_95 = 1.96;

/// Wilson's interval, which also holds at 0% and 100%.
inline Estimate estimate_share(int hits, int trials) {
  const double share = static_cast<double>(hits) / trials;
  const double pull = z_95 * z_95 / trials;
  const double centre = (share + pull / 2) / (1 + pull);
  const double margin = z_95 * std::sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull);
  return {share, std::max(centre - margin, 0.0), std::min(centre + margin, 1.0)};
}

struct Sample {
  double amount = 0;
  double per = 1;
};

/// The ratio of the sums, by the normal approximation. One sample has no spread to measure: its interval is NaN.
inline Estimate estimate_ratio(std::span<const Sample> samples) {
  Sample sum{0, 0};
  for (const Sample& sample : samples) sum = {sum.amount + sample.amount, sum.per + sample.per};
  if (sum.per == 0) return {};
  const double ratio = sum.amount / sum.per;
  double squares = 0;
  for (const Sample& sample : samples) squares += std::pow(sample.amount - ratio * sample.per, 2);
  const auto count = static_cast<double>(samples.size());
  const double margin = count > 1 ? z_95 * std::sqrt(squares * count / (count - 1)) / sum.per : std::nan("");
  return {ratio, ratio - margin, ratio + margin};
}

}  // namespace ochi
