#include <emscripten/websocket.h>

#include <utility>

#include "net/wire.hpp"

namespace ochi::net {
namespace {

class BrowserWire final : public Wire {
 public:
  explicit BrowserWire(const std::string& url) {
    // The browser would throw, where a secure page asks for a plain connection.
    if (url.starts_with("ws:") && EM_ASM_INT(return location.protocol == "https:")) {
      failure_ = "a page that came by https can only reach a server by https";
      return;
    }
    EmscriptenWebSocketCreateAttributes attributes{url.c_str(), nullptr, false};
    socket_ = emscripten_websocket_new(&attributes);
    emscripten_websocket_set_onopen_callback(socket_, this, [](int, const EmscriptenWebSocketOpenEvent*, void* wire) {
      return static_cast<BrowserWire*>(wire)->open();
    });
    emscripten_websocket_set_onmessage_callback(
        socket_, this, [](int, const EmscriptenWebSocketMessageEvent* event, void* wire) -> EM_BOOL {
          if (event->isText) static_cast<BrowserWire*>(wire)->inbox_.emplace_back(reinterpret_cast<char*>(event->data));
          return true;
        });
    // A browser keeps the cause to itself.
    emscripten_websocket_set_onclose_callback(
        socket_, this, [](int, const EmscriptenWebSocketCloseEvent*, void* wire) -> EM_BOOL {
          auto& self = *static_cast<BrowserWire*>(wire);
          self.failure_ = self.is_open_ ? "the connection was closed" : "the server cannot be reached";
          return true;
        });
  }
  BrowserWire(const BrowserWire&) = delete;
  BrowserWire& operator=(const BrowserWire&) = delete;

  ~BrowserWire() override {
    if (socket_ == 0) return;
    emscripten_websocket_close(socket_, 0, nullptr);
    emscripten_websocket_delete(socket_);
  }

  void send(std::string text) override {
    if (!is_open_) return unsent_.push_back(std::move(text));
    if (!failure_) emscripten_websocket_send_utf8_text(socket_, text.c_str());
  }
  std::vector<std::string> receive() override { return std::exchange(inbox_, {}); }
  std::optional<std::string> failure() const override { return failure_; }

 private:
  EM_BOOL open() {
    is_open_ = true;
    for (std::string& text : std::exchange(unsent_, {})) send(std::move(text));
    return true;
  }

  EMSCRIPTEN_WEBSOCKET_T socket_ = 0;
  bool is_open_ = false;
  std::vector<std::string> unsent_;
  std::vector<std::string> inbox_;
  std::optional<std::string> failure_;
};

}  // namespace

std::unique_ptr<Wire> open_wire(const ServerAddress& address) {
  return std::make_unique<BrowserWire>(address.socket_url());
}

}  // namespace ochi::net
