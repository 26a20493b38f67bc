#include "players/exec_brain.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/error.hpp"

namespace ochi {
namespace {

class ExecBrain final : public Brain {
 public:
  ExecBrain(const Game& game, std::unique_ptr<Program> program) : game_(game), program_(std::move(program)) {}

  void begin(Sight sight) override {
    sight_ = std::move(sight);
    is_current_ = false;
  }

  std::optional<Move> think() override {
    while (true) {
      if (!is_asking_) ask();
      const std::optional<std::string> line = program_->receive();
      if (!line) return std::nullopt;
      is_asking_ = false;
      // An answer to a decision that has passed is dropped, and the new one is asked.
      if (is_current_) return read_answer(*line);
    }
  }

 private:
  void ask() {
    Json rivals = Json::array();
    for (const auto& rival : sight_.rivals) rivals.push_back(rival->describe());
    Json moves = Json::array();
    for (const Move move : sight_.own->legal_moves()) moves.push_back(sight_.own->describe(move));
    program_->send({{"game", game_.id},
                    {"seat", sight_.seat},
                    {"seen", sight_.own->describe()},
                    {"rivals", std::move(rivals)},
                    {"moves", std::move(moves)}});
    is_asking_ = true;
    is_current_ = true;
  }

  Move read_answer(const std::string& line) const {
    try {
      const Move move = sight_.own->read_move(JsonReader::parse(line));
      const std::vector<Move> legal = sight_.own->legal_moves();
      if (std::ranges::find(legal, move) == legal.end()) throw Error("it is not among the legal moves");
      return move;
    } catch (const Error& error) {
      throw Error(fmt::format("it answered {}: {}", excerpt(line), error.what()));
    }
  }

  const Game& game_;
  std::unique_ptr<Program> program_;
  Sight sight_;
  bool is_asking_ = false;
  /// The open question is about the latest decision.
  bool is_current_ = false;
};

}  // namespace

std::unique_ptr<Brain> make_exec_brain(const Game& game, std::unique_ptr<Program> program) {
  return std::make_unique<ExecBrain>(game, std::move(program));
}

}  // namespace ochi
