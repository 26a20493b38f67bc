#include <fmt/format.h>

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include <thread>

#include "net/limits.hpp"
#include "net/wire.hpp"

namespace ochi::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Failure = boost::system::error_code;
using Tcp = asio::ip::tcp;
using Tls = asio::ssl::stream<Tcp::socket&>;

/// Its handlers run only within `receive`, so it needs no thread.
template <class Stream>
class SocketWire final : public Wire {
 public:
  explicit SocketWire(ServerAddress address) : address_(std::move(address)) {
    resolver_.async_resolve(address_.host, std::to_string(address_.port),
                            [this](Failure failure, const Tcp::resolver::results_type& places) {
                              if (goes_on(failure)) asio::async_connect(socket_, places, then(&SocketWire::secure));
                            });
  }

  void send(std::string text) override {
    outbox_.push_back(std::move(text));
    if (is_open_ && outbox_.size() == 1) write();
    context_->poll();
  }

  std::vector<std::string> receive() override {
    context_->poll();
    return std::exchange(inbox_, {});
  }

  std::optional<std::string> failure() const override { return failure_; }

 private:
  static constexpr bool is_secure = std::is_same_v<Stream, Tls>;

  /// One type for every step's handler, which keeps the build short.
  auto then(void (SocketWire::*step)()) {
    return [this, step](Failure failure, const auto&... /*results*/) {
      if (goes_on(failure)) (this->*step)();
    };
  }

  beast::websocket::stream<Stream, false> make_stream() {
    if constexpr (is_secure) {
      asio::ssl::context tls(asio::ssl::context::tls_client);
      SSL_CTX_set_min_proto_version(tls.native_handle(), TLS1_2_VERSION);
      tls.set_default_verify_paths();
      tls.set_verify_mode(asio::ssl::verify_peer);
      return beast::websocket::stream<Stream, false>(socket_, tls);
    } else {
      return beast::websocket::stream<Stream, false>(socket_);
    }
  }

  bool goes_on(Failure failure) {
    if (!failure || failure_) return !failure_;
    std::string cause = failure.message();
    if constexpr (is_secure) {
      if (const long verdict = SSL_get_verify_result(stream_.next_layer().native_handle()); verdict != X509_V_OK) {
        cause = fmt::format("its certificate is not to be trusted ({})", X509_verify_cert_error_string(verdict));
      }
    }
    if (failure == beast::websocket::error::upgrade_declined) cause = "no Ochimono server answers there";
    failure_ = fmt::format("{}: {}", address_.authority(), cause);
    return false;
  }

  void secure() {
    Failure ignored;
    std::ignore = socket_.set_option(Tcp::no_delay(true), ignored);
    if constexpr (is_secure) {
      SSL* const ssl = stream_.next_layer().native_handle();
      const char* const host = address_.host.c_str();
      const bool is_named = X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host) == 1 ||
                            (SSL_set1_host(ssl, host) == 1 && SSL_set_tlsext_host_name(ssl, host) == 1);
      if (!goes_on(is_named ? Failure() : asio::error::invalid_argument)) return;
      stream_.next_layer().async_handshake(Tls::client, then(&SocketWire::upgrade));
    } else {
      upgrade();
    }
  }

  void upgrade() {
    stream_.read_message_max(largest_server_message);
    stream_.async_handshake(address_.authority(), address_.socket_path(), then(&SocketWire::open));
  }

  void open() {
    is_open_ = true;
    if (!outbox_.empty()) write();
    stream_.async_read(buffer_, then(&SocketWire::take_message));
  }

  void take_message() {
    inbox_.emplace_back(static_cast<const char*>(buffer_.data().data()), buffer_.size());
    buffer_.clear();
    stream_.async_read(buffer_, then(&SocketWire::take_message));
  }

  void write() { stream_.async_write(asio::buffer(outbox_.front()), then(&SocketWire::write_next)); }

  void write_next() {
    outbox_.pop_front();
    if (!outbox_.empty()) write();
  }

  /// A context waits for a name that is still being looked up, which must not freeze the window.
  struct Retire {
    void operator()(asio::io_context* context) const {
      std::thread([context] { delete context; }).detach();
    }
  };

  ServerAddress address_;
  std::unique_ptr<asio::io_context, Retire> context_{new asio::io_context(1)};
  Tcp::resolver resolver_{*context_};
  Tcp::socket socket_{*context_};
  beast::websocket::stream<Stream, false> stream_ = make_stream();
  beast::flat_buffer buffer_;
  bool is_open_ = false;
  std::deque<std::string> outbox_;
  std::vector<std::string> inbox_;
  std::optional<std::string> failure_;
};

}  // namespace

std::unique_ptr<Wire> open_wire(const ServerAddress& address) {
  if (address.is_secure) return std::make_unique<SocketWire<Tls>>(address);
  return std::make_unique<SocketWire<Tcp::socket&>>(address);
}

}  // namespace ochi::net
