#include "games/tetromino/bot/levels.hpp"

#include "games/tetromino/seen.hpp"
#include "match/usual.hpp"

namespace ochi::tetromino {
namespace {

constexpr int deepest = preview_count + 1;
constexpr int nodes_per_parent = 48;
constexpr int nodes_per_ms = 12'000;
constexpr int usual_think_ms = 6;
/// However long a thought is, it is over before a piece at full speed locks.
constexpr int most_ticks_thinking = 8;

class Cpu final : public Brain {
 public:
  Cpu(Skill skill, std::uint64_t seed) : skill_(skill), random_(seed) {}

  void begin(Sight sight) override {
    const Scene& scene = scene_of(*sight.own);
    Skill skill = skill_;
    // Against the clock, any clear will do.
    const Terms& terms = scene.terms;
    if (terms.speedup == Terms::Speedup::none && terms.lines_to_clear + terms.rows_to_dig > 0) skill.weights = &tidy;
    Outlook outlook = outlook_of(scene);
    if (skill.depth == 1) {
      // One who does not look at the next piece has no use for the hold either.
      std::erase_if(outlook.placements, [&](const Placement& each) { return each.pose.piece != outlook.queue[0]; });
    }
    search_.emplace(Planner::start(std::move(outlook), skill, random_.next()));
  }

  std::optional<Move> think() override {
    const int nodes =
        std::max(skill_.width * (skill_.depth - 1) * nodes_per_parent / most_ticks_thinking, nodes_per_ms / 4);
    if (!search_ || !search_->run(nodes)) return std::nullopt;
    return search_->best_move();
  }

 private:
  Skill skill_;
  Random random_;
  std::optional<BeamSearch<Planner>> search_;
};

constexpr std::array<Skill, 5> skills{
    {{&tidy, 1, 1, 500}, {&tidy, 2, 2, 200}, {&attacker, 2, 4, 300}, {&attacker, 3, 8, 100}, {&attacker, 5, 32}}};

template <int level>
std::unique_ptr<Brain> make_level(std::uint64_t seed, int /*think_ms*/) {
  return std::make_unique<Cpu>(skills[level - 1], seed);
}

std::unique_ptr<Brain> make_strongest(std::uint64_t seed, int think_ms) {
  return std::make_unique<Cpu>(strongest_skill(think_ms), seed);
}

}  // namespace

Skill strongest_skill(int think_ms) {
  constexpr int widest = 100'000;
  const int width = (think_ms == 0 ? usual_think_ms : think_ms) * nodes_per_ms / (nodes_per_parent * (deepest - 1));
  return {&attacker, deepest, std::min(width, widest)};
}

Outlook outlook_of(const Scene& scene) {
  std::vector<Piece> queue{scene.piece.pose().piece};
  queue.insert(queue.end(), scene.next.begin(), scene.next.end());
  return {scene.field(), scene.hold, queue, scene.streak, scene.rows_waiting, open_placements(scene)};
}

std::vector<Bot> bots() {
  return usual_bots({{{{70, 16}, make_level<1>},
                      {{45, 11}, make_level<2>},
                      {{32, 8}, make_level<3>},
                      {{22, 6}, make_level<4>},
                      {{14, 4}, make_level<5>},
                      {{0, 2}, make_strongest}}});
}

}  // namespace ochi::tetromino
