#include "ochimono/screens/sharing.hpp"

#include "ochimono/platform/clipboard.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/replay_loader.hpp"
#include "ochimono/screens/screens.hpp"
#include "stage/names.hpp"

namespace ochi {

std::optional<int> seat_to_copy(const Match& match) {
  std::vector<int> seats = human_seats(match.setup());
  for (int seat = 0; seat < match.seat_count(); ++seat) seats.push_back(seat);
  const auto found = std::ranges::find_if(seats, [&](int seat) { return match.game(seat).notation != nullptr; });
  return found == seats.end() ? std::nullopt : std::optional(*found);
}

std::string position_text(const Match& match, int seat) {
  return match.game(seat).notation->write(*match.seen(match.board_of(seat), onlooker));
}

void copy_text(Shell& shell, const std::function<std::string()>& text) {
  shell.attempt({"It could not be copied", "コピーできませんでした"}, [&] {
    write_clipboard(text());
    shell.notices.push_back({{"Copied", "コピーしました"}, "", true});
  });
}

void watch_replay(Shell& shell, const std::filesystem::path& file) {
  load_and_watch(shell, [&] { return ReplayLoader::open(file, shell.catalogue); });
}

void watch_replay(Shell& shell, const Replay& replay) {
  load_and_watch(shell, [&] { return ReplayLoader(replay, shell.catalogue); });
}

void review_replay(Shell& shell, const std::filesystem::path& file) {
  // A review checks the hashes as it goes.
  shell.attempt(cannot_review_text, [&] {
    shell.open(review_screen(shell, ReplayLoader::open(file, shell.catalogue).playback().replay()));
  });
}

}  // namespace ochi
