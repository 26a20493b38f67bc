#include "games/dungeon/workbench.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/dungeon/formats/names.hpp"
#include "games/dungeon/formats/position.hpp"
#include "games/dungeon/rules/reach.hpp"

namespace ochi::dungeon {
namespace {

constexpr std::size_t most_case_moves = 100'000;

struct Case {
  Run start;
  std::vector<Move> moves{};

  Run end() const {
    Run run = start;
    for (const Move move : moves) commit(run, move);
    return run;
  }
};

std::vector<std::string_view> legal_ids(const Run& run) {
  std::vector<std::string_view> ids;
  for (const Move move : legal_moves(run)) ids.push_back(move_ids[move]);
  return ids;
}

Case read_case(const JsonReader& input) {
  input.allow_only({"position", "moves", "name"});
  Case read{read_position(input["position"], 0).run};
  const auto moves = input.find("moves");
  if (!moves) return read;
  Run run = read.start;
  for (const JsonReader& item : moves->items(most_case_moves)) {
    const Move move = item.choice(move_ids);
    if (run.is_over()) item.fail("comes after the end of the run");
    if (!is_legal(run, move)) item.fail(fmt::format("is not legal there (legal: {})", fmt::join(legal_ids(run), ", ")));
    commit(run, move);
    read.moves.push_back(move);
  }
  return read;
}

class Walks final : public Workload {
 public:
  std::string_view unit() const override { return "moves"; }
  int size() const override { return static_cast<int>(cases_.size()); }
  std::int64_t units_per_run() const override {
    std::int64_t moves = 0;
    for (const Case& each : cases_) moves += std::ssize(each.moves);
    return moves;
  }

  void add(const JsonReader& input) override { cases_.push_back(read_case(input)); }

  /// Random walks of each hero on each floor, until the run ends.
  void add_samples() override {
    Random random(1);
    for (int number = 0; number < 360; ++number) {
      Run run;
      run.seed = random.next();
      run.floor = 1 + number % last_floor;
      Case& sample = cases_.emplace_back(Case{run});
      while (!run.is_over()) {
        sample.moves.push_back(random.pick(legal_moves(run)));
        commit(run, sample.moves.back());
      }
    }
  }

  std::int64_t run() const override {
    std::int64_t kills = 0;
    for (const Case& each : cases_) kills += each.end().tally.kills;
    return kills;
  }

 private:
  std::vector<Case> cases_;
};

}  // namespace

Json simulate(const JsonReader& input) {
  const Run run = read_case(input).end();
  Json position = describe_run(run);
  position["seed"] = std::to_string(run.seed);
  return {{"position", std::move(position)}, {"threatened", rows_of(threatened(run))}, {"legal", legal_ids(run)}};
}

std::unique_ptr<Workload> make_workload() { return std::make_unique<Walks>(); }

}  // namespace ochi::dungeon
