#include "server/backlog.hpp"

#include "support/full_disk.hpp"
#include "support/helpers.hpp"

namespace ochi::server {
namespace {

Outcome duel_won_by(int winner) {
  Outcome outcome{{}, {"ann", "bob"}, true, {}};
  outcome.setup.mode = "versus";
  outcome.setup.seats = {{"sixball", "online:Ann"}, {"sixball", "online:Bob"}};
  outcome.result.placings.resize(2);
  for (int seat = 0; seat < 2; ++seat) outcome.result.placings[seat].place = seat == winner ? 1 : 2;
  return outcome;
}

TEST(Backlog, KeepsTheOldestResultsInOrderWithTheirTimes) {
  const TempFolder folder;
  Ledger ledger(folder.path / "a.db");
  Backlog backlog(2);
  {
    const FullDisk full;
    for (const int winner : {0, 1, 1}) EXPECT_FALSE(backlog.record(ledger, duel_won_by(winner), 0).is_stored);
    backlog.catch_up(ledger, 1);
  }
  EXPECT_EQ(backlog.counts().waiting, 2);
  EXPECT_EQ(backlog.counts().lost, 1);
  EXPECT_TRUE(backlog.record(ledger, duel_won_by(0), 2 * 3600).is_stored);
  EXPECT_EQ(backlog.counts().stored, 3);
  EXPECT_EQ(backlog.take_rerated().size(), 2);

  Ledger unhindered(":memory:");
  for (const int winner : {0, 1, 0}) unhindered.record(duel_won_by(winner));
  EXPECT_EQ(ledger.ratings_of("ann"), unhindered.ratings_of("ann"));
  std::vector<int> hours_ago;
  Database(folder.path / "a.db")
      .run("SELECT round(24 * (julianday() - julianday(ended))) FROM matches ORDER BY id", {},
           [&](const Database::Row& row) { hours_ago.push_back(row.integer(0)); });
  EXPECT_EQ(hours_ago, (std::vector{2, 2, 0}));
}

}  // namespace
}  // namespace ochi::server
