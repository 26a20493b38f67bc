#include "store/records.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "match/options_json.hpp"

namespace ochi {
namespace {

constexpr std::string_view records_format = "ochimono records";
constexpr int records_version = 2;
constexpr std::size_t most_tables = 100'000;
constexpr int most_stages = 10'000;
constexpr int largest_count = 2'000'000'000;

RecordTable::Key key_of(const Match& match, int seat) {
  RecordTable::Key key{std::string(match.game(seat).id), std::string(match.mode().id), {}, {}};
  for (int distance = 0; distance < match.seat_count(); ++distance) {
    const int other = (seat + distance) % match.seat_count();
    const SeatSetup& sitter = match.setup().seats[other];
    if (other != seat) key.rivals.push_back(qualified_player(sitter, key.game));
    Options& unusual = key.options.emplace_back();
    for (const Option* option : find_mode(match.game(other), key.mode).options) {
      const int value = option->value_in(sitter.options);
      if (option->splits_records && value != option->initial) unusual[std::string(option->id)] = value;
    }
  }
  return key;
}

RecordTable read_table(const JsonReader& json) {
  json.allow_only({"game", "mode", "rivals", "options", "wins", "losses", "draws", "best", "solved"});
  const RecordTable::Key key{normalised(json["game"].string()), normalised(json["mode"].string()), {}, {}};
  RecordTable table{key, json["wins"].integer(0, largest_count), json["losses"].integer(0, largest_count),
                    json["draws"].integer(0, largest_count)};
  for (const JsonReader& rival : json["rivals"].items(max_seats)) {
    table.key.rivals.push_back(normalised(rival.string()));
  }
  for (const JsonReader& options : json["options"].items(max_seats)) table.key.options.push_back(read_options(options));
  for (const JsonReader& best : json["best"].items(best_scores_kept)) {
    best.allow_only({"score", "date"});
    table.best.push_back({best["score"].integer(0, largest_count), normalised(best["date"].string())});
  }
  if (const auto solved = json.find("solved")) {
    for (const JsonReader& stage : solved->items(most_stages)) table.solved.insert(stage.integer(0, most_stages - 1));
  }
  return table;
}

}  // namespace

std::optional<int> result_of(const Match& match, int seat) {
  if (match.mode().stages) return std::nullopt;
  if (match.mode().record != Mode::Record::time) return match.total(seat).score;
  return match.winner() == seat ? std::optional(match.total(seat).ticks) : std::nullopt;
}

std::optional<RecordEntry> entry_of(const Match& match, int seat, const std::string& date,
                                    std::optional<int> replaced) {
  const Setup& setup = match.setup();
  const bool is_set_up = std::ranges::any_of(setup.seats, [](const SeatSetup& each) { return !each.position.empty(); });
  const Mode::Record kind = match.mode().record;
  const int score = result_of(match, seat).value_or(0);
  const bool has_achieved = match.mode().stages ? match.winner() == seat : kind == Mode::Record::wins || score > 0;
  if (kind == Mode::Record::none || (is_set_up && !replaced) || !has_achieved) return std::nullopt;

  RecordEntry entry{key_of(match, seat), {}, kind == Mode::Record::time, replaced};
  entry.best = {score, date};
  if (const Option* stages = match.mode().stages) {
    entry.stage = stages->value_in(setup.seats[seat].options);
  } else if (kind == Mode::Record::wins) {
    entry.tally = !match.winner()          ? &RecordTable::draws
                  : match.winner() == seat ? &RecordTable::wins
                                           : &RecordTable::losses;
  }
  return entry;
}

std::optional<int> enter(Records& records, const RecordEntry& entry) {
  auto table = std::ranges::lower_bound(records, entry.key, {}, &RecordTable::key);
  if (table == records.end() || table->key != entry.key) table = records.insert(table, {entry.key});
  if (entry.stage) table->solved.insert(*entry.stage);
  if (entry.tally) ++(*table.*entry.tally);
  if (entry.stage || entry.tally) return std::nullopt;

  const int score = entry.best.score;
  if (const auto old = std::ranges::find(table->best, entry.replaced.value_or(-1), &BestScore::score);
      old != table->best.end()) {
    if (old->score == score) return static_cast<int>(old - table->best.begin());
    table->best.erase(old);
  }
  const auto place = static_cast<int>(std::ranges::count_if(
      table->best, [&](const BestScore& best) { return entry.is_timed ? best.score <= score : best.score >= score; }));
  if (place >= best_scores_kept) return std::nullopt;
  table->best.insert(table->best.begin() + place, entry.best);
  if (table->best.size() > best_scores_kept) table->best.pop_back();
  return place;
}

std::set<int> solved_stages(const Records& records, const Game& game, const Mode& mode) {
  const auto found = std::ranges::find_if(
      records, [&](const RecordTable& table) { return table.key.game == game.id && table.key.mode == mode.id; });
  return found == records.end() ? std::set<int>() : found->solved;
}

std::string write_records(const Records& records) {
  Json tables = Json::array();
  for (const RecordTable& table : records) {
    Json best = Json::array();
    for (const BestScore& entry : table.best) best.push_back({{"score", entry.score}, {"date", entry.date}});
    tables.push_back({{"game", table.key.game},
                      {"mode", table.key.mode},
                      {"rivals", table.key.rivals},
                      {"options", table.key.options},
                      {"wins", table.wins},
                      {"losses", table.losses},
                      {"draws", table.draws},
                      {"best", best}});
    if (!table.solved.empty()) tables.back()["solved"] = table.solved;
  }
  return Json{{"format", records_format}, {"version", records_version}, {"tables", tables}}.dump(2) + '\n';
}

Records read_records(std::string_view text) {
  const JsonReader file = JsonReader::parse(text);
  require_format(file, records_format, records_version);
  // An unknown key would be lost at the next save.
  file.allow_only({"format", "version", "tables"});
  Records records;
  for (const JsonReader& table : file["tables"].items(most_tables)) records.push_back(read_table(table));
  std::ranges::sort(records, {}, &RecordTable::key);
  return records;
}

}  // namespace ochi
