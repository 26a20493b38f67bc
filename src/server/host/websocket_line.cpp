#include "server/host/websocket_line.hpp"

#include <fmt/format.h>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "net/limits.hpp"

namespace ochi::server {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

template <class Handler>
void async_teardown(beast::role_type role, MeteredSocket& socket, Handler&& handler) {
  websocket::async_teardown(role, static_cast<Socket&>(socket), std::forward<Handler>(handler));
}

namespace {

using net::Reason;

constexpr double seconds_for_message = 10;
constexpr double seconds_until_ping = 15;
constexpr double seconds_of_silence = 45;
constexpr std::size_t most_unsent_bytes = std::size_t{512} << 10;

websocket::close_code close_code_for(Reason reason) {
  return reason == Reason::closing     ? websocket::close_code::going_away
         : reason == Reason::oversized ? websocket::close_code::too_big
         : reason == Reason::crowded   ? websocket::close_code::try_again_later
                                       : websocket::close_code::policy_error;
}

class WebSocketLine final : public Connection<WebSocketLine>, public Line {
 public:
  WebSocketLine(MeteredSocket socket, std::string origin, Shared& shared)
      : Connection(std::move(origin), shared), stream_(std::move(socket)) {}

  void accept(const Upgrade& upgrade) {
    websocket::request_type request(beast::http::verb::get, "/ws", 11);
    for (const auto& [name, value] : upgrade.headers) request.insert(name, value);
    client_origin_ = upgrade.client_origin;
    deadline_ = shared_.now() + seconds_for_request;
    stream_.async_accept(request, then(&WebSocketLine::open));
  }

  void send(std::string text) override {
    // The sweep drops it, since the hub cannot be told from here.
    if (unsent_bytes_ > most_unsent_bytes) is_clogged_ = true;
    if (is_clogged_) return;
    unsent_bytes_ += text.size();
    outbox_.push_back(std::move(text));
    if (outbox_.size() == 1) write();
  }

  void close(Reason reason) override {
    farewell_ = reason;
    deadline_ = shared_.now() + seconds_for_closing;
    if (outbox_.empty()) write();
  }

  void check(double now, bool is_stopping) override {
    stream_.next_layer().begin_second();
    if (!is_line_ || farewell_) {
      if (now > deadline_ || (is_stopping && !farewell_)) abandon();
    } else if (is_clogged_) {
      shared_.hub.drop(*this, Reason::slow, "the client does not read what it is sent", now);
    } else if (now > deadline_ || now > heard_at_ + seconds_of_silence) {
      shared_.hub.drop(*this, Reason::slow, "the client took too long over a message", now);
    } else if (now > heard_at_ + seconds_until_ping && !is_pong_due_ && !is_pinging_) {
      is_pong_due_ = is_pinging_ = true;
      // A browser answers these even while its page sleeps.
      stream_.async_ping({}, then(&WebSocketLine::end_ping));
    }
  }

 private:
  void abandon() {
    shared_.hub.forget(*this, shared_.now());
    is_line_ = false;
    stream_.next_layer().hang_up();
  }

  void open(Failure failure) {
    if (failure) return abandon();
    is_line_ = true;
    stream_.auto_fragment(false);
    // The size is checked as a message comes in, so that the client can be told.
    stream_.read_message_max(0);
    stream_.control_callback([this](websocket::frame_type, std::string_view) {
      heard_at_ = shared_.now();
      is_pong_due_ = false;
      ++control_frames_;
      if (control_frames_ == 1) asio::post(stream_.get_executor(), [self = shared_from_this()] { self->charge(); });
    });
    stream_.next_layer().on_flood = [this] {
      asio::post(stream_.get_executor(), [self = shared_from_this()] {
        self->shared_.hub.drop(*self, Reason::flooding, "the client sent too many frames", self->shared_.now());
      });
    };
    heard_at_ = shared_.now();
    deadline_ = no_deadline;
    shared_.hub.open(*this, client_origin_, heard_at_);
    read();
  }

  void charge() {
    for (; control_frames_ > 0; --control_frames_) shared_.hub.charge(*this, shared_.now());
  }

  void read() { stream_.async_read_some(buffer_, net::largest_client_message + 1, then(&WebSocketLine::take_bytes)); }

  void take_bytes(Failure failure) {
    // Closing reads on by itself.
    if (farewell_) return;
    if (failure) return abandon();
    const double now = heard_at_ = shared_.now();
    if (buffer_.size() > net::largest_client_message) {
      const std::string detail = fmt::format("a message has at most {} bytes", net::largest_client_message);
      return shared_.hub.drop(*this, Reason::oversized, detail, now);
    }
    if (stream_.is_message_done()) {
      deadline_ = no_deadline;
      shared_.hub.receive(*this, {static_cast<const char*>(buffer_.data().data()), buffer_.size()}, now);
      buffer_.clear();
    } else {
      deadline_ = std::min(deadline_, now + seconds_for_message);
      shared_.hub.charge(*this, now);
    }
    if (!farewell_) read();
  }

  void write() {
    if (!outbox_.empty()) {
      stream_.async_write(asio::buffer(outbox_.front()), then(&WebSocketLine::write_next));
    } else if (farewell_) {
      stream_.async_close({close_code_for(*farewell_), net::name_of(*farewell_)}, then(&WebSocketLine::end_closing));
    }
  }

  void write_next(Failure failure) {
    if (failure) return abandon();
    unsent_bytes_ -= outbox_.front().size();
    outbox_.pop_front();
    write();
  }

  void end_ping(Failure /*failure*/) { is_pinging_ = false; }
  void end_closing(Failure /*failure*/) { abandon(); }

  static constexpr double no_deadline = std::numeric_limits<double>::infinity();

  websocket::stream<MeteredSocket, false> stream_;
  std::string client_origin_;
  beast::flat_buffer buffer_;
  double deadline_ = 0;
  bool is_line_ = false;
  /// Beast takes one ping at a time.
  bool is_pinging_ = false;
  bool is_pong_due_ = false;
  bool is_clogged_ = false;
  int control_frames_ = 0;
  double heard_at_ = 0;
  std::deque<std::string> outbox_;
  std::size_t unsent_bytes_ = 0;
  std::optional<Reason> farewell_;
};

}  // namespace

void open_line(MeteredSocket socket, const std::string& peer_origin, const Upgrade& upgrade, Shared& shared) {
  std::make_shared<WebSocketLine>(std::move(socket), peer_origin, shared)->accept(upgrade);
}

}  // namespace ochi::server
