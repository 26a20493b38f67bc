#include "match/replay.hpp"

#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "match/options_json.hpp"

namespace ochi {
namespace {

using Kind = Input::Kind;

constexpr std::string_view format_name = "ochimono replay";
constexpr int format_version = 1;
/// Buttons are most of any replay, so each press or release is one code from here on.
constexpr int first_button_code = 8;
constexpr int max_int = std::numeric_limits<int>::max();

SeatSetup read_seat(const JsonReader& seat, Catalogue catalogue) {
  const Game& game = find_game(catalogue, seat["game"].string());
  const int rules = seat["rules"].integer(1, max_int);
  if (rules != game.rules_version) {
    throw Error(fmt::format("made with version {} of the {} rules; this Ochimono has version {}", rules, game.id,
                            game.rules_version));
  }
  constexpr std::size_t longest_label = 64;
  SeatSetup setup{std::string(game.id), seat["player"].string(longest_label), read_options(seat["options"])};
  // At a table, this label is part of the match.
  if (normalised(setup.player) == human_player) setup.player = human_player;
  if (const auto position = seat.find("position")) setup.position = position->string(max_position_bytes);
  return setup;
}

std::string hex(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace

std::span<const TimedInput> inputs_between(std::span<const TimedInput> inputs, int after, int through) {
  const auto first = std::ranges::upper_bound(inputs, after, {}, &TimedInput::tick);
  return {first, std::ranges::upper_bound(first, inputs.end(), through, {}, &TimedInput::tick)};
}

void play_next_tick(const Replay& replay, Match& match, std::vector<Inputs>& scratch) {
  scratch.resize(replay.inputs.size());
  for (std::size_t seat = 0; seat < scratch.size(); ++seat) {
    scratch[seat].clear();
    for (const TimedInput& each : inputs_between(replay.inputs[seat], match.tick(), match.tick() + 1)) {
      scratch[seat].push_back(each.input);
    }
  }
  match.advance(scratch);
}

std::vector<int> encode_inputs(std::span<const TimedInput> inputs, int after) {
  std::vector<int> numbers;
  int last_tick = after;
  for (const auto& [tick, input] : inputs) {
    const int kind = static_cast<int>(input.kind);
    numbers.insert(numbers.end(),
                   {tick - last_tick, input.is_button() ? first_button_code + 2 * input.code + kind : kind});
    if (input.is_pointer()) numbers.insert(numbers.end(), {input.point.x, input.point.y});
    if (input.kind == Kind::command) numbers.push_back(input.code);
    last_tick = tick;
  }
  return numbers;
}

std::vector<TimedInput> decode_inputs(std::span<const int> numbers, int after, int through, const Game& game) {
  std::size_t position = 0;
  const auto take = [&](std::string_view what, int low, int high) {
    if (position == numbers.size()) throw Error("ends in the middle of an input");
    const int number = numbers[position++];
    if (number < low || number > high) {
      throw Error(fmt::format("has a bad {} at position {}: {}", what, position - 1, number));
    }
    return number;
  };

  std::vector<TimedInput> inputs;
  int tick = after;
  int in_this_tick = 0;
  while (position < numbers.size()) {
    const int gap = take("gap in ticks", tick == after ? 1 : 0, through - tick);
    tick += gap;
    in_this_tick = gap == 0 ? in_this_tick + 1 : 1;
    if (in_this_tick > max_inputs_per_tick)
      throw Error(fmt::format("has over {} inputs in a tick", max_inputs_per_tick));
    const int last_code = first_button_code + 2 * static_cast<int>(game.actions.size()) - 1;
    const int code = take("input code", static_cast<int>(Kind::pointer_down), last_code);
    Input input = code >= first_button_code ? Input{static_cast<Kind>(code % 2), (code - first_button_code) / 2}
                                            : Input{static_cast<Kind>(code)};
    if (input.is_pointer()) {
      input.point = {take("coordinate", -max_coordinate, max_coordinate),
                     take("coordinate", -max_coordinate, max_coordinate)};
    }
    if (input.kind == Kind::command) input.code = take("move", 0, max_int);
    inputs.push_back({tick, input});
  }
  return inputs;
}

std::string write_replay(const Replay& replay, Catalogue catalogue) {
  const Setup& setup = replay.setup;
  Json seats = Json::array();
  for (std::size_t i = 0; i < setup.seats.size(); ++i) {
    const SeatSetup& seat = setup.seats[i];
    const Game& game = find_game(catalogue, seat.game);
    // Every option is written, so that a later change of a default cannot change the match.
    Json options = Json::object();
    for (const Option* option : find_mode(game, setup.mode).options) {
      options[option->id] = option->value_in(seat.options);
    }
    seats.push_back({{"game", game.id}, {"rules", game.rules_version}, {"player", seat.player}, {"options", options}});
    if (!seat.position.empty()) seats.back()["position"] = seat.position;
    seats.back()["inputs"] = encode_inputs(replay.inputs[i]);
  }
  Json checkpoints = Json::array();
  for (const std::uint64_t hash : replay.checkpoints) checkpoints.push_back(hex(hash));
  return to_line({{"format", format_name},
                  {"version", format_version},
                  {"mode", setup.mode},
                  {"seed", std::to_string(setup.seed)},
                  {"rounds_to_win", setup.rounds_to_win},
                  {"move_limit", setup.move_limit},
                  {"ticks", replay.ticks},
                  {"hash", hex(replay.final_hash)},
                  {"checkpoints", checkpoints},
                  {"seats", seats}}) +
         '\n';
}

Replay read_replay(std::string_view text, Catalogue catalogue) {
  const JsonReader file = JsonReader::parse(text);
  require_format(file, format_name, format_version);
  const Setup setup{normalised(file["mode"].string()),
                    {},
                    file["seed"].unsigned_in_string(10),
                    file["rounds_to_win"].integer(1, max_rounds_to_win),
                    file["move_limit"].integer(0, max_move_limit)};
  Replay replay{setup, {}, file["ticks"].integer(0, max_match_ticks)};
  for (const JsonReader& seat : file["seats"].items(max_seats)) {
    replay.setup.seats.push_back(read_seat(seat, catalogue));
    const std::vector<int> numbers = seat["inputs"].integers();
    try {
      replay.inputs.push_back(
          decode_inputs(numbers, 0, replay.ticks, find_game(catalogue, replay.setup.seats.back().game)));
    } catch (const Error& error) {
      seat["inputs"].fail(error.what());
    }
  }
  validate(replay.setup, catalogue);

  const std::size_t checkpoint_count = replay.ticks / ticks_per_checkpoint;
  const JsonReader checkpoints = file["checkpoints"];
  for (const JsonReader& hash : checkpoints.items(checkpoint_count)) {
    replay.checkpoints.push_back(hash.unsigned_in_string(16));
  }
  if (replay.checkpoints.size() != checkpoint_count) {
    checkpoints.fail(fmt::format("must have {} hashes", checkpoint_count));
  }
  replay.final_hash = file["hash"].unsigned_in_string(16);
  return replay;
}

}  // namespace ochi
