#include "games/tetromino/formats/fumen.hpp"

#include <fmt/format.h>

#include <cctype>
#include <utility>

#include "core/error.hpp"
#include "core/escapes.hpp"
#include "core/text.hpp"
#include "games/tetromino/formats/quiz.hpp"
#include "match/setup.hpp"

namespace ochi::tetromino {
namespace {

constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int base = digits.size();
/// By fumen's number for each.
constexpr std::array<Block, block_count> fumen_blocks{Block::empty, Block::i, Block::l, Block::o,      Block::z,
                                                      Block::t,     Block::j, Block::s, Block::garbage};
/// A cell's number less that of the page before, plus this.
constexpr int unchanged = block_count - 1;
constexpr int comment_base = 96;
constexpr int letters_per_group = 4;
constexpr int digits_per_group = 5;

/// The flags of a page's action.
enum Flag : std::uint8_t { rises = 1, mirrors = 2, has_colours = 4, has_comment = 8, stays_unlocked = 16 };

int number_of(Block block) { return static_cast<int>(std::ranges::find(fumen_blocks, block) - fumen_blocks.begin()); }

/// Fumen places some pieces by another cell than the pivot.
Cell pivot_offset(Piece piece, int turn) {
  using Offsets = std::array<Cell, turn_count>;
  if (piece == Piece::o) return Offsets{{{0, -1}, {0, 0}, {1, 0}, {1, -1}}}[turn];
  if (piece == Piece::i) return Offsets{{{0, 0}, {0, 0}, {1, 0}, {0, -1}}}[turn];
  if (piece == Piece::s) return Offsets{{{0, -1}, {-1, 0}, {0, 0}, {0, 0}}}[turn];
  if (piece == Piece::z) return Offsets{{{0, -1}, {0, 0}, {0, 0}, {1, 0}}}[turn];
  return {};
}

/// Cells are listed from the top left, and end with a row under the floor.
constexpr int cell_count(int rows) { return (rows + 1) * field_width; }
constexpr Cell cell_at(int index, int rows) { return {index % field_width, rows - 1 - index / field_width}; }

class Reader {
 public:
  Reader(std::string data, int rows) : data_(std::move(data)), rows_(rows) {}

  std::vector<FumenPage> read() {
    while (next_ < data_.size()) {
      if (pages_.size() == most_fumen_pages)
        throw Error(fmt::format("the fumen has more than {} pages", most_fumen_pages));
      read_page();
    }
    if (pages_.empty()) throw Error("the fumen has no pages");
    return std::move(pages_);
  }

 private:
  [[noreturn]] void fail(std::string_view problem) const {
    throw Error(fmt::format("page {} of the fumen {}", pages_.size() + 1, problem));
  }

  /// The lowest digit comes first.
  int take(int count) {
    if (next_ + count > data_.size()) fail("is cut short");
    int value = 0;
    for (int i = count - 1; i >= 0; --i) value = value * base + static_cast<int>(digits.find(data_[next_ + i]));
    next_ += count;
    return value;
  }

  void read_page() {
    if (repeats_ > 0) {
      --repeats_;
    } else {
      read_changes();
    }
    const int action = take(3);
    const int flags = action / (8 * turn_count) / cell_count(rows_);
    if ((flags & has_comment) != 0) read_comment();
    FumenPage page{stack_, comment_};
    if ((flags & stays_unlocked) == 0) {
      if (action % 8 != 0) page.piece = lock_piece(action);
      turn_page(flags);
    }
    // A quiz moves on by itself.
    if (std::optional<Quiz> quiz = Quiz::read(comment_)) {
      quiz->use(page.piece);
      comment_ = quiz->comment();
    }
    pages_.push_back(std::move(page));
  }

  void read_changes() {
    const int cells = cell_count(rows_);
    for (int index = 0; index < cells;) {
      const int run = take(2);
      const int change = run / cells - unchanged;
      const int end = index + run % cells + 1;
      if (end > cells) fail("has more cells than a field");
      if (change == 0 && end - index == cells) repeats_ = take(1);
      for (; index < end; ++index) change_cell(cell_at(index, rows_), change);
    }
  }

  void change_cell(Cell cell, int change) {
    const int number = number_of(cell.y < 0 ? under_floor_[cell.x] : stack_.at(cell)) + change;
    if (number < 0 || number >= block_count) fail("has a cell of no known colour");
    if (cell.y < 0) {
      under_floor_[cell.x] = fumen_blocks[number];
    } else {
      stack_.set(cell, fumen_blocks[number]);
    }
  }

  void read_comment() {
    const std::size_t length = take(2);
    std::string escaped;
    while (escaped.size() < length) {
      for (int i = 0, group = take(digits_per_group); i < letters_per_group; ++i, group /= comment_base) {
        escaped += static_cast<char>(' ' + group % comment_base);
      }
    }
    comment_ = unescaped(std::string_view(escaped).substr(0, length));
  }

  Piece lock_piece(int action) {
    const Piece piece = piece_of(fumen_blocks[action % 8]);
    // Fumen counts turns the other way, from upside down.
    const int turn = (6 - action / 8 % turn_count) % turn_count;
    const Cell place = cell_at(action / (8 * turn_count) % cell_count(rows_), rows_);
    const Pose pose = pose_at_pivot(piece, turn, place + pivot_offset(piece, turn));
    if (!Field().fits(pose)) fail("has a piece outside the field");
    stack_.put(pose);
    return piece;
  }

  void turn_page(int flags) {
    stack_.remove(stack_.full_rows());
    if ((flags & rises) != 0) stack_.raise(std::exchange(under_floor_, {}));
    stack_.remove(~RowSet{0} << fumen_rows);
    for (int y = 0; y < fumen_rows && (flags & mirrors) != 0; ++y) {
      BlockRow row = stack_.row(y);
      std::ranges::reverse(row);
      stack_.set_row(y, row);
    }
  }

  std::string data_;
  int rows_;
  std::size_t next_ = 0;
  Stack stack_;
  BlockRow under_floor_{};
  std::string comment_;
  /// Pages to come that list no cells.
  int repeats_ = 0;
  std::vector<FumenPage> pages_;
};

/// Without the breaks within it, the rest of a link, or what follows a closing quote or bracket.
std::string digits_in(std::string_view text) {
  std::string data(text.substr(0, text.find_first_of("&#\"'`>)]")));
  std::erase_if(data, [](unsigned char letter) { return letter == '?' || std::isspace(letter) != 0; });
  data.erase(data.find_last_not_of(".,") + 1);
  if (const std::size_t bad = data.find_first_not_of(digits); bad != std::string::npos) {
    throw Error(fmt::format("the fumen has a letter that it cannot have, at {}", excerpt(data.substr(bad, 12))));
  }
  return data;
}

void put(std::string& data, int value, int count) {
  for (; count > 0; --count, value /= base) data += digits[value % base];
}

}  // namespace

std::vector<FumenPage> read_fumen(std::string_view text) {
  if (text.size() > max_position_bytes)
    throw Error(fmt::format("the fumen is longer than {} KiB", max_position_bytes >> 10));
  const std::string plain = unescaped(text);
  constexpr std::size_t mark_size = 4;
  for (std::size_t at = plain.find('@', mark_size); at != std::string::npos; at = plain.find('@', at + 1)) {
    const std::string mark = normalised(plain.substr(at - mark_size, mark_size));
    if (mark.find_first_of("vmd") != 0 || mark.find_first_not_of("0123456789", 1) != std::string::npos) continue;
    const std::string version = mark.substr(1);
    if (version != "115" && version != "110") {
      throw Error(fmt::format("the fumen is of version {}; only 115 and 110 can be read", version));
    }
    const std::string_view rest = std::string_view(plain).substr(at);
    // Its letter case counts, so only the length of its normalised form is taken.
    return Reader(digits_in(rest.substr(1, normalised(rest).size() - 1)), version == "115" ? fumen_rows : 21).read();
  }
  throw Error(fmt::format("{} is not a fumen: it has no v115@", excerpt(text)));
}

void require_fumen_height(const Stack& stack) {
  if (stack.height() > fumen_rows) throw Error(fmt::format("the stack is higher than a fumen's {} rows", fumen_rows));
}

std::string write_fumen(const Stack& stack, std::string_view comment) {
  require_fumen_height(stack);
  constexpr int cells = cell_count(fumen_rows);
  const auto number_at = [&](int index) {
    const Cell cell = cell_at(index, fumen_rows);
    return cell.y < 0 ? 0 : number_of(stack.at(cell));
  };
  std::string data = "v115@";
  for (int start = 0, end = 1; start < cells; start = end++) {
    while (end < cells && number_at(end) == number_at(start)) ++end;
    put(data, (number_at(start) + unchanged) * cells + end - start - 1, 2);
    if (end - start == cells) put(data, 0, 1);
  }
  put(data, (has_colours | (comment.empty() ? 0 : has_comment)) * cells * 8 * turn_count, 3);

  const std::string letters = escaped(comment);
  if (!letters.empty()) put(data, static_cast<int>(letters.size()), 2);
  for (std::size_t start = 0; start < letters.size(); start += letters_per_group) {
    int group = 0;
    for (std::size_t i = std::min(start + letters_per_group, letters.size()); i-- > start;) {
      group = group * comment_base + letters[i] - ' ';
    }
    put(data, group, digits_per_group);
  }
  // The breaks at which forums may wrap it.
  constexpr std::size_t line = 47;
  for (std::size_t at = line; at < data.size(); at += line + 1) data.insert(at, 1, '?');
  return data;
}

}  // namespace ochi::tetromino
