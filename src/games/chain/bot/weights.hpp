#pragma once

#include <array>

namespace ochi::chain {

/// Points for each of these things.
struct Weights {
  /// Of the best chain that a few more blobs of one colour would set off: a link, and the root of its score, in units
  /// of about a link.
  int link = 0;
  int root_score = 0;
  /// Its lack of two or three blobs, and not one.
  std::array<int, 2> keys{};
  /// Its trigger's column, a row of its height, and a column beside it that is no higher, and one that is lower.
  std::array<int, 6> trigger_column{};
  int trigger_row = 0;
  int trigger_room = 0;
  int trigger_slope = 0;
  /// A blob that it leaves, a joint that it leaves, and a group of three.
  int spare_blob = 0;
  int spare_joint = 0;
  int spare_three = 0;

  /// Neighbours of one colour, side by side and one on another; and a group of three.
  int level_joint = 0;
  int upright_joint = 0;
  int three = 0;
  int nuisance = 0;
  /// The shape that it likes: each column's height over the mean, in sixtieths of a row.
  std::array<int, 6> profile{};
  /// A row by which a column differs from that, lies under both neighbours, or stands over both.
  int off_profile = 0;
  int pit = 0;
  int spike = 0;
  /// The square of the rows by which the spawn's column is too high.
  int peril = 0;
  /// An empty cell behind a column that a pair cannot get over, and a blob in the hidden row.
  int walled_off = 0;
  int hidden = 0;
  /// A blob that is popped for nothing.
  int waste = 0;

  /// Of a chain that made-up pairs would fire, in hundreds of points of its score: its being all that is wanted, and
  /// each move that it is away.
  int enough = 0;
  int delay = 0;

  /// Nuisance that it takes rather than answers.
  int bearable = 0;
  /// Tenths of a link that a rival is expected to add to its chain while ours plays.
  int growth = 0;
  /// A link, after the first, of a short chain at a time when the rival has no answer in sight.
  int jab = 0;
};

}  // namespace ochi::chain
