#include "games/tetromino/view/editor.hpp"

#include <fmt/format.h>

#include "draw/backdrop.hpp"
#include "games/tetromino/formats/notation.hpp"
#include "games/tetromino/formats/position.hpp"
#include "games/tetromino/view/blocks.hpp"

namespace ochi::tetromino {
namespace {

using theme::space;

constexpr TextStyle label_style{.size = theme::small_text, .paint = theme::soft_ink, .align = Align::left};

/// Hands out tiles from the top of `room`, in rows.
class Tiles {
 public:
  Tiles(Rect& room, int columns, float height) : room_(room), columns_(columns), height_(height) {}

  Rect next() {
    if (count_ % columns_ == 0) row_ = room_.cut_top(height_, space);
    return row_.column(count_++ % columns_, columns_, space);
  }

 private:
  Rect& room_;
  int columns_;
  float height_;
  Rect row_;
  int count_ = 0;
};

class FieldEditor final : public Editor {
 public:
  void read(std::string_view text) override {
    std::vector<FumenPage> pages = text.empty() || is_json(text) ? std::vector<FumenPage>() : read_fumen(text);
    Position position = !pages.empty() ? position_on(pages, 0) : text.empty() ? Position() : read_position(text);
    require_fumen_height(position.stack);
    position_ = std::move(position);
    pages_ = std::move(pages);
    page_ = 0;
  }

  std::string write() const override { return fumen_of(position_); }

  void run(Canvas& canvas, Widgets& widgets, Rect area) override {
    const float cell = std::min(area.h / (fumen_rows + 0.5F), area.w * 0.56F / (field_width + 0.5F));
    const Rect well = area.cut_left(cell * (field_width + 0.5F), canvas.is_upright() ? 1.5F * space : 3 * space)
                          .limited({area.h, cell * (fumen_rows + 0.5F)});
    run_field(canvas, widgets, well, cell);
    const bool is_narrow = area.w < 300;
    const float height = is_narrow ? 4.5F * space : 6 * space;
    run_brushes(canvas, widgets, area, is_narrow ? 3 : 5, height);
    run_pieces(canvas, widgets, area, is_narrow ? 3 : 4, height);
    run_hold(canvas, widgets, area.cut_top(height, space), is_narrow);
    run_pages(canvas, widgets, area, height, is_narrow);
  }

 private:
  void run_field(Canvas& canvas, Widgets& widgets, Rect well, float cell) {
    const Rect cells = well.inset(cell / 4);
    const Grid grid{cell, {cells.x, cells.bottom()}};
    draw_well(canvas, well, 0.8F * cell, 0, 0, true);
    draw_lattice(canvas, grid, fumen_rows);
    canvas.fill({cells.x, grid.to_screen({0, shown_rows}).y - 1, cells.w, 2}, theme::danger.faded(0.6F));
    for (int y = 0; y < fumen_rows; ++y) {
      for (int x = 0; x < field_width; ++x) {
        const Block block = position_.stack.at({x, y});
        if (block != Block::empty)
          canvas.sprite(block_sprite(block), grid.to_screen(place_of({x, y}) + cell_middle), cell);
      }
    }
    const Widgets::Stroke stroke = widgets.grid(cells, field_width, fumen_rows, cursor_);
    for (const auto [column, row] : stroke.spots) {
      const Cell spot{column, fumen_rows - 1 - row};
      // A stroke that starts on its own colour rubs out.
      if (stroke.is_new) ink_ = position_.stack.at(spot) == brush_ ? Block::empty : brush_;
      position_.stack.set(spot, ink_);
    }
  }

  void run_brushes(Canvas& canvas, Widgets& widgets, Rect& room, int columns, float height) {
    canvas.text(Text{"Paint", "ぬる色"}, room.cut_top(3 * space), label_style);
    Tiles tiles(room, columns, height);
    for (int index = block_count - 1; index >= 0; --index) {
      const auto block = static_cast<Block>(index);
      const Rect tile = tiles.next();
      if (block == Block::empty ? widgets.icon_button(tile, sprites::Icon::close) : widgets.tile(tile)) brush_ = block;
      if (block != Block::empty) canvas.sprite(block_sprite(block), tile.centre(), 0.6F * height);
      if (block == brush_) canvas.outline(tile, 1.5F * space, 3, theme::accent);
    }
  }

  void run_pieces(Canvas& canvas, Widgets& widgets, Rect& room, int columns, float height) {
    std::vector<Piece>& pieces = position_.pieces;
    canvas.text(Text{"First pieces", "さいしょのピース"}, room.cut_top(3 * space), label_style);
    draw_queue(canvas, room.cut_top(height * 0.85F, space));
    Tiles tiles(room, columns, height);
    for (const Piece piece : all_pieces) {
      const Rect tile = tiles.next();
      if (widgets.tile(tile) && pieces.size() < Position::most_pieces) pieces.push_back(piece);
      draw_miniature(canvas, piece, tile.centre(), std::min(tile.w / 5, tile.h / 3.4F));
    }
    if (widgets.icon_button(tiles.next(), sprites::Icon::back) && !pieces.empty()) pieces.pop_back();
  }

  /// The last ones, where they do not all fit.
  void draw_queue(Canvas& canvas, Rect area) const {
    canvas.rounded(area, space, theme::night.faded(0.5F));
    const std::span<const Piece> pieces = position_.pieces;
    if (pieces.empty())
      canvas.text(Text{"Random bags", "ランダム"}, area, {.size = theme::small_text, .paint = theme::soft_ink});
    const int places = static_cast<int>(area.w / area.h);
    const int hidden = std::ssize(pieces) > places ? static_cast<int>(pieces.size()) - places + 1 : 0;
    int place = 0;
    if (hidden > 0) canvas.text(fmt::format("{}…", hidden), area.column(place++, places), {.size = theme::small_text});
    for (const Piece piece : pieces.subspan(hidden))
      draw_miniature(canvas, piece, area.column(place++, places).centre(), area.h / 4.6F);
  }

  void run_hold(Canvas& canvas, Widgets& widgets, Rect area, bool is_narrow) {
    int index = position_.hold ? static_cast<int>(block_of(*position_.hold)) : 0;
    const std::string_view label = canvas.say({"Hold", "ホールド"});
    const std::string_view held = position_.hold ? name_of(*position_.hold) : canvas.say({"None", "なし"});
    if (widgets.choice(area, is_narrow ? "" : label, is_narrow ? fmt::format("{} {}", label, held) : std::string(held),
                       index, piece_count + 1)) {
      position_.hold = index == 0 ? std::nullopt : std::optional(piece_of(static_cast<Block>(index)));
    }
  }

  void run_pages(Canvas& canvas, Widgets& widgets, Rect room, float height, bool is_narrow) {
    if (pages_.size() > 1 &&
        widgets.choice(room.cut_top(height, space), is_narrow ? "" : canvas.say({"Page", "ページ"}),
                       fmt::format("{} / {}", page_ + 1, pages_.size()), page_, static_cast<int>(pages_.size()))) {
      position_ = position_on(pages_, page_);
    }
    if (pages_.empty() || pages_[page_].comment.starts_with("#Q=")) return;
    constexpr std::size_t longest_shown = 300;
    canvas.paragraph(std::string_view(pages_[page_].comment).substr(0, longest_shown), room, label_style);
  }

  Position position_;
  /// Of the fumen that was read.
  std::vector<FumenPage> pages_;
  int page_ = 0;
  Block brush_ = Block::garbage;
  Block ink_ = Block::garbage;
  Widgets::Spot cursor_{0, fumen_rows - 1};
};

}  // namespace

std::unique_ptr<Editor> make_editor() { return std::make_unique<FieldEditor>(); }

}  // namespace ochi::tetromino
