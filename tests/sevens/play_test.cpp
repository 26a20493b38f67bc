#include <nlohmann/json.hpp>

#include "games/looks.hpp"
#include "games/sevens/seen.hpp"
#include "sevens/support.hpp"
#include "stage/stage.hpp"
#include "support/table.hpp"

namespace ochi::sevens {
namespace {

using Step = Chooser::Step;

class CardTable : public MatchTable<SeenTable, Button> {
 public:
  explicit CardTable(std::string position, std::vector<std::string> options = {},
                     std::string players = "human,random,random")
      : MatchTable({"sevens", "deal", std::move(players), std::move(options), std::move(position)}) {
    run(1);
  }

  Scene seen_by(int seat) const { return scene_of(*live.match().seen(0, seat)); }
  Chooser chooser(int seat = 0) const { return seen_by(seat).chooser.value_or(Chooser()); }
  Cards hand() const { return seen_by(0).known.hand; }
  void drag(Target from, Target to) {
    live.push(0, {Input::Kind::pointer_down, 0, point_on(from)});
    live.push(0, {Input::Kind::pointer_move, 0, point_on(to)});
    live.push(0, {Input::Kind::pointer_up, 0, point_on(to)});
    run(1);
  }
  void click(Target target) { drag(target, target); }
};

const std::string three_hands = R"({"hands": [["S8", "ST", "H6", "JOKER"], ["S9", "H5", "D2"], ["H4", "DA", "CK"]]})";

TEST(SevensControls, KeysStopOnlyAtWhatCanBePlayed) {
  CardTable table(three_hands);
  for (const Target target : {card("S8"), card("H6"), joker, pass, card("S8")}) {
    EXPECT_EQ(table.chooser().cursor(), target);
    table.tap({Button::right});
  }
  table.tap({Button::select});
  EXPECT_EQ(table.hand(), cards("S8 ST JOKER"));
}

TEST(SevensControls, TheJokerIsAimedWithKeysAndCanBeTakenBack) {
  CardTable table(three_hands);
  table.tap({Button::left, Button::left, Button::select});
  EXPECT_EQ(table.chooser().step(), Step::aiming);
  table.tap({Button::back});
  EXPECT_EQ(table.chooser().step(), Step::choosing);
  table.tap({Button::left, Button::left, Button::select, Button::down});
  EXPECT_EQ(table.chooser().cursor(), joker_on(card("H5")));
  table.tap({Button::select});
  EXPECT_EQ(table.seen_by(1).known.hand, cards("S9 D2 JOKER"));
}

TEST(SevensControls, APointerLaysByCardByPlaceOrByDragging) {
  for (const auto& [from, to] :
       {std::pair(card("H6"), card("H6")), std::pair(card("ST"), card("H6")),
        std::pair(joker_on(card("H6")), joker_on(card("H6"))), std::pair(card("H6"), joker_on(card("H6")))}) {
    CardTable table(three_hands);
    table.drag(from, to);
    EXPECT_EQ(table.hand(), cards("S8 ST JOKER"));
  }
  CardTable table(three_hands);
  table.click(card("ST"));
  table.drag(card("S8"), no_target);
  table.drag(card("S8"), joker_on(card("H6")));
  EXPECT_EQ(table.hand(), cards("S8 ST H6 JOKER"));
  table.drag(joker, joker_on(card("CK")));
  EXPECT_EQ(table.seen_by(2).known.hand, cards("H4 DA JOKER"));
}

TEST(SevensControls, APersonIsAskedBeforeAPassThatPutsThemOut) {
  CardTable table(three_hands, {"passes=0"});
  table.tap({Button::pass_turn});
  EXPECT_EQ(table.chooser().step(), Step::doubting);
  table.tap({Button::select});
  EXPECT_EQ(table.chooser().step(), Step::choosing) << "the safe answer is the first";
  table.click(pass);
  table.click(yes_button);
  EXPECT_TRUE(table.seen_by(0).known.table.chairs[0].is_out);
}

TEST(SevensControls, APersonIsAskedBeforeAFoul) {
  CardTable table(R"({"hands": [["JOKER"], ["S9", "H5"], ["H4"]]})", {"joker_foul=1"});
  table.drag(joker, joker_on(card("S9")));
  EXPECT_EQ(table.chooser().step(), Step::doubting);
  EXPECT_EQ(table.hand(), only(joker));
}

std::vector<float> picture_of(const CardTable& table) {
  Stage stage(table.live.match(), looks(), nullptr);
  Canvas canvas;
  canvas.begin(240, 180, Language::english);
  stage.draw(canvas, canvas.bounds(), {});
  std::vector<float> numbers;
  for (const Vertex& vertex : canvas.vertices()) {
    numbers.insert(numbers.end(),
                   {vertex.position.x, vertex.position.y, vertex.texture.x, static_cast<float>(vertex.colour[3])});
  }
  return numbers;
}

TEST(SevensParty, TheScreenShowsAHandOnlyOnItsTurnAndOnceItIsAskedFor) {
  CardTable one(R"({"hands": [["S8", "ST", "H6"], ["S9", "H5"], ["H4"]]})", {}, "human,human,human");
  CardTable other(R"({"hands": [["S8", "H5", "H4"], ["ST", "H6"], ["S9"]]})", {}, "human,human,human");
  const auto tap_both = [&] {
    one.tap({Button::select});
    other.tap({Button::select});
  };
  EXPECT_EQ(picture_of(one), picture_of(other));
  tap_both();
  EXPECT_NE(picture_of(one), picture_of(other));
  tap_both();
  EXPECT_EQ(picture_of(one), picture_of(other));
  one.run(60);
  other.run(60);
  EXPECT_EQ(one.chooser(1).step(), Step::covered);
  EXPECT_EQ(picture_of(one), picture_of(other));
}

TEST(SevensSeen, TellsAProgramItsOwnHandAndNoOther) {
  const CardTable table(three_hands);
  const auto seen = table.live.match().seen(0, 1);
  EXPECT_EQ(to_line(seen->describe()["hand"]), R"(["S9","H5","D2"])");
  EXPECT_FALSE(mentions(to_line(seen->describe()), "DA"));
  EXPECT_FALSE(table.seen_by(1).chooser) << "the cursor of seat 0 is on one of its cards";
  EXPECT_EQ(table.seen_by(onlooker).known.hand, 0);
  EXPECT_TRUE(refuses([&] { seen->read_move(JsonReader::parse(R"({"card": "JOKER"})")); }, "name its place"));
  EXPECT_TRUE(refuses([&] { seen->read_move(JsonReader::parse(R"({"card": "S9", "pass": true})")); }, "exactly one"));
}

TEST(SevensMatch, PointsAddUpOverTheDeals) {
  MatchTable<SeenTable, Button> table({"sevens", "match", "bold,cautious,spiteful,blocker,random", {"deals=2"}, ""});
  table.finish();
  int points = 0;
  int firsts = 0;
  for (int seat = 0; seat < 5; ++seat) {
    points += table.live.match().total(seat).score;
    firsts += table.scene().sitting.tallies[seat].firsts;
  }
  EXPECT_EQ(points, 3 * (4 + 3 + 2 + 1));
  EXPECT_EQ(firsts, 3);
}

TEST(SevensLessons, EachPlaysAllOfItsMoves) {
  for (const Lesson& lesson : find_game(catalogue(), "sevens").lessons) {
    CardTable table(std::string(lesson.position), {}, "");
    for (const std::string_view text : lesson.moves) {
      while (!table.live.match().finished() && !table.seen_by(0).chooser) table.run(1);
      const Move move = table.live.match().seen(0, 0)->read_move(JsonReader::parse(text));
      ASSERT_TRUE(table.seen_by(0).chooser) << text;
      ASSERT_TRUE(table.seen_by(0).known.table.allows(move, table.hand())) << text;
      table.live.push(0, {Input::Kind::command, move});
      table.run(1);
    }
  }
}

TEST(SevensSim, KeepsTheOrderOfTheHandAndNamesWhatIsWrong) {
  const auto answer = [](std::string_view line) {
    return to_line(find_game(catalogue(), "sevens").simulate(JsonReader::parse(line)));
  };
  EXPECT_EQ(answer(R"({"table": ["h7", "S7"], "hand": ["H8", "joker", "S6", "S2", "D7"]})"),
            R"({"playable":["H8","S6","D7"],"preferred":["S6"]})");
  EXPECT_TRUE(refuses([&] { answer(R"({"table": ["S7"], "hand": ["S7"]})"); }, "already somewhere else"));
  EXPECT_TRUE(refuses([&] { answer(R"({"table": [], "hand": [], "rules": {"tunel": 1}})"); }, "unknown option"));
}

}  // namespace
}  // namespace ochi::sevens
