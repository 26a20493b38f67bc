#include "core/json.hpp"

#include <fmt/format.h>

#include <charconv>
#include <limits>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ochi {
namespace {

// The parser has no limit of its own, and its callback interface takes quadratic time.
void refuse_deep_nesting(std::string_view text) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (letter == '"') {
      quoted = !quoted;
    } else if (quoted) {
      i += letter == '\\' ? 1 : 0;
    } else if (letter == ']' || letter == '}') {
      --depth;
    } else if ((letter == '[' || letter == '{') && ++depth > max_json_depth) {
      throw Error(fmt::format("JSON is nested more than {} deep", max_json_depth));
    }
  }
}

bool is_between(const nlohmann::json& value, int low, int high) {
  if (!value.is_number()) return false;
  const auto number = value.get<double>();
  return number >= low && number <= high && number == static_cast<int>(number);
}

/// As it is written or, failing that, as a person may have typed it.
const nlohmann::json* value_of_key(const nlohmann::json& object, std::string_view key) {
  if (const auto found = object.find(key); found != object.end()) return &*found;
  for (auto each = object.begin(); each != object.end(); ++each) {
    if (normalised(each.key()) == key) return &*each;
  }
  return nullptr;
}

}  // namespace

std::string to_line(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

bool is_json_object(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t\r\n\xEF\xBB\xBF"), text.size())).starts_with('{');
}

JsonReader::JsonReader(std::shared_ptr<const nlohmann::json> value, std::string path)
    : value_(std::move(value)), path_(std::move(path)) {}

JsonReader JsonReader::parse(std::string_view text) {
  // The parser takes a zero byte for the end, and would pass over whatever follows it.
  if (text.contains('\0')) throw Error("not UTF-8 text: it holds a zero byte, as UTF-16 does");
  if (text.empty()) throw Error("not valid JSON: it is empty");
  refuse_deep_nesting(text);
  try {
    return {std::make_shared<const nlohmann::json>(nlohmann::json::parse(text)), ""};
  } catch (const nlohmann::json::exception& error) {
    std::string cause = error.what();
    cause.erase(0, cause.find("] ") + 2);
    // Whoever reads line by line knows the line's true number.
    constexpr std::string_view first_line = "line 1, ";
    const std::size_t line = cause.find(first_line);
    if (line != std::string::npos && !text.contains('\n')) cause.erase(line, first_line.size());
    constexpr std::size_t longest_cause = 200;
    throw Error(fmt::format("not valid JSON: {}", cause.substr(0, std::min(cause.find("; last read"), longest_cause))));
  }
}

void JsonReader::fail(std::string_view problem) const {
  throw Error(fmt::format("{} {}", path_.empty() ? "the value" : excerpt(path_), problem));
}

JsonReader JsonReader::child(const nlohmann::json& value, std::string path) const {
  return {{value_, &value}, std::move(path)};
}

JsonReader JsonReader::member(const nlohmann::json& value, std::string_view key) const {
  return child(value, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key));
}

const nlohmann::json& JsonReader::object() const {
  if (!is_object()) fail("must be an object");
  return *value_;
}

const nlohmann::json& JsonReader::array() const {
  if (!value_->is_array()) fail("must be a list");
  return *value_;
}

std::optional<JsonReader> JsonReader::find(std::string_view key) const {
  const nlohmann::json* found = value_of_key(object(), key);
  if (!found || found->is_null()) return std::nullopt;
  return member(*found, key);
}

JsonReader JsonReader::operator[](std::string_view key) const {
  if (auto found = find(key)) return *std::move(found);
  member(*value_, key).fail("is missing");
}

std::vector<std::pair<std::string, JsonReader>> JsonReader::members() const {
  std::vector<std::pair<std::string, JsonReader>> result;
  for (const auto& [key, value] : object().items()) result.emplace_back(key, member(value, key));
  return result;
}

void JsonReader::allow_only(std::initializer_list<std::string_view> keys) const {
  for (const auto& [key, value] : object().items()) {
    if (std::ranges::find(keys, key) != keys.end()) continue;
    const std::string name = normalised(key);
    if (std::ranges::find(keys, name) == keys.end()) {
      member(value, key).fail(fmt::format("is not a known key (known: {})", fmt::join(keys, ", ")));
    }
    if (value_of_key(*value_, name) != &value) member(value, key).fail("is given twice");
  }
}

std::vector<JsonReader> JsonReader::items(std::size_t most) const {
  if (array().size() > most) fail(fmt::format("has {} items; the limit is {}", value_->size(), most));
  std::vector<JsonReader> result;
  result.reserve(value_->size());
  for (const auto& item : *value_) result.push_back(child(item, fmt::format("{}[{}]", path_, result.size())));
  return result;
}

std::vector<int> JsonReader::integers() const {
  using Limits = std::numeric_limits<int>;
  std::vector<int> result;
  result.reserve(array().size());
  for (const auto& item : *value_) {
    if (!is_between(item, Limits::min(), Limits::max())) fail("must hold only 32-bit whole numbers");
    result.push_back(item.get<int>());
  }
  return result;
}

int JsonReader::integer(int low, int high) const {
  if (!is_between(*value_, low, high)) fail(fmt::format("must be a whole number from {} to {}", low, high));
  return value_->get<int>();
}

bool JsonReader::boolean() const {
  if (!value_->is_boolean()) fail("must be true or false");
  return value_->get<bool>();
}

const std::string& JsonReader::string(std::size_t longest) const {
  if (!value_->is_string()) fail("must be a string");
  const auto& text = value_->get_ref<const std::string&>();
  if (text.size() > longest) fail(fmt::format("is longer than {} bytes", longest));
  return text;
}

int JsonReader::choice(std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, normalised(string()));
  if (found == names.end()) {
    fail(fmt::format("is {}; it must be one of: {}", excerpt(string()), fmt::join(names, ", ")));
  }
  return static_cast<int>(found - names.begin());
}

std::uint64_t JsonReader::unsigned_in_string(int base) const {
  const std::string text = normalised(string());
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  if (error != std::errc() || end != text.data() + text.size()) {
    fail(fmt::format("must be a 64-bit number in base {}", base));
  }
  return number;
}

bool JsonReader::is_object() const { return value_->is_object(); }

bool JsonReader::is_null() const { return value_->is_null(); }

void require_format(const JsonReader& document, std::string_view format, int newest_version) {
  const auto named = document.is_object() ? document.find("format") : std::nullopt;
  if (!named || normalised(named->string()) != format) throw Error(fmt::format("not an {} file", format));
  const int version = document["version"].integer(1, std::numeric_limits<int>::max());
  if (version > newest_version) {
    throw Error(fmt::format("written by a newer Ochimono (format version {}; this one reads up to {})", version,
                            newest_version));
  }
}

}  // namespace ochi
