#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/error.hpp"
#include "draw/widgets.hpp"
#include "net/wire.hpp"
#include "ochimono/input/signal.hpp"
#include "stage/look.hpp"
#include "store/store.hpp"

namespace ochi {

struct Shell;

class Screen {
 public:
  explicit Screen(Shell& shell) : shell_(shell) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// For the window's title bar.
  virtual Text title() const = 0;
  /// Returns true to keep the signal from the menu.
  virtual bool handle(const Signal& /*signal*/) { return false; }
  virtual void advance(float /*seconds*/) {}
  /// For what cannot wait, such as the network. Time passes for it also while other screens lie on top.
  virtual void attend(float /*seconds*/) {}
  /// Draws what still shows when an overlay lies on this screen.
  virtual void draw_scene() {}
  /// Draws the widgets, and acts on them. Only the top screen does.
  virtual void run_menu() {}
  /// When it is on top again.
  virtual void come_back() {}
  /// Just before it closes, also when the program quits.
  virtual void leave() {}

  virtual bool is_overlay() const { return false; }
  /// Whether it must go on while nobody touches anything.
  virtual bool is_busy() const { return false; }
  /// Whether it must be attended to, also under other screens and in a hidden window.
  virtual bool is_connected() const { return false; }

 protected:
  Shell& shell() const { return shell_; }
  Canvas& canvas() const;
  Widgets& widgets() const;

 private:
  Shell& shell_;
};

/// All that screens may use.
struct Shell {
  struct Step {
    int screens_closed = 0;
    std::unique_ptr<Screen> opened;
    /// Whatever lies on this one closes too, if it is still open.
    const Screen* bared = nullptr;
  };

  Catalogue catalogue;
  Looks looks;
  Store& store;
  /// May be null.
  Speaker* speaker = nullptr;
  /// From the command line. It holds until the player picks a language.
  std::optional<Language> forced_language{};
  /// For a screenshot: outside programs are waited for, and no record is set.
  bool is_unattended = false;
  /// The address of the page, where the game runs in a browser.
  std::string page_address{};
  /// Tests put a server of their own here.
  std::function<std::unique_ptr<net::Wire>(const net::ServerAddress&)> dial = net::open_wire;

  Canvas canvas{};
  Widgets widgets{};
  Device last_device = Device::keyboard;
  std::vector<int> pad_slots{};
  std::vector<Notice> notices{};
  /// Changes of screen, which take effect once the current screen's code has returned.
  std::vector<Step> steps{};

  void open(std::unique_ptr<Screen> screen) { steps.push_back({0, std::move(screen)}); }
  void close(int count = 1) { steps.push_back({count, nullptr}); }
  void close_down_to(const Screen& screen) { steps.push_back({0, nullptr, &screen}); }
  void play(const Cue& cue) const { BoardSpeaker{speaker}.play(cue); }
  /// An Error becomes a notice.
  template <class Action>
  void attempt(const Text& failure, Action action) {
    try {
      action();
    } catch (const Error& error) {
      notices.push_back({failure, error.what(), true});
    }
  }
  Settings& settings() const { return store.settings(); }
};

inline Canvas& Screen::canvas() const { return shell_.canvas; }
inline Widgets& Screen::widgets() const { return shell_.widgets; }

}  // namespace ochi
