#include "core/text.hpp"

#include <fmt/format.h>

#include <forward_list>
#include <mutex>
#include <nlohmann/json.hpp>
#include <utility>

namespace ochi {

std::string normalised(std::string_view name) {
  // The last three come with text from a web page, an input method and the start of a file.
  static constexpr std::array<std::string_view, 7> spaces{" ", "\t", "\r", "\n", "\u00A0", "\u3000", "\uFEFF"};
  for (std::size_t before = 0; std::exchange(before, name.size()) != name.size();) {
    for (const std::string_view space : spaces) {
      if (name.starts_with(space)) name.remove_prefix(space.size());
      if (name.ends_with(space)) name.remove_suffix(space.size());
    }
  }
  std::string result(name);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return result;
}

std::string fill(std::string_view pattern, std::string_view value) {
  const std::size_t place = pattern.find("{}");
  return place == std::string_view::npos ? std::string(pattern) : std::string(pattern).replace(place, 2, value);
}

Text kept_text(std::string english, std::string japanese) {
  static std::mutex mutex;
  static std::forward_list<std::string> kept;
  const std::scoped_lock lock(mutex);
  return {kept.emplace_front(std::move(english)), kept.emplace_front(std::move(japanese))};
}

std::vector<Text> numbered(Text pattern, int first, int last) {
  std::vector<Text> texts;
  for (int number = first; number <= last; ++number) {
    texts.push_back(
        kept_text(fill(pattern.english, fmt::to_string(number)), fill(pattern.japanese, fmt::to_string(number))));
  }
  return texts;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size(); start += parts.back().size() + 1) {
    parts.push_back(text.substr(start, text.find(separator, start) - start));
  }
  return parts;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 60;
  const nlohmann::json shown = std::string(text.substr(0, longest)) + (text.size() > longest ? "..." : "");
  return shown.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace ochi
