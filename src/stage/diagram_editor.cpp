#include "stage/diagram_editor.hpp"

#include <fmt/format.h>

#include "draw/backdrop.hpp"
#include "draw/grid.hpp"
#include "match/usual.hpp"

namespace ochi {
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

class DiagramEditor final : public Editor {
 public:
  explicit DiagramEditor(DiagramKit kit) : kit_(std::move(kit)), brush_(kit_.brushes[0]), cursor_{0, kit_.rows - 1} {
    DiagramEditor::read("");
  }

  void read(std::string_view text) override {
    pages_ = text.empty() ? std::vector(1, Diagram{std::vector<int>(kit_.columns * kit_.rows)}) : kit_.read(text);
    page_ = 0;
  }

  std::string write() const override { return kit_.write(pages_[page_]); }

  void run(Canvas& canvas, Widgets& widgets, Rect area) override {
    const Vec cells{static_cast<float>(kit_.columns), static_cast<float>(kit_.rows)};
    const float rim = 0.75F * space;
    const float cell = std::min((area.h - 2 * rim) / cells.y, (area.w * 0.56F - 2 * rim) / cells.x);
    const Rect side = area.cut_left(cell * cells.x + 2 * rim, canvas.is_upright() ? 1.5F * space : 3 * space);
    const Rect field = Rect(side).cut_top(cell * cells.y + 2 * rim).inset(rim);
    draw_well(canvas, field.inset(-rim), 2.5F * space, 0, 0, true);
    draw_field(canvas, {cell, {field.x, field.bottom()}});
    paint(widgets.grid(field, kit_.columns, kit_.rows, cursor_));

    const bool is_narrow = area.w < 300;
    const float height = is_narrow ? 4.5F * space : 6 * space;
    run_brushes(canvas, widgets, area, is_narrow ? 3 : 5, height);
    run_queue(canvas, widgets, area, is_narrow ? 3 : 4, height);
    if (!kit_.hold_letters.empty()) run_hold(canvas, widgets, area.cut_top(height, space), is_narrow);
    if (pages_.size() > 1) {
      widgets.choice(area.cut_top(height, space), is_narrow ? "" : canvas.say({"Page", "ページ"}),
                     fmt::format("{} / {}", page_ + 1, pages_.size()), page_, static_cast<int>(pages_.size()));
    }
    canvas.paragraph(start_of(pages_[page_].comment), area, label_style);
  }

 private:
  /// As much as is worth showing, in whole letters.
  static std::string_view start_of(std::string_view comment) {
    std::size_t end = std::min<std::size_t>(comment.size(), 300);
    while (end < comment.size() && (comment[end] & 0xc0) == 0x80) ++end;
    return comment.substr(0, end);
  }

  void draw_field(Canvas& canvas, const Grid& grid) const {
    grid.draw_lines(canvas, kit_.columns, kit_.rows);
    const float width = grid.cell * static_cast<float>(kit_.columns);
    canvas.fill({grid.origin.x, grid.corner(0, kit_.shown_rows).y - 1, width, 2}, theme::danger.faded(0.6F));
    for (int y = 0; y < kit_.rows; ++y) {
      const auto row = std::span(pages_[page_].cells).subspan(y * kit_.columns, kit_.columns);
      for (int x = 0; x < kit_.columns; ++x) {
        if (row[x] != 0) kit_.draw_cell(canvas, row[x], grid.middle(x, y), grid.cell);
      }
      // It will be gone when play starts.
      if (kit_.clears_full_rows && !std::ranges::contains(row, 0))
        canvas.fill({grid.origin.x, grid.corner(0, y + 1).y, width, grid.cell}, white.faded(0.5F));
    }
  }

  void paint(const Widgets::Stroke& stroke) {
    for (const auto [column, row] : stroke.spots) {
      int& cell = pages_[page_].cells[(kit_.rows - 1 - row) * kit_.columns + column];
      // A stroke that starts on its own colour rubs out.
      if (stroke.is_new) ink_ = cell == brush_ ? 0 : brush_;
      cell = ink_;
    }
  }

  void run_brushes(Canvas& canvas, Widgets& widgets, Rect& room, int columns, float height) {
    canvas.text(Text{"Paint", "ぬる色"}, room.cut_top(3 * space), label_style);
    Tiles tiles(room, columns, height);
    for (std::size_t index = 0; index <= kit_.brushes.size(); ++index) {
      const int brush = index < kit_.brushes.size() ? kit_.brushes[index] : 0;
      const Rect tile = tiles.next();
      if (brush == 0 ? widgets.icon_button(tile, sprites::Icon::close) : widgets.tile(tile)) brush_ = brush;
      if (brush != 0) kit_.draw_cell(canvas, brush, tile.centre(), 0.62F * height);
      if (brush == brush_) canvas.outline(tile, 1.5F * space, 3, theme::accent);
    }
  }

  void run_queue(Canvas& canvas, Widgets& widgets, Rect& room, int columns, float height) {
    std::vector<int>& queue = pages_[page_].queue;
    canvas.text(kit_.queue_label, room.cut_top(3 * space), label_style);
    draw_queue(canvas, room.cut_top(height * (0.55F + 0.3F * static_cast<float>(kit_.parts_per_piece)), space));
    Tiles tiles(room, columns, height);
    for (int kind = 0; kind < kit_.kinds; ++kind) {
      const Rect tile = tiles.next();
      if (widgets.tile(tile) && std::ssize(queue) < kit_.most_pieces * kit_.parts_per_piece) queue.push_back(kind);
      kit_.draw_kind(canvas, kind, tile);
    }
    if (widgets.icon_button(tiles.next(), sprites::Icon::erase) && !queue.empty()) queue.pop_back();
  }

  /// The last pieces, where they do not all fit. The parts of one go from the bottom up.
  void draw_queue(Canvas& canvas, Rect area) const {
    canvas.rounded(area, space, theme::night.faded(0.5F));
    const std::vector<int>& queue = pages_[page_].queue;
    if (queue.empty())
      canvas.text(Text{"At random", "ランダム"}, area, {.size = theme::small_text, .paint = theme::soft_ink});
    const int parts = kit_.parts_per_piece;
    const float side = area.h / static_cast<float>(parts);
    const int places = static_cast<int>(area.w / (0.8F * area.h + 0.2F * side));
    const int pieces = (static_cast<int>(queue.size()) + parts - 1) / parts;
    const int hidden = pieces > places ? pieces - places + 1 : 0;
    if (hidden > 0) canvas.text(fmt::format("{}…", hidden), area.column(0, places), {.size = theme::small_text});
    for (int index = hidden * parts; index < std::ssize(queue); ++index) {
      const Rect place = area.column(index / parts - std::max(hidden - 1, 0), places).cut_bottom(side);
      kit_.draw_kind(canvas, queue[index], place.moved({0, -side * static_cast<float>(index % parts)}));
    }
  }

  void run_hold(Canvas& canvas, Widgets& widgets, Rect area, bool is_narrow) {
    std::optional<int>& hold = pages_[page_].hold;
    int index = hold ? *hold + 1 : 0;
    const std::string_view label = canvas.say({"Hold", "ホールド"});
    const std::string_view held = hold ? kit_.hold_letters.substr(*hold, 1) : canvas.say(none_text);
    widgets.choice(area, is_narrow ? "" : label, is_narrow ? fmt::format("{} {}", label, held) : std::string(held),
                   index, kit_.kinds + 1);
    hold = index == 0 ? std::nullopt : std::optional(index - 1);
  }

  DiagramKit kit_;
  std::vector<Diagram> pages_;
  int page_ = 0;
  int brush_;
  int ink_ = 0;
  Widgets::Spot cursor_;
};

}  // namespace

std::unique_ptr<Editor> make_diagram_editor(DiagramKit kit) { return std::make_unique<DiagramEditor>(std::move(kit)); }

}  // namespace ochi
