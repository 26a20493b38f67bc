#pragma once

#include "games/link/play/play.hpp"
#include "match/game.hpp"

namespace ochi::link {

class BowlBoard final : public Board {
 public:
  BowlBoard(const Position& start, Terms terms, std::uint64_t seed) : play_(start, terms, seed, physics_) {}
  BowlBoard(const BowlBoard& other) : play_(other.play_) { physics_.load(other.physics_.save()); }

  std::unique_ptr<Board> clone() const override { return std::make_unique<BowlBoard>(*this); }
  void tick(const Exchange& exchange) override { play_.tick(exchange, physics_); }
  Standing standing(int seat) const override;
  std::unique_ptr<const Seen> seen_by(int seat) const override;
  Bytes save() const override;
  void load(const Bytes& saved) override;
  void hash_into(Hasher& hasher) const override { hasher.add(play_, physics_); }
  std::string bookmark() const override;
  const char* broken_invariant() const override { return play_.broken_invariant(); }

  const Scene& scene() const { return play_.scene(); }

 private:
  Physics physics_;
  Play play_;
};

std::vector<Stat> stats();
std::unique_ptr<Board> make_board(const BoardSetup& setup);

}  // namespace ochi::link
