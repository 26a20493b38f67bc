#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "games/tetromino/bot/levels.hpp"
#include "games/tetromino/formats/notation.hpp"
#include "games/tetromino/formats/tbp.hpp"
#include "games/tetromino/rules/hold.hpp"
#include "games/tetromino/seen.hpp"

namespace ochi::tetromino::tbp {
namespace {

constexpr std::size_t longest_queue = 10'000;
/// A front end with other rules may refuse the first.
constexpr std::size_t moves_suggested = 4;

Outlook read_start(const JsonReader& message) {
  Outlook outlook;
  int y = 0;
  for (const JsonReader& row : message["board"].items(board_rows)) {
    const std::vector<JsonReader> cells = row.items(field_width);
    if (cells.size() != field_width) row.fail(fmt::format("has {} cells, not {}", cells.size(), field_width));
    for (int x = 0; x < field_width; ++x) outlook.field.rows[y] |= cells[x].is_null() ? 0 : 1 << x;
    if (outlook.field.rows[y++] == full_row) row.fail("is full");
  }
  for (const JsonReader& piece : message["queue"].items(longest_queue)) outlook.queue.push_back(read_piece(piece));
  if (const auto hold = message.find("hold")) outlook.hold = read_piece(*hold);
  if (const auto combo = message.find("combo")) outlook.streak.clears = combo->integer(0, 1'000'000);
  if (const auto streak = message.find("back_to_back")) outlook.streak.difficult = streak->boolean() ? 1 : 0;
  return outlook;
}

/// TBP leaves the spawn's height open. Where ours is blocked and the game goes on, the front end's must be higher.
std::vector<Placement> placements_in(const Outlook& outlook) {
  const std::optional<Piece> other = other_piece(outlook.queue, outlook.hold);
  for (int lift = 0; lift <= 2; ++lift) {
    const Placement start{spawn_pose(outlook.queue[0]).moved(0, lift)};
    if (outlook.field.fits(start.pose)) return open_placements(outlook.field, start, other, {});
  }
  return other ? open_placements(outlook.field, {spawn_pose(*other)}, {}, {}) : std::vector<Placement>();
}

class BotService final : public Service {
 public:
  explicit BotService(int think_ms) : skill_(strongest_skill(think_ms)) {}

  Json greeting() const override {
    return {{"type", "info"},
            {"name", "Ochimono"},
            {"version", OCHI_VERSION},
            {"author", "The Ochimono project"},
            {"features", Json::array()}};
  }

  Json answer(const JsonReader& message) override {
    const std::string type = normalised(message["type"].string());
    if (type == "rules") return {{"type", "ready"}};
    if (type == "suggest") return {{"type", "suggestion"}, {"moves", suggest()}};
    if (type == "start") outlook_ = read_start(message);
    if (type == "stop") outlook_.reset();
    if (type == "play") play(started(), read_move(message["move"]));
    if (type == "new_piece") add_piece(read_piece(message["piece"]));
    if (type == "quit") has_ended_ = true;
    return {};
  }

  bool has_ended() const override { return has_ended_; }

 private:
  Outlook& started() {
    if (!outlook_) throw Error("no game has been started");
    return *outlook_;
  }

  void add_piece(Piece piece) {
    if (started().queue.size() == longest_queue)
      throw Error(fmt::format("the queue is at its limit of {} pieces", longest_queue));
    started().queue.push_back(piece);
  }

  Json suggest() const {
    Json moves = Json::array();
    if (!outlook_ || outlook_->queue.empty()) return moves;
    Outlook outlook = *outlook_;
    outlook.placements = placements_in(outlook);
    for (Skill skill = skill_; moves.size() < moves_suggested && !outlook.placements.empty(); skill.width = 1) {
      BeamSearch<Planner> search = Planner::start(outlook, skill);
      search.finish();
      const Placement best = unpack_placement(search.best_move());
      moves.push_back(write_move(best));
      std::erase(outlook.placements, best);
    }
    return moves;
  }

  Skill skill_;
  std::optional<Outlook> outlook_;
  bool has_ended_ = false;
};

}  // namespace

std::unique_ptr<Service> make_service(int think_ms) { return std::make_unique<BotService>(think_ms); }

}  // namespace ochi::tetromino::tbp
