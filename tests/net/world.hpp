#pragma once

#include <fmt/format.h>

#include <deque>
#include <list>

#include "games/catalogue.hpp"
#include "net/client.hpp"
#include "server/hub.hpp"
#include "support/helpers.hpp"

// A server and its clients in one process, with made-up time and lines.
namespace ochi::net {

/// One way of a connection. As TCP does, it keeps the order.
struct Lane {
  std::deque<std::pair<double, std::string>> texts;
  double last_due = 0;

  void put(double due, std::string text) { texts.emplace_back(last_due = std::max(last_due, due), std::move(text)); }
  std::optional<std::string> take(double now) {
    if (texts.empty() || texts.front().first > now) return std::nullopt;
    std::string text = std::move(texts.front().second);
    texts.pop_front();
    return text;
  }
};

/// What lies between one client and the server.
struct Weather {
  double delay = 0.02;
  double jitter = 0;
  /// Nothing arrives before this time.
  double stalled_until = 0;
  /// Nothing is carried, and nobody is told.
  bool is_down = false;
};

class World {
 public:
  struct Cable final : server::Line {
    Cable(World& owner, const Weather& sky) : world(owner), weather(sky) {}

    double due() const {
      const double jitter = weather.jitter * (world.random.below(2001) - 1000) / 1000;
      return std::max(world.now + weather.delay + jitter, weather.stalled_until);
    }
    void send(std::string text) override {
      told.push_back(text);
      is_cut |= weather.is_down;
      if (!is_cut) down.put(due(), std::move(text));
    }
    void close(Reason /*reason*/) override { is_closed = true; }

    World& world;
    const Weather& weather;
    Lane up;
    Lane down;
    /// All that the server has sent.
    std::vector<std::string> told;
    bool is_cut = false;
    bool is_closed = false;
  };

  struct Player {
    Weather weather;
    std::shared_ptr<Cable> cable;
    std::optional<Client> started;

    Client& client() { return started.value(); }
    const RoomState& room() { return client().room().value(); }
    const Result& result() { return client().result().value(); }
    OnlineMatch& online() { return *client().match(); }
    const Match& match() { return online().match(); }
    bool is_done() { return client().match() && online().is_over(); }
  };

  explicit World(std::uint64_t seed = 1, server::Limits limits = {}, const std::filesystem::path& file = ":memory:")
      : random(seed),
        ledger(file),
        hub(
            catalogue(), [this](auto work) { errands.push_back(std::move(work)); }, [this] { return random.next(); },
            limits) {}

  static std::string token(char digit) { return std::string(32, digit); }

  /// Players of one name have one secret.
  Player& add(const std::string& name, Weather weather = {}) {
    Player& player = players.emplace_back(Player{weather, nullptr, std::nullopt});
    restart(player, name);
    return player;
  }

  /// As a new run of the program.
  void restart(Player& player, const std::string& name) {
    const auto dial = [this, &player] { return std::make_unique<CableWire>(player.cable = lay(player.weather)); };
    player.started.emplace(catalogue(), dial,
                           Hello{.name = name,
                                 .secret = fmt::format("{:032x}", std::hash<std::string>()(name)),
                                 .run = fmt::format("{:032x}", random.next())});
  }

  /// For a client that the world does not run.
  std::unique_ptr<Wire> dial() { return std::make_unique<CableWire>(lay(calm)); }

  std::shared_ptr<Cable> lay(const Weather& weather, const std::string& origin = "") {
    const auto cable = cables.emplace_back(std::make_shared<Cable>(*this, weather));
    hub.open(*cable, origin, now);
    return cable;
  }

  /// One frame.
  void step() {
    constexpr double frame = 1.0 / 60;
    now += frame;
    for (const auto& cable : cables) {
      while (const auto text = cable->up.take(now)) hub.receive(*cable, *text, now);
      if (cable->is_closed && !cable->is_cut && cable->up.texts.empty()) hub.forget(*cable, now);
    }
    ++frames;
    if (frames % 3 == 0) hub.advance(now);
    for (; !errands.empty() && !is_disk_stuck; errands.pop_front()) errands.front()(ledger)();
    for (Player& player : players) {
      if (player.started) player.started->advance(frame);
    }
  }

  void wait(double seconds) {
    for (const double end = now + seconds; now < end;) step();
  }

  bool until(const std::function<bool()>& is_so, double seconds = 20) {
    for (const double end = now + seconds; !is_so() && now < end;) step();
    return is_so();
  }

  /// The first makes a room, the others join it, and all get ready.
  void start_match(const std::vector<Player*>& people, const Create& create,
                   const std::optional<Arrange>& arrange = {}) {
    people[0]->client().request(create);
    if (arrange) people[0]->client().request(*arrange);
    wait(1.5);
    for (Player* person : people) {
      person->client().request(Join{people[0]->room().code});
      wait(1);
    }
    for (Player* person : people) person->client().request(Sit{create.game, {}, true});
    if (!until([&] {
          return std::ranges::all_of(people, [](Player* each) { return each->client().match() != nullptr; });
        })) {
      throw Error("the match did not start");
    }
  }

  Random random;
  Weather calm;
  double now = 0;
  int frames = 0;
  bool is_disk_stuck = false;
  server::Ledger ledger;
  std::deque<std::function<std::function<void()>(server::Ledger&)>> errands;
  server::Hub hub;
  std::vector<std::shared_ptr<Cable>> cables;
  std::list<Player> players;

 private:
  struct CableWire final : Wire {
    explicit CableWire(std::shared_ptr<Cable> end) : cable(std::move(end)) {}
    ~CableWire() override { cable->is_closed = true; }

    void send(std::string text) override {
      cable->is_cut |= cable->weather.is_down;
      if (!cable->is_cut) cable->up.put(cable->due(), std::move(text));
    }
    std::vector<std::string> receive() override {
      std::vector<std::string> texts;
      while (auto text = cable->down.take(cable->world.now)) texts.push_back(*std::move(text));
      return texts;
    }
    std::optional<std::string> failure() const override {
      return cable->is_closed && cable->down.texts.empty() ? std::optional("closed") : std::nullopt;
    }

    std::shared_ptr<Cable> cable;
  };
};

/// Plays a client's seat as a CPU would, through the same inputs as a person.
class Puppet {
 public:
  Puppet(World::Player& player, std::string cpu, std::uint64_t seed)
      : player_(player), cpu_(std::move(cpu)), seed_(seed) {}

  void act() {
    const std::shared_ptr<OnlineMatch> online = player_.client().match();
    if (!online) return;
    const Match& match = online->match();
    const auto own = std::ranges::find(match.setup().seats, human_player, &SeatSetup::player);
    const int seat = static_cast<int>(own - match.setup().seats.begin());
    if (std::exchange(online_, online) != online) driver_ = make_driver(match.game(seat), cpu_, seed_, {});
    if (std::exchange(tick_, match.tick()) == match.tick() || !driver_) return;
    Inputs inputs;
    driver_->act(match, seat, inputs);
    for (const Input& input : inputs) online->push(seat, input);
  }

 private:
  World::Player& player_;
  std::string cpu_;
  std::uint64_t seed_;
  std::shared_ptr<OnlineMatch> online_;
  std::optional<Driver> driver_;
  int tick_ = 0;
};

}  // namespace ochi::net
