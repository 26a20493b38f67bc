#include "games/chain/modes.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "games/chain/content/puzzles.hpp"
#include "match/usual.hpp"

namespace ochi::chain {
namespace {

constexpr Terms usual;
constexpr int fewest_colours = 3;

std::vector<Text> puzzle_labels() {
  std::vector<Text> labels;
  for (const Puzzle& each : puzzles()) {
    const std::size_t number = labels.size() + 1;
    const std::size_t pairs = read_link(each.link).turns.size();
    labels.push_back(
        kept_text(fmt::format("No. {}: a {}-chain with {} pair{}", number, each.goal, pairs, pairs > 1 ? "s" : ""),
                  fmt::format("第{}問：{}手で{}連鎖", number, pairs, each.goal)));
  }
  return labels;
}

/// Those of the position, and then others up to the count.
Palette palette_for(const Position& start, int count) {
  Palette palette;
  const auto add = [&](Blob blob) {
    if (is_colour(blob) && !std::ranges::contains(palette, blob)) palette.push_back(blob);
  };
  for_each_blob(start.field, [&](Cell /*cell*/, Blob blob) { add(blob); });
  for (const Pair pair : start.pairs) {
    add(pair.pivot);
    add(pair.child);
  }
  for (int index = 0; palette.size() < count; ++index) add(colour_at(index));
  return palette;
}

const Option colours_option{"colours",
                            {"Colours", "色の数"},
                            {"Fewer colours make chains easier.", "色が少ないほど連鎖しやすい。"},
                            numbered({"{}", "{}色"}, fewest_colours, colour_count),
                            1};
const Option hard_drop{.id = "hard_drop",
                       .name = {"Hard drop", "ハードドロップ"},
                       .about = {"A key drops the pair at once.", "キーひとつで、すぐ下まで落とせる。"},
                       .labels = {off_on.begin(), off_on.end()}};
/// Where nothing is against the clock, it is there from the start.
const Option easy_hard_drop{.id = hard_drop.id,
                            .name = hard_drop.name,
                            .about = hard_drop.about,
                            .labels = hard_drop.labels,
                            .initial = 1,
                            .splits_records = false};
const Option handicap{
    .id = "handicap",
    .name = {"Handicap", "ハンデ"},
    .about = {"That side starts with so many rows of nuisance.", "はじめから、その段数のおじゃまが積まれている。"},
    .labels = counted(none_text, {"+{}", "{}段"}, 8),
    .scope = Option::Scope::seat,
    .is_handicap = true};
const Option puzzle{.id = "puzzle",
                    .name = {"Choose a puzzle", "問題をえらぶ"},
                    .about = {"See them all, and which you have solved.", "問題の一覧と、クリアした問題を見る。"},
                    .labels = puzzle_labels(),
                    .splits_records = false};
const Option das = shift_delay_option(usual.shift_delay);
const Option arr = shift_interval_option(usual.shift_interval);
const Option ghost =
    personal_switch("ghost", {"Ghost", "ゴースト"},
                    {"Shows where the pair will land, and what would pop.", "着地する場所と、消える場所を表示する。"},
                    usual.shows_ghost);

}  // namespace

std::vector<Mode> modes() {
  using Record = Mode::Record;
  std::vector<Mode> all =
      versus_modes({"Build a longer chain than the CPU, and bury it.", "CPUより大きな連鎖を組んで、たおそう。"},
                   {&handicap, &colours_option, &hard_drop});
  all.push_back(solo_mode("endless", {"Endless", "エンドレス"},
                          {"Score all you can as the pairs speed up.", "だんだん速くなる中でハイスコアを目指そう。"},
                          {&colours_option, &hard_drop}, Record::score));
  all.push_back(
      solo_mode("puzzle", {"Puzzles", "連鎖問題"},
                {"Make the chain with the pairs that you are given.", "決められた手で、お題の連鎖をつくろう。"},
                {&puzzle, &easy_hard_drop}, Record::stages));
  all.back().allows_undo = true;
  all.back().stages = &puzzle;
  all.push_back(solo_mode("practice", {"Practice", "練習"},
                          {"Play from a link, or a board that you draw, with undo.",
                           "リンクや自分で描いた盤面から練習。置いた手は戻せる。"},
                          {&colours_option, &easy_hard_drop}, Record::none));
  all.back().has_editor = true;
  for (Mode& mode : all) mode.options.insert(mode.options.end(), {&das, &arr, &ghost});
  return all;
}

std::string_view position_text(const Mode& mode, const SeatSetup& seat) {
  if (!mode.stages) return seat.position;
  if (!seat.position.empty()) throw Error("a puzzle has its own");
  return puzzles()[puzzle.value_in(seat.options)].link;
}

Terms terms_of(const Mode& mode, const Options& options, const Position& start) {
  const auto value = [&](const Option& option) { return option.value_in(options); };
  using Kind = Terms::Kind;
  return {.kind = mode.stages           ? Kind::puzzle
                  : mode.allows_undo    ? Kind::practice
                  : mode.most_seats > 1 ? Kind::versus
                                        : Kind::endless,
          .palette = palette_for(start, fewest_colours + value(colours_option)),
          .has_hard_drop = value(find_option(mode.options, hard_drop.id)) != 0,
          .handicap_rows = value(handicap),
          .puzzle = value(puzzle),
          .goal = mode.stages ? puzzles()[value(puzzle)].goal : 0,
          .shift_delay = value(das),
          .shift_interval = value(arr),
          .shows_ghost = value(ghost) != 0};
}

}  // namespace ochi::chain
