#include "net/client.hpp"

#include "core/error.hpp"
#include "net/limits.hpp"
#include "net/room_setup.hpp"

namespace ochi::net {
namespace {

constexpr double longest_silence = 4;
constexpr double longest_dialling = 8;
constexpr double between_attempts = 1;
/// They outlast the time for which the server keeps a seat.
constexpr int most_attempts = rejoin_seconds + 10;
/// Well within the server's limit.
constexpr double between_requests = 0.2;

}  // namespace

Client::Client(Catalogue catalogue, Dial dial, Hello hello)
    : catalogue_(catalogue), dial_(std::move(dial)), hello_(std::move(hello)) {
  hello_.rules = rules_versions(catalogue);
  connect();
}

void Client::connect() {
  wire_ = dial_();
  dialled_at_ = now_;
  send(hello_);
}

void Client::advance(double seconds) try {
  now_ += seconds;
  if (state_ == State::failed) return;
  if (!wire_ && now_ >= dialled_at_ + between_attempts) connect();
  if (wire_) listen();
  if (match_) match_->advance(seconds, clock_.match_time(now_) * ticks_per_second);
  if (state_ == State::online) speak();
} catch (const Error& error) {
  fail(std::nullopt, std::string("the server's answer makes no sense: ") + error.what());
}

void Client::listen() {
  for (const std::string& text : wire_->receive()) {
    std::visit([this](const auto& message) { take(message); }, read_server_message(text));
    if (!wire_) return;
  }
  if (const std::optional<std::string> cause = wire_->failure()) {
    lose_connection(*cause);
  } else if (state_ == State::online ? clock_.longest_wait(now_) > longest_silence
                                     : now_ - dialled_at_ > longest_dialling) {
    lose_connection("the server does not answer");
  }
}

void Client::speak() {
  if (const std::optional<Ping> ping = clock_.due_ping(now_)) send(*ping);
  while (const auto report = is_following_ ? match_->take_report() : std::nullopt) send(*report);
  if (requests_.empty() || now_ < requested_at_ + between_requests) return;
  send(requests_.front());
  requests_.pop_front();
  requested_at_ = now_;
}

void Client::request(const ToServer& message) {
  if (const auto* rename = std::get_if<Rename>(&message)) hello_.name = rename->name;
  if (std::holds_alternative<Leave>(message)) {
    forget_room();
    requests_.clear();
    is_leaving_ = true;
  }
  std::erase_if(requests_, [&](const ToServer& waiting) { return waiting.index() == message.index(); });
  requests_.push_back(message);
}

void Client::say_goodbye() {
  if (state_ == State::online) send(Leave{});
}

void Client::lose_connection(const std::string& cause) {
  wire_.reset();
  is_following_ = false;
  ++attempts_;
  if (state_ == State::connecting || attempts_ > most_attempts) return fail(std::nullopt, cause);
  state_ = State::reconnecting;
}

void Client::fail(std::optional<Reason> reason, const std::string& cause) {
  wire_.reset();
  forget_room();
  state_ = State::failed;
  failure_reason_ = reason;
  failure_ = cause;
}

void Client::forget_room() {
  room_.reset();
  match_.reset();
  result_.reset();
  is_following_ = false;
  match_number_ = 0;
}

const Ratings* Client::ratings(std::string_view game) const {
  const auto found = ratings_.find(game);
  return found == ratings_.end() ? nullptr : &found->second;
}

void Client::take(const Welcome& welcome) {
  state_ = State::online;
  attempts_ = 0;
  clock_.forget_pings();
  awaits_room_ = welcome.has_room;
  // The last word may have been lost with the line.
  if (welcome.has_room && is_leaving_) requests_.emplace_front(Leave{});
  if (welcome.has_room) return;
  is_leaving_ = false;
  if (room_) refusals_.push_back({Reason::no_room, "the room has closed"});
  forget_room();
}

void Client::take(const Refusal& refusal) {
  if (!refusal.is_final) {
    refusals_.push_back(refusal);
  } else if (refusal.reason == Reason::slow || (refusal.reason == Reason::crowded && state_ == State::reconnecting)) {
    lose_connection(refusal.detail);
  } else {
    fail(refusal.reason, refusal.detail);
  }
}

void Client::take(const RoomState& room) {
  awaits_room_ = false;
  if (room.code.empty()) {
    is_leaving_ = false;
    return forget_room();
  }
  if (is_leaving_) return;
  check_room(room, catalogue_);
  if (!room_ || room_->code != room.code) {
    forget_room();
    std::erase_if(requests_, asks_for_room);
  }
  room_ = room;
}

void Client::take(const Start& start) {
  // Who rejoins is sent the room's last match, which they may have seen to its end.
  if (!room_ || (result_ && start.number == match_number_)) return;
  Setup setup = start.setup;
  validate(setup, catalogue_);
  if (std::ranges::contains(setup.seats, human_player, &SeatSetup::player)) throw Error("a seat is labelled human");
  if (start.seat != onlooker) setup.seats[start.seat].player = human_player;
  const bool has_secrets = find_game(catalogue_, setup.seats[0].game).secrecy != nullptr;
  match_ = (has_secrets ? make_mirrored_match : make_rollback_match)(setup, start.seat, catalogue_);
  match_number_ = start.number;
  is_following_ = true;
  result_.reset();
  clock_.start_match(start.match_ms, now_);
}

void Client::take(const Ticks& ticks) {
  if (is_following_) match_->take(ticks);
}

void Client::take(const News& news) {
  if (is_following_) match_->take(news);
}

void Client::take(const Result& result) {
  if (!is_following_) return;
  if (std::ssize(result.placings) != match_->match().seat_count()) throw Error("the result is of another match");
  match_->take(result);
  result_ = result;
  is_following_ = false;
}

void Client::take(const Ratings& ratings) { ratings_[std::string(find_game(catalogue_, ratings.game).id)] = ratings; }

}  // namespace ochi::net
