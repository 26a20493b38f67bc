#include "ochimono/app/app.hpp"

#include <fmt/format.h>

#include "core/log.hpp"
#include "draw/backdrop.hpp"
#include "ochimono/screens/quitting.hpp"
#include "ochimono/screens/screens.hpp"
#include "ochimono/screens/sharing.hpp"
#include "sound/cues.hpp"

namespace ochi {
namespace {

using Kind = Signal::Kind;

constexpr float seconds_until_idle = 60;
constexpr float fade_seconds = 0.18F;

const Cue& cue_for(Widgets::Feedback feedback) {
  return *std::array{&cues::focus, &cues::change, &cues::confirm, &cues::back}[static_cast<int>(feedback)];
}

}  // namespace

App::App(Window& window, Shell& shell) : window_(window), shell_(shell) { screens_.push_back(title_screen(shell)); }

bool App::is_idle() const {
  const bool is_deserted = untouched_seconds_ > (has_focus_ ? seconds_until_idle : 1);
  return is_running() && is_deserted && !top().is_busy() && !is_connected() && toasts_.empty() && signals_.empty() &&
         !shell_.canvas.atlas().has_orders();
}

bool App::is_connected() const { return std::ranges::any_of(screens_, &Screen::is_connected); }

void App::frame(float seconds) {
  compose_frame(seconds);
  if (is_running()) window_.draw(shell_.canvas);
}

void App::compose_frame(float seconds) {
  devices_.poll(signals_);
  shell_.pad_slots = devices_.pad_slots();
  take_steps();
  while (is_running() && !signals_.empty() && !menu_controls_.is_full()) {
    dispatch(signals_.front());
    signals_.pop_front();
    take_steps();
  }
  if (!is_idle()) advance(seconds);
  if (is_running()) draw(seconds, time_to_paint(seconds));
  take_steps();
}

void App::dispatch(Signal signal) {
  signal.point = {signal.point.x * shell_.canvas.bounds().w, signal.point.y * shell_.canvas.bounds().h};
  untouched_seconds_ = 0;
  if (signal.kind == Kind::down || signal.kind == Kind::moved) shell_.last_device = signal.device;
  if (signal.kind == Kind::focus_lost || signal.kind == Kind::focus_gained) {
    has_focus_ = signal.kind == Kind::focus_gained;
  }
  if (signal.kind == Kind::plugged) toasts_.add({{"Gamepad connected", "ゲームパッドを接続しました"}, ""});
  if (signal.kind == Kind::unplugged) toasts_.add({{"Gamepad disconnected", "ゲームパッドが外れました"}, ""});
  if (signal.kind == Kind::quit) {
    request_quit();
  } else if (signal.kind == Kind::file) {
    open_file(signal.text);
  } else if (signal.is_press_of(Device::keyboard, SDL_SCANCODE_F11)) {
    shell_.settings().fullscreen = !shell_.settings().fullscreen;
  } else if (!screens_.back()->handle(signal)) {
    menu_controls_.handle(signal);
  }
}

void App::quit() {
  take_steps();
  shell_.close(static_cast<int>(screens_.size()));
  take_steps();
}

void App::request_quit() {
  // A second request is an answer, so that a signal can always end the program.
  if (asks_about_quitting(top())) return quit();
  // Screens save as they close.
  shell_.close_down_to(*screens_.front());
  take_steps();
  quit_or_ask(shell_);
}

void App::open_file(const std::string& path) {
  if (is_connected()) {
    shell_.notices.push_back({{"Leave online play to watch a replay", "リプレイはオンラインを抜けてから"}, "", true});
    return;
  }
  // A match pauses, as when the player turns to another window.
  screens_.back()->handle({Kind::focus_lost});
  take_steps();
  watch_replay(shell_, path);
}

void App::take_steps() {
  for (Shell::Step& step : std::exchange(shell_.steps, {})) {
    if (step.bared) {
      const auto kept = std::ranges::find(screens_, step.bared, &std::unique_ptr<Screen>::get);
      step.screens_closed = kept == screens_.end() ? 0 : static_cast<int>(screens_.end() - kept) - 1;
    }
    const bool was_overlay = is_running() && top().is_overlay();
    for (; step.screens_closed > 0 && is_running(); --step.screens_closed) {
      screens_.back()->leave();
      screens_.pop_back();
      if (!is_running()) break;
      shell_.widgets = std::move(covered_widgets_.back());
      covered_widgets_.pop_back();
      screens_.back()->come_back();
    }
    // What lay under an overlay was never out of sight.
    screen_age_ = was_overlay && !step.opened ? fade_seconds : 0;
    if (step.opened && is_running()) {
      covered_widgets_.push_back(std::exchange(shell_.widgets, {}));
      screens_.push_back(std::move(step.opened));
    }
    menu_controls_ = {};
    toasts_.drop_replies();
    shell_.store.catch_up();
  }
  for (Notice& notice : shell_.store.take_notices()) shell_.notices.push_back(std::move(notice));
  for (Notice& notice : std::exchange(shell_.notices, {})) {
    if (!notice.detail.empty()) {
      log_line(fmt::format("ochimono: {}: {}", notice.headline.english, notice.detail));
      shell_.play(cues::notice);
    }
    toasts_.add(std::move(notice));
  }
}

void App::advance(float seconds) {
  take_steps();
  if (!is_running()) return;
  time_ += seconds;
  screen_age_ += seconds;
  // The first frame after a tab was hidden is long, and is no sign that nobody is there.
  untouched_seconds_ += std::min(seconds, 1.0F);
  toasts_.advance(seconds);
  // What a screen opens or closes is settled before those above it run.
  for (std::size_t index = 0; index < screens_.size(); ++index) {
    screens_[index]->attend(seconds);
    take_steps();
  }
  screens_.back()->advance(seconds);
}

void App::draw_still() {
  take_steps();
  screen_age_ = fade_seconds;
  draw(0, std::nullopt);
  window_.draw(shell_.canvas);
}

// A new screen, or a new size, needs all its pictures at once. Later ones must not hold up play.
Atlas::Duration App::time_to_paint(float frame_seconds) {
  if (std::exchange(last_size_, window_.pixel_size()) != window_.pixel_size()) resized_at_ = time_;
  constexpr double rush_seconds = 0.3;
  const float share = std::min<double>(screen_age_, time_ - resized_at_) < rush_seconds ? 0.6F : 0.036F;
  // A share of the frame, so that pictures are finished as soon at any frame rate.
  const std::chrono::duration<float> time(std::min(share * frame_seconds, 0.02F));
  return std::chrono::duration_cast<Atlas::Duration>(time);
}

void App::draw(float seconds, std::optional<Atlas::Duration> painting_time) {
  const Language language = shell_.forced_language.value_or(shell_.settings().language.value_or(system_language_));
  window_.set_fullscreen(shell_.settings().fullscreen);
  window_.set_title(fmt::format("Ochimono - {}", top().title().in(language)));
  Canvas& canvas = shell_.canvas;
  MenuInput input = menu_controls_.take(seconds);
  // A frame that fills the atlas is drawn again on an empty one.
  for (int attempt = 0; attempt == 0 || (attempt == 1 && canvas.atlas().is_full()); ++attempt) {
    canvas.begin(window_.pixel_size().width, window_.pixel_size().height, language);
    canvas.atlas().allow(painting_time);
    shell_.widgets.begin(canvas, std::exchange(input, {}), seconds);
    draw_screens();
    if (const auto feedback = shell_.widgets.end()) shell_.play(cue_for(*feedback));
  }
}

void App::draw_screens() {
  Canvas& canvas = shell_.canvas;
  draw_backdrop(canvas, static_cast<float>(time_));
  const bool is_overlay = top().is_overlay();
  if (is_overlay) screens_[screens_.size() - 2]->draw_scene();
  canvas.set_opacity(ease_out(progress(screen_age_, 0, fade_seconds)));
  if (is_overlay) canvas.fill(canvas.bounds(), theme::night.faded(0.62F));
  screens_.back()->draw_scene();
  screens_.back()->run_menu();
  canvas.set_opacity(1);
  toasts_.draw(canvas);
}

}  // namespace ochi
