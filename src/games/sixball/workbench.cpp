#include "games/sixball/workbench.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <variant>

#include "games/sixball/notation.hpp"
#include "games/sixball/rules/quiet_well.hpp"

namespace ochi::sixball {
namespace {

/// A piece over a well as play and search meet it: quiet, and not lost.
struct Drop {
  QuietWell well;
  Piece piece;
  Placement placement;
};

/// Any other input: its piece has been landed, and nothing is known to rest.
struct Heap {
  Well well;
  Side lean;
};

std::variant<Drop, Heap> read_case(const JsonReader& input) {
  input.allow_only({"field", "lean", "piece", "name"});
  Heap heap{read_well(input["field"]), read_side(input["lean"])};
  const auto piece = input.find("piece");
  if (!piece) return heap;
  piece->allow_only({"colours", "x", "turn"});
  const Piece colours = read_piece((*piece)["colours"]);
  const Placement placement = read_placement(*piece, input["lean"]);
  if (!is_over_the_line(heap.well) && is_quiet(heap.well)) return Drop{QuietWell(heap.well), colours, placement};
  const Cluster cluster = landed(heap.well.balls, cluster_of(colours, placement.x, placement.turn), placement.lean);
  if (!fits_in_well(cluster)) piece->fail(fmt::format("would land above the well's {} rows", well_rows));
  put(heap.well, cluster);
  return heap;
}

Outcome play_out(Drop& drop) { return drop.well.place(drop.piece, drop.placement); }
Outcome play_out(Heap& heap) { return resolve(heap.well, heap.lean, Cells(heap.well.balls)); }
Well well_of(const Drop& drop) { return resized<Cells>(drop.well.pile()); }
Well well_of(const Heap& heap) { return heap.well; }

class Placements final : public Workload {
 public:
  std::string_view unit() const override { return "placements"; }

  void add(const JsonReader& input) override {
    const auto parsed = read_case(input);
    if (const Drop* drop = std::get_if<Drop>(&parsed)) drops_.push_back(*drop);
    if (const Heap* heap = std::get_if<Heap>(&parsed)) heaps_.push_back(*heap);
  }

  /// Random play, with more positions than a branch predictor can learn.
  void add_samples() override {
    Random random(1);
    QuietWell well;
    for (int i = 0; i < 20'000; ++i) {
      const Placement placement{random.between(first_column, last_column), random.below(turn_count),
                                random_side(random)};
      drops_.push_back({well, random_piece(random), placement});
      well.place(drops_.back().piece, placement);
      if (is_over_the_line(well.pile())) well = {};
    }
  }

  int size() const override { return static_cast<int>(drops_.size() + heaps_.size()); }

  std::int64_t run() const override {
    std::int64_t rounds = 0;
    for (const Drop& drop : drops_) rounds += QuietWell(drop.well).place(drop.piece, drop.placement).chain;
    for (Heap heap : heaps_) rounds += play_out(heap).chain;
    return rounds;
  }

 private:
  std::vector<Drop> drops_;
  std::vector<Heap> heaps_;
};

}  // namespace

Json simulate(const JsonReader& input) {
  return std::visit(
      [](auto parsed) -> Json {
        const Outcome outcome = play_out(parsed);
        Json shapes = Json::array();
        for (const Shape shape : outcome.shapes) shapes.push_back(name_of(shape));
        return {{"field", rows_of(well_of(parsed))},
                {"chain", outcome.chain},
                {"shapes", shapes},
                {"attack", outcome.attack}};
      },
      read_case(input));
}

std::unique_ptr<Workload> make_workload() { return std::make_unique<Placements>(); }

}  // namespace ochi::sixball
