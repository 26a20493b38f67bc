#include "games/tetromino/formats/position.hpp"

#include "core/text.hpp"
#include "games/tetromino/formats/notation.hpp"
#include "games/tetromino/formats/quiz.hpp"
#include "games/tetromino/play/tuning.hpp"

namespace ochi::tetromino {
namespace {

Position read_json(const JsonReader& json) {
  json.allow_only({"field", "hold", "pieces", "waiting"});
  Position position;
  if (const auto field = json.find("field")) position.stack = read_stack(*field);
  if (const auto hold = json.find("hold")) position.hold = read_piece(*hold);
  if (const auto pieces = json.find("pieces")) position.pieces = read_pieces(*pieces, Position::most_pieces);
  if (const auto waiting = json.find("waiting")) position.rows_waiting = waiting->integer(0, most_rows_waiting);
  return position;
}

}  // namespace

Position position_on(std::span<const FumenPage> pages, std::size_t page) {
  Position position{pages[page].stack, {}, {}};
  if (std::optional<Quiz> quiz = Quiz::read(pages[page].comment)) {
    position.hold = quiz->hold;
    position.pieces = std::move(quiz->pieces);
  } else {
    for (const FumenPage& later : pages.subspan(page)) {
      if (later.piece) position.pieces.push_back(*later.piece);
    }
  }
  position.pieces.resize(std::min<std::size_t>(position.pieces.size(), Position::most_pieces));
  return position;
}

Position read_position(std::string_view text) {
  Position position = is_json_object(text) ? read_json(JsonReader::parse(text)) : position_on(read_fumen(text), 0);
  position.stack.remove(position.stack.full_rows());
  return position;
}

std::string fumen_of(const Position& position) {
  return write_fumen(position.stack, Quiz{position.hold, position.pieces}.comment());
}

Position position_of(const Scene& scene) {
  Position position{scene.stack, scene.hold, {scene.next.begin(), scene.next.end()}};
  if (scene.phase == Phase::falling) position.pieces.insert(position.pieces.begin(), scene.piece.pose().piece);
  return position;
}

}  // namespace ochi::tetromino
