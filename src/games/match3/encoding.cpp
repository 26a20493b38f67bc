#include "games/match3/encoding.hpp"

#include <cassert>

#include "games/match3/seen.hpp"

namespace ochi::match3 {
namespace {

constexpr int form_planes = 6;
constexpr int creature_count = static_cast<int>(Creature::dragon) + 1;
constexpr int mode_numbers = 48;

constexpr PartList observed{std::to_array<Part>({{"kinds", {kind_count, board_size, board_size}},
                                                 {"forms", {form_planes, board_size, board_size}},
                                                 {"moving", {board_size, board_size}},
                                                 {"cursor", {board_size, board_size}},
                                                 {"focus", {most_choices}},
                                                 {"second_seat"},
                                                 {"fighters", {2, creature_count}},
                                                 {"level"},
                                                 {"mode", {mode_numbers}}})};

/// Writes a mode's numbers one after another, each as a share of its range.
class ObservedEntries final : public Entries {
 public:
  explicit ObservedEntries(std::span<float> out) : rest_(out) {}

  void number(std::string_view /*name*/, int& value, int low, int high) override {
    constexpr int widest_even_range = 255;
    assert(!rest_.empty());
    const int range = std::max(high - low, 1);
    rest_[0] = range > widest_even_range ? log_share_of(value - low, range) : share_of(value - low, range);
    rest_ = rest_.subspan(1);
  }
  void numbers(std::string_view name, std::span<int> values, int low, int high) override {
    for (int& value : values) number(name, value, low, high);
  }
  void word(std::string_view name, int& value, std::span<const std::string_view> words) override {
    number(name, value, 0, static_cast<int>(words.size()) - 1);
  }
  void group(std::string_view /*name*/, const std::function<void(Entries&)>& list) override { list(*this); }

 private:
  std::span<float> rest_;
};

}  // namespace

Encoding encoding() { return {observed.parts, Swap::count + most_choices}; }

std::span<const Part> SeenGems::parts() const { return observed.parts; }

void SeenGems::encode(std::span<float> out) const {
  std::ranges::fill(out, 0);
  const auto put_plane = [&](int start, Bits cells, float value = 1) {
    for_each_cell(cells, [&](Cell cell) { out[start + cell.y * board_size + cell.x] = value; });
  };
  const Field& field = scene_.gems.field();
  for (int kind = 1; kind <= kind_count; ++kind) put_plane(observed["kinds"](kind - 1), field.of_kind(kind));
  for_each_cell(field.filled() & ~field.plain(), [&](Cell cell) {
    const Form form = field.at(cell).form;
    out[observed["forms"](static_cast<int>(form) - (form < Form::empty ? 1 : 2), cell.y, cell.x)] = 1;
  });
  put_plane(observed["moving"](), ~scene_.gems.resting());

  const Hand& hand = scene_.hands[scene_.viewer];
  if (const auto cursor = hand.cursor()) put_plane(observed["cursor"](), cursor->bit(), 0.5F);
  if (const auto selected = hand.selected()) put_plane(observed["cursor"](), selected->bit());
  if (hand.focus() != Hand::no_focus) out[observed["focus"](hand.focus())] = 1;
  out[observed["second_seat"]()] = flag(scene_.viewer == 1);
  if (const Fight* fight = scene_.fight()) {
    for (const int side : {0, 1})
      out[observed["fighters"](side, static_cast<int>(fight->duel.fighters[side].build.creature))] = 1;
  }
  out[observed["level"]()] = share_of(scene_.level(), 30);
  ObservedEntries entries(out.subspan(observed["mode"](), mode_numbers));
  AnyReferee listed = scene_.referee;
  std::visit([&](auto& rules) { rules.list(entries); }, listed);
}

}  // namespace ochi::match3
