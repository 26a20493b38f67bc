#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ochi {

enum class Language : std::uint8_t { english, japanese };

/// Words for the player. Both languages stand side by side, so neither can be forgotten.
struct Text {
  std::string_view english;
  std::string_view japanese;

  constexpr std::string_view in(Language language) const { return language == Language::japanese ? japanese : english; }
};

inline constexpr std::array<Text, 2> off_on{{{"Off", "オフ"}, {"On", "オン"}}};

/// Without the white space around it, and with ASCII letters in lower case: the form in which names are compared.
std::string normalised(std::string_view name);

/// Puts `value` in place of the first {}.
std::string fill(std::string_view pattern, std::string_view value);

/// For words that are made at start-up. They are kept until the program ends.
Text kept_text(std::string english, std::string japanese);
/// `pattern` filled with each number from `first` to `last`, and kept.
std::vector<Text> numbered(Text pattern, int first, int last);

/// Empty parts are kept.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Someone else's text, made short and safe for a message.
std::string excerpt(std::string_view text);

}  // namespace ochi
