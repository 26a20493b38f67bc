#include <fmt/format.h>
#include <unistd.h>

#include "arena/report.hpp"
#include "core/files.hpp"
#include "core/parallel.hpp"
#include "ochi/commands.hpp"
#include "ochi/table.hpp"
#include "players/process.hpp"

namespace ochi::cli {

int hold_arena(const Arena& arena, int threads, Output output) {
  Process::end_all_on_interrupt();
  const ArenaRequest& request = arena.request();
  if (!request.save_folder.empty()) create_folder(request.save_folder);

  std::vector<GameResult> results(request.games);
  const bool shows_progress = isatty(STDERR_FILENO) != 0;
  const ThreadShare share(threads > 0 ? threads : thread_share());
  share_work(request.games, [&](int number) {
    if (shows_progress) fmt::print(stderr, "game {} of {}\r", number + 1, request.games);
    results[number] = arena.play(number);
    arena.save_replay(number, results[number]);
    std::fputs(results[number].troubles.c_str(), stderr);
  });
  if (shows_progress) fmt::print(stderr, "\x1b[K");

  const ArenaReport report = report_on(arena, results);
  if (output == Output::json) {
    fmt::print("{}\n", report.json);
  } else {
    print_table(report.table);
  }
  return report.has_failed ? 1 : 0;
}

}  // namespace ochi::cli
