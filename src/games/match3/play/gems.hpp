#pragma once

#include <optional>
#include <vector>

#include "games/match3/play/happening.hpp"
#include "games/match3/play/tuning.hpp"
#include "games/match3/rules/clear.hpp"
#include "match/board.hpp"

namespace ochi::match3 {

/// A clear that has just begun.
struct Popped {
  /// As it was before.
  Field field;
  Clear clear;
  int round = 1;
  /// Of a move's first round.
  std::optional<Swap> swap{};

  int count_of(int kind) const { return std::popcount(clear.gone & field.of_kind(kind)); }
  int gem_count() const { return std::popcount(clear.gone & ~field.blockers()); }
};

/// The board in motion. A gem is in the field at the cell that it is bound for, and is lifted above it until it lands.
/// Each move starts a wave of popping and falling, and several can be under way. One alone goes just as `play_swap`.
class Gems {
 public:
  static constexpr int no_wave = -1;

  struct Motion {
    Fixed lift;
    Fixed speed;
    /// The one in which it is popping.
    int wave = no_wave;

    void hash_into(Hasher& hasher) const { hasher.add(lift, speed, wave); }
  };

  Gems() = default;
  Gems(const Field& field, Specials specials) : field_(field), specials_(specials) {}

  /// Adds the clears that begin to `popped`.
  void tick(Random& supply, const Exchange& exchange, std::vector<Popped>& popped);
  /// Starts it, if it is legal among the gems that are at rest.
  bool try_swap(Swap swap, const Exchange& exchange);
  /// Turns one of the plain gems that are at rest into a blocker, if it can now.
  bool petrify(Form blocker, Random& random, const Exchange& exchange);

  // These need a board that is at rest.
  /// Or replaces it, where no order of its gems has a move.
  void shuffle(Random& random);
  /// Its gems pop for nothing, and a new board falls in.
  void replace();
  /// A new board falls in at once.
  void pour(Random& random);
  /// Changes gems, and clears `destroyed`. Any lines that this leaves clear after it.
  Popped alter(const Field& changed, Bits destroyed, const Exchange& exchange);

  /// Without the gems that have not yet come into sight.
  Gems in_sight() const;

  const Field& field() const { return field_; }
  Specials specials() const { return specials_; }
  bool is_at_rest() const;
  Bits resting() const;
  Swaps swaps() const { return swaps_of(field_.only(resting()), specials_); }
  const Motion& motion(Cell cell) const { return motions_[cell.index()]; }

  /// Ticks so far, and in all.
  struct Progress {
    int done = 0;
    int length = 0;

    bool is_over() const { return done >= length; }
    void hash_into(Hasher& hasher) const { hasher.add(done, length); }
  };
  Progress slide() const { return slide_; }
  bool is_swapping() const { return sliding_swap_ != no_swap; }
  /// Where a gem slides from.
  Cell source(Cell cell) const { return slide_.is_over() ? cell : Cell::numbered(sources_[cell.index()]); }
  Progress popping(int wave) const { return waves_[wave].pop; }

  void hash_into(Hasher& hasher) const { hasher.add(field_, motions_, waves_, slide_, sources_, sliding_swap_); }
  const char* broken_invariant() const;

 private:
  static constexpr int no_swap = -1;

  struct Wave {
    enum class Stage : std::uint8_t { unused, popping, replacing, falling };

    Stage stage = Stage::unused;
    int round = 0;
    Progress pop;
    /// It waits for these to land.
    Bits columns = 0;

    void hash_into(Hasher& hasher) const { hasher.add(stage, round, pop, columns); }
  };

  std::optional<int> free_wave() const;
  Bits cells_where(auto is_so) const;
  Bits falling_columns() const;
  Field standing() const;
  void finish_slide(const Exchange& exchange, std::vector<Popped>& popped);
  void begin_pop(int wave, const Popped& popped, const Exchange& exchange);
  void advance_wave(int wave, Random& supply, const Exchange& exchange, std::vector<Popped>& popped);
  void close_gaps(Bits holes, Random& supply);
  void drop(const Exchange& exchange);

  Field field_;
  Specials specials_ = Specials::arcade;
  std::array<Motion, cell_count> motions_{};
  std::array<Wave, 8> waves_{};
  /// Nothing pops or starts to fall while gems slide, so a swap's line is still there when it arrives.
  Progress slide_;
  std::array<std::uint8_t, cell_count> sources_{};
  int sliding_swap_ = no_swap;
};

}  // namespace ochi::match3
