#include "games/sevens/bot/adviser.hpp"

#include "games/sevens/bot/playout.hpp"
#include "games/sevens/bot/tempers.hpp"
#include "games/sevens/seen.hpp"
#include "match/averaging_adviser.hpp"

namespace ochi::sevens {
namespace {

/// A move is worth the rivals that the seat can expect to finish ahead of.
class CardAdviser final : public AveragingAdviser {
 private:
  Effort prepare(const Seen& seen) override {
    const Knowledge& known = scene_of(seen).known;
    table_ = known.table;
    random_ = Random(1);
    guess_.emplace(known, random_);
    playouts_made_ = 0;
    return {600, 200};
  }

  int trial(Move move, int future) override {
    if (guess_ && future == playouts_made_) {
      playout_ = Playout::next(table_, *guess_, random_);
      ++playouts_made_;
    }
    return playout_ ? (table_.seats - playout_->place_after(move, tempers::tactician)) * points_per_unit : 0;
  }

  Table table_;
  Random random_;
  std::optional<Guess> guess_;
  std::optional<Playout> playout_;
  int playouts_made_ = 0;
};

}  // namespace

std::unique_ptr<Adviser> make_adviser() { return std::make_unique<CardAdviser>(); }

}  // namespace ochi::sevens
