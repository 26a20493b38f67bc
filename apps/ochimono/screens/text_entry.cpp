#include "ochimono/screens/text_entry.hpp"

#include <SDL.h>
#include <utf8.h>

#include "draw/backdrop.hpp"
#include "draw/font.hpp"
#include "ochimono/platform/clipboard.hpp"
#include "ochimono/platform/page.hpp"
#include "ochimono/platform/text_field.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/sharing.hpp"

namespace ochi {
namespace {

using Kind = Signal::Kind;
using theme::space;

constexpr std::array<std::string_view, 4> small_keys{"1234567890", "abcdefghij", "klmnopqrst", "uvwxyz.:/-"};
constexpr std::array<std::string_view, 4> capital_keys{"1234567890", "ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ.:/_"};
constexpr float key_height = 5.25F * space;
constexpr float key_gap = 0.75F * space;

class TextScreen final : public Screen {
 public:
  TextScreen(Shell& shell, TextRequest request)
      : Screen(shell),
        request_(std::move(request)),
        has_keys_(!in_browser || shell.last_device != Device::touch),
        has_capitals_(request_.is_code) {
    append(request_.text);
  }

  Text title() const override { return request_.title; }
  bool is_overlay() const override { return true; }

  bool handle(const Signal& signal) override {
    if (signal.kind == Kind::edited) letters_.clear();
    if (signal.kind == Kind::typed || signal.kind == Kind::edited) append(signal.text);
    if (signal.kind == Kind::composing) composed_ = font::decode(signal.text);
    if (signal.kind == Kind::paste) shell().attempt(cannot_paste_text, [&] { append(read_clipboard()); });
    if (signal.is_press_of(Device::gamepad, SDL_CONTROLLER_BUTTON_X)) erase();
    if (signal.is_press_of(Device::gamepad, SDL_CONTROLLER_BUTTON_START)) {
      submit();
      return true;
    }
    const bool is_key = signal.device == Device::keyboard && (signal.kind == Kind::down || signal.kind == Kind::repeat);
    // While an input method composes, the keys are its own.
    if (is_key && composed_.empty()) handle_key(signal);
    return is_key;
  }

  // Only the top screen advances, so the keys are given back when another comes to lie on this one.
  void attend(float /*seconds*/) override {
    if (!std::exchange(was_on_top_, false)) field_.reset();
  }
  void advance(float seconds) override {
    was_on_top_ = true;
    caret_age_ += seconds;
  }
  void leave() override { field_.reset(); }

  void run_menu() override {
    const float keys_height = has_keys_ ? (small_keys.size() + 1) * (key_height + key_gap) + space : 0;
    Rect panel = canvas().bounds().inset(space).limited({600, 31.5F * space + keys_height});
    // A phone's keyboard covers the lower half of the screen.
    if (!has_keys_) panel.y = space;
    draw_panel(canvas(), panel);
    Rect room = panel.inset(2 * space);
    canvas().text(title(), room.cut_top(5 * space, space), {.size = 0.7F * theme::large_text});
    draw_field(room.cut_top(7 * space, space));
    canvas().paragraph(refusal_.empty() ? canvas().say(request_.hint) : refusal_, room.cut_top(6.5F * space, space),
                       {.size = theme::small_text, .paint = refusal_.empty() ? theme::soft_ink : theme::danger});
    const Rect buttons = room.cut_bottom(theme::row);
    if (has_keys_) run_keys(room);
    if (widgets().button(buttons.column(0, 3, row_gap), Text{"Cancel", "キャンセル"}) || widgets().went_back()) {
      shell().close();
    }
    if (widgets().button(buttons.column(1, 3, row_gap), paste_text)) ask_for_paste();
    if (shell().last_device != Device::gamepad) widgets().prefer_next();
    if (widgets().button(buttons.column(2, 3, row_gap), Text{"OK", "決定"}, Widgets::Emphasis::primary)) submit();
  }

 private:
  void handle_key(const Signal& signal) {
    if (signal.code == SDL_SCANCODE_BACKSPACE) erase();
    if (signal.kind != Kind::down) return;
    if (signal.code == SDL_SCANCODE_RETURN || signal.code == SDL_SCANCODE_KP_ENTER) submit();
    if (signal.code == SDL_SCANCODE_ESCAPE) shell().close();
  }

  void append(std::string_view text) {
    for (const char32_t letter : font::decode(text)) {
      const bool is_control = letter < 0x20 || (letter >= 0x7f && letter < 0xa0);
      if (!is_control && std::ssize(letters_) < request_.most_letters) letters_ += letter;
    }
    note_edit();
  }

  void erase() {
    if (!letters_.empty()) letters_.pop_back();
    note_edit();
  }

  void note_edit() {
    composed_.clear();
    refusal_.clear();
    caret_age_ = 0;
  }

  void submit() try {
    const auto earlier_steps = std::ssize(shell().steps);
    request_.accept(utf8::utf32to8(letters_));
    shell().steps.insert(shell().steps.begin() + earlier_steps, {1, nullptr});
  } catch (const Error& error) {
    refusal_ = error.what();
  }

  void draw_field(Rect area) {
    canvas().rounded(area, 1.5F * space, theme::night);
    canvas().outline(area, 1.5F * space, 2, refusal_.empty() ? theme::accent : theme::danger);
    Rect room = area.inset(2 * space, 0);
    if (!field_) field_.emplace(std::string(canvas().say(title())), request_.is_code);
    field_->show(utf8::utf32to8(letters_), room, canvas().bounds());
    if (in_browser) return;

    // Where the text is too long, its end shows.
    constexpr float size = 1.2F * theme::body_text;
    std::u32string shown = letters_ + composed_;
    while (font::width(shown, size) > room.w) shown.erase(0, 1);
    canvas().text(utf8::utf32to8(shown), room, {.size = size, .align = Align::left});
    const float end = room.x + font::width(shown, size);
    const float composed_width = std::min(font::width(composed_, size), end - room.x);
    canvas().fill({end - composed_width, room.bottom() - 1.5F * space, composed_width, 2}, theme::accent);
    if (std::fmod(caret_age_, 1.0F) < 0.6F) canvas().fill({end + 1, room.centre().y - 14, 2, 28}, theme::accent);
  }

  void run_keys(Rect room) {
    for (const std::string_view keys : has_capitals_ ? capital_keys : small_keys) {
      const Rect row = room.cut_top(key_height, key_gap);
      const int count = static_cast<int>(keys.size());
      for (int key = 0; key < count; ++key) {
        const Rect area = row.column(key, count, key_gap);
        if (widgets().tile(area)) append(keys.substr(key, 1));
        canvas().text(keys.substr(key, 1), area);
      }
    }
    const Rect row = room.cut_top(key_height);
    if (widgets().button(row.column(0, 3, key_gap), has_capitals_ ? "abc" : "ABC")) has_capitals_ = !has_capitals_;
    if (widgets().button(row.column(1, 3, key_gap), Text{"Space", "スペース"})) append(" ");
    if (widgets().icon_button(row.column(2, 3, key_gap), sprites::Icon::erase)) erase();
  }

  TextRequest request_;
  /// The grid on screen. A phone's browser has a better keyboard of its own.
  bool has_keys_;
  bool has_capitals_;
  std::u32string letters_;
  /// What an input method has not settled yet.
  std::u32string composed_;
  std::string refusal_;
  std::optional<TextField> field_;
  bool was_on_top_ = true;
  float caret_age_ = 0;
};

}  // namespace

std::unique_ptr<Screen> text_screen(Shell& shell, TextRequest request) {
  return std::make_unique<TextScreen>(shell, std::move(request));
}

}  // namespace ochi
