#include "games/tetromino/rules/stack.hpp"

namespace ochi::tetromino {

void Stack::set(Cell cell, Block block) {
  blocks_[cell.y][cell.x] = block;
  Row& row = field_.rows[cell.y];
  row = static_cast<Row>(block == Block::empty ? row & ~(1 << cell.x) : row | 1 << cell.x);
}

void Stack::set_row(int y, const BlockRow& blocks) {
  for (int x = 0; x < field_width; ++x) set({x, y}, blocks[x]);
}

void Stack::put(const Pose& pose) {
  for (const Cell cell : pose.cells()) set(cell, block_of(pose.piece));
}

RowSet Stack::full_rows() const {
  RowSet full = 0;
  for (int y = 0; y < field_rows; ++y) full |= static_cast<RowSet>(field_.rows[y] == full_row) << y;
  return full;
}

void Stack::remove(RowSet rows) {
  Field::remove_rows(field_.rows, rows);
  Field::remove_rows(blocks_, rows);
}

void Stack::raise(const BlockRow& blocks) {
  std::shift_right(field_.rows.begin(), field_.rows.end(), 1);
  std::shift_right(blocks_.begin(), blocks_.end(), 1);
  set_row(0, blocks);
}

}  // namespace ochi::tetromino
