#pragma once

#include "ochimono/app/shell.hpp"

// What menu pages have in common.
namespace ochi {

inline constexpr float row_gap = 1.25F * theme::space;
inline constexpr Text back_text{"Back", "もどる"};
inline constexpr Text continue_text{"Continue", "つづきから"};
inline constexpr Text review_text{"Review", "ふりかえり"};
inline constexpr Text cannot_review_text{"This replay cannot be reviewed", "このリプレイはふりかえれません"};
inline constexpr Text handling_text{"Handling", "操作の調整"};
inline constexpr Text reset_text{"Reset to defaults", "初期設定に戻す"};
inline constexpr Text edit_text{"Edit or paste a board", "盤面の編集・貼りつけ"};

/// Draws a page's heading and its way back, which closes the screen. Returns the room for the rest.
Rect begin_page(Shell& shell, std::string_view heading, Vec size);

/// Less than the usual, where so many rows would not fit.
float row_height(Rect room, std::size_t rows, float usual = theme::row);
/// A row that steps through labels.
bool choice_row(Shell& shell, Rect area, std::string_view label, std::span<const Text> labels, int& index);
bool switch_row(Shell& shell, Rect area, const Text& label, bool& is_on);

/// Takes the bottom of `room` to turn pages, where `count` items need more than one. Returns the first item to show.
int pager(Shell& shell, Rect& room, int& page, int count, int per_page);

/// The button that starts play, with a small line under its label where there is one.
bool play_button(Shell& shell, Rect area, const Text& label, std::string_view detail);
/// A bar that is filled to `share`, and a button to give up waiting. Returns whether that was pressed.
bool run_progress(Shell& shell, Rect area, const Text& words, float share);
/// One for each page. `lit` of them are bright, from `first` on and going round.
void draw_page_dots(Canvas& canvas, Rect area, int count, int first, int lit = 1);
/// A line over the top of a match.
void draw_banner(Canvas& canvas, std::string_view words, Paint paint);

/// It gives up a saved game, so it takes a second press, and one that is no double click.
class NewGameButton {
 public:
  void advance(float seconds) { seconds_asking_ += seconds; }
  bool run(Shell& shell, Rect area);

 private:
  bool is_asking_ = false;
  float seconds_asking_ = 0;
};

/// The key that starts a match anew.
bool is_retry(const Signal& signal);
bool is_undo(const Signal& signal);

}  // namespace ochi
