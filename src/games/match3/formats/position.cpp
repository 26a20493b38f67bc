#include "games/match3/formats/position.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "games/match3/formats/notation.hpp"

namespace ochi::match3 {
namespace {

class WrittenEntries final : public Entries {
 public:
  explicit WrittenEntries(Json& json) : json_(json) {}

  void number(std::string_view name, int& value, int /*low*/, int /*high*/) override { json_[name] = value; }
  void numbers(std::string_view name, std::span<int> values, int /*low*/, int /*high*/) override {
    json_[name] = std::vector(values.begin(), values.end());
  }
  void word(std::string_view name, int& value, std::span<const std::string_view> words) override {
    json_[name] = words[value];
  }
  void group(std::string_view name, const std::function<void(Entries&)>& list) override {
    WrittenEntries inner(json_[name]);
    list(inner);
  }

 private:
  Json& json_;
};

class ReadEntries final : public Entries {
 public:
  explicit ReadEntries(JsonReader json) : json_(std::move(json)) {}

  std::optional<JsonReader> find(std::string_view name) {
    known_.push_back(name);
    return json_.find(name);
  }

  void refuse_others() const {
    for (const auto& [name, value] : json_.members()) {
      if (!std::ranges::contains(known_, normalised(name)))
        value.fail(fmt::format("is not known here (known: {})", fmt::join(known_, ", ")));
    }
  }

  void number(std::string_view name, int& value, int low, int high) override {
    if (const auto found = find(name)) value = found->integer(low, high);
  }
  void numbers(std::string_view name, std::span<int> values, int low, int high) override {
    const auto found = find(name);
    if (!found) return;
    const std::vector<JsonReader> items = found->items(values.size());
    if (items.size() != values.size()) found->fail(fmt::format("must have {} numbers", values.size()));
    std::ranges::transform(items, values.begin(), [&](const JsonReader& item) { return item.integer(low, high); });
  }
  void word(std::string_view name, int& value, std::span<const std::string_view> words) override {
    if (const auto found = find(name)) value = found->choice(words);
  }
  void group(std::string_view name, const std::function<void(Entries&)>& list) override {
    const auto found = find(name);
    if (!found) return;
    ReadEntries inner(*found);
    list(inner);
    inner.refuse_others();
  }

 private:
  JsonReader json_;
  std::vector<std::string_view> known_;
};

Field read_playable_field(const JsonReader& rows, Specials specials) {
  const Field field = read_field(rows);
  if (field.filled() != all_cells) rows.fail("has an empty cell");
  const Bits foreign =
      (specials != Specials::arcade ? field.powered() : 0) | (specials == Specials::none ? field.cubes() : 0);
  if (foreign != 0) rows.fail("has a special gem that this mode lacks");
  if (!lines_of(field, specials).empty()) rows.fail("already has a line of three");
  return field;
}

}  // namespace

Json position_of(const Scene& scene) {
  Json json{{"field", rows_of(scene.gems.field())}};
  Scene listed = scene;
  WrittenEntries entries(json);
  listed.list(entries);
  return json;
}

void read_position(std::string_view text, Scene& scene) {
  ReadEntries entries(JsonReader::parse(text));
  const Specials specials = scene.gems.specials();
  if (const auto rows = entries.find("field")) scene.gems = Gems(read_playable_field(*rows, specials), specials);
  scene.list(entries);
  entries.refuse_others();
}

}  // namespace ochi::match3
