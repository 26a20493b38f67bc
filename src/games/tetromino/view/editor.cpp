#include "games/tetromino/view/editor.hpp"

#include "games/tetromino/formats/notation.hpp"
#include "games/tetromino/formats/position.hpp"
#include "games/tetromino/view/blocks.hpp"
#include "stage/diagram_editor.hpp"

namespace ochi::tetromino {
namespace {

Diagram diagram_of(const Position& position, const std::string& comment) {
  require_fumen_height(position.stack);
  Diagram diagram{.cells = {}, .comment = comment.starts_with("#Q=") ? "" : comment};
  for (int y = 0; y < fumen_rows; ++y) {
    for (const Block block : position.stack.row(y)) diagram.cells.push_back(static_cast<int>(block));
  }
  for (const Piece piece : position.pieces) diagram.queue.push_back(static_cast<int>(piece));
  if (position.hold) diagram.hold = static_cast<int>(*position.hold);
  return diagram;
}

std::vector<Diagram> read(std::string_view text) {
  if (is_json_object(text)) return {diagram_of(read_position(text), "")};
  const std::vector<FumenPage> pages = read_fumen(text);
  std::vector<Diagram> diagrams;
  diagrams.reserve(pages.size());
  for (std::size_t page = 0; page < pages.size(); ++page)
    diagrams.push_back(diagram_of(position_on(pages, page), pages[page].comment));
  return diagrams;
}

std::string write(const Diagram& diagram) {
  Position position;
  for (int index = 0; index < std::ssize(diagram.cells); ++index) {
    position.stack.set({index % field_width, index / field_width}, static_cast<Block>(diagram.cells[index]));
  }
  for (const int kind : diagram.queue) position.pieces.push_back(all_pieces[kind]);
  if (diagram.hold) position.hold = all_pieces[*diagram.hold];
  return fumen_of(position);
}

void draw_cell(Canvas& canvas, int brush, Vec centre, float size) {
  canvas.sprite(block_sprite(static_cast<Block>(brush)), centre, size);
}

void draw_kind(Canvas& canvas, int kind, Rect area) {
  draw_miniature(canvas, all_pieces[kind], area.centre(), std::min(area.w / 4.8F, area.h / 3.4F));
}

}  // namespace

std::unique_ptr<Editor> make_editor() {
  std::vector<int> brushes{static_cast<int>(Block::garbage)};
  for (const Piece piece : all_pieces) brushes.push_back(static_cast<int>(block_of(piece)));
  return make_diagram_editor({.columns = field_width,
                              .rows = fumen_rows,
                              .shown_rows = shown_rows,
                              .brushes = brushes,
                              .kinds = piece_count,
                              .parts_per_piece = 1,
                              .most_pieces = Position::most_pieces,
                              .queue_label = {"First pieces", "さいしょのピース"},
                              .hold_letters = piece_letters,
                              .clears_full_rows = true,
                              .read = read,
                              .write = write,
                              .draw_cell = draw_cell,
                              .draw_kind = draw_kind});
}

}  // namespace ochi::tetromino
