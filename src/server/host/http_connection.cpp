#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/host/metrics.hpp"
#include "server/host/websocket_line.hpp"

namespace ochi::server {
namespace {

namespace http = boost::beast::http;
using boost::beast::iequals;
using HttpRequest = http::request<http::empty_body>;

constexpr double seconds_for_download = 300;
constexpr double requests_per_second = 50;
constexpr double request_burst = 200;

bool takes_gzip(const HttpRequest& request) {
  for (const auto& [coding, parameters] : http::ext_list(request[http::field::accept_encoding])) {
    if (!iequals(coding, "gzip")) continue;
    return std::none_of(parameters.begin(), parameters.end(), [](const auto& parameter) {
      return parameter.first == "q" && parameter.second.find_first_not_of("0.") == std::string_view::npos;
    });
  }
  return false;
}

/// A proxy on this machine adds the address that it saw to the end of the list. From elsewhere it is only a claim.
std::string forwarded_origin(const HttpRequest& request) {
  std::string_view list;
  for (const auto& field : request) {
    if (iequals(field.name_string(), "X-Forwarded-For")) list = field.value();
  }
  Failure failure;
  const auto address = asio::ip::make_address(normalised(list.substr(list.rfind(',') + 1)), failure);
  return failure ? "" : origin_of(address);
}

Upgrade upgrade_in(const HttpRequest& request, const std::string& peer_origin) {
  Upgrade upgrade{{}, peer_origin.empty() ? forwarded_origin(request) : peer_origin};
  for (const auto& field : request) upgrade.headers.emplace_back(field.name_string(), field.value());
  return upgrade;
}

/// Answers a socket's requests, until one of them turns it into a WebSocket.
class HttpConnection final : public Connection<HttpConnection> {
 public:
  HttpConnection(Socket socket, std::string origin, Shared& shared)
      : Connection(std::move(origin), shared), socket_(std::move(socket)) {}

  void read_request() {
    deadline_ = shared_.now() + seconds_for_request;
    http::async_read(socket_, buffer_, parser_.emplace(), then(&HttpConnection::answer));
  }

  void check(double now, bool is_stopping) override {
    socket_.begin_second();
    if (now > deadline_ || is_stopping) socket_.hang_up();
  }

 private:
  void answer(Failure failure) {
    response_ = {};
    if (failure == http::error::end_of_stream || !parser_) return socket_.hang_up();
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
    if (path == "/ws" && boost::beast::websocket::is_upgrade(request)) {
      return open_line(std::move(socket_), origin_, upgrade_in(request, origin_), shared_);
    }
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
    http::async_write(socket_, response_, then(&HttpConnection::end_response));
  }

  void end_response(Failure failure) {
    if (!failure && response_.keep_alive()) return read_request();
    if (failure || response_.result() == http::status::ok) return socket_.hang_up();
    // Closing on bytes that were not read would reset the connection, and the client could lose this answer.
    std::ignore = socket_.shutdown(Socket::shutdown_send, failure);
    deadline_ = shared_.now() + seconds_for_closing;
    socket_.async_wait(Socket::wait_error, then(&HttpConnection::end_closing));
  }

  void end_closing(Failure /*failure*/) { socket_.hang_up(); }

  MeteredSocket socket_;
  boost::beast::flat_buffer buffer_;
  double deadline_ = 0;
  std::optional<http::request_parser<http::empty_body>> parser_;
  http::response<http::span_body<const char>> response_;
  std::string text_;
  Allowance requests_{requests_per_second, request_burst};
};

}  // namespace

void attend_to(Socket socket, const std::string& origin, Shared& shared) {
  std::make_shared<HttpConnection>(std::move(socket), origin, shared)->read_request();
}

}  // namespace ochi::server
