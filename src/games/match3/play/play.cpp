#include "games/match3/play/play.hpp"

#include "core/each_bit.hpp"
#include "games/match3/rules/cascade.hpp"

namespace ochi::match3 {
namespace {

class HashedEntries final : public Entries {
 public:
  explicit HashedEntries(Hasher& hasher) : hasher_(hasher) {}

  void number(std::string_view /*name*/, int& value, int /*low*/, int /*high*/) override { hasher_.add(value); }
  void numbers(std::string_view /*name*/, std::span<int> values, int /*low*/, int /*high*/) override {
    hasher_.add(values);
  }
  void word(std::string_view /*name*/, int& value, std::span<const std::string_view> /*words*/) override {
    hasher_.add(value);
  }
  void group(std::string_view /*name*/, const std::function<void(Entries&)>& list) override { list(*this); }

 private:
  Hasher& hasher_;
};

/// The middle one, in the order of their numbers.
Cell cell_amid(Bits cells) { return first_cell(without_lowest(cells, std::popcount(cells) / 2)); }

void add_up(int& counter, int amount) { counter = std::min(counter + amount, largest_count); }

}  // namespace

Play::Play(const Scene& start, std::uint64_t seed, bool hints_by_itself)
    : scene_(start), supply_(seed, 1), luck_(seed, 2), hints_by_itself_(hints_by_itself) {}

void Play::tick(const Exchange& exchange) {
  if (scene_.is_over()) return;
  scene_.ticks = std::min(scene_.ticks + 1, highest_score);
  std::vector<Popped> popped;
  const Context context{scene_.gems, scene_.tallies, scene_.states, luck_, exchange, popped, scene_.ticks};
  const int level = scene_.level();

  if (queued_swap_ != no_swap) take(std::exchange(queued_swap_, no_swap), scene_.side(), context);
  for (int seat = 0; seat < std::ssize(exchange.controls); ++seat) read_input(seat, context);
  scene_.gems.tick(supply_, exchange, popped);
  std::visit([&](auto& rules) { rules.on_tick(context); }, scene_.referee);
  for (const Popped& each : std::exchange(popped, {})) count(each, context);
  if (scene_.gems.is_at_rest()) rest(context);
  for (const Popped& each : popped) count(each, context);

  if (scene_.hint != Scene::no_hint && !scene_.gems.swaps().contains({scene_.hint})) scene_.hint = Scene::no_hint;
  if (scene_.level() > level) exchange.report(Happening::level_up, {scene_.level()});
}

void Play::read_input(int seat, const Context& context) {
  Hand& hand = scene_.hands[seat];
  const Controls& controls = context.exchange.controls[seat];
  for (const Input& input : controls.inputs) {
    if (input == Input{Input::Kind::press, static_cast<int>(Button::hint)} && seat == scene_.side())
      show_hint(true, context);
    if (const std::optional<Move> move = hand.read(input, scene_.offer(seat), context.exchange))
      take(*move, seat, context);
  }
  hand.follow(controls, scene_.offer(seat), context.exchange);
}

void Play::take(Move move, int seat, const Context& context) {
  const Offer offer = scene_.offer(seat);
  if (move >= Swap::count) {
    const int choice = move - Swap::count;
    if (!Offer::has(offer.open, choice)) return context.report(Happening::denied);
    std::visit([&](auto& rules) { rules.choose(context, choice); }, scene_.referee);
    // In a menu that stays, so does the focus, or a double click would also take something else.
    if (offer.has_board || scene_.offer(seat).shown != offer.shown) scene_.hands[seat].let_go();
    if (offer.has_board) ++unsettled_moves_;
  } else {
    const Swap swap{move};
    if (!offer.takes_swaps || !are_neighbours(swap.first(), swap.second())) return;
    if (!scene_.gems.slide().is_over()) {
      if (scene_.gems.is_swapping()) queued_swap_ = move;
      return;
    }
    if (!scene_.gems.try_swap(swap, context.exchange)) {
      if ((swap.cells() & ~scene_.gems.resting()) == 0) context.report(Happening::refused, {move});
      return;
    }
    ++unsettled_moves_;
  }
  ++scene_.decisions;
  scene_.last_move = move;
  scene_.hint = Scene::no_hint;
  idle_ticks_ = 0;
}

void Play::count(const Popped& popped, const Context& context) {
  Tally& tally = scene_.tallies[scene_.side()];
  const int worth = scene_.ask([&](const auto& rules) { return rules.worth_of(popped); });
  const std::int64_t points = std::int64_t{points_per_gem} * worth * popped.round * scene_.level();
  tally.earn(points);
  add_up(tally.gems, popped.gem_count());
  add_up(tally.specials, std::popcount(popped.clear.made.filled()));
  if (popped.clear.worth > 0) {
    tally.best_cascade = std::max(tally.best_cascade, popped.round);
    context.report(Happening::cleared, {popped.round, static_cast<int>(std::min<std::int64_t>(points, highest_score)),
                                        cell_amid(popped.clear.gone).index()});
  }
  std::visit([&](auto& rules) { rules.on_clear(context, popped); }, scene_.referee);
}

void Play::rest(const Context& context) {
  add_up(scene_.tallies[scene_.side()].moves, std::exchange(unsettled_moves_, 0));
  std::visit([&](auto& rules) { rules.on_rest(context); }, scene_.referee);
  if (scene_.is_over() || !scene_.gems.is_at_rest()) return;
  const bool is_due = scene_.ask([&](const auto& rules) { return rules.wants_move(); });
  if (is_due && scene_.gems.swaps().empty()) {
    std::visit([&](auto& rules) { rules.on_dead_board(context); }, scene_.referee);
  } else if (is_due) {
    idle_ticks_ = std::min(idle_ticks_ + 1, hint_delay_ticks);
    if (idle_ticks_ == hint_delay_ticks && hints_by_itself_) show_hint(false, context);
  }
}

void Play::show_hint(bool is_requested, const Context& context) {
  const Gems& gems = scene_.gems;
  if (scene_.hint != Scene::no_hint || !scene_.offer(scene_.side()).takes_swaps || !gems.is_at_rest() ||
      gems.swaps().empty())
    return;
  if (!std::visit([&](auto& rules) { return rules.grant_hint(is_requested); }, scene_.referee)) return;
  int best_worth = 0;
  gems.swaps().for_each([&](Swap swap) {
    // A cube is worth keeping for when nothing else is left.
    const int worth =
        uses_cube(gems.field(), swap, gems.specials()) ? 1 : 1 + foresee(gems.field(), swap, gems.specials()).worth;
    if (worth <= best_worth) return;
    best_worth = worth;
    scene_.hint = swap.number;
  });
  context.report(Happening::hinted);
}

Scene Play::settled() const {
  Play later = *this;
  std::vector<Attack> sent;
  std::vector<Event> events;
  while (!later.scene_.gems.is_at_rest() && !later.scene_.is_over()) later.tick({{}, {}, sent, events});
  return later.scene_;
}

void Play::hash_into(Hasher& hasher) const {
  Scene listed = scene_;
  HashedEntries entries(hasher);
  listed.list(entries);
  hasher.add(scene_.gems, scene_.hands, scene_.tallies, scene_.states, scene_.decisions, scene_.hint, supply_, luck_,
             idle_ticks_, unsettled_moves_, queued_swap_);
}

}  // namespace ochi::match3
