#include "games/tetromino/workbench.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <variant>

#include "core/bits.hpp"
#include "games/tetromino/formats/fumen.hpp"
#include "games/tetromino/formats/notation.hpp"
#include "games/tetromino/formats/position.hpp"
#include "games/tetromino/rules/perft.hpp"
#include "games/tetromino/rules/routes.hpp"

namespace ochi::tetromino {
namespace {

/// In the order of `Step`.
constexpr std::array<std::string_view, 6> key_names{"left", "right", "ccw", "cw", "180", "down"};
constexpr std::size_t longest_keys = std::size_t{64} << 10;
constexpr std::size_t longest_queue = 16;
/// Some minutes' work.
constexpr double most_leaves = 2e11;

struct Drop {
  Stack stack;
  Piece piece;
  std::vector<Step> steps;
  Rotation rotation;
};

struct Count {
  Field field;
  std::vector<Piece> queue;
};

struct Diagram {
  std::string fumen;
};

using Case = std::variant<Drop, Count, Diagram>;

std::vector<Step> read_keys(const JsonReader& keys) {
  std::string text = normalised(keys.string(longest_keys));
  std::ranges::replace_if(text, [](char letter) { return letter == '\t' || letter == '\n' || letter == '\r'; }, ' ');
  std::vector<Step> steps;
  for (const std::string_view key : split(text, ' ')) {
    if (key.empty()) continue;
    const auto found = std::ranges::find(key_names, key);
    if (found == key_names.end())
      keys.fail(fmt::format("has {}; a key is one of: {}", excerpt(key), fmt::join(key_names, ", ")));
    steps.push_back(static_cast<Step>(found - key_names.begin()));
  }
  return steps;
}

Count read_count(const JsonReader& input) {
  input.allow_only({"field", "queue", "name"});
  const Stack stack = read_stack(input["field"]);
  if (stack.full_rows() != 0) input["field"].fail("has a full row");
  Count count{stack.field(), read_pieces(input["queue"], longest_queue)};
  double leaves = 1;
  for (const Piece piece : count.queue) leaves *= 9 * distinct_turns(piece);
  if (leaves > most_leaves)
    input["queue"].fail(fmt::format("would have about {:.0e} leaves; the limit is {:.0e}", leaves, most_leaves));
  return count;
}

Case read_case(const JsonReader& input) {
  if (const auto text = input.find("fumen")) {
    input.allow_only({"fumen", "name"});
    return Diagram{text->string(max_position_bytes)};
  }
  if (input.find("queue")) return read_count(input);
  input.allow_only({"field", "piece", "keys", "symmetric_i", "queue", "fumen", "name"});
  const auto symmetric = input.find("symmetric_i");
  Drop drop{read_stack(input["field"]),
            read_piece(input["piece"]),
            read_keys(input["keys"]),
            {true, symmetric && symmetric->boolean()}};
  if (!drop.stack.field().fits(spawn_pose(drop.piece))) input["field"].fail("leaves no room for the piece to spawn");
  return drop;
}

Placement landing_of(const Drop& drop) {
  const Field& field = drop.stack.field();
  return dropped(field, after_steps(field, {spawn_pose(drop.piece)}, drop.steps, drop.rotation));
}

Json answer(const Drop& drop) {
  // Only the new piece shows its letter.
  Stack stack = drop.stack;
  for (int y = 0; y < field_rows; ++y) {
    for (int x = 0; x < field_width; ++x)
      stack.set({x, y}, stack.at({x, y}) == Block::empty ? Block::empty : Block::garbage);
  }
  const auto [pose, spin] = landing_of(drop);
  stack.put(pose);
  const RowSet full = stack.full_rows();
  stack.remove(full);
  return {{"field", rows_of(stack)}, {"lines", count_bits(full)}, {"spin", name_of(spin)}};
}

Json answer(const Count& count) { return {{"nodes", perft(count.field, count.queue)}}; }

Json answer(const Diagram& diagram) {
  const std::vector<FumenPage> pages = read_fumen(diagram.fumen);
  Json fields = Json::array();
  Json comments = Json::array();
  for (const FumenPage& page : pages) {
    fields.push_back(rows_of(page.stack));
    comments.push_back(page.comment);
  }
  return {
      {"pages", std::move(fields)}, {"comments", std::move(comments)}, {"position", fumen_of(position_on(pages, 0))}};
}

std::int64_t checksum(const Drop& drop) { return count_bits(Field(drop.stack.field()).place(landing_of(drop).pose)); }
std::int64_t checksum(const Count& count) { return static_cast<std::int64_t>(perft(count.field, count.queue)); }
std::int64_t checksum(const Diagram& diagram) { return std::ssize(read_fumen(diagram.fumen)); }

class Cases final : public Workload {
 public:
  std::string_view unit() const override { return has_samples_ ? "perft leaves" : "inputs"; }
  std::int64_t units_per_run() const override { return has_samples_ ? run() : size(); }
  int size() const override { return static_cast<int>(cases_.size()); }

  void add(const JsonReader& input) override {
    cases_.push_back(read_case(input));
    if (const Diagram* diagram = std::get_if<Diagram>(&cases_.back())) read_fumen(diagram->fumen);
  }

  /// Five pieces on each of the fields that random play goes through.
  void add_samples() override {
    has_samples_ = true;
    Random random(1);
    Field field;
    for (int i = 0; i < 24; ++i) {
      auto bag = all_pieces;
      random.shuffle(bag);
      if (i % 8 == 0) field = {};
      cases_.emplace_back(Count{field, {bag.begin(), bag.begin() + 5}});
      field.place(random.pick(placements_from(field, {spawn_pose(bag.back())}, {})).pose);
    }
  }

  std::int64_t run() const override {
    std::int64_t sum = 0;
    for (const Case& each : cases_) sum += std::visit([](const auto& parsed) { return checksum(parsed); }, each);
    return sum;
  }

 private:
  std::vector<Case> cases_;
  bool has_samples_ = false;
};

}  // namespace

Json simulate(const JsonReader& input) {
  return std::visit([](const auto& parsed) { return answer(parsed); }, read_case(input));
}

std::unique_ptr<Workload> make_workload() { return std::make_unique<Cases>(); }

}  // namespace ochi::tetromino
