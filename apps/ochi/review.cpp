#include "coach/review.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

#include "core/error.hpp"
#include "core/files.hpp"
#include "games/catalogue.hpp"
#include "ochi/commands.hpp"
#include "ochi/table.hpp"

namespace ochi::cli {
namespace {

double to_hundredths(double units) { return std::round(100 * units) / 100; }
Json value_json(const std::optional<double>& value) { return value ? Json(to_hundredths(*value)) : Json(); }

bool shows_progress() { return isatty(STDERR_FILENO) != 0; }

void wipe_progress() {
  if (shows_progress()) fmt::print(stderr, "\r\x1b[K");
}

void finish_review(Review& review) {
  constexpr int width = 30;
  while (!review.is_done()) {
    const int filled = static_cast<int>(width * review.progress());
    if (shows_progress()) {
      fmt::print(stderr, "\rReviewing [{:#<{}}{:{}}] {:3.0f}%", "", filled, "", width - filled,
                 100 * review.progress());
    }
    review.work_in_parallel();
  }
  wipe_progress();
}

std::unique_ptr<const Review> reviewed(const std::string& file) {
  const std::string text = read_file(file, max_replay_bytes);
  try {
    Replay replay = read_replay(text, catalogue());
    std::vector<int> seats(replay.setup.seats.size());
    std::iota(seats.begin(), seats.end(), 0);
    auto review = std::make_unique<Review>(std::move(replay), catalogue(), seats);
    finish_review(*review);
    return review;
  } catch (const Error& error) {
    wipe_progress();
    throw Error(fmt::format("{}: {}", file, error.what()));
  }
}

Json findings_json(const Review& review) {
  const Match& match = review.playback().match();
  Json mistakes = Json::array();
  for (const auto& [tick, seat, seen, played, verdict] : review.mistakes()) {
    mistakes.push_back({{"tick", tick},
                        {"seat", seat},
                        {"played", seen->describe(played)},
                        {"better", seen->describe(verdict.best)},
                        {"loss", to_hundredths(verdict.loss)},
                        {"unit", verdict.yardstick.id},
                        {"loses_game", !verdict.value}});
  }
  Json seats = Json::array();
  for (int seat = 0; seat < match.seat_count(); ++seat) {
    const Course& course = review.course(seat);
    Json curve = Json::array();
    for (const Course::Point& point : course.points) {
      curve.push_back({{"tick", point.tick}, {"value", value_json(point.value)}, {"loss", to_hundredths(point.loss)}});
    }
    seats.push_back({{"game", match.game(seat).id},
                     {"player", match.setup().seats[seat].player},
                     {"unit", course.points.empty() ? Json() : Json(course.yardstick.id)},
                     {"decisions", course.points.size()},
                     {"curve", std::move(curve)}});
  }
  return {{"ticks", match.tick()}, {"mistakes", std::move(mistakes)}, {"seats", std::move(seats)}};
}

void print_findings(const Review& review) {
  const Match& match = review.playback().match();
  Table seats{{"seat", "game", "player", "decisions", "mistakes"}};
  for (int seat = 0; seat < match.seat_count(); ++seat) {
    seats.push_back({fmt::to_string(seat), std::string(match.game(seat).id), excerpt(match.setup().seats[seat].player),
                     fmt::to_string(review.course(seat).points.size()),
                     fmt::to_string(std::ranges::count(review.mistakes(), seat, &Mistake::seat))});
  }
  print_table(seats);
  if (review.mistakes().empty()) return;

  Table mistakes{{"tick", "seat", "loss", "played", "better"}};
  for (const auto& [tick, seat, seen, played, verdict] : review.mistakes()) {
    const auto name_move = match.game(seat).coaching->name_move;
    mistakes.push_back({fmt::to_string(tick), fmt::to_string(seat),
                        verdict.value ? amount_text(verdict.yardstick, verdict.loss, Language::english) : "the game",
                        name_move(*seen, played, Language::english),
                        name_move(*seen, verdict.best, Language::english)});
  }
  fmt::print("\n");
  print_table(mistakes);
}

}  // namespace

int review_replay(const std::string& file, Output output) {
  const std::unique_ptr<const Review> review = reviewed(file);
  if (output == Output::json) {
    fmt::print("{}\n", to_line(findings_json(*review)));
  } else {
    print_findings(*review);
  }
  return 0;
}

}  // namespace ochi::cli
