#include "games/dungeon/board.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "games/dungeon/formats/position.hpp"
#include "games/dungeon/play/play.hpp"
#include "games/dungeon/seen.hpp"

namespace ochi::dungeon {
namespace {

const Option hero_option{.id = "hero",
                         .name = {"Hero", "勇者"},
                         .about = {"Who sets out on a new run.", "新しい冒険に出る勇者。"},
                         .labels = {{"Ask", "毎回えらぶ"}, callings[0].name, callings[1].name, callings[2].name},
                         .splits_records = false};
const Option first_fight_option{.id = "first_fight",
                                .name = {"First fight", "はじめの戦い"},
                                .about = {"A new run starts in the gatehouse, which teaches the game.",
                                          "新しい冒険を、あそびかたを学べる入口の間から始める。"},
                                .labels = {off_on.begin(), off_on.end()},
                                .initial = 1,
                                .splits_records = false};
const Option clock_option{
    .id = "clock",
    .name = {"Falling by itself", "自然に落ちる速さ"},
    .about = {"How soon a turn passes while you stand still.", "止まっているときに、ターンが進む速さ。"},
    .labels = {{"Never", "進まない"}, {"Normal", "ふつう"}, {"Slow", "ゆっくり"}},
    .initial = 1};

class RunBoard final : public ValueBoard<Play> {
 public:
  using ValueBoard::ValueBoard;

  std::unique_ptr<Board> clone() const override { return std::make_unique<RunBoard>(*this); }
  void tick(const Exchange& exchange) override { state().tick(exchange); }

  Standing standing(int /*seat*/) const override {
    const Scene& scene = state().scene();
    const Run& run = scene.run;
    const Tally& tally = run.tally;
    using State = Standing::State;
    return {.state = !run.is_over()            ? State::playing
                     : run.phase == Phase::won ? State::finished
                                               : State::lost,
            .score = tally.score,
            .moves = scene.moves,
            .stats = {run.floor, tally.kills, std::popcount(run.relics), tally.largest_group, tally.damage_taken,
                      tally.turns},
            .ticks = scene.ticks};
  }

  std::unique_ptr<const Seen> seen_by(int /*seat*/) const override {
    return std::make_unique<SeenRun>(state().scene());
  }
  bool is_busy(int /*seat*/) const override { return state().scene().recovery > 0; }

  std::string bookmark() const override {
    const Scene& scene = state().scene();
    return scene.run.is_over() ? "" : write_position({scene.run, scene.ticks});
  }

  const char* broken_invariant() const override { return state().scene().run.broken_invariant(); }
};

Position start_of(const SeatSetup& seat, std::uint64_t seed) try {
  if (!seat.position.empty()) return read_position(JsonReader::parse(seat.position), seed);
  Position start;
  start.run.seed = seed;
  start.run.floor = first_fight_option.value_in(seat.options) != 0 ? gatehouse : gatehouse + 1;
  if (const int hero = hero_option.value_in(seat.options); hero > 0) commit(start.run, first_card_move + hero - 1);
  return start;
} catch (const Error& error) {
  throw Error(fmt::format("starting position: {}", error.what()));
}

}  // namespace

std::vector<const Option*> options() { return {&hero_option, &first_fight_option, &clock_option}; }

std::vector<Stat> stats() {
  return {{.id = "floor", .name = {"Floor reached", "到達した階"}, .is_best = true, .list_id = "floors"},
          {"kills", {"Monsters slain", "たおした敵"}},
          {"relics", {"Relics", "秘宝"}},
          {"largest_group", {"Most cleared at once", "一度に消した最大数"}, true},
          {"damage_taken", {"Damage taken", "受けたダメージ"}},
          {"turns", {"Turns", "ターン数"}}};
}

std::unique_ptr<Board> make_board(const BoardSetup& setup) {
  const SeatSetup& seat = setup.seats[0];
  const Position start = start_of(seat, setup.seed);
  return std::make_unique<RunBoard>(
      Play({.run = start.run, .ticks = start.ticks, .leisure = clock_option.value_in(seat.options)}));
}

}  // namespace ochi::dungeon
