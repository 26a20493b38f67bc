#pragma once

namespace ochi::chain {

/// Points for each of these things.
struct Weights {
  /// Of the best chain that a few more blobs of one colour would set off: a link, a blob that it lacks, a row of its
  /// trigger's height, a column beside the trigger that it can be built out into, and a joint that it leaves.
  int link;
  int key;
  int trigger_row;
  int trigger_room;
  int spare_joint;

  int joint;
  int nuisance;
  /// A row by which a column differs from a shallow bowl, lies under both neighbours, or stands over both.
  int off_bowl;
  int pit;
  int spike;
  /// The square of the rows by which the spawn's column is too high.
  int peril;
  /// An inner column so high that a falling pair may not get over it.
  int wall;

  /// A blob that is popped for nothing, and a pair that splits.
  int waste;
  int split;
};

inline constexpr Weights builder{.link = 1000,
                                 .key = -290,
                                 .trigger_row = 200,
                                 .trigger_room = 105,
                                 .spare_joint = 35,
                                 .joint = 85,
                                 .nuisance = -200,
                                 .off_bowl = -105,
                                 .pit = -65,
                                 .spike = -95,
                                 .peril = -100,
                                 .wall = -750,
                                 .waste = -200,
                                 .split = -20};

}  // namespace ochi::chain
