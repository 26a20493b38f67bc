#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "match/replay.hpp"
#include "store/account.hpp"
#include "store/records.hpp"
#include "store/saved_game.hpp"
#include "store/settings.hpp"

namespace ochi {

/// Something that the player should be told.
struct Notice {
  Text headline;
  std::string detail;
  /// It answers what the player just did, so the next thing that they do makes it stale.
  bool is_reply = false;
};

/// What is only in memory, since it could not be written.
struct Unsaved {
  bool settings = false;
  bool account = false;
  bool records = false;
  int games = 0;
  int replays = 0;
  /// The latest failure.
  std::string cause{};

  bool any() const { return settings || account || records || games > 0 || replays > 0; }
};

/// The player's folder: settings, records, the account, saved games and replays. It throws nothing; what goes wrong
/// becomes a Notice. What cannot be written is kept, and is tried again by `catch_up`.
class Store {
 public:
  static constexpr std::size_t largest_file = std::size_t{4} << 20;

  using SettingsCheck = std::function<void(const Settings&)>;

  /// With an empty path, nothing is read or written. Settings for which `check` throws an Error count as damaged.
  explicit Store(std::filesystem::path folder, SettingsCheck check = [](const Settings&) {});

  /// Writes changed settings, and all that could not be written before.
  void catch_up();
  /// What `catch_up` has left. Nothing where there is no folder.
  Unsaved unsaved() const;

  Settings& settings() { return settings_; }
  /// Writes them if they have changed.
  void save_settings();

  const Records& records() const { return records_; }
  /// As `entry_of` and `enter`, and saves.
  std::optional<int> save_result(const Match& match, int seat, std::optional<int> replaced = std::nullopt);

  /// Reads it afresh, since another window may have written it, and saves any change.
  const Account& change_account(const std::function<void(Account&)>& change);

  bool has_saved_game(const Game& game, const Mode& mode) const;
  /// From then on the file is this window's, also where there is none yet.
  std::optional<SavedGame> load_game(const Game& game, const Mode& mode);
  /// False once another window has written or removed the file.
  bool holds_game(const Game& game, const Mode& mode) const;
  /// Beside the file, where this window no longer holds it. Returns whether it was written.
  bool save_game(const Game& game, const Mode& mode, const SavedGame& saved);
  /// The last one that was put away is kept under another name.
  void put_game_away(const Game& game, const Mode& mode);

  void save_replay(const Replay& replay, Catalogue catalogue);
  /// Newest first.
  std::vector<std::filesystem::path> replay_files() const;
  /// When a replay was saved or, for a file that was named elsewhere, its name.
  static std::string replay_label(const std::filesystem::path& file);

  std::vector<Notice> take_notices() { return std::exchange(notices_, {}); }

 private:
  /// A file that `read` refuses is moved aside. If even that fails, it is never written.
  void load(const std::string& name, const std::function<void(std::string_view)>& read);
  /// Takes in what the file now holds, but for what was changed here.
  void load_settings();
  bool save(const std::string& name, std::string_view text);
  /// Returns whether it went well. The same failure is reported once, until something has been written again.
  bool attempt(const std::function<void()>& write);
  void load_records();
  void write_entries();
  bool holds_file(const std::string& name) const;
  bool write_game(const std::string& name);
  void write_replays();

  std::filesystem::path folder_;
  SettingsCheck check_;
  Settings settings_;
  Settings saved_settings_;
  Account account_;
  bool has_unsaved_account_ = false;
  Records records_;
  /// Those of `records_` that are not on the disk yet.
  std::vector<RecordEntry> unsaved_entries_;
  std::set<std::string> untouchable_;
  /// What this window last read from or wrote to a saved game's file, and the copy that it writes once it has lost
  /// that.
  struct Claim {
    std::string text;
    std::string copy{};
    /// A later state, which is not on the disk yet.
    std::string unsaved{};
  };
  std::map<std::string, Claim> claims_;
  /// Names and texts, oldest first.
  std::deque<std::pair<std::string, std::string>> unsaved_replays_;
  std::set<std::string> reported_;
  std::string last_failure_;
  std::vector<Notice> notices_;
};

}  // namespace ochi
