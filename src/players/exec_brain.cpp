#include "players/exec_brain.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "players/process.hpp"

namespace ochi {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

class ExecBrain final : public Brain {
 public:
  ExecBrain(const Game& game, const std::string& command, bool blocks, milliseconds time_limit)
      : game_(game), process_(command), blocks_(blocks), time_limit_(time_limit) {}

  void begin(Sight sight) override {
    sight_ = std::move(sight);
    is_current_ = false;
  }

  std::optional<Move> think() override {
    while (true) {
      if (!is_asking_) ask();
      const auto left = std::chrono::ceil<milliseconds>(deadline_ - steady_clock::now());
      const std::optional<std::string> line = process_.receive(blocks_ ? left : milliseconds(0));
      if (line && !normalised(*line).empty()) {
        is_asking_ = false;
        // An answer to a decision that has passed is dropped, and the new one is asked.
        if (is_current_) return read_answer(*line);
      } else if (steady_clock::now() >= deadline_) {
        throw Error(fmt::format("it gave no answer in {} ms (does it flush its output?)", time_limit_.count()));
      } else if (!blocks_) {
        return std::nullopt;
      }
    }
  }

 private:
  void ask() {
    Json rivals = Json::array();
    for (const auto& rival : sight_.rivals) rivals.push_back(rival->describe());
    Json moves = Json::array();
    for (const Move move : sight_.own->legal_moves()) moves.push_back(sight_.own->describe(move));
    process_.send(to_line({{"game", game_.id},
                           {"seat", sight_.seat},
                           {"seen", sight_.own->describe()},
                           {"rivals", std::move(rivals)},
                           {"moves", std::move(moves)}}));
    deadline_ = steady_clock::now() + time_limit_;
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
  Process process_;
  bool blocks_;
  milliseconds time_limit_;
  Sight sight_;
  bool is_asking_ = false;
  steady_clock::time_point deadline_;
  /// The open question is about the latest decision.
  bool is_current_ = false;
};

}  // namespace

std::unique_ptr<Brain> make_exec_brain(const Game& game, const std::string& command, bool blocks,
                                       milliseconds time_limit) {
  return std::make_unique<ExecBrain>(game, command, blocks, time_limit);
}

}  // namespace ochi
