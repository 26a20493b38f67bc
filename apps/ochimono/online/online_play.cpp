#include <fmt/format.h>

#include <set>

#include "draw/backdrop.hpp"
#include "net/turn_clock.hpp"
#include "ochimono/online/screens.hpp"
#include "ochimono/online/words.hpp"
#include "ochimono/screens/cockpit.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"
#include "stage/names.hpp"

namespace ochi {
namespace {

using theme::space;

constexpr Text menu_text{"Menu", "メニュー"};
constexpr int warning_ticks = 20 * ticks_per_second;

/// The match goes on under it.
class OnlineMenuScreen final : public Screen {
 public:
  OnlineMenuScreen(Shell& shell, net::Client& client, const Game& game, bool is_playing)
      : Screen(shell), client_(client), game_(game), is_playing_(is_playing) {}

  Text title() const override { return menu_text; }
  bool is_overlay() const override { return true; }

  void run_menu() override {
    const float rows = is_playing_ ? 4 : 3;
    const Rect panel = canvas().bounds().limited({360, rows * (theme::row + row_gap) + 11 * space - row_gap});
    draw_panel(canvas(), panel);
    Rect room = panel.inset(3 * space);
    canvas().text(Text{"The match goes on", "対戦は続いています"}, room.cut_top(3 * space, 2 * space),
                  {.paint = theme::soft_ink});
    const auto row = [&] { return room.cut_top(theme::row, row_gap); };
    if (widgets().button(row(), Text{"Back to the match", "対戦にもどる"}, Widgets::Emphasis::primary) ||
        widgets().went_back()) {
      shell().close();
    }
    if (widgets().button(row(), Text{"Settings", "設定"})) shell().open(settings_screen(shell(), game_));
    if (is_playing_ && widgets().button(row(), Text{"Give up", "降参する"})) {
      client_.request(net::Resign());
      shell().close();
    }
    if (widgets().button(
            row(), is_playing_ ? Text{"Give up and leave", "降参して退出する"} : Text{"Leave the room", "退出する"})) {
      client_.request(net::Leave());
    }
  }

 private:
  net::Client& client_;
  const Game& game_;
  bool is_playing_;
};

class OnlinePlayScreen final : public Screen {
 public:
  OnlinePlayScreen(Shell& shell, Visit& visit)
      : Screen(shell), visit_(visit), online_(visit.client().match()), cockpit_(shell, *online_, menu_text) {
    Stage& stage = cockpit_.stage();
    stage.draw_rivals_from(online_->late_match());
    online_->set_follower({[&](std::span<const Event> events) { stage.follow(events, online_->settled_tick()); },
                           [&] { stage.reset(); }});
  }
  ~OnlinePlayScreen() override { online_->set_follower({}); }

  Text title() const override { return match().game(0).name; }

  bool handle(const Signal& signal) override {
    if (signal.kind == Signal::Kind::focus_lost || signal.kind == Signal::Kind::unplugged) cockpit_.release_all();
    if (cockpit_.handle(signal) == Cockpit::Command::pause) {
      cockpit_.release_all();
      const std::vector<int>& seats = cockpit_.seats();
      shell().open(std::make_unique<OnlineMenuScreen>(
          shell(), visit_.client(), match().game(seats.empty() ? 0 : seats[0]), !seats.empty() && !is_stood_in_for_));
    }
    return true;
  }

  void attend(float seconds) override {
    cockpit_.stage().advance(seconds);
    if (!is_current()) return;
    if (!cockpit_.seats().empty()) turn_ticks_left_ = turn_clock_.ticks_left(match(), cockpit_.seats()[0]);
    note_stand_ins();
    const std::optional<net::Result>& result = visit_.client().result();
    if (result && online_->is_over() && !std::exchange(has_ended_, true)) show_results(*result);
  }

  void draw_scene() override {
    cockpit_.draw(online_->fraction());
    if (has_ended_) return;
    const std::string warning = warning_text();
    if (!warning.empty()) draw_banner(canvas(), warning, theme::danger);
  }

  // A match that is left before its end is saved too, unless this screen only gives way to one of the same match.
  void leave() override {
    if (is_current() || !visit_.client().match() || visit_.client().match_number() != number_) save();
  }

 private:
  const Match& match() const { return online_->match(); }
  bool is_current() const { return visit_.client().match() == online_; }

  void note_stand_ins() {
    const std::optional<net::RoomState>& room = visit_.client().room();
    for (int seat = 0; room && seat < match().seat_count(); ++seat) {
      if (!std::ranges::contains(room->stand_ins, seat) || !stand_ins_.insert(seat).second) continue;
      if (std::ranges::contains(cockpit_.seats(), seat)) {
        is_stood_in_for_ = true;
        online_->stop_playing();
      } else {
        shell().notices.push_back(
            {{"A CPU plays on for someone who has forfeited", "棄権した人の代わりにCPUが続けます"},
             seat_name(match().setup(), match().game(seat), seat, canvas().language())});
      }
    }
  }

  std::string warning_text() const {
    const net::Client& client = visit_.client();
    if (client.state() != net::Client::State::online) return std::string(canvas().say(reconnecting_text));
    if (client.is_stalled())
      return std::string(canvas().say({"Waiting for the server...", "サーバーの応答を待っています…"}));
    if (is_stood_in_for_) {
      return std::string(canvas().say({"You have forfeited. A CPU plays on", "棄権しました。CPUが続けます"}));
    }
    if (turn_ticks_left_ && *turn_ticks_left_ < warning_ticks && *turn_ticks_left_ >= 0) {
      return fill(canvas().say({"Move within {} s, or forfeit", "あと{}秒で棄権になります"}),
                  fmt::to_string(*turn_ticks_left_ / ticks_per_second));
    }
    const std::optional<net::RoomState>& room = client.room();
    if (!room || !room->is_playing) return {};
    const auto away = std::ranges::find(room->sitters, false, &net::Sitter::is_present);
    if (away == room->sitters.end()) return {};
    return fill(canvas().say({"{} has lost the connection", "{}の接続が切れています"}), away->name);
  }

  void save() {
    if (cockpit_.seats().empty() || std::exchange(is_saved_, true)) return;
    const Replay replay = online_->replay();
    if (replay.ticks > countdown_ticks) shell().store.save_replay(replay, shell().catalogue);
  }

  void show_results(const net::Result& result) {
    cockpit_.release_all();
    save();
    if (!result.is_stored) {
      shell().notices.push_back(
          {{"The server could not store this result", "サーバーが結果を保存できませんでした"}, ""});
    }
    const auto rematch = [this] {
      if (const auto room = visit_.room(); room && room->seat != onlooker) {
        net::Sit sit = room->sitters[room->seat].sit;
        sit.is_ready = true;
        visit_.sit(sit);
      }
      shell().close(2);
    };
    shell().close_down_to(*this);
    shell().open(results_screen(shell(), {.match = match(),
                                          .replay = [this] { return online_->replay(); },
                                          .retry = rematch,
                                          .placings = result.placings}));
  }

  Visit& visit_;
  std::shared_ptr<net::OnlineMatch> online_;
  int number_ = visit_.client().match_number();
  Cockpit cockpit_;
  net::TurnClock turn_clock_;
  std::optional<int> turn_ticks_left_;
  std::set<int> stand_ins_;
  bool is_stood_in_for_ = false;
  bool has_ended_ = false;
  bool is_saved_ = false;
};

}  // namespace

std::unique_ptr<Screen> online_play_screen(Shell& shell, Visit& visit) {
  return std::make_unique<OnlinePlayScreen>(shell, visit);
}

}  // namespace ochi
