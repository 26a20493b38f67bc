#include "games/tetromino/formats/tbp.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/bits.hpp"
#include "core/error.hpp"
#include "games/tetromino/formats/notation.hpp"
#include "games/tetromino/rules/hold.hpp"

namespace ochi::tetromino::tbp {
namespace {

constexpr std::array<std::string_view, turn_count> orientations{"north", "east", "south", "west"};

}  // namespace

Json write_move(const Placement& placement) {
  const Pose& pose = placement.pose;
  const Cell pivot = Cell{pose.x, pose.y} + pose.shape().pivot;
  return {{"location",
           {{"type", name_of(pose.piece)}, {"orientation", orientations[pose.turn]}, {"x", pivot.x}, {"y", pivot.y}}},
          {"spin", name_of(placement.spin)}};
}

Placement read_move(const JsonReader& move) {
  constexpr int far = 1000;
  const JsonReader location = move["location"];
  const auto spin = move.find("spin");
  return {pose_at_pivot(read_piece(location["type"]), location["orientation"].choice(orientations),
                        {location["x"].integer(-far, far), location["y"].integer(-far, far)}),
          spin ? read_spin(*spin) : Spin::none};
}

void play(Outlook& outlook, const Placement& placement) {
  const Piece piece = placement.pose.piece;
  if (!outlook.field.fits(placement.pose))
    throw Error(fmt::format("the {} does not fit where it is played", name_of(piece)));
  if (!take_piece(outlook.queue, outlook.hold, piece)) {
    throw Error(fmt::format("the {} is neither in play nor to be had by a hold", name_of(piece)));
  }
  const int lines = count_bits(outlook.field.place(placement.pose));
  outlook.streak.count(lines, placement.spin, outlook.field.height() == 0);
}

}  // namespace ochi::tetromino::tbp
