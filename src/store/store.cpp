#include "store/store.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

#include "core/error.hpp"
#include "core/files.hpp"

namespace ochi {
namespace {

namespace fs = std::filesystem;

constexpr const char* settings_file = "settings.json";
constexpr const char* records_file = "records.json";
constexpr const char* account_file = "account.json";
constexpr const char* replay_folder = "replays";

std::string save_file(const Game& game, const Mode& mode, std::string_view suffix = "") {
  return fmt::format("save-{}-{}{}.json", game.id, mode.id, suffix);
}

bool is_in(const fs::path& folder, const std::string& name) {
  std::error_code ignored;
  return !folder.empty() && fs::exists(folder / name, ignored);
}

std::tm local_time() { return fmt::localtime(std::time(nullptr)); }

}  // namespace

Store::Store(fs::path folder, SettingsCheck check) : folder_(std::move(folder)), check_(std::move(check)) {
  load_settings();
  load_records();
}

void Store::catch_up() {
  save_settings();
  if (has_unsaved_account_) change_account([](Account&) {});
  if (!unsaved_entries_.empty()) {
    load_records();
    write_entries();
  }
  for (const auto& [name, claim] : claims_) {
    if (!claim.unsaved.empty()) write_game(name);
  }
  write_replays();
}

Unsaved Store::unsaved() const {
  if (folder_.empty()) return {};
  const auto games = std::ranges::count_if(claims_, [](const auto& entry) { return !entry.second.unsaved.empty(); });
  return {.settings = settings_ != saved_settings_,
          .account = has_unsaved_account_,
          .records = !unsaved_entries_.empty(),
          .games = static_cast<int>(games),
          .replays = static_cast<int>(unsaved_replays_.size()),
          .cause = last_failure_};
}

void Store::load(const std::string& name, const std::function<void(std::string_view)>& read) {
  const fs::path path = folder_ / name;
  std::error_code ignored;
  if (folder_.empty() || untouchable_.contains(name) || fs::status(path, ignored).type() == fs::file_type::not_found) {
    return;
  }
  try {
    read(read_file(path, largest_file));
  } catch (const Error& cause) {
    try {
      const fs::path kept = move_to_free_name(path, folder_ / (path.stem().string() + "-unreadable.json"));
      notices_.push_back({{"A file could not be read, and was kept aside", "読めないファイルを別の名前で残しました"},
                          fmt::format("{}: {}. It is now {}", name, cause.what(), kept.string())});
    } catch (const Error&) {
      untouchable_.insert(name);
      notices_.push_back({{"A file could not be read, and is left as it is", "読めないファイルをそのまま残しました"},
                          fmt::format("{}: {}. Changes will not be saved to it.", path.string(), cause.what())});
    }
  }
}

bool Store::attempt(const std::function<void()>& write) {
  if (folder_.empty()) return false;
  try {
    write();
  } catch (const Error& error) {
    last_failure_ = error.what();
    if (reported_.insert(error.what()).second) {
      notices_.push_back({{"Could not save", "保存できませんでした"}, error.what()});
    }
    return false;
  }
  reported_.clear();
  return true;
}

bool Store::save(const std::string& name, std::string_view text) {
  if (untouchable_.contains(name)) {
    last_failure_ = fmt::format("{} could not be read, and is left as it is", (folder_ / name).string());
    return false;
  }
  return attempt([&] {
    create_folder(folder_);
    write_file_atomically(folder_ / name, text);
  });
}

void Store::load_settings() {
  load(settings_file, [&](std::string_view text) {
    const Settings stored = read_settings(text);
    check_(stored);
    settings_ = merged(saved_settings_, settings_, stored);
    saved_settings_ = stored;
  });
}

void Store::save_settings() {
  if (settings_ == saved_settings_) return;
  // Another window, or an editor, may have written it since.
  load_settings();
  if (save(settings_file, write_settings(settings_))) saved_settings_ = settings_;
}

void Store::load_records() {
  load(records_file, [&](std::string_view text) {
    records_ = read_records(text);
    for (const RecordEntry& entry : unsaved_entries_) enter(records_, entry);
  });
}

void Store::write_entries() {
  if (save(records_file, write_records(records_))) unsaved_entries_.clear();
}

std::optional<int> Store::save_result(const Match& match, int seat, std::optional<int> replaced) {
  // Another window may have added results.
  load_records();
  const std::optional<RecordEntry> entry = entry_of(match, seat, fmt::format("{:%Y-%m-%d}", local_time()), replaced);
  if (!entry) return std::nullopt;
  const Records before = records_;
  const std::optional<int> place = enter(records_, *entry);
  if (records_ != before) unsaved_entries_.push_back(*entry);
  if (!unsaved_entries_.empty()) write_entries();
  return place;
}

const Account& Store::change_account(const std::function<void(Account&)>& change) {
  load(account_file, [&](std::string_view text) {
    Account stored = read_account(text);
    if (has_unsaved_account_) {
      // A secret on the disk may already have ratings, so it goes before one of ours.
      stored.secrets.merge(account_.secrets);
      account_.secrets = std::move(stored.secrets);
    } else {
      account_ = std::move(stored);
    }
  });
  const Account before = account_;
  change(account_);
  if (account_ != before || has_unsaved_account_) has_unsaved_account_ = !save(account_file, write_account(account_));
  return account_;
}

bool Store::has_saved_game(const Game& game, const Mode& mode) const {
  if (!mode.can_resume) return false;
  const std::string name = save_file(game, mode);
  const auto claim = claims_.find(name);
  return (claim != claims_.end() && !claim->second.unsaved.empty()) || is_in(folder_, name);
}

std::optional<SavedGame> Store::load_game(const Game& game, const Mode& mode) {
  const std::string name = save_file(game, mode);
  if (const Claim& claim = claims_[name]; !claim.unsaved.empty() && !write_game(name)) {
    return read_saved_game(claim.unsaved, game, mode);
  }
  std::optional<SavedGame> saved;
  claims_[name] = {};
  load(name, [&](std::string_view text) {
    saved = read_saved_game(text, game, mode);
    claims_[name].text = text;
  });
  return saved;
}

bool Store::holds_game(const Game& game, const Mode& mode) const { return holds_file(save_file(game, mode)); }

bool Store::holds_file(const std::string& name) const try {
  const auto claim = claims_.find(name);
  if (claim == claims_.end() || !claim->second.copy.empty()) return false;
  return claim->second.text == (is_in(folder_, name) ? read_file(folder_ / name, largest_file) : "");
} catch (const Error&) {
  return false;
}

bool Store::save_game(const Game& game, const Mode& mode, const SavedGame& saved) {
  const std::string name = save_file(game, mode);
  claims_[name].unsaved = write_saved_game(saved);
  return write_game(name);
}

bool Store::write_game(const std::string& name) {
  Claim& claim = claims_[name];
  const auto start_copy = [&] {
    const fs::path copy = write_new_file(folder_ / (fs::path(name).stem().string() + "-copy.json"), claim.unsaved);
    claim.copy = copy.filename().string();
    notices_.push_back({{"The saved game was changed elsewhere, so this one is kept beside it",
                         "セーブがほかで更新されたため、別の名前で保存します"},
                        copy.string()});
  };
  if (holds_file(name)) {
    if (!save(name, claim.unsaved)) return false;
    claim.text = claim.unsaved;
  } else if (!(claim.copy.empty() ? attempt(start_copy) : save(claim.copy, claim.unsaved))) {
    return false;
  }
  claim.unsaved.clear();
  return true;
}

void Store::put_game_away(const Game& game, const Mode& mode) {
  const std::string name = save_file(game, mode);
  claims_[name].unsaved.clear();
  if (!holds_file(name) || !is_in(folder_, name)) return;
  attempt([&] {
    rename_file(folder_ / name, folder_ / save_file(game, mode, "-previous"));
    claims_[name] = {};
  });
}

void Store::save_replay(const Replay& replay, Catalogue catalogue) {
  if (folder_.empty()) return;
  unsaved_replays_.emplace_back(fmt::format("{:%Y-%m-%d_%H.%M.%S}_{}.json", local_time(), replay.setup.seats[0].game),
                                write_replay(replay, catalogue));
  write_replays();
}

void Store::write_replays() {
  const auto write_oldest = [&] {
    const auto& [name, text] = unsaved_replays_.front();
    create_folder(folder_ / replay_folder);
    write_new_file(folder_ / replay_folder / name, text);
  };
  while (!unsaved_replays_.empty() && attempt(write_oldest)) unsaved_replays_.pop_front();
}

std::string Store::replay_label(const fs::path& file) {
  std::tm saved{};
  const bool is_ours = strptime(file.stem().c_str(), "%Y-%m-%d_%H.%M.%S_", &saved) != nullptr;
  return is_ours ? fmt::format("{:%Y-%m-%d %H:%M}", saved) : file.stem().string();
}

std::vector<fs::path> Store::replay_files() const {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder_ / replay_folder, error);
       !folder_.empty() && entry != fs::directory_iterator(); entry.increment(error)) {
    if (normalised(entry->path().extension().string()) == ".json") files.push_back(entry->path());
  }
  std::ranges::sort(files, std::greater(), [](const fs::path& file) { return file.stem(); });
  return files;
}

}  // namespace ochi
