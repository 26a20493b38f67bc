#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ochi {

using Json = nlohmann::ordered_json;

inline constexpr int max_json_depth = 32;

/// One line of JSON. Bytes that are not UTF-8 are replaced.
std::string to_line(const Json& value);

/// Whether text starts as a JSON object does, after any byte-order mark and space.
bool is_json_object(std::string_view text);

/// A place in a JSON document that came from outside. A wrong type or range throws an Error that names the place.
class JsonReader {
 public:
  static JsonReader parse(std::string_view text);

  JsonReader operator[](std::string_view key) const;
  /// Nothing where the key is missing or null.
  std::optional<JsonReader> find(std::string_view key) const;
  std::vector<std::pair<std::string, JsonReader>> members() const;
  /// Refuses any other key, so that a misspelt one is not passed over.
  void allow_only(std::initializer_list<std::string_view> keys) const;

  std::vector<JsonReader> items(std::size_t most) const;
  /// A long list of whole numbers, read without a JsonReader for each.
  std::vector<int> integers() const;

  int integer(int low, int high) const;
  bool boolean() const;
  const std::string& string(std::size_t longest = 1024) const;
  /// The position of this string among `names`, whatever its letter case.
  int choice(std::span<const std::string_view> names) const;
  /// A 64-bit number written as a string, since many JSON readers lose digits past 2^53.
  std::uint64_t unsigned_in_string(int base) const;

  bool is_object() const;
  bool is_null() const;

  [[noreturn]] void fail(std::string_view problem) const;

 private:
  JsonReader(std::shared_ptr<const nlohmann::json> value, std::string path);
  JsonReader child(const nlohmann::json& value, std::string path) const;
  JsonReader member(const nlohmann::json& value, std::string_view key) const;
  const nlohmann::json& object() const;
  const nlohmann::json& array() const;

  std::shared_ptr<const nlohmann::json> value_;
  std::string path_;
};

/// Checks a stored document's "format" and "version".
void require_format(const JsonReader& document, std::string_view format, int newest_version);

}  // namespace ochi
