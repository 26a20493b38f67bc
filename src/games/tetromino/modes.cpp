#include "games/tetromino/modes.hpp"
#include "match/usual.hpp"

namespace ochi::tetromino {
namespace {

constexpr Text in_lines{"{} lines", "{}ライン"};
constexpr Text in_rows{"{} rows", "{}段"};
constexpr std::array sprint_lengths{20, 40, 100};
constexpr std::array dig_lengths{10, 18, 100};
constexpr int marathon_lines = 150;
constexpr int ultra_ticks = 120 * ticks_per_second;
constexpr Handling usual;

std::vector<Text> listed(Text pattern, std::span<const int> numbers) {
  std::vector<Text> labels;
  for (const int number : numbers) labels.push_back(numbered(pattern, number, number)[0]);
  return labels;
}

const Option das = shift_delay_option(usual.shift_delay);
const Option arr = shift_interval_option(usual.shift_interval);
const Option sdf = personal_option("sdf", {"Soft drop (SDF)", "ソフトドロップ（SDF）"},
                                   {"How many times faster the piece falls.", "落下が何倍速くなるか。"},
                                   counted(instant_text, {"×{}", "{}倍"}, 40), usual.soft_drop_factor);
const Option dcd = personal_option(
    "dcd", {"Delay cut (DCD)", "タメの休止（DCD）"},
    {"A held key waits this long after a spawn or a turn.", "出現や回転のあと、連続移動をこの時間だけ止める。"},
    counted(none_text, in_frames, 20), usual.delay_cut);
const Option buffer = personal_switch("buffer", {"Early turn and hold", "先行回転・ホールド"},
                                      {"A turn or hold pressed before a piece appears acts on that piece.",
                                       "出現前に押した回転やホールドを、次のピースに使う。"},
                                      usual.buffers);
const Option guard = personal_switch("guard", {"Drop guard", "誤ドロップ防止"},
                                     {"Ignores a hard drop just after a piece has locked by itself.",
                                      "自然に固定された直後のハードドロップを無視する。"},
                                     usual.guards_drop);
const Option smooth =
    personal_option("smooth", {"Fall", "落ち方"},
                    {"The piece glides, or goes down a row at a time.", "なめらかに落ちるか、1マスずつ落ちるか。"},
                    {{"Stepped", "1マスずつ"}, {"Smooth", "なめらか"}}, 1);
const Option ghost =
    personal_switch("ghost", {"Ghost piece", "ゴースト"},
                    {"Shows where the piece will land.", "ピースが着地する場所を表示する。"}, usual.shows_ghost);
const Option half_turns = personal_switch(
    "half_turns", {"Half turns", "180度回転"},
    {"A key turns the piece right round, with the kicks of SRS+.", "SRS+の補正つきで、ピースを180度回せる。"}, false);
const Option symmetric_i = personal_option(
    "symmetric_i", {"I-piece kicks", "Iの回転補正"},
    {"In SRS+, the I kicks alike to the left and to the right.", "SRS+では、Iの回転補正が左右対称になる。"},
    {{"SRS", "SRS"}, {"SRS+", "SRS+"}}, 0);

const Option spawn_delay{"spawn_delay",
                         {"Spawn delay", "出現の待ち時間"},
                         {"A pause before each new piece.", "次のピースが出るまでの待ち時間。"},
                         counted(none_text, in_frames, 30)};
const Option clear_delay{"clear_delay",
                         {"Clear delay", "消去の待ち時間"},
                         {"A further pause after each clear.", "ラインを消したあとの待ち時間。"},
                         counted(none_text, in_frames, 45)};
const Option endless{
    "endless",
    {"Goal", "ゴール"},
    {"Finish at 150 lines, or go on until you top out.", "150ラインで終わるか、積み上がるまで続けるか。"},
    {{"150 lines", "150ライン"}, {"Endless", "エンドレス"}}};
const Option skip{"skip",
                  {"First level", "開始レベル"},
                  {"Higher levels fall faster, and score more.", "レベルが高いほど速く落ち、得点も高い。"},
                  numbered({"{}", "{}"}, 1, 20)};
const Option sprint_length{
    "length", {"Goal", "ゴール"}, {"The lines to clear.", "消すライン数。"}, listed(in_lines, sprint_lengths), 1};
const Option dig_length{"depth",
                        {"Goal", "ゴール"},
                        {"The rows to dig through. Ten show at a time.", "掘る段数。一度に出るのは10段まで。"},
                        listed(in_rows, dig_lengths),
                        1};
const Option handicap{
    .id = "handicap",
    .name = {"Handicap", "ハンデ"},
    .about = {"That side starts with so many rows of garbage.", "はじめから、その段数のおじゃまが積まれている。"},
    .labels = counted(none_text, {"+{}", "{}段"}, 12),
    .scope = Option::Scope::seat,
    .is_handicap = true};
const Option speed{"speed",
                   {"Gravity", "落下の速さ"},
                   {"With none, a piece waits until you drop it.", "「なし」なら、落とすまでピースは待ってくれる。"},
                   counted(none_text, {"Level {}", "レベル{}"}, 20)};
const Option zen_speed{speed.id, speed.name, speed.about, speed.labels, 1};

}  // namespace

std::vector<Mode> modes() {
  using Record = Mode::Record;
  std::vector<Mode> all{
      solo_mode(
          "marathon", {"Marathon", "マラソン"},
          {"Score all you can. Every ten lines it gets faster.", "10ラインごとに速くなる中でハイスコアを目指そう。"},
          {&endless, &skip}, Record::score),
      solo_mode("sprint", {"Sprint", "スプリント"},
                {"Clear the lines as fast as you can.", "決められたライン数を、できるだけ速く消そう。"},
                {&sprint_length}, Record::time),
      solo_mode("ultra", {"Ultra", "ウルトラ"}, {"Score all you can in two minutes.", "2分間でハイスコアを目指そう。"},
                {}, Record::score),
      solo_mode("dig", {"Dig", "掘り"},
                {"Dig down through the garbage as fast as you can.", "おじゃまを、できるだけ速く掘りきろう。"},
                {&dig_length}, Record::time),
      solo_mode("zen", {"Zen", "のんびり"},
                {"It never speeds up, and you can undo your moves.", "速くならない。置いた手は戻せる。"}, {&zen_speed},
                Record::none)};
  std::ranges::copy(
      versus_modes({"Send garbage to bury the CPU before it buries you.", "おじゃまを送って、CPUをたおそう。"},
                   {&handicap}),
      std::back_inserter(all));
  all.push_back(solo_mode("practice", {"Practice", "練習"},
                          {"Play from a fumen, or a board that you draw, with undo.",
                           "テト譜や自分で描いた盤面から練習。置いた手は戻せる。"},
                          {&speed}, Record::none));
  all.back().has_editor = true;
  for (Mode& mode : all) {
    mode.options.insert(mode.options.end(), {&spawn_delay, &clear_delay, &das, &arr, &sdf, &dcd, &buffer, &guard,
                                             &smooth, &ghost, &half_turns, &symmetric_i});
  }
  return all;
}

Terms terms_of(const Mode& mode, const Options& options) {
  const auto has = [&](const Option& option) { return std::ranges::contains(mode.options, &option); };
  const auto value = [&](const Option& option) { return option.value_in(options); };
  Terms terms{.handicap_rows = value(handicap),
              .spawn_delay = value(spawn_delay),
              .clear_delay = value(clear_delay),
              .rotation = {value(half_turns) != 0, value(symmetric_i) != 0},
              .handling = {value(das), value(arr), value(sdf), value(dcd), value(buffer) != 0, value(guard) != 0,
                           value(smooth) != 0, value(ghost) != 0}};
  if (has(skip)) {
    terms.first_level = 1 + value(skip);
    terms.speedup = Terms::Speedup::by_lines;
    terms.lines_to_clear = value(endless) != 0 ? 0 : marathon_lines;
  }
  if (has(sprint_length)) terms.lines_to_clear = sprint_lengths[value(sprint_length)];
  if (has(dig_length)) terms.rows_to_dig = dig_lengths[value(dig_length)];
  if (has(speed)) terms.first_level = value(speed);
  if (has(zen_speed)) terms.first_level = value(zen_speed);
  if (mode.id == "ultra") terms.time_limit = ultra_ticks;
  if (mode.most_seats > 1) terms.speedup = Terms::Speedup::by_time;
  return terms;
}

}  // namespace ochi::tetromino
