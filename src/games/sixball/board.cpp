#include "games/sixball/board.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "games/sixball/encoding.hpp"
#include "games/sixball/notation.hpp"
#include "games/sixball/play/play.hpp"
#include "games/sixball/play/tuning.hpp"
#include "games/sixball/rules/resolve.hpp"
#include "games/sixball/seen.hpp"
#include "games/sixball/texts.hpp"

namespace ochi::sixball {

const Option handicap_option{.id = "handicap",
                             .name = {"Handicap", "ハンデ"},
                             .about = {"That side starts with so many rows of balls in its well.",
                                       "はじめから、その段数のボールが積まれている。"},
                             .labels = {{"None", "なし"},
                                        {"1 row", "1段"},
                                        {"2 rows", "2段"},
                                        {"3 rows", "3段"},
                                        {"4 rows", "4段"},
                                        {"5 rows", "5段"},
                                        {"6 rows", "6段"},
                                        {"7 rows", "7段"},
                                        {"8 rows", "8段"}},
                             .scope = Option::Scope::seat,
                             .is_handicap = true};
const Option cancel_option{
    "cancel",
    {"Attacks cancel", "相殺"},
    {"Your attack first removes balls that are waiting for you.", "自分の攻撃で、予告されたボールを先に打ち消す。"},
    {off_on.begin(), off_on.end()}};
const Option lean_option{
    "lean",
    {"Lean", "転がる向き"},
    {"Which way a ball rolls when it could go either way.", "左右どちらにも転がれるとき、どちらへ転がるか。"},
    {{"As steered", "操作どおり"}, {"At random", "ランダム"}}};
const Option guide_option{.id = "guide",
                          .name = {"Landing guide", "着地ガイド"},
                          .about = {"Shows where each ball will come to rest.", "ボールが止まる場所を表示する。"},
                          .labels = {off_on.begin(), off_on.end()},
                          .initial = 1,
                          .splits_records = false};

namespace {

class WellBoard final : public ValueBoard<Play> {
 public:
  using ValueBoard::ValueBoard;

  std::unique_ptr<Board> clone() const override { return std::make_unique<WellBoard>(*this); }
  void tick(const Exchange& exchange) override { state().tick(exchange); }

  Standing standing(int /*seat*/) const override {
    const Scene& scene = state().scene();
    const Tally& tally = scene.tally;
    return {scene.phase == Phase::lost ? Standing::State::lost : Standing::State::playing,
            tally.score,
            tally.pieces,
            tally.sent,
            {tally.pieces, tally.shapes[0], tally.shapes[1], tally.shapes[2], tally.best_chain},
            scene.ticks};
  }

  std::unique_ptr<const Seen> seen_by(int /*seat*/) const override {
    return std::make_unique<SeenWell>(state().scene());
  }
  bool is_busy(int /*seat*/) const override { return state().scene().phase != Phase::steering; }
  void encode(int /*seat*/, std::span<float> out) const override { sixball::encode(state().scene(), out); }
  const char* broken_invariant() const override { return state().broken_invariant(); }
};

/// Full rows in which nothing clears.
Well handicap_rows(int rows, Random random) {
  Well well;
  for_each_cell(cells_where([rows](Cell cell) { return cell.y < rows; }), [&](Cell cell) {
    const Well before = well;
    do {
      well = before;
      put(well, cell, random.pick(all_colours));
    } while (find_clearing(well, well.balls & ~before.balls).gone);
  });
  return well;
}

void read_position(std::string_view text, Position& position) try {
  const JsonReader json = JsonReader::parse(text);
  json.allow_only({"field", "pieces", "waiting"});
  if (const auto field = json.find("field")) {
    if (position.well.balls) field->fail("cannot be combined with a handicap");
    position.well = read_well(*field);
    if (is_over_the_line(position.well)) field->fail("has a ball above the danger line");
    if (!is_quiet(position.well)) field->fail("has balls that would fall or clear");
  }
  if (const auto pieces = json.find("pieces")) {
    for (const JsonReader& piece : pieces->items(Position::most_listed)) position.pieces.push_back(read_piece(piece));
  }
  if (const auto waiting = json.find("waiting")) {
    for (const JsonReader& shape : waiting->items(Position::most_listed)) {
      position.waiting.push_back(all_shapes[shape.choice(shape_names)]);
    }
  }
} catch (const Error& error) {
  throw Error(fmt::format("starting position: {}", error.what()));
}

}  // namespace

std::vector<Stat> stats() {
  return {{"pieces", {"Pieces", "置いたピース"}},
          {"hexagons", {"Hexagons", shape_texts[0].japanese}},
          {"pyramids", {"Pyramids", shape_texts[1].japanese}},
          {"straights", {"Straights", shape_texts[2].japanese}},
          {"best_chain", {"Best chain", "最大連鎖"}, true}};
}

std::unique_ptr<Board> make_board(const BoardSetup& setup) {
  const SeatSetup& seat = setup.seats[0];
  Position position{handicap_rows(handicap_option.value_in(seat.options), Random(setup.seed, handicap_stream)), {}, {}};
  if (!seat.position.empty()) read_position(seat.position, position);
  const Variant variant{.falls = setup.mode.id != practice_mode,
                        .cancels = cancel_option.value_in(seat.options) != 0,
                        .draws_lean = lean_option.value_in(seat.options) != 0,
                        .shows_guide = guide_option.value_in(seat.options) != 0};
  return std::make_unique<WellBoard>(Play(position, variant, setup.seed));
}

}  // namespace ochi::sixball
