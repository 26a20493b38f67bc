#include "core/error.hpp"
#include "net/room_setup.hpp"
#include "server/umpire.hpp"

namespace ochi::server {
namespace {

constexpr std::size_t most_news_per_message = 64;

class TableUmpire final : public Umpire {
 public:
  TableUmpire(const Setup& setup, Catalogue catalogue, double now)
      : Umpire(setup, catalogue, now),
        catalogue_(catalogue),
        choices_(setup.seats.size()),
        logs_(setup.seats.size() + 1) {}

  void take(int /*seat*/, const net::Played& /*played*/, double /*now*/) override {
    throw Error("this game takes moves, not inputs");
  }

  void take(int seat, const Choice& choice) override {
    if (!seats_[seat].is_gone) choices_[seat] = choice;
  }

  // It runs ahead through each pause, and then waits for the clock. So the last move is not told before the result
  // has been stored.
  void advance(double now) override {
    replace_the_gone();
    while (!match().finished() && (match().tick() < tick_at(now) || !has_decision())) step();
  }

  std::optional<net::ToClient> brief(Cursor& cursor) const override {
    const std::span<const std::string> rest = std::span(log_of(cursor.viewer)).subspan(cursor.news);
    if (rest.empty()) return std::nullopt;
    const auto items = rest.first(std::min(rest.size(), most_news_per_message));
    cursor.news += items.size();
    return net::News{{items.begin(), items.end()}};
  }

  bool is_all_told(const Cursor& cursor) const override { return cursor.news == log_of(cursor.viewer).size(); }

  Setup open_setup() const override {
    Setup setup = match().setup();
    setup.seed = 0;
    for (SeatSetup& seat : setup.seats) seat.position.clear();
    return setup;
  }

  net::Result result() const override {
    net::Result result = Umpire::result();
    result.replay = write_replay(live_.replay(), catalogue_);
    return result;
  }

 private:
  const std::vector<std::string>& log_of(int viewer) const { return logs_[viewer - onlooker]; }

  bool has_decision() const {
    for (int seat = 0; seat < match().seat_count(); ++seat) {
      if (match().in_play(seat) && match().seen(0, seat)->decision()) return true;
    }
    return false;
  }

  /// A CPU plays on for whoever has gone, as long as there is someone left to play for.
  void replace_the_gone() {
    bool has_people = false;
    for (int seat = 0; seat < match().seat_count(); ++seat) has_people |= is_person(seat) && !seats_[seat].is_gone;
    for (int seat = 0; seat < match().seat_count(); ++seat) {
      if (!seats_[seat].is_gone || std::exchange(seats_[seat].has_forfeited, true)) continue;
      choices_[seat].reset();
      const std::vector<const Bot*> cpus = net::online_cpus(match().game(seat));
      live_.set_driver(seat,
                       Driver(cpus[cpus.size() / 2]->make_brain(match().setup().seed, 0), cpus[cpus.size() / 2]->pace));
      if (!has_people) live_.push(seat, {Input::Kind::forfeit});
    }
  }

  void step() {
    for (int seat = 0; seat < match().seat_count(); ++seat) {
      std::optional<Choice>& choice = choices_[seat];
      // A client can be a moment ahead, so its move waits for its turn.
      const std::optional<int> decision = choice ? match().seen(0, seat)->decision() : std::nullopt;
      if (!choice || !decision) continue;
      if (decision == choice->decision) live_.push(seat, {Input::Kind::command, choice->move});
      choice.reset();
    }
    live_.advance();
    for (int viewer = onlooker; viewer < match().seat_count(); ++viewer) {
      const std::vector<Event> events = match().events_for(viewer);
      if (events.empty()) continue;
      std::string news = match().game(0).secrecy->news(*match().seen(0, viewer), events);
      if (!news.empty()) logs_[viewer - onlooker].push_back(std::move(news));
    }
  }

  Catalogue catalogue_;
  std::vector<std::optional<Choice>> choices_;
  /// All the news so far: an onlooker's, and then each seat's.
  std::vector<std::vector<std::string>> logs_;
};

}  // namespace

std::unique_ptr<Umpire> make_table_umpire(Setup setup, Catalogue catalogue, const Entropy& entropy, double now) {
  const Game& game = find_game(catalogue, setup.seats[0].game);
  setup.seats[0].position = game.secrecy->deal({find_mode(game, setup.mode), setup.seats, setup.seed}, entropy);
  return std::make_unique<TableUmpire>(setup, catalogue, now);
}

}  // namespace ochi::server
