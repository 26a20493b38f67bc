#include "agents/batch.hpp"

#include <fmt/format.h>

#include "core/parallel.hpp"
#include "players/request.hpp"

namespace ochi::agents {
namespace {

class EpisodeBatch final : public Batch {
 public:
  EpisodeBatch(std::shared_ptr<const Task> task, BatchTerms terms) : Batch(std::move(task), terms), episodes_(size()) {}

  const Episode& episode(int index) const override {
    if (!terms_.records || !episodes_[index]) return Batch::episode(index);
    return *episodes_[index];
  }

 private:
  void play(int first, int last, const Results& results) override {
    const int seat = task().agent_seat();
    const std::size_t observed = task().observation_size(seat);
    const std::size_t action_count = task().action_count(seat);
    for (int index = first; index < last; ++index) {
      std::unique_ptr<Episode>& episode = episodes_[index];
      if (slots_[index].is_done) {
        const auto memory = terms_.records ? Episode::Memory::inputs : Episode::Memory::none;
        episode = std::make_unique<Episode>(task_, restart(index), memory);
      } else {
        ++slots_[index].steps;
        episode->act(slots_[index].action);
      }
      report(index, episode->earned(seat), episode->match().standing(seat).score, episode->is_over(),
             episode->is_cut_short(), results);
      episode->observe(seat, {results.observations + index * observed, observed});
      if (task().uses_buttons()) continue;
      bool* mask = results.masks + index * action_count;
      std::fill_n(mask, action_count, slots_[index].is_done);
      for (const int action : episode->legal_actions()) mask[action] = true;
    }
  }

  std::span<const int> legal_actions(int index) const override { return episodes_[index]->legal_actions(); }
  int accepted(int index, int action) const override { return episodes_[index]->accepted(action); }

  std::vector<std::unique_ptr<Episode>> episodes_;
};

/// Solo games with buttons need nothing of a match but its board. A test holds this equal to `EpisodeBatch`.
class BoardBatch final : public Batch {
 public:
  BoardBatch(std::shared_ptr<const Task> shared, BatchTerms terms) : Batch(std::move(shared), terms), boards_(size()) {
    const std::span<const std::optional<int>> buttons = task().buttons(0);
    const auto held_by = [](std::optional<int> button) { return button ? 1U << *button : 0; };
    inputs_.reserve(buttons.size() * buttons.size());
    for (const std::optional<int> before : buttons) {
      for (const std::optional<int> button : buttons) {
        press_alone(button, held_by(before), inputs_.emplace_back());
        controls_.push_back({inputs_.back(), held_by(button)});
      }
    }
  }

 private:
  struct Played {
    std::unique_ptr<Board> board;
    int last_action = 0;
  };

  void play(int first, int last, const Results& results) override {
    const std::size_t observed = task().observation_size(0);
    const int action_count = task().action_count(0);
    const int last_step = max_match_ticks - (task().mode().has_countdown ? countdown_ticks : 0);
    const Reward& reward = task().reward(0);
    std::vector<Attack> sent;
    std::vector<Event> events;
    for (int index = first; index < last; ++index) {
      Slot& slot = slots_[index];
      auto& [board, last_action] = boards_[index];
      if (slot.is_done) {
        board = task().game(0).make_board({task().mode(), task().setup().seats, round_seed(restart(index), 0)});
        last_action = 0;
      } else {
        ++slot.steps;
        const Controls& controls = controls_[std::exchange(last_action, slot.action) * action_count + slot.action];
        board->tick({{&controls, 1}, {}, sent, events});
        sent.clear();
        events.clear();
      }
      const Standing standing = board->standing(0);
      const bool is_over = standing.state != Standing::State::playing;
      const bool is_cut_short = slot.steps == last_step;
      const int result = !is_over || is_cut_short ? 0 : standing.state == Standing::State::finished ? 1 : -1;
      report(index, reward.earned(standing, result), standing.score, is_over, is_cut_short, results);
      board->encode(0, {results.observations + index * observed, observed});
    }
  }

  std::vector<Played> boards_;
  /// By the last action and this one.
  std::vector<Inputs> inputs_;
  std::vector<Controls> controls_;
};

}  // namespace

Batch::Batch(std::shared_ptr<const Task> task, BatchTerms terms)
    : task_(std::move(task)), terms_(terms), slots_(terms.size) {}

void Batch::reset(std::span<const std::uint64_t> seeds, const Results& results) {
  if (!seeds.empty() && std::ssize(seeds) != size())
    throw Error(fmt::format("there are {} seeds for {} games", seeds.size(), size()));
  for (int index = 0; index < size(); ++index) {
    if (!seeds.empty()) slots_[index].seed = seeds[index];
    slots_[index].is_done = true;
  }
  play_all(results);
}

void Batch::step(std::span<const std::int64_t> actions, const Results& results) {
  require_start();
  if (std::ssize(actions) != size())
    throw Error(fmt::format("there are {} actions for {} games", actions.size(), size()));
  const int action_count = task().action_count(task().agent_seat());
  int index = 0;
  try {
    for (; index < size(); ++index) {
      // Read once, since another thread may be writing to the caller's array.
      const std::int64_t action = actions[index];
      Slot& slot = slots_[index];
      if (action < 0 || action >= action_count) [[unlikely]]
        check_in_range(action, action_count);
      slot.action = static_cast<std::int16_t>(action);
      if (!task().uses_buttons() && !slot.is_done)
        slot.action = static_cast<std::int16_t>(accepted(index, slot.action));
    }
  } catch (const IllegalAction& error) {
    throw IllegalAction(fmt::format("game {}: {}", index, error.what()));
  }
  play_all(results);
}

void Batch::play_all(const Results& results) {
  // Where an opponent fails, some games have moved and others not, so only a reset can follow.
  has_started_ = false;
  constexpr int jobs_per_thread = 4;
  const int jobs = terms_.threads == 1 ? 1 : std::min(size(), jobs_per_thread * terms_.threads);
  const ThreadShare share(terms_.threads);
  share_work(jobs, [&](int job) { play(size() * job / jobs, size() * (job + 1) / jobs, results); });
  has_started_ = true;
}

void Batch::draw_actions(Random& random, std::span<std::int64_t> actions) const {
  const int action_count = task().action_count(task().agent_seat());
  for (int index = 0; index < size(); ++index) {
    const std::span<const int> legal = has_started_ ? legal_actions(index) : std::span<const int>();
    actions[index] = legal.empty() ? random.below(action_count) : random.pick(legal);
  }
}

const Episode& Batch::episode(int /*index*/) const {
  require_start();
  throw Error("its games are not recorded; that needs record=True");
}

void Batch::require_start() const {
  if (!has_started_) throw Error("it needs a reset first");
}

std::unique_ptr<Batch> make_batch(std::shared_ptr<const Task> task, BatchTerms terms) {
  check_range("the number of games", terms.size, 1, max_batch_size);
  check_range("threads", terms.threads, 1, most_threads);
  if (terms.max_steps < 1) throw Error("an episode needs at least one step");
  for (int seat = 0; seat < task->seat_count(); ++seat) {
    if (seat != task->agent_seat() && task->is_agent(seat)) throw Error("a batch has one agent in each game");
  }
  if (task->uses_buttons() && task->seat_count() == 1 && !terms.records)
    return std::make_unique<BoardBatch>(std::move(task), terms);
  return std::make_unique<EpisodeBatch>(std::move(task), terms);
}

}  // namespace ochi::agents
