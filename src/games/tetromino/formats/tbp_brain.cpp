#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "core/error.hpp"
#include "games/tetromino/bot/levels.hpp"
#include "games/tetromino/formats/notation.hpp"
#include "games/tetromino/formats/tbp.hpp"
#include "games/tetromino/seen.hpp"

namespace ochi::tetromino::tbp {
namespace {

using std::chrono::milliseconds;

constexpr int usual_think_ms = 100;
constexpr std::size_t most_moves = 1000;
constexpr int most_ignored_messages = 1000;
/// A bot that was asked too soon may have no move yet. It is asked again, so often and after so long.
constexpr int most_asks = 20;
constexpr milliseconds time_between_asks{25};

Json names_of(const auto& pieces) {
  Json names = Json::array();
  for (const Piece piece : pieces) names.push_back(name_of(piece));
  return names;
}

Json start_message(const Scene& scene, const Outlook& outlook) {
  Json board = Json::array();
  for (int y = 0; y < board_rows; ++y) {
    Json& row = board.emplace_back(Json::array());
    for (const Block block : scene.stack.row(y)) {
      row.push_back(block == Block::empty     ? Json()
                    : block == Block::garbage ? Json("G")
                                              : Json(name_of(piece_of(block))));
    }
  }
  Json message{{"type", "start"},
               {"hold", scene.hold ? Json(name_of(*scene.hold)) : Json()},
               {"queue", names_of(outlook.queue)},
               {"combo", scene.streak.clears},
               {"back_to_back", scene.streak.difficult > 0},
               {"board", std::move(board)}};
  if (scene.bag) message["randomizer"] = {{"type", "seven_bag"}, {"bag_state", names_of(*scene.bag)}};
  return message;
}

/// Whether what a bot believes differs from the game only by pieces that have come into sight.
bool is_in_step(const Outlook& belief, const Outlook& game) {
  return belief.field == game.field && belief.hold == game.hold && belief.streak.clears == game.streak.clears &&
         (belief.streak.difficult > 0) == (game.streak.difficult > 0) &&
         std::ranges::mismatch(belief.queue, game.queue).in1 == belief.queue.end();
}

/// Bots differ on what counts as a spin, so the same cells will do.
std::optional<Placement> closest(std::span<const Placement> open, const Placement& wanted) {
  auto found = std::ranges::find(open, wanted.canonical());
  if (found == open.end()) found = std::ranges::find(open, wanted.pose.canonical(), &Placement::pose);
  return found == open.end() ? std::nullopt : std::optional(*found);
}

class BotBrain final : public Brain {
 public:
  BotBrain(std::unique_ptr<Program> program, milliseconds time) : program_(std::move(program)), time_(time) {}
  BotBrain(const BotBrain&) = delete;
  BotBrain& operator=(const BotBrain&) = delete;

  ~BotBrain() override {
    try {
      program_->send({{"type", "quit"}});
    } catch (const std::exception&) {
      // It is about to be ended anyway.
      return;
    }
  }

  void begin(Sight sight) override {
    scene_ = scene_of(*sight.own);
    is_told_ = false;
    asks_ = 0;
  }

  std::optional<Move> think() override {
    while (true) {
      if (awaited_.empty()) {
        if (!std::exchange(is_told_, true)) tell_position();
        if (!program_->has_had(asks_ == 0 ? time_ : time_between_asks)) return std::nullopt;
        ask({{"type", "suggest"}}, "suggestion");
      }
      const std::optional<std::string> line = program_->receive();
      if (!line) return std::nullopt;
      try {
        if (const std::optional<Move> move = read(JsonReader::parse(*line))) return move;
      } catch (const Error& error) {
        throw Error(fmt::format("it answered {}: {}", excerpt(*line), error.what()));
      }
    }
  }

  void rest() override {
    if (std::exchange(belief_, std::nullopt)) program_->send({{"type", "stop"}});
  }

 private:
  void ask(const Json& message, std::string_view answer) {
    program_->send(message);
    awaited_ = answer;
    ignored_ = 0;
  }

  // TBP has no message for garbage, or for a piece that locked elsewhere: the bot starts anew.
  void tell_position() {
    const Outlook now = outlook_of(scene_);
    if (belief_ && is_in_step(*belief_, now)) {
      for (const Piece piece : std::span(now.queue).subspan(belief_->queue.size())) {
        program_->send({{"type", "new_piece"}, {"piece", name_of(piece)}});
      }
    } else {
      rest();
      program_->send(start_message(scene_, now));
    }
    belief_ = now;
  }

  std::optional<Move> read(const JsonReader& message) {
    const std::string type = normalised(message["type"].string());
    if (type == "error") throw Error("it cannot play by these rules");
    if (type != awaited_) {
      if (++ignored_ > most_ignored_messages) throw Error(fmt::format("it sends all but the {} that is due", awaited_));
      return std::nullopt;
    }
    awaited_ = {};
    if (type == "info") ask({{"type", "rules"}, {"randomizer", scene_.bag ? "seven_bag" : "unknown"}}, "ready");
    // A suggestion for a decision that has passed is dropped.
    if (type != "suggestion" || !is_told_ || !belief_) return std::nullopt;
    return choose(message["moves"].items(most_moves), *belief_);
  }

  std::optional<Move> choose(std::span<const JsonReader> moves, Outlook& belief) {
    if (moves.empty()) {
      if (++asks_ == most_asks) throw Error("it has no move");
      return std::nullopt;
    }
    for (const JsonReader& move : moves) {
      const Placement wanted = read_move(move);
      if (const std::optional<Placement> placement = closest(belief.placements, wanted)) {
        program_->send({{"type", "play"}, {"move", write_move(wanted)}});
        play(belief, wanted);
        return packed(*placement);
      }
    }
    // A bot cannot know that its piece has fallen meanwhile, so that is no fault. The piece drops where it is.
    const auto from_spawn =
        open_placements(scene_.field(), {spawn_pose(belief.queue[0])}, scene_.other_piece(), scene_.terms.rotation);
    const auto is_legal = [&](const JsonReader& move) { return closest(from_spawn, read_move(move)).has_value(); };
    if (std::ranges::any_of(moves, is_legal)) return packed(belief.placements.front());
    throw Error(
        fmt::format("no piece at hand can get to rest at {}", to_line(write_move(read_move(moves[0]))["location"])));
  }

  std::unique_ptr<Program> program_;
  milliseconds time_;
  Scene scene_;
  /// The position as the bot has it.
  std::optional<Outlook> belief_;
  /// The type of the message that is due, if any.
  std::string_view awaited_ = "info";
  bool is_told_ = false;
  int asks_ = 0;
  int ignored_ = 0;
};

}  // namespace

std::unique_ptr<Brain> make_brain(std::unique_ptr<Program> program, int think_ms) {
  return std::make_unique<BotBrain>(std::move(program), milliseconds(think_ms == 0 ? usual_think_ms : think_ms));
}

}  // namespace ochi::tetromino::tbp
