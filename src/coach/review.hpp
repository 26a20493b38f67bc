#pragma once

#include "coach/judge.hpp"
#include "match/playback.hpp"

namespace ochi {

struct Mistake {
  int tick = 0;
  int seat = 0;
  /// The seat's board as it saw it.
  std::shared_ptr<const Seen> seen;
  Move played = 0;
  Verdict verdict;
};

/// How a seat's position stood after each decision that was weighed.
struct Course {
  struct Point {
    int tick = 0;
    /// As in `Verdict`.
    std::optional<double> value;
    double loss = 0;
  };

  std::vector<Point> points;
  /// Set with the first point.
  Yardstick yardstick;
};

/// Weighs every decision of some seats of a replay. Its findings depend on neither slices nor threads.
class Review {
 public:
  Review(Replay replay, Catalogue catalogue, const std::vector<int>& seats);
  Review(const Review&) = delete;
  Review& operator=(const Review&) = delete;

  // A review is done by one of these two alone. Both throw an Error at a hash that differs.
  /// A few milliseconds at most.
  void work();
  /// Some seconds of play, on all cores.
  void work_in_parallel();

  bool is_done() const { return is_done_; }
  /// From 0 to 1.
  double progress() const;

  /// Worst first, once it is done.
  const std::vector<Mistake>& mistakes() const { return mistakes_; }
  const Course& course(int seat) const { return courses_[seat]; }
  const Playback& playback() const { return playback_; }
  /// Once it is done, for seeking.
  Playback& playback() { return playback_; }

 private:
  const Game& game_of(const Decision& decision) const;
  void play_tick();
  void enter(const Decision& decision, const std::optional<Verdict>& verdict);
  void finish_if_done();

  Playback playback_;
  Scout scout_;
  std::vector<Decision> waiting_;
  /// Of the first that waits.
  std::unique_ptr<Judge> judge_;
  std::vector<Mistake> mistakes_;
  std::vector<Course> courses_;
  bool is_done_ = false;
};

/// Such as "2.5 rows".
std::string amount_text(const Yardstick& yardstick, double units, Language language);

}  // namespace ochi
