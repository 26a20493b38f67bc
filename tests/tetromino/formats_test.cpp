#include "games/tetromino/formats/position.hpp"
#include "games/tetromino/formats/quiz.hpp"
#include "games/tetromino/formats/tbp.hpp"
#include "players/program.hpp"
#include "tetromino/support.hpp"

namespace ochi::tetromino {
namespace {

// Written by the npm package tetris-fumen from diagrams of our own.
constexpr std::string_view three_pages =
    "v115@RhhlHeC8CeD8Y4AeVILvhBTYUkAlP52BUDEfEWUDVB?Fb85AQo78A1no2Al/SSBTGEfEE4k2AAAA";
constexpr std::string_view quiz_pages = "v115@vhDxOYdAFLDmClcJSAVDEHBEooRBPoAVBpeUABiWDK?EFBAAATtB1wBAAA";

TEST(Fumen, LocksClearsRaisesAndMirrors) {
  const std::vector<FumenPage> pages = read_fumen(three_pages);
  ASSERT_EQ(pages.size(), 3);
  EXPECT_EQ(rows_of(pages[0].stack), (Rows{"LL........", "###...####"}));
  EXPECT_EQ(rows_of(pages[1].stack), (Rows{"LL..T.....", "SSSSSSSSS."}));
  EXPECT_EQ(rows_of(pages[2].stack), (Rows{"OO........", "OO...T..LL", ".SSSSSSSSS"}));
  EXPECT_EQ(pages[1].comment, "屋根 100% 😀");
  EXPECT_EQ(pages[2].comment, pages[1].comment);
  EXPECT_EQ(letters_of(read_position(three_pages).pieces), "TO");
}

TEST(Fumen, MovesAQuizOn) {
  std::vector<std::string> comments;
  for (const FumenPage& page : read_fumen(quiz_pages)) comments.push_back(page.comment);
  EXPECT_EQ(comments, (Rows{"#Q=[](O)IT;done", "#Q=[O](T);done", "#Q=[](T);done", "done"}));
  const Position second = position_on(read_fumen(quiz_pages), 1);
  EXPECT_EQ(second.hold, Piece::o);
  EXPECT_EQ(letters_of(second.pieces), "T");
}

TEST(Fumen, IsReadAsPeoplePasteIt) {
  const std::string bare(three_pages);
  for (const std::string& text :
       {"https://example.org/fumen/?" + bare, "https://example.org/?a=b@c&d=" + bare + "&lng=ja",
        "\xEF\xBB\xBF <" + bare + ">\r\n", "[this](https://example.org/?" + bare + ") one", bare + ".",
        replaced(bare, "@", "%40"), replaced(bare, "?", "\r\n"), replaced(bare, "v115", "D115")}) {
    EXPECT_EQ(read_fumen(text).back().stack, read_fumen(bare).back().stack) << text;
  }
}

TEST(Fumen, ThatIsBadNamesTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"hello", "is not a fumen"},
      {"v115@", "no pages"},
      {"v105@7eAAA", "version 105"},
      {"v115@vhAAg", "page 1 of the fumen is cut short"},
      {"v115@vhAAgH!x", "cannot have, at \"!x\""},
      {"v115@AevhAAgH", "more cells than a field"},
      {"v115@AAuhAgH", "no known colour"},
      {"v115@vhARAA", "outside the field"},
      {"v115@" + std::string(70'000, 'A'), "longer than 64 KiB"}};
  for (const auto& [text, cause] : cases) EXPECT_TRUE(refuses([&each = text] { read_fumen(each); }, cause));
  std::string long_one = "v115@";
  for (int page = 0; page <= most_fumen_pages; ++page) long_one += "vhAAgH";
  EXPECT_TRUE(refuses([&] { read_fumen(long_one); }, "more than 2000 pages"));
  EXPECT_TRUE(refuses([] { fumen_of({stack_of(Rows(24, "#.........")), {}, {}}); }, "higher than a fumen's 23 rows"));
  EXPECT_TRUE(
      refuses([] { Table("practice", position(Rows(20, "....#....."), "T")); }, "where the first piece spawns"));
}

TEST(Fumen, ReadsBackWhatItWrites) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    Position written;
    for (int cell = random.below(231) - 1; cell >= 0; --cell)
      written.stack.set({cell % 10, cell / 10}, static_cast<Block>(random.below(block_count)));
    for (int piece = random.below(20); piece > 0; --piece) written.pieces.push_back(random.pick(all_pieces));
    if (random.percent(50)) written.hold = random.pick(all_pieces);
    const Position read = position_on(read_fumen(fumen_of(written)), 0);
    ASSERT_EQ(std::tie(read.stack, read.hold, read.pieces), std::tie(written.stack, written.hold, written.pieces));
  }
}

TEST(Fumen, ThatIsDamagedIsReadOrRefused) {
  Random random(2);
  int refused = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string text(round % 2 == 0 ? three_pages : quiz_pages);
    for (int i = 0; i < 2; ++i)
      text[random.between(5, static_cast<int>(text.size()) - 1)] = random.pick(std::string_view("AAABHYegvhz09+/%u"));
    refused += refuses([&] { fumen_of(read_position(text)); }, "fumen") ? 1 : 0;
  }
  EXPECT_GT(refused, 300);
  EXPECT_LT(refused, 2700);
}

TEST(Tbp, PlacesPiecesByTheCellsThatItNames) {
  const auto cells = [](const std::string& type, const std::string& orientation) {
    const Json move{{"location", {{"type", type}, {"orientation", orientation}, {"x", 4}, {"y", 2}}}, {"spin", "none"}};
    const Placement placement = tbp::read_move(JsonReader::parse(to_line(move)));
    EXPECT_EQ(tbp::write_move(placement), move);
    return Cell{placement.pose.x, placement.pose.y};
  };
  const std::vector<std::tuple<std::string, std::string, Cell>> corners{
      {"O", "north", {4, 2}}, {"O", "east", {4, 1}}, {"O", "south", {3, 1}}, {"O", "west", {3, 2}},
      {"I", "north", {3, 2}}, {"I", "east", {4, 0}}, {"I", "south", {2, 2}}, {"I", "west", {4, 1}},
      {"T", "south", {3, 1}}, {"S", "east", {4, 1}}};
  for (const auto& [type, orientation, corner] : corners)
    EXPECT_EQ(cells(type, orientation), corner) << type << orientation;
}

/// Our own service, in the place of a program.
class Loopback final : public Program {
 public:
  explicit Loopback(std::map<std::string, int>& sent) : sent_(sent) {}

  void send(const Json& message) override {
    ++sent_[message["type"]];
    if (const Json answer = service_->answer(JsonReader::parse(to_line(message))); !answer.is_null())
      lines_.push_back(to_line(answer));
  }
  std::optional<std::string> receive() override { return lines_.at(next_++); }
  bool has_had(std::chrono::milliseconds /*time*/) override { return true; }

 private:
  std::map<std::string, int>& sent_;
  std::size_t next_ = 0;
  std::unique_ptr<Service> service_ = tbp::make_service(1);
  Rows lines_{R"({"type": "news"})", to_line(service_->greeting())};
};

TEST(Tbp, BothEndsStayInStepAndStartAnewOnlyForGarbage) {
  std::map<std::string, int> sent;
  {
    Table table("ultra", position({}, "", 3));
    table.live.set_driver(0, Driver(tbp::make_brain(std::make_unique<Loopback>(sent), 1), {0, 2}));
    while (table.scene().tally.pieces < 40) {
      table.run(1);
      ASSERT_TRUE(table.live.take_forfeits().empty());
    }
    EXPECT_GE(table.scene().tally.lines, 12);
  }
  EXPECT_EQ(std::tuple(sent["rules"], sent["start"], sent["stop"], sent["play"], sent["quit"]),
            std::tuple(1, 2, 1, 40, 1));
}

TEST(Tbp, TheServiceRefusesBadMessagesAndGoesOn) {
  const auto service = tbp::make_service(1);
  const auto say = [&](const std::string& text) { return service->answer(JsonReader::parse(text)); };
  const std::string play =
      R"({"type": "play", "move": {"location": {"type": "O", "orientation": "north", "x": 0, "y": 0}, "spin": "none"}})";
  EXPECT_TRUE(refuses([&] { say(play); }, "no game has been started"));
  EXPECT_TRUE(refuses([&] { say(R"({"type": "start", "board": [[null]], "queue": []})"); }, "has 1 cells"));
  say(R"({"type": "start", "board": [], "queue": ["O"], "hold": null, "combo": 0, "back_to_back": false, "more": 1})");
  EXPECT_TRUE(refuses([&] { say(replaced(play, "\"O\"", "\"T\"")); }, "does not fit"));
  EXPECT_TRUE(refuses([&] { say(replaced(replaced(play, "\"O\"", "\"T\""), "0", "4")); }, "neither in play nor"));
  EXPECT_TRUE(say(R"({"type": "unheard of"})").is_null());
  EXPECT_EQ(say(R"({"type": "suggest"})")["moves"][0]["location"]["type"], "O");
  say(play);
  EXPECT_TRUE(say(R"({"type": "suggest"})")["moves"].empty());
}

TEST(Tbp, TheServiceSpawnsHigherWhereItMust) {
  Json board(20, Json(field_width, nullptr));
  board[19][6] = "G";
  const auto service = tbp::make_service(1);
  service->answer(JsonReader::parse(to_line({{"type", "start"}, {"board", board}, {"queue", {"I"}}})));
  EXPECT_FALSE(service->answer(JsonReader::parse(R"({"type": "suggest"})"))["moves"].empty());
}

std::string cause_of_forfeit(const std::string& command, int time_limit = 10'000) {
  Table table("versus", position({}, "OT"));
  table.live.set_driver(
      0, Driver(tbp::make_brain(start_program(command, true, std::chrono::milliseconds(time_limit)), 1), {}));
  table.finish();
  EXPECT_EQ(table.live.match().winner(), 1);
  return table.live.take_forfeits().at(0).cause;
}

TEST(Tbp, ABotThatHangsDiesOrCheatsForfeits) {
  const std::string hello = R"(echo '{"type":"info"}'; echo '{"type":"ready"}'; )";
  const auto suggests = [&](const std::string& type, int y) {
    const Json move{{"location", {{"type", type}, {"orientation", "north"}, {"x", 4}, {"y", y}}}, {"spin", "none"}};
    return hello + "echo '" + to_line({{"type", "suggestion"}, {"moves", {move}}}) + "'; cat >/dev/null";
  };
  EXPECT_TRUE(mentions(cause_of_forfeit("sleep 100", 50), "no answer in 50 ms"));
  EXPECT_TRUE(mentions(cause_of_forfeit(hello + "sleep 100", 300), "no answer in 300 ms"));
  EXPECT_TRUE(mentions(cause_of_forfeit(hello + "exit 4"), "exited with status 4"));
  EXPECT_TRUE(mentions(cause_of_forfeit(R"(echo '{"type":"error","reason":"unsupported_rules"}'; cat >/dev/null)"),
                       "unsupported_rules"));
  EXPECT_TRUE(mentions(cause_of_forfeit(R"(yes '{"type":"chatter"}')"), "all but the info"));
  EXPECT_TRUE(mentions(cause_of_forfeit(hello + R"(yes '{"type":"suggestion","moves":[]}')"), "it has no move"));
  EXPECT_TRUE(mentions(cause_of_forfeit(suggests("O", 5)), "no piece at hand can get to rest at"));
  EXPECT_TRUE(mentions(cause_of_forfeit(suggests("I", 0)), R"("type":"I")"));
  EXPECT_TRUE(mentions(cause_of_forfeit(suggests("Q", 0)), "a piece is one of"));
}

}  // namespace
}  // namespace ochi::tetromino
