#include <fmt/format.h>

#include "net/room_setup.hpp"
#include "ochimono/online/screens.hpp"
#include "ochimono/online/words.hpp"
#include "ochimono/screens/page.hpp"
#include "ochimono/screens/screens.hpp"
#include "ochimono/screens/sharing.hpp"
#include "sound/cues.hpp"
#include "stage/names.hpp"

namespace ochi {
namespace {

using net::RoomState;
using theme::space;

int count_people(const RoomState& room) {
  return static_cast<int>(std::ssize(room.sitters) - std::ranges::count(room.sitters, "", &net::Sitter::name));
}

bool has_empty_seat(const RoomState& room) {
  return count_people(room) < std::ranges::count(room.arrangement.cpus, "");
}

class RoomScreen final : public Screen {
 public:
  RoomScreen(Shell& shell, Visit& visit) : Screen(shell), visit_(visit) {}

  Text title() const override { return {"Room", "ルーム"}; }

  bool handle(const Signal& signal) override {
    if (const auto room = visit_.room(); room && signal.kind == Signal::Kind::copy) copy_link(*room);
    return false;
  }

  void attend(float seconds) override {
    age_ += seconds;
    const std::optional<RoomState>& room = visit_.client().room();
    if (!room || code_ != room->code) return;
    if (std::exchange(people_, count_people(*room)) < people_ && age_ > seconds) shell().play(cues::notice);
    const std::shared_ptr<net::OnlineMatch>& match = visit_.client().match();
    if (!match || shown_.lock() == match) return;
    shown_ = match;
    shell().close_down_to(*this);
    shell().open(online_play_screen(shell(), visit_));
  }

  void leave() override {
    const std::optional<RoomState>& room = visit_.client().room();
    if (room && room->code == code_) visit_.client().request(net::Leave());
  }

  void run_menu() override {
    const std::optional<RoomState> room = visit_.room();
    if (!room) return;
    const auto seats = static_cast<float>(room->sitters.size());
    const std::string heading = room->is_quick ? std::string(canvas().say(quick_text))
                                               : fill(canvas().say({"Room {}", "ルーム {}"}), room->code);
    const bool is_low = canvas().is_low();
    Rect area = begin_page(shell(), heading, {is_low ? 1140.0F : 640.0F, 366 + seats * (7 * space + row_gap)});
    Rect side = is_low ? area.cut_right(area.w / 2, 3 * space) : Rect();
    canvas().text(terms(*room), area.cut_top(3 * space, 1.5F * space), {.paint = theme::soft_ink});
    // The buttons come first, so that the focus stays put as people come and go.
    const float height = row_height(is_low ? side : Rect(area).cut_top(area.h - 254), room->sitters.size(), 7 * space);
    if (!is_low) side = area.cut_top(seats * (height + row_gap));
    canvas().text(status(*room), area.cut_top(4 * space, space), {.paint = theme::accent});
    run_main_button(area.cut_top(8 * space, row_gap), *room);
    run_other_buttons(area, *room);
    for (int seat = 0; seat < std::ssize(room->sitters); ++seat) run_seat(side.cut_top(height, row_gap), *room, seat);
  }

 private:
  const Game& game_of(std::string_view id) const { return find_game(shell().catalogue, id); }

  std::string terms(const RoomState& room) const {
    const Game& game = game_of(room.game);
    std::string text =
        fmt::format("{}・{}", canvas().say(game.name), canvas().say(find_mode(game, room.mode).online_name));
    if (const int rounds = room.arrangement.rounds_to_win; rounds > 1) {
      text += fill(canvas().say({"・First to {}", "・{}本先取"}), fmt::to_string(rounds));
    }
    if (room.is_rated) text += canvas().say({"・Rated", "・レート戦"});
    if (room.watchers > 0) text += fill(canvas().say({"・{} watching", "・観戦{}人"}), fmt::to_string(room.watchers));
    return text;
  }

  /// A quick room takes no more strangers once it has played.
  bool is_spent(const RoomState& room) const {
    return room.is_quick && visit_.client().match_number() > 0 && has_empty_seat(room);
  }

  Text status(const RoomState& room) const {
    if (visit_.client().state() != net::Client::State::online) return reconnecting_text;
    if (room.is_playing) return {"A match is being played", "対戦中です"};
    if (is_spent(room)) return {"A player has left", "相手が退出しました"};
    if (has_empty_seat(room)) {
      return room.is_quick ? Text{"Looking for players...", "相手をさがしています…"}
                           : Text{"Send a friend the code or the link", "コードかリンクを友だちに送ろう"};
    }
    const bool is_ready = room.seat == onlooker || room.sitters[room.seat].sit.is_ready;
    return is_ready ? Text{"Waiting for everyone to be ready...", "みんなの準備を待っています…"} : Text{};
  }

  void run_main_button(Rect area, const RoomState& room) {
    const auto button = [&](const Text& label, bool is_primary = true) {
      return widgets().button(area, label, is_primary ? Widgets::Emphasis::primary : Widgets::Emphasis::plain);
    };
    const Game& game = game_of(room.game);
    if (room.seat == onlooker) {
      if (room.is_quick) {
        if (button({"Watch another match", "ほかの対戦を見る"})) visit_.client().request(net::Watch{room.game});
      } else if (button({"Take a seat", "席につく"}, count_people(room) < std::ssize(room.sitters))) {
        visit_.client().request(net::Join{room.code});
      }
      return;
    }
    net::Sit sit = room.sitters[room.seat].sit;
    if (is_spent(room)) {
      if (button({"Find another match", "つぎの相手をさがす"})) visit_.find_match(game, find_mode(game, room.mode));
    } else if (room.is_quick && has_empty_seat(room) && sit.is_ready) {
      if (button({"Play CPUs instead", "CPUと対戦する"}, false)) fill_with_cpus(room);
    } else if (button(sit.is_ready ? Text{"Not ready", "準備をやめる"} : Text{"Ready", "準備OK"}, !sit.is_ready)) {
      sit.is_ready = !sit.is_ready;
      visit_.sit(sit);
    }
  }

  void fill_with_cpus(const RoomState& room) {
    const std::vector<const Bot*> cpus = net::online_cpus(game_of(room.game));
    net::Arrange arrangement = room.arrangement;
    for (std::size_t seat = 0; seat < arrangement.cpus.size(); ++seat) {
      if (room.sitters[seat].name.empty() && arrangement.cpus[seat].empty()) {
        arrangement.cpus[seat] = cpus[seat * cpus.size() / arrangement.cpus.size()]->id;
      }
    }
    visit_.arrange(arrangement);
  }

  void run_other_buttons(Rect& area, const RoomState& room) {
    const Rect upper = area.cut_top(theme::row, row_gap);
    const Rect lower = area.cut_top(theme::row, row_gap);
    const bool is_seated = room.seat != onlooker;
    const int count = is_seated && !room.is_quick ? 3 : 2;
    if (widgets().button(upper.column(0, 2, row_gap), Text{"Copy link", "リンクをコピー"})) copy_link(room);
    if (widgets().button(upper.column(1, 2, row_gap), rules_text)) shell().open(room_rules_screen(shell(), visit_));
    if (widgets().button(lower.column(0, count, row_gap), Text{"How to play", "あそびかた"})) {
      shell().open(lessons_screen(shell(), game_of(is_seated ? room.sitters[room.seat].sit.game : room.game)));
    }
    if (widgets().button(lower.column(1, count, row_gap), Text{"Nickname", "名前"})) {
      shell().open(nickname_screen(shell(), visit_));
    }
    if (count > 2 && widgets().button(lower.column(2, count, row_gap), Text{"Just watch", "観戦する"})) {
      visit_.client().request(net::Join{room.code, true});
    }
    canvas().text(visit_.room_link(room.code), area.cut_top(2.5F * space),
                  {.size = theme::small_text, .paint = theme::soft_ink});
  }

  void copy_link(const RoomState& room) {
    copy_text(shell(), [&] { return visit_.room_link(room.code); });
  }

  void run_seat(Rect area, const RoomState& room, int seat) {
    const net::Sitter& sitter = room.sitters[seat];
    const std::vector<const Bot*> cpus = net::online_cpus(game_of(room.game));
    const auto cpu = std::ranges::find(cpus, room.arrangement.cpus[seat], &Bot::id);
    const std::string_view occupant =
        !sitter.name.empty() ? sitter.name : canvas().say(cpu == cpus.end() ? Text{"Empty", "空席"} : (*cpu)->name);
    const bool can_choose = !room.is_playing && (room.is_quick ? room.seat != onlooker : room.is_host);
    if (sitter.name.empty() && can_choose) {
      int index = cpu == cpus.end() ? 0 : 1 + static_cast<int>(cpu - cpus.begin());
      if (!widgets().choice(area, fill(canvas().say({"Player {}", "{}P"}), fmt::to_string(seat + 1)), occupant, index,
                            1 + static_cast<int>(cpus.size()))) {
        return;
      }
      net::Arrange arrangement = room.arrangement;
      arrangement.cpus[seat] = index == 0 ? "" : cpus[index - 1]->id;
      visit_.arrange(arrangement);
      return;
    }
    if (can_choose && !room.is_quick && seat != room.seat &&
        widgets().icon_button(area.cut_right(area.h, row_gap), sprites::Icon::close)) {
      visit_.client().request(net::Unseat{seat});
    }
    canvas().rounded(area, theme::corner, theme::night.faded(0.45F));
    Rect line = area.inset(2 * space, 0);
    canvas().sprite(sprites::disc, line.cut_left(1.5F * space, 1.5F * space).centre(), 1.5F * space, seat_paint(seat));
    if (!sitter.name.empty()) draw_state(line, room, sitter);
    canvas().text(occupant, line,
                  {.paint = seat == room.seat     ? theme::accent
                            : sitter.name.empty() ? theme::soft_ink
                                                  : theme::ink,
                   .align = Align::left});
  }

  /// Takes the right end of `line`.
  void draw_state(Rect& line, const RoomState& room, const net::Sitter& sitter) {
    const Text state = !sitter.is_present    ? Text{"Away", "離席中"}
                       : sitter.sit.is_ready ? Text{"Ready!", "準備OK！"}
                                             : Text{};
    canvas().text(state, line.cut_right(9 * space, space),
                  {.paint = sitter.is_present ? theme::bright[2] : theme::danger, .align = Align::right});
    const Game& game = game_of(sitter.sit.game);
    std::vector<std::string> notes;
    if (game.id != room.game) notes.emplace_back(canvas().say(game.name));
    for (const auto& [id, value] : net::handicaps_of(sitter.sit, room.mode, shell().catalogue)) {
      const Option& option = find_option(find_mode(game, room.mode).options, id);
      notes.push_back(fmt::format("{} {}", canvas().say(option.name), canvas().say(option.labels[value])));
    }
    if (sitter.rating) notes.push_back(fmt::to_string(*sitter.rating));
    if (notes.empty()) return;
    canvas().text(fmt::format("{}", fmt::join(notes, "・")), line.cut_right(line.w * 0.4F, space),
                  {.size = theme::small_text, .paint = theme::soft_ink, .align = Align::right});
  }

  Visit& visit_;
  std::string code_ = visit_.room().value_or(RoomState()).code;
  /// The last match for which a screen was opened.
  std::weak_ptr<net::OnlineMatch> shown_;
  int people_ = 0;
  float age_ = 0;
};

}  // namespace

std::unique_ptr<Screen> room_screen(Shell& shell, Visit& visit) { return std::make_unique<RoomScreen>(shell, visit); }

}  // namespace ochi
