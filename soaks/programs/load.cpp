// Plays many two-player matches against a server on this machine, and times each input from one player to the other.
// Usage: ochi_load PORT MATCHES SECONDS GAME[,GAME...]. It prints a JSON line every ten seconds, and one for the whole.
#include <fmt/format.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "core/error.hpp"
#include "games/catalogue.hpp"
#include "match/replay.hpp"
#include "net/limits.hpp"
#include "net/messages.hpp"

namespace ochi::net {
namespace {

namespace asio = boost::asio;
using Failure = boost::system::error_code;
using Tcp = asio::ip::tcp;

/// A press and a release each: a quick player's pace.
constexpr int taps_per_second = 3;

double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

struct Tally {
  std::vector<float> delays;
  int results = 0;
  int overruled = 0;
  int refusals = 0;
};

/// Taps keys at random. It runs no match of its own, so that one core can play for thousands.
class Tapper {
 public:
  Tapper(asio::io_context& context, const Tcp::endpoint& server, const Game& game, int number, Tally& tally)
      : stream_(context), game_(game), random_(number), tally_(tally) {
    stream_.next_layer().connect(server);
    stream_.next_layer().set_option(Tcp::no_delay(true));
    stream_.handshake("localhost", "/ws");
    const std::string token = fmt::format("{:032x}", number);
    send(Hello{protocol_version, rules_versions(catalogue()), fmt::format("Load {}", number), token, token});
    if (number % 2 == 0) send(Create{std::string(game.id), "versus"});
    read();
  }

  void meet(Tapper& rival) { rival_ = &rival; }
  bool is_playing() const { return start_.has_value(); }

  void act(double now) {
    if (now > next_ping_) {
      next_ping_ = now + 2;
      send(Ping());
      if (std::exchange(was_refused_, false)) send(Sit{std::string(game_.id), {}, true});
    }
    const int tick = start_ ? static_cast<int>((now - *start_) * ticks_per_second) : 0;
    if (tick <= tick_) return;
    tick_ = tick;
    std::vector<TimedInput> inputs;
    if (random_.below(ticks_per_second) < 2 * taps_per_second) {
      const bool is_down = held_.has_value();
      const int action = held_.value_or(random_.below(static_cast<int>(game_.actions.size())));
      inputs.push_back({tick, {is_down ? Input::Kind::release : Input::Kind::press, action}});
      held_ = is_down ? std::nullopt : std::optional(action);
      sent_.emplace_back(tick, seconds_now());
    } else if (tick - reported_ < heartbeat_ticks) {
      return;
    }
    send(Played{reported_, tick, encode_inputs(inputs, reported_)});
    reported_ = tick;
  }

 private:
  void take(const ToClient& message) {
    if (const auto* ticks = std::get_if<Ticks>(&message)) {
      for (const auto& [seat, played] : ticks->seats)
        seat == seat_ ? note_overruling(*ticks) : time_inputs(played.through);
    } else if (const auto* room = std::get_if<RoomState>(&message)) {
      if (room->is_host && !std::exchange(has_invited_, true)) rival_->send(Join{room->code});
      if (room->is_playing || room->sitters[1].name.empty() || std::exchange(is_ready_, true)) return;
      send(Sit{room->game, {}, true});
    } else if (const auto* start = std::get_if<Start>(&message)) {
      start_ = seconds_now() - start->match_ms / 1000.0;
      seat_ = start->seat;
      tick_ = reported_ = 0;
      is_ready_ = false;
    } else if (std::holds_alternative<Result>(message)) {
      start_.reset();
      sent_.clear();
      tally_.results += seat_;
    } else if (const auto* refusal = std::get_if<Refusal>(&message)) {
      if (refusal->is_final) throw Error("dropped: " + refusal->detail);
      ++tally_.refusals;
      was_refused_ = true;
    }
  }

  // The end of a match, which has a hash and lies ahead, overrules everyone.
  void note_overruling(const Ticks& ticks) { tally_.overruled += ticks.confirmed < tick_ ? 1 : 0; }

  void time_inputs(int through) {
    for (auto& sent = rival_->sent_; !sent.empty() && sent.front().first <= through; sent.pop_front()) {
      tally_.delays.push_back(static_cast<float>(seconds_now() - sent.front().second));
    }
  }

  void send(const ToServer& message) { stream_.write(asio::buffer(write_message(message))); }

  void read() {
    stream_.async_read(buffer_, [this](Failure failure, std::size_t size) {
      if (failure) throw Error("the connection failed: " + failure.message());
      take(read_server_message({static_cast<const char*>(buffer_.data().data()), size}));
      buffer_.clear();
      read();
    });
  }

  boost::beast::websocket::stream<asio::basic_stream_socket<Tcp, asio::io_context::executor_type>, false> stream_;
  boost::beast::flat_buffer buffer_;
  const Game& game_;
  Random random_;
  Tally& tally_;
  Tapper* rival_ = nullptr;
  bool has_invited_ = false;
  bool is_ready_ = false;
  bool was_refused_ = false;
  double next_ping_ = 0;

  std::optional<double> start_;
  int seat_ = 0;
  int tick_ = 0;
  int reported_ = 0;
  std::optional<int> held_;
  /// The tick of each input that the rival has yet to get, and when it was sent.
  std::deque<std::pair<int, double>> sent_;
};

void report(Tally& tally, std::ptrdiff_t playing) {
  std::ranges::sort(tally.delays);
  const auto ms = [&](double share) {
    return tally.delays.empty()
               ? 0
               : 1000 * tally.delays[static_cast<std::size_t>(share * static_cast<double>(tally.delays.size() - 1))];
  };
  fmt::print(R"({{"playing": {}, "inputs": {}, "median_ms": {:.2f}, "p99_ms": {:.2f}, "most_ms": {:.2f}, )"
             R"("results": {}, "overruled": {}, "refusals": {}}})"
             "\n",
             playing / 2, tally.delays.size(), ms(0.5), ms(0.99), ms(1), tally.results, tally.overruled,
             tally.refusals);
  std::fflush(stdout);
}

void run_load(int port, int matches, int seconds, const std::vector<std::string_view>& games) {
  asio::io_context context(1);
  Tally recent;
  std::deque<Tapper> tappers;
  const auto count_playing = [&] { return std::ranges::count_if(tappers, &Tapper::is_playing); };
  std::size_t next = 0;
  // Each has its turn about twice a tick, a few at a time, so that arrivals are not kept waiting.
  const auto run_until = [&](double end) {
    while (seconds_now() < end) {
      const double now = seconds_now();
      for (std::size_t turn = 0; turn <= tappers.size() / 32; ++turn) tappers[next++ % tappers.size()].act(now);
      context.run_for(std::chrono::microseconds(200));
    }
  };
  for (int match = 0; match < matches; ++match) {
    const Game& game = find_game(catalogue(), games[match % games.size()]);
    const Tcp::endpoint server(asio::ip::address_v4::loopback(), port);
    Tapper& first = tappers.emplace_back(context, server, game, 2 * match, recent);
    Tapper& second = tappers.emplace_back(context, server, game, 2 * match + 1, recent);
    first.meet(second);
    second.meet(first);
    run_until(seconds_now() + 0.005);
  }
  run_until(seconds_now() + 3);
  recent = {};
  Tally whole;
  std::ptrdiff_t fewest = count_playing();
  for (int elapsed = 0; elapsed < seconds; elapsed += 10) {
    run_until(seconds_now() + 10);
    fewest = std::min(fewest, count_playing());
    report(recent, count_playing());
    whole.delays.insert(whole.delays.end(), recent.delays.begin(), recent.delays.end());
    whole = {std::move(whole.delays), whole.results + recent.results, whole.overruled + recent.overruled,
             whole.refusals + recent.refusals};
    recent = {};
  }
  report(whole, fewest);
}

}  // namespace
}  // namespace ochi::net

int main(int argc, char** argv) try {
  if (argc != 5) throw ochi::Error("usage: ochi_load PORT MATCHES SECONDS GAME[,GAME...]");
  ochi::net::run_load(std::stoi(argv[1]), std::stoi(argv[2]), std::stoi(argv[3]), ochi::split(argv[4], ','));
} catch (const std::exception& error) {
  std::fprintf(stderr, "ochi_load: %s\n", error.what());
  return 1;
}
