#include "games/chain/coaching.hpp"

#include <fmt/format.h>

#include "games/chain/bot/levels.hpp"
#include "games/chain/rules/solver.hpp"
#include "games/chain/seen.hpp"
#include "match/averaging_adviser.hpp"

namespace ochi::chain {
namespace {

/// A move is worth the puzzle's chain for as long as that can still be made, and a little more the sooner.
class PuzzleAdviser final : public AveragingAdviser {
  Effort prepare(const Seen& seen) override {
    scene_ = scene_of(seen);
    return {};
  }

  int trial(Move move, int /*future*/) override {
    const int goal = scene_.terms.goal;
    Field field = scene_.field;
    place(field, scene_.pair.colours(), placement_numbered(move));
    if (resolve(field).chain >= goal) return goal * points_per_unit;
    if (is_lost(field) || scene_.next.empty()) return worth_of_loss;
    const Solutions rest = solve(field, std::vector(scene_.next.begin(), scene_.next.end()), goal);
    return rest.count > 0 ? goal * points_per_unit - static_cast<int>(rest.shortest.size()) : worth_of_loss;
  }

  Scene scene_;
};

/// In a puzzle all is in sight, so the advice is exact.
class ModeAdviser final : public Adviser {
 public:
  void begin(Sight sight) override { choose_for(sight).begin(sight); }
  void begin_with(Sight sight, Move move) override { choose_for(sight).begin_with(sight, move); }
  std::optional<Move> think() override { return chosen_->think(); }
  int worth() const override { return chosen_->worth(); }

 private:
  Adviser& choose_for(const Sight& sight) {
    chosen_ = scene_of(*sight.own).terms.goal > 0 ? std::make_unique<PuzzleAdviser>() : make_adviser();
    return *chosen_;
  }

  std::unique_ptr<Adviser> chosen_;
};

std::unique_ptr<Adviser> make_adviser_for_mode() { return std::make_unique<ModeAdviser>(); }

std::optional<Yardstick> chain_links(const Seen& /*asked*/) {
  return Yardstick{"links", {"{} links", "{}連鎖"}, points_per_unit, 2.5, 20};
}

std::optional<Move> placement_made(const TickSeen& tick) {
  if (!tick.before.decision() || tick.after.decision()) return std::nullopt;
  return scene_of(tick.after).pair.pose().placement().number();
}

std::string placement_name(const Seen& asked, Move move, Language language) {
  const Scene& scene = scene_of(asked);
  const Placement placement = placement_numbered(move);
  constexpr std::array<Text, turn_count> by_turn{{{"Column {0}, upright", "{0}列目・たて"},
                                                  {"Columns {0} and {1}", "{0}列目と{1}列目"},
                                                  {"Column {0}, upside down", "{0}列目・さかさ"},
                                                  {"Columns {0} and {1}", "{0}列目と{1}列目"}}};
  std::string name =
      fmt::format(fmt::runtime(by_turn[placement.turn].in(language)), placement.x + 1, placement.child_x() + 1);
  Field field = scene.field;
  place(field, scene.pair.colours(), placement);
  if (const int links = resolve(field).chain; links > 0) {
    name += fill(Text{", {}-chain", "・{}連鎖"}.in(language), fmt::to_string(links));
  }
  return name;
}

}  // namespace

const Coaching& coaching() {
  static const Coaching table{make_adviser_for_mode, chain_links, placement_made, placement_name};
  return table;
}

}  // namespace ochi::chain
