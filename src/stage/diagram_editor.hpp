#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "stage/editor.hpp"

// The editor of any game that is a grid of cells and a queue of pieces.
namespace ochi {

struct Diagram {
  /// Row by row from the floor. Each is a brush, and 0 is empty.
  std::vector<int> cells;
  std::vector<int> queue{};
  std::optional<int> hold{};
  std::string comment{};
};

struct DiagramKit {
  int columns;
  int rows;
  /// A line is drawn above so many.
  int shown_rows;
  /// In the order of the palette. The first is chosen at the start.
  std::vector<int> brushes;
  /// What the queue is made of: kinds from 0, and so many of them to a piece.
  int kinds;
  int parts_per_piece;
  int most_pieces;
  Text queue_label;
  /// By kind. Empty where there is no hold.
  std::string_view hold_letters{};
  bool clears_full_rows = false;

  /// Its pages, at least one. Throws an Error that names what is wrong.
  std::vector<Diagram> (*read)(std::string_view text);
  std::string (*write)(const Diagram& diagram);
  void (*draw_cell)(Canvas& canvas, int brush, Vec centre, float size);
  void (*draw_kind)(Canvas& canvas, int kind, Rect area);
};

std::unique_ptr<Editor> make_diagram_editor(DiagramKit kit);

}  // namespace ochi
