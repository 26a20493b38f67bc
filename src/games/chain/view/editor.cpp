#include "games/chain/view/editor.hpp"

#include "games/chain/formats/position.hpp"
#include "games/chain/view/blobs.hpp"
#include "stage/diagram_editor.hpp"

namespace ochi::chain {
namespace {

std::vector<Diagram> read(std::string_view text) {
  std::vector<Diagram> diagrams;
  for (const Position& position : read_positions(text)) {
    Diagram& diagram = diagrams.emplace_back(Diagram{std::vector<int>(field_width * field_rows)});
    for_each_blob(position.field,
                  [&](Cell cell, Blob blob) { diagram.cells[cell.y * field_width + cell.x] = static_cast<int>(blob); });
    for (const Pair pair : position.pairs)
      diagram.queue.insert(diagram.queue.end(), {index_of(pair.pivot), index_of(pair.child)});
  }
  return diagrams;
}

std::string write(const Diagram& diagram) {
  Position position;
  for (int index = 0; index < std::ssize(diagram.cells); ++index)
    position.field.put({index % field_width, index / field_width}, static_cast<Blob>(diagram.cells[index]));
  // Half a pair is left out.
  for (std::size_t index = 1; index < diagram.queue.size(); index += 2)
    position.pairs.push_back({colour_at(diagram.queue[index - 1]), colour_at(diagram.queue[index])});
  return link_to(position);
}

void draw_cell(Canvas& canvas, int brush, Vec centre, float size) {
  draw_blob(canvas, static_cast<Blob>(brush), centre, size);
}

void draw_kind(Canvas& canvas, int kind, Rect area) {
  draw_blob(canvas, colour_at(kind), area.centre(), std::min(area.h, 3.75F * theme::space));
}

}  // namespace

std::unique_ptr<Editor> make_editor() {
  std::vector<int> brushes;
  for (const Blob blob : {Blob::red, Blob::green, Blob::blue, Blob::yellow, Blob::purple, Blob::nuisance})
    brushes.push_back(static_cast<int>(blob));
  return make_diagram_editor({.columns = field_width,
                              .rows = field_rows,
                              .shown_rows = shown_rows,
                              .brushes = brushes,
                              .kinds = colour_count,
                              .parts_per_piece = 2,
                              .most_pieces = Position::most_pairs,
                              .queue_label = {"First pairs: two colours each", "さいしょのツモ（2色で1組）"},
                              .read = read,
                              .write = write,
                              .draw_cell = draw_cell,
                              .draw_kind = draw_kind});
}

}  // namespace ochi::chain
