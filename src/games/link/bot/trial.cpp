#include "games/link/bot/trial.hpp"

#include "games/link/play/plan.hpp"
#include "games/link/rules/bowl.hpp"

namespace ochi::link {
namespace {

/// Calls `watch` with the board after each tick. The CPU has its usual pace, but chooses after its pause.
template <class Watch>
Standing run_trial(const Trial& trial, Watch watch) {
  BowlBoard board({}, {.character = trial.character}, trial.seed);
  const std::unique_ptr<Brain> brain = trial.bot.make_brain(trial.seed, 0);
  const Pace pace = trial.bot.pace;
  Move move = 0;
  bool has_move = false;
  std::vector<Attack> sent;
  for (int wait = pace.reaction_ticks; board.scene().phase != Scene::Phase::over; --wait) {
    Inputs inputs;
    if (wait <= 0 && board.scene().phase == Scene::Phase::playing) {
      if (!has_move) {
        brain->begin({0, board.seen_by(0), {}});
        move = brain->think().value_or(Plan().number());
      }
      has_move = board.seen_by(0)->steer(move, inputs);
      wait = has_move ? pace.ticks_per_press : 0;
    }
    const int attempts = board.scene().attempts;
    const Controls controls{inputs};
    std::vector<Event> events;
    board.tick({{&controls, 1}, {}, sent, events});
    watch(board);
    if (board.scene().attempts != attempts) {
      has_move = false;
      wait = pace.reaction_ticks + 1;
    }
  }
  return board.standing(0);
}

}  // namespace

Standing play_trial(const Trial& trial) {
  return run_trial(trial, [](const BowlBoard& /*board*/) {});
}

Findings inspect_trial(const Trial& trial) {
  Findings found;
  int ticks_without_chain = 0;
  found.standing = run_trial(trial, [&](const BowlBoard& board) {
    const Scene& scene = board.scene();
    if (!found.fault) found.fault = board.broken_invariant();
    found.deepest_overlap = std::max(found.deepest_overlap, crowding_of(scene.heap).deepest);
    ticks_without_chain =
        scene.phase != Scene::Phase::playing || scene.links().has_chain() ? 0 : ticks_without_chain + 1;
    found.most_ticks_without_chain = std::max(found.most_ticks_without_chain, ticks_without_chain);
    if (scene.phase == Scene::Phase::over) {
      Heap last = scene.heap;
      found.ticks_to_rest = settle(last);
    }
  });
  return found;
}

int settle(Heap& heap) {
  Physics physics;
  for_each_slot(free_slots(heap), [&](int slot) { physics.place(slot, heap[slot]); });
  int ticks = 0;
  for (; !physics.is_resting() && ticks < round_ticks; ++ticks) physics.step(heap);
  return ticks;
}

}  // namespace ochi::link
