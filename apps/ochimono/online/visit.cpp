#include "ochimono/online/visit.hpp"

#include <fmt/format.h>

#include <random>

#include "core/log.hpp"
#include "ochimono/online/words.hpp"
#include "ochimono/screens/choices.hpp"

namespace ochi {
namespace {

std::string new_token() {
  std::random_device system;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", system(), system(), system(), system());
}

std::string guest_name() { return fmt::format("Guest {}", 1000 + std::random_device()() % 9000); }

}  // namespace

Visit::Visit(Shell& shell, const Arrival& arrival) : shell_(shell), wanted_code_(arrival.code) {
  const Account& account = shell.store.change_account([&](Account& stored) {
    if (!arrival.name.empty()) stored.name = arrival.name;
    if (stored.name.empty()) stored.name = guest_name();
  });
  name_ = guest_name();
  shell.attempt({"The stored nickname cannot be used", "保存されたニックネームは使えません"},
                [&] { name_ = net::read_nickname(account.name); });
  connect(arrival.server.value_or(account.server.empty() ? usual_server() : net::read_server_address(account.server)));
}

net::ServerAddress Visit::usual_server() const {
  return net::server_of_page(shell_.page_address.empty() ? "127.0.0.1:8080" : shell_.page_address);
}

void Visit::connect(const net::ServerAddress& server) {
  server_ = server;
  const std::string key = server.page_url();
  const Account& account = shell_.store.change_account([&](Account& stored) {
    if (!stored.secrets.contains(key)) stored.secrets[key] = new_token();
  });
  if (client_) client_->say_goodbye();
  client_ = std::make_unique<net::Client>(
      shell_.catalogue, [this, server] { return shell_.dial(server); },
      net::Hello{.name = name_, .secret = account.secrets.at(key), .run = new_token()});
}

void Visit::advance(double seconds) {
  if (client_->state() == net::Client::State::failed) return;
  client_->advance(seconds);
  if (client_->state() == net::Client::State::failed) log_line("ochimono: " + client_->failure());
  if (client_->state() == net::Client::State::online && !client_->awaits_room() && !wanted_code_.empty()) {
    const std::optional<net::RoomState>& now = client_->room();
    const bool stays = now && (now->code == wanted_code_ || (now->is_playing && now->seat != onlooker));
    if (!stays) client_->request(net::Join{wanted_code_});
    wanted_code_.clear();
  }
  for (const net::Refusal& refusal : client_->take_refusals()) {
    shell_.notices.push_back({text_of(refusal.reason), refusal.detail, true});
    asked_arrangement_.reset();
    asked_sit_.reset();
  }

  // What was asked for shows until the server has it too, or has had the time to say otherwise.
  seconds_since_asking_ += seconds;
  const std::optional<net::RoomState>& told = client_->room();
  const bool is_stale = !told || told->is_playing || seconds_since_asking_ > 1 + client_->round_trip();
  if (is_stale || told->arrangement == asked_arrangement_) asked_arrangement_.reset();
  if (is_stale || told->seat == onlooker || told->sitters[told->seat].sit == asked_sit_) asked_sit_.reset();
}

void Visit::rename(std::string_view name) {
  name_ = net::read_nickname(name);
  shell_.store.change_account([&](Account& stored) { stored.name = name_; });
  client_->request(net::Rename{name_});
}

void Visit::change_server(std::string_view address) {
  const net::ServerAddress server = normalised(address).empty() ? usual_server() : net::server_of_page(address);
  const bool is_usual = server.page_url() == usual_server().page_url();
  shell_.store.change_account([&](Account& stored) { stored.server = is_usual ? "" : server.page_url(); });
  connect(server);
}

void Visit::join(std::string_view code_or_link) {
  const net::Invitation invitation = net::read_invitation(code_or_link);
  const net::ServerAddress server = invitation.server.value_or(server_);
  if (server.page_url() != server_.page_url() || client_->state() == net::Client::State::failed) connect(server);
  wanted_code_ = invitation.code;
}

std::string Visit::room_link(std::string_view code) const {
  return net::room_link(shell_.page_address.empty() ? server_.page_url() : shell_.page_address, server_, code);
}

void Visit::arrange(const net::Arrange& arrangement) {
  client_->request(asked_arrangement_.emplace(arrangement));
  seconds_since_asking_ = 0;
}

void Visit::sit(net::Sit sit) {
  const std::optional<net::RoomState>& now = client_->room();
  if (!now) return;
  for (const auto& [id, value] : handling_of(shell_, find_game(shell_.catalogue, sit.game), now->mode)) {
    sit.options[id] = value;
  }
  client_->request(asked_sit_.emplace(sit));
  seconds_since_asking_ = 0;
}

void Visit::find_match(const Game& game, const Mode& mode) {
  // A hero or a character is the one that was last picked for this mode.
  Options options = remembered_setup(shell_, game, mode).seats[0].options;
  std::erase_if(options, [&](const auto& entry) {
    const Option& option = find_option(mode.options, entry.first);
    return option.scope != Option::Scope::seat || option.is_handicap;
  });
  options.merge(handling_of(shell_, game, mode.id));
  client_->request(net::Quick{std::string(game.id), std::string(mode.id), options});
}

std::optional<net::RoomState> Visit::room() const {
  std::optional<net::RoomState> shown = client_->room();
  if (!shown) return shown;
  if (asked_sit_ && shown->seat != onlooker) shown->sitters[shown->seat].sit = *asked_sit_;
  // Who sits where, after a change in the number of seats, is for the server to say.
  if (asked_arrangement_ && shown->seat < std::ssize(asked_arrangement_->cpus)) {
    shown->arrangement = *asked_arrangement_;
    shown->sitters.resize(asked_arrangement_->cpus.size());
  }
  return shown;
}

}  // namespace ochi
