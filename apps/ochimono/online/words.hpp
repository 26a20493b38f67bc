#pragma once

#include "net/client.hpp"

namespace ochi {

inline constexpr Text online_text{"Online", "オンライン"};
inline constexpr Text quick_text{"Quick match", "クイックマッチ"};
inline constexpr Text rules_text{"Rules", "ルール"};
inline constexpr Text ratings_text{"Ratings", "レーティング"};
inline constexpr Text bad_link_text{"That link leads to no room", "ルームのリンクではありません"};
inline constexpr Text no_connection_text{"No connection to the server", "サーバーにつながりません"};
inline constexpr Text reconnecting_text{"Reconnecting...", "再接続しています…"};

Text text_of(net::Reason reason);
/// Such as "+16". Empty where the match was not rated.
std::string rating_change_text(const net::Placing& placing);
/// Such as "23 ms".
std::string delay_text(const net::Client& client);

}  // namespace ochi
