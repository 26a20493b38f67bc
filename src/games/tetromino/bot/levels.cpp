#include "games/tetromino/bot/levels.hpp"

#include "games/tetromino/bot/tuned.hpp"
#include "games/tetromino/seen.hpp"
#include "match/ladder.hpp"
#include "search/weights.hpp"

namespace ochi::tetromino {
namespace {

/// Keeps the stack low and clean, and clears what it can.
constexpr Weights tidy{.attack = 20,
                       .delay_percent = 97,
                       .overhung = -250,
                       .hole = -300,
                       .hole_row = -300,
                       .lid = -30,
                       .edge = -40,
                       .step = -20,
                       .step_squared = -5,
                       .height = -40,
                       .peril = -15};

constexpr int deepest = preview_count + 1;
constexpr int parents_per_ms = 240;
constexpr int usual_think_ms = 6;
/// However long a thought is, it is over before a piece at full speed locks.
constexpr int most_ticks_thinking = 8;

/// A glance at what the rival can do with its next three pieces.
Rival size_up(const SeenField& rival, const Weights& weights) {
  const Scene& scene = rival.scene();
  if (!rival.decision()) return {scene.field().height() + scene.rows_waiting, 0};
  BeamSearch<Planner> search = Planner::start(outlook_of(scene), {weights, 3, 4});
  search.finish();
  const Planner::State& end = search.states().front();
  return {end.height + end.rows_risen + end.rows_waiting - end.rows_sent, end.rows_sent};
}

struct Talent {
  Skill skill;
  /// Misdrops in a thousand pieces.
  int slips = 0;
};

class Cpu final : public Adviser {
 public:
  Cpu(const Talent& talent, std::uint64_t seed) : skill_(talent.skill), slips_(talent.slips), random_(seed) {}

  void begin(Sight sight) override {
    Outlook outlook = outlook_of(scene_of(*sight.own));
    if (skill_.depth == 1) {
      // One who does not look at the next piece has no use for the hold either.
      std::erase_if(outlook.placements, [&](const Placement& each) { return each.pose.piece != outlook.queue[0]; });
    }
    search(std::move(outlook), sight);
  }

  void begin_with(Sight sight, Move move) override {
    Outlook outlook = outlook_of(scene_of(*sight.own));
    outlook.placements = {unpack_placement(move)};
    search(std::move(outlook), sight);
  }

  std::optional<Move> think() override {
    const int parents = std::max(skill_.width * (skill_.depth - 1) / most_ticks_thinking + 1, parents_per_ms / 4);
    if (!search_ || !search_->run(parents)) return std::nullopt;
    return random_.below(1000) < slips_ ? misdrop(unpack_placement(search_->best_move())) : search_->best_move();
  }

  int worth() const override { return search_ ? search_->lines().front().score : 0; }

 private:
  /// One column off, as when a key is tapped once too often.
  Move misdrop(const Placement& meant) const {
    const auto found = std::ranges::find_if(placements_, [&](const Placement& each) {
      const Pose& pose = each.pose;
      return pose.piece == meant.pose.piece && pose.turn == meant.pose.turn && std::abs(pose.x - meant.pose.x) == 1;
    });
    return packed(found == placements_.end() ? meant : *found);
  }

  void search(Outlook outlook, const Sight& sight) {
    Skill skill = skill_;
    // Against the clock, any clear will do.
    const Terms& terms = scene_of(*sight.own).terms;
    if (terms.speedup == Terms::Speedup::none && terms.lines_to_clear + terms.rows_to_dig > 0) skill.weights = tidy;
    for (const auto& seen : sight.rivals) {
      const auto* rival = dynamic_cast<const SeenField*>(seen.get());
      if (rival && skill.depth > 2) outlook.rival = size_up(*rival, skill.weights);
    }
    placements_ = outlook.placements;
    search_.emplace(Planner::start(std::move(outlook), skill, random_.next()));
  }

  Skill skill_;
  int slips_;
  Random random_;
  std::vector<Placement> placements_;
  std::optional<BeamSearch<Planner>> search_;
};

constexpr Ladder<Talent> ladder{{{{66, 15}, {{tidy, 1, 1, 400}, 30}},
                                 {{50, 12}, {{tidy, 2, 2, 450}, 30}},
                                 {{29, 7}, {{tuned, 2, 4, 200}, 20}},
                                 {{20, 6}, {{tuned, 3, 8, 100}, 15}},
                                 {{16, 5}, {{tuned, 5, 32}, 10}}}};

Talent strongest_talent(int think_ms) { return {strongest_skill(think_ms)}; }

}  // namespace

Skill strongest_skill(int think_ms) {
  constexpr int widest = 100'000;
  // The least budget is the tuner's, which gains more from many games than from a wide search.
  constexpr int narrowest = 16;
  const int width =
      think_ms == 1 ? narrowest : (think_ms == 0 ? usual_think_ms : think_ms) * parents_per_ms / (deepest - 1);
  return {tuned, deepest, std::min(width, widest)};
}

std::unique_ptr<Brain> make_tuned(std::span<const int> weights, std::uint64_t seed, int think_ms) {
  Skill skill = strongest_skill(think_ms);
  skill.weights = weights_from<Weights>(weights);
  return std::make_unique<Cpu>(Talent{skill}, seed);
}

std::unique_ptr<Adviser> make_adviser() { return std::make_unique<Cpu>(strongest_talent(2), 0); }

Outlook outlook_of(const Scene& scene) {
  std::vector<Piece> queue{scene.piece.pose().piece};
  queue.insert(queue.end(), scene.next.begin(), scene.next.end());
  return {scene.field(), scene.hold, queue, scene.streak, scene.rows_waiting, open_placements(scene)};
}

std::vector<Bot> bots() { return ladder_bots<Cpu, ladder, strongest_talent>(); }

}  // namespace ochi::tetromino
