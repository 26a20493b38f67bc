#include "core/error.hpp"
#include "match/clock.hpp"
#include "match/input_queue.hpp"
#include "match/playback.hpp"
#include "net/online_match.hpp"

namespace ochi::net {
namespace {

/// With more news waiting, as after rejoining, the moves are skipped and not shown.
constexpr int longest_backlog = 3;
/// No news takes longer than this to come into effect.
constexpr int longest_pause_ticks = 10 * ticks_per_second;

/// A game of turns needs no common clock: each move is shown as soon as the one before it has been.
class MirroredMatch final : public OnlineMatch {
 public:
  MirroredMatch(const Setup& setup, int viewer, Catalogue catalogue, std::unique_ptr<Mirror> mirror)
      : viewer_(viewer),
        catalogue_(catalogue),
        mirror_(*mirror),
        match_(setup, catalogue, std::move(mirror)),
        inputs_(setup.seats.size()) {}

  const Match& match() const override { return match_; }
  float fraction() const override { return clock_.fraction(); }
  int settled_tick() const override { return match_.tick(); }
  bool is_over() const override { return replay_ && (match_.finished() || (is_cut_short_ && mirror_.backlog() == 0)); }
  Replay replay() const override { return replay_.value_or(Replay()); }

  void push(int /*seat*/, const Input& input) override {
    if (is_playing_) queue_.push(input);
  }
  void stop_playing() override { is_playing_ = false; }
  void take(const Ticks& /*ticks*/) override { throw Error("inputs came in a game with secrets"); }

  void take(const News& news) override {
    for (const std::string& item : news.items) mirror_.hear(JsonReader::parse(item));
  }

  void take(const Result& result) override {
    Replay replay = read_replay(result.replay, catalogue_);
    if (replay.setup.seats.size() != inputs_.size()) throw Error("the replay is of another match");
    if (viewer_ != onlooker) replay.setup.seats[viewer_].player = human_player;
    is_cut_short_ = std::ranges::any_of(Playback(replay, catalogue_).match().progress().seats, &Match::Seat::forfeited);
    replay_ = std::move(replay);
  }

  void advance(double seconds, double /*clock*/) override {
    if (mirror_.backlog() > longest_backlog) skip();
    for (int due = clock_.advance(seconds); due > 0 && !match_.finished(); --due) {
      if (viewer_ != onlooker) inputs_[viewer_] = queue_.take();
      match_.advance(inputs_);
      follower().show(match_.events_for(viewer_));
    }
  }

  std::optional<ToServer> take_report() override { return mirror_.take_choice(); }

 private:
  void skip() {
    for (Inputs& inputs : inputs_) inputs.clear();
    for (int left = mirror_.backlog() * longest_pause_ticks; left > 0 && mirror_.backlog() > 0 && !match_.finished();
         --left) {
      match_.advance(inputs_);
    }
    follower().reset();
  }

  int viewer_;
  Catalogue catalogue_;
  /// `match_` owns it.
  Mirror& mirror_;
  Match match_;
  Clock clock_;
  InputQueue queue_;
  std::vector<Inputs> inputs_;
  std::optional<Replay> replay_;
  bool is_playing_ = true;
  bool is_cut_short_ = false;
};

}  // namespace

std::unique_ptr<OnlineMatch> make_mirrored_match(const Setup& setup, int viewer, Catalogue catalogue) {
  const Game& game = find_game(catalogue, setup.seats[0].game);
  if (setup.rounds_to_win != 1) throw Error("a game with secrets has one round");
  return std::make_unique<MirroredMatch>(
      setup, viewer, catalogue, game.secrecy->make_mirror({find_mode(game, setup.mode), setup.seats, 0}, viewer));
}

}  // namespace ochi::net
