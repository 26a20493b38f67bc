#include <fmt/format.h>

#include <cstdlib>
#include <deque>

#include "core/error.hpp"
#include "games/catalogue.hpp"
#include "net/client.hpp"
#include "server/hub.hpp"
#include "support.hpp"
#include "targets.hpp"

namespace ochi::fuzz {
namespace {

/// Each line of a script is a letter that lets time pass, from `a` for a tick to `j` for 8 seconds, or else is speech.
void follow_script(std::string_view script, const std::function<void(double)>& wait,
                   const std::function<void(std::string_view)>& say) {
  int ticks = 0;
  for (const std::string_view line : split(script, '\n')) {
    if (line.size() != 1 || line[0] < 'a' || line[0] > 'j') {
      if (!line.empty()) say(line);
      continue;
    }
    ticks += 1 << (line[0] - 'a');
    if (ticks > most_ticks) return;
    if (is_transcribing) fmt::print("{}\n", line);
    wait((1 << (line[0] - 'a')) / static_cast<double>(ticks_per_second));
  }
}

/// Whatever the server is told, a client must be able to read its answers.
struct CheckedLine final : server::Line {
  void send(std::string text) override try {
    if (is_transcribing && is_first) fmt::print("{}\n", text);
    const net::ToClient message = net::read_server_message(text);
    if (const auto* room = std::get_if<net::RoomState>(&message); room && !room->code.empty()) *code = room->code;
  } catch (const Error& error) {
    fmt::print(stderr, "{}: {}\n", error.what(), text);
    std::abort();
  }
  void close(net::Reason /*reason*/) override { is_open = false; }

  std::string* code = nullptr;
  bool is_first = false;
  bool is_open = false;
};

struct ScriptedWire final : net::Wire {
  explicit ScriptedWire(std::vector<std::string>& texts) : inbox(texts) {}
  void send(std::string /*text*/) override {}
  std::vector<std::string> receive() override { return std::exchange(inbox, {}); }
  std::optional<std::string> failure() const override { return std::nullopt; }

  std::vector<std::string>& inbox;
};

}  // namespace

/// Speech starts with a digit that names one of four connections. The digit alone hangs up. CODE is the last room's.
void fuzz_server(std::string_view script) {
  server::Ledger ledger(":memory:");
  std::deque<std::function<void()>> answers;
  Random random;
  server::Hub hub(
      catalogue(), [&](const auto& work) { answers.push_back(work(ledger)); }, [&] { return random.next(); },
      {.rooms = 3});
  std::array<CheckedLine, 4> lines;
  lines[0].is_first = true;
  std::string code;
  double now = 0;
  const auto wait = [&](double seconds) {
    hub.advance(now += seconds);
    for (; !answers.empty(); answers.pop_front()) answers.front()();
  };
  follow_script(script, wait, [&](std::string_view speech) {
    CheckedLine& line = lines[speech[0] & 3];
    line.code = &code;
    if (!std::exchange(line.is_open, speech.size() > 1) && line.is_open) hub.open(line, "", now);
    std::string text(speech.substr(1));
    if (const std::size_t place = text.find("CODE"); place != std::string::npos) text.replace(place, 4, code);
    text.empty() ? hub.forget(line, now) : hub.receive(line, text, now);
  });
  // Once everyone has gone, nothing may be left.
  hub.drop_everyone(now);
  for (const double seconds : {0.0, 200.0, 200.0, 1.0}) wait(seconds);
  if (hub.figures().rooms + hub.figures().connections > 0) std::abort();
}

void fuzz_client(std::string_view script) {
  std::vector<std::string> inbox;
  net::Client client(catalogue(), [&] { return std::make_unique<ScriptedWire>(inbox); }, {});
  const auto wait = [&](double seconds) {
    client.advance(seconds);
    if (!client.match()) return;
    const Match& match = client.match()->match();
    for (int seat = 0; seat < match.seat_count(); ++seat) {
      if (match.setup().seats[seat].player != human_player) continue;
      const auto seen = match.seen(match.board_of(seat), seat);
      Inputs inputs;
      if (seen->decision()) seen->steer(seen->legal_moves().front(), inputs);
      for (const Input& input : inputs) client.match()->push(seat, input);
    }
  };
  follow_script(script, wait, [&](std::string_view speech) { inbox.emplace_back(speech); });
}

}  // namespace ochi::fuzz
