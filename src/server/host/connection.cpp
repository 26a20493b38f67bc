#include <fmt/format.h>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "net/limits.hpp"
#include "server/host/metrics.hpp"
#include "server/host/shared.hpp"

namespace ochi::server {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using net::Reason;
using HttpRequest = http::request<http::empty_body>;

constexpr double seconds_for_request = 10;
constexpr double seconds_for_download = 300;
constexpr double seconds_for_message = 10;
constexpr double seconds_until_ping = 15;
constexpr double seconds_of_silence = 45;
constexpr double seconds_for_closing = 2;
constexpr int most_reads_per_second = 1000;
constexpr double requests_per_second = 50;
constexpr double request_burst = 200;
constexpr std::size_t most_unsent_bytes = std::size_t{512} << 10;

websocket::close_code close_code_for(Reason reason) {
  return reason == Reason::closing     ? websocket::close_code::going_away
         : reason == Reason::oversized ? websocket::close_code::too_big
         : reason == Reason::crowded   ? websocket::close_code::try_again_later
                                       : websocket::close_code::policy_error;
}

bool takes_gzip(const HttpRequest& request) {
  for (const auto& [coding, parameters] : http::ext_list(request[http::field::accept_encoding])) {
    if (!beast::iequals(coding, "gzip")) continue;
    return std::none_of(parameters.begin(), parameters.end(), [](const auto& parameter) {
      return parameter.first == "q" && parameter.second.find_first_not_of("0.") == std::string_view::npos;
    });
  }
  return false;
}

/// Beast reads any number of empty frames without calling a handler, so floods are caught here, below it.
class MeteredSocket : public Socket {
 public:
  explicit MeteredSocket(Socket socket) : Socket(std::move(socket)) {}

  template <class Buffers, class Handler>
  auto async_read_some(const Buffers& buffers, Handler&& handler) {
    ++reads_;
    if (reads_ == most_reads_per_second && on_flood) on_flood();
    // By then it has had its chance to read why it is dropped.
    if (reads_ == 3 * most_reads_per_second) hang_up();
    return Socket::async_read_some(buffers, std::forward<Handler>(handler));
  }

  template <class Handler>
  friend void async_teardown(beast::role_type role, MeteredSocket& socket, Handler&& handler) {
    websocket::async_teardown(role, static_cast<Socket&>(socket), std::forward<Handler>(handler));
  }

  void hang_up() {
    Failure ignored;
    std::ignore = close(ignored);
  }
  void begin_second() { reads_ = 0; }

  std::function<void()> on_flood;

 private:
  int reads_ = 0;
};

/// One socket: HTTP requests, until one of them turns it into a WebSocket.
class Connection final : public Watched, public Line, public std::enable_shared_from_this<Connection> {
 public:
  Connection(Socket socket, std::string origin, Shared& shared)
      : stream_(std::move(socket)), origin_(std::move(origin)), shared_(shared) {
    shared_.connections.insert(this);
    ++shared_.counts[origin_];
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  ~Connection() override {
    shared_.connections.erase(this);
    const auto count = shared_.counts.find(origin_);
    --count->second;
    if (count->second == 0) shared_.counts.erase(count);
  }

  void read_request() {
    deadline_ = shared_.now() + seconds_for_request;
    http::async_read(stream_.next_layer(), buffer_, parser_.emplace(), then(&Connection::answer));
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
      stream_.async_ping({}, then(&Connection::end_ping));
    }
  }

 private:
  /// One type for every step's handler, which keeps the build short.
  struct Step {
    std::shared_ptr<Connection> self;
    void (Connection::*next)(Failure);

    void operator()(Failure failure, std::size_t /*bytes*/ = 0) const { (*self.*next)(failure); }
  };

  Step then(void (Connection::*next)(Failure)) { return {shared_from_this(), next}; }

  void abandon() {
    shared_.hub.forget(*this, shared_.now());
    is_line_ = false;
    stream_.next_layer().hang_up();
  }

  void answer(Failure failure) {
    response_ = {};
    if (failure == http::error::end_of_stream || !parser_) return abandon();
    if (failure) {
      response_.keep_alive(false);
      return respond(failure == http::error::header_limit ? http::status::request_header_fields_too_large
                                                          : http::status::bad_request,
                     failure.message());
    }
    if (!requests_.spend(1, shared_.now())) {
      response_.keep_alive(false);
      return respond(http::status::too_many_requests, "too many requests");
    }
    const HttpRequest& request = parser_->get();
    const std::string_view path = request.target().substr(0, request.target().find('?'));
    if (path == "/ws" && websocket::is_upgrade(request)) return stream_.async_accept(request, then(&Connection::open));
    response_.version(request.version());
    response_.keep_alive(request.keep_alive());
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
      response_.set(http::field::allow, "GET, HEAD");
      return respond(http::status::method_not_allowed, "only GET and HEAD are answered");
    }
    if (path == "/healthz") return respond(http::status::ok, "ok");
    if (path == "/metrics") return respond(http::status::ok, write_metrics(shared_.hub.figures(), shared_.load));
    if (const Site::File* file = shared_.site.find(path)) return respond(request, *file);
    respond(http::status::not_found, shared_.site.empty() ? "this server has no web game" : "there is no such file");
  }

  void respond(http::status status, std::string text) {
    text_ = std::move(text);
    if (!text_.ends_with('\n')) text_ += '\n';
    response_.result(status);
    write_response("text/plain; charset=utf-8", text_);
  }

  void respond(const HttpRequest& request, const Site::File& file) {
    const bool is_gzipped = !file.gzipped.empty() && takes_gzip(request);
    if (is_gzipped) response_.set(http::field::content_encoding, "gzip");
    response_.set(http::field::vary, "Accept-Encoding");
    response_.set(http::field::etag, file.tag);
    if (request[http::field::if_none_match] == file.tag) response_.result(http::status::not_modified);
    write_response(file.type, is_gzipped ? file.gzipped : file.bytes);
  }

  void write_response(std::string_view type, std::string_view body) {
    response_.set(http::field::content_type, type);
    response_.set(http::field::cache_control, "no-cache");
    response_.set("X-Content-Type-Options", "nosniff");
    response_.content_length(body.size());
    const bool is_head = parser_ && parser_->get().method() == http::verb::head;
    if (!is_head && response_.result() != http::status::not_modified) response_.body() = {body.data(), body.size()};
    deadline_ = shared_.now() + seconds_for_download;
    http::async_write(stream_.next_layer(), response_, then(&Connection::end_response));
  }

  void end_response(Failure failure) {
    if (!failure && response_.keep_alive()) return read_request();
    if (failure || response_.result() == http::status::ok) return abandon();
    // Closing on bytes that were not read would reset the connection, and the client could lose this answer.
    std::ignore = stream_.next_layer().shutdown(Socket::shutdown_send, failure);
    deadline_ = shared_.now() + seconds_for_closing;
    stream_.next_layer().async_wait(Socket::wait_error, then(&Connection::end_closing));
  }

  /// A proxy on this machine adds the address that it saw to the end of the list. From elsewhere it is only a claim.
  std::string client_origin() const {
    if (!origin_.empty() || !parser_) return origin_;
    std::string_view list;
    for (const auto& field : parser_->get()) {
      if (beast::iequals(field.name_string(), "X-Forwarded-For")) list = field.value();
    }
    Failure failure;
    const auto address = asio::ip::make_address(normalised(list.substr(list.rfind(',') + 1)), failure);
    return failure ? "" : origin_of(address);
  }

  void open(Failure failure) {
    if (failure) return abandon();
    const std::string origin = client_origin();
    parser_.reset();
    buffer_ = {};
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
    shared_.hub.open(*this, origin, heard_at_);
    read();
  }

  void charge() {
    for (; control_frames_ > 0; --control_frames_) shared_.hub.charge(*this, shared_.now());
  }

  void read() { stream_.async_read_some(buffer_, net::largest_client_message + 1, then(&Connection::take_bytes)); }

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
      stream_.async_write(asio::buffer(outbox_.front()), then(&Connection::write_next));
    } else if (farewell_) {
      stream_.async_close({close_code_for(*farewell_), net::name_of(*farewell_)}, then(&Connection::end_closing));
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
  std::string origin_;
  Shared& shared_;
  beast::flat_buffer buffer_;
  double deadline_ = 0;

  std::optional<http::request_parser<http::empty_body>> parser_;
  http::response<http::span_body<const char>> response_;
  std::string text_;
  Allowance requests_{requests_per_second, request_burst};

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

void attend_to(Socket socket, const std::string& origin, Shared& shared) {
  std::make_shared<Connection>(std::move(socket), origin, shared)->read_request();
}

}  // namespace ochi::server
