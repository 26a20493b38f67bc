#include "players/exec_brain.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "core/error.hpp"

namespace ochi {
namespace {

std::vector<float> observation_of(const Seen& seen) {
  std::vector<float> numbers(size_of(seen.parts()));
  seen.encode(numbers);
  return numbers;
}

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
      if (const std::optional<Move> move = read_answer(*line)) return move;
    }
  }

 private:
  void ask() {
    const std::vector<Move> legal = sight_.own->legal_moves();
    Json rivals = Json::array();
    for (const auto& rival : sight_.rivals) rivals.push_back(rival->describe());
    Json moves = Json::array();
    for (const Move move : legal) moves.push_back(sight_.own->describe(move));
    Json question{{"game", game_.id},
                  {"seat", sight_.seat},
                  {"seen", sight_.own->describe()},
                  {"rivals", std::move(rivals)},
                  {"moves", std::move(moves)}};
    if (wants_numbers_) {
      question["observations"].push_back(observation_of(*sight_.own));
      for (const auto& rival : sight_.rivals) question["observations"].push_back(observation_of(*rival));
      question["actions"] = sight_.own->actions_for(legal);
    }
    program_->send(question);
    is_asking_ = true;
    is_current_ = true;
  }

  /// Nothing where the program must be asked again.
  std::optional<Move> read_answer(const std::string& line) try {
    const JsonReader answer = JsonReader::parse(line);
    if (const auto wish = answer.is_object() ? answer.find("wants") : std::nullopt) {
      wish->choice(std::array<std::string_view, 1>{"numbers"});
      if (std::exchange(wants_numbers_, true)) throw Error("it has them already");
      return std::nullopt;
    }
    // An answer to a decision that has passed is dropped.
    if (!is_current_) return std::nullopt;
    if (const auto button = answer.is_object() ? answer.find("press") : std::nullopt) return read_press(*button);
    const Move move = sight_.own->read_move(answer);
    const std::vector<Move> legal = sight_.own->legal_moves();
    if (std::ranges::find(legal, move) == legal.end()) throw Error("it is not among the legal moves");
    return move;
  } catch (const Error& error) {
    throw Error(fmt::format("it answered {}: {}", excerpt(line), error.what()));
  }

  Move read_press(const JsonReader& name) const {
    const std::vector<std::optional<int>> buttons = buttons_of(game_);
    if (buttons.empty()) name.fail("is only for games in real time");
    std::vector<std::string_view> names(buttons.size());
    std::ranges::transform(buttons, names.begin(), [&](auto button) { return button_name(game_, button); });
    return press_move(buttons[name.choice(names)]);
  }

  const Game& game_;
  std::unique_ptr<Program> program_;
  Sight sight_;
  bool wants_numbers_ = false;
  bool is_asking_ = false;
  /// The open question is about the latest decision.
  bool is_current_ = false;
};

}  // namespace

std::unique_ptr<Brain> make_exec_brain(const Game& game, std::unique_ptr<Program> program) {
  return std::make_unique<ExecBrain>(game, std::move(program));
}

}  // namespace ochi
