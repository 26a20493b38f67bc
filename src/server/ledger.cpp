#include "server/ledger.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "server/elo.hpp"

namespace ochi::server {
namespace {

using Row = Database::Row;

constexpr int schema_version = 1;
/// "Ochi", so that another program's database is not taken for ours.
constexpr int application_id = 0x4f636869;
constexpr std::int64_t rows_shown = 10;

constexpr const char* schema = R"(
CREATE TABLE players (identity TEXT PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE ratings (
  identity TEXT NOT NULL REFERENCES players, game TEXT NOT NULL,
  rating REAL NOT NULL, matches INTEGER NOT NULL, wins INTEGER NOT NULL,
  PRIMARY KEY (identity, game)) WITHOUT ROWID;
CREATE INDEX ratings_by_game ON ratings (game, rating);
CREATE TABLE matches (id INTEGER PRIMARY KEY, ended TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, mode TEXT NOT NULL);
CREATE TABLE seats (
  match INTEGER NOT NULL REFERENCES matches, seat INTEGER NOT NULL,
  identity TEXT REFERENCES players, label TEXT NOT NULL, game TEXT NOT NULL,
  place INTEGER NOT NULL, score INTEGER NOT NULL, forfeited INTEGER NOT NULL, rating_before REAL, rating REAL,
  PRIMARY KEY (match, seat)) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (identity, game, match);
)";

std::optional<int> rounded(std::optional<double> rating) {
  return rating ? std::optional(static_cast<int>(std::lround(*rating))) : std::nullopt;
}

Database::Value value_of(std::optional<double> number) { return number ? Database::Value(*number) : nullptr; }

net::Rated rated_of(const Row& row) {
  return {row.integer(0), row.text(1), rounded(row.real(2)).value_or(0), row.integer(3), row.integer(4)};
}

/// In the last day. It looks only so far back, so that a long history costs no more than a short one.
int meetings_of(Database& database, std::string_view own, std::string_view rival, std::string_view game) {
  int count = 0;
  database.run(
      "SELECT count(*) FROM (SELECT match FROM seats WHERE identity = ? AND game = ? ORDER BY match DESC LIMIT 50) "
      "CROSS JOIN seats USING (match) CROSS JOIN matches ON id = match "
      "WHERE identity = ? AND rating IS NOT NULL AND ended > datetime('now', '-1 day')",
      {own, game, rival}, [&](const Row& row) { count = row.integer(0); });
  return count;
}

/// The people of a rated match, in the order of their seats.
std::vector<Contestant> contestants_of(Database& database, const Outcome& outcome) {
  std::vector<std::string_view> identities;
  std::vector<Contestant> people;
  for (std::size_t seat = 0; seat < outcome.identities.size(); ++seat) {
    const std::string_view identity = outcome.identities[seat];
    if (identity.empty()) continue;
    const std::string_view game = outcome.setup.seats[seat].game;
    Contestant person{.place = outcome.result.placings[seat].place};
    database.run("SELECT rating FROM ratings WHERE identity = ? AND game = ?", {identity, game},
                 [&](const Row& row) { person.rating = row.real(0).value_or(first_rating); });
    for (std::size_t other = 0; other < people.size(); ++other) {
      person.meetings[other] = people[other].meetings[people.size()] =
          std::max(meetings_of(database, identity, identities[other], game),
                   meetings_of(database, identities[other], identity, game));
    }
    identities.push_back(identity);
    people.push_back(person);
  }
  return people;
}

}  // namespace

Ledger::Ledger(const std::filesystem::path& file) : database_(file) {
  const auto number = [&](const char* sql) {
    int value = 0;
    database_.run(sql, {}, [&](const Row& row) { value = row.integer(0); });
    return value;
  };
  database_.transact([&] {
    if (number("SELECT count(*) FROM sqlite_master") == 0) {
      database_.run_script(
          fmt::format("{} PRAGMA application_id = {}; PRAGMA user_version = {}", schema, application_id, schema_version)
              .c_str());
    }
    if (number("PRAGMA application_id") != application_id) {
      throw Error(fmt::format("{} is not an Ochimono server's database", file.string()));
    }
    if (const int version = number("PRAGMA user_version"); version > schema_version) {
      throw Error(fmt::format("{} was written by a newer Ochimono (version {}; this one reads up to {})", file.string(),
                              version, schema_version));
    }
  });
  database_.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
}

net::Result Ledger::record(const Outcome& outcome, double seconds_ago) {
  net::Result result = outcome.result;
  const std::vector<SeatSetup>& seats = outcome.setup.seats;
  database_.transact([&] {
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      if (outcome.identities[seat].empty()) continue;
      database_.run("INSERT INTO players VALUES (?, ?) ON CONFLICT DO UPDATE SET name = excluded.name",
                    {outcome.identities[seat], std::string_view(seats[seat].player).substr(remote_prefix.size())});
    }
    const std::vector<Contestant> people =
        outcome.is_rated ? contestants_of(database_, outcome) : std::vector<Contestant>();
    std::int64_t match = 0;
    database_.run("INSERT INTO matches (ended, mode) VALUES (datetime('now', ?), ?) RETURNING id",
                  {fmt::format("{:.0f} seconds", -seconds_ago), outcome.setup.mode},
                  [&](const Row& row) { match = row.id(0); });

    const Contestant* person = people.data();
    for (std::int64_t seat = 0; seat < std::ssize(seats); ++seat) {
      const std::string& identity = outcome.identities[seat];
      net::Placing& placing = result.placings[seat];
      std::optional<double> before;
      std::optional<double> after;
      if (outcome.is_rated && !identity.empty()) {
        before = person->rating;
        after = new_rating(*person++, people);
        const bool has_won = net::winner_of(result.placings) == seat;
        database_.run(
            "INSERT INTO ratings VALUES (?, ?, ?, 1, ?) ON CONFLICT DO UPDATE "
            "SET rating = excluded.rating, matches = matches + 1, wins = wins + excluded.wins",
            {identity, seats[seat].game, *after, has_won ? 1 : 0});
      }
      database_.run("INSERT INTO seats VALUES (?, ?, nullif(?, ''), ?, ?, ?, ?, ?, ?, ?)",
                    {match, seat, identity, seats[seat].player, seats[seat].game, placing.place, placing.score,
                     placing.has_forfeited ? 1 : 0, value_of(before), value_of(after)});
      placing.rating_before = rounded(before);
      placing.rating = rounded(after);
    }
  });
  return result;
}

Options Ledger::ratings_of(std::string_view identity) {
  Options ratings;
  database_.run("SELECT game, rating FROM ratings WHERE identity = ?", {identity},
                [&](const Row& row) { ratings[row.text(0)] = rounded(row.real(1)).value_or(0); });
  return ratings;
}

net::Ratings Ledger::table_of(const std::string& game, std::string_view identity) {
  const std::string select =
      "SELECT 1 + (SELECT count(*) FROM ratings better WHERE better.game = ?1 AND better.rating > own.rating), "
      "name, rating, matches, wins FROM ratings own JOIN players USING (identity) WHERE game = ?1 ";
  net::Ratings table{game};
  database_.run((select + "ORDER BY rating DESC LIMIT ?2").c_str(), {game, rows_shown},
                [&](const Row& row) { table.best.push_back(rated_of(row)); });
  database_.run((select + "AND identity = ?2").c_str(), {game, identity},
                [&](const Row& row) { table.own = rated_of(row); });
  table.recent = recent_matches(game, identity);
  return table;
}

std::vector<net::PastMatch> Ledger::recent_matches(std::string_view game, std::string_view identity) {
  std::vector<net::PastMatch> recent;
  const auto add = [&](const Row& row) {
    const net::Placing placing{row.integer(3), row.integer(4), row.integer(5) != 0, rounded(row.real(6)),
                               rounded(row.real(7))};
    net::PastMatch past{row.text(2), {}, placing};
    database_.run("SELECT label, place FROM seats WHERE match = ? AND seat != ? ORDER BY seat", {row.id(0), row.id(1)},
                  [&](const Row& rival) {
                    past.rivals.push_back(rival.text(0));
                    past.is_draw |= rival.integer(1) == placing.place;
                  });
    recent.push_back(std::move(past));
  };
  database_.run(
      "SELECT match, seat, substr(ended, 1, 16), place, score, forfeited, rating_before, rating "
      "FROM seats JOIN matches ON id = match WHERE identity = ? AND game = ? ORDER BY match DESC LIMIT ?",
      {identity, game, rows_shown}, add);
  return recent;
}

}  // namespace ochi::server
