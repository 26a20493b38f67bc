#include "games/sevens/play/chooser.hpp"

#include "games/sevens/play/tuning.hpp"

namespace ochi::sevens {
namespace {

using OutcomeKind = Chooser::Outcome::Kind;

/// The nearest place in the next row that has any, going round.
Card place_across(Cards places, Card from, int step) {
  for (int rows = 1; rows < suit_count; ++rows) {
    const int suit = (suit_of(from) + step * rows + suit_count) % suit_count;
    for (int distance = 0; distance < rank_count; ++distance) {
      for (const int rank : {rank_of(from) - distance, rank_of(from) + distance}) {
        if (rank >= 0 && rank < rank_count && has(places, card_at(suit, rank))) return card_at(suit, rank);
      }
    }
  }
  return from;
}

}  // namespace

Chooser::Chooser(const Table& table, Cards hand, bool is_covered) : table_(table), hand_(hand) {
  enter(is_covered ? Step::covered : Step::choosing);
}

Chooser::Targets Chooser::targets() const {
  if (step_ == Step::covered) return {yes_button};
  if (step_ == Step::doubting) return {back_button, yes_button};
  Targets all;
  if (step_ == Step::aiming) {
    for (const Card place : Each{table_.joker_places(hand_)}) all.push_back(joker_on(place));
    return all;
  }
  for (const Card card : Each{table_.playable(hand_)}) all.push_back(card);
  if (table_.joker_places(hand_) != 0) all.push_back(joker);
  all.push_back(pass);
  return all;
}

void Chooser::enter(Step step) {
  step_ = step;
  cursor_ = targets()[0];
  grasped_.reset();
  keys_.stop();
  if (step != Step::aiming) return;
  const Cards in_the_way = table_.joker_places(hand_) & table_.rows().open() & table_.rows().before(hand_);
  if (in_the_way != 0) cursor_ = joker_on(first_of(in_the_way));
}

Chooser::Outcome Chooser::read(const Input& input) {
  if (input.kind == Input::Kind::command) {
    return table_.allows(input.code, hand_) ? Outcome{OutcomeKind::chosen, input.code} : Outcome{};
  }
  if (input.is_pointer()) return point(input);
  if (const auto direction = keys_.read(input)) return slide(*direction);
  return input.kind == Input::Kind::press ? press(static_cast<Button>(input.code)) : Outcome{};
}

Chooser::Outcome Chooser::repeat(const Controls& controls) {
  const auto direction = keys_.repeat(controls, tuning::cursor);
  return direction ? slide(*direction) : Outcome{};
}

Chooser::Outcome Chooser::press(Button button) {
  if (button == Button::select) return activate(cursor_);
  if (button == Button::back) return activate(back_button);
  return button == Button::pass_turn ? activate(pass) : Outcome{};
}

// A finger can slide along the hand, or drag a card to its place, and chooses as it lifts.
Chooser::Outcome Chooser::point(const Input& input) {
  Target target = target_at(input.point);
  if (input.kind == Input::Kind::pointer_down) grasped_ = target;
  if (!grasped_) return {};
  const bool is_on_table = target >= joker_on(0) && target < pass;
  if (step_ == Step::choosing && is_on_table && grasped_ == joker && table_.joker_places(hand_) != 0) {
    enter(Step::aiming);
    grasped_ = joker;
  }
  if (step_ == Step::choosing && is_on_table) {
    // Another card's place is no reason to lay that card instead of the one that is being dragged.
    const bool is_meant = grasped_ == target || cursor_ == place_of(target);
    target = is_meant ? place_of(target) : no_target;
  }
  if (std::ranges::contains(targets(), target)) cursor_ = target;
  if (input.kind != Input::Kind::pointer_up) return {};
  grasped_.reset();
  return activate(target);
}

Chooser::Outcome Chooser::slide(Direction direction) {
  const BoardPoint offset = offset_of(direction);
  const Targets all = targets();
  const Target before = cursor_;
  if (step_ == Step::aiming && offset.y != 0) {
    cursor_ = joker_on(place_across(table_.joker_places(hand_), place_of(cursor_), offset.y));
  } else if (step_ == Step::choosing && offset.y != 0) {
    cursor_ = cursor_ == pass ? all[0] : pass;
  } else {
    const auto index = static_cast<int>(std::ranges::find(all, cursor_) - all.begin());
    cursor_ = all[(index + offset.x + offset.y + all.size()) % all.size()];
  }
  return {cursor_ == before ? OutcomeKind::nothing : OutcomeKind::cursor_moved};
}

Chooser::Outcome Chooser::activate(Target target) {
  const bool steps_back = (step_ == Step::covered && target == yes_button) ||
                          (step_ == Step::aiming && (target == back_button || target == joker)) ||
                          (step_ == Step::doubting && target == back_button);
  if (steps_back) {
    enter(Step::choosing);
    return {OutcomeKind::cursor_moved};
  }
  if (!std::ranges::contains(targets(), target)) {
    const bool is_own_card = step_ == Step::choosing && target >= 0 && is_plain(target) && has(hand_, target);
    return is_own_card ? Outcome{OutcomeKind::refused} : Outcome{};
  }
  if (target == yes_button) return {OutcomeKind::chosen, doubted_};
  if (target != joker) return propose(target);
  enter(Step::aiming);
  return {OutcomeKind::cursor_moved};
}

Chooser::Outcome Chooser::propose(Move move) {
  const bool puts_out = move == pass ? table_.chairs[table_.turn].passes_left == 0
                                     : !is_plain(move) && table_.is_foul(place_of(move), hand_);
  if (!puts_out) return {OutcomeKind::chosen, move};
  doubted_ = move;
  enter(Step::doubting);
  return {OutcomeKind::cursor_moved};
}

Target Chooser::way_to(Move move) const {
  const bool is_joker_move = !is_plain(move) && move != pass;
  switch (step_) {
    case Step::covered:
      return yes_button;
    case Step::choosing:
      return is_joker_move ? joker : move;
    case Step::aiming:
      return is_joker_move ? move : back_button;
    case Step::doubting:
      return move == doubted_ ? yes_button : back_button;
  }
  return no_target;
}

}  // namespace ochi::sevens
