// An episode as a replay, and as text that can be stored. Both hold its inputs, and no state.
#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "agents/episode.hpp"
#include "match/recording.hpp"

namespace ochi::agents {
namespace {

std::vector<std::vector<TimedInput>> logged_inputs(const std::optional<InputLog>& log, int seat_count) {
  if (!log) throw Error("its inputs were not recorded");
  return log->by_seat(seat_count);
}

}  // namespace

Replay Episode::replay() const {
  const auto inputs = logged_inputs(log_, match_.seat_count());
  Recording recording(match_.setup(), task_->catalogue());
  for (int seat = 0; seat < match_.seat_count(); ++seat) recording.set_inputs(seat, 0, match_.tick(), inputs[seat]);
  while (is_over() ? !recording.match().finished() : recording.match().tick() < match_.tick()) recording.advance();
  return recording.replay();
}

std::string Episode::saved() const {
  auto inputs = logged_inputs(log_, match_.seat_count());
  Json seats = Json::array();
  for (int seat = 0; seat < match_.seat_count(); ++seat) {
    for (const Input& input : inputs_[seat]) inputs[seat].push_back({match_.tick() + 1, input});
    seats.push_back({{"inputs", encode_inputs(inputs[seat])}, {"moves_made", sitters_[seat].moves_made}});
    if (const std::optional<Plan>& plan = sitters_[seat].plan)
      seats.back().update({{"decision", plan->decision}, {"move", plan->move}});
  }
  return to_line({{"seed", std::to_string(match_.setup().seed)},
                  {"tick", match_.tick()},
                  {"hash", std::to_string(match_.hash())},
                  {"next_seat", next_seat_},
                  {"seats", seats}});
}

std::unique_ptr<Episode> Episode::restore(std::shared_ptr<const Task> task, std::string_view saved) {
  const JsonReader json = JsonReader::parse(saved);
  Replay past{task->setup(), {}, json["tick"].integer(0, max_match_ticks)};
  past.setup.seed = json["seed"].unsigned_in_string(10);
  std::unique_ptr<Episode> episode(new Episode(std::move(task), past.setup));
  Match& match = episode->match_;
  const std::vector<JsonReader> seats = json["seats"].items(match.seat_count());
  if (std::ssize(seats) != match.seat_count()) json["seats"].fail("lacks a seat");

  InputLog& log = episode->log_.emplace();
  for (int seat = 0; seat < match.seat_count(); ++seat) {
    past.inputs.push_back(decode_inputs(seats[seat]["inputs"].integers(), 0, past.ticks + 1, match.game(seat)));
    for (const TimedInput& each : past.inputs[seat])
      each.tick > past.ticks ? episode->inputs_[seat].push_back(each.input) : log.add(seat, each);
    episode->sitters_[seat].moves_made = seats[seat]["moves_made"].integer(0, past.ticks);
    constexpr int most = std::numeric_limits<int>::max();
    if (const auto move = seats[seat].find("move"))
      episode->sitters_[seat].plan = {seats[seat]["decision"].integer(0, most), move->integer(0, most)};
  }
  std::vector<Inputs> scratch;
  // The hash does not cover plans, and steering trusts its move. So each must have been legal during its decision.
  std::vector<int> unproven;
  for (int seat = 0; seat < match.seat_count(); ++seat) {
    if (episode->sitters_[seat].plan) unproven.push_back(seat);
  }
  while (true) {
    std::erase_if(unproven, [&](int seat) {
      const std::optional<Plan>& plan = episode->sitters_[seat].plan;
      const std::unique_ptr<const Seen> seen = match.board_to_decide(seat);
      return plan && seen && seen->decision() == plan->decision &&
             std::ranges::contains(seen->legal_moves(), plan->move);
    });
    if (match.tick() >= past.ticks || match.finished()) break;
    play_next_tick(past, match, scratch);
  }
  if (match.hash() != json["hash"].unsigned_in_string(10))
    throw Error("the saved state does not play out as it did: it is damaged, or was made with other rules");
  if (!unproven.empty()) seats[unproven.front()]["move"].fail("was never legal in that decision");
  episode->next_seat_ = json["next_seat"].integer(0, match.seat_count() - 1);
  episode->play_to_next_turn();
  return episode;
}

}  // namespace ochi::agents
