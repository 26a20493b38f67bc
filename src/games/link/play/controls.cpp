// From the pointer and the keys to a chain.
#include <utility>

#include "games/link/play/drawing.hpp"
#include "games/link/play/play.hpp"

namespace ochi::link {

void Play::obey(const Controls& controls, const Exchange& exchange) {
  Hand& hand = scene_.hand;
  for (const Input& input : controls.inputs) {
    // The keys take over from a drag, whose end a pause may have swallowed.
    if (input.kind == Input::Kind::press && input.code <= static_cast<int>(Button::cancel)) hand.is_pointing = false;
    if (const std::optional<Direction> direction = keys_.read(input)) {
      step(*direction, exchange);
    } else if (input.kind == Input::Kind::press) {
      press(static_cast<Button>(input.code), exchange);
    } else if (input.kind == Input::Kind::pointer_down) {
      put_pointer_down(Point::of(input.point), exchange);
    } else if (input.is_pointer() && hand.is_pointing) {
      drag(Point::of(input.point), exchange);
      hand.is_pointing = input.kind == Input::Kind::pointer_move;
      if (!hand.is_pointing) release(exchange);
    }
  }
  // A held key would run on through a chain.
  if (!hand.chain.empty() || hand.is_pointing) keys_.stop();
  if (const std::optional<Direction> direction = keys_.repeat(controls, {})) step(*direction, exchange);
  if (hand.cursor != no_slot) mend_cursor();
}

void Play::put_pointer_down(Point point, const Exchange& exchange) {
  // A drag that a pause cut short, or a chain of the keys.
  release(exchange);
  scene_.hand = {};
  if (skill_button.holds(point)) return use_skill(exchange);
  if (fan_button.holds(point)) return use_fan(exchange);
  const int slot = toy_at(scene_.heap, point);
  // A finger that slips after tapping a bomb starts no chain.
  scene_.hand.is_pointing = slot == no_slot || is_toy(scene_.heap[slot].kind);
  scene_.hand.pointer = point;
  if (slot != no_slot) touch(slot, exchange);
}

void Play::drag(Point to, const Exchange& exchange) {
  const Chain& chain = scene_.hand.chain;
  const Point from = std::exchange(scene_.hand.pointer, to);
  const Links links = scene_.links();
  // A toy that has rolled under a resting pointer was not dragged back to.
  const Slots already_under = slots_of(toys_crossed(scene_.heap, from, from));
  for (const int slot : toys_crossed(scene_.heap, from, to)) {
    if (chain.empty() || has(links.after(chain), slot)) {
      add_link(slot, exchange);
    } else if (chain.size() > 1 && slot == chain[chain.size() - 2] && !has(already_under, slot)) {
      undo_link(exchange);
    }
  }
}

void Play::press(Button button, const Exchange& exchange) {
  Hand& hand = scene_.hand;
  if (button == Button::skill) use_skill(exchange);
  if (button == Button::fan) use_fan(exchange);
  // The window asks the coach instead, but stored replays have this press.
  if (button == Button::hint) {
    scene_.hint_ticks = hint_length;
    exchange.report(Happening::hinted);
  }
  if (button == Button::cancel && !hand.chain.empty()) undo_link(exchange);
  if (button != Button::select) return;
  if (!hand.chain.empty()) {
    release(exchange);
  } else if (mend_cursor()) {
    touch(hand.cursor, exchange);
  }
}

void Play::step(Direction direction, const Exchange& exchange) {
  Hand& hand = scene_.hand;
  if (!mend_cursor()) return;
  const int next = hand.chain.empty() ? toy_towards(scene_.heap, hand.cursor, direction)
                                      : key_steps(scene_)[static_cast<int>(direction)];
  if (next == no_slot) return;
  if (hand.chain.empty()) {
    hand.cursor = next;
    exchange.report(Happening::stepped);
  } else if (has(slots_of(hand.chain), next)) {
    undo_link(exchange);
  } else {
    add_link(next, exchange);
  }
}

bool Play::mend_cursor() {
  Hand& hand = scene_.hand;
  const Point place = hand.cursor == no_slot ? Point() : scene_.heap[hand.cursor].place;
  hand.cursor = !hand.chain.empty() ? last_of(hand.chain) : cheapest(free_slots(scene_.heap), [&](int slot) {
    return (scene_.heap[slot].place - place).squared();
  });
  return hand.cursor != no_slot;
}

void Play::touch(int slot, const Exchange& exchange) {
  if (is_toy(scene_.heap[slot].kind)) return add_link(slot, exchange);
  strike(only(slot), scene_.heap[slot].place, exchange);
  count_move({Act::bomb, slot});
}

void Play::add_link(int slot, const Exchange& exchange) {
  scene_.hand.chain.push_back(slot);
  exchange.report(Happening::linked, {scene_.hand.chain.size(), slot});
}

void Play::undo_link(const Exchange& exchange) {
  Chain& chain = scene_.hand.chain;
  chain = first_part(chain, chain.size() - 1);
  exchange.report(Happening::unlinked, {chain.size()});
}

}  // namespace ochi::link
