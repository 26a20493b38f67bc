#include "agents/episode.hpp"

#include "games/catalogue.hpp"
#include "support.hpp"
#include "targets.hpp"

namespace ochi::fuzz {

void fuzz_episode(std::string_view text) {
  const agents::TaskRequest request{
      .game = take_line(text), .mode = take_line(text), .is_self_play = true, .uses_buttons = !take_line(text).empty()};
  const auto task = std::make_shared<const agents::Task>(request, catalogue());
  if (!text.empty()) JsonReader::parse(text)["tick"].integer(0, most_ticks);
  const auto episode = text.empty() ? std::make_unique<agents::Episode>(task, 1) : agents::Episode::restore(task, text);
  try {
    Random random;
    for (int step = 0; step < 5 && !episode->is_over(); ++step) {
      episode->act(random.pick(episode->legal_actions()));
      if (is_transcribing) fmt::print("{}\n", episode->saved());
    }
    if (const char* rule = episode->match().broken_invariant()) fault(rule);
    const std::string saved = episode->saved();
    if (agents::Episode::restore(task, saved)->saved() != saved) fault("it is restored as another episode");
  } catch (const Error& error) {
    fault(error.what());
  }
}

}  // namespace ochi::fuzz
