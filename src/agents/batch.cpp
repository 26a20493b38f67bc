#include "agents/batch.hpp"

#include <fmt/format.h>

#include "core/parallel.hpp"
#include "match/solo_boards.hpp"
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
      if (slots_[index].action == restart_action_) {
        const auto memory = terms_.records ? Episode::Memory::inputs : Episode::Memory::none;
        episode = std::make_unique<Episode>(task_, restart(index), memory);
      } else {
        ++slots_[index].steps;
        episode->act(slots_[index].action);
      }
      const int score = episode->match().standing(seat).score;
      slots_[index].report({episode->earned(seat), score, episode->is_over(), episode->is_cut_short()},
                           terms_.max_steps, results, index);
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

/// For a game that has no faster kind of its own.
class PlainBoards final : public SoloBoards {
 public:
  PlainBoards(const Task& task, int count) : task_(task), boards_(count) {}

  void start(int index, std::uint64_t seed) override {
    boards_[index] = task_.game(0).make_board({task_.mode(), task_.setup().seats, seed});
  }

  void tap(std::span<const int> indices, std::optional<int> button) override {
    Inputs inputs;
    if (button) add_tap(inputs, *button);
    const Controls controls{inputs};
    std::vector<Attack> sent;
    std::vector<Event> events;
    for (const int index : indices) boards_[index]->tick({{&controls, 1}, {}, sent, events, false});
  }

  void observe(int first, std::span<Glance> glances, float* observations) const override {
    const std::size_t size = task_.observation_size(0);
    for (Glance& glance : glances) {
      const Standing now = standing(first);
      glance = {now.score, now.state};
      boards_[first++]->encode(0, {std::exchange(observations, observations + size), size});
    }
  }

  Standing standing(int index) const override { return boards_[index]->standing(0); }

 private:
  const Task& task_;
  std::vector<std::unique_ptr<Board>> boards_;
};

/// Solo games with buttons need nothing of a match but its board. A test holds this equal to `EpisodeBatch`.
class BoardBatch final : public Batch {
 public:
  BoardBatch(std::shared_ptr<const Task> shared, BatchTerms terms) : Batch(std::move(shared), terms) {
    const auto make_own = task().game(0).make_solo_boards;
    boards_ = make_own ? make_own({task().mode(), task().setup().seats, 0}, size())
                       : std::make_unique<PlainBoards>(task(), size());
  }

 private:
  /// So many boards stay in the cache between their tick and their observation.
  static constexpr int group_size = 256;
  using Indices = InlineVector<int, group_size>;

  void play(int first, int last, const Results& results) override {
    std::vector<Indices> by_action(task().action_count(0) + 1);
    for (; first < last; first += group_size) {
      tick(first, std::min(first + group_size, last), by_action);
      observe(first, std::min(first + group_size, last), results);
    }
  }

  // Boards that get the same tap take the same branches, so they are ticked together. The last set restarts.
  void tick(int first, int last, std::span<Indices> by_action) {
    const std::span<const std::optional<int>> buttons = task().buttons(0);
    for (Indices& indices : by_action) indices.clear();
    Slot* slot = &slots_[first];
    for (int index = first; index < last; ++index, ++slot) {
      ++slot->steps;
      by_action[slot->action].push_back(index);
    }
    for (std::size_t action = 0; action < buttons.size(); ++action) boards_->tap(by_action[action], buttons[action]);
    for (const int index : by_action.back()) boards_->start(index, round_seed(restart(index), 0));
  }

  void observe(int first, int last, const Results results) {
    std::array<Glance, group_size> glances;
    boards_->observe(first, std::span(glances).first(last - first),
                     results.observations + std::size_t{1} * first * task().observation_size(0));
    const int last_step = max_match_ticks - (task().mode().has_countdown ? countdown_ticks : 0);
    const Reward& reward = task().reward(0);
    const std::optional<double> score_weight = reward.weight_of_score_alone();
    const int max_steps = terms_.max_steps;
    Slot* slot = &slots_[first];
    for (int index = first; index < last; ++index, ++slot) {
      const auto [score, state] = glances[index - first];
      const bool is_over = state != Standing::State::playing;
      const bool is_cut_short = slot->steps == last_step;
      const int result = !is_over || is_cut_short ? 0 : state == Standing::State::finished ? 1 : -1;
      const double earned = score_weight ? *score_weight * score : reward.earned(boards_->standing(index), result);
      slot->report({earned, score, is_over, is_cut_short}, max_steps, results, index);
    }
  }

  std::unique_ptr<SoloBoards> boards_;
};

}  // namespace

Batch::Batch(std::shared_ptr<const Task> task, BatchTerms terms)
    : task_(std::move(task)),
      terms_(terms),
      slots_(terms.size),
      restart_action_(task_->action_count(task_->agent_seat())) {}

void Batch::reset(std::span<const std::uint64_t> seeds, const Results& results) {
  if (!seeds.empty() && std::ssize(seeds) != size())
    throw Error(fmt::format("there are {} seeds for {} games", seeds.size(), size()));
  for (int index = 0; index < size(); ++index) {
    if (!seeds.empty()) slots_[index].seed = seeds[index];
    slots_[index].action = restart_action_;
  }
  play_all(results);
}

void Batch::step(std::span<const std::int64_t> actions, const Results& results) {
  require_start();
  if (std::ssize(actions) != size())
    throw Error(fmt::format("there are {} actions for {} games", actions.size(), size()));
  const bool takes_moves = !task().uses_buttons();
  const int action_count = restart_action_;
  int index = 0;
  try {
    for (Slot& slot : slots_) {
      // Read once, since another thread may be writing to the caller's array.
      const std::int64_t action = actions[index];
      if (action < 0 || action >= action_count) [[unlikely]]
        check_in_range(action, action_count);
      slot.action = slot.is_done ? action_count : static_cast<int>(action);
      if (takes_moves && !slot.is_done) slot.action = accepted(index, slot.action);
      ++index;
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
  check_range("threads", terms.threads, 1, max_threads);
  if (terms.max_steps < 1) throw Error("an episode needs at least one step");
  for (int seat = 0; seat < task->seat_count(); ++seat) {
    if (seat != task->agent_seat() && task->is_agent(seat)) throw Error("a batch has one agent in each game");
  }
  if (task->uses_buttons() && task->seat_count() == 1 && !terms.records)
    return std::make_unique<BoardBatch>(std::move(task), terms);
  return std::make_unique<EpisodeBatch>(std::move(task), terms);
}

}  // namespace ochi::agents
