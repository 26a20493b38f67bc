#include "core/escapes.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <cctype>
#include <charconv>
#include <optional>

namespace ochi {
namespace {

/// Takes the escape that the text starts with, if any.
std::optional<char16_t> take_escape(std::string_view& text) {
  const std::size_t start = text.starts_with("%u") ? 2 : 1;
  const std::size_t end = 3 * start;
  if (!text.starts_with('%') || text.size() < end) return std::nullopt;
  unsigned unit = 0;
  if (std::from_chars(&text[start], text.data() + end, unit, 16).ptr != text.data() + end) return std::nullopt;
  text.remove_prefix(end);
  return static_cast<char16_t>(unit);
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string result;
  for (const unsigned char letter : text) {
    const bool is_plain = std::isalnum(letter) != 0 ||
                          std::string_view("@*_+-./").find(static_cast<char>(letter)) != std::string_view::npos;
    result += is_plain ? std::string(1, static_cast<char>(letter)) : fmt::format("%{:02X}", letter);
  }
  return result;
}

std::string unescaped(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    std::u16string units;
    while (const auto unit = take_escape(text)) units += *unit;
    try {
      utf8::utf16to8(units.begin(), units.end(), std::back_inserter(result));
    } catch (const utf8::invalid_utf16&) {
      // Half of a pair, as where a comment was cut at its limit.
      result += "\uFFFD";
    }
    if (text.empty()) break;
    result += text.front();
    text.remove_prefix(1);
  }
  return result;
}

}  // namespace ochi
