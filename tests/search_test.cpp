#include <atomic>
#include <set>

#include "search/beam.hpp"
#include "support/helpers.hpp"

namespace ochi {
namespace {

/// A tree in which the best first step leads nowhere, and the second best to the prize.
struct Trap {
  using State = int;
  static int depth() { return 2; }
  static constexpr std::size_t batch = 2;
  static constexpr std::size_t states_per_thread = 1;
  static void expand(std::span<const int> states, int /*ply*/, auto emit) {
    for (std::size_t index = 0; index < states.size(); ++index) {
      for (int move = 1; move <= 5; ++move) emit(index, move, states[index] * 10 + move);
    }
  }
  static std::uint64_t key(int state) { return state; }
  static int score(int state) { return state == 43 ? 1000 : state; }
};

TEST(BeamSearch, DependsOnItsWidthAndNotOnItsSlices) {
  for (const int slice : {1, 7, 1000}) {
    for (const int width : {1, 2}) {
      BeamSearch<Trap> search({}, 0, width);
      while (!search.run(slice)) {
      }
      EXPECT_EQ(search.best_move(), width == 1 ? 5 : 4);
    }
  }
}

/// Many ways lead to each state, and many states have one score.
struct Thicket {
  using State = int;
  static constexpr int moves = 9;
  static constexpr std::size_t batch = 3;
  static constexpr std::size_t states_per_thread = 1;

  std::uint64_t seed;

  static int depth() { return 6; }
  int child(int state, int move) const { return Random(seed, state * moves + move).below(400); }
  void expand(std::span<const int> states, int /*ply*/, auto emit) const {
    for (std::size_t index = 0; index < states.size(); ++index) {
      for (int move = 0; move < moves; ++move) emit(index, move, child(states[index], move));
    }
  }
  static std::uint64_t key(int state) { return state; }
  static int score(int state) { return state / 10; }
};

/// Each line as its first move and its state.
std::vector<std::pair<int, int>> plain_beam(const Thicket& thicket, std::size_t width) {
  std::vector<std::pair<int, int>> lines{{0, 0}};
  for (int ply = 0; ply < Thicket::depth(); ++ply) {
    std::multimap<int, std::pair<int, int>> next;
    std::set<int> seen;
    for (const auto& [first, state] : lines) {
      for (int move = 0; move < Thicket::moves; ++move) {
        const int child = thicket.child(state, move);
        if (seen.insert(child).second) next.insert({-Thicket::score(child), {ply == 0 ? move : first, child}});
      }
    }
    lines.clear();
    for (auto line = next.begin(); line != next.end() && lines.size() < width; ++line) lines.push_back(line->second);
  }
  return lines;
}

TEST(BeamSearch, KeepsTheLinesOfAPlainSearchWithAnyNumberOfThreads) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Thicket thicket{random.next()};
    const int width = random.between(1, 60);
    const ThreadShare threads(random.between(1, 5));
    BeamSearch search(thicket, 0, width, width);
    while (!search.run(random.between(1, 80))) {
    }
    std::vector<std::pair<int, int>> lines;
    for (std::size_t i = 0; i < search.lines().size(); ++i)
      lines.emplace_back(search.lines()[i].first_move, search.states()[i]);
    EXPECT_EQ(lines, plain_beam(thicket, width));
  }
}

TEST(ShareWork, DividesItsThreadsAndPassesOnAnError) {
  const ThreadShare threads(6);
  std::atomic<int> sum = 0;
  share_work(3, [&](int number) { sum += 100 * thread_share() + number; });
  EXPECT_EQ(sum, 3 * 200 + 0 + 1 + 2);
  const auto fail = [](int number) {
    if (number == 7) throw Error("seven");
  };
  EXPECT_TRUE(refuses([&] { share_work(20, fail); }, "seven"));
  EXPECT_EQ(thread_share(), 6);
}

}  // namespace
}  // namespace ochi
