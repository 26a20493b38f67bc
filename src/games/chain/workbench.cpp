#include "games/chain/workbench.hpp"

#include <nlohmann/json.hpp>

#include "core/random.hpp"
#include "games/chain/content/puzzles.hpp"
#include "games/chain/formats/notation.hpp"
#include "games/chain/play/scene.hpp"

namespace ochi::chain {
namespace {

Field read_case(const JsonReader& input) {
  input.allow_only({"field", "url", "name"});
  const auto url = input.find("url");
  if (url && input.find("field")) url->fail("cannot be combined with a field");
  return url ? read_link(url->string(max_position_bytes)).field : read_field(input["field"]);
}

Json answer_puzzle(const JsonReader& order) {
  order.allow_only({"chain", "pairs", "seed"});
  const int goal = order["chain"].integer(2, 12);
  // No more pairs than the chain has blobs for.
  const int pairs = order["pairs"].integer(1, std::min(goal + 1, most_puzzle_pairs));
  return {{"url", write_link(make_puzzle(goal, pairs, order["seed"].integer(0, std::numeric_limits<int>::max())))}};
}

class Chains final : public Workload {
 public:
  std::string_view unit() const override { return "fields"; }
  int size() const override { return static_cast<int>(settled_.size() + hanging_.size()); }
  std::int64_t units_per_run() const override { return std::int64_t{size()} * copies(); }

  void add(const JsonReader& input) override {
    const Field field = read_case(input);
    (field.is_settled() ? settled_ : hanging_).push_back(field);
  }

  /// The fields of random play in which something pops, with more of them than a branch predictor can learn.
  void add_samples() override {
    Random random(1);
    for (Field field; settled_.size() < 20'000;) {
      const Blob colour = colour_at(random.below(4));
      field.stack(random.below(field_width), colour);
      Field after = field;
      if (resolve(after).chain > 0) settled_.push_back(field);
      field = is_lost(after) ? Field() : after;
    }
  }

  // A short list is gone through several times, to fill a batch as search does.
  std::int64_t run() const override {
    std::int64_t links = 0;
    const std::size_t total = settled_.size() * copies();
    for (std::size_t done = 0, next = 0; done < total; done += largest_batch) {
      const std::size_t size = std::min<std::size_t>(total - done, largest_batch);
      for (std::size_t index = 0; index < size; ++index, next = next + 1 == settled_.size() ? 0 : next + 1)
        batch_[index] = settled_[next];
      resolve_all(std::span(batch_).first(size), outcomes_);
      for (std::size_t index = 0; index < size; ++index) links += outcomes_[index].chain;
    }
    for (int copy = 0; copy < copies(); ++copy) {
      for (Field field : hanging_) links += play_out(field).chain;
    }
    return links / copies();
  }

 private:
  int copies() const { return std::max(largest_batch / size(), 1); }

  std::vector<Field> settled_;
  std::vector<Field> hanging_;
  mutable std::array<Field, largest_batch> batch_;
  mutable std::array<Outcome, largest_batch> outcomes_;
};

}  // namespace

Json simulate(const JsonReader& input) {
  if (const auto order = input.find("puzzle")) {
    input.allow_only({"puzzle", "name"});
    return answer_puzzle(*order);
  }
  const Field start = read_case(input);
  Field field = start;
  const Outcome outcome = field.is_settled() ? resolve(field) : play_out(field);
  return {{"start", rows_of(start)},
          {"chain", outcome.chain},
          {"score", outcome.score},
          {"field", rows_of(field)},
          {"url", write_link({start})}};
}

std::unique_ptr<Workload> make_workload() { return std::make_unique<Chains>(); }

}  // namespace ochi::chain
