#include "games/tetromino/formats/quiz.hpp"

#include <fmt/format.h>

#include <cctype>
#include <utility>

#include "games/tetromino/formats/notation.hpp"
#include "games/tetromino/rules/hold.hpp"

namespace ochi::tetromino {

std::optional<Quiz> Quiz::read(std::string_view comment) {
  if (!comment.starts_with("#Q=")) return std::nullopt;
  std::string dense(comment);
  std::erase_if(dense, [](unsigned char letter) { return std::isspace(letter) != 0; });
  std::string_view rest = dense;
  const auto skip = [&](std::string_view mark) {
    const bool is_there = rest.starts_with(mark);
    if (is_there) rest.remove_prefix(mark.size());
    return is_there;
  };
  const auto take_letter = [&] {
    const std::optional<Piece> piece = rest.empty() ? std::nullopt : piece_named(rest.front());
    if (piece) rest.remove_prefix(1);
    return piece;
  };

  Quiz quiz;
  if (!skip("#Q=[")) return std::nullopt;
  quiz.hold = take_letter();
  if (!skip("](")) return std::nullopt;
  const std::optional<Piece> current = take_letter();
  if (!skip(")")) return std::nullopt;
  if (current) quiz.pieces.push_back(*current);
  while (const auto piece = take_letter()) quiz.pieces.push_back(*piece);
  // With no current piece, the held one is played first.
  if (!current && quiz.hold && !quiz.pieces.empty()) {
    quiz.pieces.insert(quiz.pieces.begin(), *quiz.hold);
    quiz.hold.reset();
  }
  quiz.sequel = rest;
  return quiz;
}

void Quiz::use(std::optional<Piece> piece) {
  const auto empty_hold_at_end = [&] {
    if (!pieces.empty() || !hold) return;
    pieces.push_back(*hold);
    hold.reset();
  };
  empty_hold_at_end();
  if (piece) take_piece(pieces, hold, *piece);
  empty_hold_at_end();
}

std::string Quiz::comment() const {
  if (pieces.empty() && !hold) return sequel.substr(sequel.starts_with(';') ? 1 : 0);
  const std::string letters = letters_of(pieces);
  const std::size_t current = std::min<std::size_t>(letters.size(), 1);
  return fmt::format("#Q=[{}]({}){}{}", hold ? name_of(*hold) : "", letters.substr(0, current), letters.substr(current),
                     sequel);
}

}  // namespace ochi::tetromino
