#include <fmt/format.h>

#include "net/limits.hpp"
#include "ochimono/online/ratings_panel.hpp"
#include "ochimono/online/screens.hpp"
#include "ochimono/online/words.hpp"
#include "ochimono/platform/clipboard.hpp"
#include "ochimono/platform/page.hpp"
#include "ochimono/screens/choices.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/text_entry.hpp"

namespace ochi {
namespace {

using theme::space;
using ClientState = net::Client::State;

constexpr Text nickname_text{"Nickname", "ニックネーム"};
constexpr Text server_text{"Server", "サーバー"};
constexpr Text join_text{"Join a room", "ルームに入る"};
constexpr int longest_link = 400;

std::vector<const Mode*> online_modes_of(const Game& game) {
  std::vector<const Mode*> modes;
  for (const Mode& mode : game.modes) {
    if (mode.is_online()) modes.push_back(&mode);
  }
  return modes;
}

class LobbyScreen final : public Screen {
 public:
  LobbyScreen(Shell& shell, const Arrival& arrival) : Screen(shell), visit_(shell, arrival) {
    for (const Game* each : shell.catalogue) {
      if (each == &last_game(shell) && !online_modes_of(*each).empty()) game_ = static_cast<int>(games_.size());
      if (!online_modes_of(*each).empty()) games_.push_back(each);
    }
  }

  Text title() const override { return online_text; }
  bool is_connected() const override { return true; }

  bool handle(const Signal& signal) override {
    if (signal.kind == Signal::Kind::paste) {
      shell().attempt(bad_link_text, [&] { visit_.join(read_clipboard()); });
    }
    return false;
  }

  void attend(float seconds) override {
    visit_.advance(seconds);
    const std::optional<net::RoomState>& room = visit_.client().room();
    const std::string code = room ? room->code : "";
    if (code == shown_code_) return;
    shown_code_ = code;
    ratings_asked_ = nullptr;
    shell().close_down_to(*this);
    if (room) shell().open(room_screen(shell(), visit_));
    note_room(code);
  }

  void advance(float /*seconds*/) override {
    const bool is_online = visit_.client().state() == ClientState::online;
    const Game* wanted = is_online ? &game() : nullptr;
    if (std::exchange(ratings_asked_, wanted) != wanted && wanted) {
      visit_.client().request(net::AskRatings{std::string(game().id)});
    }
  }

  void leave() override {
    visit_.client().say_goodbye();
    note_room("");
  }

  void run_menu() override {
    Rect room = begin_page(shell(), canvas().say(title()), {canvas().is_low() ? 1140.0F : 940.0F, 608});
    const bool has_panel = !canvas().is_upright() && !canvas().is_low();
    const Rect panel = has_panel ? room.cut_right(room.w * 0.52F, 3 * space) : Rect();
    Rect side = canvas().is_low() ? room.cut_right(room.w / 2, 3 * space) : Rect();
    run_ways_in(room);
    Rect& rest = canvas().is_low() ? side : room;
    if (!canvas().is_low()) room.cut_top(space);
    run_account(rest);
    if (!has_panel && widgets().button(rest.cut_top(theme::row, row_gap), ratings_text)) {
      shell().open(ratings_screen(shell(), visit_, game()));
    }
    draw_status(rest);
    if (has_panel) ratings_.run(shell(), panel, visit_.client().ratings(game().id));
  }

 private:
  const Game& game() const { return *games_[game_]; }

  /// So that reloading the page comes back to the room.
  void note_room(const std::string& code) const {
    if constexpr (in_browser) page_set_address(visit_.room_link(code).c_str());
  }

  void run_ways_in(Rect& room) {
    const auto row = [&] { return room.cut_top(theme::row, row_gap); };
    if (widgets().choice(row(), canvas().say({"Game", "ゲーム"}), canvas().say(game().name), game_,
                         static_cast<int>(games_.size()))) {
      mode_ = 0;
    }
    const std::vector<const Mode*> modes = online_modes_of(game());
    widgets().choice(row(), canvas().say({"Mode", "モード"}), canvas().say(modes[mode_]->online_name), mode_,
                     static_cast<int>(modes.size()));
    const Mode& mode = *modes[mode_];
    const std::string id(game().id);

    widgets().prefer_next();
    const bool has_failed = visit_.client().state() == ClientState::failed;
    if (widgets().button(room.cut_top(8 * space, row_gap),
                         has_failed ? Text{"Connect again", "もう一度つなぐ"} : quick_text,
                         Widgets::Emphasis::primary)) {
      has_failed ? visit_.connect(visit_.server()) : visit_.find_match(game(), mode);
    }
    const Rect rooms = row();
    if (widgets().button(rooms.column(0, 2, row_gap), Text{"Make a room", "ルームを作る"})) {
      ask(net::Create{id, std::string(mode.id)});
    }
    if (widgets().button(rooms.column(1, 2, row_gap), join_text)) {
      shell().open(
          text_screen(shell(), {join_text,
                                {"Type its code, or paste its link.", "コードを入力するか、リンクを貼りつける。"},
                                "",
                                longest_link,
                                true,
                                [this](const std::string& text) { visit_.join(text); }}));
    }
    if (widgets().button(row(), Text{"Watch a match", "観戦する"})) ask(net::Watch{id});
  }

  void ask(const net::ToServer& request) {
    if (visit_.client().state() == ClientState::failed) visit_.connect(visit_.server());
    visit_.client().request(request);
  }

  void run_account(Rect& room) {
    const auto field = [&](const Text& label, std::string_view value) {
      const Rect area = room.cut_top(theme::row, row_gap);
      const bool is_pressed = widgets().tile(area);
      Rect inner = area.inset(2 * space, 0);
      canvas().text(label, inner.cut_left(inner.w * 0.36F, space), {.paint = theme::soft_ink, .align = Align::left});
      canvas().text(value, inner, {.align = Align::right});
      return is_pressed;
    };
    if (field(nickname_text, visit_.name())) shell().open(nickname_screen(shell(), visit_));
    if (field(server_text, visit_.server().authority())) {
      shell().open(text_screen(shell(), {server_text,
                                         {"Its address. Leave it empty for the usual one.",
                                          "アドレスを入力。空にすると、いつものサーバー。"},
                                         visit_.server().page_url(),
                                         longest_link,
                                         false,
                                         [this](const std::string& text) { visit_.change_server(text); }}));
    }
  }

  void draw_status(Rect room) {
    const net::Client& client = visit_.client();
    const bool has_failed = client.state() == ClientState::failed;
    const bool is_online = client.state() == ClientState::online;
    const std::optional<net::Reason> reason = client.failure_reason();
    const Text words = is_online                                   ? Text{"Connected・{}", "接続中・{}"}
                       : client.state() == ClientState::connecting ? Text{"Connecting...", "接続しています…"}
                       : !has_failed                               ? reconnecting_text
                       : reason                                    ? text_of(*reason)
                                                                   : no_connection_text;
    Rect line = room.cut_top(3.5F * space, space / 2).inset(space, 0);
    canvas().sprite(sprites::disc, line.cut_left(1.5F * space, space).centre(), 1.5F * space,
                    is_online    ? theme::bright[2]
                    : has_failed ? theme::danger
                                 : theme::accent);
    canvas().text(fill(canvas().say(words), delay_text(client)), line,
                  {.paint = has_failed ? theme::ink : theme::soft_ink, .align = Align::left});
    if (!has_failed) return;
    canvas().paragraph(client.failure(), room.inset(space, 0),
                       {.size = theme::small_text, .paint = theme::soft_ink, .align = Align::left});
  }

  Visit visit_;
  std::vector<const Game*> games_;
  int game_ = 0;
  int mode_ = 0;
  /// Of the room whose screen is open.
  std::string shown_code_;
  const Game* ratings_asked_ = nullptr;
  RatingsPanel ratings_;
};

}  // namespace

std::unique_ptr<Screen> lobby_screen(Shell& shell, const Arrival& arrival) {
  return std::make_unique<LobbyScreen>(shell, arrival);
}

std::unique_ptr<Screen> nickname_screen(Shell& shell, Visit& visit) {
  return text_screen(shell, {nickname_text,
                             {"Other players see it.", "ほかのプレイヤーに表示されます。"},
                             visit.name(),
                             net::longest_nickname,
                             false,
                             [&visit](const std::string& text) { visit.rename(text); }});
}

}  // namespace ochi
