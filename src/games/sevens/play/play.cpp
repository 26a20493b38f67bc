#include "games/sevens/play/play.hpp"

namespace ochi::sevens {
namespace {

void report(const Exchange& exchange, Happening what, int seat, int value = 0) {
  exchange.events.push_back({.seat = seat, .kind = static_cast<int>(what), .values = {value}});
}

bool asks_to_go_on(const Input& input) {
  return input.kind == Input::Kind::press && input.code == static_cast<int>(Button::select);
}

}  // namespace

Play::Play(const Sitting& sitting, House house, int seats, std::uint64_t seed, const Opening& opening)
    : deal_(opening.under_way.value_or(Deal({.house = house, .seats = seats}, {}))),
      sitting_(sitting),
      random_(seed),
      shuffles_(opening.shuffles),
      leader_(deal_.table().turn) {
  opening.under_way ? enter(Phase::showing) : shuffle();
}

void Play::shuffle() {
  const Table& table = deal_.table();
  const Hands hands = shuffles_.empty() ? shuffled_hands(table.house, table.seats, random_) : shuffles_.take_front();
  SevenHolders holders{};
  for (int seat = 0; seat < table.seats; ++seat) {
    for (const Card seven : Each{hands[seat] & sevens_of_all}) holders[suit_of(seven)] = seat;
  }
  begin_deal(Deal(table.house, table.seats, hands), holders);
}

void Play::begin_deal(const Deal& deal, const SevenHolders& seven_holders) {
  if (sitting_.phase == Phase::standings) ++sitting_.deal;
  sitting_.seven_holders = seven_holders;
  deal_ = deal;
  history_.clear();
  leader_ = deal_.table().turn;
  enter(Phase::dealing);
}

void Play::enter(Phase phase) {
  sitting_.phase = phase;
  sitting_.phase_ticks = 0;
}

void Play::tick(const Exchange& exchange) {
  const Due due = pass_time(exchange);
  if (due.move) commit(*due.move, exchange);
  if (due.is_next_deal) shuffle();
}

Play::Due Play::pass_time(const Exchange& exchange) {
  if (sitting_.phase == Phase::over) return {};
  ++sitting_.ticks;
  ++sitting_.phase_ticks;
  if (sitting_.phase == Phase::choosing) return {.move = choose(exchange)};
  if (sitting_.phase == Phase::standings) return {.is_next_deal = show_standings(exchange)};
  if (sitting_.phase == Phase::dealing) {
    hand_out(exchange);
  } else if (sitting_.phase_ticks >= pause_) {
    deal_.table().is_over() ? end_deal(exchange) : begin_turn(exchange);
  }
  return {};
}

void Play::hand_out(const Exchange& exchange) {
  if (sitting_.phase_ticks == 1) report(exchange, Happening::shuffled, 0, sitting_.deal);
  for (int suit = 0; suit < suit_count; ++suit) {
    if (sitting_.phase_ticks == Sitting::tick_of_seven(suit)) {
      report(exchange, Happening::seven_laid, sitting_.seven_holders[suit], card_at(suit, seven_rank));
    }
  }
  if (sitting_.phase_ticks >= tuning::dealing) begin_turn(exchange);
}

void Play::begin_turn(const Exchange& exchange) {
  const int seat = deal_.table().turn;
  const bool is_here = sitting_.characters[seat] == Character::person;
  chooser_ = Chooser(deal_.table(), deal_.hand_in_turn(), is_here && sitting_.hides_hands);
  if (is_here) report(exchange, Happening::called, seat);
  enter(Phase::choosing);
}

std::optional<Move> Play::choose(const Exchange& exchange) {
  using Kind = Chooser::Outcome::Kind;
  const int seat = deal_.table().turn;
  const auto move_of = [&](Chooser::Outcome outcome) {
    // A CPU makes no sound as it chooses.
    if (outcome.kind == Kind::cursor_moved && sitting_.characters[seat] == Character::person) {
      report(exchange, Happening::cursor_moved, seat);
    }
    if (outcome.kind == Kind::refused) report(exchange, Happening::refused, seat);
    return outcome.kind == Kind::chosen ? std::optional(outcome.move) : std::nullopt;
  };
  const Controls& controls = exchange.controls[seat];
  for (const Input& input : controls.inputs) {
    if (const std::optional<Move> move = move_of(chooser_.read(input))) return move;
  }
  return move_of(chooser_.repeat(controls));
}

void Play::commit(Move move, const Exchange& exchange) {
  const Table& table = deal_.table();
  const auto turns_after_leader = [&] { return (table.turn - leader_ + table.seats) % table.seats; };
  const int before = turns_after_leader();
  pause_ = tuning::after_card;
  play_and_record(deal_, history_, move, [&](Happening what, int seat, int value) {
    report(exchange, what, seat, value);
    Tally& tally = sitting_.tallies[seat];
    if (what == Happening::passed) {
      ++tally.passes;
      pause_ = tuning::after_pass;
    } else if (what == Happening::joker_laid) {
      ++tally.jokers;
      pause_ = tuning::after_joker;
    } else if (what == Happening::went_out || what == Happening::fouled) {
      ++tally.outs;
      pause_ = std::max(pause_, tuning::after_going_out);
    } else if (what == Happening::left_last) {
      pause_ = std::max(pause_, tuning::after_going_out);
    }
  });
  ++sitting_.turns;
  if (!table.is_over() && turns_after_leader() <= before) ++sitting_.laps;
  enter(Phase::showing);
}

void Play::end_deal(const Exchange& exchange) {
  const Table& table = deal_.table();
  for (int seat = 0; seat < table.seats; ++seat) {
    sitting_.tallies[seat].points += table.points_of(seat);
    if (table.chairs[seat].place == 1) ++sitting_.tallies[seat].firsts;
  }
  ++sitting_.laps;
  report(exchange, Happening::deal_ended, 0);
  enter(Phase::standings);
}

bool Play::show_standings(const Exchange& exchange) {
  if (sitting_.deal + 1 == sitting_.deals) {
    if (sitting_.phase_ticks >= tuning::last_standings) sitting_.phase = Phase::over;
    return false;
  }
  const bool is_hurried = sitting_.phase_ticks >= tuning::shortest_standings &&
                          std::ranges::any_of(exchange.controls, [](const Controls& controls) {
                            return std::ranges::any_of(controls.inputs, asks_to_go_on);
                          });
  return is_hurried || sitting_.phase_ticks >= tuning::standings;
}

Scene Play::scene_for(int seat) const {
  return {knowledge_of(deal_, history_, seat), sitting_, is_choosing(seat) ? std::optional(chooser_) : std::nullopt};
}

}  // namespace ochi::sevens
