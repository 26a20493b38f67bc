#include "games/link/play/plan.hpp"

namespace ochi::link {
namespace {

bool is_live_bomb(const Toy& toy) { return toy.is_free() && is_bomb(toy.kind); }

void point(Inputs& inputs, Input::Kind kind, Point place) { inputs.push_back({kind, 0, place.on_board()}); }

void draw_on(const Scene& scene, int length, Inputs& inputs) {
  const Chain& drawn = scene.hand.chain;
  const Chain best = first_part(scene.links().best_from(drawn), length);
  if (best.size() > drawn.size()) {
    point(inputs, Input::Kind::pointer_move, scene.heap[best[drawn.size()]].place);
  } else {
    point(inputs, Input::Kind::pointer_up, scene.heap[last_of(drawn)].place);
  }
}

}  // namespace

Chain chain_of(const Links& links, const Plan& plan) { return first_part(links.best_from({plan.toy}), plan.length); }

std::vector<Plan> legal_plans(const Scene& scene) {
  std::vector<Plan> plans;
  const Links links = scene.links();
  for (int slot = 0; slot < slot_count; ++slot) {
    if (is_live_bomb(scene.heap[slot])) plans.push_back({Act::bomb, slot});
    for (int length = links.best_from({slot}).size(); length >= shortest_chain; --length) {
      plans.push_back({Act::chain, slot, length});
    }
  }
  if (scene.is_charged()) plans.push_back({Act::skill});
  plans.insert(plans.end(), {{Act::fan}, {Act::wait}});
  return plans;
}

bool steer(const Scene& scene, const Plan& plan, Inputs& inputs) {
  const Toy& toy = scene.heap[plan.toy];
  switch (plan.act) {
    case Act::chain:
      if (!scene.hand.chain.empty() && !scene.hand.is_pointing) {
        // A chain of the keys, left by a person whose seat it has taken.
        add_tap(inputs, static_cast<int>(Button::select));
        return true;
      }
      if (!scene.hand.chain.empty()) {
        draw_on(scene, plan.length, inputs);
        return true;
      }
      if (chain_of(scene.links(), plan).size() < plan.length) return false;
      point(inputs, Input::Kind::pointer_down, toy.place);
      return true;
    case Act::bomb:
      if (!is_live_bomb(toy)) return false;
      point(inputs, Input::Kind::pointer_down, toy.place);
      point(inputs, Input::Kind::pointer_up, toy.place);
      return true;
    case Act::skill:
      if (scene.is_charged()) add_tap(inputs, static_cast<int>(Button::skill));
      return scene.is_charged();
    case Act::fan:
      add_tap(inputs, static_cast<int>(Button::fan));
      return true;
    case Act::wait:
      break;
  }
  return false;
}

}  // namespace ochi::link
