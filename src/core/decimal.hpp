#pragma once

#include <charconv>
#include <optional>
#include <string>

#include "core/text.hpp"

namespace ochi {

/// A leading zero changes nothing.
template <class Number = int>
std::optional<Number> read_decimal(std::string_view text) {
  const std::string digits = normalised(text);
  Number number = 0;
  const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return fault == std::errc() && end == digits.data() + digits.size() ? std::optional(number) : std::nullopt;
}

/// For a `CLI::App` that has all its options and subcommands. Left to itself, it reads 010 as 8 and 0x10 as 16.
template <class App>
void take_only_decimals(App& app) {
  for (auto* option : app.get_options()) {
    const std::string type = option->get_type_name();
    if (!type.starts_with("INT") && !type.starts_with("UINT")) continue;
    option->transform([](const std::string& text) {
      const std::optional<int> number = read_decimal(text);
      return number ? std::to_string(*number) : text;
    });
    option->check([](const std::string& text) {
      return read_decimal(text) ? "" : excerpt(text) + " is no whole decimal number, or is too large";
    });
  }
  for (App* command : app.get_subcommands({})) take_only_decimals(*command);
}

}  // namespace ochi
