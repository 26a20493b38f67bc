#pragma once

#include <span>

#include "games/tetromino/rules/field.hpp"

namespace ochi::tetromino {

/// What fills a cell. After `empty` come the pieces, in their order.
enum class Block : std::uint8_t { empty, i, o, t, l, j, s, z, garbage };
inline constexpr int block_count = 9;

constexpr Block block_of(Piece piece) { return static_cast<Block>(static_cast<int>(piece) + 1); }

/// For a block that is neither empty nor garbage.
constexpr Piece piece_of(Block block) { return static_cast<Piece>(static_cast<int>(block) - 1); }

using BlockRow = std::array<Block, field_width>;

/// A field that also knows what each cell is filled with.
class Stack {
 public:
  const Field& field() const { return field_; }
  const BlockRow& row(int y) const { return blocks_[y]; }
  Block at(Cell cell) const { return blocks_[cell.y][cell.x]; }
  int height() const { return field_.height(); }
  bool is_too_high() const {
    static_assert(field_rows == stack_rows + 8);
    return (field_.four_rows(stack_rows) | field_.four_rows(stack_rows + 4)) != 0;
  }

  void set(Cell cell, Block block);
  void set_row(int y, const BlockRow& blocks);
  /// Clears nothing.
  void put(const Pose& pose);
  RowSet full_rows() const;
  void remove(RowSet rows);
  /// Pushes a row in from below. The highest row is lost.
  void raise(const BlockRow& blocks);

  void hash_into(Hasher& hasher) const { hasher.add(std::span(blocks_).first(height())); }
  friend bool operator==(const Stack&, const Stack&) = default;

 private:
  Field field_;
  std::array<BlockRow, field_rows> blocks_{};
};

constexpr BlockRow garbage_row(int hole) {
  BlockRow row{};
  row.fill(Block::garbage);
  row[hole] = Block::empty;
  return row;
}

}  // namespace ochi::tetromino
