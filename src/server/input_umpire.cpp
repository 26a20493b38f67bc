#include "core/error.hpp"
#include "server/umpire.hpp"

namespace ochi::server {
namespace {

/// Of one seat. Whoever needs more gets the rest in later messages.
constexpr std::size_t most_inputs_per_message = 500;
constexpr int ticks_per_hash = 2 * ticks_per_second;

class InputUmpire final : public Umpire {
 public:
  InputUmpire(const Setup& setup, Catalogue catalogue, double now)
      : Umpire(setup, catalogue, now), tracks_(setup.seats.size()) {}

  void take(int /*seat*/, const Choice& /*choice*/) override { throw Error("this game takes inputs, not moves"); }

  void take(int seat, const net::Played& played, double now) override {
    if (played.through > tick_at(now) + net::max_lead_ticks) throw Error("the client's clock runs ahead");
    std::vector<TimedInput> inputs;
    try {
      inputs = decode_inputs(played.inputs, played.after, played.through, match().game(seat));
    } catch (const Error& error) {
      throw Error(std::string("inputs ") + error.what());
    }
    // A whole move at once is for programs on their own machine.
    if (std::ranges::any_of(inputs, [](const TimedInput& each) { return each.input.kind >= Input::Kind::command; })) {
      throw Error("inputs may be only buttons and pointing");
    }
    if (seats_[seat].is_gone) return;
    impose(seat, tick_at(now) - net::max_lateness_ticks);
    Track& track = tracks_[seat];
    for (const TimedInput& each : inputs_between(inputs, track.frontier, played.through)) add(seat, each);
    track.frontier = std::max(track.frontier, played.through);
    if (std::ssize(live_.recording().inputs(seat)) > net::max_inputs_per_seat) dismiss(seat);
  }

  void welcome_back(int seat) override { tracks_[seat].imposed = tracks_[seat].frontier; }

  void advance(double now) override {
    int last = tick_at(now);
    for (int seat = 0; seat < match().seat_count(); ++seat) {
      if (!is_person(seat) || seats_[seat].is_gone) continue;
      impose(seat, tick_at(now) - net::max_lateness_ticks);
      last = std::min(last, tracks_[seat].frontier);
    }
    while (!match().finished() && (match().tick() < last || match().is_ending())) step();
  }

  std::optional<net::ToClient> brief(Cursor& cursor) const override {
    net::Ticks ticks{.confirmed = match().tick()};
    for (int seat = 0; seat < match().seat_count(); ++seat) {
      int& told = cursor.told[seat];
      int through = cursor.viewer == onlooker ? match().tick() : tracks_[seat].frontier;
      // A player knows their own inputs, unless the server has had its say in them.
      if (seat != cursor.viewer || tracks_[seat].imposed > told) {
        auto inputs = inputs_between(live_.recording().inputs(seat), told, through);
        if (inputs.size() > most_inputs_per_message) {
          through = inputs[most_inputs_per_message].tick;
          inputs = inputs_between(inputs, told, through);
        }
        if (seat == cursor.viewer || !inputs.empty()) {
          ticks.seats.push_back({seat, {told, through, encode_inputs(inputs, told)}});
        }
      }
      told = through;
      ticks.confirmed = std::min(ticks.confirmed, through);
    }
    const int news = ticks.confirmed - cursor.confirmed;
    if (ticks.seats.empty() && news < (match().finished() ? 1 : net::heartbeat_ticks)) return std::nullopt;
    const bool is_hash_due = ticks.confirmed / ticks_per_hash != cursor.confirmed / ticks_per_hash;
    if (ticks.confirmed == match().tick() && (is_hash_due || match().finished())) ticks.hash = match().hash();
    cursor.confirmed = ticks.confirmed;
    return ticks;
  }

  bool is_all_told(const Cursor& cursor) const override { return cursor.confirmed == match().tick(); }
  Setup open_setup() const override { return match().setup(); }

 private:
  struct Track {
    /// The seat's inputs are final up to this tick.
    int frontier = 0;
    /// Up to here they may differ from what its client has.
    int imposed = 0;
    /// A bit for each action that is down at the frontier.
    std::uint32_t held = 0;
  };

  void add(int seat, const TimedInput& each) {
    live_.recording().add_input(seat, each);
    tracks_[seat].held = held_after(tracks_[seat].held, each.input);
  }

  /// Stops waiting for the seat's inputs up to a tick.
  void impose(int seat, int through) {
    Track& track = tracks_[seat];
    if (through <= track.frontier) return;
    while (track.held != 0) add(seat, {track.frontier + 1, {Input::Kind::release, std::countr_zero(track.held)}});
    track.frontier = track.imposed = std::min(through, max_match_ticks);
  }

  void step() {
    const int tick = match().tick() + 1;
    for (int seat = 0; seat < match().seat_count(); ++seat) {
      Seat& sitter = seats_[seat];
      // A forfeit between rounds would leave the last round's winner as the match's.
      const bool forfeits = sitter.is_gone && !sitter.has_forfeited && tracks_[seat].frontier < tick &&
                            match().phase() != Match::Phase::round_over;
      impose(seat, tick);
      if (!forfeits) continue;
      add(seat, {tick, {Input::Kind::forfeit}});
      sitter.has_forfeited = true;
    }
    live_.advance();
  }

  std::vector<Track> tracks_;
};

}  // namespace

std::unique_ptr<Umpire> make_input_umpire(const Setup& setup, Catalogue catalogue, double now) {
  return std::make_unique<InputUmpire>(setup, catalogue, now);
}

}  // namespace ochi::server
