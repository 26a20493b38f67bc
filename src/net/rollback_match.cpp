#include <fmt/format.h>

#include <deque>

#include "core/error.hpp"
#include "match/input_queue.hpp"
#include "match/recording.hpp"
#include "net/limits.hpp"
#include "net/online_match.hpp"
#include "net/pacer.hpp"

namespace ochi::net {
namespace {

/// With the server silent for longer, all further guessing would be void.
constexpr int furthest_guess = 2 * max_lateness_ticks;
/// A longer way is jumped, and not shown.
constexpr int longest_run = 90;
/// Over a slow line, so many ticks of catching up are still one quick frame.
constexpr int longest_jump = 20'000;
/// Where nobody sees the guess of a rival, it is corrected only this often.
constexpr int lazy_correction_ticks = 20;

/// Plays confirmed ticks evenly, as late as the longest recent wait for one.
class LateMatch {
 public:
  LateMatch(const Setup& setup, Catalogue catalogue) : match_(setup, catalogue) {}

  void pace(double seconds, double clock, int confirmed) {
    constexpr double margin = 2;
    constexpr double ticks_regained_a_second = 1.5;
    const double wait = std::min<double>(clock - confirmed, furthest_guess);
    delay_ = std::max({delay_ - ticks_regained_a_second * seconds, wait + margin, 0.0});
    pacer_.advance(seconds, clock - delay_, confirmed);
  }

  Match& match() { return match_; }
  const Match& match() const { return match_; }
  const Pacer& pacer() const { return pacer_; }

 private:
  Match match_;
  Pacer pacer_;
  double delay_ = 0;
};

/// Keeps the confirmed match, and plays a copy ahead of it on the guess that rivals go on as they are. When the guess
/// turns out wrong, the copy starts again from the confirmed match. A spectator sees only confirmed ticks.
class RollbackMatch final : public OnlineMatch {
 public:
  RollbackMatch(const Setup& setup, int viewer, Catalogue catalogue)
      : viewer_(viewer), recording_(setup, catalogue), guess_(setup, catalogue) {
    if (viewer == onlooker || guess_.game(0).shows_rivals_late) late_.emplace(setup, catalogue);
  }

  const Match& match() const override { return late_ && viewer_ == onlooker ? late_->match() : guess_; }
  const Match* late_match() const override { return late_ && viewer_ != onlooker ? &late_->match() : nullptr; }
  float fraction() const override { return (late_ && viewer_ == onlooker ? late_->pacer() : pacer_).fraction(); }
  int settled_tick() const override { return viewer_ == onlooker ? confirmed_ : settled_; }
  bool is_over() const override { return has_result_ && match().finished() && recording_.match().finished(); }
  Replay replay() const override { return recording_.replay(); }

  void push(int /*seat*/, const Input& input) override {
    // While time stands still, presses would pile up and then all land in one tick.
    const bool is_lifting = input.kind == Input::Kind::release || input.kind == Input::Kind::pointer_up;
    if (is_lifting || guess_.tick() < confirmed_ + furthest_guess) queue_.push(input);
  }
  void take(const News& /*news*/) override { throw Error("news came in a game with no secrets"); }
  void take(const Result& /*result*/) override { has_result_ = true; }

  void take(const Ticks& ticks) override {
    for (const auto& [seat, played] : ticks.seats) {
      if (seat >= guess_.seat_count() || played.after < confirmed_) throw Error("confirmed inputs were changed");
      const auto inputs = decode_inputs(played.inputs, played.after, played.through, guess_.game(seat));
      if (seat == viewer_) overruled_through_ = std::max(overruled_through_, played.through);
      if (std::ranges::equal(inputs, inputs_between(recording_.inputs(seat), played.after, played.through))) continue;
      recording_.set_inputs(seat, played.after, played.through, inputs);
      is_wrong_ |= played.after < guess_.tick();
      is_seen_wrong_ |= is_wrong_ && (seat == viewer_ || !late_);
    }
    confirmed_ = std::max(confirmed_, ticks.confirmed);
    if (ticks.hash) hashes_.emplace_back(ticks.confirmed, *ticks.hash);
  }

  void advance(double seconds, double clock) override {
    if (viewer_ != onlooker) {
      pacer_.advance(seconds, clock, confirmed_ + furthest_guess);
      advance_guess();
    }
    if (late_) {
      late_->pace(seconds, clock, confirmed_);
      advance_late(*late_);
    }
  }

  std::optional<ToServer> take_report() override {
    if (viewer_ == onlooker || has_result_) return std::nullopt;
    const int after = std::max(reported_through_, overruled_through_);
    const auto inputs = inputs_between(recording_.inputs(viewer_), after, guess_.tick());
    if (inputs.empty() && guess_.tick() - reported_through_ < heartbeat_ticks) return std::nullopt;
    // A flood of inputs goes out a tick at a time, to stay within the size of a message.
    reported_through_ = std::ssize(inputs) > max_inputs_per_tick ? inputs[0].tick : guess_.tick();
    return Played{std::min(after, reported_through_), reported_through_,
                  encode_inputs(inputs_between(inputs, after, reported_through_), after)};
  }

 private:
  void advance_guess() {
    if (pacer_.tick() - guess_.tick() > longest_run && confirmed_ > guess_.tick()) {
      jump(guess_, pacer_.tick());
      if (recording_.match().tick() < std::min(confirmed_, pacer_.tick()) && !guess_.finished()) return;
    }
    confirm(guess_.tick(), true);
    const bool can_wait = !is_seen_wrong_ && guess_.phase() == Match::Phase::playing &&
                          guess_.tick() - corrected_at_ < lazy_correction_ticks;
    if (is_wrong_ && !can_wait) correct();
    while (guess_.tick() < pacer_.tick() && !guess_.finished()) {
      const int tick = guess_.tick() + 1;
      if (tick > std::max(overruled_through_, confirmed_)) {
        for (const Input& input : queue_.take()) recording_.add_input(viewer_, {tick, input});
      }
      recording_.advance(guess_);
      note_events(guess_);
      follower().show(std::exchange(unshown_, {}));
    }
    if (!is_wrong_) settled_ = confirmed_;
  }

  void advance_late(LateMatch& late) {
    Match& shown = late.match();
    const int wanted = late.pacer().tick();
    if (wanted - shown.tick() > longest_run && (viewer_ == onlooker || recording_.match().tick() > shown.tick())) {
      jump(shown, wanted);
    }
    for (int left = longest_run; left > 0 && shown.tick() < wanted && !shown.finished(); --left) {
      recording_.advance(shown);
      std::vector<Event> events = shown.events_for(viewer_);
      if (viewer_ == onlooker) {
        confirm(shown.tick(), false);
        follower().show(events);
      } else {
        std::ranges::copy_if(events, std::back_inserter(unshown_),
                             [&](const Event& event) { return event.seat != viewer_; });
      }
    }
  }

  void jump(Match& match, int wanted) {
    if (&match == &guess_ || viewer_ == onlooker) {
      confirm(std::min(wanted, recording_.match().tick() + longest_jump), false);
      is_wrong_ = is_seen_wrong_ = false;
    }
    match.load(recording_.match().save());
    unshown_.clear();
    follower().reset();
  }

  /// Plays the confirmed match on, but not past `through`.
  void confirm(int through, bool shows_events) {
    const Match& real = recording_.match();
    check_hashes();
    while (real.tick() < std::min(through, confirmed_) && !real.finished()) {
      recording_.advance();
      if (shows_events) note_events(real);
      check_hashes();
    }
    std::erase_if(noted_, [&](const Event& event) { return event.tick <= real.tick(); });
  }

  void check_hashes() {
    const Match& real = recording_.match();
    for (; !hashes_.empty() && hashes_.front().first <= real.tick(); hashes_.pop_front()) {
      if (hashes_.front().first == real.tick() && hashes_.front().second != real.hash()) {
        throw Error(fmt::format("the match differs from the server's at tick {}", real.tick()));
      }
    }
  }

  void correct() {
    const int tick = guess_.tick();
    guess_.load(recording_.match().save());
    while (guess_.tick() < tick && !guess_.finished()) {
      recording_.advance(guess_);
      note_events(guess_);
    }
    is_wrong_ = is_seen_wrong_ = false;
    corrected_at_ = tick;
  }

  /// An event that a guess has had before is not shown again.
  void note_events(const Match& match) {
    for (const Event& event : match.events_for(viewer_)) {
      if ((late_ && event.seat != viewer_) || std::ranges::contains(noted_, event)) continue;
      noted_.push_back(event);
      unshown_.push_back(event);
    }
  }

  int viewer_;
  Recording recording_;
  Match guess_;
  std::optional<LateMatch> late_;
  Pacer pacer_;
  InputQueue queue_;

  int confirmed_ = 0;
  int settled_ = 0;
  /// The server has fixed the viewer's own inputs up to here.
  int overruled_through_ = 0;
  int reported_through_ = 0;
  int corrected_at_ = 0;
  /// Whether the guess rests on inputs that have since changed, and whether that shows.
  bool is_wrong_ = false;
  bool is_seen_wrong_ = false;
  bool has_result_ = false;
  /// By tick, those still to check.
  std::deque<std::pair<int, std::uint64_t>> hashes_;
  /// Those of the ticks that the confirmed match has not reached.
  std::vector<Event> noted_;
  std::vector<Event> unshown_;
};

}  // namespace

std::unique_ptr<OnlineMatch> make_rollback_match(const Setup& setup, int viewer, Catalogue catalogue) {
  return std::make_unique<RollbackMatch>(setup, viewer, catalogue);
}

}  // namespace ochi::net
