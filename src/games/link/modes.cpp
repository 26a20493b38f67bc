#include "games/link/modes.hpp"

#include <fmt/format.h>

#include "games/link/content/characters.hpp"
#include "match/usual.hpp"

namespace ochi::link {
namespace {

std::vector<Text> character_labels() {
  std::vector<Text> labels;
  std::ranges::transform(characters, std::back_inserter(labels), [](const Character& each) {
    return kept_text(fmt::format("{}: {}", each.name.english, each.skill.english),
                     fmt::format("{}：{}", each.name.japanese, each.skill.japanese));
  });
  return labels;
}

const Option character_option{
    .id = "character",
    .name = {"Character", "キャラクター"},
    .about = {"Clear toys of its kind to charge its skill.", "同じ種類を消すと、スキルがたまる。"},
    .labels = character_labels(),
    .scope = Option::Scope::seat};
const Option idle_hint_option = personal_switch(
    "idle_hint", {"Nudge when idle", "手が止まったら合図"},
    {"Shows a chain after five seconds without a move.", "5秒間手が止まると、つなげる場所を教える。"}, true);

}  // namespace

std::vector<Mode> modes() {
  const std::vector<const Option*> options{&character_option, &idle_hint_option};
  std::vector<Mode> all{
      solo_mode("timed", {"60 seconds", "60秒"},
                {"Score all you can before the time runs out.", "時間切れまでにハイスコアを目指そう。"}, options,
                Mode::Record::score),
      solo_mode(
          "untimed", {"Untimed", "のんびり"},
          {"No clock and no end. Leave and come back as you like.", "時間制限なし。いつでも中断して、続きから遊べる。"},
          options, Mode::Record::score)};
  all.back().has_countdown = false;
  all.back().can_resume = true;
  std::vector<Mode> races =
      versus_modes({"The same toys for both. The higher score wins.", "同じおもちゃで、スコアを競おう。"}, options);
  // Two CPUs that never touch each other's bowls are no match to watch.
  std::erase_if(races, [](const Mode& mode) { return mode.id == "watch"; });
  all.insert(all.end(), races.begin(), races.end());
  return all;
}

Terms terms_of(const Mode& mode, const Options& options) {
  return {.has_clock = !mode.can_resume,
          .character = static_cast<Kind>(character_option.value_in(options)),
          .hints_when_idle = idle_hint_option.value_in(options) != 0};
}

}  // namespace ochi::link
