#include "games/chain/bot/levels.hpp"

#include "games/chain/bot/planner.hpp"
#include "games/chain/play/tuning.hpp"
#include "games/chain/rules/solver.hpp"
#include "games/chain/seen.hpp"
#include "match/usual.hpp"
#include "search/beam.hpp"

namespace ochi::chain {
namespace {

constexpr int pairs_in_sight = preview_count + 1;
constexpr int nodes_per_parent = 20;
constexpr int nodes_per_ms = 1200;
constexpr int usual_think_ms = 12;
constexpr int most_ticks_thinking = 10;
/// About how long a move takes, and a link of a chain.
constexpr int ticks_per_move = 60;
constexpr int ticks_per_link = 55;

struct Skill {
  /// The pairs that it looks at. Those past the previews are made up.
  int depth;
  int width;
  int blur;
  /// The chain that it fires when nothing presses.
  int ambition;
  /// It answers an attack with a chain of its own.
  bool defends;
};

/// The nuisance that is on its way, and the moves that are left before it falls.
struct Threat {
  int nuisance;
  int moves;
};

Threat threat_to(const Sight& sight) {
  const Scene& own = scene_of(*sight.own);
  Threat threat{own.tray.total(), 1 + (own.tray.ready == 0 ? own.tray.ticks_left / ticks_per_move : 0)};
  for (const auto& seen : sight.rivals) {
    const auto* rival = dynamic_cast<const SeenField*>(seen.get());
    if (!rival || !rival->scene().is_chaining) continue;
    const Scene& scene = rival->scene();
    Field field = scene.field;
    field.remove(scene.pop.gone);
    field = settled(field);
    const Outcome end = play_out(field, scene.chain);
    threat.nuisance +=
        std::max((end.score - scene.chain.score) / points_per_nuisance(scene.ticks) - scene.tray.total(), 0);
    if (own.tray.ready == 0) threat.moves += (end.chain - scene.chain.chain + 1) * ticks_per_link / ticks_per_move;
  }
  return threat;
}

class Cpu final : public Brain {
 public:
  Cpu(Skill skill, std::uint64_t seed) : skill_(skill), random_(seed) {}

  void begin(Sight sight) override {
    const Scene& scene = scene_of(*sight.own);
    std::vector<Pair> pairs = scene.pairs_in_sight();
    const Solutions solutions =
        scene.terms.goal > 0 ? solve(scene.field, pairs, scene.terms.goal, scene.pair.pose()) : Solutions();
    solution_ = solutions.count > 0 ? std::optional(solutions.shortest[0].number()) : std::nullopt;

    const auto any_colour = [&] { return random_.pick(scene.terms.palette); };
    while (std::ssize(pairs) < skill_.depth) pairs.push_back({any_colour(), any_colour()});
    pairs.resize(skill_.depth);
    Planner::Brief brief{&builder,        pairs,          reachable(scene.field.heights(), scene.pair.pose()),
                         ambition(sight), pairs_in_sight, skill_.blur,
                         random_.next()};
    if (skill_.defends) answer(threat_to(sight), scene, brief);
    search_.emplace(Planner(std::move(brief)), Planner::State{scene.field}, skill_.width);
  }

  std::optional<Move> think() override {
    if (solution_) return solution_;
    const int nodes = std::max(skill_.width * skill_.depth * nodes_per_parent / most_ticks_thinking, nodes_per_ms / 4);
    if (!search_ || !search_->run(nodes)) return std::nullopt;
    return search_->best_move();
  }

 private:
  /// A full field settles for less, and other games leave no time for a long chain.
  Outcome ambition(const Sight& sight) const {
    const auto is_foreign = [](const auto& rival) { return dynamic_cast<const SeenField*>(rival.get()) == nullptr; };
    const int blobs = scene_of(*sight.own).field.count();
    const int room = blobs < 64 ? longest_chain : blobs < 68 ? 10 : 6;
    return {std::min({skill_.ambition, room, std::ranges::any_of(sight.rivals, is_foreign) ? 5 : longest_chain}), 0};
  }

  static void answer(Threat threat, const Scene& scene, Planner::Brief& brief) {
    constexpr int bearable = field_width;
    if (threat.nuisance <= bearable) return;
    const int needed = (threat.nuisance - bearable) * points_per_nuisance(scene.ticks);
    brief.moves_to_fire = std::min(threat.moves, pairs_in_sight);
    // While there is time it builds on, and at the last it fires whatever helps.
    constexpr int helpful_points = 1000;
    brief.wanted = threat.moves > pairs_in_sight ? Outcome{brief.wanted.chain, needed}
                                                 : Outcome{1, std::min(needed / 3, helpful_points)};
  }

  Skill skill_;
  Random random_;
  std::optional<Move> solution_;
  std::optional<BeamSearch<Planner>> search_;
};

constexpr std::array<Skill, 5> skills{
    {{1, 1, 1500, 1, false}, {1, 1, 600, 3, false}, {2, 4, 300, 5, true}, {3, 10, 0, 7, true}, {6, 30, 0, 10, true}}};

template <int level>
std::unique_ptr<Brain> make_level(std::uint64_t seed, int /*think_ms*/) {
  return std::make_unique<Cpu>(skills[level - 1], seed);
}

std::unique_ptr<Brain> make_strongest(std::uint64_t seed, int think_ms) {
  constexpr int depth = 8;
  const int width = (think_ms == 0 ? usual_think_ms : think_ms) * nodes_per_ms / (nodes_per_parent * depth);
  return std::make_unique<Cpu>(Skill{depth, width, 0, 12, true}, seed);
}

}  // namespace

std::vector<Bot> bots() {
  return usual_bots({{{{80, 22}, make_level<1>},
                      {{55, 16}, make_level<2>},
                      {{36, 11}, make_level<3>},
                      {{22, 8}, make_level<4>},
                      {{12, 5}, make_level<5>},
                      {{0, 2}, make_strongest}}});
}

}  // namespace ochi::chain
