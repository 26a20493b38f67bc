#include "ochimono/screens/save_labels.hpp"

#include "stage/names.hpp"

namespace ochi {

const std::string& SaveLabels::of(Shell& shell, const Game& game, const Mode& mode) {
  std::string& label = labels_[&mode];
  const bool has_save = shell.store.has_saved_game(game, mode);
  if (!has_save) label.clear();
  if (!has_save || !label.empty()) return label;
  if (const std::optional<SavedGame> saved = shell.store.load_game(game, mode)) {
    const Match match(saved->setup, shell.catalogue);
    const Language language = shell.canvas.language();
    if (const auto progress_text = look_of(shell.looks, game).progress_text) {
      label = progress_text(*match.own_board(0), language) + "・";
    }
    label += result_text(Mode::Record::score, match.total(0).score, language);
  }
  return label;
}

}  // namespace ochi
