#include "ochimono/online/words.hpp"

#include <fmt/format.h>

namespace ochi {

Text text_of(net::Reason reason) {
  using enum net::Reason;
  switch (reason) {
    case version:
      return {"The server runs another version of the game", "サーバーとゲームのバージョンがちがいます"};
    case malformed:
    case oversized:
    case flooding:
    case slow:
    case replaced:
      return {"The server closed the connection", "サーバーから切断されました"};
    case crowded:
      return {"The server is full", "サーバーが満員です"};
    case closing:
      return {"The server has stopped", "サーバーが停止しました"};
    case no_room:
      return {"That room is not open", "そのルームは開いていません"};
    case room_full:
      return {"That room is full", "そのルームは満員です"};
    case no_match:
      return {"No quick match of this game is being played", "このゲームで観戦できる対戦はありません"};
    case busy:
      return {"The server is busy. Try again soon", "サーバーが混んでいます。少し待ってください"};
    case not_allowed:
      break;
  }
  return {"That cannot be done now", "今はできません"};
}

std::string rating_change_text(const net::Placing& placing) {
  if (!placing.rating || !placing.rating_before) return {};
  return fmt::format("{:+}", *placing.rating - *placing.rating_before);
}

std::string delay_text(const net::Client& client) { return fmt::format("{:.0f} ms", client.round_trip() * 1000); }

}  // namespace ochi
